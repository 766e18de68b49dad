//! The command line: reads flags, environment and config file, and starts one part of the program.

mod config;
mod logging;
mod tables;
mod text_file;

use crate::{console, discord, store::Store};
use anyhow::Context;
use clap::{Args, Parser, Subcommand};
use config::{ConfigFlag, DatabaseFlag, ServeFlags, TablesFlag};
use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

/// A Discord dice-and-rules bot for Cyberpunk 2020. Without a command, it starts the console.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Play,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot's commands in the terminal, with no token
    Play(Play),
    /// Run the Discord bot
    ///
    /// The bot's token is read from DISCORD_TOKEN. Flags beat the environment, which beats the
    /// config file.
    Serve(ServeFlags),
    /// Copy the bot's database, safely even while the bot runs
    Backup {
        /// A new file, or a folder to put a dated file in [default: the database's folder]
        to: Option<PathBuf>,
        #[command(flatten)]
        database: DatabaseFlag,
    },
    /// Put a backup in the place of the bot's database, which is kept under another name
    Restore {
        /// The backup. It is left as it is
        from: PathBuf,
        #[command(flatten)]
        database: DatabaseFlag,
    },
    /// Write out the built-in gear, skills and prices, to edit and use with --tables
    Tables {
        /// Files that are already there are left alone
        folder: PathBuf,
    },
}

#[derive(Args)]
struct Play {
    #[command(flatten)]
    options: console::Options,
    #[command(flatten)]
    tables: TablesFlag,
    #[command(flatten)]
    config: ConfigFlag,
}

/// Runs the program with this process's arguments and environment.
pub fn run() -> ExitCode {
    let Cli { command, play } = Cli::parse();
    start(command.unwrap_or(Command::Play(play))).unwrap_or_else(|error| {
        _ = writeln!(io::stderr(), "error: {error:#}");
        ExitCode::FAILURE
    })
}

fn start(command: Command) -> anyhow::Result<ExitCode> {
    // A command is a fraction of a millisecond of work and a wait for the disk, so two workers
    // serve any number of servers. Each further thread would only cost memory.
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(2)
        .max_blocking_threads(8)
        .enable_all()
        .build()
        .context("cannot start the program's threads")?;
    let outcome = runtime.block_on(command.run());
    // Everything is saved by now. Odds that nobody waits for need not hold up the exit.
    runtime.shutdown_timeout(Duration::from_millis(100));
    outcome
}

impl Command {
    async fn run(self) -> anyhow::Result<ExitCode> {
        let done = match self {
            Self::Play(play) => {
                let tables = play.tables.load(&play.config.read()?)?;
                return console::play(play.options, tables).await;
            }
            Self::Serve(flags) => {
                let (settings, logs) = flags.resolve()?;
                logs.install()?;
                discord::serve(settings).await?;
                return Ok(ExitCode::SUCCESS);
            }
            Self::Backup { to, database } => {
                let copy = Store::backup(&database.resolve()?, to.as_deref()).await?;
                copy.display().to_string()
            }
            Self::Restore { from, database } => {
                let database = database.resolve()?;
                let replaced = Store::restore(&from, &database).await?;
                let kept = replaced.map(|old| format!(" What was there is now {}.", old.display()));
                format!(
                    "Restored {}.{}",
                    database.display(),
                    kept.unwrap_or_default()
                )
            }
            Self::Tables { folder } => {
                let written = tables::write_out(&folder)?;
                format!("Wrote {written} tables to {}.", folder.display())
            }
        };
        _ = writeln!(io::stdout(), "{done}");
        Ok(ExitCode::SUCCESS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use clap::CommandFactory;

    #[test]
    fn the_flags_do_not_clash() {
        Cli::command().debug_assert();
    }
}
