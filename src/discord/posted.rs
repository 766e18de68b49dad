//! The messages that a later command may have to change: each channel's panel, and the results
//! that an undo would strike out. Only the latest are remembered, and none across a restart.

use super::sent::Sent;
use crate::app::Number;
use quick_cache::{Weighter, unsync::Cache};
use serenity::all::ChannelId;
use std::sync::{Mutex, MutexGuard, PoisonError};

const PANELS: usize = 4096;
const RESULT_BYTES: u64 = 1 << 20;
/// About what a result takes besides its words. Most of that is its token.
const RESULT_OVERHEAD: u64 = 512;

pub struct Posted(Mutex<Memory>);

struct Memory {
    /// With the command that posted it, or that ended its fight.
    panels: Cache<ChannelId, (Number, Option<Sent>)>,
    /// Panels that a press has taken over, which may be results by now.
    pressed: Cache<Number, ()>,
    results: Cache<Number, Shown, ByBytes>,
}

/// A result as it reads.
pub struct Shown {
    pub message: Sent,
    pub title: String,
    pub body: String,
}

struct ByBytes;

impl Weighter<Number, Shown> for ByBytes {
    fn weight(&self, _: &Number, shown: &Shown) -> u64 {
        (shown.title.len() + shown.body.len()) as u64 + RESULT_OVERHEAD
    }
}

impl Posted {
    pub fn new() -> Self {
        Self(Mutex::new(Memory {
            panels: Cache::new(PANELS),
            pressed: Cache::new(PANELS),
            results: Cache::with_weighter(RESULT_BYTES, ByBytes),
        }))
    }

    fn lock(&self) -> MutexGuard<'_, Memory> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes the panel that a command posted, or with None that it ended the fight. Returns the
    /// message that has to go: the old panel, or the new one if a later command got here first.
    pub fn swap_panel(&self, channel: ChannelId, by: Number, panel: Option<Sent>) -> Option<Sent> {
        let mut memory = self.lock();
        let is_later = |other: Number| other.campaign == by.campaign && other.seq > by.seq;
        let (stays, goes) = match memory.panels.remove(&channel) {
            Some((_, known)) if is_later(known.0) => (known, Some((by, panel))),
            known => ((by, panel), known.map(|(_, known)| known)),
        };
        memory.panels.insert(channel, stays);
        let (number, message) = goes?;
        message.filter(|_| memory.pressed.remove(&number).is_none())
    }

    /// While a panel counts as pressed, [`Self::swap_panel`] leaves its message alone.
    pub fn set_pressed(&self, panel: Number, pressed: bool) {
        let mut memory = self.lock();
        if pressed {
            memory.pressed.insert(panel, ());
        } else {
            memory.pressed.remove(&panel);
        }
    }

    pub fn remember_result(&self, of: Number, shown: Shown) {
        self.lock().results.insert(of, shown);
    }

    pub fn take_result(&self, of: Number) -> Option<Shown> {
        self.lock().results.remove(&of).map(|(_, shown)| shown)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::CampaignId;
    use itertools::Itertools;
    use serenity::all::MessageId;

    const CHANNEL: ChannelId = ChannelId::new(1);

    fn number(seq: u64) -> Number {
        Number {
            campaign: CampaignId(1),
            seq: seq.cast_signed(),
        }
    }

    /// Posts a panel whose id is its command's number, and gives the id of the one that goes.
    fn post(posted: &Posted, seq: u64) -> Option<u64> {
        let panel = Sent::response(CHANNEL, "", Some(MessageId::new(seq)));
        let gone = posted.swap_panel(CHANNEL, number(seq), Some(panel));
        Some(gone?.id()?.get())
    }

    #[test]
    fn in_any_order_all_panels_go_but_the_latest_and_one_that_was_pressed() {
        for order in (1..=4).permutations(4) {
            let posted = Posted::new();
            posted.set_pressed(number(2), true);
            let gone = order.iter().filter_map(|&seq| post(&posted, seq));
            assert_eq!(gone.sorted().collect_vec(), [1, 3], "{order:?}");
        }
    }

    #[test]
    fn a_panel_that_arrives_after_the_end_of_its_fight_goes() {
        let posted = Posted::new();
        assert!(posted.swap_panel(CHANNEL, number(2), None).is_none());
        assert_eq!([post(&posted, 1), post(&posted, 3)], [Some(1), None]);
    }
}
