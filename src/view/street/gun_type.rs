//! A gun's licence type, with the reason.

use super::money::number;
use crate::{
    rules::{
        WeaponKind,
        street::{Caliber, CaliberError, Classification, Gun, Lacking, Row, Step},
    },
    view::{Message, Refusal, Text, t},
};
use rust_decimal::Decimal;
use serde_json::json;

impl From<Caliber> for Text {
    fn from(caliber: Caliber) -> Self {
        match caliber.hundredths_mm() {
            Some(size) => t!(
                "gun-millimetres",
                size = number(Decimal::new(size.into(), 2).normalize())
            ),
            None => Self::shown(caliber),
        }
    }
}

impl From<CaliberError> for Refusal {
    fn from(error: CaliberError) -> Self {
        Self::from(match error {
            CaliberError::Unknown => t!("gun-caliber-unknown"),
            CaliberError::Ambiguous => t!("gun-caliber-ambiguous"),
            CaliberError::OutOfRange => t!("gun-caliber-out-of-range"),
        })
    }
}

pub fn lacking(lacking: Lacking, row: Option<Row>) -> Refusal {
    let text = match lacking {
        Lacking::Caliber => t!("gun-needs-caliber"),
        Lacking::Damage => t!("gun-needs-damage"),
    };
    text.with("row", row).into()
}

/// `type 2`, or why there is none.
pub fn brief(classification: Classification<'_>) -> Text {
    match classification {
        Classification::Exempt => t!("gun-exempt"),
        Classification::Unlicensable => t!("gun-unlicensable"),
        Classification::Typed { gun_type, .. } => t!("gun-type", number = Text::shown(gun_type)),
    }
}

fn bounds(step: &Step) -> Text {
    let bounds = Text::list([
        Text::from(step.caliber),
        step.damage.as_ref().map(Text::dice).into(),
    ]);
    t!(
        "gun-step",
        number = Text::shown(step.gun_type),
        bounds = bounds
    )
}

/// `guessed` is set where the kind of gun was not stated.
pub fn classified(
    name: Option<&str>,
    gun: &Gun<'_>,
    found: Classification<'_>,
    guessed: bool,
) -> Message {
    let subject = name.map_or_else(|| t!("gun-described"), Text::from);
    let message = Message::new(Text::join(": ", [subject, brief(found)]));
    with_reasons(message, gun, found)
        .line(guessed.then(|| t!("license-kind-guessed")))
        .data(json!({ "type": found.gun_type() }))
}

fn with_reasons(message: Message, gun: &Gun<'_>, classification: Classification<'_>) -> Message {
    let (gun_type, row, over, within) = match classification {
        Classification::Exempt => return message.line(t!("gun-exempt-why")),
        Classification::Unlicensable => return message.line(t!("gun-unlicensable-why")),
        Classification::Typed {
            gun_type,
            row,
            over,
            within,
        } => (gun_type, row, over, within),
    };
    let by_damage = over
        .into_iter()
        .chain(within)
        .any(|step| step.damage.is_some());
    let damage = gun.damage.filter(|_| by_damage).map(|damage| {
        let mean = number(Decimal::new(5 * i64::from(damage.twice_mean()), 1).normalize());
        t!("gun-mean-damage", damage = Text::dice(damage), mean = mean)
    });
    let any_size = over.is_none() && within.is_none();
    message
        .line(Text::list([
            Text::from(row),
            gun.caliber.into(),
            damage.into(),
        ]))
        .line((gun.kind == WeaponKind::Smg && !gun.automatic).then(|| t!("gun-smg-as-pistol")))
        .line(Text::small(
            over.map(|step| t!("gun-over", step = bounds(step))),
        ))
        .line(Text::small(
            within.map(|step| t!("gun-within", step = bounds(step))),
        ))
        .line(Text::small(
            any_size.then(|| t!("gun-any-size", number = Text::shown(gun_type))),
        ))
        .line(t!("gun-licences-needed", number = Text::shown(gun_type)))
}
