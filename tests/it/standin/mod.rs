//! A stand-in for Discord on loopback, for driving the real program from outside.
//!
//! It speaks the gateway and the REST routes that the bot uses, and refuses what Discord's
//! documentation says that Discord refuses. A refusal also fails the test. It knows nothing of
//! Firefight, so the benchmarks include it as it is.
//!
//! ```ignore
//! let discord = Discord::start();
//! let bot = discord.run(Command::new(program).arg("serve").env("FIREFIGHT_DB", db));
//! let reply = discord.user(1).slash("/roll dice:2d6");
//! ```

mod bot;
mod gateway;
mod limits;
mod message;
mod rest;
mod user;
mod world;

pub use bot::Bot;
pub use gateway::Trouble;
pub use message::{File, Message};
pub use user::{Pending, Reply, User};
pub use world::{Callback, Fault};

use axum::{Router, extract::DefaultBodyLimit, routing::get, serve::ListenerExt};
use serde_json::Value;
use std::{process::Command, sync::Arc, thread, time::Instant};
use tokio::{net::TcpListener, runtime::Runtime};
use world::Shared;

/// The only token that the stand-in accepts.
pub const TOKEN: &str = "stand-in.not-a-real.token";

pub struct Discord {
    shared: Arc<Shared>,
    _runtime: Runtime,
}

impl Discord {
    pub fn start() -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let shared = Arc::new(Shared::new(listener.local_addr().unwrap()));
        let routes = Router::new()
            .route("/", get(gateway::upgrade))
            .route(gateway::RESUME_PATH, get(gateway::upgrade))
            .fallback(rest::handle)
            .layer(DefaultBodyLimit::disable())
            .with_state(shared.clone());
        let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
        runtime.spawn(axum::serve(listener, routes).into_future());
        Self {
            shared,
            _runtime: runtime,
        }
    }

    /// Starts the bot against this stand-in, and waits until it is online.
    pub fn run(&self, command: &mut Command) -> Bot {
        let sessions = self.shared.lock().gateway.identified.len();
        let mut bot = self.launch(command);
        self.shared.until("the bot to come online", |world| {
            assert!(bot.is_running(), "the bot ended:\n{}", bot.log());
            (world.gateway.identified.len() > sessions).then_some(())
        });
        bot
    }

    /// Starts the bot without waiting. It gets this stand-in's address and token, unless
    /// `command` already says something about them.
    pub fn launch(&self, command: &mut Command) -> Bot {
        for (name, value) in [("DISCORD_API_URL", &*self.url()), ("DISCORD_TOKEN", TOKEN)] {
            if command.get_envs().all(|(set, _)| set != name) {
                command.env(name, value);
            }
        }
        Bot::spawn(command)
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.shared.lock().address)
    }

    /// An ordinary member of server 100, in channel 10.
    pub fn user(&self, id: u64) -> User {
        User::new(self.shared.clone(), id)
    }

    /// The commands as the bot registered them.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.lock().commands.clone()
    }

    /// Waits for a message sent straight to a channel, outside any interaction.
    pub fn next_post(&self) -> Message {
        self.shared.until("a post in a channel", |world| {
            let id = world.posts.pop_front()?;
            Some(world.messages[&id].clone())
        })
    }

    /// How many attachments the bot has fetched.
    pub fn downloads(&self) -> usize {
        self.shared.lock().downloads
    }

    /// How many REST requests the bot has made.
    pub fn requests(&self) -> usize {
        self.shared.lock().requests
    }

    /// Lets the token of every interaction so far expire.
    pub fn expire_tokens(&self) {
        let mut world = self.shared.lock();
        world.expired = world.next_id();
    }

    /// Takes away the bot's access to every channel. Tokens work without it.
    pub fn bar_from_channels(&self) {
        self.shared.lock().barred = true;
    }

    /// Has the coming REST requests go wrong, one fault each.
    pub fn fail_next(&self, faults: impl IntoIterator<Item = Fault>) {
        self.shared.lock().faults.extend(faults);
    }

    /// Waits until a request has met each of the faults.
    pub fn await_faults(&self) {
        self.shared.until("the faults to be met", |world| {
            world.faults.is_empty().then_some(())
        });
    }

    /// Closes the gateway with a close code, or with `None` cuts the connection. Events are held
    /// for the bot until it resumes.
    pub fn drop_gateway(&self, code: Option<u16>) {
        self.shared.lock().gateway.close(code);
    }

    /// Ends the session for good, and waits until the bot has started a new one.
    pub fn expire_session(&self) {
        const SESSION_TIMED_OUT: u16 = 4009;
        let sessions = self.identified().len();
        self.drop_gateway(Some(SESSION_TIMED_OUT));
        self.shared.until("a new session", |world| {
            (world.gateway.identified.len() > sessions).then_some(())
        });
    }

    /// Has the coming connections to the gateway go wrong, one way each.
    pub fn spoil_next(&self, troubles: impl IntoIterator<Item = Trouble>) {
        self.shared.lock().gateway.troubles.extend(troubles);
    }

    /// Waits until events reach the bot, and gives the times of its connections so far.
    pub fn await_online(&self) -> Vec<Instant> {
        self.shared.until("the bot to connect", |world| {
            let gateway = &world.gateway;
            gateway.is_connected().then(|| gateway.connections.clone())
        })
    }

    /// Sets what is left of the day's Identifies. One more is a violation.
    pub fn allow_starts(&self, starts: u32) {
        self.shared.lock().gateway.starts = starts;
    }

    /// Replaces a field of the application, as the developer portal does.
    pub fn configure(&self, field: &str, value: Value) {
        self.shared.lock().application[field] = value;
    }

    /// Replaces a field of the next interaction.
    pub fn garble(&self, field: &'static str, value: Value) {
        self.shared.lock().garbled = Some((field, value));
    }

    /// Has files take as long as they would at this many bytes a second.
    pub fn slow_uploads(&self, rate: u32) {
        self.shared.lock().upload_rate = Some(rate);
    }

    /// Sets the number of shards that `GET /gateway/bot` recommends.
    pub fn recommend_shards(&self, shards: u32) {
        self.shared.lock().gateway.shards = shards;
    }

    /// The payload of each Identify so far.
    pub fn identified(&self) -> Vec<Value> {
        self.shared.lock().gateway.identified.clone()
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        if !thread::panicking() {
            self.shared.lock().assert_no_violation();
        }
    }
}
