//! Getting an answer to the user under Discord's rules: one first response within three seconds,
//! which fixes who sees it, and after that only edits and follow-ups.

use super::{
    incoming::Origin,
    outgoing::{self, Outgoing},
    retry::{Cause, Failure, persist},
    sent::Sent,
};
use crate::view::{Form, Language, Markup, Style, Text};
use serde::Deserialize;
use serenity::{
    all::{
        Builder, CreateInteractionResponse as Response, CreateInteractionResponseMessage, Http,
        MessageId,
    },
    http::{LightMethod, Request, Route},
};
use std::time::Duration;
use tokio::time::{Instant, timeout_at};

/// Of Discord's three seconds, this leaves one for the way here and back.
const PATIENCE: Duration = Duration::from_secs(2);
/// Files over this size are not even tried in a first response.
const LARGE_FILES: usize = 512 << 10;

pub struct Exchange<'a> {
    pub api: &'a Http,
    pub origin: Origin<'a>,
    language: Language,
    defer_at: Instant,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unanswered,
    /// Discord shows a loading message, which the reply has to take over.
    Thinking {
        private: bool,
    },
    /// The first response is spent. For a press, the source can still be edited.
    Acknowledged,
}

/// What is known about the reply that is being waited for.
#[derive(Clone, Copy)]
pub enum Wait {
    Unknown,
    For { private: bool },
}

/// What is read of Discord's answer to a first response.
#[derive(Deserialize)]
struct Receipt {
    interaction: Answered,
}

#[derive(Deserialize)]
struct Answered {
    response_message_id: Option<MessageId>,
}

impl<'a> Exchange<'a> {
    pub fn new(api: &'a Http, origin: Origin<'a>, language: Language) -> Self {
        let defer_at = Instant::now() + PATIENCE;
        Self {
            api,
            origin,
            language,
            defer_at,
            stage: Stage::Unanswered,
        }
    }

    /// Runs `work`, and defers only if it is about to miss the deadline.
    pub async fn wait_for<T>(&mut self, work: impl Future<Output = T>, wait: Wait) -> T {
        // On the heap, since a command's future is too large to move about on the stack.
        let mut work = Box::pin(work);
        match timeout_at(self.defer_at, &mut work).await {
            Ok(done) => done,
            // The work may hold the database's lock, so it must not wait for Discord.
            Err(_) => tokio::join!(work, self.defer(wait)).0,
        }
    }

    async fn defer(&mut self, wait: Wait) {
        let thinking = |private| {
            let message = CreateInteractionResponseMessage::new().ephemeral(private);
            (Response::Defer(message), Stage::Thinking { private })
        };
        let (response, stage) = match (self.stage, wait, self.origin.source) {
            (Stage::Thinking { .. } | Stage::Acknowledged, ..) => return,
            (_, Wait::For { private }, _) => thinking(private),
            // This shows nothing, and so leaves every kind of reply open.
            (_, Wait::Unknown, Some(_)) => (Response::Acknowledge, Stage::Acknowledged),
            (_, Wait::Unknown, None) => thinking(true),
        };
        match self.respond(|| response.clone()).await {
            Ok(()) => self.stage = stage,
            Err(failure) => tracing::warn!(%failure, "could not defer"),
        }
    }

    /// Whether the form opened. It can only be the first response.
    pub async fn open(&mut self, id: &str, form: &Form<String>) -> bool {
        if self.stage != Stage::Unanswered {
            return false;
        }
        let opened = self
            .respond(|| Response::Modal(outgoing::form(id, form)))
            .await;
        opened
            .inspect_err(|failure| tracing::warn!(%failure, "a form did not open"))
            .is_ok()
    }

    /// Sends a message of its own.
    pub async fn post(&mut self, message: &Outgoing<'_>) -> Result<Sent, Failure> {
        if self.stage == Stage::Unanswered && message.file_bytes() > 0 {
            let deadline = self.defer_at;
            if let Some(sent) = in_time(deadline, message, self.respond_with(message)).await {
                return sent;
            }
            let private = message.private;
            self.defer(Wait::For { private }).await;
        }
        let edit_will_do =
            |private| private == message.private && (private || !message.pings_anyone());
        match self.stage {
            Stage::Unanswered => self.respond_with(message).await,
            Stage::Acknowledged => self.follow_up(message).await,
            Stage::Thinking { private } if edit_will_do(private) => self.edit(message).await,
            // The loading message has the wrong audience, or would notify nobody. A follow-up
            // would only take its place, unless it has been edited first.
            Stage::Thinking { private } => {
                let placeholder = Outgoing::notice("…".into());
                let loading = self
                    .edit(if private { message } else { &placeholder })
                    .await?;
                let sent = self.follow_up(message).await?;
                _ = loading.delete(self.api).await;
                Ok(sent)
            }
        }
    }

    /// Posts in the channel, which needs no token but does need permissions.
    pub async fn post_in_channel(&self, message: &Outgoing<'_>) -> Result<Sent, Failure> {
        let posted = persist(|| self.origin.channel.send_message(self.api, message.post()));
        Ok(Sent::in_channel(&posted.await?))
    }

    /// Whether there is a message whose control was used, and no loading message stands for it.
    pub fn can_update(&self) -> bool {
        self.origin.source.is_some() && !matches!(self.stage, Stage::Thinking { .. })
    }

    /// Changes the message whose control was used.
    pub async fn update(&mut self, message: &Outgoing<'_>) -> Result<Sent, Failure> {
        if self.stage == Stage::Unanswered {
            let deadline = self.defer_at;
            let updating = self.respond(|| Response::UpdateMessage(message.response()));
            match in_time(deadline, message, updating).await {
                Some(updated) => return updated.map(|()| self.source()),
                None => self.acknowledge().await?,
            };
        }
        self.edit(message).await
    }

    /// Answers a press with nothing, and gives the message that was pressed.
    pub async fn acknowledge(&mut self) -> Result<Sent, Failure> {
        if self.stage == Stage::Unanswered {
            self.respond(|| Response::Acknowledge).await?;
        }
        Ok(self.source())
    }

    fn source(&self) -> Sent {
        self.original(self.origin.source.map(|source| source.id))
    }

    fn original(&self, id: Option<MessageId>) -> Sent {
        Sent::response(self.origin.channel, self.origin.token, id)
    }

    async fn respond(&mut self, response: impl Fn() -> Response) -> Result<(), Failure> {
        let Origin { id, token, .. } = self.origin;
        let outcome = persist(|| response().execute(self.api, (id, token))).await;
        self.responded(outcome).map(drop)
    }

    /// Asks Discord for the new message's id, which outlasts the token. serenity cannot ask for
    /// it, and only serenity can number attachments, so a message with files goes without.
    async fn respond_with(&mut self, message: &Outgoing<'_>) -> Result<Sent, Failure> {
        let response = || Response::Message(message.response().ephemeral(message.private));
        if message.file_bytes() > 0 {
            return self.respond(response).await.map(|()| self.original(None));
        }
        let route = Route::InteractionResponse {
            interaction_id: self.origin.id,
            token: self.origin.token,
        };
        let body = serde_json::to_vec(&response()).map_err(serenity::Error::from)?;
        let request = Request::new(route, LightMethod::Post)
            .params(Some(vec![("with_response", true.to_string())]))
            .body(Some(body));
        let outcome = persist(|| self.api.request(request.clone())).await;
        let answer = match self.responded(outcome)? {
            Some(answer) => answer.bytes().await.ok(),
            None => None,
        };
        let receipt = answer.and_then(|json| serde_json::from_slice::<Receipt>(&json).ok());
        Ok(self.original(receipt.and_then(|it| it.interaction.response_message_id)))
    }

    /// "Already acknowledged" means that an earlier try arrived, and only its confirmation was lost.
    fn responded<T>(&mut self, outcome: Result<T, Failure>) -> Result<Option<T>, Failure> {
        match outcome {
            Err(failure) if failure.cause != Cause::Acknowledged => Err(failure),
            outcome => {
                self.stage = Stage::Acknowledged;
                Ok(outcome.ok())
            }
        }
    }

    async fn edit(&mut self, message: &Outgoing<'_>) -> Result<Sent, Failure> {
        let edited = persist(|| message.edit().execute(self.api, self.origin.token)).await?;
        self.stage = Stage::Acknowledged;
        Ok(self.original(Some(edited.id)))
    }

    async fn follow_up(&self, message: &Outgoing<'_>) -> Result<Sent, Failure> {
        let token = self.origin.token;
        let follow_up = || message.follow_up().ephemeral(message.private);
        let posted = persist(|| follow_up().execute(self.api, (None, token))).await?;
        Ok(Sent::follow_up(&posted, token))
    }

    pub fn render(&self, words: &Text) -> String {
        words.render(Style {
            language: self.language,
            markup: Markup::Markdown,
            ..Style::default()
        })
    }
}

/// Sends a first response, unless its files hold it up past the deadline. Discord's three seconds
/// run while they are uploaded, but after a deferral there is no hurry.
async fn in_time<T>(
    deadline: Instant,
    message: &Outgoing<'_>,
    sending: impl Future<Output = T>,
) -> Option<T> {
    match message.file_bytes() {
        0 => Some(sending.await),
        1..=LARGE_FILES => timeout_at(deadline, sending).await.ok(),
        _ => None,
    }
}
