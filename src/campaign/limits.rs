//! How much one campaign holds. Each limit is well above what a real group needs.

use crate::rules::{gear::MAX_COUNT, keywords};

keywords! {
    pub enum Limit("limit") {
        Characters = "characters",
        Weapons = "weapons",
        Armor = "armor",
        Stacks = "stacks",
        Count = "count",
        Notes = "notes",
        Skills = "skills",
        Implants = "implants",
        Chips = "chips",
        Effects = "effects",
        Items = "items",
        Combatants = "combatants",
        Fights = "fights",
        Targets = "targets",
        SavedRolls = "saved_rolls",
        Gms = "gms",
        Prepared = "prepared",
        Forts = "forts",
        Things = "things",
    }
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Characters => 500,
            Self::Weapons => 200,
            Self::Armor => 50,
            Self::Stacks => 250,
            Self::Count => MAX_COUNT as usize,
            Self::Notes => 200,
            Self::Skills => 200,
            Self::Implants => 100,
            Self::Chips | Self::Effects => 50,
            Self::Items => 2000,
            Self::Combatants | Self::Things => 60,
            Self::Fights | Self::SavedRolls | Self::Gms | Self::Prepared | Self::Forts => 25,
            Self::Targets => 20,
        }
    }

    /// Passes if this many may be held.
    pub fn allows(self, count: usize) -> Result<(), Self> {
        if count <= self.most() {
            Ok(())
        } else {
            Err(self)
        }
    }
}
