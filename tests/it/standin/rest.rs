//! The REST side: registration, responses to interactions, posts and attachments.

use super::{
    File, Message, TOKEN, limits,
    message::{EPHEMERAL, LOADING, pings},
    world::{APPLICATION, Callback, Fault, Interaction, Kind, Shared, World, items},
};
use axum::{
    Json,
    body::Bytes,
    extract::{FromRequest, Multipart, Request, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use std::{sync::Arc, time::Duration};

const FIRST_RESPONSE: Duration = Duration::from_secs(3);

enum Refusal {
    /// The bot's mistake, which fails the test.
    Violation(String),
    /// Something that a correct bot can meet: an HTTP status and Discord's error code.
    Status(u16, u32),
}

const UNAUTHORIZED: Refusal = Refusal::Status(401, 0);
const UNKNOWN_INTERACTION: Refusal = Refusal::Status(404, 10062);
const UNKNOWN_MESSAGE: Refusal = Refusal::Status(404, 10008);
const MISSING_ACCESS: Refusal = Refusal::Status(403, 50001);
const INVALID_WEBHOOK_TOKEN: Refusal = Refusal::Status(401, 50027);
const ALREADY_ACKNOWLEDGED: Refusal = Refusal::Status(400, 40060);

impl From<String> for Refusal {
    fn from(why: String) -> Self {
        Self::Violation(why)
    }
}

#[derive(Default)]
struct Payload {
    json: Value,
    files: Vec<File>,
    with_response: bool,
}

pub async fn handle(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let (method, path) = (request.method().clone(), request.uri().path().to_owned());
    let token = request.headers().get(header::AUTHORIZATION);
    let authorized = token.is_some_and(|token| *token == format!("Bot {TOKEN}"));
    // A request that breaks off comes from a bot that was killed.
    let Some(payload) = read(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let rate = shared.lock().upload_rate;
    if let Some(rate) = rate {
        let bytes = payload.files.iter().map(|file| file.bytes.len() as u64);
        tokio::time::sleep(Duration::from_secs(bytes.sum()) / rate).await;
    }
    let fault = shared.lock().faults.pop_front();
    if let Some(Fault::Delay(delay)) = fault {
        shared.changed.notify_all();
        tokio::time::sleep(delay).await;
    }

    let mut world = shared.lock();
    world.requests += 1;
    let route: Vec<_> = path
        .trim_start_matches("/api/v10")
        .split('/')
        .skip(1)
        .collect();
    let mut serve = |payload| world.route(method.as_str(), &route, authorized, payload);
    let outcome = match fault {
        Some(Fault::Refuse(status, code)) => Err(Refusal::Status(status, code)),
        Some(Fault::LoseResponse) => serve(payload).and(Err(Refusal::Status(502, 0))),
        Some(Fault::Delay(_)) | None => serve(payload),
    };
    let response = outcome.unwrap_or_else(|refusal| match refusal {
        Refusal::Status(status, code) => error(status, code),
        Refusal::Violation(why) => {
            world.violations.push(format!("{method} {path}: {why}"));
            error(400, 50035)
        }
    });
    drop(world);
    shared.changed.notify_all();
    response
}

fn error(status: u16, code: u32) -> Response {
    let status = StatusCode::from_u16(status).unwrap();
    let body = json!({ "code": code, "message": status.to_string() });
    (status, Json(body)).into_response()
}

async fn read(request: Request) -> Option<Payload> {
    let parse = |bytes: Bytes| serde_json::from_slice(&bytes).unwrap_or_default();
    let query = request.uri().query().unwrap_or_default();
    let mut payload = Payload {
        with_response: query.split('&').any(|pair| pair == "with_response=true"),
        ..Payload::default()
    };
    let kind = request.headers().get(header::CONTENT_TYPE);
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        payload.json = parse(Bytes::from_request(request, &()).await.ok()?);
        return Some(payload);
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = parts.next_field().await.ok()? {
        match (
            part.file_name().map(str::to_owned),
            part.bytes().await.ok()?,
        ) {
            (Some(name), bytes) => payload.files.push(File {
                name,
                bytes: bytes.into(),
            }),
            (None, bytes) => payload.json = parse(bytes),
        }
    }
    Some(payload)
}

impl World {
    fn route(
        &mut self,
        method: &str,
        route: &[&str],
        authorized: bool,
        payload: Payload,
    ) -> Result<Response, Refusal> {
        let number = |id: &str| id.parse::<u64>().map_err(|_| format!("{id:?} is no id"));
        let body = match (method, route) {
            ("POST", ["interactions", id, token, "callback"]) => {
                let id = Some(number(id)?).filter(|&id| interaction_of(token) == Some(id));
                let (id, with_response) = (id.ok_or(UNKNOWN_INTERACTION)?, payload.with_response);
                let message = self.callback(id, payload)?.map(|id| id.to_string());
                let interaction = json!({ "id": id.to_string(), "response_message_id": message });
                json!(with_response.then(|| json!({ "interaction": interaction })))
            }
            (_, ["webhooks", _, token, message @ ..]) => {
                let id = interaction_of(token).ok_or(UNKNOWN_INTERACTION)?;
                self.webhook(id, method, message, payload)?
            }
            ("GET", ["attachments", id]) => {
                self.downloads += 1;
                let file = self
                    .uploads
                    .get(&number(id)?)
                    .ok_or(Refusal::Status(404, 0))?;
                return Ok(file.bytes.clone().into_response());
            }
            ("GET", ["gateway"]) => json!({ "url": format!("ws://{}", self.address) }),
            _ if !authorized => return Err(UNAUTHORIZED),
            ("GET", ["gateway", "bot"]) => json!({
                "url": format!("ws://{}", self.address),
                "shards": self.gateway.shards,
                "session_start_limit": {
                    "total": 1000,
                    "remaining": self.gateway.starts,
                    "reset_after": 100,
                    "max_concurrency": 1,
                },
            }),
            ("GET", ["oauth2", "applications", "@me"]) => self.application.clone(),
            ("PUT", ["applications", id, "commands"]) if number(id) == Ok(APPLICATION) => {
                self.register(items(&payload.json))?
            }
            (_, ["channels", ..]) if self.barred => return Err(MISSING_ACCESS),
            (_, ["channels", channel, "messages", id]) => {
                let (channel, found) = (number(channel)?, self.messages.get(&number(id)?));
                let found = found.filter(|found| found.channel == channel && !found.is_private());
                self.change(method, found.ok_or(UNKNOWN_MESSAGE)?.id, payload)?
            }
            ("POST", ["channels", channel, "messages"]) => {
                let id = self.create(number(channel)?, 0, Value::Null, payload)?;
                self.posts.push_back(id);
                self.messages[&id].to_json()
            }
            _ => return Err("no such route".to_owned().into()),
        };
        Ok(match body {
            Value::Null => StatusCode::NO_CONTENT.into_response(),
            body => Json(body).into_response(),
        })
    }

    fn register(&mut self, commands: &[Value]) -> Result<Value, Refusal> {
        limits::commands(commands)?;
        let allowed = &self.application["integration_types_config"];
        for kind in commands
            .iter()
            .flat_map(|it| items(&it["integration_types"]))
        {
            limits::require(allowed.get(kind.to_string()).is_some(), || {
                format!("installation context {kind} is switched off")
            })?;
        }
        self.commands = commands.to_vec();
        // A command's id is its place in the list, from 1.
        let stored = commands.iter().cloned().zip(1..).map(|(mut command, id)| {
            command["id"] = u64::to_string(&id).into();
            command["application_id"] = APPLICATION.to_string().into();
            command["version"] = "1".into();
            command["type"] = command["type"].as_u64().unwrap_or(1).into();
            command
        });
        Ok(stored.collect())
    }

    /// Gives the message that the response made or changed.
    fn callback(&mut self, id: u64, mut payload: Payload) -> Result<Option<u64>, Refusal> {
        let interaction = self.interaction(id)?;
        if interaction.callback.is_some() {
            return Err(ALREADY_ACKNOWLEDGED);
        }
        let age = interaction.sent.elapsed();
        if age > FIRST_RESPONSE {
            return Err(UNKNOWN_INTERACTION);
        }
        let (kind, channel) = (interaction.kind, interaction.channel);
        let source = interaction.source.as_ref().map(|source| source.id);
        let metadata = interaction.metadata.clone();
        let callback = payload.json["type"].as_u64().and_then(Callback::from_repr);
        payload.json = payload.json["data"].take();
        let flags = privacy(&payload);
        let mut data = Value::Null;
        let original = match (callback, kind, source) {
            (Some(Callback::Choices), Kind::Autocomplete, _) => {
                data = payload.json["choices"].take();
                limits::choices(items(&data))?;
                None
            }
            (_, Kind::Autocomplete, _) => return Err(format!("{callback:?} is no choices").into()),
            (Some(Callback::Form), Kind::Command | Kind::Component, _) => {
                data = payload.json;
                limits::form(&data)?;
                None
            }
            (Some(Callback::Message), ..) => Some(self.create(channel, flags, metadata, payload)?),
            (Some(Callback::Defer), ..) => Some(self.blank(channel, flags | LOADING, metadata)),
            (Some(Callback::DeferUpdate), _, Some(source)) => Some(source),
            (Some(Callback::Update), _, Some(source)) => Some(self.edit(source, payload)?),
            _ => return Err(format!("{callback:?} cannot answer {kind:?}").into()),
        };
        let waiting = matches!(callback, Some(Callback::Defer | Callback::DeferUpdate));
        let interaction = self.interaction(id)?;
        interaction.callback = callback;
        interaction.original = original;
        interaction.data = data;
        interaction.answered = (!waiting).then_some(age);
        Ok(original)
    }

    fn webhook(
        &mut self,
        id: u64,
        method: &str,
        route: &[&str],
        payload: Payload,
    ) -> Result<Value, Refusal> {
        let interaction = self.interaction(id)?;
        limits::require(interaction.callback.is_some(), || {
            "used before the first response".into()
        })?;
        let (channel, original) = (interaction.channel, interaction.original);
        let (followups, metadata) = (interaction.followups.clone(), interaction.metadata.clone());
        if id <= self.expired {
            return Err(INVALID_WEBHOOK_TOKEN);
        }
        let loading = original.filter(|id| {
            let message = self.messages.get(id);
            message.is_some_and(|message| message.flags & LOADING != 0)
        });
        let message = match (method, route, loading) {
            // The first follow-up takes the place of the loading state, and keeps its privacy.
            ("POST", [], Some(loading)) => self.change("PATCH", loading, payload)?,
            ("POST", [], None) => {
                let followup = self.create(channel, privacy(&payload), metadata, payload)?;
                self.interaction(id)?.followups.push(followup);
                self.messages[&followup].to_json()
            }
            (_, ["messages", which], _) => {
                let own = match *which {
                    "@original" => original,
                    id => id.parse().ok().filter(|id| followups.contains(id)),
                };
                let own = own.ok_or("not a message of this interaction".to_owned())?;
                self.change(method, own, payload)?
            }
            _ => return Err("no such route".to_owned().into()),
        };
        let interaction = self.interaction(id)?;
        interaction
            .answered
            .get_or_insert(interaction.sent.elapsed());
        Ok(message)
    }

    fn change(&mut self, method: &str, id: u64, payload: Payload) -> Result<Value, Refusal> {
        match method {
            "PATCH" => self
                .edit(id, payload)
                .map(|id| self.messages[&id].to_json()),
            "DELETE" => self
                .messages
                .remove(&id)
                .map(|_| Value::Null)
                .ok_or(UNKNOWN_MESSAGE),
            _ => Err("no such route".to_owned().into()),
        }
    }

    fn interaction(&mut self, id: u64) -> Result<&mut Interaction, Refusal> {
        self.interactions.get_mut(&id).ok_or(UNKNOWN_INTERACTION)
    }

    fn blank(&mut self, channel: u64, flags: u64, metadata: Value) -> u64 {
        let id = self.next_id();
        let message = Message {
            id,
            channel,
            flags,
            metadata,
            ..Message::default()
        };
        self.messages.insert(id, message);
        id
    }

    fn create(
        &mut self,
        channel: u64,
        flags: u64,
        metadata: Value,
        payload: Payload,
    ) -> Result<u64, Refusal> {
        let id = self.blank(channel, flags, metadata);
        self.messages
            .entry(id)
            .and_modify(|message| message.pings = pings(&payload.json));
        self.edit(id, payload)
    }

    /// Absent fields stay as they are, but a list of attachments replaces the old files.
    fn edit(&mut self, id: u64, payload: Payload) -> Result<u64, Refusal> {
        let message = self.messages.get_mut(&id).ok_or(UNKNOWN_MESSAGE)?;
        if payload.json["attachments"].is_array() {
            message.files.clear();
        }
        message.files.extend(payload.files);
        if let Value::Object(fields) = payload.json {
            for (key, value) in fields {
                message.body[key] = value;
            }
        }
        message.flags &= !LOADING;
        limits::message(message)?;
        Ok(id)
    }
}

fn privacy(payload: &Payload) -> u64 {
    payload.json["flags"].as_u64().unwrap_or(0) & EPHEMERAL
}

const TOKEN_PREFIX: &str = "interaction-token-";

pub fn token_of(interaction: u64) -> String {
    format!("{TOKEN_PREFIX}{interaction}")
}

fn interaction_of(token: &str) -> Option<u64> {
    token.strip_prefix(TOKEN_PREFIX)?.parse().ok()
}
