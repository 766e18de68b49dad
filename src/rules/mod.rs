//! The game, as pure functions. Nothing here reads a clock, a file or a language, and dice are
//! always passed in.

pub mod ammo;
pub mod armor;
pub mod body;
pub mod check;
pub mod cover;
pub mod damage;
pub mod effect;
pub mod fumble;
pub mod gear;
pub mod ip;
mod keyword;
mod location;
pub mod melee;
pub mod modifier;
pub mod movement;
pub mod names;
pub mod omit_defaults;
mod range;
pub mod recoil;
pub mod recovery;
pub mod save;
mod settings;
pub mod shield;
pub mod shooting;
pub mod skill;
pub mod social;
pub mod stats;
pub mod street;
mod tables;
pub mod template;
#[cfg(test)]
pub mod testing;
pub mod upkeep;
pub mod weapon;
mod weight;
pub mod wounds;

pub use ammo::{Ammo, Edge, Factor, Penetration};
pub use armor::{Armor, Outfit, StoppingPower};
pub use body::{Body, Hit, Limb};
pub use check::{Cause, Check, Die, Label, Term};
pub use cover::Cover;
pub use damage::{Blow, DamageKind, Harm};
pub use gear::Gear;
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use location::{ByLocation, Coverage, Location};
pub use modifier::Fitting;
pub use range::{Band, Range};
pub use settings::*;
pub use shooting::FireMode;
pub use stats::{Stat, StatScale, Stats};
pub use tables::Tables;
pub use weapon::{Grip, Weapon, WeaponKind};
pub use weight::Weight;
pub use wounds::{SaveKind, Wound};
