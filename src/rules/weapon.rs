//! Weapons as a catalogue describes them.

use super::{
    Ammo, DamageKind, Edge, Penetration, keywords,
    names::Named,
    omit_defaults::is_default,
    skill,
    street::{Caliber, Eurobucks},
};
use crate::dice::Formula;
use serde::{Deserialize, Serialize};

/// A gun that fires faster than this is automatic, unless its data says otherwise.
pub const MAX_SEMI_AUTOMATIC_ROF: i32 = 3;
/// The most that a magazine holds, and the highest rate of fire.
pub const MAX_ROUNDS: i32 = 1000;
pub const MAX_RANGE: i32 = 10_000;
pub const MAX_ACCURACY: i32 = 10;

keywords! {
    pub enum WeaponKind("weapon-kind") {
        Pistol = "pistol",
        Smg = "smg",
        Rifle = "rifle",
        Shotgun = "shotgun",
        Heavy = "heavy",
        Thrown = "thrown",
        Bow = "bow",
        Melee = "melee",
    }

    #[derive(Default)]
    pub enum Reliability("reliability") {
        VeryReliable = "very_reliable",
        #[default]
        Standard = "standard",
        Unreliable = "unreliable",
    }

    /// The least that hides a weapon.
    #[derive(Default)]
    pub enum Conceal("conceal") {
        Pocket = "pocket",
        Jacket = "jacket",
        LongCoat = "long_coat",
        #[default]
        Not = "not",
    }

    pub enum Grip("grip") {
        OneHand = "one_hand",
        TwoHands = "two_hands",
        Stock = "stock",
    }

    /// Weapons whose recoil is not worked out from their damage alone.
    pub enum Mechanism("mechanism") {
        GrenadeLauncher = "grenade_launcher",
        HighPressure = "high_pressure",
        Gauss = "gauss",
    }
}

impl WeaponKind {
    pub fn is_gun(self) -> bool {
        !matches!(self, Self::Thrown | Self::Bow | Self::Melee)
    }

    pub fn grip(self) -> Grip {
        match self {
            Self::Pistol | Self::Thrown | Self::Melee => Grip::OneHand,
            Self::Smg | Self::Bow => Grip::TwoHands,
            Self::Rifle | Self::Shotgun | Self::Heavy => Grip::Stock,
        }
    }
}

impl Reliability {
    /// The highest d10 on which a fumble jams the gun.
    pub fn jam_number(self) -> i32 {
        match self {
            Self::VeryReliable => 3,
            Self::Standard => 5,
            Self::Unreliable => 8,
        }
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    #[serde_with(skip_apply)]
    pub name: String,
    pub aliases: Vec<String>,
    #[serde_with(skip_apply)]
    pub kind: WeaponKind,
    /// Where it is not the usual one for its kind.
    pub skill: Option<String>,
    pub accuracy: i32,
    #[serde_with(skip_apply)]
    pub damage: Formula,
    /// What a list gave in the place of dice, such as `Special`. Each attack then has to say them.
    pub odd_damage: Option<String>,
    pub damage_kind: DamageKind,
    pub edge: Option<Edge>,
    /// What it comes loaded with, where that is not standard.
    pub ammo: Option<Ammo>,
    pub caliber: Option<Caliber>,
    /// The magazine, or how many are carried of a thrown weapon. 0 needs no ammunition.
    pub shots: i32,
    pub rof: i32,
    pub automatic: bool,
    pub clip: bool,
    pub reliability: Reliability,
    /// In metres. A thrown weapon goes by the thrower's BODY instead.
    pub range: i32,
    /// The radius of its blast, in metres.
    pub blast: Option<i32>,
    /// What a hit exposes its victim to, by name. The hit itself is that hazard's first damage.
    pub hazard: Option<String>,
    pub conceal: Conceal,
    /// Vehicular or fixed to a mount.
    pub mounted: bool,
    /// Part of its owner's body, so it weighs nothing and never changes hands.
    pub implant: bool,
    pub mechanism: Option<Mechanism>,
    /// A stated minimum BODY, which replaces the recoil formula.
    pub min_body: Option<i32>,
    pub cost: Eurobucks,
}

impl Named for Weapon {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}

impl Weapon {
    /// A weapon that is typical of its kind in all but its damage.
    pub fn new(name: impl Into<String>, kind: WeaponKind, damage: Formula) -> Self {
        let (shots, rof, range, conceal) = match kind {
            WeaponKind::Pistol => (10, 2, 50, Conceal::Jacket),
            WeaponKind::Smg => (30, 25, 150, Conceal::LongCoat),
            WeaponKind::Rifle => (30, 2, 400, Conceal::Not),
            WeaponKind::Shotgun => (10, 2, 50, Conceal::Not),
            WeaponKind::Heavy => (1, 1, 450, Conceal::Not),
            WeaponKind::Thrown => (1, 1, 0, Conceal::Pocket),
            WeaponKind::Bow => (12, 1, 150, Conceal::Not),
            WeaponKind::Melee => (0, 0, 0, Conceal::Not),
        };
        Self {
            name: name.into(),
            aliases: Vec::new(),
            kind,
            skill: None,
            accuracy: 0,
            damage,
            odd_damage: None,
            damage_kind: DamageKind::Kill,
            edge: None,
            ammo: None,
            caliber: None,
            shots,
            rof,
            automatic: rof > MAX_SEMI_AUTOMATIC_ROF,
            clip: matches!(
                kind,
                WeaponKind::Pistol | WeaponKind::Smg | WeaponKind::Rifle
            ),
            reliability: Reliability::Standard,
            range,
            blast: None,
            hazard: None,
            conceal,
            mounted: false,
            implant: false,
            mechanism: None,
            min_body: None,
            cost: Eurobucks::ZERO,
        }
    }

    /// Sets the rate of fire, and with it whether the weapon is automatic.
    pub fn set_rof(&mut self, rof: i32) {
        self.rof = rof;
        self.automatic = rof > MAX_SEMI_AUTOMATIC_ROF;
    }

    pub fn skill(&self) -> &str {
        self.skill.as_deref().unwrap_or(match self.kind {
            WeaponKind::Pistol => skill::HANDGUN,
            WeaponKind::Smg => skill::SUBMACHINEGUN,
            WeaponKind::Rifle | WeaponKind::Shotgun => skill::RIFLE,
            WeaponKind::Heavy => skill::HEAVY_WEAPONS,
            WeaponKind::Thrown => skill::ATHLETICS,
            WeaponKind::Bow => skill::ARCHERY,
            WeaponKind::Melee => skill::MELEE,
        })
    }

    /// Standard rounds need no mention, so they are not kept.
    pub fn load(&mut self, ammo: &Ammo) {
        self.ammo = ammo.is_special().then(|| Ammo {
            aliases: Vec::new(),
            ..ammo.clone()
        });
    }

    pub fn is_ranged(&self) -> bool {
        self.kind != WeaponKind::Melee
    }

    /// Sheets from 0.1.0 have these four without the mark.
    pub fn is_implant(&self) -> bool {
        let unmarked = ["Cyberarm Punch", "Cyberleg Kick", "Rippers", "Wolvers"];
        self.implant || unmarked.iter().any(|name| self.name.starts_with(name))
    }

    /// Its `shots` are how many there are.
    pub fn is_grenade(&self) -> bool {
        self.kind == WeaponKind::Thrown && self.blast.is_some() && self.shots > 0
    }

    /// Whether it takes a licence. Ours: a grenade counts as a heavy weapon.
    pub fn is_regulated(&self) -> bool {
        self.kind.is_gun() || self.kind == WeaponKind::Thrown && self.blast.is_some()
    }

    pub fn penetration(&self) -> Penetration {
        let loaded = self
            .ammo
            .as_ref()
            .map(|ammo| ammo.penetration)
            .unwrap_or_default();
        Penetration {
            edge: loaded.edge.or(self.edge),
            ..loaded
        }
    }
}
