//! The record of past commands, and which of them can still be taken back.

use super::{ChannelId, UserId, entity::Change};
use crate::rules::keywords;
use std::collections::BTreeMap;

/// How many of a campaign's latest commands can be undone.
pub const KEPT: i64 = 200;

keywords! {
    /// Who may undo a command, from the most people to the fewest.
    pub enum Undoer("undoer") {
        Caller = "caller",
        Gm = "gm",
        Nobody = "nobody",
    }
}

#[derive(Debug, Clone)]
pub struct LogLine {
    pub seq: i64,
    pub user: UserId,
    pub channel: ChannelId,
    /// Unix time.
    pub at: i64,
    /// By language code.
    pub text: BTreeMap<String, String>,
    pub gm_only: bool,
    /// The undo's own `seq`, and whose it was.
    pub undone: Option<(i64, UserId)>,
}

/// A command that changed something.
#[derive(Debug, Clone)]
pub struct Entry {
    pub line: LogLine,
    pub undoer: Undoer,
    pub changes: Vec<Change>,
}

impl Entry {
    pub fn stands(&self) -> bool {
        self.line.undone.is_none()
    }

    /// Whether both changed one and the same entity.
    pub fn overlaps(&self, other: &Self) -> bool {
        let keys: std::collections::BTreeSet<_> =
            self.changes.iter().map(|change| &change.key).collect();
        other
            .changes
            .iter()
            .any(|change| keys.contains(&change.key))
    }
}
