//! Checks: one character's, a group's, and one that the GM has called for.

use super::{Message, Text, Tone, narrate, report, rolls, t};
use crate::campaign::{
    Answer, Campaign, CharacterId,
    scene::{Attempt, Event},
};
use itertools::Itertools;
use serde_json::{Value, json};

type Answers = [(CharacterId, Answer)];

fn skill(attempt: &Attempt) -> Text {
    attempt
        .skill
        .as_ref()
        .map_or(attempt.stat.into(), Text::name)
}

fn labelled(label: Option<&str>, title: Text) -> Text {
    Text::join(": ", [label.map(rolls::label), Some(title)])
}

fn entry(who: CharacterId, (total, success): (i32, Option<bool>), campaign: &Campaign) -> Value {
    json!({ "name": campaign[who].name, "total": total, "success": success })
}

pub fn headline(
    attempt: &Attempt,
    (total, success): (i32, Option<bool>),
    events: &[Event],
    campaign: &Campaign,
) -> Text {
    let verdict = match success {
        _ if events.iter().any(|event| event.is_fumble_of(attempt.who)) => "fumble",
        Some(true) => "success",
        Some(false) => "failure",
        None => "open",
    };
    t!(
        "check-title",
        name = &campaign[attempt.who],
        skill = skill(attempt),
        total = total,
        verdict = Text::raw(verdict)
    )
}

pub fn one(
    label: Option<&str>,
    attempt: &Attempt,
    result: (i32, Option<bool>),
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let (who, (total, success)) = (attempt.who, result);
    let title = labelled(label, headline(attempt, result, events, campaign));
    let tone = success.map(|success| Tone::for_players(&campaign[who], success));
    let checks = [entry(who, result, campaign)];
    report(title, tone.unwrap_or_default(), events, campaign)
        .data(json!({ "total": total, "success": success, "checks": checks }))
}

/// One character's part in a group's check, in a form that can be kept.
pub fn answer(
    who: CharacterId,
    (total, success): (i32, Option<bool>),
    events: &[Event],
    campaign: &Campaign,
) -> Answer {
    // A contest names both of its sides.
    let name = matches!(events.first(), Some(Event::Test(_))).then_some(&campaign[who]);
    let (roll, mishap) = events.split_at(events.len().min(1));
    let roll = Text::join(": ", [name.into(), Text::lines(narrate(roll, campaign))]);
    // A fumble that hurts someone is told as briefly as any other hit.
    let mishap = match mishap.iter().any(|event| event.struck().is_some()) {
        true => report(Text::EMPTY, Tone::Neutral, mishap, campaign).lines,
        false => narrate(mishap, campaign),
    };
    let working = Text::lines([roll, Text::lines(mishap)]);
    Answer {
        total,
        success,
        working: json!(working).to_string(),
    }
}

/// Who succeeded and who did not, best first, over the working.
fn results(title: Text, answers: &Answers, waiting: Text, campaign: &Campaign) -> Message {
    let marks = [(Some(true), "✓"), (Some(false), "✗"), (None, "")];
    let outcomes = marks.into_iter().filter_map(|(success, mark)| {
        let those = answers
            .iter()
            .filter(|(_, answer)| answer.success == success);
        let those = those
            .sorted_by_key(|(_, answer)| -answer.total)
            .map(|(who, answer)| {
                Text::join(" ", [Text::from(&campaign[*who]), Text::bold(answer.total)])
            });
        (those.len() > 0).then(|| Text::join(" ", [Text::raw(mark), Text::list(those)]))
    });
    let workings = answers
        .iter()
        .map(|(_, answer)| serde_json::from_str::<Text>(&answer.working).ok());
    let entries = answers
        .iter()
        .map(|(who, answer)| entry(*who, (answer.total, answer.success), campaign));
    Message::new(title)
        .lines(outcomes)
        .line(waiting)
        .line(Text::small(Text::lines(workings)))
        .data(json!({ "checks": entries.collect_vec() }))
}

/// The reply once everyone has rolled.
fn complete(
    label: Option<&str>,
    asked: &Attempt,
    answers: &Answers,
    campaign: &Campaign,
) -> Message {
    let passed = answers
        .iter()
        .filter(|(_, answer)| answer.success == Some(true));
    let best = answers.iter().rev().max_by_key(|(_, answer)| answer.total);
    let title = match best {
        Some((who, answer)) if answer.success.is_none() => {
            t!("checks-best", name = &campaign[*who], total = answer.total)
        }
        _ => t!(
            "checks-passed",
            passed = passed.count(),
            count = answers.len()
        ),
    };
    let players = answers.iter().filter(|(who, _)| !campaign[*who].is_npc());
    let shared = players.map(|(_, answer)| answer.success).all_equal_value();
    let title = labelled(label, title.with("skill", skill(asked)));
    results(title, answers, Text::EMPTY, campaign)
        .tone(shared.ok().flatten().map(Tone::of).unwrap_or_default())
}

pub fn several(
    label: Option<&str>,
    asked: &Attempt,
    answers: &Answers,
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let Message {
        title,
        lines,
        tone,
        data,
        ..
    } = complete(label, asked, answers, campaign);
    // A fumble may hurt someone, which decides the colour and who is pinged.
    Message {
        lines,
        data,
        ..report(title, tone, events, campaign)
    }
}

/// Pings the owners of those who are `missing`.
pub fn called(
    label: Option<&str>,
    asked: &Attempt,
    answers: &Answers,
    missing: &[CharacterId],
    campaign: &Campaign,
) -> Message {
    if missing.is_empty() {
        return complete(label, asked, answers, campaign);
    }
    let missing = || missing.iter().map(|&id| &campaign[id]);
    let title = labelled(label, t!("call-title", skill = skill(asked)));
    let waiting = t!("call-waiting", names = Text::list(missing()));
    results(title, answers, waiting, campaign)
        .ping(missing().filter_map(|character| character.owner.clone()))
}
