//! `/help`: a guided start, each page with something to try, and a page for each command.

use super::{explain::Explain, manual};
use crate::{
    commands::{describe, prelude::*},
    rules::names,
    view::{
        Button, Call, Choice, Menu, Source,
        help::{self, Page},
    },
};
use itertools::Itertools;

options! {
    pub struct Help {
        command: Option<String> = suggest(manual::suggest),
    }

    /// Turns a help message to a page of the guide, or to a command's.
    pub struct Turn {
        page: Option<Page>,
        command: Option<String>,
    }
}

impl Command for Help {
    const NAME: &'static str = "help";
    const WHO: Who = Who::Anyone;

    fn run(self, _: &mut Context<'_>) -> Handled {
        Ok(open(None, self.command)?.into())
    }
}

impl Command for Turn {
    const NAME: &'static str = "help-page";
    const WHO: Who = Who::Anyone;
    const BUTTON: bool = true;

    fn run(self, _: &mut Context<'_>) -> Handled {
        Ok(open(self.page, self.command)?
            .source(Source::Replace)
            .into())
    }
}

fn open(page: Option<Page>, command: Option<String>) -> Result<Message, Refusal> {
    let message = match command {
        Some(typed) => about(names::find(&typed, manual::all_names()).map_err(help::unknown)?),
        None => guide(page.unwrap_or(Page::Start)),
    };
    Ok(message.private())
}

fn turn_to(page: Page, label: impl Into<Text>) -> Button {
    let page = Some(page);
    Turn {
        page,
        command: None,
    }
    .button(label)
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

fn menu(placeholder: Text, names: &[&str]) -> Menu {
    let choices = names
        .iter()
        .map(|name| Choice::new(format!("/{name}"), name));
    Menu::new(placeholder, Call::new(Turn::NAME), "command", choices)
}

fn guide(page: Page) -> Message {
    use Page::*;
    let groups = manual::groups().collect_vec();
    let mut message = help::guide(page, &manual::described(&groups));
    let home = turn_to(Start, t!("help-home"));
    let (next, to_try) = match page {
        Start => {
            let others = [Character, Combat, Gm, Street, Commands, Credits];
            return message
                .button(turn_to(Dice, t!("help-begin")).primary())
                .buttons(others.map(|page| turn_to(page, page)));
        }
        Dice => (
            Character,
            trial(t!("help-try-roll"), "roll", &[("dice", "1d10! + 14")]),
        ),
        Character => {
            let layers = [
                ("inner", "Kevlar T-Shirt"),
                ("middle", "Light Armor Jacket"),
            ];
            (Combat, trial(t!("help-try-layers"), "layer", &layers))
        }
        Combat => {
            let shot = [
                ("weapon", "Uzi"),
                ("mode", "burst"),
                ("base", "14"),
                ("sp", "4"),
                ("btm", "2"),
            ];
            (Gm, trial(t!("help-try-shot"), "shoot", &shot))
        }
        Gm => (Street, Explain { topic: None }.button(t!("help-try-rules"))),
        Street => {
            let jacket = [("garment", "jacket"), ("leather", "true"), ("sp", "14")];
            (Commands, trial(t!("help-try-tailor"), "tailor", &jacket))
        }
        Commands => {
            for names in groups.chunks(suggest::MOST) {
                let (first, last) = (names[0], names[names.len() - 1]);
                let between = t!("help-pick-between", first = first, last = last);
                message.menus.push(menu(between, names));
            }
            return message.button(home);
        }
        Credits => return message.button(home),
    };
    let next = turn_to(next, t!("help-next", page = next)).primary();
    message.buttons([next, to_try, home])
}

/// The page of a command, or of a group such as `armor`.
fn about(name: &'static str) -> Message {
    let group = manual::group_of(name);
    let message = match manual::members(group).find(|spec| spec.name == name) {
        Some(spec) => {
            let up = Turn {
                page: None,
                command: Some(group.to_owned()),
            };
            help::command((name, describe(name)), manual::usage(spec))
                .buttons((group != name).then(|| up.button(format!("/{group}"))))
        }
        None => {
            let members = manual::members(group).map(|spec| spec.name).collect_vec();
            Message {
                menus: vec![menu(t!("help-pick"), &members)],
                ..help::group((name, describe(name)), &manual::described(&members))
            }
        }
    };
    message.buttons([
        turn_to(Page::Commands, Page::Commands),
        turn_to(Page::Start, t!("help-home")),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::Keyword,
        view::{Language, Markup, Style},
    };

    #[test]
    fn every_page_fits_one_discord_message_in_each_language() {
        let commands = manual::all_names().map(about);
        for page in commands.chain(Page::ALL.iter().map(|&page| guide(page))) {
            for &language in Language::ALL {
                let style = Style {
                    language,
                    markup: Markup::Markdown,
                    ..Style::default()
                };
                let body = Text::lines(page.lines.clone()).render(style);
                assert!(body.encode_utf16().count() < 3800, "{body}");
            }
        }
    }
}
