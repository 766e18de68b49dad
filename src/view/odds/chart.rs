//! Charts of odds, drawn section by section from the top down.

use super::figures::{decimal, percent};
use crate::{
    odds::Distribution,
    view::{
        Language, Text,
        picture::{
            Picture,
            canvas::{Canvas, Colour, MARGIN, Pen, SMALL, TOP, WIDTH},
        },
        t,
    },
};

const RIGHT: f32 = WIDTH - MARGIN;
/// More totals than this share columns.
const MOST_COLUMNS: i128 = 64;

pub struct Chart {
    canvas: Canvas,
    language: Language,
    /// Where the next section begins.
    y: f32,
}

/// A bar made of shares laid end to end, and the chance that is written after it.
pub struct Bar {
    pub label: Text,
    pub shares: Vec<(f64, Colour)>,
}

impl Chart {
    pub fn new(title: &Text, subtitle: &Text, language: Language) -> Self {
        let canvas = Canvas::new(&title.plain(language), &subtitle.plain(language));
        Self {
            canvas,
            language,
            y: TOP,
        }
    }

    pub fn legend(&mut self, entries: impl ExactSizeIterator<Item = (Text, Colour)>) {
        const SWATCH: f32 = 22.0;
        let pen =
            Pen::new(26.0, Colour::TEXT).within((RIGHT - MARGIN) / entries.len() as f32 - 56.0);
        let mut x = MARGIN;
        for (label, colour) in entries {
            self.canvas
                .rect((x, self.y + 4.0), (SWATCH, SWATCH), colour);
            x += 56.0 + self.write((x + 32.0, self.y + 24.0), &label, pen);
        }
        self.y += 44.0;
    }

    /// Bars on a scale of 0 to 100%, each followed by the chance of its first share.
    pub fn bars(&mut self, bars: impl IntoIterator<Item = Bar>, pitch: f32) {
        const LEFT: f32 = 260.0;
        const LENGTH: f32 = RIGHT - 140.0 - LEFT;
        for Bar { label, shares } in bars {
            let (height, baseline) = (pitch - 8.0, self.y + pitch / 2.0 + 5.0);
            self.write(
                (MARGIN, baseline),
                &label,
                Pen::new(26.0, Colour::TEXT).within(LEFT - MARGIN - 12.0),
            );
            self.canvas
                .rect((LEFT, self.y), (LENGTH, height), Colour::PANEL);
            let mut x = LEFT;
            for &(share, colour) in &shares {
                self.canvas
                    .rect((x, self.y), (LENGTH * share as f32, height), colour);
                x += LENGTH * share as f32;
            }
            if let Some(&(share, colour)) = shares.first() {
                let pen = Pen::new(26.0, colour).bold().right().within(134.0);
                self.write((RIGHT, baseline), &percent(share), pen);
            }
            self.y += pitch;
        }
        self.y += 14.0;
    }

    pub fn caption(&mut self, caption: &Text) {
        self.write((MARGIN, self.y + SMALL), caption, Pen::LABEL);
        self.y += 40.0;
    }

    /// A column for each total. Those from `marked` up stand out.
    pub fn columns(&mut self, totals: &Distribution, marked: Option<i64>, height: f32) {
        const LEFT: f32 = 130.0;
        let bins = Bins::of(totals, marked);
        let tallest = bins.chances.iter().copied().fold(0.0, f64::max);
        let step = round_step(tallest / 4.0);
        let lines = (tallest / step - 1e-9).ceil().max(1.0);
        let floor = self.y + 12.0 + height;
        let rise = |chance: f64| height * (chance / (step * lines)) as f32;
        for line in 0..=lines as u32 {
            let chance = step * f64::from(line);
            self.canvas.rect(
                (LEFT, floor - rise(chance)),
                (RIGHT - LEFT, 1.5),
                Colour::LINE,
            );
            let label = t!("number-percent", number = decimal(100.0 * chance, 2));
            self.write(
                (LEFT - 10.0, floor - rise(chance) + 8.0),
                &label,
                Pen::LABEL.right().within(100.0),
            );
        }
        let pitch = (RIGHT - LEFT) / bins.chances.len() as f32;
        let starts = (0..).map(|index| bins.first + index * bins.width);
        let widest = starts
            .clone()
            .take(bins.chances.len())
            .map(|start| Pen::LABEL.measure(&start.to_string()));
        let widest = widest.fold(0.0, f32::max);
        let every = round_step(f64::from((widest + 20.0) / pitch).max(1.0)) as i128;
        for (index, (start, &chance)) in starts.zip(&bins.chances).enumerate() {
            let (middle, width) = (
                LEFT + pitch * (index as f32 + 0.5),
                (0.82 * pitch).min(120.0),
            );
            let colour = if marked.is_some_and(|marked| start >= marked.into()) {
                Colour::AMBER
            } else {
                Colour::CYAN
            };
            self.canvas.rect(
                (middle - width / 2.0, floor - rise(chance)),
                (width, rise(chance)),
                colour,
            );
            let fits = middle + widest / 2.0 < WIDTH - 8.0 && middle > widest / 2.0 + 8.0;
            if start.div_euclid(bins.width) % every == 0 && fits {
                self.canvas.text(
                    (middle, floor + 30.0),
                    &start.to_string(),
                    Pen::LABEL.centred(),
                );
            }
        }
        self.y = floor + 40.0;
        if bins.totals > 1 {
            self.caption(&t!("odds-chart-bins", width = Text::shown(bins.totals)));
        }
    }

    /// `alt` is what the chart shows; the reply's text has every figure too.
    pub fn finish(self, alt: &Text) -> Picture {
        self.canvas
            .finish("odds", &alt.plain(self.language), self.y + 16.0)
    }

    fn write(&mut self, at: (f32, f32), text: &Text, pen: Pen) -> f32 {
        self.canvas.text(at, &text.plain(self.language), pen)
    }
}

/// The least of 1, 2, 5, 10, 20, ... (or of their fractions) that reaches `least`.
fn round_step(least: f64) -> f64 {
    let decade = 10_f64.powf(least.log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|step| step * decade);
    steps.find(|&step| step >= least).unwrap_or(10.0 * decade)
}

/// Totals in runs of equal width. Wider than `i64`, since totals may span all of it.
#[derive(Debug, PartialEq)]
struct Bins {
    first: i128,
    width: i128,
    /// How many totals can lie in one. Those of `3d6*5` are 5 apart.
    totals: i128,
    chances: Vec<f64>,
}

impl Bins {
    /// Leaves out tails too thin to see. One bin starts at `edge`.
    fn of(totals: &Distribution, edge: Option<i64>) -> Self {
        const TAIL: f64 = 0.0004;
        let [low, high] = [TAIL, 1.0 - TAIL].map(|share| i128::from(totals.quantile(share)));
        let gaps = totals
            .outcomes()
            .iter()
            .map(|&(total, _)| i128::from(total) - low);
        let step = gaps.fold(0, common_divisor).max(1);
        let steps = (high - low) / step + 1;
        let each = round_step((steps as f64 / MOST_COLUMNS as f64).max(1.0)) as i128;
        let width = each * step;
        let edge = edge.map_or(low, |edge| {
            i128::from(edge) + (low - i128::from(edge)).rem_euclid(step)
        });
        let first = low - (low - edge).rem_euclid(width);
        let mut chances = vec![0.0; ((high - first) / width + 1) as usize];
        for &(total, chance) in totals.outcomes() {
            let index = usize::try_from((i128::from(total) - first).div_euclid(width));
            if let Some(bin) = index.ok().and_then(|index| chances.get_mut(index)) {
                *bin += chance;
            }
        }
        Self {
            first,
            width,
            totals: each,
            chances,
        }
    }
}

fn common_divisor(a: i128, b: i128) -> i128 {
    if b == 0 {
        a.abs()
    } else {
        common_divisor(b, a % b)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn even(totals: impl IntoIterator<Item = i64>) -> Distribution {
        totals.into_iter().map(|total| (total, 1.0)).collect()
    }

    #[test]
    fn many_totals_share_columns_and_none_straddles_the_mark() {
        let bins = Bins::of(&even(1..=256), Some(103));
        assert_eq!((bins.first, bins.width, bins.chances.len()), (-2, 5, 52));
        assert_eq!(bins.chances.iter().sum::<f64>(), 1.0);
    }

    #[test]
    fn even_chances_make_even_columns() {
        for totals in [even(1..=100), even((1..=200).map(|n| 3 * n))] {
            let chances = Bins::of(&totals, None).chances;
            assert!(
                chances.iter().all(|chance| *chance == chances[0]),
                "{chances:?}"
            );
        }
    }

    #[test]
    fn extreme_totals_are_drawn() {
        for totals in [
            even([7]),
            even([i64::MIN, i64::MAX]),
            even([-3, 0, 1_000_000]),
        ] {
            let mut chart = Chart::new(&Text::EMPTY, &Text::EMPTY, Language::En);
            chart.columns(&totals, Some(0), 100.0);
            let picture = chart.finish(&Text::EMPTY);
            assert_eq!(
                picture
                    .svg
                    .matches(&Colour::CYAN.to_string())
                    .next()
                    .is_some(),
                totals.outcomes()[0].0 < 0
            );
            assert!(!picture.svg.contains("NaN") && picture.png().is_ok());
        }
    }
}
