//! `/help`: the commands by job, first steps for players and GMs, and a page for each command.

use super::{
    explain::Explain,
    manual::{self, Manual},
    trial::{Example, Try},
};
use crate::{
    commands::{START_AS_GM, Suggestion, describe, prelude::*, shared::calls::ReadyMade},
    rules::{Keyword, Tables, names},
    view::{
        Button, Call, Choice, Menu, Source,
        help::{self, Page},
    },
};
use itertools::Itertools;
use std::sync::LazyLock;

pub static MANUAL: LazyLock<Manual> = LazyLock::new(|| {
    Manual(vec![
        Spec::of::<Help>(),
        Spec::of::<Turn>(),
        Spec::of::<Try>(),
        Spec::of::<Explain>(),
    ])
});

options! {
    pub struct Help {
        command: Option<String> = suggest(commands),
    }

    /// Turns a help message to a page of the guide, or to a command's.
    pub struct Turn {
        page: Option<Page>,
        command: Option<String>,
    }
}

fn commands(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::noted(typed, MANUAL.names(), |name| {
        describe(name).plain(cx.language())
    })
}

impl Command for Help {
    const NAME: &'static str = "help";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        Ok(open(cx, None, self.command)?.into())
    }
}

impl Command for Turn {
    const NAME: &'static str = "help-page";
    const WHO: Who = Who::Anyone;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        Ok(open(cx, self.page, self.command)?
            .source(Source::Replace)
            .into())
    }
}

fn open(cx: &Context<'_>, page: Option<Page>, command: Option<String>) -> Result<Message, Refusal> {
    let message = match command {
        Some(typed) => about(names::find(&typed, MANUAL.names()).map_err(help::unknown)?),
        None => guide(page.unwrap_or(Page::Start), cx.tables, cx.has_gm()),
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

fn menu(placeholder: Text, names: &[&str]) -> Menu {
    let choices = names
        .iter()
        .map(|name| Choice::new(format!("/{name}"), name));
    Menu::new(placeholder, Call::new(Turn::NAME), "command", choices)
}

fn guide(page: Page, tables: &Tables, has_gm: bool) -> Message {
    use Page::*;
    let home = turn_to(Start, t!("help-home"));
    let to_try = |example: Example| Try { example }.button(example);
    let offer = match page {
        Start => {
            let pages = Page::JOBS.into_iter().chain([Credits]);
            let pages = pages.map(|page| Choice::new(page, page.code()));
            let more = Menu::new(t!("help-more"), Call::new(Turn::NAME), "page", pages);
            return help::guide(page)
                .menu(ReadyMade::menu(tables))
                .menu(more)
                .buttons([NewPlayer, NewGm].map(|page| turn_to(page, page).primary()))
                .button(turn_to(Commands, Commands));
        }
        NewPlayer => {
            return help::guide(page)
                .menu(ReadyMade::menu(tables))
                .buttons([to_try(Example::Shot), home]);
        }
        NewGm => {
            let start = Button::new(t!("button-start-as-gm"), Call::new(START_AS_GM)).primary();
            return help::guide(page)
                .buttons((!has_gm).then_some(start))
                .buttons([turn_to(Gm, Gm), home]);
        }
        Commands => {
            let groups = |job| {
                MANUAL
                    .groups_of(job)
                    .map(|name| (name, MANUAL.is_command(name)))
                    .collect()
            };
            let mut message = help::index(Page::JOBS.map(|job| (job, groups(job))));
            for names in MANUAL.groups().sorted().collect_vec().chunks(suggest::MOST) {
                let (first, last) = (names[0], names[names.len() - 1]);
                let between = t!("help-pick-between", first = first, last = last);
                message.menus.push(menu(between, names));
            }
            return message.button(home);
        }
        Credits => return help::guide(page).button(home),
        Dice => to_try(Example::Roll),
        Character => to_try(Example::Layers),
        Combat | Machines => to_try(Example::Shot),
        Street => to_try(Example::Tailor),
        Gm => Explain { topic: None }.button(t!("help-look-up-rule")),
    };
    let groups = MANUAL.groups_of(page).collect_vec();
    help::guide(page)
        .menu(menu(t!("help-pick"), &groups))
        .buttons([offer, home])
}

/// The page of a command, or of a group such as `armor`.
fn about(name: &'static str) -> Message {
    let group = manual::group_of(name);
    let message = match MANUAL.members(group).find(|spec| spec.name == name) {
        Some(spec) => {
            let up = Turn {
                page: None,
                command: Some(group.to_owned()),
            };
            help::command((name, describe(name)), manual::usage(spec))
                .buttons((group != name).then(|| up.button(format!("/{group}"))))
        }
        None => {
            let members = MANUAL.members(group).map(|spec| spec.name).collect_vec();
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
    use crate::view::{Language, Markup, Style};

    #[test]
    fn every_group_is_in_the_menu_of_one_job() {
        let listed = Page::JOBS.map(|job| MANUAL.groups_of(job).collect_vec());
        assert!(listed.iter().all(|groups| groups.len() <= suggest::MOST));
        let others = MANUAL.groups().filter(|&group| group != Help::NAME);
        assert_eq!(
            listed.concat().into_iter().sorted().collect_vec(),
            others.sorted().collect_vec()
        );
    }

    #[test]
    fn every_page_fits_one_discord_message_in_each_language() {
        let commands = MANUAL.names().map(about);
        for page in commands.chain(
            Page::ALL
                .iter()
                .map(|&page| guide(page, Tables::built_in(), false)),
        ) {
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
