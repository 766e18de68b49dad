//! What is to be said, before it is known in which language, with which markup and to whom.

use crate::{
    campaign::{ChannelId, Character, UserId},
    rules::Keyword,
};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

type Str = Cow<'static, str>;

/// Stored behind buttons, under these short tags.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Text {
    /// A Fluent message with its arguments. `message.attribute` names an attribute.
    #[serde(rename = "m")]
    Message(Str, Vec<(Str, Text)>),
    /// Our own punctuation and figures.
    #[serde(rename = "r")]
    Raw(Str),
    /// Parts with a separator between those that are not empty.
    #[serde(rename = "j")]
    Join(Str, Vec<Text>),
    #[serde(rename = "b")]
    Bold(Box<Text>),
    #[serde(rename = "c")]
    Code(Box<Text>),
    /// Lines in a fixed-width font.
    #[serde(rename = "p")]
    Block(Box<Text>),
    /// A log line as it was rendered, and the users whose erasure blanks it.
    #[serde(rename = "l")]
    Logged(String, Vec<UserId>),
    /// A character's name. The owner is never shown: erasing them blanks a log line that has this.
    #[serde(rename = "k")]
    Character(String, Option<UserId>),
    #[serde(rename = "u")]
    User(UserId),
    #[serde(rename = "h")]
    Channel(ChannelId),
    /// Unix time, where the reader's client can show it.
    #[serde(rename = "t")]
    Time(i64),
    /// What a GM reads in private, and what everyone else does.
    #[serde(rename = "s")]
    Secret(Box<Text>, Box<Text>),
    /// What the message says, and what its Details button does.
    #[serde(rename = "d")]
    Detail(Box<Text>, Box<Text>),
    /// What a phone shows, and what the console and Details do.
    #[serde(rename = "f")]
    Short(Box<Text>, Box<Text>),
    /// Whole lines in small type.
    #[serde(rename = "i")]
    Small(Box<Text>),
    /// The name of a skill, a piece of gear or the like, which a language may have its own for.
    #[serde(rename = "n")]
    Name(String),
    /// Dice notation.
    #[serde(rename = "w")]
    Dice(String),
    /// A command such as `armor wear`, which a tap in Discord begins to type.
    #[serde(rename = "o")]
    Command(String),
    #[serde(untagged)]
    Number(i64),
    /// Anyone's text. It is escaped, and kept to one line outside a block.
    #[serde(untagged)]
    Quoted(String),
}

/// A message from the language files: `t!("armor-worn", name = character, sp = 14)`.
macro_rules! t {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::view::Text::Message(
            $key.into(),
            vec![$((stringify!($name).into(), $crate::view::Text::from($value))),*],
        )
    };
}
pub(crate) use t;

impl Text {
    pub const EMPTY: Self = Self::raw("");

    pub const fn raw(text: &'static str) -> Self {
        Self::Raw(Cow::Borrowed(text))
    }

    /// A message whose key is only known at run time.
    pub fn key(key: impl Into<Str>) -> Self {
        Self::Message(key.into(), Vec::new())
    }

    /// Adds an argument to a message.
    pub fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        if let Self::Message(_, arguments) = &mut self {
            arguments.push((name.into(), value.into()));
        }
        self
    }

    pub fn join<T: Into<Self>>(
        separator: &'static str,
        parts: impl IntoIterator<Item = T>,
    ) -> Self {
        let mut parts: Vec<Self> = parts
            .into_iter()
            .map(Into::into)
            .filter(|part| !matches!(part, Self::Raw(text) if text.is_empty()))
            .collect();
        match parts.len() {
            0 | 1 => parts.pop().unwrap_or_default(),
            _ => Self::Join(separator.into(), parts),
        }
    }

    pub fn lines<T: Into<Self>>(lines: impl IntoIterator<Item = T>) -> Self {
        Self::join("\n", lines)
    }

    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::join(", ", items)
    }

    /// With its sign, as in `+2`.
    pub fn signed(number: i32) -> Self {
        Self::Raw(format!("{number:+}").into())
    }

    pub fn shown(value: impl std::fmt::Display) -> Self {
        Self::Quoted(value.to_string())
    }

    pub fn name(name: impl AsRef<str>) -> Self {
        Self::Name(name.as_ref().to_owned())
    }

    pub fn dice(notation: impl std::fmt::Display) -> Self {
        Self::Dice(notation.to_string())
    }

    pub fn command(name: impl Into<String>) -> Self {
        Self::Command(name.into())
    }

    pub fn bold(text: impl Into<Self>) -> Self {
        Self::Bold(Box::new(text.into()))
    }

    pub fn code(text: impl Into<Self>) -> Self {
        Self::Code(Box::new(text.into()))
    }

    pub fn block(text: impl Into<Self>) -> Self {
        Self::Block(Box::new(text.into()))
    }

    pub fn secret(gm: impl Into<Self>, players: impl Into<Self>) -> Self {
        Self::Secret(Box::new(gm.into()), Box::new(players.into()))
    }

    /// A character's numbers: open for a player's, and told in `words` for an NPC's.
    pub fn numbers_of(
        character: &Character,
        numbers: impl Into<Self>,
        words: impl Into<Self>,
    ) -> Self {
        if character.is_npc() {
            Self::secret(numbers, words)
        } else {
            numbers.into()
        }
    }

    pub fn detail(brief: impl Into<Self>, full: impl Into<Self>) -> Self {
        Self::Detail(Box::new(brief.into()), Box::new(full.into()))
    }

    pub fn short(short: impl Into<Self>, long: impl Into<Self>) -> Self {
        Self::Short(Box::new(short.into()), Box::new(long.into()))
    }

    pub fn small(lines: impl Into<Self>) -> Self {
        Self::Small(Box::new(lines.into()))
    }

    pub fn has_secrets(&self) -> bool {
        self.parts().any(|text| matches!(text, Self::Secret(..)))
    }

    /// A copy with each detail in full. Those are moved, so only the brief forms stay here.
    pub fn take_details(&mut self) -> Self {
        match self {
            Self::Detail(_, full) => std::mem::take(full),
            Self::Short(_, long) => long.take_details(),
            Self::Join(separator, parts) => Self::Join(
                separator.clone(),
                parts.iter_mut().map(Self::take_details).collect(),
            ),
            other => other.clone(),
        }
    }

    pub fn has_details(&self) -> bool {
        self.parts()
            .any(|text| matches!(text, Self::Detail(..) | Self::Short(..)))
    }

    /// This text and all that is within it, in no particular order.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let mut unvisited = vec![self];
        std::iter::from_fn(move || {
            let part = unvisited.pop()?;
            match part {
                Self::Secret(a, b) | Self::Detail(a, b) | Self::Short(a, b) => {
                    unvisited.extend([&**a, b])
                }
                Self::Message(_, arguments) => {
                    unvisited.extend(arguments.iter().map(|(_, text)| text))
                }
                Self::Join(_, parts) => unvisited.extend(parts),
                Self::Bold(text) | Self::Code(text) | Self::Block(text) | Self::Small(text) => {
                    unvisited.push(text)
                }
                Self::Raw(_)
                | Self::Logged(..)
                | Self::Character(..)
                | Self::User(_)
                | Self::Channel(_)
                | Self::Time(_)
                | Self::Name(_)
                | Self::Dice(_)
                | Self::Command(_)
                | Self::Number(_)
                | Self::Quoted(_) => {}
            }
            Some(part)
        })
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<K: Keyword> From<K> for Text {
    fn from(word: K) -> Self {
        Self::key(word.key())
    }
}

impl<T: Into<Text>> From<Option<T>> for Text {
    fn from(text: Option<T>) -> Self {
        text.map_or(Self::EMPTY, Into::into)
    }
}

macro_rules! conversions {
    ($($from:ty => $convert:expr,)+) => {$(
        impl From<$from> for Text {
            fn from(value: $from) -> Self {
                ($convert)(value)
            }
        }
    )+};
}

conversions! {
    String => Text::Quoted,
    &str => Text::shown,
    &String => Text::shown,
    &Character => |character: &Character| Text::Character(character.name.clone(), character.owner.clone()),
    &UserId => |user: &UserId| Text::User(user.clone()),
    &ChannelId => |channel: &ChannelId| Text::Channel(channel.clone()),
    i64 => Text::Number,
    i32 => |number: i32| Text::Number(number.into()),
    u32 => |number: u32| Text::Number(number.into()),
    usize => |number: usize| Text::Number(number.try_into().unwrap_or(i64::MAX)),
    // For a selector with the variants `[yes]` and `*[no]`.
    bool => |yes: bool| Text::raw(if yes { "yes" } else { "no" }),
}
