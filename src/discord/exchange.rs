//! Getting an answer to the user under Discord's rules: one first response within three seconds,
//! which fixes who sees it, and after that only edits and follow-ups.

use super::{
    incoming::Origin,
    monitor,
    outgoing::{self, Outgoing},
    retry::{Cause, Failure, persist},
};
use crate::{
    app::{Reply, Status},
    campaign::UserId,
    view::{Form, Language, Markup, Source, Style, Text, t},
};
use serenity::all::{
    Builder, CreateInteractionResponse as Response, CreateInteractionResponseMessage, Http,
    Message, MessageFlags,
};
use std::time::Duration;
use tokio::time::{Instant, timeout_at};

/// Of Discord's three seconds, this leaves one for the way here and back.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Exchange<'a> {
    api: &'a Http,
    origin: Origin<'a>,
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

    /// Shows the reply, or failing that tells the user what became of the command.
    pub async fn deliver(&mut self, reply: &Reply) {
        let Err(failure) = self.show(reply).await else {
            return;
        };
        monitor::count_undelivered();
        tracing::warn!(%failure, status = ?reply.status, "a reply was not delivered");
        let told = match failure.cause {
            Cause::Rejected => {
                let words = t!("host-undelivered", saved = reply.status == Status::Saved);
                self.post(&Outgoing::notice(self.render(&words))).await
            }
            Cause::Expired | Cause::Passing if self.is_for_all(reply) => {
                let words = t!("host-late", user = &UserId(self.origin.user.to_string()));
                let late = Outgoing::reply(reply).introduced(&self.render(&words));
                let channel = self.origin.channel;
                persist(|| channel.send_message(self.api, late.post()))
                    .await
                    .map(drop)
            }
            _ => Ok(()),
        };
        if let Err(failure) = told {
            tracing::warn!(%failure, "the user could not be told");
        }
    }

    /// A reply that replaces a private message was never meant for the channel.
    fn is_for_all(&self, reply: &Reply) -> bool {
        let replaces_private =
            reply.source == Source::Replace && self.origin.source.is_some_and(is_private);
        !reply.private && !replaces_private
    }

    async fn show(&mut self, reply: &Reply) -> Result<(), Failure> {
        let mut message = Outgoing::reply(reply);
        message.private = !self.is_for_all(reply);
        let source = self
            .origin
            .source
            .filter(|_| !matches!(self.stage, Stage::Thinking { .. }));
        match (reply.source, source) {
            // A private reply never takes the place of a message that others see.
            (Source::Replace, Some(source)) if !reply.private || is_private(source) => {
                return self.update(&message).await;
            }
            (Source::StrikeOut, Some(source)) => {
                if let Err(failure) = self.update(&Outgoing::struck_out(source)).await {
                    tracing::warn!(%failure, "a message was not struck out");
                }
            }
            _ => {}
        }
        self.post(&message).await
    }

    /// Sends a message of its own.
    async fn post(&mut self, message: &Outgoing<'_>) -> Result<(), Failure> {
        match self.stage {
            Stage::Unanswered => {
                self.respond(|| Response::Message(message.response().ephemeral(message.private)))
                    .await
            }
            Stage::Acknowledged => self.follow_up(message).await,
            Stage::Thinking { private } if private == message.private => self.edit(message).await,
            // The loading message has the wrong audience. A follow-up would only take its place,
            // unless it has been edited first.
            Stage::Thinking { private } => {
                let placeholder = Outgoing::notice("…".into());
                self.edit(if private { message } else { &placeholder })
                    .await?;
                self.follow_up(message).await?;
                let token = self.origin.token;
                _ = persist(|| self.api.delete_original_interaction_response(token)).await;
                Ok(())
            }
        }
    }

    /// Changes the message whose control was used.
    async fn update(&mut self, message: &Outgoing<'_>) -> Result<(), Failure> {
        match self.stage {
            Stage::Unanswered => {
                self.respond(|| Response::UpdateMessage(message.response()))
                    .await
            }
            Stage::Thinking { .. } | Stage::Acknowledged => self.edit(message).await,
        }
    }

    async fn respond(&mut self, response: impl Fn() -> Response) -> Result<(), Failure> {
        let Origin { id, token, .. } = self.origin;
        match persist(|| response().execute(self.api, (id, token))).await {
            // "Already acknowledged" means that an earlier try arrived, and only its confirmation
            // was lost.
            Err(failure) if failure.cause != Cause::Acknowledged => return Err(failure),
            _ => self.stage = Stage::Acknowledged,
        }
        Ok(())
    }

    async fn edit(&mut self, message: &Outgoing<'_>) -> Result<(), Failure> {
        persist(|| message.edit().execute(self.api, self.origin.token)).await?;
        self.stage = Stage::Acknowledged;
        Ok(())
    }

    async fn follow_up(&self, message: &Outgoing<'_>) -> Result<(), Failure> {
        let follow_up = || message.follow_up().ephemeral(message.private);
        persist(|| follow_up().execute(self.api, (None, self.origin.token)))
            .await
            .map(drop)
    }

    fn render(&self, words: &Text) -> String {
        words.render(Style {
            language: self.language,
            markup: Markup::Markdown,
            ..Style::default()
        })
    }
}

fn is_private(message: &Message) -> bool {
    message
        .flags
        .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
}
