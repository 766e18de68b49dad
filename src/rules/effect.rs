//! Effects: the numbers that conditions, gear and abilities add to rolls, as data.

use super::{
    Band, Factor, Fitting, SaveKind, Stat, keywords, modifier::MAX_MODIFIER,
    omit_defaults::is_default, skill,
};
use crate::dice::Formula;
use enum_map::Enum;
use serde::{Deserialize, Serialize, de::Error};
use std::sync::Arc;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    #[serde_with(skip_apply)]
    pub on: On,
    /// This and `times` are for what [`On::is_quantity`].
    pub set: Option<u8>,
    pub times: Factor,
    #[serde(deserialize_with = "modifier")]
    pub add: i32,
    /// Rolled as a condition begins, to multiply `add`.
    pub dice: Option<Box<Formula>>,
    /// Each further dose adds it again.
    pub dose: bool,
    /// The check fails, whatever is rolled.
    pub fails: bool,
    /// All of these must hold.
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
    /// The stat itself, wherever it is used.
    Stat(Stat),
    /// What BODY counts as for carrying, feats of strength and blows.
    Strength,
    /// In metres.
    Leap,
    /// The points that heal in a day of treatment.
    Healing,
    /// With any subject, unless it names one.
    Skill(Arc<str>),
    /// Every roll of a stat, a skill and the die, attacks included.
    Checks,
    Attacks,
    Shots,
    Melee,
    Facedowns,
    Initiative,
    Save(SaveKind),
    Resist(Resistance),
}

impl On {
    /// A number that someone has, rather than a roll that they make. It takes no `when`.
    pub fn is_quantity(&self) -> bool {
        self.is_on_stat_scale() || matches!(self, Self::Leap | Self::Healing)
    }

    pub fn is_on_stat_scale(&self) -> bool {
        matches!(self, Self::Stat(_) | Self::Strength)
    }
}

keywords! {
    /// The saves that are a plain d10 at or under a stat.
    pub enum Resistance("resist") {
        Poison = "poison",
        Gas = "gas",
        Habit = "habit",
    }

    /// What a roll is about, or what a hazard works by.
    pub enum Tag("tag") {
        Sight = "sight",
        Hearing = "hearing",
        Smell = "smell",
        Pain = "pain",
        Linked = "linked",
        Dim = "dim",
        Dark = "dark",
        Flash = "flash",
        Noise = "noise",
        Gas = "gas",
        Pulse = "pulse",
    }
}

impl Tag {
    /// Those that a player names among a roll's modifiers.
    pub fn of_rolls() -> impl Iterator<Item = Self> {
        use Tag::*;
        [Sight, Hearing, Smell, Pain, Linked, Dim, Dark].into_iter()
    }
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
    Tag(Tag),
    /// On the weapon in use.
    Fitting(Fitting),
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
    /// The next turn of whoever caused it begins.
    OthersTurn,
    Healed,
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
    Resist(Resistance),
}

impl RollKind {
    pub fn is_check(self) -> bool {
        !matches!(self, Self::Initiative | Self::Save(_) | Self::Resist(_))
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
    pub tags: &'a [Tag],
    pub fittings: &'a [Fitting],
}

impl Roll<'_> {
    /// A check that poor light matters to is one of sight.
    fn has(&self, tag: Tag) -> bool {
        let is_about_sight =
            |named| self.kind == RollKind::Check && matches!(named, Tag::Dim | Tag::Dark);
        let implies = |&named: &Tag| named == tag || tag == Tag::Sight && is_about_sight(named);
        self.tags.iter().any(implies)
    }
}

impl Effect {
    pub fn new(on: On, add: i32) -> Self {
        Self {
            on,
            set: None,
            times: Factor::ONE,
            add,
            dice: None,
            dose: false,
            fails: false,
            when: Vec::new(),
        }
    }

    /// In a unit that is this many times smaller.
    pub fn scaled(self, by: i32) -> Self {
        let scaled = |set: u8| u8::try_from(i32::from(set) * by).unwrap_or(u8::MAX);
        Self {
            set: self.set.map(scaled),
            add: (self.add * by).clamp(-MAX_MODIFIER, MAX_MODIFIER),
            ..self
        }
    }

    pub fn applies_to(&self, roll: &Roll<'_>) -> bool {
        let is_on = match (&self.on, roll.kind) {
            (On::Skill(wanted), _) => roll
                .skill
                .is_some_and(|name| name == &**wanted || skill::split_subject(name).0 == &**wanted),
            (On::Checks, kind) => kind.is_check(),
            (On::Save(wanted), RollKind::Save(kind)) => *wanted == kind,
            (On::Resist(wanted), RollKind::Resist(kind)) => *wanted == kind,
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
            When::Tag(tag) => roll.has(tag),
            When::Fitting(fitting) => roll.fittings.contains(&fitting),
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
        Watched = "watched",
        Distracted = "distracted",
        Crashed = "crashed",
    }

    #[derive(Enum)]
    pub enum Declared("cause") {
        Defending = "defending",
        Dodged = "dodged",
        FastDraw = "fast_draw",
    }
}
