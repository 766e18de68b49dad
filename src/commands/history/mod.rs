//! Looking back, and taking things back.

mod log;
mod redo;
mod shown;
mod undo;

pub use shown::{Concealment, Details};
pub use undo::Undo;

use super::prelude::*;
use crate::campaign::{
    Campaign,
    entity::Direction,
    journal::{Entry, LogLine},
};
use crate::rules::Keyword;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<Undo>(),
        Spec::of::<redo::Redo>(),
        Spec::of::<log::Log>(),
        Spec::of::<Details>(),
        Spec::of::<shown::Reveal>(),
        Spec::of::<shown::ViewBlind>(),
    ]
}

/// A log line in the reader's language. What the GM did in private stays the GM's.
fn words(line: &LogLine, cx: &Context<'_>) -> Text {
    let stored = line
        .text
        .get(cx.language().code())
        .or(line.text.values().next());
    let text = Text::Raw(stored.cloned().unwrap_or_default().into());
    if line.gm_only {
        Text::secret(text, t!("log-gm-only"))
    } else {
        text
    }
}

/// Undoes or redoes entries one after another, unless the state no longer fits one of them or
/// would not hold together afterwards, as when a fight names a character who would be gone.
fn replay(
    campaign: &mut Campaign,
    entries: &[&Entry],
    direction: Direction,
) -> Result<bool, Abort> {
    for entry in entries {
        let changes = entry.changes().map_err(Abort::Fault)?;
        if !campaign.replay(&changes, direction).map_err(Abort::Fault)? {
            return Ok(false);
        }
    }
    Ok(campaign.verify().is_ok())
}

/// Says which commands an undo or a redo was of.
fn summary(one: Text, several: Text, entries: &[&Entry], cx: &Context<'_>) -> Message {
    // Only the title goes into the log, so it must not depend on who reads it.
    let public = |entry: &&Entry| {
        if entry.line.gm_only {
            t!("log-gm-only")
        } else {
            words(&entry.line, cx)
        }
    };
    match entries {
        [entry] => Message::new(one.with("what", public(entry))),
        _ => Message::new(several.with("count", entries.len())).lines(entries.iter().map(public)),
    }
}
