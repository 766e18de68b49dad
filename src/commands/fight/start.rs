//! `/fight start`.

use super::{members::Join, prepare, tracker};
use crate::{
    campaign::{Character, CharacterId, Fight},
    commands::{prelude::*, squad_reference, suggest::MOST},
    rules::movement::LINE,
    view::{Call, Choice, Menu},
};
use itertools::Itertools;

options! {
    #[derive(Default)]
    pub struct Start {
        characters: Option<Vec<Target>>,
        distance: Option<i32> = within(1..=*LINE.end()),
        scene: Option<String> = suggest(prepare::scenes),
    }
}

/// The living who pass `test` and are in no fight yet.
pub fn free_to_fight(cx: &Context<'_>, test: impl Fn(&Character) -> bool) -> Vec<CharacterId> {
    let mut ids = cx
        .campaign
        .ids_where(|character| !character.body.dead && test(character));
    ids.retain(|&id| cx.campaign.fight_of(id).is_none());
    ids
}

impl Start {
    /// The NPCs who might join, the newest first and a squad as one.
    fn reserves(&self, cx: &Context<'_>) -> Option<Menu> {
        let campaign = &cx.campaign;
        let npcs = free_to_fight(cx, Character::is_npc)
            .into_iter()
            .rev()
            .sorted_by_key(|&id| !campaign[id].spawned);
        let choice = |id| {
            let squad = campaign[id].squad.as_ref().map(|_| squad_reference(id));
            Choice::new(
                view::panel::name(id, campaign),
                squad.unwrap_or(reference(id)),
            )
        };
        let turns = npcs.unique_by(|&id| campaign[id].squad.as_ref().ok_or(id));
        let call = Call::new(Join::NAME);
        let call = self
            .distance
            .into_iter()
            .fold(call, |call, at| call.with("at", at));
        let menu = Menu::new(
            t!("menu-reserves"),
            call,
            "character",
            turns.take(MOST).map(choice),
        );
        let most = menu.choices.len();
        (most > 0).then_some(Menu { most, ..menu })
    }
}

impl Command for Start {
    const NAME: &'static str = "fight start";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if cx.fight().is_ok() {
            refuse!("fight-is-on");
        }
        // A script has nobody to pick the NPCs, and takes those that were spawned.
        let is_bare = self.characters.is_none() && self.scene.is_none();
        let takes_spawned = is_bare && cx.caller.scripted;
        let mut ids = match &self.characters {
            Some(named) => ids(named),
            None => free_to_fight(cx, |c| !c.is_npc() || takes_spawned && c.spawned),
        };
        let cast = self
            .scene
            .as_deref()
            .map(|scene| prepare::bring_on(cx, scene));
        let cast = cast.transpose()?.unwrap_or_default();
        ids.extend(cast.iter().map(|&(id, _)| id));
        ids.extend(
            cx.campaign
                .things()
                .filter(|(_, it)| it.spawned)
                .map(|(id, _)| id),
        );
        let channel = &cx.caller.channel;
        cx.campaign.fights.insert(
            channel.clone(),
            Fight {
                began: cx.seq,
                ..Fight::opening()
            },
        );
        cx.campaign.panels.remove(channel);
        let (joined, events) = cx.play(|scene| scene.join_fight(channel, &ids, None));
        joined?;
        let is_placed = self.distance.is_some()
            || cast.iter().any(|(_, group)| group.at.is_some())
            || ids.iter().any(|&id| cx.campaign.place_of(id).is_some());
        for id in ids {
            let group = cast
                .iter()
                .find(|(member, _)| *member == id)
                .map(|(_, group)| group);
            let at = match cx.campaign[id].is_npc() {
                true => self.distance.or(group.and_then(|group| group.at)),
                false => is_placed.then_some(0),
            };
            // A thing keeps the place that it was given, and so do those who are in it.
            if let Some(at) =
                at.filter(|_| cx.campaign.place_of(id).is_none() && cx.campaign[id].takes_turns())
            {
                cx.campaign.place(id, at);
            }
            if let Some(group) = group {
                cx.campaign[id].body.cover = group.cover;
            }
        }
        // `party` and `all` leave out hidden NPCs, also those that were spawned for this fight.
        let lacks_npcs = cx.fight()?.ids().all(|id| !cx.campaign[id].is_npc())
            && !free_to_fight(cx, |character| character.spawned).is_empty();
        let asks = (is_bare || lacks_npcs) && !cx.caller.scripted;
        if let Some(menu) = self.reserves(cx).filter(|_| asks) {
            return Ok(view::fight::who_else(&events, &cx.campaign)
                .menu(menu)
                .into());
        }
        let message = view::fight::started(cx.fight()?, &events, &cx.campaign);
        tracker::controls(cx, message, &events)
    }
}
