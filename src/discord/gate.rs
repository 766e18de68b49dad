//! What an interaction must pass before it runs: it is new, and its user is not flooding the bot.

use serenity::all::{InteractionId, UserId};
use std::{
    collections::{BTreeSet, HashMap},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

/// The gateway repeats an event only just after it has resumed, so a short memory will do.
const REMEMBERED: usize = 4096;
const MINUTE: Duration = Duration::from_secs(60);
/// Each this many bytes that a command saves, takes or sends count as one more command.
const BYTES_A_COMMAND: usize = 128 << 10;
/// How long a user has to wait at most, however much they have overdrawn.
const LONGEST_WAIT: Duration = Duration::from_secs(120);

pub struct Gate {
    /// The store keeps a change from applying twice. This also keeps a roll that saves nothing
    /// from being rolled and answered twice.
    seen: Mutex<BTreeSet<InteractionId>>,
    limit: u32,
    /// When each user will have their whole allowance back. What a command costs is known only
    /// afterwards, so an allowance can be overdrawn, which governor and its like do not allow.
    rested: Mutex<HashMap<UserId, Instant>>,
}

#[derive(Debug, PartialEq)]
pub struct TooFast {
    pub limit: u32,
    pub wait: Duration,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Gate {
    /// A user may send `limit` interactions at once, and regains them evenly over a minute.
    /// A limit of 0 is none.
    pub fn new(limit: u32) -> Self {
        Self {
            seen: Mutex::default(),
            limit,
            rested: Mutex::default(),
        }
    }

    pub fn is_new(&self, interaction: InteractionId) -> bool {
        let mut seen = lock(&self.seen);
        let is_new = seen.insert(interaction);
        if seen.len() > REMEMBERED {
            // Ids rise with time, so the first is the oldest.
            seen.pop_first();
        }
        is_new
    }

    /// Takes one command from the user's allowance.
    pub fn admit(&self, user: UserId, now: Instant) -> Result<(), TooFast> {
        let Some(one) = MINUTE.checked_div(self.limit) else {
            return Ok(());
        };
        let mut users = lock(&self.rested);
        let rested = users.entry(user).or_insert(now);
        let after = now.max(*rested) + one;
        match (after - now).saturating_sub(MINUTE) {
            Duration::ZERO => {
                *rested = after;
                Ok(())
            }
            wait => Err(TooFast {
                limit: self.limit,
                wait,
            }),
        }
    }

    pub fn charge(&self, user: UserId, bytes: usize, now: Instant) {
        let commands = u32::try_from(bytes / BYTES_A_COMMAND).unwrap_or(u32::MAX);
        if let Some(one) = MINUTE.checked_div(self.limit).filter(|_| commands > 0) {
            let mut users = lock(&self.rested);
            let rested = users.entry(user).or_insert(now);
            let most = now + MINUTE + LONGEST_WAIT - one;
            *rested = most.min(now.max(*rested) + one * commands);
        }
    }

    /// Forgets the users who have their whole allowance back.
    pub fn prune(&self) {
        let (mut users, now) = (lock(&self.rested), Instant::now());
        users.retain(|_, rested| *rested > now);
        users.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const USER: UserId = UserId::new(1);

    fn wait(gate: &Gate, now: Instant) -> Option<u64> {
        let refusal = gate.admit(USER, now).err();
        refusal.map(|refusal| refusal.wait.as_secs())
    }

    #[test]
    fn each_user_has_an_allowance_that_comes_back_evenly() {
        let (gate, now) = (Gate::new(2), Instant::now());
        assert_eq!([(); 3].map(|()| wait(&gate, now)), [None, None, Some(30)]);
        gate.prune();
        assert_eq!(gate.admit(UserId::new(2), now), Ok(()));
        let later = now + MINUTE / 2;
        assert_eq!([(); 2].map(|()| wait(&gate, later)), [None, Some(30)]);
    }

    #[test]
    fn bytes_overdraw_the_allowance_but_not_for_ever() {
        let (gate, now) = (Gate::new(60), Instant::now());
        gate.charge(USER, 69 * BYTES_A_COMMAND, now);
        assert_eq!(wait(&gate, now), Some(10));
        gate.charge(USER, 1 << 30, now);
        assert_eq!(wait(&gate, now), Some(120));
    }

    #[test]
    fn without_a_limit_all_are_admitted_in_bounded_memory() {
        let (gate, now) = (Gate::new(0), Instant::now());
        gate.charge(USER, 1 << 30, now);
        assert!((1..10_000).all(|id| gate.is_new(id.into()) && wait(&gate, now).is_none()));
        assert!(!gate.is_new(9_000.into()));
        assert_eq!(lock(&gate.seen).len(), REMEMBERED);
    }
}
