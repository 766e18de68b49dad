//! `/undo`, and the button on every change.

use super::{redo::Redo, replay, summary, words};
use crate::{
    campaign::{
        entity::Direction,
        journal::{Entry, KEPT, Undoer},
    },
    commands::{StoreAction, Via, prelude::*},
    view::Source,
};

options! {
    pub struct Undo {
        entry: Option<i32> = within(1..=i32::MAX),
        back: bool,
    }
}

impl Undo {
    pub fn of(seq: i64) -> Self {
        Self {
            entry: seq.try_into().ok(),
            back: false,
        }
    }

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
            None => refuse!("undo-too-old", kept = KEPT),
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
        let newer = cx
            .journal()?
            .iter()
            .take_while(|later| later.line.seq > entry.line.seq);
        let later: Vec<_> = newer.filter(|later| later.stands()).collect();
        let entries = if self.back {
            [later.as_slice(), &[entry]].concat()
        } else {
            vec![entry]
        };
        if let Some(fixed) = entries.iter().find(|entry| entry.undoer == Undoer::Nobody) {
            refuse!("undo-final", what = words(&fixed.line, cx));
        }
        let staying = if self.back { &[] } else { later.as_slice() };
        let overlapping = entry.overlapping(staying).map_err(Abort::Fault)?;
        if overlapping.is_some() || !replay(&mut cx.campaign, &entries, Direction::Undo)? {
            let Some(blocker) = overlapping.or(staying.first().copied()) else {
                refuse!("undo-no-longer-fits");
            };
            let text = t!(
                "undo-in-the-way",
                what = words(&blocker.line, cx),
                number = blocker.line.seq,
                gm = cx.is_gm()
            );
            let back = Self {
                back: true,
                ..Self::of(entry.line.seq)
            }
            .button(t!("button-undo-back", count = later.len() + 1));
            return Err(Refusal {
                text,
                buttons: cx.is_gm().then(|| back.danger()).into_iter().collect(),
            }
            .into());
        }
        cx.store_action = Some(StoreAction::Undo(
            entries.iter().map(|entry| entry.line.seq).collect(),
        ));
        let struck = cx.via == Via::Press && !self.back;
        let redo = Redo {
            undo: cx.seq.try_into().ok(),
        }
        .button(t!("button-redo"));
        let message = summary(t!("undone"), t!("undone-several"), &entries, cx).button(redo);
        Ok(message
            .source(if struck {
                Source::StrikeOut
            } else {
                Source::Keep
            })
            .into())
    }
}
