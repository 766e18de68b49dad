//! One way of timing a call, for us and for the Rust peers alike.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

/// The median over 15 batches of at least 30 ms each.
pub fn seconds_per_call<T>(mut call: impl FnMut() -> T) -> f64 {
    let mut batch = |calls: u32| {
        let start = Instant::now();
        for _ in 0..calls {
            black_box(call());
        }
        start.elapsed()
    };
    let mut calls = 1;
    while batch(calls) < Duration::from_millis(30) {
        calls *= 2;
    }
    let mut batches: Vec<_> = (0..15).map(|_| batch(calls)).collect();
    batches.sort();
    batches[batches.len() / 2].as_secs_f64() / f64::from(calls)
}
