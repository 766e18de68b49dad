//! Saving a command: one transaction, which is on disk before anyone is answered.

use super::{Error, Reader, Snapshot, Store};
use crate::{
    campaign::{
        Campaign, CampaignId, ChannelId, ServerId, UserId,
        entity::{Change, Difference},
        journal::{KEPT, Undoer},
    },
    rules::Keyword,
};
use serde_json::value::RawValue;
use sqlx::{Sqlite, Transaction};
use std::{collections::BTreeMap, sync::Arc};

/// Dropping it without [`Writer::commit`] rolls everything back.
pub type Writer<'a> = Reader<'a, Transaction<'static, Sqlite>>;

/// What the log and the journal keep of a command.
#[derive(Debug)]
pub struct Record<'a> {
    pub request: Option<u64>,
    pub action: Option<&'a str>,
    pub user: &'a UserId,
    pub channel: &'a ChannelId,
    /// By language code.
    pub line: Option<BTreeMap<&'static str, String>>,
    pub gm_only: bool,
    /// The users whose erasure has to blank the line.
    pub about: Vec<&'a UserId>,
    /// None keeps the changes out of the journal.
    pub undoer: Option<Undoer>,
    /// The JSON of its stored buttons.
    pub calls: Option<String>,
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
    pub async fn found(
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

    /// Marks commands as undone by the command at `by`, or as standing again.
    pub async fn mark(
        &mut self,
        id: CampaignId,
        seqs: &[i64],
        by: Option<(i64, &UserId)>,
    ) -> Result<(), Error> {
        let query = sqlx::query(
            "UPDATE log SET undone = ?, undone_by = ? WHERE campaign = ? AND seq IN (SELECT value FROM json_each(?))",
        );
        let query = query
            .bind(by.map(|(seq, _)| seq))
            .bind(by.map(|(_, user)| &user.0));
        query
            .bind(id.0)
            .bind(serde_json::to_string(seqs)?)
            .execute(&mut *self.connection)
            .await?;
        Ok(())
    }

    /// Writes a command's changes and its record, in one trip to SQLite's thread. Returns false,
    /// having written nothing, if that request was saved before.
    pub async fn save(
        &mut self,
        id: CampaignId,
        seq: i64,
        difference: &Difference,
        record: &Record<'_>,
    ) -> Result<bool, Error> {
        let undoable = record.undoer.filter(|_| !difference.journalled.is_empty());
        let changes = undoable
            .map(|_| serde_json::to_string(&difference.journalled))
            .transpose()?;
        let entities: BTreeMap<_, _> = difference
            .all()
            .map(|change| (&change.key, change.after.as_deref().map(RawValue::get)))
            .collect();
        // With `?1` in place of `$1`, sqlx miscounts where a statement skips a number.
        let query = sqlx::query(
"INSERT INTO log (campaign, seq, request, action, user, channel, at, line, gm_only, about)
             VALUES ($1, $2, $3, $4, $5, $6, unixepoch(), $7, $8, $9);

             INSERT INTO journal SELECT $1, $10, $2, $11, $12, $13 WHERE $12 NOTNULL OR $13 NOTNULL
             ON CONFLICT DO UPDATE SET seq = $2, undoer = $11, changes = $12, calls = $13;

             INSERT INTO entity SELECT $1, key, value FROM json_each($14) WHERE value NOTNULL
             ON CONFLICT DO UPDATE SET json = excluded.json;

             DELETE FROM entity
             WHERE campaign = $1 AND key IN (SELECT key FROM json_each($14) WHERE value ISNULL)",
        )
        .bind(id.0)
        .bind(seq)
        .bind(record.request.map(u64::cast_signed))
        .bind(record.action)
        .bind(&record.user.0)
        .bind(&record.channel.0)
        .bind(record.line.as_ref().map(serde_json::to_string).transpose()?)
        .bind(record.gm_only)
        .bind(serde_json::to_string(&record.about)?)
        .bind(seq % KEPT)
        .bind(record.undoer.unwrap_or(Undoer::Nobody).code())
        .bind(changes)
        .bind(&record.calls)
        .bind(serde_json::to_string(&entities)?);

        match query.execute(&mut *self.connection).await {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Ok(false),
            result => Ok(result.map(|_| true)?),
        }
    }

    /// Commits, and only then caches the campaign as it now is.
    pub async fn commit(self, now: Option<Snapshot>) -> Result<(), Error> {
        self.connection.commit().await?;
        if let Some(snapshot @ Snapshot { id: Some(id), .. }) = now {
            self.cache.insert(id, Arc::new(snapshot));
        }
        Ok(())
    }
}

impl Snapshot {
    /// The revision after this one.
    pub fn followed_by(&self, id: CampaignId, campaign: Campaign, difference: &Difference) -> Self {
        let size =
            |json: &Option<Box<RawValue>>| json.as_ref().map_or(0, |json| json.get().len() as u64);
        let resize = |bytes: u64, change: &Change| {
            (bytes + size(&change.after)).saturating_sub(size(&change.before))
        };
        Self {
            id: Some(id),
            revision: self.revision + 1,
            campaign,
            bytes: difference.all().fold(self.bytes, resize),
        }
    }
}
