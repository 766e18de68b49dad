//! Objects and vehicles.

mod controls;
mod drive;
mod object;
mod seat;
mod set;
mod vehicle;

use super::Spec;
pub use controls::{buttons, seat_buttons, wheel};

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<object::Add>(),
        Spec::of::<object::Set>(),
        Spec::of::<object::Open>(),
        Spec::of::<object::Show>(),
        Spec::of::<object::Remove>(),
        Spec::of::<vehicle::Add>(),
        Spec::of::<seat::Board>(),
        Spec::of::<seat::Leave>(),
        Spec::of::<drive::Drive>(),
        Spec::of::<drive::RamInto>(),
        Spec::of::<vehicle::Show>(),
        Spec::of::<vehicle::Repair>(),
        Spec::of::<vehicle::Set>(),
        Spec::of::<vehicle::Remove>(),
        Spec::of::<controls::Wheel>(),
    ]
}
