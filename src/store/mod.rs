//! SQLite: the present state of each campaign, its log and its journal.
//!
//! There is one writer, which takes its lock up front, and a few readers, which WAL lets run
//! beside it. Campaigns are cached by revision, so a second process on the same file is seen.

mod backup;
mod cache;
mod erase;
mod open;
mod read;
mod schema;
mod usage;
mod write;

pub use cache::{Revision, Snapshot};
pub use open::{Location, OpenError};
pub use read::{Connection, Reader};
pub use write::{Record, Writer};

use crate::campaign::entity::EntityError;
use cache::Snapshots;
use sqlx::SqlitePool;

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

pub struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
    cache: Snapshots,
}

impl Store {
    /// `writer` has one connection. In memory, `readers` is that same pool.
    fn new(writer: SqlitePool, readers: SqlitePool) -> Self {
        Self {
            writer,
            readers,
            cache: Snapshots::new(),
        }
    }

    /// Folds the write-ahead log into the database.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}
