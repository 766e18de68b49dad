//! Making a character: what was bought, how that stands with the budgets, and what to suggest.

mod budgets;
mod record;
mod spending;
mod suggestion;

pub use budgets::{Advice, Budget, Budgets};
pub use record::{Creation, Spread};
