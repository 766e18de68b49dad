//! How much is stored for each campaign, server and user, and keeping a log within its size.

use super::{Error, Writer};
use crate::campaign::{CampaignId, ServerId, UserId};

/// What a campaign's log may add up to: some 150,000 rolls.
const LOG_BYTES: i64 = 32 << 20;
/// How many of its oldest rows go at a time.
const PRUNED: i64 = 200;

impl Writer<'_> {
    /// Counts the command at `seq`, after which the campaign's present state takes `state` bytes.
    pub(super) async fn account(
        &mut self,
        id: CampaignId,
        seq: i64,
        user: &UserId,
        state: i64,
    ) -> Result<(), Error> {
        let query = sqlx::query_as(
            "UPDATE campaign SET log_bytes = log_bytes + (SELECT bytes FROM log WHERE campaign = +$1 AND seq = +$2)
             WHERE id = +$1
             RETURNING log_bytes, $3 + log_bytes - bytes
                 + (SELECT coalesce(sum(bytes), 0) FROM journal WHERE campaign = +$1)
                 + (SELECT coalesce(sum(bytes), 0) FROM buttons WHERE campaign = +$1)",
        );
        let query = query.bind(id.0).bind(seq).bind(state);
        let (log_bytes, growth): (i64, i64) = query.fetch_one(&mut *self.connection).await?;
        let query = sqlx::query(
            "UPDATE campaign SET bytes = bytes + $3 WHERE id = +$1;
             INSERT INTO share VALUES ($2, $1, max($3, 0)) ON CONFLICT DO UPDATE SET bytes = max(bytes + $3, 0)",
        );
        let query = query.bind(id.0).bind(&user.0).bind(growth);
        query.execute(&mut *self.connection).await?;
        if log_bytes > LOG_BYTES {
            self.prune_log(id, seq).await?;
        }
        Ok(())
    }

    /// The newest row is the campaign's revision, and stays. A journal entry needs its row.
    async fn prune_log(&mut self, id: CampaignId, newest: i64) -> Result<(), Error> {
        let query = sqlx::query_scalar("SELECT min(seq) FROM log WHERE campaign = ?").bind(id.0);
        let oldest: i64 = query.fetch_one(&mut *self.connection).await?;
        let query = sqlx::query(
            "UPDATE campaign
             SET log_bytes = log_bytes - (SELECT coalesce(sum(bytes), 0) FROM log WHERE campaign = $1 AND seq < $2)
             WHERE id = $1;
             DELETE FROM log WHERE campaign = $1 AND seq < $2;
             DELETE FROM journal WHERE campaign = $1 AND seq < $2;
             DELETE FROM buttons WHERE campaign = $1 AND seq < $2",
        );
        let query = query.bind(id.0).bind(newest.min(oldest + PRUNED));
        query.execute(&mut *self.connection).await?;
        Ok(())
    }

    /// What a user's commands have added. Others may have removed it since.
    pub async fn stored_by(&mut self, user: &UserId) -> Result<i64, Error> {
        let query = sqlx::query_scalar(
            "SELECT coalesce(sum(min(share.bytes, campaign.bytes)), 0)
             FROM share JOIN campaign ON id = share.campaign WHERE user = +?",
        );
        Ok(query.bind(&user.0).fetch_one(&mut *self.connection).await?)
    }

    pub async fn stored_on(&mut self, server: &ServerId) -> Result<i64, Error> {
        let query =
            sqlx::query_scalar("SELECT coalesce(sum(bytes), 0) FROM campaign WHERE server = +?");
        Ok(query
            .bind(&server.0)
            .fetch_one(&mut *self.connection)
            .await?)
    }
}
