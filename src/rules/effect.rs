//! Effects: the numbers that conditions, gear and abilities add to rolls, as data.

use super::{
    Band, Fitting, SaveKind, Stat, keywords,
    modifier::MAX_MODIFIER,
    skill::{FACEDOWN, Skill},
};
use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize, de::Error};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub on: On,
    #[serde(deserialize_with = "modifier")]
    pub add: i32,
    /// All of these must hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub when: Vec<When>,
}

fn modifier<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<i32, D::Error> {
    let add = i32::deserialize(deserializer)?;
    match (-MAX_MODIFIER..=MAX_MODIFIER).contains(&add) {
        true => Ok(add),
        false => Err(Error::custom(format_args!(
            "an effect adds between -{MAX_MODIFIER} and {MAX_MODIFIER}"
        ))),
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum On {
    /// The stat itself, wherever it is used. It takes no `when`, and only a condition has it.
    Stat(Stat),
    Skill(Arc<str>),
    /// Every roll of a stat, a skill and the die, attacks included.
    Checks,
    Attacks,
    Shots,
    Melee,
    Facedowns,
    Initiative,
    Save(SaveKind),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum When {
    Action,
    AtStake,
    /// Against whoever caused the condition.
    AgainstOther,
    /// Someone else's roll against the bearer. Without this, an effect is on the bearer's own.
    Incoming,
    RolledOn(Stat),
    From(Band),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    /// The next roll that the condition changes.
    NextRoll,
    NextAttack,
    FightEnds,
    /// Whoever caused the condition is stunned or killed.
    OtherFalls,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RollKind {
    Check,
    Shot(Band),
    Melee,
    /// An attack, but not one that can be dodged.
    Escape,
    Facedown,
    Initiative,
    Save(SaveKind),
}

impl RollKind {
    pub fn is_check(self) -> bool {
        !matches!(self, Self::Initiative | Self::Save(_))
    }
}

/// All that an effect can ask about a roll.
#[derive(Debug, Clone, Copy)]
pub struct Roll<'a> {
    pub kind: RollKind,
    pub stat: Stat,
    pub skill: Option<&'a str>,
    pub action: bool,
    pub at_stake: bool,
    pub against_other: bool,
    pub incoming: bool,
}

impl Effect {
    pub fn applies_to(&self, roll: &Roll<'_>) -> bool {
        let is_on = match (&self.on, roll.kind) {
            (On::Skill(skill), _) => roll.skill == Some(skill),
            (On::Checks, kind) => kind.is_check(),
            (On::Save(wanted), RollKind::Save(kind)) => *wanted == kind,
            (On::Attacks, RollKind::Shot(_) | RollKind::Melee | RollKind::Escape)
            | (On::Shots, RollKind::Shot(_))
            | (On::Melee, RollKind::Melee)
            | (On::Facedowns, RollKind::Facedown)
            | (On::Initiative, RollKind::Initiative) => true,
            _ => false,
        };
        let holds = |when: &When| match *when {
            When::Action => roll.action,
            When::AtStake => roll.at_stake,
            When::AgainstOther => roll.against_other,
            When::Incoming => roll.incoming,
            When::RolledOn(stat) => roll.stat == stat,
            When::From(nearest) => matches!(roll.kind, RollKind::Shot(band) if band >= nearest),
        };
        is_on
            && self.when.iter().all(holds)
            && (!roll.incoming || self.when.contains(&When::Incoming))
    }
}

/// What these effects add to a roll.
pub fn sum(effects: &[Effect], roll: &Roll<'_>) -> i32 {
    let applying = effects.iter().filter(|effect| effect.applies_to(roll));
    applying.map(|effect| effect.add).sum()
}

keywords! {
    /// The conditions that a rule inflicts. They are called as the causes of their terms are.
    #[derive(Enum)]
    pub enum Inflicted("cause") {
        Prone = "prone",
        Swept = "swept",
        Opening = "opening",
        Cowed = "cowed",
        Embarrassed = "embarrassed",
    }

    #[derive(Enum)]
    pub enum Declared("cause") {
        Defending = "defending",
        Dodged = "dodged",
        FastDraw = "fast_draw",
    }
}

/// What a condition does, and for how long. With no `until` it stays until it is removed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConditionRow {
    pub effects: Vec<Effect>,
    #[serde(default)]
    pub until: Vec<Until>,
}

/// `config/effects.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effects {
    pub conditions: EnumMap<Inflicted, ConditionRow>,
    pub declarations: EnumMap<Declared, Vec<Effect>>,
    pub fittings: EnumMap<Fitting, Vec<Effect>>,
    /// By skill, for each level of it.
    pub abilities: BTreeMap<Arc<str>, Vec<Effect>>,
}

impl Effects {
    /// Takes in what the table of skills says that abilities add to.
    pub fn with_abilities(mut self, skills: &[Skill]) -> Self {
        for skill in skills {
            let always = skill.adds_to.iter().map(|name| (name, vec![]));
            let at_stake = skill.adds_at_stake.iter();
            for (name, when) in always.chain(at_stake.map(|name| (name, vec![When::AtStake]))) {
                let on = match name.as_str() {
                    FACEDOWN => On::Facedowns,
                    name => On::Skill(name.into()),
                };
                let effects = self.abilities.entry(skill.name.as_str().into());
                effects.or_default().push(Effect { on, add: 1, when });
            }
        }
        self
    }
}
