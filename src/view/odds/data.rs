//! Odds for `--json`.

use crate::odds::{Distribution, Method};
use serde_json::{Map, Value, json};

/// The fields that every answer has in `data`, and then its own.
pub fn data(totals: &Distribution, method: Method, own: Value) -> Value {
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
