//! A place on a fight's line.

use serde::{Deserialize, Serialize};

/// Stored apart from the character and the fight, so that a move stands in the way of no undo but
/// that of the same character's moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Position {
    pub at: i32,
    /// The last round in which they moved, so that nothing has to be reset.
    pub round: i32,
    /// The metres used in that round.
    pub moved: i32,
    pub ran: bool,
}
