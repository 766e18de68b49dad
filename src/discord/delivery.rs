//! What a reply does to the channel: it is shown, a panel follows it, the old panel goes, and what
//! it undid is struck out. The command is saved by now, so each step goes on if another fails.

use super::{
    exchange::Exchange,
    monitor,
    outgoing::Outgoing,
    posted::{Posted, Shown},
    retry::{Cause, Failure},
    sent::Sent,
};
use crate::{
    app::{Logged, Reply, Status},
    campaign::UserId,
    view::{Panel, Source, t},
};
use std::mem;

pub struct Delivery<'a> {
    exchange: Exchange<'a>,
    posted: &'a Posted,
    logged: Option<Logged>,
    /// Those who are still to be notified, since only a new message does that.
    unpinged: Vec<UserId>,
}

/// Where a reply goes.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    NewMessage,
    /// In place of the message whose control was used.
    Source,
    /// The same, where that was the live panel.
    Panel,
}

impl<'a> Delivery<'a> {
    pub fn new(exchange: Exchange<'a>, posted: &'a Posted) -> Self {
        Self {
            exchange,
            posted,
            logged: None,
            unpinged: Vec::new(),
        }
    }

    pub async fn deliver(mut self, mut reply: Reply) {
        self.logged = reply.logged.take();
        let place = self.place(&reply);
        // A reply that replaces a private message was never meant for the channel.
        reply.private |= place == Place::Source && self.exchange.origin.shared_source().is_none();
        if place == Place::Panel {
            self.set_pressed(true);
        }
        let struck_source = reply.source == Source::StrikeOut && self.strike_source().await;
        match mem::take(&mut reply.panel) {
            Panel::Stays => self.show(reply, place).await,
            Panel::Follows(panel) => self.show_with_panel(reply, place, *panel).await,
            Panel::Ends => {
                self.show(reply, place).await;
                self.swap_panel(None).await;
            }
        }
        let pings = Outgoing::pinging(&self.unpinged);
        if pings.pings_anyone() {
            note("a ping was not sent", self.exchange.post(&pings).await);
        }
        self.strike_undone(struck_source).await;
    }

    /// A private reply never takes the place of a message that others see, and a panel turns into
    /// a result only if another follows or the fight is over.
    fn place(&self, reply: &Reply) -> Place {
        let is_shared = self.exchange.origin.shared_source().is_some();
        let panel_stays = matches!(reply.panel, Panel::Stays);
        match reply.source {
            _ if !self.exchange.can_update() || is_shared && reply.private => Place::NewMessage,
            Source::Replace => Place::Source,
            Source::Panel if is_shared && !panel_stays => Place::Panel,
            Source::Panel | Source::Keep | Source::StrikeOut => Place::NewMessage,
        }
    }

    async fn show_with_panel(&mut self, mut reply: Reply, place: Place, mut panel: Reply) {
        self.unpinged = mem::take(&mut panel.pings);
        if !reply.private {
            reply.buttons.retain(|button| !button.spare);
            reply.menus.retain(|menu| !menu.spare);
            reply.pings.retain(|user| !self.unpinged.contains(user));
        }
        let mut pressed = None;
        if reply.private || !reply.redundant || place == Place::Source {
            self.show(reply, place).await;
        } else {
            self.unpinged.append(&mut reply.pings);
            if place == Place::Panel {
                pressed = note(
                    "a press was not acknowledged",
                    self.exchange.acknowledge().await,
                );
                if pressed.is_none() {
                    self.set_pressed(false);
                }
            }
        }
        panel.pings = mem::take(&mut self.unpinged);
        let message = Outgoing::reply(&panel);
        let sent = match self.exchange.post(&message).await {
            Err(failure) if self.can_post_instead(&failure) => {
                self.exchange.post_in_channel(&message).await
            }
            sent => sent,
        };
        // Without a new panel the old one stays, since its controls lead to the present one.
        let Some(sent) = note("a panel was not delivered", sent) else {
            return monitor::count_undelivered();
        };
        self.swap_panel(Some(sent)).await;
        self.delete(pressed).await;
    }

    async fn show(&mut self, mut reply: Reply, place: Place) {
        let mut sent = None;
        if place != Place::NewMessage {
            sent = self.replace_source(&mut reply, place).await;
        }
        if sent.is_none() {
            sent = self.post(&reply).await;
        }
        let rests_on = self.logged.as_ref().and_then(|logged| logged.rests_on);
        if let Some((of, message)) = rests_on.zip(sent) {
            let Reply { title, body, .. } = reply;
            self.posted.remember_result(
                of,
                Shown {
                    message,
                    title,
                    body,
                },
            );
        }
    }

    /// Fails if the message has been deleted since it was pressed.
    async fn replace_source(&mut self, reply: &mut Reply, place: Place) -> Option<Sent> {
        if place == Place::Panel {
            self.unpinged.append(&mut reply.pings);
        } else if let Some(source) = self.exchange.origin.shared_source() {
            let is_new = |user: &&UserId| !source.content.contains(&format!("<@{user}>"));
            self.unpinged
                .extend(reply.pings.iter().filter(is_new).cloned());
        }
        let updated = self.exchange.update(&Outgoing::reply(reply)).await;
        if updated.is_err() {
            reply.pings.clear();
            if place == Place::Panel {
                self.set_pressed(false);
            }
        }
        note("a message was not replaced", updated)
    }

    /// Posts a reply, or failing that tells the user what became of the command.
    async fn post(&mut self, reply: &Reply) -> Option<Sent> {
        let message = Outgoing::reply(reply);
        let failure = match self.exchange.post(&message).await {
            Ok(sent) => return Some(sent),
            Err(failure) => failure,
        };
        monitor::count_undelivered();
        tracing::warn!(%failure, status = ?reply.status, "a reply was not delivered");
        let untold = "the user could not be told";
        if !reply.private && self.can_post_instead(&failure) {
            let user = UserId(self.exchange.origin.user.to_string());
            let late = message.introduced(&self.exchange.render(&t!("host-late", user = &user)));
            return note(untold, self.exchange.post_in_channel(&late).await);
        } else if matches!(failure.cause, Cause::Rejected | Cause::Passing) {
            let words = t!("host-undelivered", saved = reply.status == Status::Saved);
            let notice = Outgoing::notice(self.exchange.render(&words));
            note(untold, self.exchange.post(&notice).await);
        }
        None
    }

    /// Whether a post in the channel might still get through.
    fn can_post_instead(&self, failure: &Failure) -> bool {
        matches!(failure.cause, Cause::Expired | Cause::Passing) && !self.exchange.origin.guest
    }

    fn set_pressed(&self, pressed: bool) {
        if let Some(panel) = self.logged.as_ref().and_then(|logged| logged.old_panel) {
            self.posted.set_pressed(panel, pressed);
        }
    }

    async fn swap_panel(&self, panel: Option<Sent>) {
        if let Some(logged) = &self.logged {
            let channel = self.exchange.origin.channel;
            self.delete(self.posted.swap_panel(channel, logged.number, panel))
                .await;
        }
    }

    async fn delete(&self, panel: Option<Sent>) {
        if let Some(panel) = panel {
            note(
                "an old panel was not deleted",
                panel.delete(self.exchange.api).await,
            );
        }
    }

    /// Strikes out the message whose Undo button was pressed.
    async fn strike_source(&mut self) -> bool {
        let source = self.exchange.origin.source;
        let source = source.filter(|_| self.exchange.can_update());
        match source.and_then(Outgoing::struck_out_message) {
            Some(struck) => note(NOT_STRUCK, self.exchange.update(&struck).await).is_some(),
            None => false,
        }
    }

    async fn strike_undone(&self, struck_source: bool) {
        let (api, origin) = (self.exchange.api, self.exchange.origin);
        for &number in self.logged.iter().flat_map(|logged| &logged.undid) {
            let (message, struck) = match (self.posted.take_result(number), origin.target) {
                _ if struck_source => continue,
                (Some(shown), _) => (
                    shown.message,
                    Outgoing::struck_out(&shown.title, &shown.body),
                ),
                (None, Some(target)) if let Some(struck) = Outgoing::struck_out_message(target) => {
                    (Sent::in_channel(target), struck)
                }
                (None, _) => continue,
            };
            note(NOT_STRUCK, message.edit(api, &struck).await);
        }
    }
}

const NOT_STRUCK: &str = "a message was not struck out";

/// Logs a failure that nothing more can be done about.
fn note<T>(what: &str, outcome: Result<T, Failure>) -> Option<T> {
    outcome
        .inspect_err(|failure| tracing::warn!(%failure, "{what}"))
        .ok()
}
