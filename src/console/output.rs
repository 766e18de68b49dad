//! Printing replies, as text or as JSON, and writing their files.

use super::line::{MAX_LINE, brief};
use crate::{
    app::{Reply, Status},
    view::{File, Language, Markup, Style, Text, Tone, t},
};
use anstyle::{AnsiColor, Style as Ink};
use anyhow::Context;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};
use std::{
    collections::HashMap,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

const QUIET: Ink = Ink::new().dimmed();
const CONTROL: Ink = AnsiColor::Cyan.on_default();
const TYPED: Ink = AnsiColor::Magenta.on_default().bold();

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Plain,
    Colour,
    Json,
}

/// A line of `--json`. Scripts rely on these fields.
#[derive(Serialize)]
struct Record<'a> {
    ok: bool,
    text: String,
    private: bool,
    buttons: Vec<&'a str>,
    files: Vec<String>,
    data: &'a Value,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ping: Option<&'a str>,
}

#[derive(Debug)]
pub struct Output {
    pub format: Format,
    /// A temporary one is made for the first file.
    folder: Option<PathBuf>,
    /// The last number given to a file of each name.
    numbers: HashMap<String, u64>,
}

impl Output {
    pub fn new(format: Format, folder: Option<PathBuf>) -> Self {
        Self {
            format,
            folder,
            numbers: HashMap::new(),
        }
    }

    pub fn markup(&self) -> Markup {
        if self.format == Format::Colour {
            Markup::Ansi
        } else {
            Markup::Plain
        }
    }

    pub fn render(&self, text: &Text, language: Language) -> String {
        text.render(Style {
            language,
            markup: self.markup(),
            ..Style::default()
        })
    }

    fn paint(&self, ink: Ink, text: &str) -> String {
        if self.format == Format::Colour && !text.is_empty() {
            format!("{ink}{text}{ink:#}")
        } else {
            text.to_owned()
        }
    }

    /// Prints the console's own words, which have no place in JSON.
    pub fn say(&self, text: &Text, language: Language) -> io::Result<()> {
        match self.format {
            Format::Json => Ok(()),
            _ => writeln!(io::stdout(), "{}", self.render(text, language)),
        }
    }

    /// Shows a line of a script as if it had been typed.
    pub fn echo(&self, line: &str) -> io::Result<()> {
        let line = match line.len() {
            ..=MAX_LINE => line.trim_start_matches('\u{feff}').trim().to_owned(),
            _ => brief(line) + "…",
        };
        let line = Text::from(line).plain(Language::En);
        match self.format {
            Format::Json => Ok(()),
            _ if line.is_empty() => Ok(()),
            _ if line.starts_with('#') => writeln!(io::stdout(), "{}", self.paint(QUIET, &line)),
            _ => writeln!(io::stdout(), "{}", self.paint(TYPED, &format!("> {line}"))),
        }
    }

    pub fn show(&mut self, reply: &Reply, language: Language) -> anyhow::Result<()> {
        let files = reply
            .files
            .iter()
            .map(|file| Ok(self.save(file)?.display().to_string()));
        let files = files.collect::<anyhow::Result<_>>()?;
        let printed = match self.format {
            Format::Json => json(reply, files)?,
            Format::Plain | Format::Colour => self.text(reply, files, language),
        };
        Ok(writeln!(io::stdout(), "{printed}")?)
    }

    fn text(&self, reply: &Reply, files: Vec<String>, language: Language) -> String {
        let tone = match reply.tone {
            Tone::Neutral => Ink::new(),
            Tone::Good => AnsiColor::Green.on_default(),
            Tone::Bad => AnsiColor::Red.on_default(),
            Tone::Warning => AnsiColor::Yellow.on_default(),
        };
        let words = |text: Text| text.plain(language);
        let mut lines = Vec::from_iter(
            reply
                .pings
                .iter()
                .map(|user| self.paint(CONTROL, &format!("@{user}"))),
        );
        if reply.ok() {
            let private = reply
                .private
                .then(|| self.paint(QUIET, &words(t!("console-private"))));
            lines.push(
                [self.paint(tone.bold(), &reply.title)]
                    .into_iter()
                    .chain(private)
                    .join(" "),
            );
            lines.push(reply.body.clone());
        } else {
            lines.push(format!("{} {}", self.paint(tone.bold(), "!"), reply.text()));
        }
        lines.extend(
            files
                .into_iter()
                .map(|path| self.paint(QUIET, &words(t!("console-file", path = path)))),
        );
        for menu in &reply.menus {
            let choices = menu.choices.iter().map(|choice| &choice.label).join(" | ");
            lines.push(self.paint(CONTROL, &format!("{} [{choices}]", menu.placeholder)));
        }
        lines.push(
            self.paint(
                CONTROL,
                &reply
                    .buttons
                    .iter()
                    .map(|button| format!("[{}]", button.label))
                    .join(" "),
            ),
        );
        lines
            .iter()
            .filter(|line| !line.is_empty())
            .map(|line| line.clone() + "\n")
            .collect()
    }

    /// Never overwrites: the second `card.png` is `card-2.png`.
    fn save(&mut self, file: &File) -> anyhow::Result<PathBuf> {
        let folder = match &self.folder {
            Some(folder) => folder,
            None => {
                let folder = tempfile::Builder::new().prefix("firefight-").tempdir();
                self.folder.insert(
                    folder
                        .context("cannot make a temporary folder; choose one with --out")?
                        .keep(),
                )
            }
        };
        let name = Path::new(&file.name);
        let [stem, extension] =
            [name.file_stem(), name.extension()].map(|part| part.unwrap_or_default().display());
        let number = self.numbers.entry(file.name.clone()).or_default();
        loop {
            *number += 1;
            let suffix = if *number == 1 {
                String::new()
            } else {
                format!("-{number}")
            };
            let path = folder.join(format!("{stem}{suffix}.{extension}"));
            match fs::File::create_new(&path).and_then(|mut new| new.write_all(&file.bytes)) {
                Ok(()) => return Ok(path),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => {
                    return Err(error).context(format!(
                        "cannot write {}; choose another folder with --out",
                        path.display()
                    ));
                }
            }
        }
    }
}

fn json(reply: &Reply, files: Vec<String>) -> serde_json::Result<String> {
    let nothing = if reply.status == Status::Failed {
        json!({ "fault": true })
    } else {
        json!({})
    };
    serde_json::to_string(&Record {
        ok: reply.ok(),
        text: reply.text(),
        private: reply.private,
        buttons: reply
            .buttons
            .iter()
            .map(|button| button.label.as_str())
            .collect(),
        files,
        data: if reply.data.is_null() {
            &nothing
        } else {
            &reply.data
        },
        choices: reply
            .menus
            .iter()
            .flat_map(|menu| &menu.choices)
            .map(|choice| choice.label.as_str())
            .collect(),
        ping: reply.pings.first().map(|user| user.0.as_str()),
    })
}
