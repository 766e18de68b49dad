//! Who is at the keyboard, and in which channel they are taken to be.

use super::line::Directive;
use crate::{
    campaign::{ChannelId, ServerId, UserId},
    commands::{Caller, parse_boolean},
    rules::{Keyword, names},
    view::{Language, Refusal},
};

// Saved campaigns hold these three names.
const GM: &str = "gm";
const SERVER: &str = "console";
const CHANNEL: &str = "table";

#[derive(Debug, Clone)]
pub struct Seat {
    user: String,
    server: String,
    /// None in the user's direct messages.
    channel: Option<String>,
    thread: Option<String>,
    pub language: Language,
    /// Whether someone is there to fill in a form for dice that were not typed.
    forms: bool,
}

impl Seat {
    pub fn new(language: Language, forms: bool) -> Self {
        Self {
            user: GM.into(),
            server: SERVER.into(),
            channel: Some(CHANNEL.into()),
            thread: None,
            language,
            forms,
        }
    }

    /// Follows a directive that says who or where. Any other is misused here.
    pub fn change(&mut self, directive: Directive, argument: &str) -> Result<(), Refusal> {
        let name = || names::tidy(argument.trim_start_matches(['@', '#']).trim_matches('"'));
        match directive {
            Directive::As if argument.eq_ignore_ascii_case(GM) => self.user = GM.into(),
            Directive::As => self.user = name()?,
            Directive::Channel => (self.channel, self.thread) = (Some(name()?), None),
            Directive::Thread => self.thread = Some(name()?),
            Directive::Server => {
                (self.server, self.channel, self.thread) = (name()?, Some(CHANNEL.into()), None)
            }
            Directive::Dm => (self.channel, self.thread) = (None, None),
            Directive::Lang => {
                self.language = Language::from_code(&argument.to_lowercase())
                    .ok_or_else(|| directive.misused())?
            }
            Directive::Forms => {
                self.forms = parse_boolean(argument).ok_or_else(|| directive.misused())?
            }
            _ => return Err(directive.misused()),
        }
        Ok(())
    }

    pub fn caller(&self) -> Caller {
        // Channel ids are unique across servers, as they are in Discord.
        let home = match &self.channel {
            None => format!("@{}", self.user),
            Some(channel) if self.server == SERVER => channel.clone(),
            Some(channel) => format!("{}/{channel}", self.server),
        };
        let (channel, parent) = match &self.thread {
            Some(thread) => (format!("{home}>{thread}"), Some(ChannelId(home))),
            None => (home, None),
        };
        let in_server = self.channel.is_some();
        Caller {
            user: UserId(self.user.clone()),
            server: in_server.then(|| ServerId(self.server.clone())),
            channel: ChannelId(channel),
            parent,
            manages_server: in_server && self.user == GM,
            guest: false,
            default_gm: Some(UserId(if in_server { GM } else { &self.user }.to_owned())),
            language: self.language,
            scripted: !self.forms,
        }
    }

    /// Names the user and the channel once they are not the first ones.
    pub fn prompt(&self) -> String {
        match (self.user.as_str(), self.caller().channel.0.as_str()) {
            (GM, CHANNEL) => "> ".into(),
            (user, CHANNEL) => format!("{user}> "),
            (user, channel) => format!("{user} #{channel}> "),
        }
    }
}
