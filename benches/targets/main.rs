//! Measures each speed and memory target beside its yardstick, in one run, and prints a table.
//!
//! `cargo bench --features internals` runs it all; `-- dice`, `odds`, `card`, `bot`,
//! `uploads` or `worst` runs a part.
//! `docs/performance.md` describes the method. It needs Linux, and `python3` with `venv`.

mod bare_bot;
mod bot;
mod equipment;
mod peers;
mod report;
mod server;
#[path = "../../tests/it/standin/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest of it")]
mod standin;
mod timing;
mod uploads;
mod worst_user;

use anyhow::{Result, ensure};
use firefight::internals::bench;
use peers::Peers;
use report::{Bound, Report, micros, millis};
use std::time::Instant;
use timing::seconds_per_call;

const ROLLS: [&str; 3] = ["1d10+14", "4d6kh3", "100d6"];

fn main() -> Result<()> {
    if let Some(database) = std::env::var_os(bare_bot::DATABASE) {
        return bare_bot::serve(database.as_ref());
    }
    let parts: Vec<_> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|named| named == part);
    let mut report = Report::default();
    if wanted("dice") {
        dice(&mut report)?;
    }
    if wanted("odds") {
        odds(&mut report)?;
    }
    if wanted("card") {
        card(&mut report)?;
    }
    if wanted("bot") {
        bot::measure(&mut report)?;
    }
    if wanted("uploads") {
        uploads::measure(&mut report)?;
    }
    if wanted("worst") {
        worst_user::measure(&mut report)?;
    }
    report.finish()
}

fn dice(report: &mut Report) -> Result<()> {
    for text in ROLLS {
        let peers = Peers::rolling(text)?;
        let mut roll = bench::roll(text);
        roll()?;
        let ours = seconds_per_call(roll);
        for (peer, target) in [("d20", 100.0), ("caith", 1.0), ("tyche", 1.0)] {
            let theirs = peers.get(peer)?;
            let figures = format!("{}; {peer} {}", micros(ours), micros(theirs));
            let work = format!("Parse, roll and format `{text}`");
            report.row(
                &work,
                &figures,
                theirs / ours,
                Bound::AtLeast(target),
                "× as fast",
            );
        }
    }
    Ok(())
}

fn odds(report: &mut Report) -> Result<()> {
    let icepool = Peers::python(&["burst"])?;
    let mut burst = bench::burst()?;
    ensure!(
        (burst() - icepool.get("mean")?).abs() < 1e-9,
        "icepool has another mean"
    );
    let (ours, theirs) = (seconds_per_call(burst), icepool.get("seconds")?);
    let figures = format!("{}; icepool {}", millis(ours), millis(theirs));
    report.row(
        "Exact odds of 30 hits",
        &figures,
        theirs / ours,
        Bound::AtLeast(2000.0),
        "× as fast",
    );

    for (foes, band, most) in [
        ("Ganger", "close", 2.0),
        ("Security Guard", "medium", theirs / 8.0),
    ] {
        let (seconds, (played, rounds)) = median_of_three(bench::fights(foes, band)?)?;
        ensure!(played == 10_000, "only {played} fights were played");
        let work = format!("10,000 fights of 4 Beat Cops against 6 {foes}s at {band} range");
        report.row(
            &work,
            &format!("{rounds:.1} rounds a fight"),
            seconds,
            Bound::AtMost(most),
            " s",
        );
    }
    for foes in ["Ganger", "Security Guard"] {
        let (seconds, played) = median_of_three(bench::balance(foes)?)?;
        let work = format!("`/odds balance` of {foes}s for a party of four");
        report.row(
            &work,
            &format!("{played} fights"),
            seconds,
            Bound::AtMost(theirs / 4.0),
            " s",
        );
    }
    Ok(())
}

/// In seconds, with what that run gave.
fn median_of_three<T>(mut work: impl FnMut() -> Result<T>) -> Result<(f64, T)> {
    let mut runs = Vec::new();
    for _ in 0..3 {
        let start = Instant::now();
        let result = work()?;
        runs.push((start.elapsed(), result));
    }
    runs.sort_by_key(|&(elapsed, _)| elapsed);
    let (elapsed, result) = runs.swap_remove(1);
    Ok((elapsed.as_secs_f64(), result))
}

fn card(report: &mut Report) -> Result<()> {
    let mut card = bench::card()?;
    let figures = format!("{} KiB of PNG", card()?.len() / 1024);
    report.row(
        "A character card",
        &figures,
        1e3 * seconds_per_call(card),
        Bound::AtMost(25.0),
        " ms",
    );
    Ok(())
}
