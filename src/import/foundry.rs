//! Actors and items of the Foundry VTT system `cyberpunk2020`.

use super::{
    file::json::Record,
    gear::{Field, Spec, terms},
    note::{Notes, Origin, Skip},
    sheet::{Number, Owned, Part, Sheet},
    value::{self, Value, excerpt},
};
use crate::campaign::sheet;
use crate::rules::{ByLocation, Keyword, Location, Stat, WeaponKind, names};
use serde_json::Value as Json;
use std::collections::HashMap;

/// An actor has about a hundred, mostly skills.
const MAX_ITEMS: usize = 1000;

const WEAPON_FIELDS: [(&str, Field); 11] = [
    ("accuracy", Field::Accuracy),
    ("damage", Field::Damage),
    ("ammoType", Field::Caliber),
    ("ap", Field::ArmorPiercing),
    ("shots", Field::Shots),
    ("rof", Field::Rof),
    ("reliability", Field::Reliability),
    ("range", Field::Range),
    ("concealability", Field::Conceal),
    ("attackSkill", Field::Skill),
    ("weaponType", Field::Kind),
];

/// An actor or an item.
#[derive(Clone, Copy)]
pub struct Entity<'a>(&'a Json);

/// The records that count. A pack is a log: a later line replaces or deletes an earlier one.
pub fn entities<'a>(records: &'a [Record], notes: &mut Notes) -> Vec<(Origin, Entity<'a>)> {
    let id = |record: &'a Record| record.value.as_ref()?["_id"].as_str();
    let latest: HashMap<_, _> = records.iter().map(|record| (id(record), record)).collect();
    let current = records
        .iter()
        .filter(|&record| id(record).is_none() || std::ptr::eq(latest[&id(record)], record));
    let entity = |record: &'a Record| {
        let mut origin = Origin {
            row: record.line,
            ..Origin::default()
        };
        let Some(json) = &record.value else {
            notes.add(&origin, Skip::BrokenJson);
            return None;
        };
        origin.name = excerpt(&text(&json["name"]));
        (json["$$deleted"] != true).then_some((origin, Entity(json)))
    };
    current.filter_map(entity).collect()
}

/// Numbers are stored as numbers or as strings, without a rule.
fn text(json: &Json) -> String {
    match json {
        Json::String(text) => text.trim().chars().take(value::MAX_LENGTH).collect(),
        Json::Number(_) | Json::Bool(_) => json.to_string(),
        _ => String::new(),
    }
}

fn whole(json: &Json) -> Option<i32> {
    value::whole(&text(json))
}

fn flag(json: &Json) -> Option<bool> {
    value::flag(&text(json))
}

/// Some files hold `stats.stats` where others hold `stats`.
fn unnested<'a>(payload: &'a Json, key: &str) -> &'a Json {
    let outer = &payload[key];
    outer.get(key).unwrap_or(outer)
}

impl<'a> Entity<'a> {
    /// It was `data` before Foundry 10.
    fn payload(self) -> &'a Json {
        self.0
            .get("system")
            .filter(|system| system.is_object())
            .unwrap_or(&self.0["data"])
    }

    fn kind(self) -> String {
        names::fold(&text(&self.0["type"]))
    }

    fn name(self) -> Value {
        Value::new("name", text(&self.0["name"]))
    }

    fn field(self, key: &str) -> Value {
        Value::new(key, text(&self.payload()[key]))
    }

    pub fn is_actor(self) -> bool {
        self.payload()["stats"].is_object()
    }

    pub fn is_item(self) -> bool {
        !self.is_actor() && self.payload().is_object() && !self.kind().is_empty()
    }

    pub fn items(self) -> impl Iterator<Item = Entity<'a>> {
        self.0["items"]
            .as_array()
            .into_iter()
            .flatten()
            .take(MAX_ITEMS)
            .map(Entity)
    }

    /// A weapon or a piece of armor.
    pub fn gear(self) -> Option<Owned> {
        let mut spec = Spec::default();
        spec.set(Field::Name, self.name());
        spec.set(Field::Cost, self.field("cost"));
        match self.kind().as_str() {
            "weapon" => Some(self.weapon(spec)),
            "armor" => Some(self.armor(spec)),
            _ => None,
        }
    }

    fn weapon(self, mut spec: Spec) -> Owned {
        // Shotguns are filed as rifles, grenades as heavy weapons and bows as exotic.
        let attack = self.field("attackType");
        let launched = terms::kind_in(&self.name().text) == Some(WeaponKind::Heavy);
        let by_attack =
            terms::kind(&attack.text).filter(|&kind| kind != WeaponKind::Thrown || !launched);
        if let Some(kind) = by_attack {
            spec.set(Field::Kind, attack.with(kind.code()));
        }
        for (key, field) in WEAPON_FIELDS {
            let value = self.field(key);
            // The system's template leaves a stat's name where the skill belongs.
            if field != Field::Skill || Stat::parse(&value.text).is_none() {
                spec.set(field, value);
            }
        }
        Owned::Weapon {
            spec,
            loaded: whole(&self.payload()["shotsLeft"]),
        }
    }

    fn armor(self, mut spec: Spec) -> Owned {
        spec.set(Field::Ev, self.field("encumbrance"));
        let mut wear = ByLocation::default();
        for (key, cover) in self.payload()["coverage"].as_object().into_iter().flatten() {
            if let Some(location) = Location::parse(key) {
                spec.set(
                    Field::SpAt(location),
                    Value::new(key, text(&cover["stoppingPower"])),
                );
                wear[location] = whole(&cover["ablation"]).unwrap_or(0);
            }
        }
        Owned::Armor {
            spec,
            wear,
            worn: self.is_equipped(),
        }
    }

    fn is_equipped(self) -> bool {
        flag(&self.payload()["equipped"]) != Some(false)
    }

    pub fn sheet(self, origin: Origin) -> Sheet {
        let payload = self.payload();
        let role = payload["role"].get("value").unwrap_or(&payload["role"]);
        let mut sheet = Sheet {
            origin,
            layered: false,
            ..Sheet::default()
        };
        sheet.add(Part::Name, self.name());
        sheet.add(Part::Role, Value::new("role", text(role)));
        if self.kind() == "npc" {
            sheet.add(Part::Npc, Value::new("type", "true"));
        }
        for (key, stat) in unnested(payload, "stats").as_object().into_iter().flatten() {
            if let Some(parsed) = Stat::parse(key) {
                sheet.add(
                    Part::Number(Number::Field(sheet::Field::Stat(parsed))),
                    Value::new(key, stat_text(stat)),
                );
            }
        }
        let numbers = [
            ("damage", Number::Wounds),
            ("age", Number::Field(sheet::Field::Age)),
            ("eurobucks", Number::Field(sheet::Field::Money)),
            ("reputation", Number::Field(sheet::Field::Reputation)),
        ];
        for (key, number) in numbers {
            sheet.add(Part::Number(number), self.field(key));
        }
        self.add_items(&mut sheet);
        if !self.items().any(|item| item.kind() == "skill") {
            add_old_skills(&mut sheet, "", unnested(payload, "skills"));
        }
        sheet
    }

    fn add_items(self, sheet: &mut Sheet) {
        let mut humanity = 0.0;
        for item in self.items() {
            let (name, payload) = (item.name(), item.payload());
            match (item.kind().as_str(), item.gear()) {
                (_, Some(gear)) => sheet.owned.push(gear),
                ("skill", _) => {
                    let key = if flag(&payload["isChipped"]) == Some(true) {
                        "chipLevel"
                    } else {
                        "level"
                    };
                    sheet.add(Part::Skill, Value::new(name.text, text(&payload[key])));
                }
                ("cyberware", _) if item.is_equipped() => {
                    let loss = text(&payload["humanityLoss"]).replace(',', ".");
                    humanity += loss.parse::<f64>().unwrap_or(0.0);
                    sheet.add(Part::Gear, name);
                }
                _ => sheet.untracked.push(excerpt(&name.text)),
            }
        }
        if humanity != 0.0 {
            let loss = Value::new("humanityLoss", humanity.floor().to_string());
            sheet.add(Part::Number(Number::HumanityLost), loss);
        }
    }
}

/// As a stat block would write it: the base, then the modified value if that differs.
fn stat_text(stat: &Json) -> String {
    let base = stat.get("base").or(stat.get("value")).unwrap_or(stat);
    match (whole(base), whole(&stat["tempMod"])) {
        (Some(base), Some(change)) if change != 0 => {
            format!("{base}/{}", base.saturating_add(change))
        }
        _ => text(base),
    }
}

/// The map of old actors, in which martial arts and piloting are groups.
fn add_old_skills(sheet: &mut Sheet, group: &str, skills: &Json) {
    for (key, skill) in skills.as_object().into_iter().flatten().take(MAX_ITEMS) {
        if skill.get("value").is_some() {
            let chip = skill
                .get("chipValue")
                .filter(|_| flag(&skill["chipped"]) == Some(true));
            let level = text(chip.unwrap_or(&skill["value"]));
            sheet.add(
                Part::Skill,
                Value::new(format!("{group} {key}").trim(), level),
            );
        } else if group.is_empty() && !key.is_empty() {
            add_old_skills(sheet, key, skill);
        }
    }
}
