//! The replies to attacks, damage and saves.

mod calculators;
mod headline;
mod melee;
mod shot;
mod wounds;

pub use calculators::{recoil, shield};
pub use melee::{defence, melee, shield_dropped, shield_held};
pub use shot::{attacks, real_dice, real_dice_form, shot, suppression, zone};
pub use wounds::{damage, save};
