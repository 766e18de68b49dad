//! Life between fights.

pub mod act;
mod calendar;
mod classify;
mod forgery;
mod gamble;
mod gun;
mod license;
mod money;
pub mod read;
mod stop;
mod tailor;

use super::Spec;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<classify::Classify>(),
        Spec::of::<license::Apply>(),
        Spec::of::<license::Endorse>(),
        Spec::of::<license::Show>(),
        Spec::of::<stop::Check>(),
        Spec::of::<forgery::Forge>(),
        Spec::of::<forgery::AcceptFakes>(),
        Spec::of::<forgery::Inspect>(),
        Spec::of::<license::Approve>(),
        Spec::of::<license::Grant>(),
        Spec::of::<license::Revoke>(),
        Spec::of::<gun::register::List>(),
        Spec::of::<gun::trade::Buy>(),
        Spec::of::<gun::trade::Sell>(),
        Spec::of::<gun::trade::AcceptOffer>(),
        Spec::of::<gun::trade::Move>(),
        Spec::of::<gun::register::Register>(),
        Spec::of::<gun::register::Tamper>(),
        Spec::of::<gun::theft::Steal>(),
        Spec::of::<gun::theft::Report>(),
        Spec::of::<gun::theft::Recover>(),
        Spec::of::<gun::workshop::Service>(),
        Spec::of::<gun::workshop::Build>(),
        Spec::of::<tailor::Tailor>(),
        Spec::of::<gamble::Challenge>(),
        Spec::of::<gamble::Show>(),
        Spec::of::<gamble::Raise>(),
        Spec::of::<gamble::Threaten>(),
        Spec::of::<gamble::table::Press>(),
        Spec::of::<money::Money>(),
        Spec::of::<calendar::Advance>(),
        Spec::of::<calendar::Show>(),
    ]
}
