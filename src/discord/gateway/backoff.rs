//! How long a shard waits before it connects again.

use std::time::Duration;
use tokio::time::{Instant, sleep};

const FIRST: Duration = Duration::from_millis(500);
/// At this pace one shard cannot use up a day's 1,000 starts.
const LONGEST: Duration = Duration::from_secs(120);
/// A connection that lasts this long has worked.
const STEADY: Duration = Duration::from_secs(60);

pub struct Backoff {
    /// Since a connection last worked.
    tries: u32,
    last_try: Instant,
}

impl Backoff {
    pub fn new() -> Self {
        Self {
            tries: 0,
            last_try: Instant::now(),
        }
    }

    pub async fn wait(&mut self) {
        // Bots that lost the gateway together should not come back together.
        let pause = self.next(self.last_try.elapsed());
        sleep(pause.mul_f64(rand::random_range(1.0..1.25))).await;
        self.last_try = Instant::now();
    }

    /// Nothing at first, since Discord asks for a reconnect now and then.
    fn next(&mut self, lasted: Duration) -> Duration {
        let tries = if lasted < STEADY { self.tries } else { 0 };
        self.tries = tries.saturating_add(1);
        let doubled = |times| FIRST.saturating_mul(2_u32.saturating_pow(times));
        tries
            .checked_sub(1)
            .map_or(Duration::ZERO, doubled)
            .min(LONGEST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pauses_double_up_to_a_limit_until_a_connection_lasts() {
        let mut backoff = Backoff::new();
        let mut fail = || backoff.next(Duration::from_secs(20)).as_millis();
        assert_eq!([fail(), fail(), fail(), fail()], [0, 500, 1000, 2000]);
        assert_eq!((0..100).map(|_| fail()).last(), Some(120_000));
        assert_eq!(backoff.next(STEADY), Duration::ZERO);
    }
}
