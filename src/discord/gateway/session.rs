//! One session of one shard: a runner of serenity's, and the watch that is kept on it.
//!
//! A runner does not report that it has lost its connection. But to open another it has to lock
//! the gateway's address, so the watch holds that lock, and sees who asks for it.

use super::backoff::Backoff;
use crate::discord::{bot::Bot, unreadable};
use serenity::all::{
    Client, ConnectionStage, Context, Event, Framework, GatewayIntents, OnlineStatus,
    RawEventHandler, Shard, ShardId, ShardInfo, ShardMessenger, ShardRunner, ShardRunnerInfo,
    ShardRunnerMessage, ShardRunnerOptions,
};
use std::{
    future::poll_fn,
    pin::pin,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};
use tokio::{
    runtime::Handle,
    sync::{Mutex, oneshot},
    time::{Instant, sleep, timeout},
};
use tokio_util::sync::CancellationToken;

/// How long it may take from opening a connection until events can arrive.
const STALL: Duration = Duration::from_secs(20);
/// How often the watch looks.
const TICK: Duration = Duration::from_millis(100);
/// A runner that works this long without waiting for anything is spinning.
const SPIN: Duration = Duration::from_millis(500);

/// What all sessions share.
pub struct Link {
    pub bot: Arc<Bot>,
    pub client: Client,
    pub framework: Arc<dyn Framework>,
    pub url: String,
    pub leaving: CancellationToken,
}

pub enum Ended {
    Stalled,
    Lost,
}

struct Session {
    link: Arc<Link>,
    shard: ShardId,
    address: Arc<Mutex<String>>,
    listener: Arc<Listener>,
    /// Odd while the runner is at work.
    polls: AtomicU32,
}

/// After some close codes a runner spins and never yields, so it gets a thread of its own. Only a
/// message that it fails to send makes it stop.
pub async fn run(
    link: &Arc<Link>,
    info: ShardInfo,
    mut backoff: Backoff,
) -> serenity::Result<(Ended, Backoff)> {
    let session = Arc::new(Session::new(link.clone(), info.id));
    let opening = timeout(hastened(STALL), session.open(info));
    let runner = match link.leaving.run_until_cancelled(opening).await {
        Some(Ok(Ok(runner))) => runner,
        Some(Ok(Err(error))) => {
            tracing::warn!(%error, "cannot reach the gateway");
            return Ok((Ended::Lost, backoff));
        }
        Some(Err(_)) => return Ok((Ended::Stalled, backoff)),
        None => return Ok((Ended::Lost, backoff)),
    };
    let messenger = ShardMessenger::new(&runner);
    let (finish, mut finished) = oneshot::channel();
    let (driven, runtime) = (session.clone(), Handle::current());
    thread::Builder::new().spawn(move || {
        let ended = runtime.block_on(driven.drive(runner, &mut backoff));
        _ = finish.send(ended.map(|ended| (ended, backoff)));
    })?;
    let ended = loop {
        let before = session.polls.load(Relaxed);
        match timeout(SPIN, &mut finished).await {
            Ok(ended) => break ended,
            Err(_) if before % 2 == 1 && before == session.polls.load(Relaxed) => {
                messenger.set_status(OnlineStatus::Online);
            }
            Err(_) => {}
        }
    };
    session.mark_down().await;
    // A panic has been logged.
    ended.unwrap_or_else(|_| Ok((Ended::Lost, Backoff::new())))
}

impl Session {
    fn new(link: Arc<Link>, shard: ShardId) -> Self {
        Self {
            address: Arc::new(Mutex::new(link.url.clone())),
            listener: Arc::new(Listener {
                bot: link.bot.clone(),
                resume_at: OnceLock::new(),
            }),
            polls: AtomicU32::new(0),
            link,
            shard,
        }
    }

    async fn open(&self, info: ShardInfo) -> serenity::Result<ShardRunner> {
        let (client, intents) = (&self.link.client, GatewayIntents::empty());
        let shard = Shard::new(
            self.address.clone(),
            client.http.token(),
            info,
            intents,
            None,
        );
        let runner = ShardRunner::new(ShardRunnerOptions {
            shard: shard.await?,
            data: client.data.clone(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![self.listener.clone()],
            framework: Some(self.link.framework.clone()),
            manager: client.shard_manager.clone(),
            http: client.http.clone(),
        });
        let status = ShardRunnerInfo {
            latency: None,
            runner_tx: ShardMessenger::new(&runner),
            stage: ConnectionStage::Handshake,
        };
        let runners = &client.shard_manager.runners;
        runners.lock().await.insert(self.shard, status);
        Ok(runner)
    }

    async fn drive(
        &self,
        mut runner: ShardRunner,
        backoff: &mut Backoff,
    ) -> serenity::Result<Ended> {
        let (messenger, leaving) = (ShardMessenger::new(&runner), &self.link.leaving);
        let mut running = pin!(runner.run());
        let mut running = poll_fn(|cx| {
            self.polls.fetch_add(1, Relaxed);
            let poll = running.as_mut().poll(cx);
            self.polls.fetch_add(1, Relaxed);
            poll
        });
        loop {
            tokio::select! {
                biased;
                stalled = self.watch(&messenger) => if stalled {
                    return Ok(Ended::Stalled);
                },
                ended = &mut running => return ended.map(|()| Ended::Lost),
            }
            // The runner has the address, but stands still until it is polled again.
            self.mark_down().await;
            if leaving.is_cancelled() || leaving.run_until_cancelled(backoff.wait()).await.is_none()
            {
                return Ok(Ended::Lost);
            }
            tracing::info!(shard = self.shard.0, "reconnecting");
        }
    }

    /// Returns true if the connection has stalled, and false once the runner wants another.
    async fn watch(&self, messenger: &ShardMessenger) -> bool {
        const GOING_OFFLINE: u16 = 1000;
        let (began, mut closing) = (Instant::now(), false);
        let mut address = self.address.lock().await;
        loop {
            sleep(TICK).await;
            let is_up = self.is_up().await;
            if self.link.leaving.is_cancelled() && !closing {
                if !is_up {
                    return true;
                }
                closing = true;
                let close = ShardRunnerMessage::Close(GOING_OFFLINE, None);
                messenger.send_to_shard(close);
            }
            // serenity ignores the address at which Discord wants a session to be resumed.
            if let Some(resume_at) = self.listener.resume_at.get() {
                address.clone_from(resume_at);
            }
            drop(address);
            address = match self.address.try_lock() {
                Err(_) => return false,
                Ok(_) if !is_up && began.elapsed() > hastened(STALL) => return true,
                Ok(address) => address,
            };
        }
    }

    async fn is_up(&self) -> bool {
        let runners = self.link.client.shard_manager.runners.lock().await;
        let status = runners.get(&self.shard);
        status.is_some_and(|status| status.stage == ConnectionStage::Connected)
    }

    /// The runner marks itself connected again.
    async fn mark_down(&self) {
        let manager = &self.link.client.shard_manager;
        let stage = ConnectionStage::Disconnected;
        manager
            .update_shard_latency_and_stage(self.shard, None, stage)
            .await;
    }
}

/// Hears the events that poise does not pass on.
struct Listener {
    bot: Arc<Bot>,
    resume_at: OnceLock<String>,
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, cx: Context, event: Event) {
        match event {
            Event::Ready(event) => {
                let address = event.ready.resume_gateway_url;
                if self.bot.endpoint.allow(&address).is_ok() {
                    _ = self.resume_at.set(address);
                }
            }
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                unreadable::answer(&cx.http, &event.value).await;
            }
            Event::Unknown(event) if event.kind == "READY" => {
                tracing::error!("the gateway's greeting could not be read");
            }
            _ => {}
        }
    }
}

/// Lets the tests of a debug build see a stall through without waiting for it.
pub fn hastened(time: Duration) -> Duration {
    match cfg!(debug_assertions) && std::env::var_os("FIREFIGHT_TEST_HASTE").is_some() {
        true => time / 10,
        false => time,
    }
}
