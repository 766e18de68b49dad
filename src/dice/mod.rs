//! Dice notation, rolling, and where the faces come from. Knows nothing of the game.

mod error;
mod formula;
mod source;

pub use error::{Error, Problem};
pub use formula::{Formula, Throw};
#[cfg(test)]
pub use source::Scripted;
pub use source::{Rng, Source};
