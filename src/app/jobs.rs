//! Slow work, one job at a time, on a thread of its own that gives way to every other.

use crate::{
    campaign::UserId,
    commands::Job,
    view::{Message, Refusal, t},
};
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, OnceLock, PoisonError, Weak, mpsc},
    thread,
};
use tokio::sync::oneshot;

/// Jobs that may wait. Each takes a few seconds at most, so the last is not kept waiting long.
const QUEUE: usize = 32;
/// Unfinished jobs of one user, who could otherwise keep everyone else waiting.
const SHARE: usize = 3;

type Done = Result<Message, Refusal>;
/// A place in the queue, which is free again once this is dropped.
type Ticket = Arc<UserId>;
type Order = (Job, Ticket, oneshot::Sender<Done>);

/// The thread starts with the first job, and ends when this is dropped.
#[derive(Default)]
pub struct Jobs {
    queue: OnceLock<mpsc::SyncSender<Order>>,
    tickets: Mutex<Vec<Weak<UserId>>>,
}

impl Jobs {
    /// Refuses at once if the job cannot be taken. The future gives None if the job panicked.
    pub fn submit(
        &self,
        user: &UserId,
        job: Job,
    ) -> Result<impl Future<Output = Option<Done>> + use<>, Refusal> {
        let ticket = self.ticket(user)?;
        let queue = self.queue.get_or_init(|| {
            let (queue, orders) = mpsc::sync_channel(QUEUE);
            thread::spawn(move || work(orders));
            queue
        });
        let (finish, done) = oneshot::channel();
        queue
            .try_send((job, ticket, finish))
            .map_err(|_| t!("odds-queue-full", most = QUEUE))?;
        Ok(async move { done.await.ok() })
    }

    fn ticket(&self, user: &UserId) -> Result<Ticket, Refusal> {
        let mut tickets = self.tickets.lock().unwrap_or_else(PoisonError::into_inner);
        tickets.retain(|ticket| ticket.strong_count() > 0);
        let holders = tickets.iter().filter_map(Weak::upgrade);
        if holders.filter(|holder| **holder == *user).count() >= SHARE {
            return Err(t!("odds-queue-share", most = SHARE).into());
        }
        let ticket = Arc::new(user.clone());
        tickets.push(Arc::downgrade(&ticket));
        Ok(ticket)
    }
}

fn work(orders: mpsc::Receiver<Order>) {
    give_way();
    for (job, ticket, finish) in orders
        .into_iter()
        .filter(|(.., finish)| !finish.is_closed())
    {
        let done = catch_unwind(AssertUnwindSafe(job.work));
        drop(ticket);
        if let Ok(done) = done {
            // Whoever asked may have gone since.
            drop(finish.send(done));
        }
    }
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

    /// Keeps the thread busy with a job of user 0, until the sender is dropped.
    async fn held_up(jobs: &Jobs) -> (oneshot::Sender<()>, impl Future<Output = Option<Done>>) {
        let ((started, running), (release, held)) = (oneshot::channel(), oneshot::channel());
        let hold = job(move || {
            started.send(()).unwrap();
            drop(held.blocking_recv());
        });
        let first = jobs.submit(&user(0), hold).unwrap();
        running.await.unwrap();
        (release, first)
    }

    #[tokio::test]
    async fn a_panic_ends_only_its_own_job() {
        let jobs = Jobs::default();
        let submit = |job| jobs.submit(&user(0), job).unwrap();
        assert!(submit(job(|| panic!("on purpose"))).await.is_none());
        assert!(submit(job(|| ())).await.is_some());
    }

    #[tokio::test]
    async fn a_full_queue_refuses_and_then_drains() {
        let jobs = Jobs::default();
        let submit = |number| jobs.submit(&user(number), job(|| ()));
        let (release, first) = held_up(&jobs).await;
        let waiting: Vec<_> = (1..=QUEUE).map(|number| submit(number).unwrap()).collect();
        assert!(submit(0).is_err());
        drop(release);
        assert!(first.await.is_some());
        for job in waiting {
            assert!(job.await.is_some());
        }
    }

    #[tokio::test]
    async fn one_user_gets_only_a_share_of_the_queue() {
        let jobs = Jobs::default();
        let submit = |number| jobs.submit(&user(number), job(|| ()));
        let (release, first) = held_up(&jobs).await;
        let _waiting: Vec<_> = (1..SHARE).map(|_| submit(0).unwrap()).collect();
        assert!(submit(0).is_err() && submit(1).is_ok());
        drop(release);
        first.await;
        assert!(submit(0).is_ok());
    }
}
