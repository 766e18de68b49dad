//! What one typed line means.

use super::values::{self, Mistake};
use crate::{
    commands::{self, Spec},
    rules::{Keyword, keywords, names},
    view::{Call, Refusal, Text, t},
};
use itertools::Itertools;

/// The longest line, in bytes: room for the longest text that any option takes.
pub const MAX_LINE: usize = 32 << 10;

keywords! {
    /// What the console does itself, in place of what one would click in Discord.
    pub enum Directive("directive") {
        Press = "press",
        Submit = "submit",
        As = "as",
        Channel = "channel",
        Thread = "thread",
        Server = "server",
        Dm = "dm",
        Lang = "lang",
        Forms = "forms",
        Complete = "complete",
        Demo = "demo",
        Help = "help",
        Quit = "quit",
    }
}

impl Directive {
    /// What follows it, if anything must.
    pub fn argument(self) -> Option<&'static str> {
        match self {
            Self::Press => Some("LABEL"),
            Self::As | Self::Channel | Self::Thread | Self::Server => Some("NAME"),
            Self::Lang => Some("en|de"),
            Self::Forms => Some("on|off"),
            Self::Complete => Some("LINE"),
            Self::Submit | Self::Dm | Self::Demo | Self::Help | Self::Quit => None,
        }
    }

    pub fn usage(self) -> Text {
        let fields = (self == Self::Submit).then_some("FIELD:VALUE ...");
        let usage = [self.code()]
            .into_iter()
            .chain(self.argument())
            .chain(fields)
            .join(" ");
        Text::code(format!(":{usage}"))
    }

    pub fn misused(self) -> Refusal {
        t!("console-usage", usage = self.usage()).into()
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Line<'a> {
    /// A blank line or a comment.
    Nothing,
    Command(Call),
    Directive(Directive, &'a str),
}

pub fn parse(line: &str) -> Result<Line<'_>, Refusal> {
    if line.len() > MAX_LINE {
        return Err(t!("console-line-too-long", most = MAX_LINE).into());
    }
    let line = line.trim_start_matches('\u{feff}').trim();
    if line.is_empty() || line.starts_with('#') {
        return Ok(Line::Nothing);
    }
    if matches!(line.trim_start_matches([':', '/']), "exit" | "quit" | "q") {
        return Ok(Line::Directive(Directive::Quit, ""));
    }
    if let Some(rest) = line.strip_prefix(':') {
        return directive(rest);
    }
    let (spec, rest) = command(line).ok_or_else(|| unknown_command(line))?;
    let values = values::split(rest, &option_names(spec))?;
    let add = |call: Call, (option, value): (&str, String)| call.with(option, value);
    Ok(Line::Command(
        values.into_iter().fold(Call::new(spec.name), add),
    ))
}

/// The command that a line begins with, and the rest of the line.
pub fn command(line: &str) -> Option<(&'static Spec, &str)> {
    commands::slash_commands().find_map(|spec| {
        let mut rest = line.trim_start().trim_start_matches('/');
        for expected in spec.name.split(' ') {
            let (word, after) = first_word(rest);
            rest = word.eq_ignore_ascii_case(expected).then_some(after)?;
        }
        Some((spec, rest))
    })
}

pub fn option_names(spec: &Spec) -> Vec<&'static str> {
    spec.options.iter().map(|option| option.name).collect()
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

fn directive(text: &str) -> Result<Line<'_>, Refusal> {
    let (word, argument) = first_word(text);
    let argument = argument.trim();
    let found = Directive::from_code(&word.to_ascii_lowercase());
    let directive = found.ok_or_else(|| t!("console-unknown-directive", typed = brief(word)))?;
    if directive != Directive::Submit && directive.argument().is_some() == argument.is_empty() {
        return Err(directive.misused());
    }
    Ok(Line::Directive(directive, argument))
}

fn unknown_command(line: &str) -> Text {
    let (first, rest) = first_word(line.trim_start_matches('/'));
    let all = || commands::slash_commands().map(|spec| spec.name);
    let listed =
        |names: Vec<&str>| Text::list(names.iter().map(|name| Text::code(format!("/{name}"))));
    let group = all()
        .filter(|name| first_word(name).0.eq_ignore_ascii_case(first))
        .collect_vec();
    if !group.is_empty() {
        return t!("console-needs-subcommand", commands = listed(group));
    }
    let both = brief(&format!("{first} {}", first_word(rest).0));
    let similar = [both, brief(first)]
        .into_iter()
        .flat_map(|typed| names::rank(&typed, all()));
    let similar = similar
        .unique()
        .sorted_by_key(|name| strsim::osa_distance(first_word(name).0, &brief(first)))
        .take(3)
        .collect_vec();
    let guess = (!similar.is_empty() && !names::fold(first).is_empty())
        .then(|| t!("did-you-mean", names = listed(similar)));
    Text::lines([
        t!("console-unknown-command", typed = brief(first)),
        guess.into(),
    ])
}

/// As much of a mistake as is worth repeating.
pub fn brief(typed: &str) -> String {
    typed.chars().take(names::MAX_LENGTH).collect()
}

impl From<Mistake> for Refusal {
    fn from(mistake: Mistake) -> Self {
        Self::from(match mistake {
            Mistake::Surplus(text) => t!("console-no-options", typed = brief(&text)),
            Mistake::Unknown { typed, known } => {
                let known = Text::list(known.into_iter().map(Text::code));
                t!(
                    "console-unknown-option",
                    typed = Text::code(brief(&typed)),
                    known = known
                )
            }
            Mistake::Twice(option) => t!("console-option-twice", option = Text::code(option)),
            Mistake::OpenQuote(option) => t!("console-open-quote", option = Text::code(option)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::seeded;
    use proptest::prelude::*;

    #[test]
    fn a_command_is_found_in_any_case_with_or_without_its_slash() {
        let call = Call::new("armor wear")
            .with("item", "Flak Vest")
            .with("character", "Nelly");
        for line in [
            "/armor wear item:Flak Vest character:Nelly",
            "\u{feff} Armor  WEAR Flak Vest character: Nelly\r",
        ] {
            assert_eq!(parse(line).unwrap(), Line::Command(call.clone()), "{line}");
        }
    }

    #[test]
    fn directives_and_comments() {
        assert_eq!(
            parse(":PRESS  Start as GM ").unwrap(),
            Line::Directive(Directive::Press, "Start as GM")
        );
        assert_eq!(
            parse(":submit").unwrap(),
            Line::Directive(Directive::Submit, "")
        );
        assert_eq!(parse("  # /roll 1d6").unwrap(), Line::Nothing);
        for line in [":as", ":quit now", ":nonsense", ":", "/"] {
            assert!(parse(line).is_err(), "{line}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_quoted_value_arrives_as_it_was_typed(value in "(dice:|label:|[a-zä:'#/ ]){0,12}") {
            let line = format!(r#"/roll label:"{value}" dice:1d6"#);
            let call = Call::new("roll").with("label", value.trim()).with("dice", "1d6");
            prop_assert_eq!(parse(&line).unwrap(), Line::Command(call));
        }
    }
}
