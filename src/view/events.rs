//! Telling what happened in a scene.

use super::{
    Text, course, hits, motion, netrun, t, track,
    working::{self, save_name},
};
use crate::{
    campaign::{
        Campaign, CharacterId,
        scene::{Attack, Contest, Event, Note, Test},
    },
    rules::{
        Check,
        movement::{Blast, Scatter},
    },
};
use itertools::Itertools;
use serde_json::{Value, json};

/// With more people hurt than this, their tracks would fill a phone's screen.
const TRACKS: usize = 2;

/// The totals of a scene's opposed roll, if it had one.
pub fn contest_data(success: bool, events: &[Event]) -> Value {
    let contest = events.iter().find_map(Event::contest);
    json!({
        "success": success,
        "total": contest.map(|contest| contest.attack.total()),
        "defense": contest.and_then(|contest| contest.defence.as_ref()).map(|defence| defence.total()),
    })
}

/// A line for each event, and then how everyone who was hit now stands.
pub fn narrate(events: &[Event], campaign: &Campaign) -> Vec<Text> {
    [course(events, campaign), aftermath(events, campaign)].concat()
}

fn hurt(events: &[Event]) -> Vec<CharacterId> {
    let struck = events.iter().filter_map(Event::struck);
    let reached = struck.filter(|struck| struck.on_target().next().is_some());
    reached.map(|struck| struck.target).unique().collect()
}

/// How everyone who was hit now stands.
pub fn aftermath(events: &[Event], campaign: &Campaign) -> Vec<Text> {
    let hurt = hurt(events);
    let shields = events.iter().filter_map(|event| event.struck()?.shield);
    let shields = shields.unique().flat_map(|id| {
        [
            track::shield(&campaign[id], &campaign.settings),
            (!hurt.contains(&id))
                .then(|| track::state(id, campaign, false))
                .into(),
        ]
    });
    let states = hurt
        .iter()
        .map(|&id| track::state(id, campaign, hurt.len() <= TRACKS));
    shields.chain(states).collect()
}

/// A line for each event.
pub fn course(events: &[Event], campaign: &Campaign) -> Vec<Text> {
    let (hurt, struck) = (hurt(events), events.iter().filter_map(Event::struck));
    let several = struck.map(|struck| struck.target).unique().count() > 1;
    let previous = std::iter::once(None).chain(events.iter().map(Some));
    let told = events.iter().zip(previous).map(|(event, previous)| {
        // Hits follow the roll that made them, which has often named their target already.
        let unclear = event.struck().filter(|struck| match previous {
            Some(Event::Attack(attack)) => attack.targets[..] != [struck.target],
            Some(Event::Fumble { .. } | Event::Blast(..) | Event::Motion(..)) => true,
            _ => several,
        });
        // The state that follows says it too.
        let repeats =
            matches!(event, Event::Note(who, Note::Died | Note::Destroyed) if hurt.contains(who));
        let heading = unclear.map(|struck| t!("hits-on", name = &campaign[struck.target]));
        Text::lines([heading, (!repeats).then(|| tell(event, campaign))])
    });
    told.collect()
}

pub fn tell(event: &Event, campaign: &Campaign) -> Text {
    let name = |id: &CharacterId| Text::from(&campaign[*id]);
    match event {
        Event::Attack(roll) => attack(roll, campaign),
        Event::Contest(roll) => contest(roll, campaign),
        Event::Test(roll) => test(roll, campaign),
        Event::Struck(struck) => hits::struck(struck, campaign),
        Event::Save(who, roll) => {
            let working = Text::numbers_of(&campaign[*who], working::save(roll), Text::EMPTY);
            working::saved(
                &campaign[*who],
                save_name(roll.save.kind),
                working,
                roll.passed(),
            )
        }
        Event::SaveOwed(who, kind) => {
            t!("event-save-owed", name = name(who), save = save_name(*kind))
        }
        Event::Recoil(who, recoil) => {
            let numbers = t!(
                "event-recoil-short",
                min = recoil.min_body,
                short = recoil.short
            );
            Text::numbers_of(
                &campaign[*who],
                numbers,
                t!("event-recoil", name = name(who)),
            )
        }
        Event::Fumble { d10, mishap } => t!("event-fumble", d10 = *d10, mishap = *mishap),
        Event::Reliability { d10, number, turns } => {
            let result = match turns {
                Some(turns) => Text::bold(t!("jam-jammed", turns = *turns)),
                None if d10 <= number => t!("jam-discharged"),
                None => t!("jam-escaped"),
            };
            t!(
                "event-reliability",
                d10 = *d10,
                number = *number,
                result = result
            )
        }
        Event::Blast(aimed, scatter) => blast(*aimed, *scatter),
        Event::Moved { who, from, to, ran } => t!(
            "event-moved",
            name = name(who),
            from = *from,
            to = *to,
            ran = *ran
        ),
        Event::Motion(thing, what) => motion::tell(*thing, what, campaign),
        Event::Net(who, what) => netrun::tell(*who, what, campaign),
        Event::Round(round) => Text::bold(t!("event-round", round = *round)),
        Event::Condition { who, overt, course } => course::tell(*who, *overt, course, campaign),
        Event::Note(who, note) => Text::from(*note).with("name", name(who)),
    }
}

fn blast(blast: Blast, scatter: Option<Scatter>) -> Text {
    let scattered = scatter.map(|scatter| {
        t!(
            "event-scattered",
            metres = scatter.metres,
            direction = scatter.direction,
            drift = scatter.drift()
        )
    });
    let covers = match blast.stretch(scatter) {
        Some(stretch) if stretch.is_empty() => t!("event-blast-wide"),
        Some(stretch) => t!("event-blast", from = *stretch.start(), to = *stretch.end()),
        None => t!(
            "event-blast-unplaced",
            radius = blast.radius,
            near = blast.reaches_unplaced(scatter)
        ),
    };
    Text::join(" ", [scattered, Some(covers)])
}

pub fn result(attack: &Attack) -> Text {
    match attack.hits {
        _ if attack.check.die.fumble => t!("result-fumble"),
        0 => t!("result-miss"),
        _ if attack.rounds == 1 => t!("result-hit"),
        hits => t!("result-hits", hits = hits, rounds = attack.rounds),
    }
}

fn attack(attack: &Attack, campaign: &Campaign) -> Text {
    let targets = Text::list(attack.targets.iter().map(|&id| &campaign[id]));
    let line = match attack.at {
        Some(at) => t!("event-attack-place", at = at),
        None => t!("event-attack", targets = Text::bold(targets)),
    };
    let attacker = &campaign[attack.attacker];
    line.with("band", attack.band)
        .with(
            "roll",
            working::check(&attack.check, attacker, &campaign.settings),
        )
        .with("difficulty", attack.difficulty)
        .with("result", Text::bold(result(attack)))
}

fn contest(contest: &Contest, campaign: &Campaign) -> Text {
    let side = |id: CharacterId, check: &Check| {
        let roll = working::check(check, &campaign[id], &campaign.settings);
        let fumble = check.die.fumble.then(|| Text::bold(t!("result-fumble")));
        Text::join(
            ": ",
            [
                Text::from(&campaign[id]),
                Text::join(" · ", [roll, fumble.into()]),
            ],
        )
    };
    let defence = match &contest.defence {
        Some(defence) => side(contest.defender, defence),
        None if let Some(difficulty) = contest.difficulty => t!(
            "event-inert",
            name = &campaign[contest.defender],
            difficulty = difficulty
        ),
        None => t!("event-helpless", name = &campaign[contest.defender]),
    };
    Text::lines([side(contest.attacker, &contest.attack), defence])
}

fn test(test: &Test, campaign: &Campaign) -> Text {
    let roll = working::check(&test.check, &campaign[test.who], &campaign.settings);
    let against = test.difficulty.map(|difficulty| {
        let against = t!("against", difficulty = difficulty);
        test.about.map_or(against.clone(), |id| {
            Text::numbers_of(&campaign[id], against, Text::EMPTY)
        })
    });
    let result = test.success().map(|success| match success {
        _ if test.check.die.fumble => t!("result-fumble"),
        true => t!("result-success"),
        false => t!("result-failure"),
    });
    let roll = Text::join(
        " · ",
        [
            Text::join(" ", [roll, against.into()]),
            result.map(Text::bold).into(),
        ],
    );
    Text::from(test.kind)
        .with("name", &campaign[test.who])
        .with("roll", roll)
}
