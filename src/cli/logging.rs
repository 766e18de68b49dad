//! The bot's log, on standard error.

use clap::ValueEnum;
use serde::Deserialize;
use std::io::{self, IsTerminal};
use tracing::Level;
use tracing_subscriber::{Layer, filter::Targets, fmt, layer::SubscriberExt};

#[derive(Clone, Copy, Debug, Default, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum LogLevel {
    Error,
    Warn,
    #[default]
    Info,
    Debug,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

pub struct Logs {
    pub level: LogLevel,
    pub format: LogFormat,
}

impl Logs {
    pub fn install(self) -> anyhow::Result<()> {
        let level = match self.level {
            LogLevel::Error => Level::ERROR,
            LogLevel::Warn => Level::WARN,
            LogLevel::Info => Level::INFO,
            LogLevel::Debug => Level::DEBUG,
        };
        // Below warnings the libraries log whole requests and frames, tokens included, so no
        // setting reaches that far.
        let filter = Targets::new()
            .with_default(level.min(Level::WARN))
            .with_target(env!("CARGO_CRATE_NAME"), level);
        // Reporting that the log cannot be written would panic, as it does on a full disk.
        let lines = fmt::layer()
            .with_writer(io::stderr)
            .log_internal_errors(false);
        let lines = match self.format {
            LogFormat::Text => lines.with_ansi(io::stderr().is_terminal()).boxed(),
            LogFormat::Json => lines.json().flatten_event(true).boxed(),
        };
        let subscriber = tracing_subscriber::registry().with(lines).with(filter);
        tracing::subscriber::set_global_default(subscriber)?;
        std::panic::set_hook(Box::new(|panic| {
            let backtrace = std::backtrace::Backtrace::capture();
            tracing::error!(%backtrace, "{panic}");
        }));
        Ok(())
    }
}
