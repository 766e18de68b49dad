//! The campaigns that were used last. Large ones are kept apart, so that one of them neither
//! pushes out all the others nor has to be read again for each command.

use crate::campaign::{Campaign, CampaignId};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter, sync::Cache};
use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// How much stored JSON the cached campaigns may add up to. In memory they take a few times that.
const SMALL_BYTES: u64 = 2 << 20;
/// The same for large ones. The last is kept whatever its size.
const LARGE_BYTES: i64 = 20 << 20;
const LARGE: i64 = 512 << 10;

/// A row of a campaign's log, and so the state that its command left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Revision {
    pub seq: i64,
    /// Tells the row from one with the same `seq` in another campaign, or from before a restore.
    pub stamp: u32,
}

impl Revision {
    pub fn next(self) -> Self {
        Self {
            seq: self.seq + 1,
            stamp: rand::random(),
        }
    }
}

/// A campaign as it was at one revision. The default is a channel with nothing saved yet.
#[derive(Debug, Default)]
pub struct Snapshot {
    pub id: Option<CampaignId>,
    pub revision: Revision,
    pub campaign: Campaign,
    /// Of its JSON.
    pub bytes: i64,
}

impl Snapshot {
    pub fn is(&self, other: &Self) -> bool {
        (self.id, self.revision) == (other.id, other.revision)
    }

    pub fn is_large(&self) -> bool {
        self.bytes > LARGE
    }
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<CampaignId, Arc<Snapshot>> for ByBytes {
    fn weight(&self, _: &CampaignId, snapshot: &Arc<Snapshot>) -> u64 {
        // Even an empty campaign takes room.
        snapshot.bytes.unsigned_abs() + 1024
    }
}

pub struct Snapshots {
    small: Cache<CampaignId, Arc<Snapshot>, ByBytes>,
    /// From the one that was used longest ago.
    large: Mutex<VecDeque<Arc<Snapshot>>>,
}

impl Snapshots {
    pub fn new() -> Self {
        let mut options = OptionsBuilder::new();
        options
            .shards(1)
            .estimated_items_capacity(100)
            .weight_capacity(SMALL_BYTES);
        let options = options.build().expect("a capacity is given");
        let hasher = DefaultHashBuilder::default();
        Self {
            small: Cache::with_options(options, ByBytes, hasher, Default::default()),
            large: Mutex::default(),
        }
    }

    pub fn get(&self, id: CampaignId) -> Option<Arc<Snapshot>> {
        self.small.get(&id).or_else(|| {
            let mut large = self.large();
            let at = large.iter().position(|held| held.id == Some(id))?;
            let found = large.remove(at)?;
            large.push_back(Arc::clone(&found));
            Some(found)
        })
    }

    pub fn insert(&self, id: CampaignId, snapshot: Arc<Snapshot>) {
        if !snapshot.is_large() {
            self.large().retain(|held| held.id != Some(id));
            return self.small.insert(id, snapshot);
        }
        self.remove(id);
        let mut large = self.large();
        large.push_back(snapshot);
        while large.len() > 1 && large.iter().map(|held| held.bytes).sum::<i64>() > LARGE_BYTES {
            large.pop_front();
        }
    }

    pub fn remove(&self, id: CampaignId) {
        self.small.remove(&id);
        self.large().retain(|held| held.id != Some(id));
    }

    fn large(&self) -> MutexGuard<'_, VecDeque<Arc<Snapshot>>> {
        self.large.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_campaign_is_kept_and_pushes_out_only_large_ones() {
        let cache = Snapshots::new();
        let insert = |id, bytes| {
            let snapshot = Snapshot {
                id: Some(CampaignId(id)),
                bytes,
                ..Snapshot::default()
            };
            cache.insert(CampaignId(id), Arc::new(snapshot));
        };
        let held = || [1, 2, 3].map(|id| cache.get(CampaignId(id)).map(|held| held.bytes));
        insert(1, 100);
        insert(2, LARGE + 1);
        insert(3, 2 * LARGE_BYTES);
        assert_eq!(held(), [Some(100), None, Some(2 * LARGE_BYTES)]);
        insert(3, 5);
        insert(1, LARGE + 1);
        assert_eq!(held(), [Some(LARGE + 1), None, Some(5)]);
    }
}
