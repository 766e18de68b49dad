//! The pages of `/help` and `/rules explain`.

pub mod topics;

use super::{Language, Message, Refusal, Text, t};
use crate::rules::{Keyword, Setting, Settings, keywords, names::Miss};
use serde_json::json;
use topics::Topic;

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

/// The name of a command or a group, and what it does.
pub type Described = (&'static str, Text);

pub struct Usage {
    pub who: Text,
    pub examples: Vec<&'static str>,
    /// Each one's name, whether it is required, and its description.
    pub options: Vec<(&'static str, bool, Text)>,
}

pub fn guide(page: Page, groups: &[Described]) -> Message {
    let with_notice = |text| Text::join("\n\n", [text, t!("help-notice")]);
    Message::new(page).line(match page {
        Page::Start => return Message::new(t!("help-title")).line(with_notice(t!("help-start"))),
        Page::Dice => t!("help-dice"),
        Page::Character => t!("help-character"),
        Page::Combat => t!("help-combat"),
        Page::Gm => t!("help-gm"),
        Page::Street => t!("help-street"),
        Page::Commands => return Message::new(page).lines(groups.iter().map(listing)),
        Page::Credits => with_notice(t!("help-credits", version = env!("CARGO_PKG_VERSION"))),
    })
}

pub fn command(command: Described, usage: Usage) -> Message {
    let has_options = !usage.options.is_empty();
    let options = usage
        .options
        .into_iter()
        .map(|(name, is_required, description)| {
            let required = is_required.then(|| t!("help-required"));
            Text::join(" ", [Text::code(name), required.into(), description])
        });
    heading(command)
        .line(t!("help-who", who = usage.who))
        .line(section(
            t!("help-examples"),
            usage.examples.into_iter().map(Text::code),
        ))
        .line(has_options.then(|| section(t!("help-options"), options)))
}

pub fn group(group: Described, members: &[Described]) -> Message {
    heading(group).line(section(t!("help-subcommands"), members.iter().map(listing)))
}

pub fn unknown(miss: Miss) -> Refusal {
    let (typed, near) = miss.into_guesses();
    let names = Text::list(near.iter().map(|name| slashed(name)));
    let guess = (!near.is_empty()).then(|| t!("did-you-mean", names = names));
    Text::lines([t!("help-unknown", typed = typed), guess.into()]).into()
}

/// What there is to say about a command beyond its description, if anything.
pub fn note(name: &str) -> Option<Text> {
    let key = format!("help-note-{}", name.replace(' ', "-"));
    Language::En.has(&key).then(|| Text::key(key))
}

pub fn topics_index() -> Message {
    Message::new(t!("explain-index"))
        .line(t!("explain-index-marks"))
        .private()
}

pub fn explanation(topic: &Topic, settings: &Settings) -> Message {
    let parts = topic
        .authors
        .iter()
        .map(|&author| Text::lines([Text::bold(author), topic.part(author)]));
    let value =
        |&setting: &Setting| Text::code(format!("{}: {}", setting.code(), settings.get(setting)));
    let here = (!topic.settings.is_empty()).then(|| {
        section(
            t!("explain-here"),
            [Text::list(topic.settings.iter().map(value))],
        )
    });
    let values = topic
        .settings
        .iter()
        .map(|&setting| (setting.code().to_owned(), settings.get(setting).into()));
    let sources: Vec<_> = topic.authors.iter().map(|author| author.code()).collect();
    Message::new(topic.title())
        .line(Text::join("\n\n", parts))
        .line(here)
        .data(json!({ "topic": topic.code, "sources": sources, "settings": serde_json::Map::from_iter(values) }))
}

fn heading((name, description): Described) -> Message {
    Message::new(format!("/{name}"))
        .line(description)
        .line(note(name))
}

fn slashed(name: &str) -> Text {
    Text::code(format!("/{name}"))
}

fn listing((name, description): &Described) -> Text {
    Text::join(" ", [slashed(name), description.clone()])
}

/// Lines under a heading, set off by an empty line.
fn section(heading: Text, lines: impl IntoIterator<Item = Text>) -> Text {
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
