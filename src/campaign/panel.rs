//! What is remembered of the live panel of a channel's fight. Undo leaves it alone.

use crate::rules::LanguageRule;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Panel {
    /// The number in the log of the command that posted it. Its controls carry that, so those of
    /// an earlier panel are known to be stale.
    pub number: i64,
    /// That of whoever started the fight.
    pub language: LanguageRule,
    /// The encoded call of its Undo button.
    pub undo: Option<String>,
    /// The number in the log of the result that its Details button shows.
    pub details: Option<i64>,
    /// What has happened in a turn that is played within the panel, each part as the view stores it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub story: Vec<String>,
}
