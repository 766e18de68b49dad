//! Close combat, stances and human shields.

use crate::{
    campaign::{
        Campaign, Character, CharacterId, Stance,
        scene::{Event, Melee},
    },
    rules::Keyword,
    view::{Message, Text, Tone, events::contest_data, hits::outcome, report, t, track},
};

pub fn melee(melee: &Melee, won: bool, events: &[Event], campaign: &Campaign) -> Message {
    let attacker = &campaign[melee.attacker];
    let title = match won {
        _ if events
            .iter()
            .any(|event| event.is_fumble_of(melee.attacker)) =>
        {
            t!("attack-fumbles")
        }
        true => t!("melee-won"),
        false => t!("melee-lost"),
    };
    let title = title
        .with("action", Text::raw(melee.action.code()))
        .with("name", attacker)
        .with("target", &campaign[melee.target]);
    let struck = events.iter().filter_map(Event::struck).find(|_| won);
    let title = Text::join(
        ": ",
        [Some(title), struck.map(|struck| outcome(struck, campaign))],
    );
    report(title, events, campaign)
        .lead(
            melee
                .weapon
                .map(|slot| Text::name(&attacker.weapons[slot].weapon.name)),
        )
        .tone(Tone::of(won))
        .data(contest_data(won, events))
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
        .line(effect)
        .line(cost)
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
    report(title, events, campaign)
        .line(held.then(|| track::shield(&campaign[victim], &campaign.settings)))
        .tone(Tone::of(held))
        .data(contest_data(held, events))
}

pub fn shield_dropped(holder: &Character, victim: &Character) -> Message {
    Message::new(t!("shield-dropped", name = holder, shield = victim))
}
