//! Saving a command: one transaction, which is on disk before anyone is answered.

use super::{Error, Reader, Revision, Snapshot, Store};
use crate::{
    campaign::{
        Campaign, CampaignId, ChannelId, ServerId, UserId,
        entity::{Change, Difference},
        journal::{KEPT, KEPT_BYTES, Undoer},
    },
    rules::Keyword,
};
use itertools::{Either, Itertools};
use sqlx::{QueryBuilder, Sqlite, Transaction};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// A statement holds a copy of all that is bound to it.
const ENTITIES_AT_ONCE: usize = 32;
/// A statement for up to this many stays prepared.
const USUAL_ENTITIES: usize = 8;

/// Dropping it without [`Writer::commit`] rolls everything back.
pub type Writer<'a> = Reader<'a, Transaction<'static, Sqlite>>;

/// A command's changes, and what the log and the journal keep of it.
#[derive(Debug)]
pub struct Record<'a> {
    pub campaign: CampaignId,
    /// The next after the one that the command started from.
    pub revision: Revision,
    pub difference: &'a Difference,
    /// The size of the state that the command started from.
    pub bytes_before: i64,
    pub request: Option<u64>,
    /// The message that the reply takes the place of.
    pub message: Option<u64>,
    pub action: Option<&'a str>,
    pub user: &'a UserId,
    pub channel: &'a ChannelId,
    /// By language code.
    pub line: Option<BTreeMap<&'static str, String>>,
    pub gm_only: bool,
    /// The users whose erasure has to blank the line.
    pub about: BTreeSet<&'a UserId>,
    /// None keeps the changes out of the journal.
    pub undoer: Option<Undoer>,
    /// The JSON of its stored buttons.
    pub calls: Option<String>,
}

impl Record<'_> {
    fn bytes_after(&self) -> i64 {
        (self.bytes_before + self.difference.growth()).max(0)
    }

    /// The snapshot that saving this makes, where it leaves `campaign`.
    pub fn snapshot(&self, campaign: Campaign) -> Snapshot {
        Snapshot {
            id: Some(self.campaign),
            revision: self.revision,
            campaign,
            bytes: self.bytes_after(),
        }
    }
}

/// Statements that leave the campaign `$1` its newest `$2` rows of a table, and fewer if those
/// hold over `$3` bytes. A running total is slow, so it waits until the plain sum is too large.
#[rustfmt::skip]
macro_rules! prune {
    ($table:literal by $order:literal) => { concat!(
        "DELETE FROM ", $table, " WHERE campaign = +$1 AND ", $order, " <= (
             WITH kept AS NOT MATERIALIZED (SELECT ", $order, " AS place, bytes FROM ", $table, " WHERE campaign = +$1),
                  running AS (SELECT *, sum(bytes) OVER (ORDER BY place DESC) AS total FROM kept)
             SELECT CASE WHEN sum(bytes) > $3
                 THEN (SELECT max(place) FROM running WHERE total > max(bytes, $3)) END FROM kept);
         DELETE FROM ", $table, " WHERE campaign = +$1 AND ", $order, " <= (
             SELECT ", $order, " FROM ", $table, " WHERE campaign = +$1 ORDER BY 1 DESC LIMIT 1 OFFSET +$2)"
    ) };
}

impl Store {
    /// A transaction that began as a reader could not wait for the lock, so this one takes it first.
    pub async fn write(&self) -> Result<Writer<'_>, Error> {
        Ok(Reader {
            connection: self.writer.begin_with("BEGIN IMMEDIATE").await?,
            cache: &self.cache,
        })
    }
}

impl Writer<'_> {
    pub async fn create_campaign(
        &mut self,
        channel: &ChannelId,
        server: Option<&ServerId>,
    ) -> Result<CampaignId, Error> {
        let query = sqlx::query("INSERT INTO campaign (server) VALUES (?)")
            .bind(server.map(|server| &server.0));
        let id = CampaignId(
            query
                .execute(&mut *self.connection)
                .await?
                .last_insert_rowid(),
        );
        let query = sqlx::query("INSERT INTO channel VALUES (?, ?)")
            .bind(&channel.0)
            .bind(id.0);
        query.execute(&mut *self.connection).await?;
        Ok(id)
    }

    /// Moves a channel to another campaign, and deletes the one that it leaves if no channel is left.
    pub async fn link(
        &mut self,
        channel: &ChannelId,
        from: Option<CampaignId>,
        to: CampaignId,
    ) -> Result<(), Error> {
        let query = sqlx::query(
            "INSERT OR REPLACE INTO channel VALUES ($1, $2);
             DELETE FROM campaign WHERE id = $3 AND NOT EXISTS (SELECT 1 FROM channel WHERE campaign = $3)",
        );
        query
            .bind(&channel.0)
            .bind(to.0)
            .bind(from.map(|id| id.0))
            .execute(&mut *self.connection)
            .await?;
        Ok(())
    }

    /// Marks commands as undone by the command at `by`.
    pub async fn mark_undone(
        &mut self,
        id: CampaignId,
        seqs: &[i64],
        (by, user): (i64, &UserId),
    ) -> Result<(), Error> {
        for seq in seqs {
            let query = sqlx::query(
                "UPDATE log SET undone = ?, undone_by = ? WHERE campaign = ? AND seq = ?",
            );
            let query = query.bind(by).bind(&user.0).bind(id.0).bind(seq);
            query.execute(&mut *self.connection).await?;
        }
        Ok(())
    }

    /// Marks commands as standing again, and as the last that applied, in this order.
    pub async fn mark_redone(&mut self, id: CampaignId, seqs: &[i64]) -> Result<(), Error> {
        for seq in seqs {
            let query = sqlx::query(
                "UPDATE log SET undone = NULL, undone_by = NULL WHERE campaign = $1 AND seq = $2;
                 UPDATE journal SET applied = (SELECT max(applied) + 1 FROM journal WHERE campaign = $1)
                 WHERE campaign = $1 AND seq = $2",
            );
            query
                .bind(id.0)
                .bind(seq)
                .execute(&mut *self.connection)
                .await?;
        }
        Ok(())
    }

    pub async fn save(&mut self, record: &Record<'_>) -> Result<(), Error> {
        self.add_to_log(record).await?;
        let changes: Vec<_> = record.difference.all().collect();
        for some in changes.chunks(ENTITIES_AT_ONCE) {
            self.put_entities(record.campaign, some).await?;
        }
        if let Some(undoer) = record.undoer
            && !record.difference.journalled.is_empty()
        {
            self.add_to_journal(record, undoer).await?;
        }
        if let Some(calls) = &record.calls {
            self.add_buttons(record, calls).await?;
        }
        self.account(
            record.campaign,
            record.revision.seq,
            record.user,
            record.bytes_after(),
        )
        .await
    }

    async fn add_to_log(&mut self, record: &Record<'_>) -> Result<(), Error> {
        sqlx::query(
            "INSERT INTO log (campaign, seq, stamp, request, message, action, user, channel, at, line, gm_only, about)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, unixepoch(), ?, ?, ?)",
        )
        .bind(record.campaign.0)
        .bind(record.revision.seq)
        .bind(record.revision.stamp)
        .bind(record.request.map(u64::cast_signed))
        .bind(record.message.map(u64::cast_signed))
        .bind(record.action)
        .bind(&record.user.0)
        .bind(&record.channel.0)
        .bind(record.line.as_ref().map(serde_json::to_string).transpose()?)
        .bind(record.gm_only)
        .bind(serde_json::to_string(&record.about)?)
        .execute(&mut *self.connection)
        .await?;
        Ok(())
    }

    async fn put_entities(&mut self, id: CampaignId, changes: &[&Change]) -> Result<(), Error> {
        let (kept, gone): (Vec<_>, Vec<_>) = changes.iter().partition_map(|it| match &it.after {
            Some(json) => Either::Left((&it.key, json.get())),
            None => Either::Right(&it.key),
        });
        if !kept.is_empty() {
            let mut query = QueryBuilder::new("INSERT INTO entity ");
            query.push_values(&kept, |mut row, &(key, json)| {
                row.push_bind(id.0).push_bind(key).push_bind(json);
            });
            query.push(" ON CONFLICT DO UPDATE SET json = excluded.json");
            let query = query.build().persistent(kept.len() <= USUAL_ENTITIES);
            query.execute(&mut *self.connection).await?;
        }
        if !gone.is_empty() {
            sqlx::query("DELETE FROM entity WHERE campaign = +? AND key IN (SELECT value FROM json_each(?))")
                .bind(id.0)
                .bind(serde_json::to_string(&gone)?)
                .execute(&mut *self.connection)
                .await?;
        }
        Ok(())
    }

    async fn add_to_journal(&mut self, record: &Record<'_>, undoer: Undoer) -> Result<(), Error> {
        let changes = &record.difference.journalled;
        let keys: Vec<_> = changes.iter().map(|change| &change.key).collect();
        sqlx::query(concat!(
            "INSERT INTO journal SELECT $1, $4, coalesce(max(applied), 0) + 1, octet_length($7), $5, $6, $7
             FROM journal WHERE campaign = +$1;",
            prune!("journal" by "applied"),
        ))
        .bind(record.campaign.0)
        .bind(KEPT)
        .bind(KEPT_BYTES)
        .bind(record.revision.seq)
        .bind(undoer.code())
        .bind(serde_json::to_string(&keys)?)
        .bind(serde_json::to_string(changes)?)
        .execute(&mut *self.connection)
        .await?;
        Ok(())
    }

    async fn add_buttons(&mut self, record: &Record<'_>, calls: &str) -> Result<(), Error> {
        sqlx::query(concat!(
            "INSERT INTO buttons VALUES ($1, $4, octet_length($5), $5);",
            prune!("buttons" by "seq"),
        ))
        .bind(record.campaign.0)
        .bind(KEPT)
        .bind(KEPT_BYTES)
        .bind(record.revision.seq)
        .bind(calls)
        .execute(&mut *self.connection)
        .await?;
        Ok(())
    }

    /// Commits, and caches the campaign as that leaves it.
    pub async fn commit(self, now: Option<Snapshot>) -> Result<(), Error> {
        self.connection.commit().await?;
        if let Some(now @ Snapshot { id: Some(id), .. }) = now {
            self.cache.insert(id, Arc::new(now));
        }
        Ok(())
    }
}
