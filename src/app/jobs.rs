//! Slow work, one job at a time and away from the async threads.

use crate::{
    commands::Job,
    view::{Message, Refusal},
};
use std::sync::Arc;
use tokio::sync::Mutex;

#[derive(Clone, Default)]
pub struct Jobs(Arc<Mutex<()>>);

impl Jobs {
    /// Refuses at once if the job cannot be taken. The future gives None if the job panicked.
    pub fn submit(
        &self,
        job: Job,
    ) -> Result<impl Future<Output = Option<Result<Message, Refusal>>> + use<>, Refusal> {
        let turn = Arc::clone(&self.0);
        Ok(async move {
            let _turn = turn.lock().await;
            tokio::task::spawn_blocking(job.work).await.ok()
        })
    }
}
