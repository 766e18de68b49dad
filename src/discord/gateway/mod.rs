//! Staying on the gateway. serenity's runners speak its protocol, but they reconnect without a
//! pause, a deadline or a look at Discord's allowance. So they are started and watched from here,
//! and not by serenity's own queue.

mod backoff;
mod session;

use super::{
    bot::Bot,
    framework,
    retry::{Cause, persist},
};
use backoff::Backoff;
use futures_util::future::try_join_all;
use serenity::all::{
    ClientBuilder, Framework, GatewayError, GatewayIntents, Http, ShardId, ShardInfo, ShardManager,
};
use session::{Ended, Link};
use std::{sync::Arc, time::Duration};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep, sleep_until},
};
use tokio_util::sync::CancellationToken;

/// Discord lets any bot start one session in this time.
const BETWEEN_STARTS: Duration = Duration::from_secs(5);
/// Discord resets the token of a bot that reaches its allowance, so the last start is not used.
const SPARE_STARTS: u64 = 1;
/// How often a used-up allowance is looked at again.
const RECHECK: Duration = Duration::from_secs(15 * 60);

pub struct Gateway {
    link: Arc<Link>,
    pub shards: u32,
    next_start: Mutex<Instant>,
}

impl Gateway {
    pub async fn new(bot: Arc<Bot>, api: Http, url: String, shards: u32) -> anyhow::Result<Self> {
        let client = ClientBuilder::new_with_http(api, GatewayIntents::empty()).await?;
        // A runner that gives up asks serenity's queue for a successor. That needs this address,
        // which is never released, and first waits for word that a runner has stopped.
        std::mem::forget(client.ws_url.clone().lock_owned().await);
        client.shard_manager.shutdown_finished(ShardId(0));

        let mut framework = framework::build(bot.clone());
        framework.init(&client).await;
        Ok(Self {
            link: Arc::new(Link {
                bot,
                client,
                framework: Arc::new(framework),
                url,
                leaving: CancellationToken::new(),
            }),
            shards,
            next_start: Mutex::new(Instant::now()),
        })
    }

    pub fn api(&self) -> &Http {
        &self.link.client.http
    }

    /// Its `runners` tell which shards are connected.
    pub fn manager(&self) -> Arc<ShardManager> {
        self.link.client.shard_manager.clone()
    }

    /// Has [`Self::stay`] close the connections and return.
    pub fn leave(&self) {
        self.link.leaving.cancel();
    }

    /// Fails only for a reason that trying again cannot mend.
    pub async fn stay(&self) -> serenity::Result<()> {
        let shards = (0..self.shards).map(|id| self.keep_up(ShardId(id)));
        try_join_all(shards).await.map(drop)
    }

    async fn keep_up(&self, id: ShardId) -> serenity::Result<()> {
        let (total, mut backoff) = (self.shards, Backoff::new());
        let leaving = &self.link.leaving;
        while leaving
            .run_until_cancelled(self.take_turn())
            .await
            .is_some()
        {
            let ended;
            (ended, backoff) = session::run(&self.link, ShardInfo { id, total }, backoff).await?;
            match ended {
                _ if leaving.is_cancelled() => break,
                Ended::Stalled => tracing::warn!(shard = id.0, "the gateway does not answer"),
                Ended::Lost => tracing::warn!(shard = id.0, "the session was lost"),
            }
            let allowed = leaving.run_until_cancelled(self.await_allowance(&mut backoff));
            allowed.await.transpose()?;
        }
        Ok(())
    }

    async fn take_turn(&self) {
        let mut next_start = self.next_start.lock().await;
        sleep_until(*next_start).await;
        *next_start = Instant::now() + session::hastened(BETWEEN_STARTS);
    }

    /// Asks Discord each time, since another process with this token draws on the same allowance.
    async fn await_allowance(&self, backoff: &mut Backoff) -> serenity::Result<()> {
        loop {
            backoff.wait().await;
            let starts = match persist(|| self.api().get_bot_gateway()).await {
                Ok(gateway) => gateway.session_start_limit,
                Err(failure) if failure.cause == Cause::BadToken => {
                    return Err(GatewayError::InvalidAuthentication.into());
                }
                Err(failure) => {
                    tracing::warn!(%failure, "cannot ask whether the bot may connect");
                    continue;
                }
            };
            // Each of the other shards may be about to start too.
            if starts.remaining >= SPARE_STARTS + u64::from(self.shards) {
                return Ok(());
            }
            let minutes = starts.reset_after.div_ceil(60_000);
            tracing::error!(minutes, "the bot has connected too often today, and waits");
            sleep(Duration::from_millis(starts.reset_after).min(RECHECK)).await;
        }
    }
}
