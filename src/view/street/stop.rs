//! The police stop: each violation, how grave it is, and what would cure it.

use super::{guns::stolen_from, license::holdings, parts::ticked};
use crate::{
    campaign::{Campaign, Carried, Character, street::Fake},
    rules::{
        GunDevice, Keyword,
        street::{
            Carry, License, Place,
            stop::{Gravity, Violation},
        },
    },
    view::{Message, Text, Tone, t},
};
use itertools::Itertools;
use serde_json::json;

/// A gun, and the laws that it breaks.
pub type Finding<'a> = (&'a Carried, Vec<Violation>);

fn charge(
    violation: Violation,
    finding: Option<&Finding<'_>>,
    fakes: &[Fake],
    place: Place,
    campaign: &Campaign,
) -> Text {
    let fill = |text: Text| match violation {
        Violation::Unlicensed { needed } | Violation::WrongClass { needed } => text
            .with("needed", Text::shown(needed))
            .with("class", Text::shown(needed.class))
            .with("number", Text::shown(needed.gun_type)),
        Violation::ClassAOnly(restriction) => text.with("why", restriction),
        Violation::Ammunition(permit) => text.with("permit", permit),
        Violation::Device(_) => text.with("chip", campaign.settings.gun_device == GunDevice::Chip),
        _ => text,
    };
    let key = |violation: Violation| format!("violation-{}", violation.code());
    let owner = finding
        .filter(|_| violation == Violation::Stolen)
        .and_then(|(gun, _)| stolen_from(gun, campaign));
    // The police will not put in order a gun that is stolen, or has no serial number.
    let needs_police = matches!(violation, Violation::Unregistered | Violation::Device(_));
    let mut others = finding
        .iter()
        .flat_map(|(_, violations)| violations.iter().copied());
    let obstacle = others
        .find(|other| needs_police && matches!(other, Violation::NoSerial | Violation::Stolen));
    let fake = forged_cover(violation, fakes)
        .map(|fake| t!("violation-fake-to-show", fake = Text::shown(fake)));
    let offence = Text::join(
        ": ",
        [
            Text::bold(violation.gravity(place)),
            fill(Text::key(key(violation))),
        ],
    );
    let cure = t!(
        "violation-cure",
        cure = fill(Text::key(key(obstacle.unwrap_or(violation)) + ".cure"))
    );
    Text::lines([
        ticked(false, Text::join(" ", [offence, owner.into()])),
        Text::small(Text::join(" ", [cure, fake.into()])),
    ])
}

/// The licence that is lacking, if they have a fake that would pass for it.
fn forged_cover(violation: Violation, fakes: &[Fake]) -> Option<License> {
    let (Violation::Unlicensed { needed } | Violation::WrongClass { needed }) = violation else {
        return None;
    };
    fakes
        .iter()
        .any(|fake| fake.credential.includes(needed.into()))
        .then_some(needed)
}

/// `personal` is a violation that concerns no gun at hand. A reader who `owns` the holder is told
/// of a fake that would help, and then in private.
pub fn stop(
    (holder, owns): (&Character, bool),
    findings: &[Finding<'_>],
    personal: Option<Violation>,
    (carry, place): (Carry, Place),
    campaign: &Campaign,
) -> Message {
    let by_gun = findings
        .iter()
        .flat_map(|(gun, found)| found.iter().map(|&it| (Some(&gun.weapon.name), it)));
    let all = by_gun.chain(personal.map(|it| (None, it))).collect_vec();
    let fakes = if owns { &holder.street.fakes[..] } else { &[] };
    let tells_of_fakes = all.iter().any(|&(_, it)| forged_cover(it, fakes).is_some());
    let worst: Option<Gravity> = all.iter().map(|(_, it)| it.gravity(place)).max();
    let violations = all.iter().map(|(weapon, it)| {
        json!({ "weapon": weapon, "violation": it.code(), "gravity": it.gravity(place).code() })
    });
    let title = match worst {
        Some(worst) => t!(
            "license-stop-illegal",
            name = holder,
            count = all.len(),
            worst = worst
        ),
        None => t!("license-stop-legal", name = holder),
    };
    let (clean, charged): (Vec<_>, Vec<_>) = findings
        .iter()
        .partition(|(_, violations)| violations.is_empty());
    let in_order = Text::list(clean.iter().map(|(gun, _)| &gun.weapon.name));
    let charges = charged.iter().flat_map(|&finding| {
        let (gun, violations) = finding;
        let charges = violations
            .iter()
            .map(move |&violation| charge(violation, Some(finding), fakes, place, campaign));
        std::iter::once(Text::bold(&gun.weapon.name)).chain(charges)
    });
    Message::new(title)
        .tone(Tone::of(worst.is_none()))
        .line(Text::join(
            " · ",
            [carry.into(), place.into(), holdings(holder)],
        ))
        .line(findings.is_empty().then(|| t!("license-stop-unarmed")))
        .line(
            (!clean.is_empty()).then(|| ticked(true, t!("license-stop-in-order", guns = in_order))),
        )
        .lines(charges)
        .lines(personal.map(|violation| charge(violation, None, fakes, place, campaign)))
        .private_if(holder.is_npc() || tells_of_fakes)
        .data(json!({ "legal": all.is_empty(), "violations": violations.collect_vec() }))
}
