//! One interaction from start to end: admit it, fetch its file, ask the app, deliver the answer.

use super::{
    Endpoint,
    delivery::Delivery,
    exchange::{Exchange, Wait},
    gate::{Gate, TooFast},
    incoming::Incoming,
    monitor::{self, Outcome},
    posted::Posted,
};
use crate::{
    app::{Answer, App, Input, Reply, Request, Status, Turns},
    commands::{Caller, MAX_UPLOAD, Suggestion, Upload},
    view::{Markup, Text, t},
};
use anyhow::ensure;
use serenity::all::{Attachment, Http, UserId};
use std::time::{Duration, Instant};
use tokio::{sync::Semaphore, time::timeout};
use tokio_util::task::TaskTracker;
use tracing::Instrument;

/// A file is held in memory while it is read, so only this many are at once.
const UPLOADS_AT_ONCE: usize = 4;
/// Suggestions cannot be deferred, so they wait no longer than this for the user's turn.
const SUGGESTING: Duration = Duration::from_secs(2);

pub struct Bot {
    pub app: App,
    pub endpoint: Endpoint,
    pub web: reqwest::Client,
    pub gate: Gate,
    posted: Posted,
    uploads: Semaphore,
    /// A user's interactions run one after another, so that no user fills any shared queue.
    turns: Turns<UserId>,
    in_flight: TaskTracker,
}

impl Bot {
    pub fn new(app: App, endpoint: Endpoint, rate_limit: u32) -> anyhow::Result<Self> {
        Ok(Self {
            app,
            web: endpoint.web_client()?,
            endpoint,
            gate: Gate::new(rate_limit),
            posted: Posted::new(),
            uploads: Semaphore::new(UPLOADS_AT_ONCE),
            turns: Turns::default(),
            in_flight: TaskTracker::new(),
        })
    }

    pub async fn handle(&self, api: &Http, incoming: Incoming<'_>) {
        let (_in_flight, started) = (self.in_flight.token(), Instant::now());
        let id = incoming.origin.id.get();
        let span = tracing::error_span!("interaction", id, command = incoming.name());
        let outcome = self.respond(api, incoming).instrument(span.clone()).await;
        let took = started.elapsed();
        monitor::count_interaction(outcome.into(), took);
        tracing::debug!(parent: &span, outcome = <&str>::from(outcome), ?took, "done");
    }

    pub async fn suggest(&self, incoming: Incoming<'_>, option: &str) -> Vec<Suggestion> {
        let turn = timeout(SUGGESTING, self.turns.take(incoming.origin.user)).await;
        match (incoming.input, &turn) {
            (Input::Command { call, .. }, Ok(_)) => {
                self.app.suggest(incoming.caller, call, option).await
            }
            _ => Vec::new(),
        }
    }

    /// Waits until no interaction is in flight.
    pub async fn finish(&self) {
        self.in_flight.close();
        self.in_flight.wait().await;
    }

    async fn respond(&self, api: &Http, incoming: Incoming<'_>) -> Outcome {
        let (origin, caller) = (incoming.origin, incoming.caller.clone());
        let mut exchange = Exchange::new(api, origin, caller.language);
        if !self.gate.is_new(origin.id) {
            return Outcome::Repeated;
        }
        let answering = exchange.wait_for(self.in_turn(incoming), Wait::Unknown);
        let answer = match answering.await {
            Ok(answer) => answer,
            Err((outcome, refusal)) => {
                self.deliver(exchange, *refusal).await;
                return outcome;
            }
        };
        let reply = match answer {
            Answer::Reply(reply) => *reply,
            Answer::Later { private, reply } => {
                exchange.wait_for(reply, Wait::For { private }).await
            }
            Answer::Duplicate => return Outcome::Repeated,
            Answer::Form { id, form } if exchange.open(&id, &form).await => {
                return Outcome::Answered;
            }
            Answer::Form { .. } => self.refuse(&caller, t!("host-form-failed")).await,
        };
        let outcome = match reply.status {
            Status::Shown | Status::Saved => Outcome::Answered,
            Status::Refused => Outcome::Refused,
            Status::Failed => Outcome::Fault,
        };
        self.deliver(exchange, reply).await;
        outcome
    }

    async fn deliver(&self, exchange: Exchange<'_>, reply: Reply) {
        // On the heap, so that a command that is still at work does not hold room for it.
        Box::pin(Delivery::new(exchange, &self.posted).deliver(reply)).await;
    }

    /// Answers once the user's earlier interactions have been run and paid for.
    async fn in_turn(&self, incoming: Incoming<'_>) -> Result<Answer, (Outcome, Box<Reply>)> {
        let (user, caller) = (incoming.origin.user, &incoming.caller);
        let _turn = self.turns.take(user).await;
        if let Err(TooFast { limit, wait }) = self.gate.admit(user, Instant::now()) {
            let seconds = wait.as_secs() as usize + 1;
            let words = t!("host-too-fast", limit = limit, seconds = seconds);
            return Err((
                Outcome::RateLimited,
                self.refuse(caller, words).await.into(),
            ));
        }
        if incoming.lost_fields {
            tracing::error!("a form came back in a shape that cannot be read");
            let words = t!("host-form-unreadable");
            return Err((Outcome::Unreadable, self.refuse(caller, words).await.into()));
        }
        let uploaded = incoming.attachment.map(|file| file.size as usize);
        let uploaded = uploaded.filter(|&size| size <= MAX_UPLOAD).unwrap_or(0);
        let answer = self.answer(incoming).await;
        self.gate
            .charge(user, uploaded + answer.bytes(), Instant::now());
        Ok(answer)
    }

    async fn answer(&self, incoming: Incoming<'_>) -> Answer {
        let Incoming {
            origin,
            caller,
            mut input,
            attachment,
            ..
        } = incoming;
        let _turn;
        if let (Some(file), Input::Command { upload, .. }) = (attachment, &mut input) {
            if file.size as usize > MAX_UPLOAD {
                let words = t!(
                    "upload-too-large",
                    name = &file.filename,
                    most = MAX_UPLOAD >> 20
                );
                return self.refuse(&caller, words).await.into();
            }
            _turn = self.uploads.acquire().await;
            match self.download(file).await {
                Ok(file) => *upload = Some(file),
                Err(error) => {
                    tracing::warn!(error = format!("{error:#}"), "a download failed");
                    let words = t!("host-download-failed", name = &file.filename);
                    return self.refuse(&caller, words).await.into();
                }
            }
        }
        let id = Some(origin.id.get());
        self.app
            .answer(Request {
                id,
                message: origin.shared_source().map(|source| source.id.get()),
                caller,
                markup: Markup::Markdown,
                input,
            })
            .await
    }

    async fn download(&self, file: &Attachment) -> anyhow::Result<Upload> {
        // The address is signed, and would let a reader of the log fetch the file.
        let unsigned = reqwest::Error::without_url;
        let response = self.web.get(self.endpoint.allow(&file.url)?).send().await;
        let mut response = response
            .and_then(|it| it.error_for_status())
            .map_err(unsigned)?;
        let mut bytes = Vec::with_capacity(file.size as usize);
        while let Some(chunk) = response.chunk().await.map_err(unsigned)? {
            ensure!(
                bytes.len() + chunk.len() <= MAX_UPLOAD,
                "it is larger than Discord said"
            );
            bytes.extend_from_slice(&chunk);
        }
        Ok(Upload {
            name: file.filename.clone(),
            bytes: bytes.into(),
        })
    }

    async fn refuse(&self, caller: &Caller, words: Text) -> Reply {
        self.app
            .refuse(caller, Markup::Markdown, words.into())
            .await
    }
}
