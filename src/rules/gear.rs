//! Everyday gear as a catalogue describes it, and what things cost.

use super::{
    Weight,
    condition::ConditionRow,
    effect::Tag,
    names::Named,
    net::{Deck, Program},
    omit_defaults::is_default,
    street::Eurobucks,
    vehicle::Vehicle,
    weapon::MAX_RANGE,
};
use crate::dice::Formula;
use rust_decimal::{Decimal, RoundingStrategy};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU16;

/// The most of one thing in a stack.
pub const MAX_COUNT: i32 = 1_000_000;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gear {
    #[serde_with(skip_apply)]
    pub name: String,
    pub aliases: Vec<String>,
    pub price: Eurobucks,
    pub weight: Weight,
    /// How many the price and the weight are for, where that is not one.
    pub pack: Option<NonZeroU16>,
    /// What a dose does.
    #[serde(rename = "use")]
    pub on_use: Option<Box<ConditionRow>>,
    pub charge: Option<Charge>,
    /// The hazards that carrying it keeps off.
    pub ignores: Vec<Tag>,
    pub vehicle: Option<Box<Vehicle>>,
    pub deck: Option<Deck>,
    pub program: Option<Box<Program>>,
    /// The memory units that a program or a file takes in a deck.
    pub mu: i32,
}

/// One unit of an explosive.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Charge {
    pub damage: Formula,
    pub radius: i32,
}

impl Charge {
    /// In metres. More units reach further, and do no more damage there (ours).
    pub fn reach(&self, count: i32) -> i32 {
        self.radius.saturating_mul(count).min(MAX_RANGE)
    }

    /// What they are fixed to takes the damage of each, and gives way at over twice its SP (ours).
    pub fn breaches(damage: i32, count: i32, sp: i32) -> bool {
        damage * count > 2 * sp
    }
}

impl Named for Gear {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}

impl Gear {
    /// Something that no catalogue lists.
    pub fn unlisted(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            weight: Weight::kg(1),
            ..Self::default()
        }
    }

    pub fn is_for_the_net(&self) -> bool {
        self.deck.is_some() || self.program.is_some()
    }

    pub fn pack(&self) -> i32 {
        self.pack.map_or(1, |pack| pack.get().into())
    }

    pub fn weight_of(&self, count: i32) -> Weight {
        self.weight.share(count, self.pack())
    }

    /// A damaged vehicle is worth the share of its SDP that is left (ours).
    pub fn worth(&self, count: i32) -> Worth {
        let new = Worth::of(self.price, count).0 / Decimal::from(self.pack());
        Worth(match &self.vehicle {
            Some(it) => new * Decimal::from(it.sdp - it.damage) / Decimal::from(it.sdp.max(1)),
            None => new,
        })
    }
}

/// A list price before it is rounded. Rounding goes the shop's way, so that buying a box and
/// selling it round by round makes no money.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Worth(Decimal);

impl Worth {
    pub fn of(price: Eurobucks, count: i32) -> Self {
        Self(price.to_decimal() * Decimal::from(count))
    }

    pub fn to_buy(self) -> Eurobucks {
        Self::rounded(self.0, RoundingStrategy::AwayFromZero)
    }

    pub fn to_sell(self, percent: i32) -> Eurobucks {
        Self::rounded(
            self.0 * Decimal::new(percent.into(), 2),
            RoundingStrategy::ToZero,
        )
    }

    fn rounded(amount: Decimal, strategy: RoundingStrategy) -> Eurobucks {
        Eurobucks::rounded(amount.round_dp_with_strategy(2, strategy)).unwrap_or(Eurobucks::MAX)
    }
}

impl std::iter::Sum for Worth {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        Self(parts.map(|part| part.0).sum())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn part_of_a_pack_is_priced_and_weighed_pro_rata() {
        let cans = Gear {
            price: Eurobucks::whole(100),
            weight: Weight::kg(3),
            pack: NonZeroU16::new(6),
            ..Gear::unlisted("Beer")
        };
        let one = cans.worth(1);
        let prices = [one.to_buy(), one.to_sell(100), cans.worth(6).to_sell(50)];
        assert_eq!(prices.map(Eurobucks::hundredths), [1667, 1666, 5000]);
        assert_eq!(cans.weight_of(1), Weight::grams(500));
    }
}
