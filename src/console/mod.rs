//! `firefight play`: the bot's commands in a terminal or from a script, with no Discord.

mod board;
mod complete;
mod demo;
pub mod line;
mod output;
mod script;
mod seat;
mod session;
mod terminal;
mod values;

use crate::{
    app::{App, Location},
    dice::Rng,
    rules::{Keyword, Tables},
    view::{Language, Text, t},
};
use anyhow::Context;
use output::{Format, Output};
use script::Script;
use seat::Seat;
use session::{Next, Session};
use std::{
    env, fs,
    io::{self, IsTerminal},
    path::PathBuf,
    process::ExitCode,
};
use terminal::Terminal;

#[derive(Debug, Clone, clap::Args)]
#[group(id = "console")]
pub struct Options {
    /// The database, or :memory: to save nothing [default: console.db in your data folder]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,
    /// Roll the same dice on every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The language of replies, unless the campaign sets one
    #[arg(long, value_name = "en|de", default_value = "en", value_parser = language)]
    lang: Language,
    /// Print one line of JSON for each reply, and nothing else
    #[arg(long)]
    json: bool,
    /// Where pictures and exports go [default: a temporary folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// A file of commands to run in place of the prompt; piped input does the same
    script: Option<PathBuf>,
}

fn language(text: &str) -> Result<Language, &'static str> {
    Language::from_code(&text.to_lowercase()).ok_or("the languages are en and de")
}

impl Options {
    fn output(&self) -> anyhow::Result<Output> {
        if let Some(folder) = &self.out {
            fs::create_dir_all(folder).with_context(|| {
                format!(
                    "cannot make {}; choose another folder with --out",
                    folder.display()
                )
            })?;
        }
        let plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|term| term == "dumb");
        let format = match () {
            () if self.json => Format::Json,
            () if plain || !io::stdout().is_terminal() => Format::Plain,
            () => Format::Colour,
        };
        Ok(Output::new(format, self.out.clone()))
    }

    /// None if someone is at the keyboard.
    fn script(&self) -> anyhow::Result<Option<Script>> {
        Ok(
            match self.script.as_ref().filter(|path| path.as_os_str() != "-") {
                Some(path) => {
                    let script = fs::File::open(path).and_then(Script::new);
                    Some(script.with_context(|| {
                        format!(
                            "cannot read the script {}; `firefight --help` lists the commands, and flags go after one",
                            path.display()
                        )
                    })?)
                }
                None if io::stdin().is_terminal() && !self.json => None,
                None => Some(Script::new(io::stdin().lock())?),
            },
        )
    }
}

/// Exits with 1 if a line of a script was refused.
pub async fn play(options: Options, tables: Tables) -> anyhow::Result<ExitCode> {
    let (mut output, script) = (options.output()?, options.script()?);
    let database = options
        .db
        .clone()
        .map_or_else(|| Location::in_data_folder("console.db"), Ok)?;
    let newcomer = options.db.is_none() && !database.exists();
    let location = Location::from(database);
    let dice = options.seed.map_or_else(Rng::from_os, Rng::seeded);
    let app = App::open(&location, tables, dice).await?;

    let mut session = Session::new(app, Seat::new(options.lang, script.is_none()));
    let played = match script {
        Some(script) => follow(script, &mut session, &mut output).await,
        None => converse(&location, newcomer, &mut session, &mut output).await,
    };
    session.app.close().await;
    match played {
        // Whoever read the output, such as `head`, has seen enough.
        Err(error)
            if error
                .downcast_ref()
                .is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            Ok(ExitCode::FAILURE)
        }
        other => other,
    }
}

async fn follow(
    mut script: Script,
    session: &mut Session,
    output: &mut Output,
) -> anyhow::Result<ExitCode> {
    while let Some(line) = script.read().context("cannot read the script")? {
        output.echo(&line)?;
        match session.run(&line, output).await? {
            Next::Continue => {}
            Next::Demo => {
                session.failed |= !demo::play(session.seat.language, false, output).await?
            }
            Next::Quit => break,
        }
    }
    Ok(ExitCode::from(u8::from(session.failed)))
}

async fn converse(
    location: &Location,
    newcomer: bool,
    session: &mut Session,
    output: &mut Output,
) -> anyhow::Result<ExitCode> {
    let language = session.seat.language;
    let (saving, history) = match location {
        Location::Memory => (t!("console-unsaved"), None),
        Location::File(path) => (
            t!("console-saved-in", path = Text::shown(path.display())),
            Location::in_data_folder("console.history").ok(),
        ),
    };
    let title = Text::bold(concat!("Firefight ", env!("CARGO_PKG_VERSION")));
    output.say(
        &Text::lines([title, saving, t!("console-welcome")]),
        language,
    )?;
    if newcomer && terminal::confirm(&t!("demo-offer").plain(language))? {
        demo::play(language, true, output).await?;
    }
    let mut terminal = Terminal::new(history)?;
    while let Some(typed) = terminal.read(session)? {
        // A pasted block arrives as one piece.
        for line in typed.lines() {
            match session.run(line, output).await? {
                Next::Continue => {}
                Next::Demo => _ = demo::play(session.seat.language, true, output).await?,
                Next::Quit => return Ok(ExitCode::SUCCESS),
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}
