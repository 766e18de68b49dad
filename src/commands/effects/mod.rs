//! Timed effects: `/effect` and `/use`.

mod add;
pub mod changes;
mod end;
mod list;
mod using;

pub use end::resist_button;
pub use list::List as ListEffects;
pub use using::{Use, use_button};

use super::Spec;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<using::Use>(),
        Spec::of::<add::Add>(),
        Spec::of::<list::List>(),
        Spec::of::<end::Resist>(),
        Spec::of::<end::Remove>(),
    ]
}
