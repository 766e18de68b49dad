//! Actors and items of the Foundry VTT system `cyberpunk2020`.

use super::{
    file::json::{self, text, whole},
    gear::{Field, Sort, Spec, damage, terms},
    note::Origin,
    sheet::{Number, Owned, Part, Sheet},
    value::{self, Value, excerpt},
};
use crate::{
    campaign::sheet,
    rules::{Keyword, Location, Stat, WeaponKind, names},
};
use serde_json::Value as Json;

/// An actor has about a hundred, mostly skills.
const MAX_ITEMS: usize = 1000;

/// These mean what they would as headers.
const ITEM_KEYS: [&str; 3] = ["cost", "weight", "quantity"];
const WEAPON_KEYS: [&str; 15] = [
    "accuracy",
    "damage",
    "ap",
    "shots",
    "rof",
    "reliability",
    "range",
    "concealability",
    "attackSkill",
    "weaponType",
    "isEdged",
    "edged",
    "mono",
    "fullAutoCapable",
    "burstCapable",
];
const ARMOR_KEYS: [&str; 2] = ["encumbrance", "armorType"];
const CYBERWARE_KEYS: [&str; 3] = ["humanityCost", "humanityLoss", "surgCode"];

/// An actor or an item.
#[derive(Clone, Copy)]
pub struct Entity<'a>(pub &'a Json);

fn copy(spec: &mut Spec, payload: &Json, keys: &[&str]) {
    for (&key, field) in keys
        .iter()
        .filter_map(|key| Some((key, Field::parse(key)?)))
    {
        let value = Value::new(key, text(&payload[key]));
        // The system's template leaves a stat's name where the skill belongs.
        if field != Field::Skill || Stat::parse(&value.text).is_none() {
            spec.set(field, value);
        }
    }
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

    /// Such as `Wolfpack (program)`.
    pub fn name_and_type(self) -> String {
        let kind = text(&self.0["type"]);
        format!(
            "{} ({})",
            excerpt(&self.name().text),
            excerpt(kind.rsplit('.').next().unwrap_or(""))
        )
    }

    /// None for a sort of thing that the game does not have.
    pub fn owned(self) -> Option<Owned> {
        let (mut owned, payload) = (Owned::default(), self.payload());
        owned.spec.set(Field::Name, self.name());
        copy(&mut owned.spec, payload, &ITEM_KEYS);
        owned.spec.sort = Some(match self.kind().as_str() {
            "weapon" => {
                self.weapon(&mut owned, payload);
                owned.spec.set_or_blank(Field::Damage);
                Sort::Weapon
            }
            "armor" => {
                self.armor(&mut owned);
                Sort::Armor
            }
            "cyberware" => {
                self.cyberware(&mut owned);
                Sort::Implant
            }
            "misc" => Sort::Gear,
            "vehicle" => {
                let figures = [
                    (Field::Sp, "sp", &payload["sp"]),
                    (Field::Sdp, "sdp.max", &payload["sdp"]["max"]),
                    (Field::SdpLeft, "sdp.value", &payload["sdp"]["value"]),
                    (Field::Passengers, "passengers", &payload["passengers"]),
                    (Field::TopSpeed, "speed.max", &payload["speed"]["max"]),
                ];
                figures.into_iter().for_each(|(field, key, json)| {
                    owned.spec.set(field, Value::new(key, text(json)))
                });
                Sort::Vehicle
            }
            "program" => {
                let keys = [
                    (Field::Strength, "power"),
                    (Field::Memory, "mu"),
                    (Field::Kind, "programType"),
                ];
                keys.into_iter()
                    .for_each(|(field, key)| owned.spec.set(field, self.field(key)));
                Sort::Program
            }
            _ => return None,
        });
        Some(owned)
    }

    fn weapon(self, owned: &mut Owned, payload: &Json) {
        // Shotguns are filed as rifles, grenades as heavy weapons and bows as exotic.
        let attack = Value::new("attackType", text(&payload["attackType"]));
        let launched = terms::kind_in(&self.name().text) == Some(WeaponKind::Heavy);
        let by_attack =
            terms::kind(&attack.text).filter(|&kind| kind != WeaponKind::Thrown || !launched);
        if let Some(kind) = by_attack {
            owned.spec.set(Field::Kind, attack.with(kind.code()));
        }
        if names::same(&attack.text, "mono") {
            owned.spec.set(Field::Edge, attack);
        }
        copy(&mut owned.spec, payload, &WEAPON_KEYS);
        let caliber = Value::new("ammoType", text(&payload["ammoType"]));
        owned.spec.set(Field::Caliber, caliber);
        owned.loaded = whole(&payload["shotsLeft"]);
    }

    fn armor(self, owned: &mut Owned) {
        copy(&mut owned.spec, self.payload(), &ARMOR_KEYS);
        for (key, cover) in json::fields(&self.payload()["coverage"]) {
            if let Some(location) = Location::parse(key) {
                let sp = Value::new(key, text(&cover["stoppingPower"]));
                owned.spec.set(Field::SpAt(location), sp);
                owned.wear[location] = whole(&cover["ablation"]).unwrap_or(0);
            }
        }
        owned.stowed = !self.is_equipped();
    }

    /// Whether cyberware is said to work as `Armor`, a `Weapon` or a `Chip`.
    fn works_as(self, kind: &str) -> bool {
        let work = &self.payload()["CyberWorkType"];
        work["Type"] == kind || json::elements(&work["Types"]).iter().any(|it| it == kind)
    }

    fn cyberware(self, owned: &mut Owned) {
        let (payload, work) = (self.payload(), &self.payload()["CyberWorkType"]);
        copy(&mut owned.spec, payload, &CYBERWARE_KEYS);
        for (key, sp) in json::fields(&work["Locations"]).filter(|_| self.works_as("Armor")) {
            if let Some(location) = Location::parse(key) {
                owned
                    .spec
                    .set(Field::SpAt(location), Value::new(key, text(sp)));
            }
        }
        self.armor(owned);
        if self.works_as("Weapon") {
            self.weapon(owned, &work["Weapon"]);
        }
        let flavor = self.field("flavor");
        let before = flavor
            .text
            .split_once(" damage")
            .and_then(|(it, _)| it.rsplit(' ').next());
        if let Some(dice) = before.filter(|it| damage::has_dice(it) && !it.starts_with('+')) {
            owned.spec.set(Field::Damage, flavor.with(dice));
        }
    }

    /// The skills of a chip, each with its level.
    pub fn chips(self) -> impl Iterator<Item = Value> {
        let skills = json::fields(&self.payload()["CyberWorkType"]["ChipSkills"]).take(MAX_ITEMS);
        let skills = skills.filter(move |_| self.works_as("Chip"));
        skills.map(|(skill, level)| Value::new(excerpt(skill), text(level)))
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
            ("ip", Number::Ip),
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
        for item in self.items() {
            let (name, payload) = (excerpt(&item.name().text), item.payload());
            let of_skill = |key| Value::new(&name, text(&payload[key]));
            let is_active = flag(&payload["CyberWorkType"]["ChipActive"]) != Some(false);
            let slotted = item.is_equipped() && is_active;
            match item.owned() {
                _ if item.chips().next().is_some() => item
                    .chips()
                    .for_each(|it| sheet.add(Part::Chip { slotted }, it)),
                // An implant that is not equipped is only owned.
                Some(mut owned) if owned.spec.sort == Some(Sort::Implant) && owned.stowed => {
                    owned.spec.sort = Some(Sort::Gear);
                    sheet.owned.push(owned)
                }
                Some(owned) => sheet.owned.push(owned),
                None if item.kind() == "skill" => {
                    sheet.add(Part::Skill, of_skill("level"));
                    sheet.add(Part::SkillIp, of_skill("ip"));
                    if flag(&payload["isChipped"]) == Some(true) {
                        sheet.add(Part::Chip { slotted: true }, of_skill("chipLevel"));
                    }
                }
                None => sheet.untracked.push(item.name_and_type()),
            }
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
            let name = excerpt(format!("{group} {key}").trim());
            sheet.add(Part::Skill, Value::new(&name, text(&skill["value"])));
            if flag(&skill["chipped"]) == Some(true) {
                sheet.add(
                    Part::Chip { slotted: true },
                    Value::new(name, text(&skill["chipValue"])),
                );
            }
        } else if group.is_empty() && !key.is_empty() {
            add_old_skills(sheet, key, skill);
        }
    }
}
