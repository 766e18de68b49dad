//! `/character build`: one private message that leads through the steps. All that it does is saved
//! on the sheet at once, so it can be left at any point.

mod calls;
mod dice;
mod page;
mod points;
mod shop;
mod steps;
mod stock;

pub use calls::Build;

use crate::commands::Spec;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<Build>(),
        Spec::of::<calls::Begin>(),
        Spec::of::<calls::Turn>(),
        Spec::of::<calls::TakeRole>(),
        Spec::of::<calls::Adjust>(),
        Spec::of::<calls::Enter>(),
        Spec::of::<calls::Suggest>(),
        Spec::of::<calls::Roll>(),
        Spec::of::<calls::Buy>(),
        Spec::of::<calls::SignOn>(),
        Spec::of::<calls::Finish>(),
    ]
}
