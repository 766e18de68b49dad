//! The table of results, in the Markdown that `docs/performance.md` takes.

use anyhow::{Result, ensure};

#[derive(Clone, Copy)]
pub enum Bound {
    AtLeast(f64),
    AtMost(f64),
}

#[derive(Default)]
pub struct Report {
    rows: Vec<String>,
    missed: usize,
}

impl Report {
    pub fn row(&mut self, work: &str, figures: &str, result: f64, bound: Bound, unit: &str) {
        let (met, target) = match bound {
            Bound::AtLeast(least) => (result >= least, format!("≥ {least}")),
            Bound::AtMost(most) => (
                result <= most,
                format!("≤ {}", (most * 100.0).round() / 100.0),
            ),
        };
        self.missed += usize::from(!met);
        let verdict = if met { "met" } else { "**missed**" };
        let places = if result < 10.0 {
            2
        } else {
            usize::from(result < 100.0)
        };
        eprintln!("measured: {work}");
        self.rows.push(format!(
            "| {work} | {figures} | {result:.places$}{unit} | {target} | {verdict} |"
        ));
    }

    /// Prints the table, and fails if a target was missed.
    pub fn finish(self) -> Result<()> {
        ensure!(
            !self.rows.is_empty(),
            "no such part: try dice, odds, card, bot, uploads or worst"
        );
        println!("| Work | Measured | Result | Target | |\n|---|---|---|---|---|");
        println!("{}", self.rows.join("\n"));
        ensure!(
            self.missed == 0,
            "{} of {} targets missed",
            self.missed,
            self.rows.len()
        );
        Ok(())
    }
}

pub fn micros(seconds: f64) -> String {
    format!("{:.2} µs", 1e6 * seconds)
}

pub fn millis(seconds: f64) -> String {
    format!("{:.2} ms", 1e3 * seconds)
}
