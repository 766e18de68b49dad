//! What the stand-in remembers, shared between its server and the test's threads.

use super::{File, Message, gateway::Gateway};
use serde_json::{Value, json};
use std::{
    collections::{BTreeMap, VecDeque},
    net::SocketAddr,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

pub const APPLICATION: u64 = 900;

/// How long a test waits for anything. Generous, since it is spent only on a failure.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Older messages and interactions are forgotten, so that a long run needs little memory.
const REMEMBERED: usize = 5_000;

pub struct Shared {
    world: Mutex<World>,
    pub changed: Condvar,
}

pub struct World {
    pub address: SocketAddr,
    pub gateway: Gateway,
    pub application: Value,
    pub commands: Vec<Value>,
    pub garbled: Option<(&'static str, Value)>,
    /// In bytes a second.
    pub upload_rate: Option<u32>,
    pub interactions: BTreeMap<u64, Interaction>,
    pub messages: BTreeMap<u64, Message>,
    pub posts: VecDeque<u64>,
    pub uploads: BTreeMap<u64, File>,
    pub downloads: usize,
    /// How many REST requests have come.
    pub requests: usize,
    /// The tokens of the interactions up to this id have expired.
    pub expired: u64,
    /// Whether the bot is barred from the channels, so that it has only its tokens.
    pub barred: bool,
    pub faults: VecDeque<Fault>,
    pub violations: Vec<String>,
    last_id: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    Submit = 5,
}

/// The kinds of first response.
#[derive(Clone, Copy, Debug, PartialEq, strum::FromRepr)]
#[repr(u64)]
pub enum Callback {
    Message = 4,
    Defer = 5,
    DeferUpdate = 6,
    Update = 7,
    Choices = 8,
    Form = 9,
}

pub struct Interaction {
    pub kind: Kind,
    pub channel: u64,
    /// The message whose control was used.
    pub source: Option<Message>,
    /// What its messages say of it.
    pub metadata: Value,
    pub sent: Instant,
    pub callback: Option<Callback>,
    /// The form or the choices.
    pub data: Value,
    pub original: Option<u64>,
    pub followups: Vec<u64>,
    /// From the event to the first thing that the user could see, a loading state aside.
    pub answered: Option<Duration>,
}

/// A way for one request to go wrong.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// It is refused with this HTTP status and error code.
    Refuse(u16, u32),
    /// It takes effect, but the bot is told 502.
    LoseResponse,
    /// It takes effect after this long.
    Delay(Duration),
}

impl Shared {
    pub fn new(address: SocketAddr) -> Self {
        let world = World {
            address,
            gateway: Gateway::new(),
            application: json!({
                "id": APPLICATION.to_string(),
                "name": "Stand-in",
                "description": "",
                "bot_public": true,
                "bot_require_code_grant": false,
                "verify_key": "",
                "integration_types_config": { "0": {} },
            }),
            commands: Vec::new(),
            garbled: None,
            upload_rate: None,
            interactions: BTreeMap::new(),
            messages: BTreeMap::new(),
            posts: VecDeque::new(),
            uploads: BTreeMap::new(),
            downloads: 0,
            requests: 0,
            expired: 0,
            barred: false,
            faults: VecDeque::new(),
            violations: Vec::new(),
            last_id: first_snowflake(),
        };
        Self {
            world: Mutex::new(world),
            changed: Condvar::new(),
        }
    }

    /// A failed assertion on one thread should not bury itself under others about the lock.
    pub fn lock(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits until `found` gives something. Panics if it never does, or on a violation.
    pub fn until<T>(&self, what: &str, mut found: impl FnMut(&mut World) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        let mut world = self.lock();
        loop {
            world.assert_no_violation();
            if let Some(value) = found(&mut world) {
                return value;
            }
            assert!(Instant::now() < deadline, "gave up waiting for {what}");
            let woken = self.changed.wait_timeout(world, Duration::from_millis(50));
            world = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
    }
}

impl World {
    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        if self.messages.len() > REMEMBERED {
            self.messages.pop_first();
        }
        if self.interactions.len() > REMEMBERED {
            self.interactions.pop_first();
        }
        self.last_id
    }

    pub fn assert_no_violation(&self) {
        let refused = &self.violations;
        assert!(refused.is_empty(), "Discord would refuse: {refused:#?}");
    }
}

/// Ids follow the clock as Discord's do, so that two stand-ins in turn can share a database.
fn first_snowflake() -> u64 {
    const DISCORD_EPOCH: Duration = Duration::from_millis(1_420_070_400_000);
    let since = std::time::UNIX_EPOCH.elapsed().unwrap() - DISCORD_EPOCH;
    u64::try_from(since.as_millis()).unwrap() << 22
}

pub fn account(id: u64) -> Value {
    json!({
        "id": id.to_string(),
        "username": format!("user{id}"),
        "discriminator": "0",
        "bot": id == APPLICATION,
    })
}

/// The items of a JSON array that may be absent.
pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A JSON string that may be absent.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
