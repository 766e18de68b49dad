//! A fight's order, with everyone's wounds and conditions.

use super::{Message, Text, Tone, events, gist, report, t, track, working};
use crate::{
    campaign::{Campaign, Combatant, Fight, Progress, scene::Event},
    rules::{Stat, Wound},
};
use itertools::Itertools;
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
    let news = deaths(events, campaign).next();
    let have_driven = events
        .iter()
        .any(|event| matches!(event, Event::Motion(..)));
    let news = news.or(have_driven.then(|| t!("tracker-vehicles-move")));
    let news = news.unwrap_or(t!("tracker-between-turns"));
    let has_news = events.iter().any(|event| !matches!(event, Event::Round(_)));
    let gap = has_news.then_some(Text::raw("\u{200b}"));
    let title = title(fight, campaign);
    Message {
        redundant: !has_news,
        log: has_news.then(|| log_line(title.clone(), events, campaign)),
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

fn deaths(events: &[Event], campaign: &Campaign) -> impl Iterator<Item = Text> {
    let dead = gist::fallen(events).filter(|&id| campaign[id].body.dead);
    dead.unique()
        .map(|id| t!("tracker-dies", name = &campaign[id]))
}

/// `line`, and who died as a turn began.
pub fn log_line(line: Text, events: &[Event], campaign: &Campaign) -> Text {
    Text::join(" · ", [line].into_iter().chain(deaths(events, campaign)))
}

/// Adds what happened as a turn began to a reply that is about something else. Everyone is told
/// of that, even if the reply is private.
pub fn announce(mut reply: Message, events: &[Event], campaign: &Campaign) -> Message {
    let Some(first) = events
        .iter()
        .find(|event| !matches!(event, Event::Round(_)))
    else {
        return reply;
    };
    let news = report(Text::EMPTY, Tone::Neutral, events, campaign);
    let open_title = (!reply.private).then(|| reply.title.clone());
    let line = reply.log.take().or(open_title);
    let line = line.unwrap_or_else(|| events::tell(first, campaign));
    let reply = reply
        .lines(news.lines.clone())
        .log(log_line(line, events, campaign));
    match reply.private {
        true => Message {
            announcement: Some(Box::new(news)),
            ..reply
        },
        false => reply.ping(news.pings),
    }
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
