//! A bot in its own process, with a stand-in for Discord of its own.

use crate::{
    bare_bot,
    standin::{Bot, Discord, Reply, User},
};
use anyhow::{Context, Result, ensure};
use std::{path::Path, process::Command};

pub struct Server {
    bot: Bot,
    discord: Discord,
}

impl Server {
    pub fn firefight(database: &Path) -> Self {
        Self::limited(database, 0)
    }

    /// With this many commands a minute for each user.
    pub fn limited(database: &Path, rate_limit: u32) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_firefight"));
        Self::run(
            command
                .arg("serve")
                .env("FIREFIGHT_DB", database)
                .env("FIREFIGHT_RATE_LIMIT", rate_limit.to_string()),
        )
    }

    pub fn bare(database: &Path) -> Result<Self> {
        Ok(Self::run(
            Command::new(std::env::current_exe()?).env(bare_bot::DATABASE, database),
        ))
    }

    fn run(command: &mut Command) -> Self {
        let discord = Discord::start();
        Self {
            bot: discord.run(command),
            discord,
        }
    }

    /// The one user of a server and channel that go by this number too.
    pub fn user(&self, table: u64) -> User {
        let mut user = self.discord.user(1_000_000 + table);
        (user.server, user.channel) = (Some(2_000_000 + table), 3_000_000 + table);
        user
    }

    /// A field of the process's status, such as `VmRSS`.
    pub fn mebibytes(&self, field: &str) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.bot.pid()))?;
        let mut words = status
            .split_whitespace()
            .skip_while(|word| word.strip_suffix(':') != Some(field));
        Ok(words.nth(1).context("no such field")?.parse::<f64>()? / 1024.0)
    }

    /// Ends it cleanly, which leaves the database in one file.
    pub fn stop(mut self) -> Result<()> {
        self.bot.terminate();
        ensure!(self.bot.wait().success(), "{}", self.bot.log());
        Ok(())
    }
}

/// Refusals are private and quick, and must not be timed in place of the work.
pub fn public(reply: Reply) -> Result<Reply> {
    ensure!(!reply.is_private(), "refused: {}", reply.text());
    Ok(reply)
}

pub fn with_picture(reply: Reply) -> Result<Reply> {
    ensure!(!reply.files.is_empty(), "no picture: {}", reply.text());
    Ok(reply)
}
