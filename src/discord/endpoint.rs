//! Where the bot connects: to Discord, or to a stand-in on this machine and then nowhere else.

use anyhow::{Context, bail, ensure};
use secrecy::{ExposeSecret, SecretString};
use serenity::all::{CreateAllowedMentions, Http, HttpBuilder};
use std::{str::FromStr, sync::Arc, time::Duration};
use url::{Host, Url};

/// serenity's own client waits for ever. This is enough for 10 MiB on a slow line.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Debug)]
pub enum Endpoint {
    Discord,
    StandIn(Url),
}

/// The bot's token. It has no `Display`, and its `Debug` hides it.
#[derive(Debug)]
pub struct Token(SecretString);

impl Token {
    pub const HOW_TO_GET: &str = "Open your application at \
        https://discord.com/developers/applications, press Reset Token on its Bot page, and set \
        DISCORD_TOKEN to what it shows.";
}

impl FromStr for Token {
    type Err = anyhow::Error;

    /// Drops what gets pasted along with a token: space, quotes and the header's `Bot`.
    fn from_str(pasted: &str) -> anyhow::Result<Self> {
        let token = pasted
            .trim()
            .trim_matches(['"', '\''])
            .trim_start_matches("Bot ");
        ensure!(
            !token.is_empty() && token.chars().all(|c| c.is_ascii_graphic()),
            "the bot token is empty, or has spaces or other stray characters in it. {}",
            Self::HOW_TO_GET
        );
        Ok(Self(token.into()))
    }
}

impl Endpoint {
    pub fn stand_in(url: &str) -> anyhow::Result<Self> {
        match Url::parse(url.trim()) {
            Ok(url) if matches!(url.scheme(), "http" | "https") && is_loopback(&url) => {
                Ok(Self::StandIn(url))
            }
            _ => bail!(
                "DISCORD_API_URL must be a loopback address such as http://127.0.0.1:8080. It is \
                 for testing against a stand-in; unset it to connect to Discord."
            ),
        }
    }

    /// Checks an address that the other side named: the gateway's, or an attachment's.
    pub fn allow(&self, url: &str) -> anyhow::Result<Url> {
        let url = Url::parse(url).context("Discord named a malformed address")?;
        match self {
            Self::Discord => Ok(url),
            Self::StandIn(_) if is_loopback(&url) => Ok(url),
            Self::StandIn(_) => bail!("the stand-in named an address that is not on loopback"),
        }
    }

    pub fn web_client(&self) -> anyhow::Result<reqwest::Client> {
        let client = reqwest::Client::builder()
            .use_rustls_tls()
            .timeout(REQUEST_TIMEOUT);
        let client = match self {
            Self::Discord => client,
            Self::StandIn(_) => client
                .no_proxy()
                .redirect(reqwest::redirect::Policy::none()),
        };
        client.build().context("cannot set up HTTPS")
    }

    pub fn api(&self, client: reqwest::Client, token: &Token) -> Http {
        let api = HttpBuilder::new(token.0.expose_secret())
            .client(client)
            .default_allowed_mentions(CreateAllowedMentions::new());
        match self {
            Self::Discord => api.build(),
            // serenity's rate limiter ignores the proxy, and would send everything to Discord.
            Self::StandIn(url) => api.proxy(url.as_str()).ratelimiter_disabled(true).build(),
        }
    }
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        Some(Host::Domain(name)) => name == "localhost",
        None => false,
    }
}

/// serenity's rate limiter makes a bucket for each interaction, and keeps it for ever. This drops
/// those that are not in use and hold nobody back.
pub async fn prune_buckets(api: &Http) {
    let Some(limiter) = &api.ratelimiter else {
        return;
    };
    let routes = limiter.routes();
    let mut routes = routes.write().await;
    routes.retain(|_, bucket| {
        let reset = bucket.try_lock().ok().and_then(|bucket| bucket.reset());
        Arc::strong_count(bucket) > 1 || reset.is_some_and(|reset| reset.elapsed().is_err())
    });
    routes.shrink_to_fit();
}

// These tests only parse addresses and build clients. None of them connects anywhere.
#[cfg(test)]
mod tests {
    use super::*;
    use serenity::{all::InteractionId, http::Route};

    fn api(endpoint: &Endpoint) -> Http {
        endpoint.api(endpoint.web_client().unwrap(), &"a.b.c".parse().unwrap())
    }

    #[test]
    fn a_stand_in_is_on_loopback_and_leads_nowhere_else() {
        let stand_in = Endpoint::stand_in("http://127.0.0.1:1").unwrap();
        for url in [
            "http://127.0.0.1:80",
            "http://[::1]:80/",
            "http://LOCALHOST:80",
        ] {
            assert!(Endpoint::stand_in(url).is_ok(), "{url}");
            assert!(stand_in.allow(url).is_ok(), "{url}");
        }
        let elsewhere = [
            "",
            "127.0.0.1:80",
            "http://elsewhere.invalid",
            "http://127.0.0.1.elsewhere.invalid",
            "http://127.0.0.1@elsewhere.invalid",
        ];
        for url in elsewhere {
            assert!(Endpoint::stand_in(url).is_err(), "{url}");
            assert!(stand_in.allow(url).is_err(), "{url}");
        }
    }

    #[test]
    fn only_a_stand_in_goes_without_the_rate_limiter() {
        let stand_in = api(&Endpoint::stand_in("http://127.0.0.1:1").unwrap());
        assert!(stand_in.ratelimiter.is_none() && stand_in.proxy.is_some());
        let real = api(&Endpoint::Discord);
        assert!(real.ratelimiter.is_some() && real.proxy.is_none());
    }

    #[test]
    fn a_token_is_taken_as_people_paste_it() {
        for pasted in ["a.b.c", " a.b.c\r\n", "\"a.b.c\"", "'Bot a.b.c'"] {
            let token: Token = pasted.parse().unwrap();
            assert_eq!(token.0.expose_secret(), "a.b.c");
            assert!(!format!("{token:?}").contains("a.b.c"));
        }
        for pasted in ["", "a.b\n.c", "a.b.c…"] {
            assert!(pasted.parse::<Token>().is_err(), "{pasted}");
        }
    }

    #[tokio::test]
    async fn pruning_keeps_only_the_buckets_in_use() {
        let api = api(&Endpoint::Discord);
        let routes = api.ratelimiter.as_ref().unwrap().routes();
        let in_use = Arc::default();
        for id in 1..=100 {
            let interaction_id = InteractionId::new(id);
            let route = Route::InteractionResponse {
                interaction_id,
                token: "",
            };
            let bucket = if id == 7 {
                Arc::clone(&in_use)
            } else {
                Arc::default()
            };
            routes
                .write()
                .await
                .insert(route.ratelimiting_bucket(), bucket);
        }
        prune_buckets(&api).await;
        let left: Vec<_> = routes.read().await.values().cloned().collect();
        assert!(matches!(&left[..], [bucket] if Arc::ptr_eq(bucket, &in_use)));
    }
}
