//! Dice outside of attacks, and what is kept for each user.

mod again;
mod attempt;
mod called;
mod check;
mod facedown;
mod me;
mod roll;
mod saved;

pub use attempt::CheckOptions;
pub use check::Check;
pub use saved::parse_dice;

use super::Spec;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<roll::Roll>(),
        Spec::of::<Check>(),
        Spec::of::<called::Answer>(),
        Spec::of::<again::Again>(),
        Spec::of::<facedown::Facedown>(),
        Spec::of::<me::Show>(),
        Spec::of::<me::Save>(),
        Spec::of::<me::Forget>(),
        Spec::of::<me::Erase>(),
        Spec::of::<me::ConfirmErase>(),
    ]
}
