//! How any question about odds is read, and handed to a job.

use crate::{
    commands::{Context, Handled, Job, Outcome},
    dice::Rng,
    view::{Language, Message, Refusal},
};

/// A GM's odds are private: even the question can give away what is coming.
pub fn later(
    cx: &Context<'_>,
    secret: bool,
    work: impl FnOnce(&mut Rng, Language) -> Result<Message, Refusal> + Send + Sync + 'static,
) -> Handled {
    let (seed, language) = (cx.dice.seed, cx.language());
    let work = Box::new(move || work(&mut Rng::seeded(seed), language));
    Ok(Outcome::Later(Job {
        private: secret || cx.is_gm(),
        work,
    }))
}
