//! The special-ammunition permits.

use serde::{Deserialize, Serialize};

/// The endorsement that it takes to carry a kind of ammunition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Permit {
    /// Armor-defeating and hollow-point ammunition.
    Sa1,
    /// Military ammunition.
    Sa2,
}
