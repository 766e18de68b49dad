//! Dice notation, rolling, and where the faces come from. Knows nothing of the game.
//!
//! Text is [`parse`]d into an [`Expr`], rolled into a [`Rolled`], and only then displayed.
//! A [`Formula`] is the small subset that weapons use, which can never fail to roll.

mod error;
mod expr;
mod foreign;
mod formula;
mod label;
mod modifier;
mod parse;
mod pool;
mod respell;
mod roll;
mod source;
#[cfg(test)]
mod tests;
mod token;
mod working;

pub use error::{Error, Problem};
pub use expr::{Expr, Op, Parsed};
pub use formula::{Formula, Throw};
pub use parse::parse;
pub use pool::Pool;
pub use roll::Rolled;
#[cfg(test)]
pub use source::Scripted;
pub use source::{Rng, Source};

/// The longest text that is parsed, in characters.
pub const MAX_LENGTH: usize = 500;
/// The deepest nesting of brackets.
pub const MAX_DEPTH: usize = 32;
/// The most dice in one roll, counting repeats, rerolls and explosions.
pub const MAX_DICE: u32 = 10_000;
pub const MAX_SIDES: u32 = 1_000_000;
/// The most repeats, so that every total fits in one message.
pub const MAX_REPEATS: u32 = 100;

/// Looks a name up on the roller's sheet.
pub type Names<'a> = &'a dyn Fn(&str) -> Option<i32>;
