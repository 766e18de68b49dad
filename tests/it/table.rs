//! A game table for tests: the real program, played through its console.

use serde::Deserialize;
use serde_json::Value;
use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
};
use tempfile::TempDir;

/// One line of `--json`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    pub ok: bool,
    pub text: String,
    pub private: bool,
    pub buttons: Vec<String>,
    pub files: Vec<PathBuf>,
    pub data: Value,
    #[serde(default)]
    pub choices: Vec<String>,
    pub ping: Option<String>,
}

impl Reply {
    #[track_caller]
    pub fn says(&self, part: &str) -> &Self {
        assert!(
            self.text.contains(part),
            "{part:?} is not in:\n{}",
            self.text
        );
        self
    }

    #[track_caller]
    pub fn never_says(&self, part: &str) -> &Self {
        assert!(!self.text.contains(part), "{part:?} is in:\n{}", self.text);
        self
    }

    /// The bytes of the attached file with this extension.
    #[track_caller]
    pub fn file(&self, extension: &str) -> Vec<u8> {
        let is_it = |path: &&PathBuf| path.extension().is_some_and(|it| it == extension);
        fs::read(self.files.iter().find(is_it).unwrap()).unwrap()
    }

    pub fn has_button(&self, label: &str) -> bool {
        self.buttons.iter().any(|button| button == label)
    }
}

/// `firefight play`, with `folder` as its home, its working folder and its place for files.
pub fn play(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firefight"));
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("FIREFIGHT_") {
            command.env_remove(name);
        }
    }
    command
        .current_dir(folder)
        .env("HOME", folder)
        .env_remove("XDG_DATA_HOME")
        .env_remove("XDG_CONFIG_HOME");
    command.arg("play").arg("--out").arg(folder);
    command
}

pub struct Table {
    child: Child,
    replies: BufReader<ChildStdout>,
    folder: TempDir,
}

impl Table {
    /// In memory, as the user `gm`, with fixed dice.
    pub fn new() -> Self {
        Self::seeded(1)
    }

    pub fn seeded(seed: u64) -> Self {
        Self::open(":memory:", seed)
    }

    pub fn open(database: impl AsRef<Path>, seed: u64) -> Self {
        let folder = TempDir::new().unwrap();
        let mut command = play(folder.path());
        command
            .args(["--json", "--seed", &seed.to_string(), "--db"])
            .arg(database.as_ref());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        Self {
            child,
            replies,
            folder,
        }
    }

    /// Sends a line that has no reply, such as `:channel alley`.
    pub fn switch(&mut self, directive: &str) -> &mut Self {
        writeln!(self.child.stdin.as_ref().unwrap(), "{directive}").unwrap();
        self
    }

    pub fn as_user(&mut self, name: &str) -> &mut Self {
        self.switch(&format!(":as {name}"))
    }

    /// The reply to a command, `:press`, `:submit` or `:complete`, accepted or not.
    #[track_caller]
    pub fn send(&mut self, line: &str) -> Reply {
        assert!(has_reply(line), "{line:?} has no reply; use `switch`");
        self.switch(line);
        let mut printed = String::new();
        self.replies.read_line(&mut printed).unwrap();
        match serde_json::from_str(&printed) {
            Ok(reply) => reply,
            Err(error) => panic!("{line}\nprinted {printed:?}: {error}"),
        }
    }

    #[track_caller]
    pub fn ok(&mut self, line: &str) -> Reply {
        let reply = self.send(line);
        assert!(reply.ok, "{line}\nwas refused: {}", reply.text);
        reply
    }

    /// A fault, such as a panic, does not pass for a refusal.
    #[track_caller]
    pub fn refused(&mut self, line: &str) -> Reply {
        let reply = self.send(line);
        assert!(!reply.ok, "{line}\nwas accepted: {}", reply.text);
        assert_ne!(reply.data["fault"], true, "{line}\nfailed: {}", reply.text);
        reply
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) -> Reply {
        self.ok(&format!(":press {label}"))
    }

    /// Runs several lines, all of which must be accepted.
    #[track_caller]
    pub fn run(&mut self, script: &str) -> &mut Self {
        for line in script.lines() {
            if has_reply(line) {
                self.ok(line);
            } else {
                self.switch(line);
            }
        }
        self
    }

    /// What autocomplete offers for the last option of a half-typed line.
    #[track_caller]
    pub fn complete(&mut self, line: &str) -> Vec<String> {
        serde_json::from_value(self.ok(&format!(":complete {line}")).data["values"].take()).unwrap()
    }

    /// Puts a file where `file:NAME` finds it.
    pub fn write(&mut self, name: &str, contents: impl AsRef<[u8]>) -> &mut Self {
        fs::write(self.folder.path().join(name), contents).unwrap();
        self
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        // Waiting closes its input, upon which it closes the database and ends.
        _ = self.child.wait();
    }
}

fn has_reply(line: &str) -> bool {
    let first = line.split_whitespace().next().unwrap_or("#");
    !first.starts_with(['#', ':']) || [":press", ":submit", ":complete", ":help"].contains(&first)
}

/// What a script prints, each line followed by its reply. A refusal begins with `! `.
pub fn transcript(seed: u64, script: &str) -> String {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("script.txt"), script).unwrap();
    let arguments = [
        "--db",
        ":memory:",
        "--seed",
        &seed.to_string(),
        "script.txt",
    ];
    let output = play(folder.path()).args(arguments).output().unwrap();
    assert!(
        output.stderr.is_empty(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let prefix = folder.path().join("").display().to_string();
    String::from_utf8(output.stdout)
        .unwrap()
        .replace(&prefix, "")
}
