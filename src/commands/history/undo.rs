//! `/undo`, and the button on every change.

use super::replay::{Redo, Undo, replay, seqs};
use crate::{
    campaign::{
        entity::Direction,
        journal::{Entry, KEPT, KEPT_BYTES, Undoer},
    },
    commands::{StoreAction, Via, prelude::*},
    view::{Source, history},
};

/// How many earlier commands are tried along with one that cannot be undone alone.
const FURTHER_BACK: usize = 10;

impl Undo {
    /// The entry named, or else the latest in this channel that is the caller's to undo.
    fn choose<'a>(&self, cx: &Context<'a>) -> Result<&'a Entry, Abort> {
        let mut journal = cx.journal()?.iter();
        let Some(seq) = self.entry else {
            let own = |entry: &Entry| cx.is_gm() || entry.line.user == cx.caller.user;
            let latest = journal.find(|entry| {
                entry.stands() && entry.line.channel == cx.caller.channel && own(entry)
            });
            return latest.ok_or_else(|| t!("undo-nothing", gm = cx.is_gm()).into());
        };
        match journal.find(|entry| entry.line.seq == i64::from(seq)) {
            None => refuse!("undo-too-old", kept = KEPT, size = KEPT_BYTES >> 20),
            Some(entry) if !entry.stands() => refuse!("undo-already"),
            Some(entry) => Ok(entry),
        }
    }
}

impl Command for Undo {
    const NAME: &'static str = "undo";
    const WHO: Who = Who::Owner;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let entry = self.choose(cx)?;
        if entry.line.user != cx.caller.user || self.back {
            cx.require_gm_for(t!("undo-not-yours"))?;
        } else if entry.undoer != Undoer::Caller {
            cx.require_gm_for(t!("undo-rolled"))?;
        }
        let standing: Vec<_> = cx
            .journal()?
            .iter()
            .filter(|entry| entry.stands())
            .collect();
        let at = standing
            .iter()
            .take_while(|later| later.line.seq != entry.line.seq)
            .count();
        let (staying, entries) = standing[..=at].split_at(if self.back { 0 } else { at });
        if let Some(fixed) = entries.iter().find(|entry| entry.undoer == Undoer::Nobody) {
            refuse!(
                "undo-final",
                what = history::words(&fixed.line, cx.language())
            );
        }
        let overlapping = staying.iter().find(|later| later.overlaps(entry));
        let undone = match overlapping {
            Some(_) => None,
            None => replay(cx, entries, Direction::Undo)?,
        };
        cx.campaign = match (undone, overlapping.or(staying.first())) {
            (Some(campaign), _) => campaign,
            (None, Some(blocker)) => {
                let text = history::in_the_way(&blocker.line, cx.is_gm(), cx.language());
                return Err(offer_going_back(cx, text, &standing, at).into());
            }
            (None, None) if self.back => refuse!("undo-no-longer-fits"),
            (None, None) => return Err(look_further_back(cx, &standing)?.into()),
        };
        cx.store_action = Some(StoreAction::Undo(seqs(entries)));
        let redo = Redo {
            undo: cx.seq.try_into().ok(),
        };
        let source = match cx.via {
            Via::Press if !self.back => Source::StrikeOut,
            _ => Source::Keep,
        };
        let message = history::replayed(entries, Direction::Undo, cx.language());
        Ok(message
            .button(redo.button(t!("button-redo")))
            .source(source)
            .into())
    }
}

/// Undoing a fight's end fails once a combatant's creation is undone, but not along with its start.
fn look_further_back(cx: &Context<'_>, standing: &[&Entry]) -> Result<Refusal, Abort> {
    let standing = &standing[..standing.len().min(1 + FURTHER_BACK)];
    // Asking for all at once spares the handler a run for each.
    cx.changes(standing)?;
    for (to, earlier) in standing.iter().enumerate().skip(1) {
        if replay(cx, &standing[..=to], Direction::Undo)?.is_some() {
            let text = history::not_alone(&earlier.line, cx.is_gm(), cx.language());
            return Ok(offer_going_back(cx, text, standing, to));
        }
    }
    Ok(t!("undo-no-longer-fits").into())
}

/// Gives a GM the button that undoes `standing[..=to]`.
fn offer_going_back(cx: &Context<'_>, text: Text, standing: &[&Entry], to: usize) -> Refusal {
    let back = Undo {
        back: true,
        ..Undo::of(standing[to].line.seq)
    };
    let back = back.button(t!("button-undo-back", count = to + 1));
    Refusal {
        text,
        buttons: cx.is_gm().then(|| back.danger()).into_iter().collect(),
    }
}
