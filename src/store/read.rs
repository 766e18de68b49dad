//! Queries, on a reader's connection or inside the writer's transaction.
//!
//! SQLite plans a statement again for each value that it compares with an index, unless a `+`
//! stands before the value. The statements that most commands run have one.

use super::{Error, Revision, Snapshot, Snapshots, Store};
use crate::{
    campaign::{
        CampaignId, ChannelId, ServerId, UserId,
        entity::Change,
        journal::{Entry, LogLine, Undoer},
    },
    rules::Keyword,
};
use futures_util::TryStreamExt;
use itertools::Itertools;
use sqlx::{Row, Sqlite, SqliteConnection, pool::PoolConnection, sqlite::SqliteRow};
use std::{ops::DerefMut, sync::Arc};

/// A reader's own connection, or the writer's transaction.
pub trait Connection: DerefMut<Target = SqliteConnection> {}

impl<C: DerefMut<Target = SqliteConnection>> Connection for C {}

pub struct Reader<'a, C = PoolConnection<Sqlite>> {
    pub(super) connection: C,
    pub(super) cache: &'a Snapshots,
}

impl Store {
    /// In memory this holds the only connection, so drop it before [`Store::write`].
    pub async fn read(&self) -> Result<Reader<'_>, Error> {
        Ok(Reader {
            connection: self.readers.acquire().await?,
            cache: &self.cache,
        })
    }
}

impl<C: Connection> Reader<'_, C> {
    /// The campaign of a channel, provided that the channel is on this server.
    pub async fn snapshot(
        &mut self,
        channel: &ChannelId,
        server: Option<&ServerId>,
    ) -> Result<Arc<Snapshot>, Error> {
        let query = sqlx::query_as(
            "SELECT campaign.id, seq, coalesce(stamp, campaign.id)
             FROM channel JOIN campaign ON campaign.id = channel.campaign
             JOIN log ON log.campaign = campaign.id
                 AND seq = (SELECT max(seq) FROM log WHERE log.campaign = campaign.id)
             WHERE channel.id = +? AND campaign.server IS +?",
        );
        let query = query.bind(&channel.0).bind(server.map(|server| &server.0));
        let Some((id, seq, stamp)) = query.fetch_optional(&mut *self.connection).await? else {
            return Ok(Arc::default());
        };
        match self
            .cache
            .get(CampaignId(id))
            .filter(|cached| cached.revision == Revision { seq, stamp })
        {
            Some(cached) => Ok(cached),
            None => self.load(CampaignId(id)).await,
        }
    }

    /// One statement reads the entities and their revision, so that the two agree.
    pub(super) async fn load(&mut self, id: CampaignId) -> Result<Arc<Snapshot>, Error> {
        let query = sqlx::query(
            "SELECT NULL, NULL, max(seq), coalesce(stamp, campaign) FROM log WHERE campaign = $1
             UNION ALL SELECT key, json, 0, 0 FROM entity WHERE campaign = $1",
        );
        let mut rows = query.bind(id.0).fetch(&mut *self.connection);
        let mut snapshot = Snapshot {
            id: Some(id),
            ..Snapshot::default()
        };
        while let Some(row) = rows.try_next().await? {
            match (
                row.try_get::<Option<&str>, _>(0)?,
                row.try_get::<Option<&str>, _>(1)?,
            ) {
                (Some(key), Some(json)) => {
                    snapshot.campaign.put(key, Some(json))?;
                    snapshot.bytes += json.len() as i64;
                    if snapshot.is_large() {
                        // Rows are always ready, so other commands would wait for them all.
                        tokio::task::yield_now().await;
                    }
                }
                _ => {
                    snapshot.revision = Revision {
                        seq: row.try_get::<Option<_>, _>(2)?.unwrap_or(0),
                        stamp: row.try_get::<Option<_>, _>(3)?.unwrap_or(0),
                    }
                }
            }
        }
        let snapshot = Arc::new(snapshot);
        self.cache.insert(id, Arc::clone(&snapshot));
        Ok(snapshot)
    }

    /// Whether the campaign is at this revision, or has been.
    pub async fn has_been_at(&mut self, id: CampaignId, revision: Revision) -> Result<bool, Error> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM log WHERE campaign = ? AND seq = ? AND coalesce(stamp, campaign) = ?)",
        );
        let query = query.bind(id.0).bind(revision.seq).bind(revision.stamp);
        Ok(query.fetch_one(&mut *self.connection).await?)
    }

    /// The commands that can still be undone or redone, from the last that was done or redone.
    pub async fn journal(&mut self, id: CampaignId) -> Result<Vec<Entry>, Error> {
        let query = sqlx::query(
            "SELECT log.*, undoer, keys FROM journal CROSS JOIN log USING (campaign, seq)
             WHERE journal.campaign = ? ORDER BY applied DESC",
        );
        let rows = query.bind(id.0).fetch_all(&mut *self.connection).await?;
        let entry = |row: &SqliteRow| {
            Ok(Entry {
                line: log_line(row)?,
                undoer: Undoer::from_code(row.try_get("undoer")?).unwrap_or(Undoer::Nobody),
                keys: serde_json::from_str(row.try_get("keys")?)?,
            })
        };
        rows.iter().map(entry).collect()
    }

    /// What a command changed, while the journal has it.
    pub async fn changes(
        &mut self,
        id: CampaignId,
        seq: i64,
    ) -> Result<Option<Vec<Change>>, Error> {
        let query =
            sqlx::query_scalar("SELECT changes FROM journal WHERE campaign = ? AND seq = ?");
        let json: Option<String> = query
            .bind(id.0)
            .bind(seq)
            .fetch_optional(&mut *self.connection)
            .await?;
        Ok(json.as_deref().map(serde_json::from_str).transpose()?)
    }

    /// Newest first.
    pub async fn log(
        &mut self,
        id: CampaignId,
        before: i64,
        count: i64,
        gm: bool,
    ) -> Result<Vec<LogLine>, Error> {
        let query = sqlx::query(
            "SELECT * FROM log WHERE campaign = ? AND seq < ? AND line IS NOT NULL AND (? OR NOT gm_only)
             ORDER BY seq DESC LIMIT ?",
        );
        let rows = query
            .bind(id.0)
            .bind(before)
            .bind(gm)
            .bind(count)
            .fetch_all(&mut *self.connection)
            .await?;
        rows.iter().map(log_line).collect()
    }

    /// The JSON of a reply's stored buttons, while they are kept.
    pub async fn calls(&mut self, id: CampaignId, seq: i64) -> Result<Option<String>, Error> {
        let query = sqlx::query_scalar("SELECT calls FROM buttons WHERE campaign = ? AND seq = ?");
        let query = query.bind(id.0).bind(seq);
        Ok(query.fetch_optional(&mut *self.connection).await?)
    }

    /// A server's founded campaigns, oldest first, each with its channels.
    pub async fn campaigns(
        &mut self,
        server: &ServerId,
    ) -> Result<Vec<(CampaignId, Vec<ChannelId>)>, Error> {
        let query = sqlx::query_as(
            "SELECT campaign.id, channel.id FROM campaign
             JOIN entity ON entity.campaign = campaign.id AND key = 'bookkeeping'
             JOIN channel ON channel.campaign = campaign.id
             WHERE server = ? AND json ->> 'founded' ORDER BY campaign.id LIMIT 200",
        );
        let rows: Vec<(i64, String)> = query
            .bind(&server.0)
            .fetch_all(&mut *self.connection)
            .await?;
        let grouped = rows.into_iter().chunk_by(|&(id, _)| CampaignId(id));
        Ok(grouped
            .into_iter()
            .map(|(id, rows)| (id, rows.map(|(_, channel)| ChannelId(channel)).collect()))
            .collect())
    }

    pub async fn has_answered(&mut self, request: u64) -> Result<bool, Error> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM log WHERE request = +?)");
        Ok(query
            .bind(request.cast_signed())
            .fetch_one(&mut *self.connection)
            .await?)
    }

    /// The last command whose reply took a message's place, or else that of the request which the
    /// message first answered.
    pub async fn shown_by(
        &mut self,
        id: CampaignId,
        message: u64,
        request: Option<u64>,
    ) -> Result<Option<i64>, Error> {
        let query = sqlx::query_scalar(
            "SELECT max(seq) FROM log WHERE +campaign = ? AND (message = ? OR request = ?)",
        );
        let query = query
            .bind(id.0)
            .bind(message.cast_signed())
            .bind(request.map(u64::cast_signed));
        Ok(query.fetch_one(&mut *self.connection).await?)
    }

    /// A button is free again once what it did has been undone.
    pub async fn is_spent(&mut self, id: CampaignId, action: &str) -> Result<bool, Error> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM log INDEXED BY log_by_action WHERE campaign = ? AND action = ? AND undone IS NULL)",
        );
        Ok(query
            .bind(id.0)
            .bind(action)
            .fetch_one(&mut *self.connection)
            .await?)
    }
}

fn log_line(row: &SqliteRow) -> Result<LogLine, Error> {
    let undone: Option<i64> = row.try_get("undone")?;
    let text: Option<&str> = row.try_get("line")?;
    Ok(LogLine {
        seq: row.try_get("seq")?,
        user: UserId(row.try_get("user")?),
        channel: ChannelId(row.try_get("channel")?),
        at: row.try_get("at")?,
        text: text
            .map(serde_json::from_str)
            .transpose()?
            .unwrap_or_default(),
        about: serde_json::from_str(row.try_get("about")?)?,
        gm_only: row.try_get("gm_only")?,
        undone: undone.zip(row.try_get::<Option<String>, _>("undone_by")?.map(UserId)),
    })
}
