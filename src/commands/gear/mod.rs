//! Armor, weapons and all else that characters own.

mod armor;
mod find;
mod inventory;
mod layer;
mod loot;
mod magazine;
mod weapon;

pub use armor::piece;
pub use loot::loot_button;
pub use weapon::{WeaponOptions, caliber};

use super::{Spec, shared::calls::Reload};

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<armor::Wear>(),
        Spec::of::<armor::Remove>(),
        Spec::of::<armor::Repair>(),
        Spec::of::<layer::Layer>(),
        Spec::of::<weapon::Add>(),
        Spec::of::<weapon::Remove>(),
        Spec::of::<weapon::Fit>(),
        Spec::of::<Reload>(),
        Spec::of::<magazine::Load>(),
        Spec::of::<inventory::Add>(),
        Spec::of::<inventory::Buy>(),
        Spec::of::<inventory::Sell>(),
        Spec::of::<inventory::Give>(),
        Spec::of::<inventory::Discard>(),
        Spec::of::<inventory::Stash>(),
        Spec::of::<inventory::List>(),
        Spec::of::<loot::Loot>(),
        Spec::of::<loot::Take>(),
    ]
}
