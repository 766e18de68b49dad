//! A fight's order, with everyone's wounds and conditions.

use super::{Message, Text, Tone, gist, report, t, track, working};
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
    let each = |c: &Combatant| json!({ "name": campaign[c.id].name, "initiative": c.initiative(), "position": campaign.place_of(c.id), "squad": campaign[c.id].squad });
    let current = fight.current.map(|who| &campaign[who]);
    // On a phone the panel has the order, so this has only to tell what happened.
    let news = match gist::fallen(events).find(|&id| campaign[id].body.dead) {
        Some(id) => t!("tracker-dies", name = &campaign[id]),
        None => t!("tracker-between-turns"),
    };
    let has_news = events.iter().any(|event| !matches!(event, Event::Round(_)));
    let gap = has_news.then_some(Text::raw("\u{200b}"));
    let title = title(fight, campaign);
    Message {
        redundant: !has_news,
        log: Some(title.clone()).filter(|_| has_news),
        ..report(Text::short(news, title), Tone::Neutral, events, campaign)
    }
    .line(Text::short(
        Text::EMPTY,
        Text::lines([gap, Some(order(fight, campaign))]),
    ))
    .ping(current.and_then(|character| character.owner.clone()))
    .data(json!({
        "round": fight.round,
        "current": current.map(|character| &character.name),
        "order": fight.order.iter().map(each).collect::<Vec<_>>(),
    }))
}

pub fn title(fight: &Fight, campaign: &Campaign) -> Text {
    match fight.current {
        Some(id) => t!(
            "tracker-title",
            round = fight.round,
            name = super::panel::name(id, campaign)
        ),
        None => t!("tracker-title-nobody", round = fight.round),
    }
}

pub fn order(fight: &Fight, campaign: &Campaign) -> Text {
    Text::lines(fight.order.iter().map(|combatant| {
        let character = &campaign[combatant.id];
        let up = campaign.is_up(combatant.id);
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
        let place = campaign
            .place_of(combatant.id)
            .map(|at| t!("metres", metres = at));
        let state = Text::list([
            place.into(),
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
