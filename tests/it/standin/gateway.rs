//! The WebSocket side: Hello, Identify, heartbeats, dispatch and Resume.

use super::{
    TOKEN,
    world::{APPLICATION, Shared, World, account, text},
};
use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message as Frame, WebSocket},
    },
    http::Uri,
    response::Response,
};
use serde_json::{Value, json};
use std::{collections::VecDeque, sync::Arc, time::Instant};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

const DISPATCH: u64 = 0;
const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const PRESENCE: u64 = 3;
const RESUME: u64 = 6;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

const AUTHENTICATION_FAILED: u16 = 4004;

/// How many events a Resume can replay.
const BACKLOG: usize = 1_000;

/// A frame to send, or `None` to cut the connection.
type Socket = UnboundedSender<Option<Frame>>;

/// Where a session has to be resumed.
pub const RESUME_PATH: &str = "/resume";

/// A way for one connection to go wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    /// The WebSocket handshake gets no answer.
    NoUpgrade,
    /// The WebSocket opens, and stays silent.
    NoHello,
    /// Only heartbeats get an answer.
    NoReady,
    /// Identify and Resume are answered with Invalid Session.
    InvalidSession,
    /// Identify and Resume are answered with this close code.
    Close(u16),
}

/// One session: events go to whichever shard identified last.
pub struct Gateway {
    pub shards: u32,
    pub identified: Vec<Value>,
    /// What is left of the day's Identifies.
    pub starts: u32,
    /// When each connection was opened.
    pub connections: Vec<Instant>,
    pub troubles: VecDeque<Trouble>,
    socket: Option<Socket>,
    sequence: u64,
    backlog: VecDeque<(u64, Frame)>,
}

impl Gateway {
    pub fn new() -> Self {
        Self {
            shards: 1,
            identified: Vec::new(),
            starts: 1000,
            connections: Vec::new(),
            troubles: VecDeque::new(),
            socket: None,
            sequence: 0,
            backlog: VecDeque::new(),
        }
    }

    pub fn dispatch(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let event = frame(&json!({ "op": DISPATCH, "s": self.sequence, "t": name, "d": data }));
        if let Some(socket) = &self.socket {
            _ = socket.send(Some(event.clone()));
        }
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back((self.sequence, event));
    }

    pub fn close(&mut self, code: Option<u16>) {
        let socket = self.socket.take().expect("a connected bot");
        _ = socket.send(code.map(close_frame));
    }

    pub fn is_connected(&self) -> bool {
        self.socket.is_some()
    }

    fn session_id(&self) -> String {
        format!("session-{}", self.identified.len())
    }
}

pub async fn upgrade(
    State(shared): State<Arc<Shared>>,
    address: Uri,
    request: WebSocketUpgrade,
) -> Response {
    let trouble = {
        let gateway = &mut shared.lock().gateway;
        gateway.connections.push(Instant::now());
        gateway.troubles.pop_front()
    };
    if trouble == Some(Trouble::NoUpgrade) {
        std::future::pending::<()>().await;
    }
    let resumes = address.path() == RESUME_PATH;
    request.on_upgrade(move |socket| converse(shared, socket, trouble, resumes))
}

async fn converse(
    shared: Arc<Shared>,
    mut connection: WebSocket,
    trouble: Option<Trouble>,
    resumes: bool,
) {
    let (socket, mut outbox) = unbounded_channel();
    let hello = json!({ "op": HELLO, "d": { "heartbeat_interval": 41_250 } });
    if trouble != Some(Trouble::NoHello) {
        _ = socket.send(Some(frame(&hello)));
    }
    loop {
        tokio::select! {
            outgoing = outbox.recv() => match outgoing.flatten() {
                Some(frame) => _ = connection.send(frame).await,
                None => return,
            },
            incoming = connection.recv() => match incoming {
                Some(Ok(Frame::Text(payload))) => {
                    let payload = serde_json::from_str(&payload).unwrap_or_default();
                    receive(&mut shared.lock(), &socket, &payload, trouble, resumes);
                    shared.changed.notify_all();
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return,
            },
        }
    }
}

fn receive(
    world: &mut World,
    socket: &Socket,
    payload: &Value,
    trouble: Option<Trouble>,
    resumes: bool,
) {
    let send = |frame| _ = socket.send(Some(frame));
    let (gateway, data) = (&mut world.gateway, &payload["d"]);
    let invalid = || send(frame(&json!({ "op": INVALID_SESSION, "d": false })));
    if payload["op"] == IDENTIFY {
        match gateway.starts.checked_sub(1) {
            Some(left) => gateway.starts = left,
            None => return world.violations.push("one Identify too many".into()),
        }
    }
    match payload["op"].as_u64() {
        _ if trouble == Some(Trouble::NoHello) => {}
        Some(HEARTBEAT) => send(frame(&json!({ "op": HEARTBEAT_ACK }))),
        Some(PRESENCE) => {}
        Some(IDENTIFY | RESUME) if let Some(trouble) = trouble => match trouble {
            Trouble::InvalidSession => invalid(),
            Trouble::Close(code) => send(close_frame(code)),
            Trouble::NoUpgrade | Trouble::NoHello | Trouble::NoReady => {}
        },
        Some(RESUME) if !resumes => world
            .violations
            .push("a Resume at the first address".into()),
        Some(IDENTIFY | RESUME) if text(&data["token"]).trim_start_matches("Bot ") != TOKEN => {
            send(close_frame(AUTHENTICATION_FAILED));
        }
        Some(IDENTIFY) => {
            gateway.identified.push(data.clone());
            gateway.socket = Some(socket.clone());
            gateway.sequence = 0;
            gateway.backlog.clear();
            let ready = json!({
                "v": 10,
                "user": account(APPLICATION),
                "guilds": [],
                "session_id": gateway.session_id(),
                "resume_gateway_url": format!("ws://{}{RESUME_PATH}", world.address),
                "shard": data["shard"],
                "application": { "id": APPLICATION.to_string(), "flags": 0 },
            });
            gateway.dispatch("READY", &ready);
        }
        Some(RESUME) if data["session_id"] == gateway.session_id() => {
            let missed = |(sequence, _): &&(u64, Frame)| Some(*sequence) > data["seq"].as_u64();
            for (_, event) in gateway.backlog.iter().filter(missed) {
                send(event.clone());
            }
            gateway.socket = Some(socket.clone());
            gateway.dispatch("RESUMED", &json!({}));
        }
        Some(RESUME) => invalid(),
        _ => world.violations.push(format!("on the gateway: {payload}")),
    }
}

fn frame(payload: &Value) -> Frame {
    Frame::text(payload.to_string())
}

fn close_frame(code: u16) -> Frame {
    let reason = "".into();
    Frame::Close(Some(CloseFrame { code, reason }))
}
