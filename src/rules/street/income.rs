//! What a special ability earns each month.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Eurobucks;

/// Pay scales, by the name of the ability.
#[derive(Debug, Deserialize)]
pub struct Incomes(BTreeMap<String, Vec<Bracket>>);

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Bracket {
    from: i32,
    eb: Eurobucks,
}

impl Incomes {
    /// Each ability that pays someone whose skills are given by `level`, and what it pays.
    pub fn earned(&self, level: impl Fn(&str) -> i32) -> impl Iterator<Item = (&str, Eurobucks)> {
        self.0.iter().filter_map(move |(ability, scale)| {
            let level = level(ability);
            let reached = scale.iter().filter(|bracket| bracket.from <= level);
            Some((
                ability.as_str(),
                reached.max_by_key(|bracket| bracket.from)?.eb,
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::street::Tables;

    #[test]
    fn a_gambler_earns_by_lucky_sense() {
        let earned = |level| {
            Tables::embedded()
                .incomes
                .earned(|_| level)
                .collect::<Vec<_>>()
        };
        assert_eq!(earned(0), []);
        let scale = [1500, 1500, 1500, 1500, 1500, 3000, 5000, 7000, 8000, 10_000];
        for (level, eb) in (1..).zip(scale) {
            assert_eq!(earned(level), [("Lucky Sense", Eurobucks::whole(eb))]);
        }
    }
}
