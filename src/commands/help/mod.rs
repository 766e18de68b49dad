//! `/help` and `/rules explain`.

mod explain;
mod guide;
mod manual;
#[cfg(test)]
mod reference;
mod trial;

pub use guide::MANUAL;
