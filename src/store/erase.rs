//! Erasing for good: out of the tables, and then out of the file and its write-ahead log.

use super::{Error, Record, Store, Writer};
use crate::campaign::{CampaignId, ChannelId, UserId};
use std::collections::BTreeSet;

/// Up to this size the file is rebuilt at once. A larger one would hold up every other command,
/// so it is rebuilt at the next start; until then `secure_delete` has zeroed what was freed.
const REBUILD_AT_ONCE: i64 = 4 << 20;

impl Writer<'_> {
    /// Returns how many bytes it held.
    pub async fn delete_campaign(&mut self, id: CampaignId) -> Result<i64, Error> {
        let query = sqlx::query_scalar("SELECT bytes FROM campaign WHERE id = ?").bind(id.0);
        let bytes = query.fetch_one(&mut *self.connection).await?;
        let query = sqlx::query(
            "DELETE FROM campaign WHERE id = ?; INSERT OR IGNORE INTO rebuild_due VALUES (1)",
        );
        query.bind(id.0).execute(&mut *self.connection).await?;
        self.cache.remove(id);
        Ok(bytes)
    }

    /// Removes a user and their characters from every campaign, with each log line about them.
    /// The journals and stored buttons of those campaigns go too, since any may hold a sheet.
    /// So does a direct message's campaign that nobody else has used. Returns the bytes gone through.
    pub async fn erase_user(&mut self, user: &UserId) -> Result<i64, Error> {
        let query = sqlx::query_scalar(
            "SELECT id FROM campaign WHERE EXISTS (SELECT 1 FROM entity WHERE campaign = id AND key = 'player/' || ?)",
        );
        let ids: Vec<i64> = query.bind(&user.0).fetch_all(&mut *self.connection).await?;
        let mut bytes = 0;
        for id in ids.into_iter().map(CampaignId) {
            let before = self.load(id).await?;
            bytes += before.bytes;
            let mut campaign = before.campaign.clone();
            campaign.erase(user);
            let nobody = Record {
                campaign: id,
                revision: before.revision.next(),
                difference: &before.campaign.difference_to(&campaign)?,
                bytes_before: before.bytes,
                request: None,
                message: None,
                action: None,
                user: &UserId(String::new()),
                channel: &ChannelId(String::new()),
                line: None,
                gm_only: false,
                about: BTreeSet::new(),
                undoer: None,
                calls: None,
            };
            let query = sqlx::query(
                "DELETE FROM journal WHERE campaign = $1;
                 DELETE FROM buttons WHERE campaign = $1;
                 UPDATE log SET user = '', line = NULL, about = '[]' WHERE campaign = $1 AND (user = $2 OR instr(about, json_quote($2)));
                 UPDATE log SET undone_by = '' WHERE campaign = $1 AND undone_by = $2;
                 DELETE FROM share WHERE campaign = $1 AND user = $2;
                 UPDATE campaign SET log_bytes = (SELECT sum(bytes) FROM log WHERE campaign = $1) WHERE id = $1;
                 INSERT OR IGNORE INTO rebuild_due VALUES (1)",
            );
            query
                .bind(id.0)
                .bind(&user.0)
                .execute(&mut *self.connection)
                .await?;
            self.save(&nobody).await?;
            let query = sqlx::query(
                "DELETE FROM campaign WHERE id = $1 AND server IS NULL
                 AND NOT EXISTS (SELECT 1 FROM log WHERE campaign = $1 AND user != '')",
            );
            query.bind(id.0).execute(&mut *self.connection).await?;
            self.cache.remove(id);
        }
        Ok(bytes)
    }
}

impl Store {
    /// Follows an erasure's commit.
    pub async fn scrub(&self) -> Result<(), Error> {
        let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        if sqlx::query_scalar::<_, i64>(size)
            .fetch_one(&self.writer)
            .await?
            <= REBUILD_AT_ONCE
        {
            self.rebuild_if_due().await?;
        }
        sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)")
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    /// Moving rows between pages can leave old copies in the gaps, which only a rebuild clears.
    pub(super) async fn rebuild_if_due(&self) -> Result<(), sqlx::Error> {
        if sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM rebuild_due)")
            .fetch_one(&self.writer)
            .await?
        {
            let rebuild = "VACUUM; DELETE FROM rebuild_due; PRAGMA wal_checkpoint(TRUNCATE)";
            sqlx::raw_sql(rebuild).execute(&self.writer).await?;
        }
        Ok(())
    }
}
