//! Netrunning.

mod act;
mod controls;
mod deck;
mod fort;
mod jack;
mod names;
mod reply;
mod system;

use super::Spec;
pub use controls::{controls, jack_buttons};

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<deck::SetDeck>(),
        Spec::of::<deck::Load>(),
        Spec::of::<fort::SetFort>(),
        Spec::of::<controls::JackIn>(),
        Spec::of::<controls::Go>(),
        Spec::of::<act::RunProgram>(),
        Spec::of::<act::File>(),
        Spec::of::<act::Locate>(),
        Spec::of::<act::Give>(),
        Spec::of::<act::Link>(),
        Spec::of::<act::Wait>(),
        Spec::of::<controls::JackOut>(),
        Spec::of::<controls::Show>(),
        Spec::of::<system::System>(),
        Spec::of::<controls::Pick>(),
    ]
}
