//! A message of ours, and the two ways to reach it later: by its interaction's token, which needs
//! no permission but expires, and by its id in the channel.

use super::{
    outgoing::Outgoing,
    retry::{Cause, Failure, persist},
};
use serenity::all::{ChannelId, Http, Message, MessageId};
use std::time::{Duration, Instant};

/// A token lasts 15 minutes from its interaction, which came a little before the message.
const FRESH: Duration = Duration::from_secs(14 * 60);

#[derive(Clone)]
pub struct Sent {
    channel: ChannelId,
    route: Route,
    since: Instant,
}

#[derive(Clone)]
enum Route {
    /// An interaction's first response, whose id Discord does not always tell.
    Response(String, Option<MessageId>),
    FollowUp(String, MessageId),
    Channel(MessageId),
}

impl Sent {
    fn new(channel: ChannelId, route: Route) -> Self {
        let since = Instant::now();
        Self {
            channel,
            route,
            since,
        }
    }

    pub fn response(channel: ChannelId, token: &str, id: Option<MessageId>) -> Self {
        Self::new(channel, Route::Response(token.to_owned(), id))
    }

    pub fn follow_up(message: &Message, token: &str) -> Self {
        Self::new(
            message.channel_id,
            Route::FollowUp(token.to_owned(), message.id),
        )
    }

    pub fn in_channel(message: &Message) -> Self {
        Self::new(message.channel_id, Route::Channel(message.id))
    }

    pub fn id(&self) -> Option<MessageId> {
        match self.route {
            Route::Response(_, id) => id,
            Route::FollowUp(_, id) | Route::Channel(id) => Some(id),
        }
    }

    pub async fn delete(&self, api: &Http) -> Result<(), Failure> {
        self.reach(|route| async move {
            match route {
                Route::Response(token, _) => api.delete_original_interaction_response(&token).await,
                Route::FollowUp(token, id) => api.delete_followup_message(&token, id).await,
                Route::Channel(id) => api.delete_message(self.channel, id, None).await,
            }
        })
        .await
    }

    /// `message` has no files.
    pub async fn edit(&self, api: &Http, message: &Outgoing<'_>) -> Result<(), Failure> {
        let (edit, files) = (&message.edit(), Vec::new);
        self.reach(|route| async move {
            match route {
                Route::Response(token, _) => {
                    api.edit_original_interaction_response(&token, edit, files())
                        .await
                }
                Route::FollowUp(token, id) => {
                    api.edit_followup_message(&token, id, edit, files()).await
                }
                Route::Channel(id) => api.edit_message(self.channel, id, edit, files()).await,
            }
            .map(drop)
        })
        .await
    }

    async fn reach<F>(&self, request: impl Fn(Route) -> F) -> Result<(), Failure>
    where
        F: Future<Output = serenity::Result<()>>,
    {
        let first = || persist(|| request(self.route.clone()));
        let Some(id) = self.id() else {
            return first().await;
        };
        if self.since.elapsed() < FRESH {
            match first().await {
                Err(failure) if failure.cause == Cause::Expired => {}
                done => return done,
            }
        }
        persist(|| request(Route::Channel(id))).await
    }
}
