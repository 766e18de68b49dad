//! How characters recover, improve and deal with people between fights.

mod ability;
mod hospital;
mod ip;
mod recap;
mod record;
mod social;
mod verify;

pub use ability::{Bargain, Granted, Mended};
pub use hospital::{Stay, Unfit};
pub use ip::{IpError, Level};
pub use recap::Recap;
pub use record::{Baseline, Dealings, Deeds, Rolls};
