//! What an interaction must pass before it runs: it is new, and its user is not flooding the bot.

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};
use serenity::all::{InteractionId, UserId};
use std::{
    collections::BTreeSet,
    num::NonZeroU32,
    sync::{Mutex, PoisonError},
    time::Duration,
};

/// The gateway repeats an event only just after it has resumed, so a short memory will do.
const REMEMBERED: usize = 4096;

pub struct Gate {
    /// The store keeps a change from applying twice. This also keeps a roll that saves nothing
    /// from being rolled and answered twice.
    seen: Mutex<BTreeSet<InteractionId>>,
    limit: u32,
    allowances: Option<DefaultKeyedRateLimiter<UserId>>,
}

#[derive(Debug, PartialEq)]
pub enum Admission {
    Admitted,
    Repeated,
    TooFast { limit: u32, wait: Duration },
}

impl Gate {
    /// A user may send `limit` interactions at once, and regains them evenly over a minute.
    /// A limit of 0 is none.
    pub fn new(limit: u32) -> Self {
        let quota = NonZeroU32::new(limit).map(Quota::per_minute);
        Self {
            seen: Mutex::default(),
            limit,
            allowances: quota.map(RateLimiter::keyed),
        }
    }

    pub fn admit(&self, interaction: InteractionId, user: UserId) -> Admission {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if !seen.insert(interaction) {
            return Admission::Repeated;
        }
        if seen.len() > REMEMBERED {
            // Ids rise with time, so the first is the oldest.
            seen.pop_first();
        }
        let Some(allowances) = &self.allowances else {
            return Admission::Admitted;
        };
        match allowances.check_key(&user) {
            Ok(()) => Admission::Admitted,
            Err(until) => Admission::TooFast {
                limit: self.limit,
                wait: until.wait_time_from(allowances.clock().now()),
            },
        }
    }

    /// Forgets the users who have their whole allowance back.
    pub fn prune(&self) {
        if let Some(allowances) = &self.allowances {
            allowances.retain_recent();
            allowances.shrink_to_fit();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admit(gate: &Gate, interaction: u64, user: u64) -> Admission {
        gate.admit(interaction.into(), user.into())
    }

    #[test]
    fn each_user_has_an_allowance_which_a_repeat_does_not_spend() {
        let gate = Gate::new(2);
        assert_eq!(admit(&gate, 1, 1), Admission::Admitted);
        assert_eq!(admit(&gate, 1, 1), Admission::Repeated);
        assert_eq!(admit(&gate, 2, 1), Admission::Admitted);
        gate.prune();
        assert!(matches!(
            admit(&gate, 3, 1),
            Admission::TooFast { limit: 2, .. }
        ));
        assert_eq!(admit(&gate, 4, 2), Admission::Admitted);
    }

    #[test]
    fn without_a_limit_all_are_admitted_in_bounded_memory() {
        let gate = Gate::new(0);
        assert!((1..10_000).all(|id| admit(&gate, id, 1) == Admission::Admitted));
        assert_eq!(admit(&gate, 9_000, 1), Admission::Repeated);
        assert_eq!(gate.seen.lock().unwrap().len(), REMEMBERED);
    }
}
