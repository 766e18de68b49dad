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
use sqlx::{Sqlite, SqliteExecutor, Transaction, error::ErrorKind};
use std::collections::BTreeMap;

/// Dropping it without [`Writer::commit`] rolls everything back.
pub type Writer<'a> = Reader<'a, Transaction<'static, Sqlite>>;

/// A command's changes, and what the log and the journal keep of it.
#[derive(Debug)]
pub struct Record<'a> {
    pub campaign: CampaignId,
    /// One more than the revision that the command started from.
    pub seq: i64,
    pub difference: &'a Difference,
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

/// A channel, and the server that it is on.
pub type Home<'a> = (&'a ChannelId, Option<&'a ServerId>);

impl Record<'_> {
    /// Returns false, having written nothing, if the request was saved before, or if `home` is
    /// given and no longer has the campaign at the revision that the command started from.
    async fn save(
        &self,
        home: Option<Home<'_>>,
        to: impl SqliteExecutor<'_>,
    ) -> Result<bool, Error> {
        let journalled = &self.difference.journalled;
        let undoable = self.undoer.filter(|_| !journalled.is_empty());
        let entities: BTreeMap<_, _> = self
            .difference
            .all()
            .map(|change| (&change.key, change.after.as_deref().map(RawValue::get)))
            .collect();
        // A failed check leaves the campaign NULL, which the log refuses.
        let query = sqlx::query(
            "INSERT INTO saving VALUES (
                 (SELECT $1 WHERE $15 ISNULL OR EXISTS (
                     SELECT 1 FROM channel JOIN campaign ON campaign.id = channel.campaign
                     WHERE channel.id = +$15 AND campaign.server IS +$16 AND campaign.id = +$1
                     AND (SELECT max(seq) FROM log WHERE log.campaign = campaign.id) = $2 - 1)),
                 $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)",
        )
        .bind(self.campaign.0)
        .bind(self.seq)
        .bind(self.request.map(u64::cast_signed))
        .bind(self.action)
        .bind(&self.user.0)
        .bind(&self.channel.0)
        .bind(self.line.as_ref().map(serde_json::to_string).transpose()?)
        .bind(self.gm_only)
        .bind(serde_json::to_string(&self.about)?)
        .bind(self.seq % KEPT)
        .bind(self.undoer.unwrap_or(Undoer::Nobody).code())
        .bind(
            undoable
                .map(|_| serde_json::to_string(journalled))
                .transpose()?,
        )
        .bind(&self.calls)
        .bind(serde_json::to_string(&entities)?)
        .bind(home.map(|(channel, _)| &channel.0))
        .bind(home.and_then(|(_, server)| server).map(|server| &server.0));

        match query.execute(to).await {
            Err(sqlx::Error::Database(error))
                if matches!(
                    error.kind(),
                    ErrorKind::UniqueViolation | ErrorKind::NotNullViolation
                ) =>
            {
                Ok(false)
            }
            result => Ok(result.map(|_| true)?),
        }
    }
}

impl Store {
    /// Saves a command that needs nothing else written, in a transaction of its own. Returns false,
    /// having written nothing, if the campaign of `home` has moved on or has had this request.
    pub async fn save(&self, home: Home<'_>, record: &Record<'_>) -> Result<bool, Error> {
        record.save(Some(home), &self.writer).await
    }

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

    /// Returns false, having written nothing, if that request was saved before.
    pub async fn save(&mut self, record: &Record<'_>) -> Result<bool, Error> {
        record.save(None, &mut *self.connection).await
    }

    pub async fn commit(self) -> Result<(), Error> {
        Ok(self.connection.commit().await?)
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
