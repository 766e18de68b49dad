//! A fight's order, with everyone's wounds and conditions.

use super::{Message, Text, report, t, track, working};
use crate::{
    campaign::{Campaign, Combatant, Fight, Progress, scene::Event},
    rules::{Stat, Wound},
};
use serde_json::json;

/// What just happened, and then the order. It pings whoever is up.
pub fn message(fight: &Fight, events: &[Event], campaign: &Campaign) -> Message {
    // The title tells of a new round; the event only sets it off from the old one's last chores.
    let events = match events {
        [Event::Round(_), rest @ ..] => rest,
        all => all,
    };
    let each = |c: &Combatant| json!({ "name": campaign[c.id].name, "initiative": c.initiative() });
    let current = fight.current.map(|who| &campaign[who]);
    report(title(fight, campaign), events, campaign)
        .line((!events.is_empty()).then_some(Text::raw("\u{200b}")))
        .line(order(fight, campaign))
        .ping(current.and_then(|character| character.owner.clone()))
        .data(json!({
            "round": fight.round,
            "current": current.map(|character| &character.name),
            "order": fight.order.iter().map(each).collect::<Vec<_>>(),
        }))
}

pub fn title(fight: &Fight, campaign: &Campaign) -> Text {
    match fight.current {
        Some(id) => t!("tracker-title", round = fight.round, name = &campaign[id]),
        None => t!("tracker-title-nobody", round = fight.round),
    }
}

pub fn order(fight: &Fight, campaign: &Campaign) -> Text {
    Text::lines(fight.order.iter().map(|combatant| {
        let character = &campaign[combatant.id];
        let up = fight.current == Some(combatant.id);
        let mark = Text::raw(match combatant.progress {
            _ if up => "▶",
            _ if character.body.dead => "†",
            Progress::Done => "✓",
            Progress::Ahead | Progress::Begun | Progress::Waiting => "·",
        });
        let name = if up {
            Text::bold(character)
        } else {
            character.into()
        };
        let marks = track::marks(character, &campaign.settings)
            .map(|marks| Text::numbers_of(character, marks, Text::EMPTY));
        let state = Text::list([
            (character.body.wound() != Wound::Unhurt)
                .then(|| track::wound(character))
                .into(),
            marks.into(),
            track::conditions(combatant.id, campaign),
            (combatant.progress == Progress::Waiting)
                .then(|| t!("tracker-waiting"))
                .into(),
        ]);
        let roll = Text::detail(
            Text::EMPTY,
            Text::numbers_of(
                character,
                working::bracketed(initiative(combatant)),
                Text::EMPTY,
            ),
        );
        Text::join(
            " — ",
            [
                Text::join(" ", [mark, Text::code(combatant.initiative()), name, roll]),
                state,
            ],
        )
    }))
}

/// `d10 [4] + REF 9 + Combat Sense and boosts 8`.
pub fn initiative(combatant: &Combatant) -> Text {
    let part = |label: Text, value: i32| {
        (value != 0).then(|| (value < 0, Text::join(" ", [label, value.abs().into()])))
    };
    let parts = [
        Some((false, Text::Dice(format!("d10 [{}]", combatant.die)))),
        part(Stat::Ref.into(), combatant.reflexes),
        part(t!("initiative-edge"), combatant.edge),
        part(t!("initiative-bonus"), combatant.haste.bonus),
        part(
            t!("cause-fast_draw"),
            combatant.haste_bonus() - combatant.haste.bonus,
        ),
    ];
    working::sum(parts.into_iter().flatten())
}
