//! A finished answer: each total with its chance.

use std::collections::BTreeMap;

/// Totals in ascending order, each with a chance above 0. The chances add up to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution(Vec<(i64, f64)>);

impl Distribution {
    pub fn certain(total: i64) -> Self {
        Self(vec![(total, 1.0)])
    }

    pub fn outcomes(&self) -> &[(i64, f64)] {
        &self.0
    }

    pub fn mean(&self) -> f64 {
        self.expect(|total| total as f64)
    }

    /// The standard deviation.
    pub fn deviation(&self) -> f64 {
        let mean = self.mean();
        self.expect(|total| (total as f64 - mean).powi(2)).sqrt()
    }

    pub fn at_least(&self, least: i64) -> f64 {
        self.expect(|total| f64::from(total >= least)).min(1.0)
    }

    /// The lowest total that has `share` of all rolls at or below it.
    pub fn quantile(&self, share: f64) -> i64 {
        /// Keeps rounding from passing over a total that reaches the share exactly.
        const SLACK: f64 = 1e-12;
        let mut so_far = 0.0;
        let reached = self.0.iter().find(|(_, chance)| {
            so_far += chance;
            so_far + SLACK >= share
        });
        reached.or(self.0.last()).map_or(0, |&(total, _)| total)
    }

    /// The mean of `value` over all totals.
    pub fn expect(&self, value: impl Fn(i64) -> f64) -> f64 {
        self.0
            .iter()
            .fold(0.0, |sum, &(total, chance)| sum + value(total) * chance)
    }
}

/// Adds up the weights of equal totals, and scales them to chances.
impl FromIterator<(i64, f64)> for Distribution {
    fn from_iter<I: IntoIterator<Item = (i64, f64)>>(weighted: I) -> Self {
        let mut weights = BTreeMap::new();
        for (total, weight) in weighted.into_iter().filter(|&(_, weight)| weight > 0.0) {
            *weights.entry(total).or_insert(0.0) += weight;
        }
        let sum: f64 = weights.values().sum();
        Self(
            weights
                .into_iter()
                .map(|(total, weight)| (total, weight / sum))
                .collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_d4_has_its_known_figures() {
        let d4: Distribution = [4, 3, 2, 1, 1, 2, 3, 4]
            .map(|face| (face, 1.0))
            .into_iter()
            .collect();
        assert_eq!(d4.outcomes(), [(1, 0.25), (2, 0.25), (3, 0.25), (4, 0.25)]);
        assert_eq!((d4.mean(), d4.deviation()), (2.5, 1.25_f64.sqrt()));
        assert_eq!([0, 4, 5].map(|least| d4.at_least(least)), [1.0, 0.25, 0.0]);
        assert_eq!(
            [0.0, 0.5, 0.51, 1.0].map(|share| d4.quantile(share)),
            [1, 2, 3, 4]
        );
    }
}
