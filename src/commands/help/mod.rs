//! `/help` and `/rules explain`.

mod explain;
mod guide;
mod manual;
#[cfg(test)]
mod reference;

use super::Spec;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<guide::Help>(),
        Spec::of::<guide::Turn>(),
        Spec::of::<explain::Explain>(),
    ]
}
