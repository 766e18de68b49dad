//! What a front end sends, and what it gets back. All text in an answer is rendered, and fits
//! Discord's limits.

use crate::{
    campaign::UserId,
    commands::{Caller, Upload},
    view::{ButtonStyle, Call, Choice, File, Form, Markup, Panel, Source, Tone},
};
use futures_util::future::BoxFuture;
use serde_json::Value;

#[derive(Debug, Clone)]
pub struct Request {
    /// The same id is never saved twice. None where nothing can be delivered twice.
    pub id: Option<u64>,
    pub caller: Caller,
    pub markup: Markup,
    pub input: Input,
}

#[derive(Debug, Clone)]
pub enum Input {
    Command {
        call: Call,
        upload: Option<Upload>,
    },
    /// A button, or a menu with the value that was picked.
    Press {
        id: String,
        picked: Option<String>,
    },
    /// Options and their values.
    Submit {
        id: String,
        fields: Vec<(String, String)>,
    },
}

pub enum Answer {
    Reply(Box<Reply>),
    Form {
        id: String,
        form: Form<String>,
    },
    /// Slow work. Who will see its reply is already fixed.
    Later {
        private: bool,
        reply: BoxFuture<'static, Reply>,
    },
    /// This request was answered before.
    Duplicate,
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self::Reply(Box::new(reply))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Shown,
    Saved,
    Refused,
    /// Our fault, or the machine's. Nothing was saved.
    Failed,
}

#[derive(Debug, Clone, Default)]
pub struct Reply {
    pub status: Status,
    pub private: bool,
    pub tone: Tone,
    /// Empty for a refusal.
    pub title: String,
    pub body: String,
    pub pings: Vec<UserId>,
    /// With the menus, they fit five rows.
    pub buttons: Vec<Button>,
    pub menus: Vec<Menu>,
    pub files: Vec<File>,
    pub data: Value,
    pub source: Source,
    pub panel: Panel<Reply>,
    /// It tells nothing that its panel does not.
    pub redundant: bool,
}

impl Reply {
    pub fn ok(&self) -> bool {
        matches!(self.status, Status::Shown | Status::Saved)
    }

    /// The title and the body.
    pub fn text(&self) -> String {
        format!("{}\n{}", self.title, self.body).trim().to_owned()
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub style: ButtonStyle,
    /// A panel that follows makes it needless.
    pub spare: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Menu {
    pub id: String,
    pub placeholder: String,
    pub choices: Vec<Choice<String>>,
    /// How many may be picked at once.
    pub most: usize,
    pub spare: bool,
}
