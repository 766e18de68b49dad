//! What `/undo` and `/redo` share: their options, since each offers the other as a button, and
//! replaying the journal's entries.

use crate::{
    campaign::{Campaign, entity::Direction, journal::Entry},
    commands::prelude::*,
};

options! {
    pub struct Undo {
        entry: Option<i32> = within(1..=i32::MAX),
        back: bool,
    }

    pub struct Redo {
        undo: Option<i32> = within(1..=i32::MAX),
    }
}

impl Undo {
    /// Of the one command that has this number in the log. Any reply may carry it as a button.
    pub fn of(seq: i64) -> Self {
        Self {
            entry: seq.try_into().ok(),
            back: false,
        }
    }
}

/// The campaign with these entries undone or redone, one after another. None if the state no longer
/// fits one of them or would not hold together afterwards, as when a fight names someone who is gone.
pub fn replay(
    cx: &Context<'_>,
    entries: &[&Entry],
    direction: Direction,
) -> Result<Option<Campaign>, Abort> {
    let mut campaign = cx.campaign.clone();
    for changes in cx.changes(entries)? {
        let Some(changes) = changes else {
            return Ok(None);
        };
        if !campaign.replay(changes, direction).map_err(Abort::Fault)? {
            return Ok(None);
        }
    }
    Ok(campaign.verify().is_ok().then_some(campaign))
}

pub fn seqs(entries: &[&Entry]) -> Vec<i64> {
    entries.iter().map(|entry| entry.line.seq).collect()
}
