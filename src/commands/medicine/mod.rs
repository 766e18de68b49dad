//! After the shooting: healing, first aid and revival.

mod aid;
mod dying;
mod heal;
mod revive;

pub use aid::Stabilize;
pub use dying::ask_about_dying;
pub use revive::Revive;

use super::Spec;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<heal::Heal>(),
        Spec::of::<aid::Stabilize>(),
        Spec::of::<aid::Treat>(),
        Spec::of::<Revive>(),
        Spec::of::<dying::StabilizeAll>(),
    ]
}
