//! Growth and downtime.

mod ability;
mod hospital;
mod ip;
mod job;
mod path;
mod recap;
mod reputation;
mod upkeep;

pub use ip::Show as ShowIp;
pub use path::Path;

use super::Spec;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<ip::Award>(),
        Spec::of::<ip::Spend>(),
        Spec::of::<ip::Buy>(),
        Spec::of::<ip::Study>(),
        Spec::of::<ip::Show>(),
        Spec::of::<job::Employ>(),
        Spec::of::<upkeep::Live>(),
        Spec::of::<hospital::Hospital>(),
        Spec::of::<Path>(),
        Spec::of::<path::Choose>(),
        Spec::of::<path::Accept>(),
        Spec::of::<path::ReplaceTables>(),
        Spec::of::<reputation::Reputation>(),
        Spec::of::<ability::UseAbility>(),
        Spec::of::<recap::Recap>(),
        Spec::of::<recap::AwardAll>(),
    ]
}
