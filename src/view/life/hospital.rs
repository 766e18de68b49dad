//! Medical care that is bought.

use crate::{
    campaign::{Character, downtime::Stay},
    rules::{Location, Settings, street::Eurobucks, upkeep::Service},
    view::{
        Message, Text,
        street::money::{balance, debt},
        t,
    },
};
use serde_json::json;

pub fn admitted(patient: &Character) -> Message {
    Message::new(t!("hospital-admitted", name = patient))
}

pub fn discharged(patient: &Character) -> Message {
    Message::new(t!("hospital-discharged", name = patient)).line(t!("hospital-untreated"))
}

fn accounts(patient: &Character) -> Text {
    Text::small(Text::join(" · ", [Some(balance(patient)), debt(patient)]))
}

pub fn treated(patient: &Character, what: Text, price: Eurobucks, settings: &Settings) -> Message {
    let halves = patient.healing(settings);
    Message::new(t!(
        "hospital-paid",
        name = patient,
        what = what,
        price = price
    ))
    .line(t!(
        "treat-effect",
        points = halves / 2,
        half = halves % 2 == 1
    ))
    .line(accounts(patient))
}

pub fn regrown(patient: &Character, limb: Location) -> Message {
    Message::new(t!("hospital-regrown", name = patient, limb = limb))
}

/// `is_in_time` matters for the dead alone.
pub fn trauma_team(
    patient: &Character,
    (d6, typed): (i32, bool),
    bill: Eurobucks,
    is_in_time: bool,
) -> Message {
    let outcome = match patient.body.dead {
        true => t!(
            "hospital-team-finds-dead",
            name = patient,
            hope = is_in_time
        ),
        false => t!("hospital-admitted", name = patient),
    };
    let working = t!(
        "hospital-team-working",
        d6 = d6,
        typed = typed,
        free = bill == Eurobucks::ZERO,
        bill = bill
    );
    Message::new(t!(
        "hospital-team-arrives",
        name = patient,
        minutes = d6 + 1
    ))
    .line(Text::bold(outcome))
    .line(Text::small(working))
    .line(accounts(patient))
}

/// Adds what is left of their stay, if they are in hospital.
pub fn with_prospects(message: Message, patient: &Character, stay: Stay) -> Message {
    let prospects = t!(
        "hospital-stay",
        days = stay.days,
        intensive = stay.intensive,
        insured = patient.upkeep.has(Service::HealthPlan),
        bill = stay.bill
    );
    let prospects = Text::lines([prospects, Text::small(t!("hospital-billed-daily"))]);
    message
        .line((stay.days > 0).then_some(prospects))
        .private_if(patient.is_npc())
        .data(json!({ "days": stay.days, "bill": stay.bill, "eb": patient.money }))
}
