//! Settings in three layers. clap puts flags over the environment, and the file fills the gaps.

use super::{
    logging::{LogFormat, LogLevel, Logs},
    tables,
    text_file::read_text,
};
use crate::{
    app::Quotas,
    discord::{self, Endpoint, MonitorAddress, Token},
    rules::Tables,
    store::Location,
};
use anyhow::{Context, anyhow, bail};
use clap::Args;
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use std::{
    env,
    path::{Path, PathBuf},
};

const DEFAULT_CONFIG: &str = "firefight.toml";
const DEFAULT_DATABASE: &str = "firefight.db";

/// A GM who sets up a fight by pasting lines needs about a third of this.
const DEFAULT_RATE_LIMIT: u32 = 120;

#[derive(Args)]
pub struct ConfigFlag {
    /// The config file [default: firefight.toml, if the current folder has one]
    #[arg(long, env = "FIREFIGHT_CONFIG", value_name = "FILE")]
    config: Option<PathBuf>,
}

#[derive(Args)]
pub struct TablesFlag {
    /// A folder of TOML files that replace the built-in tables of the same names
    #[arg(long, env = "FIREFIGHT_TABLES", value_name = "DIR")]
    tables: Option<PathBuf>,
}

#[derive(Args)]
pub struct DatabaseFlag {
    /// The bot's database [default: firefight.db in the platform's data folder]
    #[arg(long, env = "FIREFIGHT_DB", value_name = "FILE")]
    db: Option<PathBuf>,
    #[command(flatten)]
    config: ConfigFlag,
}

#[derive(Args)]
pub struct ServeFlags {
    #[command(flatten)]
    database: DatabaseFlag,
    #[command(flatten)]
    tables: TablesFlag,
    /// Read the token from a file instead of DISCORD_TOKEN
    #[arg(long, value_name = "FILE")]
    token_file: Option<PathBuf>,
    /// Commands that one user may give in a minute, or 0 for no limit [default: 120]
    #[arg(long, env = "FIREFIGHT_RATE_LIMIT", value_name = "N")]
    rate_limit: Option<u32>,
    /// MiB that one user's commands may store, or 0 for no limit [default: 0]
    #[arg(long, env = "FIREFIGHT_USER_QUOTA", value_name = "MIB")]
    user_quota: Option<u32>,
    /// MiB that one server's campaigns may take, or 0 for no limit [default: 0]
    #[arg(long, env = "FIREFIGHT_SERVER_QUOTA", value_name = "MIB")]
    server_quota: Option<u32>,
    /// Serve /metrics and /health at a loopback address, such as 127.0.0.1:9184
    #[arg(long, env = "FIREFIGHT_METRICS", value_name = "ADDRESS")]
    metrics: Option<MonitorAddress>,
    /// How much to log [default: info]
    #[arg(
        long,
        env = "FIREFIGHT_LOG_LEVEL",
        value_name = "LEVEL",
        ignore_case = true
    )]
    log_level: Option<LogLevel>,
    /// How to write the log [default: text]
    #[arg(
        long,
        env = "FIREFIGHT_LOG_FORMAT",
        value_name = "FORMAT",
        ignore_case = true
    )]
    log_format: Option<LogFormat>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConfigFile {
    token: Option<SecretString>,
    db: Option<PathBuf>,
    tables: Option<PathBuf>,
    rate_limit: Option<u32>,
    user_quota: Option<u32>,
    server_quota: Option<u32>,
    metrics: Option<MonitorAddress>,
    log_level: Option<LogLevel>,
    log_format: Option<LogFormat>,
}

impl ConfigFlag {
    pub fn read(&self) -> anyhow::Result<ConfigFile> {
        let path = match &self.config {
            Some(path) => path,
            None if Path::new(DEFAULT_CONFIG).exists() => Path::new(DEFAULT_CONFIG),
            None => return Ok(ConfigFile::default()),
        };
        let folder = path.parent().unwrap_or(path);
        let file = read_text(path).and_then(|text| ConfigFile::parse(&text, folder));
        file.with_context(|| format!("cannot use the config file {}", path.display()))
    }
}

impl ConfigFile {
    /// Paths in the file start from its `folder`, so that they hold wherever the program is run.
    fn parse(text: &str, folder: &Path) -> anyhow::Result<Self> {
        // The error's own display quotes the line, which may be the one with the token.
        let mut file: Self = toml::from_str(text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start));
            let line = before.unwrap_or_default().split('\n').count();
            anyhow!("line {line}: {}", error.message())
        })?;
        for path in [&mut file.db, &mut file.tables].into_iter().flatten() {
            *path = folder.join(&path);
        }
        Ok(file)
    }
}

impl TablesFlag {
    pub fn load(&self, file: &ConfigFile) -> anyhow::Result<Tables> {
        tables::load(self.tables.as_deref().or(file.tables.as_deref()))
    }
}

impl DatabaseFlag {
    pub fn resolve(&self) -> anyhow::Result<PathBuf> {
        self.or(&self.config.read()?)
    }

    fn or(&self, file: &ConfigFile) -> anyhow::Result<PathBuf> {
        match self.db.as_ref().or(file.db.as_ref()) {
            Some(chosen) => Ok(chosen.clone()),
            None => Ok(Location::in_data_folder(DEFAULT_DATABASE)?),
        }
    }
}

impl ServeFlags {
    pub fn resolve(self) -> anyhow::Result<(discord::Settings, Logs)> {
        let file = self.database.config.read()?;
        let settings = discord::Settings {
            endpoint: match env::var_os("DISCORD_API_URL") {
                Some(url) => Endpoint::stand_in(&url.to_string_lossy())?,
                None => Endpoint::Discord,
            },
            token: self.token(&file)?,
            database: self.database.or(&file)?,
            tables: self.tables.load(&file)?,
            rate_limit: self
                .rate_limit
                .or(file.rate_limit)
                .unwrap_or(DEFAULT_RATE_LIMIT),
            quotas: Quotas {
                user: self.user_quota.or(file.user_quota).unwrap_or(0),
                server: self.server_quota.or(file.server_quota).unwrap_or(0),
            },
            monitor: self.metrics.or(file.metrics),
        };
        let logs = Logs {
            level: self.log_level.or(file.log_level).unwrap_or_default(),
            format: self.log_format.or(file.log_format).unwrap_or_default(),
        };
        Ok((settings, logs))
    }

    /// No flag takes the token itself, since other users can see a process's arguments.
    fn token(&self, file: &ConfigFile) -> anyhow::Result<Token> {
        let from_env = env::var_os("DISCORD_TOKEN").filter(|token| !token.is_empty());
        match (&self.token_file, from_env, &file.token) {
            // The path stays out of the message, in case it is the token, put there by mistake.
            (Some(path), ..) => read_text(path)
                .context("cannot read the --token-file")?
                .parse(),
            (None, Some(token), _) => token.to_string_lossy().parse(),
            (None, None, Some(token)) => token.expose_secret().parse(),
            (None, None, None) => bail!(
                "there is no bot token. {} To try the commands without Discord, run `firefight \
                 play`.",
                Token::HOW_TO_GET
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(text: &str) -> String {
        ConfigFile::parse(text, Path::new(""))
            .unwrap_err()
            .to_string()
    }

    #[test]
    fn the_example_sets_nothing_until_its_keys_are_uncommented() {
        let example = include_str!("../../config/firefight.example.toml");
        let parse = |text| ConfigFile::parse(text, Path::new("/etc/firefight")).unwrap();
        assert_eq!(
            format!("{:?}", parse(example)),
            format!("{:?}", ConfigFile::default())
        );

        let uncommented = example.replace("\n#", "\n").replace("\n ", "\n# ");
        let file = parse(&uncommented);
        assert!(
            !format!("{file:?}").contains("None"),
            "a key is missing: {file:?}"
        );
        assert_eq!(file.rate_limit, Some(DEFAULT_RATE_LIMIT));
        assert_eq!(file.tables, Some("/etc/firefight/tables".into()));
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        let unknown = refusal("db = 'a.db'\nratelimit = 5");
        assert!(
            unknown.starts_with("line 2: unknown field `ratelimit`"),
            "{unknown}"
        );
        assert!(unknown.contains("`rate_limit`"), "{unknown}");
        assert!(refusal("\n\nrate_limit = -1").starts_with("line 3: "));
        assert!(refusal("log_level = 'loud'").contains("`debug`"));
    }

    #[test]
    fn a_mistake_on_the_tokens_line_does_not_show_the_token() {
        for line in [
            "token = hush.hush.hush",
            "token = \"hush.hush.hush",
            "tokn = 'hush'",
        ] {
            assert!(!refusal(line).contains("hush"), "{}", refusal(line));
        }
    }
}
