//! A weapon or a piece of armor as some file describes it, before any of it is understood.

use crate::import::value::{self, Value};
use crate::rules::{Coverage, Location, names};
use itertools::Itertools;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Name,
    Kind,
    Cost,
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
            "kind" | "type" | "weapontype" | "armortype" | "class" | "category" | "typ" | "art"
            | "waffentyp" | "waffenart" | "kategorie" => Self::Kind,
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
            "shots" | "rounds" | "capacity" | "mag" | "magazine" | "magsize" | "clipsize"
            | "schuss" | "schusse" | "magazin" | "kapazitat" => Self::Shots,
            "clip" => Self::Clip,
            "rof" | "rateoffire" | "ff" | "feuerfrequenz" | "feuerrate" => Self::Rof,
            "automatic" | "auto" | "fullauto" | "automatisch" => Self::Automatic,
            "rel" | "reliability" | "zuv" | "zuverlassigkeit" | "zuverlaessigkeit" => {
                Self::Reliability
            }
            "range" | "rng" | "rangem" | "reichweite" | "rw" => Self::Range,
            "blast" | "radius" | "blastradius" | "explosionsradius" => Self::Blast,
            "con" | "conc" | "conceal" | "concealability" | "concealment" | "tarnung"
            | "tarnbarkeit" | "verbergen" => Self::Conceal,
            "minbody" | "minimumbody" | "bodymin" | "bodmin" | "minbod" | "km"
            | "korperbauminimum" => Self::MinBody,
            "sp" | "stoppingpower" | "panzerungswert" | "pw" | "schutz" => Self::Sp,
            "covers" | "cover" | "coverage" | "location" | "locations" | "area" | "bedeckt"
            | "schutzt" | "zonen" | "trefferzone" | "trefferzonen" | "abdeckung" => Self::Covers,
            "ev" | "enc" | "encumbrance" | "encumbrancevalue" | "behinderung" | "be" => Self::Ev,
            "hard" | "hardsoft" | "softhard" | "hart" => Self::Hard,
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
}

impl Spec {
    /// Keeps the first value given for a field, unless that is blank.
    pub fn set(&mut self, field: Field, value: Value) {
        if let Field::SpAtBoth(both) = field {
            both.into_iter()
                .for_each(|at| self.set(Field::SpAt(at), value.clone()));
        } else if field == Field::Name || !value::is_blank(&value.text) {
            self.values.entry(field).or_insert(value);
        }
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

    pub fn has_sp(&self) -> bool {
        self.values.keys().any(|field| field.is_sp())
    }
}
