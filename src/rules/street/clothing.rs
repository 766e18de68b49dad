//! Clothing prices (Chromebook 4, and Realityhack's correction).

use enum_map::{Enum, EnumMap};
use rust_decimal::Decimal;
use serde::{Deserialize, Deserializer, de};

use super::Eurobucks;
use crate::rules::{Armor, Coverage, Pricing, keywords, names::Named};

keywords! {
    #[derive(Enum)]
    pub enum Weight("garment-weight") {
        Light = "light",
        Medium = "medium",
        Heavy = "heavy",
    }
}

/// The tailor's price list.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clothing {
    pub garments: Vec<Garment>,
    pub default_style: String,
    pub styles: Vec<Feature>,
    pub default_quality: String,
    pub qualities: Vec<Feature>,
    pub options: Vec<Feature>,
    armor: EnumMap<Weight, Vec<Lining>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Garment {
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    #[serde(deserialize_with = "coverage")]
    pub covers: Coverage,
    pub base: Eurobucks,
    pub weight: Weight,
    leather: Option<Decimal>,
}

fn coverage<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Coverage, D::Error> {
    Coverage::parse(&String::deserialize(deserializer)?)
        .map_err(|part| de::Error::custom(format!("`{part}` is no hit location")))
}

/// A style, a quality or an option.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feature {
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    factor: Factor,
}

#[derive(Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "a number, or one each for light, medium and heavy"
)]
enum Factor {
    Flat(Decimal),
    ByWeight(EnumMap<Weight, Decimal>),
}

/// A row of the armor table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lining {
    pub sp: i32,
    pub factor: Decimal,
    #[serde(default)]
    pub ev: i32,
}

impl Named for Garment {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}

impl Named for Feature {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}

/// What a customer asks for.
#[derive(Debug)]
pub struct Order<'a> {
    pub garment: &'a Garment,
    pub leather: bool,
    pub quality: &'a Feature,
    pub style: &'a Feature,
    pub options: Vec<&'a Feature>,
    /// 0 for no armor.
    pub sp: i32,
}

/// Why the tailor turns an order down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsewable {
    NoLeather,
    TooMuchArmor {
        most: i32,
    },
    /// Only a replaced price list can get here.
    Priceless,
}

/// An order with its multipliers, and its price by both methods.
#[derive(Debug)]
pub struct Quote<'a> {
    pub order: Order<'a>,
    pub leather: Option<Decimal>,
    pub lining: Option<Lining>,
    /// Base x leather x quality, not yet rounded.
    pub start: Decimal,
    /// The multipliers of the style, each option and the armor.
    pub extras: Vec<Decimal>,
    pub book: Eurobucks,
    pub additive: Eurobucks,
}

impl Order<'_> {
    pub fn factor(&self, feature: &Feature) -> Decimal {
        match &feature.factor {
            Factor::Flat(factor) => *factor,
            Factor::ByWeight(factors) => factors[self.garment.weight],
        }
    }
}

impl Clothing {
    pub fn quote<'a>(&self, order: Order<'a>) -> Result<Quote<'a>, Unsewable> {
        let leather = order
            .leather
            .then(|| order.garment.leather.ok_or(Unsewable::NoLeather));
        let leather = leather.transpose()?;
        let lining = (order.sp > 0).then(|| self.lining(order.garment.weight, order.sp));
        let lining = lining.transpose()?;
        let features = std::iter::once(&order.style).chain(&order.options);
        let extras: Vec<Decimal> = features
            .map(|feature| order.factor(feature))
            .chain(lining.map(|lining| lining.factor))
            .collect();

        let start = (order.garment.base.to_decimal())
            .saturating_mul(leather.unwrap_or(Decimal::ONE))
            .saturating_mul(order.factor(order.quality));
        let multiplied = extras
            .iter()
            .copied()
            .fold(Decimal::ONE, Decimal::saturating_mul);
        let added = extras
            .iter()
            .copied()
            .fold(Decimal::ONE, Decimal::saturating_add);
        let price = |times| {
            Eurobucks::rounded(start.saturating_mul(times))
                .filter(|&price| price >= Eurobucks::ZERO)
                .ok_or(Unsewable::Priceless)
        };
        Ok(Quote {
            book: price(multiplied)?,
            additive: price(added)?,
            order,
            leather,
            lining,
            start,
            extras,
        })
    }

    /// Ours: an SP between two rows is priced as the next row up.
    fn lining(&self, weight: Weight, sp: i32) -> Result<Lining, Unsewable> {
        let rows = self.armor[weight].iter().copied();
        let most = rows.clone().map(|row| row.sp).max().unwrap_or(0);
        let enough = rows.filter(|row| row.sp >= sp);
        enough
            .min_by_key(|row| row.sp)
            .ok_or(Unsewable::TooMuchArmor { most })
    }
}

impl Quote<'_> {
    pub fn price(&self, pricing: Pricing) -> Eurobucks {
        match pricing {
            Pricing::Book => self.book,
            Pricing::Additive => self.additive,
        }
    }

    /// The garment as armor, if it is armored. Ours: it is soft, and halved by blades.
    pub fn armor(&self, name: String, pricing: Pricing) -> Option<Armor> {
        Some(Armor {
            ev: self.lining?.ev,
            cost: self.price(pricing),
            ..Armor::soft(name, self.order.sp, self.order.garment.covers)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Location, names::exact, street::Tables};

    /// `features` are the quality, the style and any options.
    fn quote(
        garment: &str,
        leather: bool,
        features: &[&str],
        sp: i32,
    ) -> Result<Quote<'static>, Unsewable> {
        let list = &Tables::embedded().clothing;
        let options = features[2..]
            .iter()
            .map(|name| exact(name, &list.options).unwrap());
        list.quote(Order {
            garment: exact(garment, &list.garments).unwrap(),
            leather,
            quality: exact(features[0], &list.qualities).unwrap(),
            style: exact(features[1], &list.styles).unwrap(),
            options: options.collect(),
            sp,
        })
    }

    const PLAIN: &[&str] = &["average", "generic"];

    fn prices(quote: Result<Quote, Unsewable>) -> [String; 2] {
        let quote = quote.unwrap();
        [quote.book.to_string(), quote.additive.to_string()]
    }

    #[test]
    fn the_authors_examples() {
        let features = ["designer", "edgerunner", "light panels", "reactimesh"];
        assert_eq!(
            prices(quote("jacket", true, &features, 16)),
            ["16800.00", "3640.00"]
        );
        assert_eq!(prices(quote("vest", false, PLAIN, 10)), ["37.50", "87.50"]);
    }

    #[test]
    fn no_armor_adds_no_multiplier() {
        assert_eq!(prices(quote("vest", false, PLAIN, 0)), ["25.00", "50.00"]);
        assert_eq!(
            quote("vest", false, PLAIN, 0)
                .unwrap()
                .armor(String::new(), Pricing::Book),
            None
        );
    }

    #[test]
    fn rounds_once_at_the_end_with_halves_up() {
        // 55 x 1.5 x 0.5 = 41.25; x 1.05 = 43.3125; x 3.05 = 125.8125.
        assert_eq!(
            prices(quote("skirt", true, &["poor", "generic"], 4)),
            ["43.31", "125.81"]
        );
        // 15 x 0.5 = 7.5; x 1.35 = 10.125; x 3.35 = 25.125.
        assert_eq!(
            prices(quote("hat", false, &["poor", "generic"], 8)),
            ["10.13", "25.13"]
        );
    }

    #[test]
    fn fireproofing_goes_by_weight() {
        let features = ["average", "generic", "fireproof"];
        for (garment, price) in [
            ("shirt", "80.00"),
            ("pants", "60.00"),
            ("heavy coat", "82.50"),
        ] {
            assert_eq!(prices(quote(garment, false, &features, 0))[0], price);
        }
    }

    #[test]
    fn an_sp_between_rows_keeps_its_sp_at_the_next_rows_price_and_ev() {
        let quote = quote("shirt", false, PLAIN, 13).unwrap();
        let armor = quote.armor("Shirt".into(), Pricing::Book).unwrap();
        assert_eq!((armor.cost, armor.ev), (Eurobucks::whole(40), 1));
        assert_eq!(
            [Location::LeftArm, Location::Head].map(|at| armor.sp[at]),
            [13, 0]
        );
        assert!(armor.halved_by_blades && !armor.hard);
    }

    #[test]
    fn refuses_what_a_garment_cannot_be() {
        for (garment, most) in [("vest", 18), ("jacket", 22), ("heavy coat", 25)] {
            assert!(quote(garment, false, PLAIN, most).is_ok());
            let refusal = quote(garment, false, PLAIN, most + 1).unwrap_err();
            assert_eq!(refusal, Unsewable::TooMuchArmor { most });
        }
        assert_eq!(
            quote("hood", true, PLAIN, 0).unwrap_err(),
            Unsewable::NoLeather
        );
    }
}
