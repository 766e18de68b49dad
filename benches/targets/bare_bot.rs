//! The yardstick for a saved command: the least that a poise and sqlx bot can do to write one row
//! durably and say so. The benchmark runs itself as this bot, in a process of its own.

use anyhow::{Context, Result, ensure};
use serenity::all::{ApplicationId, ClientBuilder, GatewayIntents, HttpBuilder};
use sqlx::{
    SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use std::{net::SocketAddr, path::Path};

/// The variable that names its database, and so makes the benchmark be this bot.
pub const DATABASE: &str = "BARE_BOT_DB";

/// Writes one row
#[poise::command(slash_command)]
async fn write(context: poise::Context<'_, SqlitePool, anyhow::Error>) -> Result<()> {
    let insert = sqlx::query("INSERT INTO note (author) VALUES (?)")
        .bind(context.author().id.get().cast_signed());
    insert.execute(context.data()).await?;
    context.say("saved").await?;
    Ok(())
}

#[tokio::main(worker_threads = 2)]
pub async fn serve(database: &Path) -> Result<()> {
    let url = std::env::var("DISCORD_API_URL")?;
    let address: SocketAddr = url
        .strip_prefix("http://")
        .context("not a stand-in")?
        .parse()?;
    ensure!(
        address.ip().is_loopback(),
        "the bare bot talks to a stand-in only"
    );

    let options = SqliteConnectOptions::new()
        .filename(database)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    let pool = SqlitePoolOptions::new()
        .max_connections(1)
        .test_before_acquire(false);
    let pool = pool.connect_with(options).await?;
    sqlx::query("CREATE TABLE note (author INTEGER)")
        .execute(&pool)
        .await?;

    // With its rate limiter on, serenity ignores the proxy.
    let api = HttpBuilder::new(std::env::var("DISCORD_TOKEN")?)
        .client(reqwest::Client::builder().no_proxy().build()?)
        .proxy(url)
        .ratelimiter_disabled(true)
        .build();
    let application: ApplicationId = api.get_current_application_info().await?.id;
    api.set_application_id(application);
    poise::builtins::register_globally(&api, &[write()]).await?;
    let framework = poise::Framework::builder()
        .options(poise::FrameworkOptions {
            commands: vec![write()],
            initialize_owners: false,
            ..Default::default()
        })
        .setup(|_, _, _| Box::pin(async { Ok(pool) }))
        .build();
    let mut client = ClientBuilder::new_with_http(api, GatewayIntents::empty())
        .framework(framework)
        .await?;
    *client.ws_url.lock().await = format!("ws://{address}");
    Ok(client.start().await?)
}
