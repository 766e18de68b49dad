//! The date, and what passing days brought.

use super::{license::pending, money::debt, parts::section};
use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        street::{Calendar, Passage},
    },
    rules::{
        street::Eurobucks,
        time::{DAY, HOUR, MINUTE, Seconds, Unit},
    },
    view::{Message, Text, effect::duration, t},
};
use itertools::Itertools;
use serde_json::json;

pub fn today(campaign: &Campaign) -> Message {
    let calendar = campaign.calendar;
    let applications = campaign.cast().flat_map(|(_, character)| {
        let lines = character.street.pending.iter();
        lines.map(move |application| about(character, pending(application, calendar.today)))
    });
    let (npcs, players): (Vec<_>, Vec<_>) =
        applications.partition(|line| matches!(line, Text::Secret(..)));
    let time = (calendar.time >= MINUTE).then(|| clock(calendar));
    Message::new(Text::list([
        Some(t!("calendar-day", day = calendar.today)),
        time,
    ]))
    .line(Text::small(outlook(calendar)))
    .line(section(t!("license-applications"), players))
    .lines(npcs)
    .data(json!({ "day": calendar.today }))
}

pub fn passed(
    seconds: Seconds,
    passages: &[(CharacterId, Passage)],
    campaign: &Campaign,
) -> Message {
    let mut licensed = passages.iter().filter(|(_, it)| !it.issued.is_empty());
    let day = campaign.calendar.today;
    let parts = [
        (seconds / DAY, Unit::Days),
        (seconds % DAY / HOUR, Unit::Hours),
        (seconds % HOUR / MINUTE, Unit::Minutes),
    ];
    let parts = parts.into_iter().filter(|&(count, _)| count > 0);
    let title = match seconds % DAY {
        0 => t!("calendar-passed", days = seconds / DAY, day = day),
        _ => t!(
            "calendar-time-passed",
            time = Text::list(parts.map(|(count, unit)| duration(count, unit))),
            day = day,
            clock = clock(campaign.calendar)
        ),
    };
    Message::new(title)
        .lead(Text::small(outlook(campaign.calendar)))
        .lines(statements(passages, campaign))
        .ping(licensed.find_map(|(who, _)| campaign[*who].owner.clone()))
        .data(json!({ "day": day }))
}

/// A line of news for each character, over their accounts. The players' come first.
pub fn statements(passages: &[(CharacterId, Passage)], campaign: &Campaign) -> Vec<Text> {
    let all = passages.iter().map(|(who, it)| (&campaign[*who], it));
    all.sorted_by_key(|(character, _)| character.is_npc())
        .map(|(character, passage)| {
            let news = Text::join(" · ", news(passage, character));
            let accounts = Text::small(Text::join(" · ", accounts(passage)));
            about(character, Text::lines([news, accounts]))
        })
        .collect()
}

/// `14:05`.
fn clock(calendar: Calendar) -> Text {
    let (hours, minutes) = (calendar.time / HOUR, calendar.time % HOUR / MINUTE);
    Text::Raw(format!("{hours}:{minutes:02}").into())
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

/// What came in and went out, unless income is all there was.
fn accounts(passage: &Passage) -> Vec<Text> {
    let hospital = t!("calendar-hospital", days = passage.hospital_days);
    let entries = [
        (t!("calendar-income"), passage.earned),
        (t!("money-for-upkeep"), passage.upkeep),
        (t!("money-for-debt"), passage.repaid),
    ];
    let entries = entries.into_iter().filter(|&(_, eb)| eb > Eurobucks::ZERO);
    entries
        .chain((passage.hospital_days > 0).then_some((hospital, passage.hospital_bill)))
        .filter(|_| has_bills(passage))
        .map(|(what, amount)| Text::join(" ", [what, amount.into()]))
        .collect()
}

fn has_bills(passage: &Passage) -> bool {
    passage.hospital_days > 0 || passage.upkeep.max(passage.repaid) > Eurobucks::ZERO
}

fn news(passage: &Passage, character: &Character) -> impl Iterator<Item = Text> {
    let (healed, balance) = (passage.healed, character.money);
    let issued = passage.issued.iter();
    let issued = issued.map(|&what| t!("calendar-issued", what = Text::bold(what)));
    let voided = passage.voided.iter();
    let voided = voided.map(|&what| t!("calendar-voided", what = what));
    let healing = t!(
        "calendar-healed",
        kill = healed.kill,
        bruise = healed.bruise,
        wound = character.body.wound()
    );
    let money = match passage.earned {
        _ if has_bills(passage) => Some(t!("calendar-balance", balance = balance)),
        Eurobucks::ZERO => None,
        earned => Some(t!("calendar-earned", amount = earned, balance = balance)),
    };
    let studied = t!(
        "calendar-studied",
        points = passage.studied,
        done = character.ip.studying.is_none()
    );
    let has_left = passage.hospital_days > 0 && !character.is_in_hospital();
    let others = [
        (!healed.is_none()).then_some(healing),
        has_left.then(|| t!("calendar-discharged")),
        money,
        debt(character)
            .filter(|_| has_bills(passage))
            .map(Text::bold),
        (passage.studied > 0).then_some(studied),
        (passage.aged).then(|| t!("calendar-aged", age = character.age)),
    ];
    issued.chain(voided).chain(others.into_iter().flatten())
}
