//! `firefight serve` against the stand-in for Discord.

mod apps;
mod backups;
mod durability;
// Only a debug build has the switch that shortens its waits.
mod fight;
#[cfg(debug_assertions)]
mod gateway;
mod guests;
mod interactions;
mod journal;
mod large;
mod life;
mod outages;
mod panel;
mod releases;
mod room;
mod scenes;
mod startup;
mod surprises;
mod views;

use crate::standin::{Bot, Discord, Message, User};
use serde_json::Value;
use sqlx::{ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};
use std::{
    path::{Path, PathBuf},
    process::Command,
};
use tempfile::TempDir;
use tokio::runtime::Runtime;

const DATABASE: &str = "bot.db";

/// Someone who hosts the bot: a folder of their own, and a Discord to connect to.
struct Host {
    discord: Discord,
    folder: TempDir,
}

impl Host {
    fn new() -> Self {
        Self {
            discord: Discord::start(),
            folder: TempDir::new().unwrap(),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The program in the host's folder, with nothing from the environment of the tests.
    fn program(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_firefight"));
        command
            .env_clear()
            .current_dir(&self.folder)
            .args(arguments.split(' '));
        command
            .env("HOME", self.folder.path())
            .env("DISCORD_API_URL", self.discord.url());
        command
            .env("FIREFIGHT_DB", DATABASE)
            .env("FIREFIGHT_RATE_LIMIT", "0");
        command
    }

    fn serve(&self) -> Bot {
        self.discord.run(&mut self.program("serve"))
    }

    /// Runs the program to its end, and gives what it printed as a success or a failure.
    fn finish(&self, command: &mut Command) -> Result<String, String> {
        let mut process = self.discord.launch(command);
        let status = process.wait();
        assert!(
            matches!(status.code(), Some(0..=2)),
            "{status}:\n{}",
            process.log()
        );
        if status.success() {
            Ok(process.log())
        } else {
            Err(process.log())
        }
    }

    /// User 1, as GM and owner of Nelly, who has 100 eb.
    fn gm(&self) -> User {
        let gm = self.discord.user(1);
        gm.slash("/campaign start");
        gm.slash("/character create name:Nelly stats:REF 8 EB 100")
            .says("Nelly");
        gm
    }
}

/// Fetches a page of a bot that was started with `--metrics`.
#[cfg(feature = "monitor")]
fn monitored(bot: &Bot, path: &str) -> String {
    use std::io::{Read, Write};
    let log = bot.log();
    let (_, address) = log.split_once("address=").unwrap();
    let mut stream = std::net::TcpStream::connect(address.lines().next().unwrap()).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

impl Message {
    fn is_struck_out(&self) -> bool {
        self.text().starts_with("~~") && self.buttons().is_empty()
    }

    #[track_caller]
    fn says(&self, part: &str) -> &Self {
        assert!(
            self.text().contains(part),
            "{part:?} is not in:\n{}",
            self.text()
        );
        self
    }
}

/// Every character as a GM exports them.
fn sheets(gm: &User) -> Vec<Value> {
    let export = gm.slash("/character export all:true");
    let export: Value = serde_json::from_slice(&export.files[0].bytes).unwrap();
    export["characters"].as_array().unwrap().clone()
}

fn sheet(gm: &User, name: &str) -> Value {
    sheets(gm)
        .into_iter()
        .find(|sheet| sheet["name"] == name)
        .unwrap()
}

/// A sheet's whole eurobucks.
fn money(sheet: &Value) -> u64 {
    sheet["money"]
        .as_str()
        .map_or(0, |money| money.trim_end_matches(".00").parse().unwrap())
}

fn nellys_money(gm: &User) -> u64 {
    money(&sheet(gm, "Nelly"))
}

/// Another program's connection to a database.
struct Outsider {
    connection: SqliteConnection,
    runtime: Runtime,
}

impl Outsider {
    fn open(database: &Path) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap();
        let connection = runtime.block_on(SqliteConnectOptions::new().filename(database).connect());
        Self {
            connection: connection.unwrap(),
            runtime,
        }
    }

    /// The first column of each row, which has to be text.
    fn query(&mut self, sql: &'static str) -> Vec<String> {
        self.runtime
            .block_on(sqlx::query_scalar(sql).fetch_all(&mut self.connection))
            .unwrap()
    }

    fn close(self) {
        self.runtime
            .block_on(sqlx::Connection::close(self.connection))
            .unwrap();
    }
}
