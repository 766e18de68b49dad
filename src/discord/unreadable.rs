//! An interaction that serenity cannot parse. It takes little of one to say so in time.

use super::{
    monitor::{self, Outcome},
    outgoing::Outgoing,
    retry::persist,
};
use crate::view::{Language, t};
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{
    Builder, CreateAutocompleteResponse, CreateInteractionResponse as Response, Http, Interaction,
    InteractionId, InteractionType,
};
use std::time::Instant;

#[derive(Deserialize)]
struct Envelope {
    id: InteractionId,
    token: String,
    #[serde(rename = "type", default)]
    kind: Value,
    #[serde(default)]
    locale: Value,
}

pub async fn answer(api: &Http, interaction: &Value) {
    let started = Instant::now();
    let error = Interaction::deserialize(interaction).err();
    let error = error.map(|error| error.to_string());
    tracing::error!(error, "an interaction could not be read");
    match Envelope::deserialize(interaction) {
        Ok(it) if it.kind == u8::from(InteractionType::Autocomplete) => {
            suggest_nothing(api, it.id, &it.token).await;
        }
        Ok(it) => {
            let language = Language::of_locale(it.locale.as_str().unwrap_or_default());
            let notice = Outgoing::notice(t!("host-unreadable").plain(language));
            let response = Response::Message(notice.response().ephemeral(true));
            respond(api, it.id, &it.token, response).await;
        }
        Err(_) => monitor::count_undelivered(),
    }
    monitor::count_interaction(Outcome::Unreadable.into(), started.elapsed());
}

pub async fn suggest_nothing(api: &Http, id: InteractionId, token: &str) {
    let nothing = Response::Autocomplete(CreateAutocompleteResponse::new());
    respond(api, id, token, nothing).await;
}

async fn respond(api: &Http, id: InteractionId, token: &str, response: Response) {
    if let Err(failure) = persist(|| response.clone().execute(api, (id, token))).await {
        monitor::count_undelivered();
        tracing::warn!(%failure, "the user could not be told");
    }
}
