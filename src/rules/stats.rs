//! The nine stats and the tables keyed on BODY (Book).

use super::{Keyword, keywords, names};
use enum_map::{Enum, EnumMap};
use serde::{Deserializer, de};
use serde_with::rust::maps_duplicate_key_is_error;
use std::{collections::BTreeMap, ops::RangeInclusive};

keywords! {
    #[derive(Enum)]
    pub enum Stat("stat") {
        Int = "int",
        Ref = "ref",
        Tech = "tech",
        Cool = "cool",
        Attr = "attr",
        Luck = "luck",
        Ma = "ma",
        Body = "body",
        Emp = "emp",
    }

    #[derive(Default)]
    pub enum StatScale("stat_scale") {
        #[default]
        Ten = "10",
        Twenty = "20",
    }
}

pub type Stats = EnumMap<Stat, i32>;

/// Reads stats, and refuses one that is missing or stands twice.
pub fn each_once<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Stats, D::Error> {
    let stated: BTreeMap<_, _> = maps_duplicate_key_is_error::deserialize(deserializer)?;
    match Stat::ALL.iter().find(|stat| !stated.contains_key(*stat)) {
        Some(stat) => Err(de::Error::missing_field(stat.code())),
        None => Ok(stated.into_iter().collect()),
    }
}

/// What a stat is when a new sheet does not name it.
pub const AVERAGE: i32 = 6;

impl Stat {
    /// Reads a stat by any of its usual abbreviations or full names, English or German.
    pub fn parse(text: &str) -> Option<Self> {
        Some(match names::fold(text).as_str() {
            "int" | "intelligence" | "intelligenz" => Self::Int,
            "ref" | "reflex" | "reflexes" | "reflexe" => Self::Ref,
            "tech" | "tec" | "technical" | "technik" => Self::Tech,
            "cool" | "cl" | "coolness" => Self::Cool,
            "attr" | "att" | "attractiveness" | "attraktivitat" => Self::Attr,
            "luck" | "lk" | "gluck" | "glueck" => Self::Luck,
            "ma" | "move" | "movement" | "bewegung" => Self::Ma,
            "body" | "bod" | "bt" | "bodytype" | "kpb" | "korperbau" | "koerperbau" => Self::Body,
            "emp" | "empathy" | "empathie" => Self::Emp,
            _ => return None,
        })
    }
}

impl StatScale {
    /// What a sheet may hold, cyberware included.
    pub fn range(self) -> RangeInclusive<i32> {
        match self {
            Self::Ten => 1..=20,
            Self::Twenty => 0..=40,
        }
    }

    /// The points that stand for one on the scale of 10, in which all data is written.
    pub fn factor(self) -> i32 {
        match self {
            Self::Ten => 1,
            Self::Twenty => 2,
        }
    }

    /// The number with which a stat enters a table: half of it on the 0-20 scale, rounded up.
    pub fn for_tables(self, stat: i32) -> i32 {
        match self {
            Self::Ten => stat,
            Self::Twenty => (stat + 1) / 2,
        }
    }
}

/// The body type modifier, as points taken off a hit.
pub fn btm(body: i32) -> i32 {
    match body {
        ..=2 => 0,
        3..=4 => 1,
        5..=7 => 2,
        8..=9 => 3,
        10 => 4,
        11.. => 5,
    }
}

pub fn melee_damage_modifier(body: i32) -> i32 {
    match body {
        ..=2 => -2,
        3..=4 => -1,
        5..=7 => 0,
        8..=9 => 1,
        10 => 2,
        11..=12 => 4,
        13..=14 => 6,
        15.. => 8,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_body_table() {
        let column = |table: fn(i32) -> i32| (2..=15).map(table).collect::<Vec<_>>();
        assert_eq!(column(btm), [0, 1, 1, 2, 2, 2, 3, 3, 4, 5, 5, 5, 5, 5]);
        let modifiers = [-2, -1, -1, 0, 0, 0, 1, 1, 2, 4, 4, 6, 6, 8];
        assert_eq!(column(melee_damage_modifier), modifiers);
    }

    #[test]
    fn the_twenty_scale_halves_upwards() {
        assert_eq!(StatScale::Twenty.for_tables(15), 8);
        assert_eq!(StatScale::Ten.for_tables(15), 15);
    }
}
