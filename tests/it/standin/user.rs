//! What a user does in Discord's client, and what comes back.

use super::{
    File, Message,
    limits::{
        self, ATTACHMENT, BOOLEAN, BUTTON, CHANNEL, INPUT, INTEGER, MENU, MESSAGE_COMMAND,
        SUBCOMMAND, USER, USER_COMMAND,
    },
    message::controls,
    rest::token_of,
    world::{APPLICATION, Callback, Interaction, Kind, Shared, World, account, items, text},
};
use serde_json::{Value, json};
use std::{
    ops::Deref,
    sync::Arc,
    time::{Duration, Instant},
};

/// View Channel, Send Messages, Embed Links, Attach Files and Use Application Commands.
const MEMBER: u64 = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 31;

/// Every ordinary channel has this category as its parent.
const CATEGORY: u64 = 5;

/// Someone in some place. Change the fields to move them.
#[derive(Clone)]
pub struct User {
    shared: Arc<Shared>,
    pub id: u64,
    /// `None` in a direct message.
    pub server: Option<u64>,
    pub channel: u64,
    /// The channel that `channel` is a thread of.
    pub parent: Option<u64>,
    /// They have the app on their account, and the bot is not here. With no server, this is a
    /// group DM.
    pub visiting: bool,
    pub permissions: u64,
    pub locale: &'static str,
}

/// An interaction on its way.
pub struct Pending {
    shared: Arc<Shared>,
    pub id: u64,
    event: Value,
}

/// The bot's answer as it stood when it was fetched. Reads like the first message in it.
#[derive(Clone, Debug)]
pub struct Reply {
    pub callback: Callback,
    /// The response, or the message that it updated, and then the follow-ups.
    pub messages: Vec<Message>,
    /// From the event on the gateway to the reply's arrival.
    pub elapsed: Duration,
    /// The form or the choices.
    pub data: Value,
    source: Option<Message>,
}

impl User {
    pub(super) fn new(shared: Arc<Shared>, id: u64) -> Self {
        Self {
            shared,
            id,
            server: Some(100),
            channel: 10,
            parent: None,
            visiting: false,
            permissions: MEMBER,
            locale: "en-US",
        }
    }

    /// Runs a command written as Discord copies it: `/armor wear item:Flak Vest sp:20`.
    pub fn slash(&self, line: &str) -> Reply {
        self.send(line).wait()
    }

    /// Like `slash`, without waiting.
    pub fn send(&self, line: &str) -> Pending {
        let data = command_data(&self.shared.lock(), line, false);
        self.interact(Kind::Command, data, None)
    }

    /// Uploads a file, and gives the value to write in a file option.
    pub fn upload(&self, file: File) -> u64 {
        let mut world = self.shared.lock();
        let id = world.next_id();
        world.uploads.insert(id, file);
        id
    }

    /// Stops typing in the line's last option, and gives the suggested values.
    pub fn complete(&self, line: &str) -> Vec<String> {
        let data = command_data(&self.shared.lock(), line, true);
        let reply = self.interact(Kind::Autocomplete, data, None).wait();
        let values = items(&reply.data)
            .iter()
            .map(|choice| text(&choice["value"]));
        values.map(str::to_owned).collect()
    }

    /// Puts a message in the user's channel as if the bot had sent it long ago.
    pub fn old_message(&self, body: Value) -> Message {
        let mut world = self.shared.lock();
        let (id, channel) = (world.next_id(), self.channel);
        let message = Message {
            id,
            channel,
            body,
            ..Message::default()
        };
        world.messages.insert(id, message.clone());
        message
    }

    /// Presses a button of the message as the user last saw it, even if it has since gone.
    pub fn press(&self, message: &Message, label: &str) -> Pending {
        let button = controls(&message.body).find(|control| control["label"] == label);
        let button = button.unwrap_or_else(|| panic!("no {label:?} in {:?}", message.buttons()));
        let data = json!({ "component_type": BUTTON, "custom_id": button["custom_id"] });
        self.interact(Kind::Component, data, Some(message))
    }

    /// Picks the first entry whose label starts with `label`, in any of the message's menus.
    pub fn pick(&self, message: &Message, label: &str) -> Pending {
        self.pick_all(message, &[label])
    }

    /// Like `pick`, for several entries of one menu.
    pub fn pick_all(&self, message: &Message, labels: &[&str]) -> Pending {
        let picked = controls(&message.body).find_map(|menu| {
            let value = |label: &&str| {
                let mut options = items(&menu["options"]).iter();
                let option = options.find(|option| text(&option["label"]).starts_with(label))?;
                Some(&option["value"])
            };
            let values: Vec<_> = labels.iter().map(value).collect::<Option<_>>()?;
            assert!(
                values.len() as u64 <= menu["max_values"].as_u64().unwrap_or(1),
                "{menu}"
            );
            let id = &menu["custom_id"];
            Some(json!({ "component_type": MENU, "custom_id": id, "values": values }))
        });
        let data = picked.unwrap_or_else(|| panic!("no {labels:?} in {}", message.body));
        self.interact(Kind::Component, data, Some(message))
    }

    /// Uses an entry of the Apps menu on a user.
    pub fn apps_on_user(&self, user: u64, name: &str) -> Pending {
        self.apps_entry(name, USER_COMMAND, "users", account(user))
    }

    /// Uses an entry of the Apps menu on a message.
    pub fn apps(&self, message: &Message, name: &str) -> Pending {
        self.apps_entry(name, MESSAGE_COMMAND, "messages", message.to_json())
    }

    fn apps_entry(&self, name: &str, kind: u64, list: &str, target: Value) -> Pending {
        let is_it = |command: &Value| command["name"] == name && command["type"] == kind;
        let is_registered = self.shared.lock().commands.iter().any(is_it);
        assert!(is_registered, "{name} is not registered");
        let id = text(&target["id"]);
        let resolved = json!({ list: { id: target } });
        let data =
            json!({ "id": "1", "type": kind, "name": name, "target_id": id, "resolved": resolved });
        self.interact(Kind::Command, data, None)
    }

    /// Waits until the public messages of the user's channel, oldest first, are as `wanted`.
    pub fn sees(&self, wanted: impl Fn(&[Message]) -> bool) -> Vec<Message> {
        self.shared.until("the channel to settle", |world| {
            let all = world.messages.values();
            let here = all.filter(|message| message.channel == self.channel);
            let public: Vec<_> = here.filter(|it| !it.is_private()).cloned().collect();
            wanted(&public).then_some(public)
        })
    }

    /// Deletes a message, as a moderator may.
    pub fn delete(&self, message: &Message) {
        self.shared.lock().messages.remove(&message.id).unwrap();
    }

    /// Submits the form that `opened` holds, with some of its inputs, by their ids, filled in.
    pub fn submit(&self, opened: &Reply, values: &[(&str, &str)]) -> Pending {
        assert_eq!(opened.callback, Callback::Form);
        for (id, _) in values {
            let known = controls(&opened.data).any(|input| input["custom_id"] == *id);
            assert!(known, "no {id:?} in {}", opened.data);
        }
        let row = |input: &Value| {
            let id = text(&input["custom_id"]);
            let typed = values.iter().find(|(name, _)| *name == id);
            let value = typed.map_or(text(&input["value"]), |(_, value)| value);
            json!({ "type": 1, "components": [{ "type": INPUT, "custom_id": id, "value": value }] })
        };
        let rows: Value = controls(&opened.data).map(row).collect();
        let data = json!({ "custom_id": opened.data["custom_id"], "components": rows });
        self.interact(Kind::Submit, data, opened.source.as_ref())
    }

    /// Submits the form untouched, with each input in a Label instead of a row.
    pub fn submit_labelled(&self, opened: &Reply) -> Pending {
        let label = |input: &Value| json!({ "type": 18, "component": input });
        let labels: Value = controls(&opened.data).map(label).collect();
        let data = json!({ "custom_id": opened.data["custom_id"], "components": labels });
        self.interact(Kind::Submit, data, opened.source.as_ref())
    }

    /// Whether the client lists a command here.
    pub fn is_offered(&self, name: &str) -> bool {
        let (world, (context, owners)) = (self.shared.lock(), self.context());
        let command = world
            .commands
            .iter()
            .find(|command| command["name"] == name);
        command.is_some_and(|command| {
            let mut installs = items(&command["integration_types"]).iter();
            items(&command["contexts"]).contains(&context.into())
                && installs.any(|kind| owners.get(kind.to_string()).is_some())
        })
    }

    /// The interaction context, and who has installed the app for it.
    fn context(&self) -> (u64, Value) {
        match (self.visiting, self.server) {
            (true, server) => (
                if server.is_some() { 0 } else { 2 },
                json!({ "1": self.id.to_string() }),
            ),
            (false, Some(server)) => (0, json!({ "0": server.to_string() })),
            (false, None) => (1, json!({ "0": "0" })),
        }
    }

    fn interact(&self, kind: Kind, data: Value, source: Option<&Message>) -> Pending {
        let (mut world, (context, owners)) = (self.shared.lock(), self.context());
        let id = world.next_id();
        let channel = self.channel.to_string();
        let mut event = json!({
            "id": id.to_string(),
            "token": token_of(id),
            "application_id": APPLICATION.to_string(),
            "type": kind as u8,
            "version": 1,
            "channel_id": channel,
            "locale": self.locale,
            "app_permissions": MEMBER.to_string(),
            "entitlements": [],
            "context": context,
            "authorizing_integration_owners": owners,
            "attachment_size_limit": limits::FILE_BYTES,
        });
        event["data"] = data;
        if let Some(server) = self.server {
            let (kind, parent) = self.parent.map_or((0, CATEGORY), |parent| (11, parent));
            event["guild_id"] = server.to_string().into();
            event["channel"] =
                json!({ "id": channel, "type": kind, "parent_id": parent.to_string() });
            event["member"] = json!({
                "user": account(self.id),
                "permissions": self.permissions.to_string(),
                "roles": [],
                "flags": 0,
                "deaf": false,
                "mute": false,
            });
        } else {
            event["channel"] = json!({ "id": channel, "type": if self.visiting { 3 } else { 1 } });
            event["user"] = account(self.id);
        }
        let source = source.map(|seen| world.messages.get(&seen.id).unwrap_or(seen).clone());
        let mut metadata = json!({
            "id": id.to_string(),
            "type": kind as u8,
            "user": account(self.id),
            "authorizing_integration_owners": owners,
        });
        if kind == Kind::Submit {
            metadata["triggering_interaction_metadata"] = metadata.clone();
            metadata["triggering_interaction_metadata"]["type"] = (Kind::Command as u8).into();
        }
        if let Some(source) = &source {
            event["message"] = source.to_json();
            metadata["interacted_message_id"] = source.id.to_string().into();
        }
        let interaction = Interaction {
            kind,
            channel: self.channel,
            source,
            metadata,
            sent: Instant::now(),
            callback: None,
            data: Value::Null,
            original: None,
            followups: Vec::new(),
            answered: None,
        };
        if let Some((field, value)) = world.garbled.take() {
            event[field] = value;
        }
        world.interactions.insert(id, interaction);
        world.gateway.dispatch("INTERACTION_CREATE", &event);
        let shared = self.shared.clone();
        Pending { shared, id, event }
    }
}

/// Turns a line into an interaction's `data` by the registered commands, as the client does.
fn command_data(world: &World, line: &str, typing: bool) -> Value {
    let named = |list: &'_ [Value], name: &str| list.iter().position(|item| item["name"] == name);
    let mut words = line.trim_start_matches('/').split(' ');
    let mut path = Vec::new();
    let mut declared = &world.commands[..];
    while path.is_empty()
        || declared
            .first()
            .is_some_and(|first| first["type"] == SUBCOMMAND)
    {
        let name = words.next().unwrap_or_default();
        let found = named(declared, name).unwrap_or_else(|| panic!("{line} is not registered"));
        path.push(name);
        declared = items(&declared[found]["options"]);
    }

    let mut given: Vec<(&Value, String)> = Vec::new();
    for word in words {
        let option = word.split_once(':');
        match (
            option.and_then(|(name, value)| Some((named(declared, name)?, value))),
            given.last_mut(),
        ) {
            (Some((found, value)), _) => given.push((&declared[found], value.to_owned())),
            (None, Some((_, value))) => *value += &format!(" {word}"),
            (None, None) => panic!("{word:?} names no option in {line}"),
        }
    }
    for option in declared
        .iter()
        .filter(|option| option["required"] == true && !typing)
    {
        let present = given
            .iter()
            .any(|(given, _)| given["name"] == option["name"]);
        assert!(present, "{line} needs {}", option["name"]);
    }

    let mut resolved = json!({});
    let last = given.len().saturating_sub(1);
    let options = given.iter().enumerate().map(|(index, (option, typed))| {
        let mut sent = json!({ "name": option["name"], "type": option["type"], "value": typed });
        if typing && index == last {
            assert_eq!(option["autocomplete"], true, "{line}");
            sent["focused"] = true.into();
        } else {
            sent["value"] = value(world, option, typed, &mut resolved);
        }
        sent
    });
    let mut options: Value = options.collect();
    if let Some(name) = path.get(1) {
        options = json!([{ "name": name, "type": SUBCOMMAND, "options": options }]);
    }
    json!({ "id": "1", "type": 1, "name": path[0], "options": options, "resolved": resolved })
}

/// An option's value on the wire. Whatever it refers to is added to `resolved`.
fn value(world: &World, option: &Value, typed: &str, resolved: &mut Value) -> Value {
    match option["type"].as_u64() {
        Some(INTEGER | BOOLEAN) => return typed.parse().unwrap(),
        Some(USER) => resolved["users"][typed] = account(typed.parse().unwrap()),
        Some(CHANNEL) => resolved["channels"][typed] = json!({ "id": typed, "type": 0 }),
        Some(ATTACHMENT) => {
            let file = &world.uploads[&typed.parse().unwrap()];
            let url = format!("http://{}/attachments/{typed}", world.address);
            resolved["attachments"][typed] = json!({
                "id": typed,
                "filename": file.name,
                "size": file.bytes.len(),
                "url": url,
                "proxy_url": url,
            });
        }
        _ => {
            let choices = items(&option["choices"]);
            let listed =
                choices.is_empty() || choices.iter().any(|choice| choice["value"] == typed);
            assert!(listed, "{typed:?} is no choice of {}", option["name"]);
        }
    }
    typed.into()
}

impl Pending {
    /// Waits for the first thing that the user gets to see. On a slow machine any command may be
    /// deferred in private and only then made public, so such a reply is given time to settle.
    pub fn wait(&self) -> Reply {
        let is_settled = |reply: &Reply| reply.callback != Callback::Defer || !reply.is_private();
        let first = self.wait_for(|_| true);
        if is_settled(&first) {
            return first;
        }
        let seen = Instant::now();
        self.wait_for(|reply| is_settled(reply) || seen.elapsed() > Duration::from_secs(1))
    }

    /// Waits for a reply that takes several steps, such as an update and then a follow-up.
    pub fn wait_for(&self, complete: impl Fn(&Reply) -> bool) -> Reply {
        self.shared
            .until("a reply", |world| self.reply_in(world).filter(&complete))
    }

    /// The reply, if there has been one.
    pub fn reply(&self) -> Option<Reply> {
        self.reply_in(&self.shared.lock())
    }

    /// Sends the very same event again, as the gateway may.
    pub fn redeliver(&self) {
        self.shared
            .lock()
            .gateway
            .dispatch("INTERACTION_CREATE", &self.event);
    }

    fn reply_in(&self, world: &World) -> Option<Reply> {
        let interaction = &world.interactions[&self.id];
        let ids = interaction.original.iter().chain(&interaction.followups);
        Some(Reply {
            elapsed: interaction.answered?,
            callback: interaction.callback?,
            messages: ids
                .filter_map(|id| world.messages.get(id))
                .cloned()
                .collect(),
            data: interaction.data.clone(),
            source: interaction.source.clone(),
        })
    }
}

impl Deref for Reply {
    type Target = Message;

    fn deref(&self) -> &Message {
        self.messages.first().expect("a reply with a message")
    }
}
