//! The record of past commands, and which of them can still be taken back.

use super::{
    ChannelId, UserId,
    entity::{Change, EntityError},
};
use crate::rules::keywords;
use std::collections::{BTreeMap, BTreeSet};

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
    /// As JSON, since an undo looks into few of the entries.
    pub changes: String,
}

impl Entry {
    pub fn stands(&self) -> bool {
        self.line.undone.is_none()
    }

    pub fn changes(&self) -> Result<Vec<Change>, EntityError> {
        Ok(serde_json::from_str(&self.changes)?)
    }

    /// The first of `others` that changed an entity which this one did.
    pub fn overlapping<'a>(&self, others: &[&'a Self]) -> Result<Option<&'a Self>, EntityError> {
        let keys: BTreeSet<_> = self.changes()?.into_iter().map(|c| c.key).collect();
        for &other in others {
            if other.changes()?.iter().any(|c| keys.contains(&c.key)) {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }
}
