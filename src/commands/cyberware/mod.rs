//! `/cyberware`.

mod chip;
mod install;
mod list;
mod read;
mod remove;
mod surgery;
mod therapy;

pub use list::List as ListCyberware;
pub use surgery::Booking;

use super::Spec;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<list::List>(),
        Spec::of::<install::Add>(),
        Spec::of::<install::Install>(),
        Spec::of::<remove::Remove>(),
        Spec::of::<therapy::Therapy>(),
        Spec::of::<chip::Slot>(),
    ]
}
