//! The Discord bot: it turns interactions into requests, and replies into messages.

mod application;
mod apps;
mod bot;
mod delivery;
mod endpoint;
mod exchange;
mod framework;
mod gate;
mod gateway;
mod incoming;
mod monitor;
mod outgoing;
mod posted;
mod registration;
mod retry;
mod sent;
mod unreadable;

pub use endpoint::{Endpoint, Token};
pub use monitor::MonitorAddress;

use crate::{
    app::{App, Quotas},
    dice::Rng,
    rules::Tables,
};
use anyhow::{Context, anyhow, ensure};
use application::Application;
use bot::Bot;
use gateway::Gateway;
use monitor::Monitor;
use retry::{Cause, Failure, persist};
use serenity::all::GatewayError;
use std::{
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
    time::Duration,
};
use tokio::time::timeout;

/// How long stopping waits for the gateway to close, and then for the commands in flight.
const LEAVING: Duration = Duration::from_secs(5);
const FINISHING: Duration = Duration::from_secs(20);

const HOUSEKEEPING: Duration = Duration::from_secs(60);

pub struct Settings {
    pub endpoint: Endpoint,
    pub token: Token,
    pub database: PathBuf,
    pub tables: Tables,
    /// Interactions for each user in a minute. 0 is no limit.
    pub rate_limit: u32,
    pub quotas: Quotas,
    pub monitor: Option<MonitorAddress>,
}

/// Serves until a signal asks it to stop, or Discord refuses the token.
///
/// All that can fail comes before the gateway, so that the bot is never online and deaf.
pub async fn serve(settings: Settings) -> anyhow::Result<()> {
    let stop = stop_signal().context("cannot listen for signals")?;
    let monitor = match settings.monitor {
        Some(MonitorAddress(address)) => Some(Monitor::bind(address).await?),
        None => None,
    };
    let app = App::open(
        &settings.database.clone().into(),
        settings.tables,
        Rng::from_os(),
    )
    .await?
    .with_quotas(settings.quotas);
    tracing::info!(
        version = env!("CARGO_PKG_VERSION"),
        database = %settings.database.display(),
        "starting"
    );
    let bot = Arc::new(Bot::new(app, settings.endpoint, settings.rate_limit)?);
    let outcome = stay_online(&bot, &settings.token, monitor, stop).await;
    if timeout(FINISHING, bot.finish()).await.is_err() {
        tracing::warn!("stopped with replies still unsent");
    }
    bot.app.close().await;
    outcome
}

async fn stay_online(
    bot: &Arc<Bot>,
    token: &Token,
    monitor: Option<Monitor>,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    tokio::pin!(stop);
    let gateway = tokio::select! {
        prepared = prepare(bot, token) => prepared?,
        () = &mut stop => return Ok(()),
    };
    if let Some(monitor) = monitor {
        tokio::spawn(monitor.serve(gateway.manager(), gateway.shards));
    }
    let housekeeping = async {
        loop {
            tokio::time::sleep(HOUSEKEEPING).await;
            endpoint::prune_buckets(gateway.api()).await;
            bot.gate.prune();
        }
    };
    let mut staying = Box::pin(gateway.stay());
    tokio::select! {
        ended = &mut staying => {
            gateway.leave();
            return match ended {
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Err(bad_token()),
                ended => ended.context("the connection to Discord ended"),
            };
        }
        () = housekeeping => {}
        () = stop => {}
    }
    tracing::info!("stopping");
    gateway.leave();
    _ = timeout(LEAVING, staying).await;
    Ok(())
}

/// Checks the token, registers the commands, and asks how many shards to run.
async fn prepare(bot: &Arc<Bot>, token: &Token) -> anyhow::Result<Gateway> {
    let api = bot.endpoint.api(bot.web.clone(), token);
    let application = Application::fetch(&api).await;
    let application = application.map_err(at("reach Discord"))?;
    api.set_application_id(application.id);
    if application.has_endpoint() {
        tracing::warn!(
            "Discord will send no commands here until you clear the application's Interactions \
             Endpoint URL in the developer portal"
        );
    }
    ensure!(
        !application.allows_only_user_installs(),
        "the application cannot be added to servers. Tick Guild Install on its Installation page \
         in the developer portal"
    );
    let user_installs = application.allows_user_installs();
    let commands = registration::register(&api, application.id, user_installs).await;
    bot.app
        .mention_commands(commands.map_err(at("register the commands"))?);

    let gateway = persist(|| api.get_bot_gateway())
        .await
        .map_err(at("find the gateway"))?;
    bot.endpoint.allow(&gateway.url)?;
    let (shards, starts) = (gateway.shards.max(1), gateway.session_start_limit);
    // Discord resets the token of a bot that goes over this limit.
    ensure!(
        starts.remaining >= shards.into(),
        "the bot has connected too often today. Discord allows it again in {} minutes",
        starts.reset_after.div_ceil(60_000)
    );
    _ = writeln!(io::stdout(), "{}", application.invitation());
    Gateway::new(bot.clone(), api, gateway.url, shards).await
}

fn at(step: &'static str) -> impl Fn(Failure) -> anyhow::Error {
    move |failure| match failure.cause {
        Cause::BadToken => bad_token(),
        _ => anyhow!("cannot {step}: {failure}"),
    }
}

fn bad_token() -> anyhow::Error {
    anyhow!(
        "Discord refused the bot token. It may have been reset, or be the application's client \
         secret or public key. {}",
        Token::HOW_TO_GET
    )
}

/// Listens from now on, and is ready once SIGTERM or Ctrl+C has come.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    // A limit on file size would kill the process. With a handler it is a failed write, as a full
    // disk is. tokio never removes a handler.
    drop(signal(SignalKind::from_raw(
        rustix::process::Signal::XFSZ.as_raw(),
    ))?);
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
