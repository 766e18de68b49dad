//! Armor and weapons.

mod armor;
mod layer;
mod magazine;
mod weapon;

pub use armor::piece;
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
    ]
}
