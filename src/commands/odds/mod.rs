//! `/odds`. Each command reads its options at once, and leaves the sums to a job.

mod check;
mod compare;
mod fight;
mod roll;
mod shoot;

use super::{Context, Handled, Job, Outcome, Spec};
use crate::{
    dice::Rng,
    odds::{Distribution, Method},
    view::{Language, Message, Refusal},
};
use serde_json::{Map, Value, json};

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<roll::Roll>(),
        Spec::of::<check::Check>(),
        Spec::of::<shoot::Shoot>(),
        Spec::of::<compare::Compare>(),
        Spec::of::<fight::Fight>(),
    ]
}

/// A GM's odds are private: even the question can give away what is coming.
fn later(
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

/// Reads a command's options with a GM's freedom, since nothing will come of it: anyone may ask
/// about another player's character, or about a flank. Whatever could be hidden from the caller
/// must have been looked up before.
fn supposing<T>(cx: &mut Context<'_>, declare: impl FnOnce(&mut Context<'_>) -> T) -> T {
    let gms = std::mem::replace(&mut cx.campaign.gms, [cx.caller.user.clone()].into());
    let declared = declare(cx);
    cx.campaign.gms = gms;
    declared
}

/// The fields that every answer has in `data`, and then its own.
fn data(totals: &Distribution, method: Method, own: Value) -> Value {
    let (depth, trials) = match method {
        Method::Exact { depth } => (depth, None),
        Method::Simulated { trials } => (None, Some(trials)),
    };
    let outcomes = totals
        .outcomes()
        .iter()
        .map(|&(total, chance)| (total.to_string(), chance.into()));
    let mut data = json!({
        "exact": trials.is_none(),
        "explosion_depth": depth,
        "trials": trials,
        "margin": method.margin(),
        "mean": totals.mean(),
    });
    data["distribution"] = outcomes.collect::<Map<_, _>>().into();
    if let (Value::Object(data), Value::Object(own)) = (&mut data, own) {
        data.extend(own);
    }
    data
}
