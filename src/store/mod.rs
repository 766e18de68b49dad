//! SQLite: the present state of each campaign, its log and its journal.
//!
//! There is one writer, which takes its lock up front, and a few readers, which WAL lets run
//! beside it. Campaigns are cached by revision, so a second process on the same file is seen.

mod backup;
mod erase;
mod open;
mod read;
mod schema;
mod write;

pub use open::{Location, OpenError};
pub use read::{Connection, Reader};
pub use write::{Record, Writer};

use crate::campaign::{Campaign, CampaignId, entity::EntityError};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter, sync::Cache};
use sqlx::SqlitePool;
use std::sync::Arc;

/// How much stored JSON the cached campaigns may add up to. In memory they take a few times that.
const CACHE_BYTES: u64 = 2 << 20;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Database(#[from] sqlx::Error),
    #[error("stored data cannot be read: {0}")]
    Entity(#[from] EntityError),
    #[error("stored data cannot be read: {0}")]
    Json(#[from] serde_json::Error),
}

/// The faults that users are told apart from all others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    Busy,
    Unwritable,
}

impl Error {
    pub fn trouble(&self) -> Option<Trouble> {
        // SQLite's primary result codes.
        const BUSY_OR_LOCKED: [i32; 2] = [5, 6];
        const READONLY_IOERR_FULL_OR_CANTOPEN: [i32; 4] = [8, 10, 13, 14];
        let code = match self {
            Self::Database(sqlx::Error::PoolTimedOut) => return Some(Trouble::Busy),
            Self::Database(error) => error.as_database_error()?.code()?.parse::<i32>().ok()? & 0xff,
            Self::Entity(_) | Self::Json(_) => return None,
        };
        let busy = BUSY_OR_LOCKED.contains(&code).then_some(Trouble::Busy);
        busy.or(READONLY_IOERR_FULL_OR_CANTOPEN
            .contains(&code)
            .then_some(Trouble::Unwritable))
    }
}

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
    bytes: u64,
}

impl Snapshot {
    pub fn is(&self, other: &Self) -> bool {
        (self.id, self.revision) == (other.id, other.revision)
    }
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<CampaignId, Arc<Snapshot>> for ByBytes {
    fn weight(&self, _: &CampaignId, snapshot: &Arc<Snapshot>) -> u64 {
        // Even an empty campaign takes room.
        snapshot.bytes + 1024
    }
}

type Snapshots = Cache<CampaignId, Arc<Snapshot>, ByBytes>;

pub struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
    cache: Snapshots,
}

impl Store {
    /// `writer` has one connection. In memory, `readers` is that same pool.
    fn new(writer: SqlitePool, readers: SqlitePool) -> Self {
        let mut options = OptionsBuilder::new();
        options
            .shards(1)
            .estimated_items_capacity(100)
            .weight_capacity(CACHE_BYTES);
        let options = options.build().expect("a capacity is given");
        let cache = Cache::with_options(
            options,
            ByBytes,
            DefaultHashBuilder::default(),
            Default::default(),
        );
        Self {
            writer,
            readers,
            cache,
        }
    }

    /// Folds the write-ahead log into the database.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
