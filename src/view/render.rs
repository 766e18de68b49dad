//! Turning [`Text`] into a string. This is the one place that escapes what users wrote, and the
//! one place that decides whether a secret is told.

use super::{Language, Text};
use fluent_bundle::{FluentArgs, FluentValue};
use std::fmt::Write;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Markup {
    #[default]
    Plain,
    /// For a terminal.
    Ansi,
    /// Discord's.
    Markdown,
}

/// The default is what any player may read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Style {
    pub language: Language,
    pub markup: Markup,
    /// Only ever for a private reply to a GM.
    pub secrets: bool,
    pub details: bool,
    pub commands: CommandIds,
}

/// Discord's id for each top-level command, which a mention of it or of a subcommand needs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CommandIds(pub &'static [(String, u64)]);

impl CommandIds {
    fn of(self, command: &str) -> Option<u64> {
        let is_plain = |c: char| c.is_ascii_lowercase() || " _-".contains(c);
        let top = command.split(' ').next()?;
        let (_, id) = self.0.iter().find(|(name, _)| name == top)?;
        command.chars().all(is_plain).then_some(*id)
    }
}

/// What surrounds a piece of text, which decides how it has to be escaped.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Prose,
    Code,
    Block,
}

impl Text {
    pub fn render(&self, style: Style) -> String {
        self.rendered(style, Within::Prose)
    }

    /// The players' view without markup, as for a label or a picture.
    pub fn plain(&self, language: Language) -> String {
        self.render(Style {
            language,
            ..Style::default()
        })
    }

    fn rendered(&self, style: Style, within: Within) -> String {
        let mut out = String::new();
        self.write(style, within, &mut out);
        out
    }

    fn write(&self, style: Style, within: Within, out: &mut String) {
        let markdown = style.markup == Markup::Markdown && within == Within::Prose;
        let mut wrap = |text: &Self, inner, [open, close]: [&str; 2]| {
            let text = text.rendered(style, inner);
            if !text.is_empty() {
                out.extend([open, &text, close]);
            }
        };
        let is_snowflake = |id: &str| markdown && id.parse::<u64>().is_ok();
        match self {
            Self::Message(key, arguments) => write_message(key, arguments, style, within, out),
            Self::Raw(text) => out.push_str(text),
            Self::Logged(line, _) => out.push_str(line),
            Self::Join(separator, parts) => {
                let start = out.len();
                for part in parts {
                    let mark = out.len();
                    out.push_str(if mark > start { separator } else { "" });
                    let separated = out.len();
                    part.write(style, within, out);
                    if out.len() == separated {
                        out.truncate(mark);
                    }
                }
            }
            Self::Bold(text) if markdown => wrap(text, within, ["**"; 2]),
            Self::Bold(text) if style.markup == Markup::Ansi => {
                wrap(text, within, ["\x1b[1m", "\x1b[22m"])
            }
            Self::Bold(text) => text.write(style, within, out),
            Self::Code(text) => wrap(text, Within::Code, ["`"; 2]),
            Self::Block(text) if markdown => wrap(text, Within::Block, ["```\n", "\n```"]),
            Self::Block(text) => text.write(style, Within::Block, out),
            Self::User(user) if is_snowflake(&user.0) => drop(write!(out, "<@{user}>")),
            Self::User(user) => escape(&user.0, style.markup, within, out),
            Self::Channel(channel) if is_snowflake(&channel.0) => drop(write!(out, "<#{channel}>")),
            Self::Channel(channel) => escape(&format!("#{channel}"), style.markup, within, out),
            Self::Time(at) if markdown => drop(write!(out, "<t:{at}:R>")),
            Self::Time(_) => {}
            Self::Secret(gm, players) => {
                if style.secrets { gm } else { players }.write(style, within, out)
            }
            Self::Detail(brief, full) => {
                if style.details { full } else { brief }.write(style, within, out)
            }
            Self::Short(short, _) if markdown && !style.details => short.write(style, within, out),
            Self::Short(_, long) => long.write(style, within, out),
            Self::Small(text) if markdown => {
                let text = text.rendered(style, within);
                let lines = text.lines().filter(|line| !line.is_empty());
                let small = lines.map(|line| format!("-# {}", line.trim_start_matches("-# ")));
                out.push_str(&small.collect::<Vec<_>>().join("\n"));
            }
            Self::Small(text) => text.write(style, within, out),
            Self::Name(name) => escape(&style.language.name(name), style.markup, within, out),
            Self::Dice(dice) => escape(&style.language.dice(dice), style.markup, within, out),
            Self::Command(name) => match style.commands.of(name) {
                Some(id) if markdown => drop(write!(out, "</{name}:{id}>")),
                _ if within == Within::Prose => wrap(self, Within::Code, ["`"; 2]),
                _ => escape(&format!("/{name}"), style.markup, within, out),
            },
            Self::Number(number) => drop(write!(out, "{number}")),
            Self::Character(text, _) | Self::Quoted(text) => {
                escape(text, style.markup, within, out)
            }
        }
    }
}

fn write_message(
    key: &str,
    arguments: &[(std::borrow::Cow<'static, str>, Text)],
    style: Style,
    within: Within,
    out: &mut String,
) {
    let mut values = FluentArgs::with_capacity(arguments.len());
    for (name, text) in arguments {
        // Fluent's numbers are floats, so only small ones can choose a plural.
        let value = match text {
            Text::Number(number) if i32::try_from(*number).is_ok() => FluentValue::from(number),
            other => other.rendered(style, within).into(),
        };
        values.set(name.as_ref(), value);
    }
    // Text that an earlier version stored behind a button may name a message that is gone.
    let text = style
        .language
        .format(key, &values)
        .or_else(|| Language::En.format(key, &values));
    debug_assert!(text.is_some(), "no message {key}");
    out.push_str(text.as_deref().unwrap_or(key));
}

fn escape(text: &str, markup: Markup, within: Within, out: &mut String) {
    let mut previous = None;
    for (at, c) in text.char_indices() {
        let special = || match c {
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' => true,
            // Headings, quotes and lists begin a line; links need `](` or `://`.
            '#' | '>' | '-' | '+' => {
                at == 0 && !text[1..].starts_with(|c: char| c.is_ascii_digit())
            }
            '.' => {
                text[at + 1..].starts_with(' ')
                    && at > 0
                    && text[..at].bytes().all(|b| b.is_ascii_digit())
            }
            '(' => previous == Some(']'),
            '/' => previous == Some(':'),
            _ => false,
        };
        match c {
            '\n' if within == Within::Block => out.push(c),
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            '\u{2028}' | '\u{2029}' => out.push(' '),
            _ if c.is_control() => out.push(' '),
            _ if markup != Markup::Markdown => out.push(c),
            '`' if within != Within::Prose => out.push('\''),
            _ if within != Within::Prose => out.push(c),
            '@' => out.push_str("@\u{200b}"),
            _ if special() => out.extend(['\\', c]),
            _ => out.push(c),
        }
        previous = Some(c);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn markdown(text: impl Into<Text>) -> String {
        text.into().render(Style {
            markup: Markup::Markdown,
            ..Style::default()
        })
    }

    #[test]
    fn what_users_write_stays_text() {
        let cases = [
            ("**Bold** ||spoiler||", r"\*\*Bold\*\* \|\|spoiler\|\|"),
            ("@everyone <@1>", "@\u{200b}everyone \\<@\u{200b}1>"),
            (
                "[click](https://x.example)",
                r"[click]\(https:\//x.example)",
            ),
            ("# Heading\n> quote", r"\# Heading > quote"),
            ("1. list", r"1\. list"),
            ("Kevlar T-Shirt [3, 4] -2", "Kevlar T-Shirt [3, 4] -2"),
        ];
        for (typed, sent) in cases {
            assert_eq!(markdown(typed), sent);
        }
        assert_eq!(markdown(Text::block("a```\nb")), "```\na'''\nb\n```");
        assert_eq!(Text::from("\x1b[2J").plain(Language::En), " [2J");
    }

    #[test]
    fn only_a_registered_command_in_discords_prose_is_a_mention() {
        let discord = Style {
            markup: Markup::Markdown,
            commands: CommandIds(vec![("armor".into(), 7)].leak()),
            ..Style::default()
        };
        let wear = || Text::command("armor wear");
        assert_eq!(wear().plain(Language::En), "`/armor wear`");
        for (text, sent) in [
            (wear(), "</armor wear:7>"),
            (Text::code(wear()), "`/armor wear`"),
            (Text::command("roll"), "`/roll`"),
            (Text::command("armor :1> `<@2"), "`/armor :1> '<@2`"),
            ("</armor wear:7>".into(), r"\</armor wear:7>"),
        ] {
            assert_eq!(text.render(discord), sent);
        }
    }

    #[test]
    fn secrets_need_the_gms_style_and_empty_parts_leave_no_gap() {
        let text = Text::list([
            Text::secret(14, Text::EMPTY),
            "hit".into(),
            Text::detail(Text::EMPTY, "more"),
        ]);
        assert_eq!(text.render(Style::default()), "hit");
        assert_eq!(
            text.render(Style {
                details: true,
                ..Style::default()
            }),
            "hit, more"
        );
        assert_eq!(
            text.render(Style {
                secrets: true,
                ..Style::default()
            }),
            "14, hit"
        );
    }

    #[test]
    fn a_character_shows_as_its_escaped_name_alone() {
        let owner = crate::campaign::UserId("4242".into());
        assert_eq!(
            markdown(Text::Character("*V*".into(), Some(owner))),
            r"\*V\*"
        );
    }

    #[test]
    fn stored_text_comes_back_the_same() {
        let text = Text::bold(
            Text::key("a")
                .with("n", 3)
                .with("who", "7")
                .with("name", Text::Character("V".into(), None))
                .with("sp", Text::secret(1, Text::EMPTY)),
        );
        assert_eq!(
            serde_json::from_str::<Text>(&serde_json::to_string(&text).unwrap()).unwrap(),
            text
        );
    }
}
