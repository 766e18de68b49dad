//! `/npc spawn` and `/npc reveal`.

use super::{
    members::Join,
    prepare,
    start::{Start, free_to_fight},
};
use crate::{
    campaign::Limit,
    commands::{prelude::*, shared::models},
};

options! {
    pub struct Spawn {
        template: String = suggest(models::suggest),
        count: Option<i32> = within(1..=Limit::Combatants.most() as i32),
        name: Option<String>,
        squad: bool,
    }

    pub struct List {}

    pub struct Clear {}

    pub struct Reveal {
        name: Vec<Target>,
        hide: bool,
    }
}

impl Command for Spawn {
    const NAME: &'static str = "npc spawn";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let model = models::find(cx, &self.template)?;
        let count = self.count.unwrap_or(1);
        let ids = model.spawn(cx, self.name.as_deref(), count, self.squad)?;
        // The button names them, so that it brings no other hidden NPC to light.
        let next = match cx.fight() {
            Ok(_) => Join {
                character: ids.iter().copied().map(Unit).collect(),
                roll: None,
                at: None,
            }
            .button(t!("button-join-fight")),
            Err(_) => {
                let players = free_to_fight(cx, |character| !character.is_npc());
                Start {
                    characters: Some(players.iter().chain(&ids).copied().map(Target).collect()),
                    ..Start::default()
                }
                .button(t!("button-start-fight"))
            }
        };
        let reveal = Reveal {
            name: ids.iter().copied().map(Target).collect(),
            hide: false,
        };
        Ok(view::fight::spawned(&ids, &cx.campaign)
            .button(next.primary())
            .button(reveal.button(t!("button-show-players")))
            .into())
    }
}

impl Command for Reveal {
    const NAME: &'static str = "npc reveal";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let ids = ids(&self.name);
        for &id in &ids {
            let tied = cx.campaign.fight_of(id).is_some() || cx.campaign.holder_of(id).is_some();
            let character = &mut cx.campaign[id];
            if !character.is_npc() {
                refuse!("not-an-npc", name = &*character);
            } else if self.hide && (tied || character.status.grapple.is_some()) {
                refuse!("npc-cannot-hide", name = &*character);
            }
            character.hidden = self.hide;
        }
        Ok(view::fight::revealed(&ids, self.hide, &cx.campaign).into())
    }
}

impl Command for List {
    const NAME: &'static str = "npc list";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let any_dead = cx
            .campaign
            .everything()
            .any(|(_, c)| c.is_npc() && c.body.dead);
        let clear = any_dead.then(|| Clear {}.button(t!("button-clear-dead")));
        let scenes = cx.campaign.prepared.values().map(prepare::start_button);
        Ok(view::fight::roster(&cx.campaign)
            .buttons(scenes.chain(clear))
            .into())
    }
}

impl Command for Clear {
    const NAME: &'static str = "npc clear";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let dead = cx
            .campaign
            .everything()
            .filter(|(_, it)| it.is_npc() && it.body.dead);
        let mut dead: Vec<_> = dead.map(|(id, _)| id).collect();
        // A corpse goes on shielding.
        dead.retain(|&id| cx.campaign.holder_of(id).is_none());
        if dead.is_empty() {
            refuse!("roster-no-dead");
        }
        let names = dead
            .iter()
            .map(|&id| Text::from(&cx.campaign[id]))
            .collect();
        dead.into_iter().for_each(|id| cx.campaign.remove(id));
        Ok(view::fight::cleared(names).into())
    }
}
