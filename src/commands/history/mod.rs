//! Looking back, and taking things back.

mod log;
mod redo;
mod replay;
mod shown;
mod undo;

pub use replay::Undo;
pub use shown::{Concealment, DETAILS, Details};

use super::prelude::Spec;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<Undo>(),
        Spec::of::<replay::Redo>(),
        Spec::of::<log::Log>(),
        Spec::of::<Details>(),
        Spec::of::<shown::Reveal>(),
        Spec::of::<shown::ViewBlind>(),
    ]
}
