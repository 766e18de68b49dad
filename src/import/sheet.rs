//! A character as some file describes it. Every foreign format is first reduced to a [`Sheet`], so
//! that all share one reading.

use super::{
    gear::{Field, Spec},
    note::Origin,
    value::{self, Value},
};
use crate::{
    campaign::sheet,
    rules::{ByLocation, Stat, names},
};

#[derive(Debug, Default)]
pub struct Sheet {
    pub origin: Origin,
    pub parts: Vec<(Part, Value)>,
    /// Gear that the file gives in full.
    pub owned: Vec<Owned>,
    /// The names of things that the game does not track.
    pub untracked: Vec<String>,
    /// Armor is listed from the inside out.
    pub layered: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Name,
    /// A name that may have a role after it.
    Title,
    Role,
    Npc,
    Number(Number),
    Stats,
    /// Its label is the skill, and its text the level.
    Skill,
    Skills,
    Armor,
    Weapons,
    /// Things of any sort.
    Gear,
    /// As gear, but what is unknown is an implant.
    Cyberware,
    Chips,
    /// As for a skill.
    Chip {
        slotted: bool,
    },
    /// Its label is the skill that the points are for.
    SkillIp,
    /// A number of the first weapon or of the armor, in a column of its own.
    Detail(Field),
    /// Text without a label: a role, skills, or neither.
    Loose,
    Notes,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Number {
    Field(sheet::Field),
    Wounds,
    Bruise,
    HumanityLost,
    Ip,
    Sp,
    /// It follows from the stats, as RUN does from MA.
    Derived,
}

#[derive(Debug, Default)]
pub struct Owned {
    pub spec: Spec,
    /// The rounds in a weapon.
    pub loaded: Option<i32>,
    pub wear: ByLocation<i32>,
    /// Armor that is not worn.
    pub stowed: bool,
    /// Of an implant.
    pub options: Vec<Spec>,
}

impl Number {
    pub fn parse(name: &str) -> Option<Self> {
        Some(match names::fold(name).as_str() {
            "wounds" | "kill" | "wunden" | "wundschaden" => Self::Wounds,
            "bruise" | "prellschaden" | "prellung" | "prellungen" => Self::Bruise,
            "ip" | "improvementpoints" | "vp" => Self::Ip,
            "hl"
            | "hc"
            | "humanitycost"
            | "humanityloss"
            | "humanitylost"
            | "menschlichkeitsverlust" => Self::HumanityLost,
            "run" | "leap" | "lift" | "carry" | "save" => Self::Derived,
            _ if Field::parse(name) == Some(Field::Sp) => Self::Sp,
            _ => Self::Field(sheet::Field::parse(name)?),
        })
    }

    pub fn stat(self) -> Option<Stat> {
        match self {
            Self::Field(sheet::Field::Stat(stat)) => Some(stat),
            _ => None,
        }
    }
}

impl Sheet {
    pub fn add(&mut self, part: Part, value: Value) {
        if part == Part::Name || !value::is_blank(&value.text) {
            self.parts.push((part, value));
        }
    }
}
