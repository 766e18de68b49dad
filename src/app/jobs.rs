//! Slow work, on threads of its own. Odds run side by side and give way to all else, so a small
//! question does not wait for a large one.

use super::turns::Turns;
use crate::{
    campaign::UserId,
    commands::Job,
    view::{Message, Refusal, t},
};
use std::{
    sync::{Arc, Mutex, PoisonError, Weak},
    thread,
};
use tokio::sync::{Semaphore, oneshot};

/// Unfinished jobs. Each takes some seconds at most, so the last is not kept waiting long.
const QUEUE: usize = 32;
/// Those of them that run. Each takes a few megabytes.
const RUNNING: usize = 6;
/// Unfinished jobs of one user, who could otherwise keep everyone else waiting.
const SHARE: usize = 3;

type Done = Result<Message, Refusal>;
/// A place in the queue, which is free again once this is dropped.
type Ticket = Arc<UserId>;

pub struct Jobs {
    tickets: Mutex<Vec<Weak<UserId>>>,
    /// By user and command.
    turns: Turns<(UserId, String)>,
    running: Arc<Semaphore>,
}

impl Jobs {
    pub fn new() -> Self {
        Self {
            tickets: Mutex::default(),
            turns: Turns::default(),
            running: Arc::new(Semaphore::new(RUNNING)),
        }
    }

    /// Refuses at once if the job cannot be taken. The future gives None if the job panicked.
    pub fn submit(
        &self,
        user: &UserId,
        command: &str,
        job: Job,
    ) -> Result<impl Future<Output = Option<Done>> + use<>, Refusal> {
        let ticket = self.ticket(user)?;
        let turn = self.turns.take((user.clone(), command.to_owned()));
        let running = Arc::clone(&self.running);
        Ok(async move {
            let held = (ticket, turn.await, running.acquire_owned().await);
            let work = move || {
                let _held = held;
                give_way();
                (job.work)()
            };
            apart(work).await
        })
    }

    fn ticket(&self, user: &UserId) -> Result<Ticket, Refusal> {
        let mut tickets = self.tickets.lock().unwrap_or_else(PoisonError::into_inner);
        tickets.retain(|ticket| ticket.strong_count() > 0);
        let holders = tickets.iter().filter_map(Weak::upgrade);
        if holders.filter(|holder| **holder == *user).count() >= SHARE {
            return Err(t!("odds-queue-share", most = SHARE).into());
        }
        if tickets.len() >= QUEUE {
            return Err(t!("odds-queue-full", most = QUEUE).into());
        }
        let ticket = Arc::new(user.clone());
        tickets.push(Arc::downgrade(&ticket));
        Ok(ticket)
    }
}

/// Runs `work` on a new thread, and gives None if it panics. A thread that ends hands its memory
/// on to the next, whereas each thread of a pool would keep the most that it ever needed.
pub async fn apart<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let (finish, done) = oneshot::channel();
    // Whoever asked may have gone since.
    thread::spawn(move || drop(finish.send(work())));
    done.await.ok()
}

/// Only Linux has a niceness for each thread. Elsewhere this would slow the whole bot.
fn give_way() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::setpriority_process(Some(rustix::thread::gettid()), 19) {
        tracing::warn!(%error, "odds run at normal priority");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn job(work: impl FnOnce() + Send + Sync + 'static) -> Job {
        let work = Box::new(move || {
            work();
            Ok(Message::default())
        });
        Job {
            private: false,
            work,
        }
    }

    fn user(number: usize) -> UserId {
        UserId(number.to_string())
    }

    #[tokio::test]
    async fn a_panic_ends_only_its_own_job() {
        let jobs = Jobs::new();
        let submit = |job| jobs.submit(&user(0), "odds", job).unwrap();
        assert!(submit(job(|| panic!("on purpose"))).await.is_none());
        assert!(submit(job(|| ())).await.is_some());
    }

    #[tokio::test]
    async fn a_long_job_holds_up_only_its_users_next_of_the_same_command() {
        let jobs = Jobs::new();
        let submit = |number, command, job| jobs.submit(&user(number), command, job).unwrap();
        let ((started, running), (release, held)) = (oneshot::channel(), oneshot::channel::<()>());
        let long = job(move || {
            started.send(()).unwrap();
            drop(held.blocking_recv());
        });
        let long = tokio::spawn(submit(0, "fight", long));
        running.await.unwrap();
        let next = tokio::spawn(submit(0, "fight", job(|| ())));
        assert!(submit(0, "roll", job(|| ())).await.is_some());
        assert!(submit(1, "fight", job(|| ())).await.is_some());
        assert!(!next.is_finished());
        drop(release);
        assert!(long.await.unwrap().is_some() && next.await.unwrap().is_some());
    }

    #[tokio::test]
    async fn the_queue_and_a_users_share_of_it_fill_and_drain() {
        let jobs = Jobs::new();
        let submit = |number| jobs.submit(&user(number), "odds", job(|| ()));
        let mut waiting: Vec<_> = (0..SHARE).map(|_| submit(0).unwrap()).collect();
        assert!(submit(0).is_err());
        waiting.extend((SHARE..QUEUE).map(|number| submit(number).unwrap()));
        assert!(submit(1).is_err());
        for job in waiting {
            assert!(job.await.is_some());
        }
        assert!(submit(0).is_ok());
    }
}
