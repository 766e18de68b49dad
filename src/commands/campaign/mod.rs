//! `/campaign`: its GMs, its channels, and its end.

mod delete;
mod gm;
mod link;
mod show;

pub use gm::Start;
pub use link::Link;

use super::Spec;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<Start>(),
        Spec::of::<gm::Gm>(),
        Spec::of::<Link>(),
        Spec::of::<show::Show>(),
        Spec::of::<delete::Delete>(),
        Spec::of::<delete::ConfirmDelete>(),
    ]
}
