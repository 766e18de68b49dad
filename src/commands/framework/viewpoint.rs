//! Suggesting characters: those who fit now come first, each with the reason.

use super::{
    Context, Suggest, Suggestion,
    naming::{Group, called, find_all, numbered_range},
    suggestion::{MOST, as_typed, listed, noted},
};
use crate::{
    campaign::CharacterId,
    rules::{Keyword, Wound, names},
    view::{Text, t, track},
};
use itertools::Itertools;

/// Who acts, by the other options or else as usual. The first of a list stands for it.
pub fn acting(cx: &Context<'_>) -> Option<CharacterId> {
    let options = ["attacker", "medic", "holder", "character"];
    match options.into_iter().find_map(|option| cx.call.get(option)) {
        Some(typed) => find_all(cx, typed).ok()?.first().copied(),
        None => cx.usual_character(),
    }
}

/// Suggests characters from where one of them stands.
struct Viewpoint<'a> {
    cx: &'a Context<'a>,
    who: Option<CharacterId>,
}

impl<'a> Viewpoint<'a> {
    fn of(cx: &'a Context<'a>) -> Self {
        Self {
            cx,
            who: acting(cx).or_else(|| cx.usual_character()),
        }
    }

    fn is_fighting(&self, id: CharacterId) -> bool {
        self.cx.fight().is_ok_and(|fight| fight.has(id))
    }

    /// On the other side in this channel's fight, and still up.
    fn is_enemy(&self, id: CharacterId) -> bool {
        let campaign = &self.cx.campaign;
        let own_side = self.who.is_some_and(|who| campaign[who].is_npc());
        self.is_fighting(id)
            && !campaign[id].is_out()
            && campaign[id].is_npc() != own_side
            && campaign[id].takes_turns()
    }

    fn distance(&self, id: CharacterId) -> Option<i32> {
        self.cx
            .campaign
            .distance(self.who.filter(|&who| who != id)?, id)
    }

    /// Those who are `first` lead, then the living, those in the fight, the nearest and the newest.
    /// The notes are in the players' view.
    fn suggest(
        &self,
        typed: &str,
        offered: impl Fn(CharacterId) -> bool,
        first: impl Fn(CharacterId) -> bool,
    ) -> Vec<Suggestion> {
        let campaign = &self.cx.campaign;
        let cast = self.cx.in_sight().rev().filter(|&(id, _)| offered(id));
        let cast = cast.sorted_by_cached_key(|&(id, character)| {
            let distance = self.distance(id).unwrap_or(i32::MAX);
            (
                !first(id),
                character.body.dead,
                !self.is_fighting(id),
                distance,
            )
        });
        noted(typed, cast, |&(id, character)| {
            let notes = [
                campaign.is_up(id).then(|| t!("suggest-their-turn")),
                self.distance(id)
                    .map(|metres| t!("suggest-distance", metres = metres)),
                (character.body.wound() != Wound::Unhurt).then(|| track::wound(character)),
                character.status.stunned.then(|| t!("condition-stunned")),
                character
                    .is_dying(&campaign.settings)
                    .then(|| t!("condition-dying")),
            ];
            Text::list(notes).plain(self.cx.language())
        })
    }
}

/// Leads with the enemies who are up.
pub fn suggest_known(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let view = Viewpoint::of(cx);
    view.suggest(
        typed,
        |id| !cx.campaign[id].is_thing(),
        |id| view.is_enemy(id),
    )
}

/// Likewise, with the objects and vehicles.
pub fn suggest_target(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let view = Viewpoint::of(cx);
    view.suggest(typed, |_| true, |id| view.is_enemy(id))
}

pub fn suggest_thing(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let is_wanted = |id| {
        cx.campaign[id].is_thing()
            && cx.campaign[id].ride().is_some() == cx.call.name.starts_with("vehicle")
    };
    Viewpoint::of(cx).suggest(typed, is_wanted, |_| false)
}

pub fn suggest_unit(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    Viewpoint::of(cx).suggest(typed, |id| cx.owns(id), |id| cx.campaign.is_up(id))
}

/// Leads with whoever's turn it is.
pub fn suggest_own(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    Viewpoint::of(cx).suggest(
        typed,
        |id| cx.owns(id) && !cx.campaign[id].is_thing(),
        |id| cx.campaign.is_up(id),
    )
}

/// Leads with the dying, or else with the hurt.
pub fn suggest_patient(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let is_dying = |id| cx.campaign[id].is_dying(&cx.campaign.settings);
    let is_hurt = |id| !cx.campaign[id].body.dead && cx.campaign[id].body.wound() != Wound::Unhurt;
    let anyone_dying = cx.visible().any(|(id, _)| is_dying(id));
    Viewpoint::of(cx).suggest(
        typed,
        |id| !cx.campaign[id].is_thing(),
        |id| {
            if anyone_dying {
                is_dying(id)
            } else {
                is_hurt(id)
            }
        },
    )
}

/// The squads and groups of several that the caller may name.
fn suggest_groups(
    cx: &Context<'_>,
    typed: &str,
    allowed: impl Fn(CharacterId) -> bool,
) -> Vec<Suggestion> {
    let squads = cx
        .visible()
        .filter_map(|(_, character)| character.squad.clone())
        .unique();
    let begins = |name: &str| names::fold(name).starts_with(&names::fold(typed));
    let groups = Group::ALL.iter().filter_map(|&group| {
        let label = Text::from(group).plain(cx.language());
        (begins(&label) || begins(group.code())).then_some(label)
    });
    let sized = squads
        .filter(|squad| begins(squad))
        .chain(groups)
        .take(MOST)
        .filter_map(|name| {
            let members = find_all(cx, &name).ok()?;
            (members.len() > 1 && members.iter().all(|&id| allowed(id)))
                .then_some((members.len(), name))
        });
    noted("", sized, |&(count, _)| {
        t!("suggest-group", count = count).plain(cx.language())
    })
}

/// Groups come after the enemies that lead, but never so late that they are cut off.
pub fn suggest_list(
    cx: &Context<'_>,
    typed: &str,
    one: Option<Suggest>,
    allowed: impl Fn(CharacterId) -> bool,
) -> Vec<Suggestion> {
    let view = Viewpoint::of(cx);
    listed(typed, |last| {
        let mut found = one.map_or_else(Vec::new, |one| one(cx, last));
        let groups = suggest_groups(cx, last, allowed);
        let is_enemy =
            |one: &&Suggestion| called(cx, &one.value).is_some_and(|id| view.is_enemy(id));
        let is_exact = |one: &&Suggestion| names::same(&one.value, last);
        let leading = found
            .iter()
            .take_while(|one| is_enemy(one) || is_exact(one))
            .count();
        let at = leading.min(MOST - groups.len());
        found.splice(at..at, groups);
        match numbered_range(last) {
            Some(_) => as_typed(last.trim(), found),
            None => found,
        }
    })
}
