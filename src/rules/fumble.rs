//! The fumble tables (Book).

use super::{Stat, keywords, skill::Skill};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FumbleTable {
    Combat,
    Athletics,
    Tech,
    Emp,
    Int,
}

keywords! {
    pub enum Mishap("mishap") {
        Nothing = "nothing",
        Dropped = "dropped",
        Discharge = "discharge",
        Stuck = "stuck",
        HitsSelf = "hits_self",
        HitsAlly = "hits_ally",
        Stumble = "stumble",
        Fall = "fall",
        MadeWorse = "made_worse",
        Ruined = "ruined",
        Embarrassed = "embarrassed",
        Hostile = "hostile",
        Suspected = "suspected",
        Noticed = "noticed",
    }
}

impl FumbleTable {
    /// The table for a skill or a bare stat. COOL, ATTR, LUCK and BODY have none.
    pub fn of(stat: Stat, skill: Option<&Skill>) -> Option<Self> {
        match stat {
            _ if skill.is_some_and(|skill| skill.combat) => Some(Self::Combat),
            Stat::Ref | Stat::Ma => Some(Self::Athletics),
            Stat::Tech => Some(Self::Tech),
            Stat::Emp => Some(Self::Emp),
            Stat::Int => Some(Self::Int),
            Stat::Cool | Stat::Attr | Stat::Luck | Stat::Body => None,
        }
    }

    pub fn mishap(self, d10: i32) -> Mishap {
        match (self, d10) {
            (_, ..=4) => Mishap::Nothing,
            (Self::Combat, 5) => Mishap::Dropped,
            (Self::Combat, 6) => Mishap::Discharge,
            (Self::Combat, 7) => Mishap::Stuck,
            (Self::Combat, 8) => Mishap::HitsSelf,
            (Self::Combat, 9..) => Mishap::HitsAlly,
            (Self::Athletics, ..=7) => Mishap::Stumble,
            (Self::Athletics, 8..) => Mishap::Fall,
            (Self::Tech, ..=7) => Mishap::MadeWorse,
            (Self::Tech, 8..) => Mishap::Ruined,
            (Self::Emp, ..=6) => Mishap::Embarrassed,
            (Self::Emp, 7..) => Mishap::Hostile,
            (Self::Int, ..=7) => Mishap::Suspected,
            (Self::Int, 8..) => Mishap::Noticed,
        }
    }
}
