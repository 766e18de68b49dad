//! A page for each command, made from its declaration and its examples.

use super::guide::{Page, Turn};
use crate::{
    commands::{self, OptionSpec, Suggestion, describe, prelude::*, slash_commands},
    rules::names,
    view::{Language, Menu},
};
use itertools::Itertools;

/// One console script, which a test plays from top to bottom.
const EXAMPLES: &str = include_str!("examples.txt");

pub fn examples(spec: &Spec) -> impl Iterator<Item = &'static str> {
    EXAMPLES.lines().filter(|line| {
        let rest = line
            .strip_prefix('/')
            .and_then(|line| line.strip_prefix(spec.name));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
    })
}

/// What there is to say about a command beyond its description, if anything.
pub fn note(name: &str) -> Option<Text> {
    let key = format!("help-note-{}", name.replace(' ', "-"));
    Language::En.has(&key).then(|| Text::key(key))
}

fn group_of(name: &str) -> &str {
    name.split_once(' ').map_or(name, |(group, _)| group)
}

/// The first words of all commands, such as `roll` and `armor`.
pub fn groups() -> impl Iterator<Item = &'static str> {
    slash_commands().map(|spec| group_of(spec.name)).unique()
}

pub fn members(group: &str) -> impl Iterator<Item = &'static Spec> {
    slash_commands().filter(move |spec| group_of(spec.name) == group)
}

fn all_names() -> impl Iterator<Item = &'static str> {
    groups()
        .chain(slash_commands().map(|spec| spec.name))
        .unique()
}

pub fn suggest(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::noted(typed, all_names(), |name| {
        describe(name).plain(cx.language())
    })
}

fn slashed(name: &str) -> Text {
    Text::code(format!("/{name}"))
}

fn listing(name: &str) -> Text {
    Text::join(" ", [slashed(name), describe(name)])
}

fn menu(placeholder: Text, names: &[&str]) -> Menu {
    Menu {
        placeholder,
        call: Turn {
            page: None,
            command: None,
        }
        .call(),
        option: "command",
        choices: names
            .iter()
            .map(|name| (format!("/{name}").into(), name.to_string()))
            .collect(),
    }
}

pub fn contents(page: Message) -> Message {
    let groups = groups().collect_vec();
    let menus = groups.chunks(suggest::MOST).map(|names| {
        menu(
            t!(
                "help-pick-between",
                first = names[0],
                last = names[names.len() - 1]
            ),
            names,
        )
    });
    Message {
        menus: menus.collect(),
        ..page.lines(groups.iter().map(|name| listing(name)))
    }
}

pub fn page(typed: &str) -> Result<Message, Refusal> {
    let name = names::find(typed, all_names()).map_err(|miss| {
        let (typed, near) = miss.into_guesses();
        let guess = (!near.is_empty()).then(|| {
            t!(
                "did-you-mean",
                names = Text::list(near.iter().map(|name| slashed(name)))
            )
        });
        let text = Text::lines([t!("help-unknown", typed = typed), guess.into()]);
        Refusal::from(text)
    })?;
    let page = Message::new(format!("/{name}"))
        .line(describe(name))
        .line(note(name));
    let page = match commands::spec(name).filter(|spec| !spec.button) {
        Some(spec) => command_page(page, spec),
        None => {
            let names = members(name).map(|spec| spec.name).collect_vec();
            let page = page.line(section(
                t!("help-subcommands"),
                names.iter().map(|name| listing(name)),
            ));
            Message {
                menus: vec![menu(t!("help-pick"), &names)],
                ..page
            }
        }
    };
    Ok(page.buttons([
        Page::Commands.button(Page::Commands),
        Page::Start.button(t!("help-home")),
    ]))
}

fn command_page(page: Message, spec: &Spec) -> Message {
    let option = |option: &OptionSpec| {
        let required = option.required.then(|| t!("help-required"));
        Text::join(
            " ",
            [
                Text::code(option.name),
                required.into(),
                spec.describe_option(option),
            ],
        )
    };
    let options = (!spec.options.is_empty())
        .then(|| section(t!("help-options"), spec.options.iter().map(option)));
    let group = group_of(spec.name);
    let up = (group != spec.name).then(|| {
        Turn {
            page: None,
            command: Some(group.to_owned()),
        }
        .button(format!("/{group}"))
    });
    page.line(t!("help-who", who = spec.who))
        .line(section(t!("help-examples"), examples(spec).map(Text::code)))
        .line(options)
        .buttons(up)
}

/// Lines under a heading, set off by an empty line.
pub fn section(heading: Text, lines: impl IntoIterator<Item = Text>) -> Text {
    Text::join(
        "",
        [
            Text::raw("\n"),
            Text::bold(heading),
            Text::raw("\n"),
            Text::lines(lines),
        ],
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::Keyword,
        view::{Markup, Style},
    };

    #[test]
    fn every_command_has_an_example() {
        let bare = slash_commands().filter(|spec| examples(spec).next().is_none());
        let bare = bare.map(|spec| spec.name).collect_vec();
        assert!(
            bare.is_empty(),
            "add {bare:?} to src/commands/help/examples.txt"
        );
    }

    #[test]
    fn every_page_fits_one_discord_message_in_each_language() {
        let commands = all_names().map(|name| page(name).unwrap());
        for page in commands.chain(Page::ALL.iter().map(|page| page.message())) {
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
