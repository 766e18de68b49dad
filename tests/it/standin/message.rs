//! A message as a user would see it.

use super::world::{APPLICATION, account, items, text};
use serde_json::{Value, json};

pub const EPHEMERAL: u64 = 1 << 6;
pub const LOADING: u64 = 1 << 7;

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    pub flags: u64,
    /// The fields that the bot sent, with its edits applied.
    pub body: Value,
    pub files: Vec<File>,
    /// The mentions that notified someone. Only a new message notifies, and only by its content.
    pub pings: Vec<String>,
    /// The `interaction_metadata` of the interaction that posted it.
    pub(super) metadata: Value,
}

impl Message {
    pub fn is_private(&self) -> bool {
        self.flags & EPHEMERAL != 0
    }

    /// The content, and each embed's title and description.
    pub fn text(&self) -> String {
        let embeds = items(&self.body["embeds"]).iter();
        let parts = embeds.flat_map(|embed| [&embed["title"], &embed["description"]]);
        let parts = [&self.body["content"]].into_iter().chain(parts).map(text);
        let parts: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        parts.join("\n")
    }

    /// The buttons' labels.
    pub fn buttons(&self) -> Vec<&str> {
        let labels = controls(&self.body).filter_map(|control| control["label"].as_str());
        labels.collect()
    }

    /// The labels of the menus' entries that are shown as picked.
    pub fn chosen(&self) -> Vec<&str> {
        let options = controls(&self.body).flat_map(|menu| items(&menu["options"]));
        let chosen = options.filter(|option| option["default"] == true);
        chosen.map(|option| text(&option["label"])).collect()
    }

    /// The message object of Discord's API.
    pub(super) fn to_json(&self) -> Value {
        json!({
            "id": self.id.to_string(),
            "channel_id": self.channel.to_string(),
            "author": account(APPLICATION),
            "type": 0,
            "flags": self.flags,
            "content": text(&self.body["content"]),
            "embeds": items(&self.body["embeds"]),
            "components": items(&self.body["components"]),
            "attachments": [],
            "timestamp": "2020-01-01T00:00:00Z",
            "tts": false,
            "pinned": false,
            "mention_everyone": false,
            "mentions": [],
            "mention_roles": [],
            "interaction_metadata": self.metadata,
        })
    }
}

/// The buttons, menus or inputs in the rows of a message or a form.
pub fn controls(body: &Value) -> impl Iterator<Item = &Value> {
    let rows = items(&body["components"]).iter();
    rows.flat_map(|row| items(&row["components"]))
}

/// The mentions in a new message that `allowed_mentions` lets through: all, if it is absent.
pub fn pings(body: &Value) -> Vec<String> {
    let (content, allowed) = (text(&body["content"]), &body["allowed_mentions"]);
    let parses = |kind: &str| allowed.is_null() || items(&allowed["parse"]).contains(&json!(kind));
    let everyone = ["@everyone", "@here"]
        .into_iter()
        .filter(|word| content.contains(word) && parses("everyone"));
    let tagged = content.split("<@").skip(1).filter_map(|rest| {
        let (tag, _) = rest.split_once('>')?;
        let kind = if tag.starts_with('&') {
            "roles"
        } else {
            "users"
        };
        let id = json!(tag.trim_start_matches(['&', '!']));
        (parses(kind) || items(&allowed[kind]).contains(&id)).then_some(tag)
    });
    everyone.chain(tagged).map(str::to_owned).collect()
}
