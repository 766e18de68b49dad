//! The date, and what passing days brought.

use super::{license::pending, parts::section};
use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        street::{Calendar, Passage},
    },
    rules::street::Eurobucks,
    view::{Message, Text, t},
};
use serde_json::json;

pub fn today(campaign: &Campaign) -> Message {
    let calendar = campaign.calendar;
    let applications = campaign.cast().flat_map(|(_, character)| {
        let lines = character.street.pending.iter();
        lines.map(move |application| about(character, pending(application, calendar.today)))
    });
    let (npcs, players): (Vec<_>, Vec<_>) =
        applications.partition(|line| matches!(line, Text::Secret(..)));
    Message::new(t!("calendar-day", day = calendar.today))
        .line(Text::small(outlook(calendar)))
        .line(section(t!("license-applications"), players))
        .lines(npcs)
        .data(json!({ "day": calendar.today }))
}

pub fn passed(days: u16, passages: &[(CharacterId, Passage)], campaign: &Campaign) -> Message {
    let lines = passages.iter().map(|(who, passage)| {
        let character = &campaign[*who];
        about(character, Text::join(" · ", news(passage, character)))
    });
    let mut licensed = passages.iter().filter(|(_, it)| !it.issued.is_empty());
    let day = campaign.calendar.today;
    Message::new(t!("calendar-passed", days = i32::from(days), day = day))
        .lines(lines)
        .line(Text::small(outlook(campaign.calendar)))
        .ping(licensed.find_map(|(who, _)| campaign[*who].owner.clone()))
        .data(json!({ "day": day }))
}

fn outlook(calendar: Calendar) -> Text {
    t!(
        "calendar-outlook",
        payday = calendar.days_left_of(Calendar::MONTH),
        year = calendar.days_left_of(Calendar::YEAR)
    )
}

/// What happens to an NPC between fights is for the GM alone.
fn about(character: &Character, news: Text) -> Text {
    Text::numbers_of(
        character,
        Text::join(": ", [Text::bold(character), news]),
        Text::EMPTY,
    )
}

fn news(passage: &Passage, character: &Character) -> impl Iterator<Item = Text> {
    let Passage {
        healed,
        earned,
        aged,
        issued,
        voided,
    } = passage;
    let issued = issued
        .iter()
        .map(|&what| t!("calendar-issued", what = Text::bold(what)));
    let voided = voided
        .iter()
        .map(|&what| t!("calendar-voided", what = what));
    let healing = t!(
        "calendar-healed",
        kill = healed.kill,
        bruise = healed.bruise,
        wound = character.body.wound()
    );
    let others = [
        (!healed.is_none()).then_some(healing),
        (*earned > Eurobucks::ZERO).then(|| {
            t!(
                "calendar-earned",
                amount = *earned,
                balance = character.money
            )
        }),
        aged.then(|| t!("calendar-aged", age = character.age)),
    ];
    issued.chain(voided).chain(others.into_iter().flatten())
}
