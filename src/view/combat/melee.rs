//! Close combat, stances and human shields.

use super::{headline, shot};
use crate::{
    campaign::{
        Campaign, Character, CharacterId, Stance,
        scene::{Event, Melee},
    },
    view::{Message, Text, Tone, events::contest_data, report, t, track},
};

pub fn melee(melee: &Melee, won: bool, events: &[Event], campaign: &Campaign) -> Message {
    let title = headline::blow(
        [melee.attacker, melee.target],
        melee.action,
        won,
        events,
        campaign,
    );
    let weapon = melee
        .weapon
        .map(|slot| Text::name(&campaign[melee.attacker].weapons[slot].weapon.name));
    let mut data = contest_data(won, events);
    data["attacks"] = shot::each_attack(events, campaign);
    report(title, Tone::Neutral, events, campaign)
        .lead(Text::short(Text::EMPTY, weapon))
        .data(data)
}

/// The stance that someone has just declared.
pub fn defence(who: CharacterId, campaign: &Campaign) -> Message {
    let stance = campaign[who].status.stance;
    let (title, effect) = match stance {
        Some(Stance::Dodge) => (t!("defend-dodges"), t!("defend-dodge-effect")),
        Some(Stance::Parry(sp)) => (t!("defend-parries"), t!("defend-parry-effect", sp = sp)),
        None => (t!("defend-stops"), Text::EMPTY),
    };
    let cost = stance.map(|_| t!("defend-cost", in_fight = campaign.fight_of(who).is_some()));
    Message::new(title.with("name", &campaign[who]))
        .line(Text::small(Text::lines([Some(effect), cost])))
}

/// A try to take a shield, or to keep one that was `taken` before.
pub fn shield_held(
    [holder, victim]: [CharacterId; 2],
    taken: bool,
    held: bool,
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let title = if taken {
        t!("shield-kept")
    } else {
        t!("shield-grabbed")
    };
    let title = title
        .with("name", &campaign[holder])
        .with("shield", &campaign[victim])
        .with("held", held);
    report(
        title,
        Tone::for_players(&campaign[holder], held),
        events,
        campaign,
    )
    .line(held.then(|| track::shield(&campaign[victim], &campaign.settings)))
    .data(contest_data(held, events))
}

pub fn shield_dropped(holder: &Character, victim: &Character) -> Message {
    Message::new(t!("shield-dropped", name = holder, shield = victim))
}
