//! Requests to Discord that fail: which to try again, and how to report them without a token.

use super::monitor;
use serenity::{Error, http::HttpError};
use std::time::Duration;

/// All of them together leave a first response well inside its three seconds.
const PAUSES: [Duration; 3] = [
    Duration::from_millis(50),
    Duration::from_millis(200),
    Duration::from_millis(600),
];

// From Discord's table of JSON error codes.
const UNKNOWN_WEBHOOK: isize = 10015;
const UNKNOWN_INTERACTION: isize = 10062;
const ALREADY_ACKNOWLEDGED: isize = 40060;
const INVALID_WEBHOOK_TOKEN: isize = 50027;

#[derive(Debug, thiserror::Error)]
#[error("{description}")]
pub struct Failure {
    pub cause: Cause,
    description: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// The network, or an outage or a rate limit at Discord.
    Passing,
    BadToken,
    /// The interaction can no longer be answered.
    Expired,
    /// The interaction has its first response.
    Acknowledged,
    /// Discord will not take this request, however often it is sent.
    Rejected,
}

/// Sends a request, and again after each of a few short pauses while its failure may pass.
///
/// Waiting out a 429 for as long as Discord asks is the job of serenity's rate limiter.
pub async fn persist<T, F>(request: impl Fn() -> F) -> Result<T, Failure>
where
    F: Future<Output = serenity::Result<T>>,
{
    let mut pauses = PAUSES.into_iter();
    loop {
        let failure = match request().await {
            Ok(response) => return Ok(response),
            Err(error) => Failure::from(error),
        };
        monitor::count_failed_request();
        match pauses.next() {
            Some(pause) if failure.cause == Cause::Passing => {
                tracing::debug!(%failure, "trying again");
                tokio::time::sleep(pause).await;
            }
            _ => return Err(failure),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let (cause, description) = match error {
            Error::Http(HttpError::UnsuccessfulRequest(ref response)) => {
                let (status, code) = (response.status_code.as_u16(), response.error.code);
                let cause = match (status, code) {
                    (_, UNKNOWN_INTERACTION | UNKNOWN_WEBHOOK | INVALID_WEBHOOK_TOKEN) => {
                        Cause::Expired
                    }
                    (_, ALREADY_ACKNOWLEDGED) => Cause::Acknowledged,
                    (401, _) => Cause::BadToken,
                    (429 | 500.., _) => Cause::Passing,
                    _ => Cause::Rejected,
                };
                (cause, format!("status {status}, code {code}: {error}"))
            }
            // The address of a response holds its interaction's token.
            Error::Http(HttpError::Request(error)) => {
                let cause = if error.is_decode() {
                    Cause::Rejected
                } else {
                    Cause::Passing
                };
                (
                    cause,
                    format!("{:#}", anyhow::Error::new(error.without_url())),
                )
            }
            other => (Cause::Rejected, other.to_string()),
        };
        Self { cause, description }
    }
}
