//! Cyberware as a catalogue describes it, and the surgery that it takes (Book).

use super::{
    Armor, Fitting, Weapon,
    condition::ConditionRow,
    effect::{Effect, Tag},
    host::Host,
    humanity::Loss,
    keywords,
    names::Named,
    omit_defaults::is_default,
    skill::Skill,
    street::Eurobucks,
};
use crate::dice::Formula;
use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

/// The highest level of a skill chip.
pub const MAX_CHIP: i32 = 3;
/// The days of practice that each level of a reflex chip takes.
pub const PRACTICE: i32 = 2;

keywords! {
    #[derive(Default, Enum)]
    pub enum Surgery("surgery") {
        #[default]
        Negligible = "n",
        Minor = "m",
        Major = "ma",
        Critical = "cr",
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SurgeryRow {
    pub hours: i32,
    pub fee: Eurobucks,
    pub damage: Formula,
    pub difficulty: i32,
}

/// It comes into effect in equal steps.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth {
    pub steps: i32,
    /// For each step.
    pub days: Formula,
}

/// `config/cyberware.toml` explains each field.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Implant {
    pub name: String,
    pub aliases: Vec<String>,
    pub price: Eurobucks,
    pub loss: Loss,
    pub surgery: Surgery,
    pub is: Option<Host>,
    #[serde(rename = "in")]
    pub host: Option<Host>,
    /// Another implant, by name.
    pub needs: Option<String>,
    /// Two of one group do not go into the same host, or with none into the same body.
    pub group: Option<String>,
    pub grows: Option<Growth>,
    pub effects: Vec<Effect>,
    pub in_both_legs: Vec<Effect>,
    pub ignores: Vec<Tag>,
    pub chips: i32,
    /// The fitting that is meant to be used with it.
    pub links: Option<Fitting>,
    pub armor: Option<Box<Armor>>,
    pub weapon: Option<Box<Weapon>>,
    /// Added to its limb's.
    pub structure: i32,
    /// Multiplies the dice of its limb's blows.
    pub dice: Option<u8>,
    #[serde(rename = "use")]
    pub on_use: Option<Box<ConditionRow>>,
    pub uses_a_day: Option<i32>,
}

impl Named for Implant {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}

impl Implant {
    /// One of which only the name is known.
    pub fn unknown(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Therapy {
    pub price: Eurobucks,
    /// Points of Humanity.
    pub cures: u8,
}

/// For each level.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChipPrices {
    pub combat: Eurobucks,
    pub other: Eurobucks,
}

impl ChipPrices {
    pub fn price(&self, skill: &Skill, level: i32) -> Eurobucks {
        let each = if skill.combat {
            self.combat
        } else {
            self.other
        };
        each.checked_mul(level.unsigned_abs())
            .unwrap_or(Eurobucks::MAX)
    }
}

/// `config/clinic.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clinic {
    pub surgery: EnumMap<Surgery, SurgeryRow>,
    /// For each week.
    pub therapy: Therapy,
    pub chips: ChipPrices,
}
