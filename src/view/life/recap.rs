//! What has happened to the players' characters since the last recap.

use crate::{
    campaign::{Campaign, Character, CharacterId, downtime::Recap},
    rules::{Humanity, street::Eurobucks},
    view::{Field, Form, Message, Text, Tone, t, track},
};
use itertools::Itertools;
use serde_json::{Map, Value, json};

/// How many of a list a phone shows.
const BRIEF: usize = 6;

/// `Handgun ×4, Stealth`.
fn counted(things: &[(impl AsRef<str>, u32)]) -> Text {
    let each = |(name, count): &(_, u32)| {
        let count = (*count > 1).then(|| Text::join("", [Text::raw("×"), (*count).into()]));
        Text::join(" ", [Text::name(name), count.into()])
    };
    Text::list(things.iter().map(each))
}

/// The first few, and the rest in Details.
fn listed(label: Text, things: &[(impl AsRef<str>, u32)]) -> Option<Text> {
    let line = |things| Text::small(Text::join(": ", [label.clone(), things]));
    match things.split_at_checked(BRIEF) {
        Some((first, rest)) if !rest.is_empty() => {
            let brief = Text::join(" ", [counted(first), t!("recap-more", count = rest.len())]);
            Some(Text::short(line(brief), line(counted(things))))
        }
        _ => (!things.is_empty()).then(|| line(counted(things))),
    }
}

fn lines(character: &Character, recap: &Recap, campaign: &Campaign) -> Text {
    let harm = track::harm(recap.wounds, &campaign.settings);
    let (money, lost) = (recap.money, recap.humanity_lost);
    let news = [
        recap.died.then(|| Text::bold(t!("recap-died"))),
        (!recap.wounds.is_none())
            .then(|| t!("recap-wounds", harm = harm, wound = track::wound(character))),
        (recap.kills > 0).then(|| t!("recap-kills", count = recap.kills)),
        (money != Eurobucks::ZERO).then(|| {
            t!(
                "recap-money",
                gained = money > Eurobucks::ZERO,
                amount = money.max(-money),
                balance = character.money
            )
        }),
        (lost != Humanity::ZERO).then(|| {
            t!(
                "recap-humanity",
                lost = lost > Humanity::ZERO,
                amount = lost.max(-lost),
                left = character.humanity()
            )
        }),
    ];
    Text::lines([
        Some(Text::join(
            ": ",
            [Text::bold(character), Text::join(" · ", news)],
        )),
        listed(t!("recap-gained"), &recap.gained),
        listed(t!("recap-lost"), &recap.lost),
        listed(t!("recap-rolled"), &recap.rolls),
    ])
}

fn data(character: &Character, recap: &Recap) -> Value {
    fn counts(things: &[(impl AsRef<str>, u32)]) -> Map<String, Value> {
        let each = things.iter();
        each.map(|(name, count)| (name.as_ref().to_owned(), (*count).into()))
            .collect()
    }
    json!({
        "name": character.name,
        "wounds": recap.wounds.points(),
        "kills": recap.kills,
        "eb": recap.money,
        "humanity": -recap.humanity_lost,
        "gained": counts(&recap.gained),
        "lost": counts(&recap.lost),
        "skills": counts(&recap.rolls),
    })
}

/// Only a GM's recap `closes`.
pub fn message(recaps: &[(CharacterId, Recap)], closes: bool, campaign: &Campaign) -> Message {
    let all = || recaps.iter().map(|(who, recap)| (&campaign[*who], recap));
    let title = match recaps {
        [] => t!("recap-nothing"),
        _ => t!("recap-title"),
    };
    Message::new(title)
        .lines(all().map(|(character, recap)| lines(character, recap, campaign)))
        .line((!closes && !recaps.is_empty()).then(|| Text::small(t!("recap-stays-open"))))
        .data(json!({ "characters": all().map(|(character, recap)| data(character, recap)).collect_vec() }))
}

pub fn form(draft: String) -> Form {
    Form {
        title: t!("recap-form"),
        fields: vec![Field {
            value: draft,
            paragraph: true,
            required: true,
            ..Field::new("awards", t!("recap-field"), t!("recap-field-hint"))
        }],
    }
}

pub fn awarded(given: Vec<(CharacterId, (String, i32))>, campaign: &Campaign) -> Message {
    let by_character = given.into_iter().chunk_by(|&(who, _)| who);
    let lines = by_character.into_iter().map(|(who, awards)| {
        let awards = awards
            .map(|(_, (skill, points))| Text::join(" ", [Text::name(skill), Text::signed(points)]));
        let line = Text::join(": ", [Text::bold(&campaign[who]), Text::list(awards)]);
        Text::numbers_of(&campaign[who], line, Text::EMPTY)
    });
    Message::new(t!("recap-awarded"))
        .lines(lines)
        .tone(Tone::Good)
}
