//! Attacks, damage and saves.

mod damage;
mod defend;
mod melee;
mod real_dice;
mod recoil;
mod save;
mod shield;
mod shield_calc;
mod shoot;
mod suppress;

pub use defend::Defend;
pub use melee::Melee;
pub use shoot::{Declared, Shoot};

use super::{Spec, shared::calls::Save};

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<Shoot>(),
        Spec::of::<suppress::Suppress>(),
        Spec::of::<recoil::Recoil>(),
        Spec::of::<Melee>(),
        Spec::of::<defend::Defend>(),
        Spec::of::<damage::Damage>(),
        Spec::of::<shield::Grab>(),
        Spec::of::<shield::Hold>(),
        Spec::of::<shield::Drop>(),
        Spec::of::<shield_calc::Calc>(),
        Spec::of::<Save>(),
    ]
}
