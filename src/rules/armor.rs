//! Pieces of armor, and how their layers add up (Mike Pondsmith).

use super::{
    ArmorScale, ByLocation, Coverage, Edge, Keyword, Location, keywords,
    names::Named,
    omit_defaults::{self, is_default},
    street::Eurobucks,
};
use serde::{Deserialize, Serialize};

pub const MAX_LAYERS: usize = 3;
pub const MAX_SP: i32 = 200;
pub const MAX_EV: i32 = 20;
/// Soft armor below this SP is no help against fire, and any wears by this much (Book).
const FIREPROOF: i32 = 16;
const FIRE_WEAR: i32 = 2;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StoppingPower(pub i32);

impl StoppingPower {
    pub const NONE: Self = Self(0);

    /// What two layers gain over the stronger one. A layer at SP 0 adds nothing.
    pub fn bonus(self, other: Self) -> i32 {
        match (self.0 - other.0).abs() {
            _ if self.min(other) == Self::NONE => 0,
            ..=4 => 5,
            5..=8 => 4,
            9..=14 => 3,
            15..=20 => 2,
            21..=26 => 1,
            27.. => 0,
        }
    }

    pub fn combine(self, other: Self) -> Self {
        Self(self.max(other).0 + self.bonus(other))
    }
}

keywords! {
    pub enum ArmorImplant("implant") {
        /// Takes one of the three layers, but is not counted for the REF penalty.
        Skinweave = "skinweave",
        Subdermal = "subdermal",
    }
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Armor {
    #[serde_with(skip_apply)]
    pub name: String,
    pub aliases: Vec<String>,
    /// As new; 0 where the piece does not reach.
    #[serde(with = "omit_defaults")]
    #[serde_with(skip_apply)]
    pub sp: ByLocation<i32>,
    #[serde(with = "omit_defaults", skip_serializing_if = "is_default")]
    #[serde_with(skip_apply)]
    pub wear: ByLocation<i32>,
    pub ev: i32,
    pub hard: bool,
    pub halved_by_blades: bool,
    pub implant: Option<ArmorImplant>,
    pub cost: Eurobucks,
    /// Not worn, and left somewhere safe.
    pub stashed: bool,
}

impl Named for Armor {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}

impl Armor {
    /// A soft piece with no EV.
    pub fn soft(name: impl Into<String>, sp: i32, covers: Coverage) -> Self {
        let mut armor = Self {
            name: name.into(),
            halved_by_blades: true,
            ..Self::default()
        };
        armor.reshape(sp, covers);
        armor
    }

    pub fn reshape(&mut self, sp: i32, covers: Coverage) {
        self.sp = ByLocation::from_fn(|location| if covers.contains(location) { sp } else { 0 });
    }

    /// Overrides whatever is given. No blade halves hard armor.
    pub fn alter(
        &mut self,
        sp: Option<i32>,
        covers: Option<Coverage>,
        ev: Option<i32>,
        hard: Option<bool>,
    ) {
        if sp.is_some() || covers.is_some() {
            self.reshape(
                sp.unwrap_or(self.rating()),
                covers.unwrap_or(self.coverage()),
            );
        }
        self.ev = ev.unwrap_or(self.ev);
        self.hard = hard.unwrap_or(self.hard);
        self.halved_by_blades &= !self.hard;
    }

    pub fn covers(&self, location: Location) -> bool {
        self.sp[location] > 0
    }

    pub fn coverage(&self) -> Coverage {
        let all = Location::ALL.iter().copied();
        all.filter(|&location| self.covers(location)).collect()
    }

    /// The SP that the piece is sold as.
    pub fn rating(&self) -> i32 {
        self.sp.values().copied().max().unwrap_or(0)
    }

    /// The SP left at a location: scaled to the nearest whole number, then worn.
    pub fn remaining(&self, location: Location, scale: ArmorScale) -> i32 {
        let scaled = match scale {
            ArmorScale::Full => self.sp[location],
            ArmorScale::TwoThirds => (2 * self.sp[location] + 1) / 3,
        };
        (scaled - self.wear[location]).max(0)
    }

    /// Returns how much it had left to lose of that.
    fn wear_down(&mut self, location: Location, amount: i32, scale: ArmorScale) -> i32 {
        let lost = amount.min(self.remaining(location, scale));
        self.wear[location] += lost;
        lost
    }

    fn against(&self, location: Location, scale: ArmorScale, edge: Option<Edge>) -> StoppingPower {
        let sp = self.remaining(location, scale);
        StoppingPower(match edge {
            Some(Edge::Blade) if self.halved_by_blades => sp / 2,
            Some(Edge::Mono) if self.hard => sp * 2 / 3,
            Some(Edge::Mono) => sp / 3,
            Some(Edge::Fire) if !self.hard && sp < FIREPROOF => 0,
            Some(Edge::Blade | Edge::Fire) | None => sp,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LayerError {
    TooMany(Location),
    SecondHard(Location),
}

/// What someone wears, from the inside out.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outfit(Vec<Armor>);

impl Outfit {
    pub fn pieces(&self) -> &[Armor] {
        &self.0
    }

    /// For changing wear; the pieces' shapes are checked only by [`Self::put_on`].
    pub fn pieces_mut(&mut self) -> &mut [Armor] {
        &mut self.0
    }

    pub fn at(&self, location: Location) -> impl Iterator<Item = &Armor> {
        self.0.iter().filter(move |piece| piece.covers(location))
    }

    /// Puts a piece on outermost, or an implant under all clothing.
    pub fn put_on(&mut self, mut piece: Armor) -> Result<(), LayerError> {
        piece.stashed = false;
        for location in piece.coverage().iter() {
            if self.at(location).count() >= MAX_LAYERS {
                return Err(LayerError::TooMany(location));
            }
            if piece.hard && self.at(location).any(|worn| worn.hard) {
                return Err(LayerError::SecondHard(location));
            }
        }
        let place = match piece.implant {
            Some(_) => self.0.partition_point(|worn| worn.implant.is_some()),
            None => self.0.len(),
        };
        self.0.insert(place, piece);
        Ok(())
    }

    pub fn take_off(&mut self, index: usize) -> Armor {
        self.0.remove(index)
    }

    /// The SP of each layer at a location, from the inside out.
    pub fn layers(
        &self,
        location: Location,
        scale: ArmorScale,
        edge: Option<Edge>,
    ) -> impl Iterator<Item = StoppingPower> {
        let pieces = self.at(location);
        pieces.map(move |piece| piece.against(location, scale, edge))
    }

    pub fn sp(&self, location: Location, scale: ArmorScale, edge: Option<Edge>) -> StoppingPower {
        let layers = self.layers(location, scale, edge);
        layers.fold(StoppingPower::NONE, StoppingPower::combine)
    }

    pub fn sp_by_location(&self, scale: ArmorScale) -> ByLocation<StoppingPower> {
        ByLocation::from_fn(|location| self.sp(location, scale, None))
    }

    pub fn encumbrance(&self) -> i32 {
        self.0.iter().map(|piece| piece.ev).sum()
    }

    pub fn layering_penalty(&self) -> i32 {
        let counts = |piece: &&Armor| piece.implant != Some(ArmorImplant::Skinweave);
        let mut depths = ByLocation::<u8>::default();
        for piece in self.0.iter().filter(counts) {
            for (location, depth) in &mut depths {
                *depth += u8::from(piece.covers(location));
            }
        }
        match depths.into_values().max() {
            Some(3..) => 3,
            Some(2) => 1,
            _ => 0,
        }
    }

    pub fn ref_penalty(&self) -> i32 {
        self.encumbrance() + self.layering_penalty()
    }

    /// Fire wears soft pieces even where it does not get through, and hard ones by `wear`. Returns
    /// the most that any piece lost.
    pub fn burn(&mut self, location: Location, wear: i32, scale: ArmorScale) -> i32 {
        let lost = self.0.iter_mut().map(|piece| {
            let amount = if piece.hard { wear } else { FIRE_WEAR };
            piece.wear_down(location, amount, scale)
        });
        lost.max().unwrap_or(0)
    }

    /// Acid eats this much SP, from the outside in. Returns what is left of it.
    pub fn corrode(&mut self, location: Location, acid: i32, scale: ArmorScale) -> i32 {
        let eat = |left, piece: &mut Armor| left - piece.wear_down(location, left, scale);
        self.0.iter_mut().rev().fold(acid, eat)
    }

    /// Wears down every piece at a location. Wear past SP 0 is not recorded.
    pub fn wear_down(&mut self, location: Location, amount: i32, scale: ArmorScale) {
        for piece in &mut self.0 {
            piece.wear_down(location, amount, scale);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{ArmorScale::*, Location::*, *};
    use crate::rules::{Tables, testing::seeded};
    use proptest::prelude::*;

    fn bare(layers: &[i32]) -> Outfit {
        Outfit(
            layers
                .iter()
                .map(|&sp| Armor::soft("", sp, Coverage::ALL))
                .collect(),
        )
    }

    fn dressed(names: &[&str]) -> Result<Outfit, LayerError> {
        let mut outfit = Outfit::default();
        for name in names {
            outfit.put_on(Tables::built_in().armor_named(name))?;
        }
        Ok(outfit)
    }

    #[test]
    fn layers_combine_in_the_order_worn() {
        let cases: [(&[i32], i32); 4] = [
            (&[10, 14], 19),
            (&[20, 4], 22),
            (&[10, 14, 20], 25),
            (&[20, 14, 10], 27),
        ];
        for (layers, sp) in cases {
            assert_eq!(bare(layers).sp(Torso, Full, None).0, sp, "{layers:?}");
        }
    }

    #[test]
    fn every_boundary_of_the_bonus_table() {
        let bonus = |difference: i32| StoppingPower(1).bonus(StoppingPower(1 + difference));
        let differences = [0, 4, 5, 8, 9, 14, 15, 20, 21, 26, 27];
        assert_eq!(differences.map(bonus), [5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 0]);
    }

    #[test]
    fn ripperjack() {
        let outfit =
            dressed(&["Kevlar T-Shirt", "Light Armor Jacket", "Heavy Armor Jacket"]).unwrap();
        let sp = outfit.sp_by_location(Full);
        assert_eq!(
            (sp[Torso].0, sp[LeftArm].0, outfit.ref_penalty()),
            (25, 24, 5)
        );
    }

    #[test]
    fn skinweave_goes_innermost_and_costs_no_ref() {
        let outfit = dressed(&["Light Armor Jacket", "Skinweave"]).unwrap();
        assert_eq!(
            (outfit.pieces()[0].name(), outfit.ref_penalty()),
            ("Skinweave", 0)
        );
        assert_eq!(
            dressed(&["Light Armor Jacket", "Subdermal"])
                .unwrap()
                .ref_penalty(),
            1
        );
    }

    #[test]
    fn pieces_side_by_side_are_no_layering() {
        let outfit = dressed(&["Steel Helmet", "Light Armor Jacket", "Flak Pants"]).unwrap();
        assert_eq!(outfit.layering_penalty(), 0);
    }

    #[test]
    fn a_fourth_layer_and_a_second_hard_one_are_refused() {
        let four = dressed(&["Skinweave", "Kevlar", "Heavy Leather", "Flak Vest"]);
        assert_eq!(four, Err(LayerError::TooMany(Torso)));
        assert_eq!(
            dressed(&["Flak Pants", "MetalGear"]),
            Err(LayerError::SecondHard(RightLeg))
        );
    }

    #[test]
    fn scaling_comes_before_wear_and_wear_stops_at_zero() {
        let mut outfit = bare(&[1, 10]);
        assert_eq!(outfit.sp(Torso, TwoThirds, None).0, 11, "1 and 7");
        outfit.wear_down(Torso, 2, TwoThirds);
        assert_eq!(
            outfit.sp(Torso, TwoThirds, None).0,
            5,
            "a spent piece gives no bonus"
        );
        assert_eq!(outfit.pieces()[0].wear[Torso], 1);
        assert_eq!(
            (
                outfit.sp(Torso, Full, None).0,
                outfit.sp(Head, Full, None).0
            ),
            (8, 13)
        );
        assert_eq!(outfit.ref_penalty(), 1);
    }

    #[test]
    fn edges_cut_each_piece_before_layering() {
        let sp = |names: &[&str], edge| dressed(names).unwrap().sp(Torso, Full, Some(edge)).0;
        assert_eq!(sp(&["Light Armor Jacket"], Edge::Blade), 7);
        assert_eq!(sp(&["Heavy Leather"], Edge::Blade), 4);
        assert_eq!(
            sp(&["Light Armor Jacket", "Flak Vest"], Edge::Mono),
            16,
            "4 and 13"
        );
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn layering_is_never_below_the_best_layer(layers in prop::collection::vec(0..60, 1..=3)) {
            let best = *layers.iter().max().unwrap();
            let sp = bare(&layers).sp(Torso, Full, None).0;
            prop_assert!((best..=best + 10).contains(&sp));
        }
    }
}
