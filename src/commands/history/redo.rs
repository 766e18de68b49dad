//! `/redo`: takes back an undo, with the very same dice.

use super::replay::{Redo, Undo, replay, seqs};
use crate::{
    campaign::{
        entity::Direction,
        journal::{Entry, Undoer},
    },
    commands::{StoreAction, prelude::*},
    rules::Sheets,
    view::history,
};

impl Command for Redo {
    const NAME: &'static str = "redo";
    const WHO: Who = Who::Owner;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let journal = cx.journal()?;
        let here = journal
            .iter()
            .filter(|entry| entry.line.channel == cx.caller.channel);
        let undos = here.filter_map(|entry| entry.line.undone.as_ref());
        let latest = undos
            .filter(|(_, by)| cx.is_gm() || *by == cx.caller.user)
            .map(|&(seq, _)| seq)
            .max();
        let wanted = self.undo.map(i64::from).or(latest);
        let undone_by_it = |entry: &&Entry| {
            entry
                .line
                .undone
                .as_ref()
                .is_some_and(|&(seq, _)| Some(seq) == wanted)
        };
        let entries: Vec<_> = journal.iter().rev().filter(undone_by_it).collect();
        let Some(first) = entries.first() else {
            refuse!("redo-nothing");
        };
        let own_undo = first
            .line
            .undone
            .as_ref()
            .is_some_and(|(_, by)| *by == cx.caller.user);
        let own = entries
            .iter()
            .all(|entry| entry.undoer == Undoer::Caller && entry.line.user == cx.caller.user);
        if !(own_undo && own) || cx.campaign.settings.sheets != Sheets::Open {
            cx.require_gm_for(t!("redo-not-yours"))?;
        }
        let Some(campaign) = replay(cx, &entries, Direction::Redo)? else {
            refuse!("redo-no-longer-fits");
        };
        cx.campaign = campaign;
        cx.store_action = Some(StoreAction::Redo(seqs(&entries)));
        let undo = (entries.len() == 1)
            .then(|| Undo::of(first.line.seq).button(t!("button-undo")).spare());
        Ok(history::replayed(&entries, Direction::Redo, cx.language())
            .buttons(undo)
            .into())
    }
}
