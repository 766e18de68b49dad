//! The pages of `/help` and `/rules explain`.

pub mod topics;

use super::{Call, Language, Message, Refusal, Text, t};
use crate::rules::{Keyword, Setting, Settings, keywords, names::Miss};
use serde_json::json;
use topics::Topic;

keywords! {
    pub enum Page("help-page") {
        Start = "start",
        NewPlayer = "new_player",
        NewGm = "new_gm",
        Dice = "dice",
        Character = "character",
        Combat = "combat",
        Machines = "machines",
        Gm = "gm",
        Street = "street",
        Commands = "commands",
        Credits = "credits",
    }
}

impl Page {
    pub const JOBS: [Self; 6] = [
        Self::Dice,
        Self::Character,
        Self::Combat,
        Self::Machines,
        Self::Street,
        Self::Gm,
    ];

    /// The commands that a job needs most.
    fn mainstays(self) -> &'static [&'static str] {
        match self {
            Self::Dice => &["roll", "check", "odds shoot"],
            Self::Character => &["character show", "gear buy", "gear list"],
            Self::Combat => &["shoot", "melee", "move", "stabilize"],
            Self::Machines => &["vehicle board", "net jack_in"],
            Self::Street => &["money", "gun buy", "tailor"],
            Self::Gm => &["npc spawn", "fight start", "set", "undo"],
            _ => &[],
        }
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

fn job(page: Page, commands: impl Iterator<Item = Text>) -> Text {
    Text::lines([Text::bold(page), Text::join(" ", commands)])
}

pub fn guide(page: Page) -> Message {
    let notice = Text::small(t!("help-notice"));
    let mainstays = |page: Page| page.mainstays().iter().copied().map(Text::command);
    let text = match page {
        Page::Start | Page::Commands => {
            let jobs = Page::JOBS.map(|page| job(page, mainstays(page)));
            return Message::new(t!("help-title")).lines(jobs).line(notice);
        }
        Page::NewPlayer => t!(
            "help-new-player",
            build = Text::command("character build"),
            import = Text::command("character import"),
            show = Text::command("character show"),
            check = Text::command("check")
        ),
        Page::NewGm => t!(
            "help-new-gm",
            start = Text::command("campaign start"),
            spawn = Text::command("npc spawn"),
            fight = Text::command("fight start"),
            check = Text::command("check")
        ),
        Page::Dice => t!("help-dice"),
        Page::Character => t!("help-character"),
        Page::Combat => t!("help-combat"),
        Page::Machines => t!("help-machines"),
        Page::Gm => t!("help-gm"),
        Page::Street => t!("help-street"),
        Page::Credits => {
            let credits = t!("help-credits", version = env!("CARGO_PKG_VERSION"));
            Text::lines([credits, notice])
        }
    };
    Message::new(page).line(Text::join(
        "

",
        [Text::join(" ", mainstays(page)), text],
    ))
}

/// Each job's first words, and whether each is a whole command, which a tap can begin.
pub fn index(jobs: impl IntoIterator<Item = (Page, Vec<(&'static str, bool)>)>) -> Message {
    let name = |(name, is_whole): (&'static str, bool)| match is_whole {
        true => Text::command(name),
        false => Text::code(format!("/{name}…")),
    };
    let jobs = jobs
        .into_iter()
        .map(|(page, names)| job(page, names.into_iter().map(name)));
    Message::new(Page::Commands)
        .lines(jobs)
        .line(Text::small(t!("help-index")))
}

/// The reply that a `call` would get, without its controls and with nothing to log.
pub fn trial(call: &Call, reply: Message) -> Message {
    let options = call
        .values
        .iter()
        .map(|(option, value)| format!(" {option}:{value}"));
    let typed = Text::code(format!("/{}{}", call.name, options.collect::<String>()));
    Message {
        picture: reply.picture,
        detailed: true,
        ..Message::new(reply.title)
    }
    .lines(reply.lines)
    .line(Text::small(t!("help-tried", call = typed)))
    .tone(reply.tone)
    .data(reply.data)
    .private()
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
    let begin = Text::command(command.0);
    heading(command)
        .line(Text::join(" ", [begin, t!("help-who", who = usage.who)]))
        .line(section(
            t!("help-examples"),
            usage.examples.into_iter().map(Text::code),
        ))
        .line(has_options.then(|| section(t!("help-options"), [Text::small(Text::lines(options))])))
}

pub fn group(group: Described, members: &[Described]) -> Message {
    heading(group).line(section(t!("help-subcommands"), members.iter().map(listing)))
}

pub fn unknown(miss: Miss) -> Refusal {
    let (typed, near) = miss.into_guesses();
    let names = Text::list(near.iter().map(|name| Text::code(format!("/{name}"))));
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

fn listing((name, description): &Described) -> Text {
    Text::join(" ", [Text::command(*name), description.clone()])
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
