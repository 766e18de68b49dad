//! The guided start: a few pages, each with something to try.

use super::{explain::Explain, manual};
use crate::{
    commands::prelude::*,
    rules::keywords,
    view::{Button, Call, Source},
};

keywords! {
    pub enum Page("help-page") {
        Start = "start",
        Dice = "dice",
        Character = "character",
        Combat = "combat",
        Gm = "gm",
        Street = "street",
        Commands = "commands",
        Credits = "credits",
    }
}

options! {
    /// Turns a help message to a page of the guide, or to a command's.
    pub struct Turn {
        page: Option<Page>,
        command: Option<String>,
    }
}

impl Command for Turn {
    const NAME: &'static str = "help-page";
    const WHO: Who = Who::Anyone;
    const BUTTON: bool = true;

    fn run(self, _: &mut Context<'_>) -> Handled {
        let page = match self.command {
            Some(command) => manual::page(&command)?,
            None => self.page.unwrap_or(Page::Start).message(),
        };
        Ok(page.private().source(Source::Replace).into())
    }
}

/// A button that runs a command which changes nothing.
fn trial(label: Text, command: &str, values: &[(&str, &str)]) -> Button {
    let call = values
        .iter()
        .fold(Call::new(command), |call, (option, value)| {
            call.with(option, value)
        });
    Button::new(label, call)
}

impl Page {
    pub fn button(self, label: impl Into<Text>) -> Button {
        Turn {
            page: Some(self),
            command: None,
        }
        .button(label)
    }

    pub fn message(self) -> Message {
        use Page::*;
        let page = Message::new(self);
        let home = Start.button(t!("help-home"));
        let next = |page: Self| page.button(t!("help-next", page = page)).primary();
        match self {
            Start => Message::new(t!("help-title"))
                .line(Text::join("\n\n", [t!("help-start"), t!("help-notice")]))
                .button(Dice.button(t!("help-begin")).primary())
                .buttons(
                    [Character, Combat, Gm, Street, Commands, Credits]
                        .map(|page| page.button(page)),
                ),
            Dice => {
                let roll = trial(t!("help-try-roll"), "roll", &[("dice", "1d10! + 14")]);
                page.line(t!("help-dice"))
                    .buttons([next(Character), roll, home])
            }
            Character => {
                let layers = trial(
                    t!("help-try-layers"),
                    "layer",
                    &[
                        ("inner", "Kevlar T-Shirt"),
                        ("middle", "Light Armor Jacket"),
                    ],
                );
                page.line(t!("help-character"))
                    .buttons([next(Combat), layers, home])
            }
            Combat => {
                let shot = trial(
                    t!("help-try-shot"),
                    "shoot",
                    &[
                        ("weapon", "Uzi"),
                        ("mode", "burst"),
                        ("base", "14"),
                        ("sp", "4"),
                        ("btm", "2"),
                    ],
                );
                page.line(t!("help-combat")).buttons([next(Gm), shot, home])
            }
            Gm => {
                let rules = Explain { topic: None }.button(t!("help-try-rules"));
                page.line(t!("help-gm"))
                    .buttons([next(Street), rules, home])
            }
            Street => {
                let tailor = trial(
                    t!("help-try-tailor"),
                    "tailor",
                    &[("garment", "jacket"), ("leather", "true"), ("sp", "14")],
                );
                page.line(t!("help-street"))
                    .buttons([next(Commands), tailor, home])
            }
            Commands => manual::contents(page).button(home),
            Credits => {
                let credits = t!("help-credits", version = env!("CARGO_PKG_VERSION"));
                page.line(Text::join("\n\n", [credits, t!("help-notice")]))
                    .button(home)
            }
        }
    }
}
