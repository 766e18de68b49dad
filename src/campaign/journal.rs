//! The record of past commands, and which of them can still be taken back.

use super::{ChannelId, UserId};
use crate::rules::keywords;
use std::collections::{BTreeMap, BTreeSet};

/// How many of a campaign's latest changes can be undone.
pub const KEPT: i64 = 200;
/// What their JSON may add up to. The newest is kept whatever its size.
pub const KEPT_BYTES: i64 = 8 << 20;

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
    /// The users whose erasure blanks the text.
    pub about: Vec<UserId>,
    pub gm_only: bool,
    /// The undo's own `seq`, and whose it was.
    pub undone: Option<(i64, UserId)>,
}

/// A command that changed something. The changes themselves are large, and are read on demand.
#[derive(Debug, Clone)]
pub struct Entry {
    pub line: LogLine,
    pub undoer: Undoer,
    /// Of the entities that it changed.
    pub keys: BTreeSet<String>,
}

impl Entry {
    pub fn stands(&self) -> bool {
        self.line.undone.is_none()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        !self.keys.is_disjoint(&other.keys)
    }
}
