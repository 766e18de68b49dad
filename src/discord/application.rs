//! The bot's application in the developer portal. Only what is needed of it is read, since
//! serenity's own type refuses some of the shapes that Discord documents.

use super::retry::{Failure, persist};
use serde::{Deserialize, de::IgnoredAny};
use serenity::{
    all::{ApplicationId, Http, Permissions},
    http::{LightMethod, Request, Route},
};
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    name: String,
    interactions_endpoint_url: Option<String>,
    /// By the installation contexts that are switched on.
    integration_types_config: Option<BTreeMap<u8, IgnoredAny>>,
}

impl Application {
    pub async fn fetch(api: &Http) -> Result<Self, Failure> {
        let request = Request::new(Route::Oauth2ApplicationCurrent, LightMethod::Get);
        persist(|| api.fire(request.clone())).await
    }

    /// Whether Discord sends the interactions to a web address, and so not to the gateway.
    pub fn has_endpoint(&self) -> bool {
        let url = self.interactions_endpoint_url.as_ref();
        url.is_some_and(|url| !url.is_empty())
    }

    pub fn allows_user_installs(&self) -> bool {
        self.contexts().any(|&context| context == 1)
    }

    pub fn allows_only_user_installs(&self) -> bool {
        self.contexts().eq(&[1])
    }

    fn contexts(&self) -> impl Iterator<Item = &u8> {
        self.integration_types_config
            .iter()
            .flat_map(BTreeMap::keys)
    }

    /// The links that add the bot, a line each.
    pub fn invitation(&self) -> String {
        // Responses need no permissions. These are for what an expired token no longer reaches.
        let permissions = Permissions::VIEW_CHANNEL
            | Permissions::SEND_MESSAGES
            | Permissions::SEND_MESSAGES_IN_THREADS
            | Permissions::EMBED_LINKS
            | Permissions::ATTACH_FILES;
        let Self { id, name, .. } = self;
        let link = format!("https://discord.com/oauth2/authorize?client_id={id}");
        let mut lines = format!(
            "Add {name} to a server: {link}&scope=bot+applications.commands&permissions={}",
            permissions.bits()
        );
        if self.allows_user_installs() {
            lines += &format!(
                "\nAdd {name} to your account: {link}&scope=applications.commands&integration_type=1"
            );
        }
        lines
    }
}
