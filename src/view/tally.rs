//! A player's dice beside what fair dice would give.

use super::{Text, t};
use crate::campaign::Tally;

/// The width of the longest bar.
const BAR: u64 = 14;

pub fn lines(tally: &Tally) -> Text {
    let dice = tally
        .dice()
        .filter(|(_, faces)| faces.iter().any(|&count| count > 0));
    let tables: Vec<_> = dice.map(|(sides, faces)| one_die(sides, faces)).collect();
    if tables.is_empty() {
        t!("tally-empty")
    } else {
        Text::lines(tables)
    }
}

fn one_die(sides: u32, faces: &[u32]) -> Text {
    let rolls: f64 = faces.iter().copied().map(f64::from).sum();
    let mean = faces
        .iter()
        .zip(1..)
        .map(|(&count, face)| f64::from(count) * f64::from(face))
        .sum::<f64>()
        / rolls;
    let sides_f = f64::from(sides);
    let expected = (sides_f + 1.0) / 2.0;
    // Fair dice stay within two standard errors of their mean 19 times in 20.
    let margin = 2.0 * ((sides_f * sides_f - 1.0) / 12.0 / rolls).sqrt();
    let tenths = |number: f64| {
        let tenths = (number * 10.0).round() as i64;
        t!("decimal", whole = tenths / 10, tenths = tenths % 10)
    };
    let most = u64::from(faces.iter().copied().max().unwrap_or(1));
    let bars = faces.iter().zip(1..).map(|(&count, face)| {
        let bar = "#".repeat((u64::from(count) * BAR / most) as usize);
        Text::Raw(format!("{face:>2} {bar:<width$} {count}", width = BAR as usize).into())
    });
    let summary = t!(
        "tally-die",
        sides = sides,
        rolls = rolls as i64,
        mean = tenths(mean),
        expected = tenths(expected),
        each = tenths(rolls / sides_f),
        usual = (mean - expected).abs() <= margin,
    );
    Text::lines([summary, Text::block(Text::lines(bars))])
}
