//! An item as some file describes it, before any of it is understood.

use crate::{
    import::value::{self, Value},
    rules::{Coverage, Location, names},
};
use itertools::Itertools;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Name,
    Kind,
    /// Vaguer than the kind.
    Category,
    Cost,
    Weight,
    Count,
    Skill,
    Accuracy,
    Damage,
    DamageKind,
    Edge,
    Caliber,
    /// A calibre, a kind of round or a number of shots: sheets use the word for all three.
    Ammo,
    ArmorPiercing,
    Shots,
    /// A number of shots, or whether there is a clip.
    Clip,
    Rof,
    Automatic,
    Reliability,
    Range,
    Blast,
    Conceal,
    MinBody,
    Sp,
    SpAt(Location),
    /// Of both arms, or both legs. It is kept as the two locations.
    SpAtBoth([Location; 2]),
    Covers,
    Ev,
    Hard,
    /// The Humanity that an implant costs, which may be dice.
    Loss,
    /// What those dice gave.
    Lost,
    Surgery,
    // Those of vehicles and programs, which no header stands for.
    Sdp,
    SdpLeft,
    Passengers,
    TopSpeed,
    Strength,
    Memory,
    /// It says something only where it is true, since false is a program's default.
    Is(Trait),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trait {
    Automatic,
    Edged,
    Mono,
    Thrown,
    Melee,
    Skinweave,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Weapon,
    Armor,
    Implant,
    Gear,
    Vehicle,
    Program,
}

impl Field {
    /// Reads a header, in English or German.
    pub fn parse(header: &str) -> Option<Self> {
        let header = names::fold(header);
        let located = || {
            let place = header.strip_prefix("sp").or(header.strip_suffix("sp"));
            let covered = Coverage::parse(place.unwrap_or(&header)).ok()?;
            let single = covered.iter().exactly_one().ok().map(Self::SpAt);
            single.or_else(|| covered.iter().collect_array().map(Self::SpAtBoth))
        };
        Some(match header.as_str() {
            "name" | "item" | "itemname" | "weaponname" | "armorname" | "model" | "modell"
            | "bezeichnung" | "gegenstand" | "waffenname" => Self::Name,
            "kind" | "type" | "weapontype" | "wpntype" | "armortype" | "typ" | "art"
            | "waffentyp" | "waffenart" => Self::Kind,
            "class" | "category" | "subcategory" | "kategorie" | "klasse" => Self::Category,
            "weight" | "wt" | "kg" | "gewicht" => Self::Weight,
            "count" | "quantity" | "qty" | "anzahl" | "menge" => Self::Count,
            "hc" | "humanitycost" | "humanity" | "menschlichkeit" => Self::Loss,
            "hl" | "humanityloss" | "menschlichkeitsverlust" => Self::Lost,
            "surgery" | "surg" | "surgcode" | "surgerycode" | "operation" => Self::Surgery,
            "fullautocapable" | "burstcapable" | "burstfire" => Self::Is(Trait::Automatic),
            "isedged" | "edged" => Self::Is(Trait::Edged),
            "mono" | "ismono" => Self::Is(Trait::Mono),
            "thrown" | "isthrown" => Self::Is(Trait::Thrown),
            "ismelee" => Self::Is(Trait::Melee),
            "isskinweave" => Self::Is(Trait::Skinweave),
            "cost" | "costeb" | "price" | "priceeb" | "eb" | "preis" | "kosten" => Self::Cost,
            "skill" | "attackskill" | "fertigkeit" => Self::Skill,
            "wa" | "acc" | "accuracy" | "weaponaccuracy" | "zg" | "zielgenauigkeit"
            | "genauigkeit" => Self::Accuracy,
            "damage" | "dmg" | "dam" | "damageammo" | "schaden" => Self::Damage,
            "damagekind" | "schadensart" => Self::DamageKind,
            "edge" | "schneide" => Self::Edge,
            "caliber" | "calibre" | "cal" | "mm" | "kaliber" | "kal" => Self::Caliber,
            "ammo" | "ammotype" | "ammunition" | "munition" | "muni" => Self::Ammo,
            "ap" | "armorpiercing" | "panzerbrechend" => Self::ArmorPiercing,
            "shots" | "numshots" | "rounds" | "capacity" | "mag" | "magazine" | "magsize"
            | "clipsize" | "schuss" | "schusse" | "magazin" | "kapazitat" => Self::Shots,
            "clip" => Self::Clip,
            "rof" | "rateoffire" | "ff" | "feuerfrequenz" | "feuerrate" => Self::Rof,
            "automatic" | "auto" | "fullauto" | "automatisch" => Self::Automatic,
            "rel" | "reliability" | "zuv" | "zuverlassigkeit" | "zuverlaessigkeit" => {
                Self::Reliability
            }
            "range" | "rng" | "rangem" | "reichweite" | "rw" => Self::Range,
            "blast" | "burst" | "radius" | "blastradius" | "explosionsradius" => Self::Blast,
            "con" | "conc" | "conceal" | "concealability" | "concealment" | "tarnung"
            | "tarnbarkeit" | "verbergen" => Self::Conceal,
            "minbody" | "minimumbody" | "bodymin" | "bodmin" | "minbod" | "bod" | "km"
            | "korperbauminimum" => Self::MinBody,
            "sp" | "basesp" | "stoppingpower" | "panzerungswert" | "pw" | "schutz" => Self::Sp,
            "covers" | "cover" | "coverage" | "location" | "locations" | "area" | "bedeckt"
            | "schutzt" | "zonen" | "trefferzone" | "trefferzonen" | "abdeckung" => Self::Covers,
            "ev" | "enc" | "encumbrance" | "encumbrancevalue" | "behinderung" | "be" => Self::Ev,
            "hard" | "ishard" | "hardsoft" | "softhard" | "hart" => Self::Hard,
            _ => return located(),
        })
    }

    pub fn is_sp(self) -> bool {
        matches!(self, Self::Sp | Self::SpAt(_) | Self::SpAtBoth(_))
    }
}

#[derive(Debug, Clone, Default)]
pub struct Spec {
    values: BTreeMap<Field, Value>,
    /// Texts nearby that may tell its kind, such as a sheet's name.
    pub captions: Vec<String>,
    /// Where the file says it, or the place where the item stands does.
    pub sort: Option<Sort>,
}

impl Spec {
    /// Keeps the first value given for a field, unless that is blank.
    pub fn set(&mut self, field: Field, value: Value) {
        if let Field::SpAtBoth(both) = field {
            both.into_iter()
                .for_each(|at| self.set(Field::SpAt(at), value.clone()));
        } else if matches!(field, Field::Is(_)) && value::flag(&value.text) != Some(true) {
            // It says nothing.
        } else if field == Field::Name || !value::is_blank(&value.text) {
            self.values.entry(field).or_insert(value);
        }
    }

    /// Makes it plain that a field which is missing is unknown.
    pub fn set_or_blank(&mut self, field: Field) {
        self.values
            .entry(field)
            .or_insert_with(|| Value::new("", "?"));
    }

    pub fn get(&self, field: Field) -> Option<&Value> {
        self.values.get(&field)
    }

    pub fn take(&mut self, field: Field) -> Option<Value> {
        self.values.remove(&field)
    }

    pub fn text(&self, field: Field) -> &str {
        self.get(field).map_or("", |value| &value.text)
    }

    pub fn has(&self, field: Field) -> bool {
        self.values.contains_key(&field)
    }

    pub fn is(&self, quality: Trait) -> bool {
        self.has(Field::Is(quality))
    }

    /// Takes the other's values for the fields that it lacks.
    pub fn fill_from(&mut self, other: Self) {
        other
            .values
            .into_iter()
            .for_each(|(field, value)| self.set(field, value));
    }

    pub fn has_sp(&self) -> bool {
        self.values.keys().any(|field| field.is_sp())
    }
}
