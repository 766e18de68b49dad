//! What a command answers, before it is rendered.

use super::{Call, Language, Text, picture::Picture};
use crate::campaign::{Character, UserId};
use serde_json::Value;

/// The colour of a reply.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Neutral,
    Good,
    Bad,
    Warning,
}

impl Tone {
    /// An NPC's success or failure is neither good nor bad news in itself.
    pub fn for_players(who: &Character, success: bool) -> Self {
        if who.is_npc() {
            Self::Neutral
        } else {
            Self::of(success)
        }
    }

    pub fn of(success: bool) -> Self {
        if success { Self::Good } else { Self::Bad }
    }
}

/// What a press does to the message that its button is on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Keep,
    /// The reply takes its place, and is seen by whoever saw it.
    Replace,
    StrikeOut,
    /// The button was on a fight's panel, which turns into the reply.
    Panel,
}

/// What becomes of the live panel of the channel's fight.
#[derive(Debug, Clone, Default)]
pub enum Panel<M = Message> {
    #[default]
    Stays,
    /// This one is posted after the reply, and the old one goes.
    Follows(Box<M>),
    Ends,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ButtonStyle {
    Primary,
    #[default]
    Secondary,
    Danger,
}

#[derive(Debug, Clone)]
pub struct Button {
    pub label: Text,
    pub style: ButtonStyle,
    pub call: Call,
    /// A panel that follows makes it needless, so Discord then leaves it out.
    pub spare: bool,
}

impl Button {
    pub fn new(label: impl Into<Text>, call: Call) -> Self {
        Self {
            label: label.into(),
            style: ButtonStyle::Secondary,
            call,
            spare: false,
        }
    }

    pub fn primary(self) -> Self {
        Self {
            style: ButtonStyle::Primary,
            ..self
        }
    }

    pub fn spare(self) -> Self {
        Self {
            spare: true,
            ..self
        }
    }

    pub fn danger(self) -> Self {
        Self {
            style: ButtonStyle::Danger,
            ..self
        }
    }
}

/// A list to pick from. The pick becomes one more option of the call.
#[derive(Debug, Clone)]
pub struct Menu {
    pub placeholder: Text,
    pub call: Call,
    pub option: &'static str,
    /// 25 at most.
    pub choices: Vec<Choice>,
    /// How many may be picked at once. Several become a list with commas.
    pub most: usize,
    /// As for a [`Button`].
    pub spare: bool,
}

impl Menu {
    pub fn new(
        placeholder: Text,
        call: Call,
        option: &'static str,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        Self {
            placeholder,
            call,
            option,
            choices: choices.into_iter().collect(),
            most: 1,
            spare: false,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Choice<T = Text> {
    pub label: T,
    pub value: String,
    /// Shown as picked.
    pub chosen: bool,
}

impl Choice {
    pub fn new(label: impl Into<Text>, value: impl ToString) -> Self {
        Self {
            label: label.into(),
            value: value.to_string(),
            chosen: false,
        }
    }

    /// Whether Discord takes it as a pick for this option.
    pub fn fits(&self, option: &str) -> bool {
        Call::default().with(option, &self.value).encode().len() <= 100
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Set for a picture.
    pub alt: Option<String>,
}

/// Submitted to the command that opened it, with each field as an option.
#[derive(Debug, Clone)]
pub struct Form<T = Text> {
    pub title: T,
    pub fields: Vec<Field<T>>,
}

#[derive(Debug, Clone)]
pub struct Field<T = Text> {
    pub option: &'static str,
    pub label: T,
    pub placeholder: T,
    pub value: String,
    pub paragraph: bool,
    pub required: bool,
}

impl Field {
    /// An empty, optional line.
    pub fn new(option: &'static str, label: Text, placeholder: impl Into<Text>) -> Self {
        Self {
            option,
            label,
            placeholder: placeholder.into(),
            value: String::new(),
            paragraph: false,
            required: false,
        }
    }
}

/// Led by the outcome, with the working under it. Undo and Details buttons are added for it.
#[derive(Debug, Clone, Default)]
pub struct Message {
    pub title: Text,
    pub lines: Vec<Text>,
    pub tone: Tone,
    pub private: bool,
    /// Shows each [`Text::Detail`] in full.
    pub detailed: bool,
    pub buttons: Vec<Button>,
    pub menus: Vec<Menu>,
    pub picture: Option<Picture>,
    pub files: Vec<File>,
    /// For `--json`: what the caller may know.
    pub data: Value,
    pub pings: Vec<UserId>,
    pub source: Source,
    /// Instead of the caller's, for a message that many press.
    pub language: Option<Language>,
    pub panel: Panel,
    /// What a private reply set off in a fight. The panel that follows tells it to everyone.
    pub announcement: Option<Box<Self>>,
    /// Its own Undo stays, even where a panel follows.
    pub keeps_undo: bool,
    /// It tells nothing that a panel does not, so Discord shows the panel alone.
    pub redundant: bool,
    /// Pressed on a panel, it is told within that panel, and the whole turn leaves one message.
    pub part_of_turn: bool,
    /// A log line that everyone may read. Without one, a change is logged by its title, and
    /// for GMs only if the message is private.
    pub log: Option<Text>,
}

impl Message {
    pub fn new(title: impl Into<Text>) -> Self {
        Self {
            title: title.into(),
            ..Self::default()
        }
    }

    pub fn line(mut self, line: impl Into<Text>) -> Self {
        self.lines.push(line.into());
        self
    }

    /// Puts a line above the others.
    pub fn lead(mut self, line: impl Into<Text>) -> Self {
        self.lines.insert(0, line.into());
        self
    }

    pub fn lines<T: Into<Text>>(mut self, lines: impl IntoIterator<Item = T>) -> Self {
        self.lines.extend(lines.into_iter().map(Into::into));
        self
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn private(self) -> Self {
        self.private_if(true)
    }

    pub fn private_if(self, private: bool) -> Self {
        Self {
            private: self.private || private,
            ..self
        }
    }

    pub fn button(self, button: Button) -> Self {
        self.buttons([button])
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.buttons.extend(buttons);
        self
    }

    pub fn picture(self, picture: Picture) -> Self {
        Self {
            picture: Some(picture),
            ..self
        }
    }

    pub fn file(mut self, name: impl Into<String>, bytes: Vec<u8>) -> Self {
        self.files.push(File {
            name: name.into(),
            bytes,
            alt: None,
        });
        self
    }

    pub fn data(self, data: Value) -> Self {
        Self { data, ..self }
    }

    pub fn ping(mut self, users: impl IntoIterator<Item = UserId>) -> Self {
        for user in users {
            if !self.pings.contains(&user) {
                self.pings.push(user);
            }
        }
        self
    }

    pub fn menu(mut self, menu: Menu) -> Self {
        self.menus.push(menu);
        self
    }

    pub fn source(self, source: Source) -> Self {
        Self { source, ..self }
    }

    pub fn log(self, line: Text) -> Self {
        Self {
            log: Some(line),
            ..self
        }
    }

    /// Logs the title even if nothing changed.
    pub fn logged(self) -> Self {
        Self {
            log: Some(self.title.clone()),
            ..self
        }
    }
}

/// A player's mistake in words: its cause and its fix. It is private, and nothing changes.
#[derive(Debug, Clone)]
pub struct Refusal {
    pub text: Text,
    pub buttons: Vec<Button>,
}

impl Refusal {
    pub fn button(mut self, button: Button) -> Self {
        self.buttons.push(button);
        self
    }
}

impl From<Text> for Refusal {
    fn from(text: Text) -> Self {
        Self {
            text,
            buttons: Vec::new(),
        }
    }
}
