//! Slow work, one job at a time, on a thread of its own that gives way to every other.

use crate::{
    commands::Job,
    view::{Message, Refusal, t},
};
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{OnceLock, mpsc},
    thread,
};
use tokio::sync::oneshot;

/// Jobs that may wait. Each takes a few seconds at most, so the last is not kept waiting long.
const QUEUE: usize = 32;

type Done = Result<Message, Refusal>;
type Order = (Job, oneshot::Sender<Done>);

/// The thread starts with the first job, and ends when this is dropped.
#[derive(Default)]
pub struct Jobs(OnceLock<mpsc::SyncSender<Order>>);

impl Jobs {
    /// Refuses at once if the job cannot be taken. The future gives None if the job panicked.
    pub fn submit(&self, job: Job) -> Result<impl Future<Output = Option<Done>> + use<>, Refusal> {
        let queue = self.0.get_or_init(|| {
            let (queue, orders) = mpsc::sync_channel(QUEUE);
            thread::spawn(move || work(orders));
            queue
        });
        let (finish, done) = oneshot::channel();
        queue
            .try_send((job, finish))
            .map_err(|_| t!("odds-queue-full", most = QUEUE))?;
        Ok(async move { done.await.ok() })
    }
}

fn work(orders: mpsc::Receiver<Order>) {
    give_way();
    for (job, finish) in orders.into_iter().filter(|(_, finish)| !finish.is_closed()) {
        if let Ok(done) = catch_unwind(AssertUnwindSafe(job.work)) {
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

    #[tokio::test]
    async fn a_panic_ends_only_its_own_job() {
        let jobs = Jobs::default();
        assert!(
            jobs.submit(job(|| panic!("on purpose")))
                .unwrap()
                .await
                .is_none()
        );
        assert!(jobs.submit(job(|| ())).unwrap().await.is_some());
    }

    #[tokio::test]
    async fn a_full_queue_refuses_and_then_drains() {
        let jobs = Jobs::default();
        let ((started, running), (release, held)) = (oneshot::channel(), oneshot::channel());
        let first = jobs.submit(job(move || {
            started.send(()).unwrap();
            held.blocking_recv().unwrap()
        }));
        running.await.unwrap();
        let waiting: Vec<_> = (0..QUEUE)
            .map(|_| jobs.submit(job(|| ())).unwrap())
            .collect();
        assert!(jobs.submit(job(|| ())).is_err());
        release.send(()).unwrap();
        assert!(first.unwrap().await.is_some());
        for job in waiting {
            assert!(job.await.is_some());
        }
    }
}
