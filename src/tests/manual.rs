//! Playing the manual's examples, which have every command and set the scene for each.

use super::{app, call, command, member, send};
use crate::{
    app::{App, Input, Reply},
    campaign::{ChannelId, UserId},
    commands::Caller,
};

pub struct Manual {
    pub app: App,
    /// Who gives the next example, and where.
    pub caller: Caller,
    last: Reply,
}

impl Manual {
    pub async fn new(seed: u64) -> Self {
        let mut caller = member("gm", "table");
        (caller.default_gm, caller.scripted) = (Some(caller.user.clone()), true);
        Self {
            app: app(seed).await,
            caller,
            last: Reply::default(),
        }
    }

    pub fn lines() -> impl Iterator<Item = &'static str> + Clone {
        let lines = super::undo::EXAMPLES.lines().map(str::trim);
        lines.filter(|line| line.starts_with(['/', ':']))
    }

    /// Leaves out what takes long and changes nothing.
    pub async fn play(&mut self, line: &str) {
        let input = match line.split_once(' ').unwrap_or((line, "")) {
            (":channel", name) => return self.caller.channel = ChannelId(name.into()),
            (":as", name) => return self.caller.user = UserId(name.into()),
            (":press", label) => {
                let button = self
                    .last
                    .buttons
                    .iter()
                    .find(|button| button.label == label);
                let id = button.expect(line).id.clone();
                Input::Press { id, picked: None }
            }
            ("/odds", _) => return,
            _ if call(line).name == "character show" => return,
            _ => command(line, super::undo::attachment(line)),
        };
        self.last = send(&self.app, &self.caller, input).await;
        assert!(self.last.ok(), "{line}: {}", self.last.text());
    }
}
