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
    response::Response,
};
use serde_json::{Value, json};
use std::{collections::VecDeque, sync::Arc};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

const DISPATCH: u64 = 0;
const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const RESUME: u64 = 6;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

const AUTHENTICATION_FAILED: u16 = 4004;

/// How many events a Resume can replay.
const BACKLOG: usize = 1_000;

/// A frame to send, or `None` to cut the connection.
type Socket = UnboundedSender<Option<Frame>>;

/// One session: events go to whichever shard identified last.
pub struct Gateway {
    pub shards: u32,
    pub identified: Vec<Value>,
    socket: Option<Socket>,
    sequence: u64,
    backlog: VecDeque<(u64, Frame)>,
}

impl Gateway {
    pub fn new() -> Self {
        Self {
            shards: 1,
            identified: Vec::new(),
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

    fn session_id(&self) -> String {
        format!("session-{}", self.identified.len())
    }
}

pub async fn upgrade(State(shared): State<Arc<Shared>>, request: WebSocketUpgrade) -> Response {
    request.on_upgrade(|socket| converse(shared, socket))
}

async fn converse(shared: Arc<Shared>, mut connection: WebSocket) {
    let (socket, mut outbox) = unbounded_channel();
    let hello = json!({ "op": HELLO, "d": { "heartbeat_interval": 41_250 } });
    _ = socket.send(Some(frame(&hello)));
    loop {
        tokio::select! {
            outgoing = outbox.recv() => match outgoing.flatten() {
                Some(frame) => _ = connection.send(frame).await,
                None => return,
            },
            incoming = connection.recv() => match incoming {
                Some(Ok(Frame::Text(payload))) => {
                    let payload = serde_json::from_str(&payload).unwrap_or_default();
                    receive(&mut shared.lock(), &socket, &payload);
                    shared.changed.notify_all();
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => return,
            },
        }
    }
}

fn receive(world: &mut World, socket: &Socket, payload: &Value) {
    let send = |frame| _ = socket.send(Some(frame));
    let (gateway, data) = (&mut world.gateway, &payload["d"]);
    match payload["op"].as_u64() {
        Some(HEARTBEAT) => send(frame(&json!({ "op": HEARTBEAT_ACK }))),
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
                "resume_gateway_url": format!("ws://{}", world.address),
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
        Some(RESUME) => send(frame(&json!({ "op": INVALID_SESSION, "d": false }))),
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
