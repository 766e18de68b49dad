//! A piece of a campaign's own gear.

use crate::rules::{
    Ammo, Armor, Gear, Implant, Weapon,
    condition::ConditionRow,
    names::{self, Named},
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Weapon(Weapon),
    Armor(Armor),
    Ammo(Ammo),
    Gear(Gear),
    Implant(Implant),
    Hazard(ConditionRow),
}

impl Named for Item {
    fn name(&self) -> &str {
        match self {
            Self::Weapon(weapon) => weapon.name(),
            Self::Armor(armor) => armor.name(),
            Self::Ammo(ammo) => ammo.name(),
            Self::Gear(gear) => gear.name(),
            Self::Implant(implant) => implant.name(),
            Self::Hazard(hazard) => hazard.name(),
        }
    }

    fn aliases(&self) -> &[String] {
        match self {
            Self::Weapon(weapon) => weapon.aliases(),
            Self::Armor(armor) => armor.aliases(),
            Self::Ammo(ammo) => ammo.aliases(),
            Self::Gear(gear) => gear.aliases(),
            Self::Implant(implant) => implant.aliases(),
            Self::Hazard(hazard) => hazard.aliases(),
        }
    }
}

impl Item {
    /// Its key in the campaign's catalogue.
    pub fn key(&self) -> String {
        names::fold(self.name())
    }
}
