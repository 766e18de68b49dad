//! Metrics and a health check, for a host who asks for them. They have no password, so they are
//! served on loopback alone.

#[cfg_attr(feature = "monitor", path = "prometheus.rs")]
#[cfg_attr(not(feature = "monitor"), path = "absent.rs")]
mod server;

pub use server::{Monitor, count_failed_request, count_interaction, count_undelivered};

use anyhow::bail;
use serde::Deserialize;
use std::{net::SocketAddr, str::FromStr};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct MonitorAddress(pub(super) SocketAddr);

impl FromStr for MonitorAddress {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        match text
            .trim()
            .replace("localhost:", "127.0.0.1:")
            .parse::<SocketAddr>()
        {
            Ok(address) if address.ip().is_loopback() => Ok(Self(address)),
            _ => bail!("metrics need a loopback address with a port, such as 127.0.0.1:9184"),
        }
    }
}

impl TryFrom<String> for MonitorAddress {
    type Error = anyhow::Error;

    fn try_from(text: String) -> anyhow::Result<Self> {
        text.parse()
    }
}

/// How an interaction ended, as a metric's label and in the log.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Answered,
    Refused,
    Fault,
    RateLimited,
    Repeated,
    Unreadable,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_loopback_address_parses() {
        for text in ["127.0.0.1:9184", " localhost:9184", "[::1]:9184"] {
            assert_eq!(text.parse::<MonitorAddress>().unwrap().0.port(), 9184);
        }
        for text in ["0.0.0.0:9184", "[::]:9184", "9184", "127.0.0.1"] {
            assert!(text.parse::<MonitorAddress>().is_err(), "{text}");
        }
    }
}
