//! Netruns. The bot plays the system, within the runner's own net turns.

mod act;
mod choices;
mod contest;
mod program;
mod remote;
mod system;
mod turn;

pub use act::{Act, FileAction, Mark, NetDice, Order};
