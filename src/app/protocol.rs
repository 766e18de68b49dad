//! What a front end sends, and what it gets back. All text in an answer is rendered, and fits
//! Discord's limits.

use crate::{
    campaign::{CampaignId, UserId},
    commands::{Caller, Upload},
    view::{ButtonStyle, Call, Choice, File, Form, Markup, Panel, Source, Tone},
};
use futures_util::future::BoxFuture;
use serde_json::Value;

#[derive(Debug, Clone)]
pub struct Request {
    /// The same id is never saved twice. None where nothing can be delivered twice.
    pub id: Option<u64>,
    /// The message whose control was used, where messages have ids and everyone sees this one.
    pub message: Option<u64>,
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
    /// The sheet of a user's active character.
    SheetOf(UserId),
    /// A command whose `entry` is the one that a message shows.
    OnMessage {
        command: String,
        message: u64,
        /// The one that the message first answered.
        request: Option<u64>,
    },
}

impl Input {
    /// Several of a menu's values become one option, with commas.
    pub fn pick(id: String, values: &[String]) -> Self {
        let picks = values.iter().flat_map(|value| Call::decode(value).values);
        let (options, picks): (Vec<_>, Vec<_>) = picks.unzip();
        let listed = |option: &String| Call::default().with(option, picks.join(",")).encode();
        let picked = options.first().map(listed);
        Self::Press { id, picked }
    }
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

impl Answer {
    /// What it took to save, and takes to send.
    pub fn bytes(&self) -> usize {
        let Self::Reply(reply) = self else {
            return 0;
        };
        let files = reply.files.iter().map(|file| file.bytes.len());
        reply.written + files.sum::<usize>()
    }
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
    /// None unless it was saved.
    pub logged: Option<Logged>,
    /// About how many bytes saving it took.
    pub written: usize,
}

/// A command's number in its campaign's log.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Number {
    pub campaign: CampaignId,
    pub seq: i64,
}

/// How a saved reply stands to the other commands of its campaign.
#[derive(Debug, Clone)]
pub struct Logged {
    pub number: Number,
    /// The command whose undoing would make the reply untrue: its own, or one that it redid.
    pub rests_on: Option<Number>,
    pub undid: Vec<Number>,
    /// The command that posted the channel's panel before this one.
    pub old_panel: Option<Number>,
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
