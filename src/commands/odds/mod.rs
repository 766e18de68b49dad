//! `/odds`. Each command reads its options at once, and leaves the sums to a job.

mod balance;
mod check;
mod compare;
mod fight;
mod job;
mod roll;
mod shoot;

use super::Spec;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<roll::Roll>(),
        Spec::of::<check::Check>(),
        Spec::of::<shoot::Shoot>(),
        Spec::of::<compare::Compare>(),
        Spec::of::<fight::Fight>(),
        Spec::of::<balance::Balance>(),
    ]
}
