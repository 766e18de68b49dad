//! Characters in plain JSON, whose keys are as loose as a spreadsheet's headers. The saved
//! character of cybersmily's generator is one of those, with a few keys of its own.

use super::columns::plain_column;
use crate::{
    import::{
        file::json::{self, elements, fields, get, text, whole},
        gear::{
            Field, Lookup, Sort, Spec,
            columns::{self, Unknown},
        },
        note::Origin,
        sheet::{Number, Owned, Part, Sheet},
        value::{self, Value, excerpt},
    },
    rules::{Keyword, Location, Stat, names},
};
use itertools::Itertools;
use serde_json::Value as Json;

/// Keys of a character, and entries of one of its lists. The generator lists every skill.
const MAX_ENTRIES: usize = 500;

fn stats(object: &Json) -> impl Iterator<Item = &Json> {
    let all = fields(object)
        .take(MAX_ENTRIES)
        .chain(fields(get(object, &["stats", "attributes"])).take(MAX_ENTRIES));
    all.filter(|(key, _)| key.len() < 16 && Stat::parse(key).is_some())
        .map(|(_, stat)| stat)
}

/// An item may have one key that looks like a stat, and skills sorted by stat are lists.
pub fn is_person(object: &Json) -> bool {
    let is_wrapper = |it: &Json| it.is_array() || it.is_object() && stat_text(it).is_empty();
    let has_name = !get(object, &["name", "handle", "role", "skills"]).is_null();
    let has_list =
        get(object, &["stats"]).is_string() || get(object, &["stats"]).is_object() && has_name;
    let count = stats(object).filter(|it| !is_wrapper(it)).count();
    count > 1 || has_list && (count > 0 || get(object, &["stats"]).is_string())
}

/// A template that nobody has filled in.
pub fn is_blank(object: &Json) -> bool {
    let is_nothing = |it: String| value::is_blank(&it) || value::whole(&it) == Some(0);
    stats(object).map(stat_text).all(is_nothing) && text(get(object, &["stats"])).is_empty()
}

/// As a stat block would write it. Lost Humanity is applied here, so its modifier is left out.
fn stat_text(stat: &Json) -> String {
    let base = if stat.is_object() {
        get(stat, &["base", "value"])
    } else {
        stat
    };
    let modifiers = elements(&stat["modifiers"])
        .iter()
        .filter(|it| it["name"] != "HC");
    let change = modifiers
        .filter_map(|it| whole(&it["mod"]))
        .fold(0, i32::saturating_add);
    match whole(base) {
        Some(base) if change != 0 => format!("{base}/{}", base.saturating_add(change)),
        _ => text(base),
    }
}

struct Reader<'a> {
    sheet: Sheet,
    unknown: Unknown,
    lookup: &'a Lookup<'a>,
}

/// `key` is its own in a map from names to characters.
pub fn sheet(object: &Json, origin: Origin, key: Option<&str>, lookup: &Lookup) -> Sheet {
    let sheet = Sheet {
        origin,
        layered: true,
        ..Sheet::default()
    };
    let mut reader = Reader {
        sheet,
        unknown: Unknown::default(),
        lookup,
    };
    let name = Some(text(get(object, &["name", "handle"]))).filter(|it| !it.is_empty());
    if let Some(name) = name.or(key.map(String::from)) {
        reader.sheet.add(Part::Name, Value::new("name", name));
    }
    for (key, json) in fields(object).take(MAX_ENTRIES) {
        reader.field(&excerpt(key), json);
    }
    Sheet {
        untracked: Vec::from_iter(reader.unknown.0),
        ..reader.sheet
    }
}

impl Reader<'_> {
    fn add(&mut self, part: Part, label: &str, json: &Json) {
        self.sheet.add(part, Value::new(label, text(json)));
    }

    fn field(&mut self, key: &str, json: &Json) {
        match (&*names::fold(key), plain_column(key)) {
            ("role" | "career", _) if json.is_object() => {
                self.add(Part::Role, key, &json["name"]);
                match get(json, &["specialability"]) {
                    Json::String(name) => self.add(Part::Skill, &excerpt(name), &json["value"]),
                    ability => self.skills(key, ability),
                }
            }
            ("career", _) => self.add(Part::Role, key, json),
            ("sa" | "specialability", _) | (_, Some(Part::Skills)) => self.skills(key, json),
            ("lifestyle", _) if json.is_object() => self.field("cash", &json["cash"]),
            (_, Some(Part::Name)) => {}
            (_, Some(Part::Stats)) if json.is_object() => {
                for (key, json) in fields(json).take(MAX_ENTRIES) {
                    match key {
                        "_damage" => self.add(Part::Number(Number::Wounds), key, json),
                        // The generator's other working values follow from the sheet.
                        _ if key.starts_with('_') && key != "_humanityCost" => {}
                        _ if Number::parse(key).is_some() => self.field(&excerpt(key), json),
                        _ => self.unknown.add(key),
                    }
                }
            }
            (_, Some(part @ Part::Number(_))) => {
                self.sheet.add(part, Value::new(key, stat_text(json)))
            }
            (
                _,
                Some(
                    part @ (Part::Weapons
                    | Part::Armor
                    | Part::Gear
                    | Part::Cyberware
                    | Part::Chips),
                ),
            ) => self.things(part, None, json),
            (_, Some(part)) if !json::is_nested(json) => self.add(part, key, json),
            _ if json.is_number() && self.lookup.is_skill(key) => self.add(Part::Skill, key, json),
            _ if json::is_nested(json) || !value::is_blank(&text(json)) => self.unknown.add(key),
            _ => {}
        }
    }

    /// Text, `{name, value}`, a map from skills to levels, or lists of those under any keys.
    fn skills(&mut self, key: &str, json: &Json) {
        let (name, subject) = (text(&json["name"]), text(&json["option"]));
        if json.is_string() {
            self.add(Part::Skills, key, json);
        } else if !name.is_empty() {
            let name = excerpt(&if subject.is_empty() {
                name
            } else {
                format!("{name} ({subject})")
            });
            let part = match json["chipped"] == true {
                true => Part::Chip { slotted: true },
                false => Part::Skill,
            };
            self.add(part, &name, get(json, &["value", "level"]));
            self.add(Part::SkillIp, &name, &json["ip"]);
        } else if json.get("name").is_none() {
            for inner in elements(json).iter().take(MAX_ENTRIES) {
                self.skills(key, inner);
            }
            for (key, inner) in fields(json).take(MAX_ENTRIES) {
                let key = &excerpt(key);
                match (whole(inner), Number::parse(key)) {
                    (Some(_), Some(number)) if number.stat().is_none() => self.field(key, inner),
                    (Some(_), _) => self.add(Part::Skill, key, inner),
                    (None, _) => self.skills(key, inner),
                }
            }
        }
    }

    /// Text, an item, or lists of those under any keys. Armor may give its order.
    fn things(&mut self, part: Part, key: Option<&str>, json: &Json) {
        let is_named = !get(json, &["name", "gear"]).is_null();
        let holds_more = fields(json).any(|(_, it)| json::is_nested(it));
        if self.sheet.owned.len() + self.sheet.parts.len() > 4 * MAX_ENTRIES {
            self.unknown.add(&text(get(json, &["name"])));
        } else if json.is_array() {
            let entries = elements(json).iter().take(MAX_ENTRIES);
            for inner in entries.sorted_by_key(|it| whole(&it["order"])) {
                self.things(part, None, inner);
            }
        } else if !json.is_object() {
            self.add(part, "", json);
        } else if is_named || !holds_more {
            let owned = self.owned(part, key, json);
            self.sheet.owned.extend(owned);
        } else {
            for (key, inner) in fields(json)
                .take(MAX_ENTRIES)
                .filter(|(_, it)| json::is_nested(it))
            {
                self.things(part, Some(key), inner);
            }
        }
    }

    /// None for a blank entry.
    fn spec(&mut self, key: Option<&str>, json: &Json) -> Option<Spec> {
        let (mut spec, _) = columns::of_object(json, &mut Unknown::default());
        let name = spec.take(Field::Name).map(|it| it.text);
        let names = [name, Some(text(&json["gear"])), key.map(String::from)];
        let name = names.into_iter().flatten().find(|it| !it.is_empty());
        let has_numbers = value::whole(spec.text(Field::Sp)).is_some_and(|sp| sp > 0)
            || json.get("torso").is_some();
        spec.set(
            Field::Name,
            Value::new("name", name.or(has_numbers.then(|| "Armor".into()))?),
        );
        Some(spec)
    }

    fn owned(&mut self, part: Part, key: Option<&str>, json: &Json) -> Option<Owned> {
        let mut owned = Owned {
            spec: self.spec(key, json)?,
            stowed: get(json, &["isactive", "equipped", "worn"]) == false,
            ..Owned::default()
        };
        owned.spec.sort = match part {
            Part::Weapons => Some(Sort::Weapon),
            Part::Armor => Some(Sort::Armor),
            Part::Cyberware => Some(Sort::Implant),
            _ => owned.spec.sort.or(Some(Sort::Gear)),
        };
        for option in elements(&json["options"]).iter().take(MAX_ENTRIES / 10) {
            let named = |name: &str| {
                let mut spec = Spec::default();
                spec.set(Field::Name, Value::new("name", excerpt(name)));
                spec
            };
            owned.options.extend(
                option
                    .as_str()
                    .map(named)
                    .or_else(|| self.spec(None, option)),
            );
        }
        let loaded = whole(&json["currMagIndex"]).and_then(|at| json["magazines"].get(at as usize));
        owned.loaded =
            loaded.and_then(|it| whole(&it["capacity"])?.checked_sub(whole(&it["used"])?));
        // The generator's locations hold the SP that is left.
        let base = owned
            .spec
            .get(Field::Sp)
            .filter(|_| json.get("isActive").is_some())
            .cloned();
        for (base, &location) in base.iter().cartesian_product(Location::ALL) {
            let left = owned.spec.take(Field::SpAt(location));
            if let Some((sp, left)) =
                value::whole(&base.text).zip(left.and_then(|it| value::whole(&it.text)))
                && left > 0
            {
                owned
                    .spec
                    .set(Field::SpAt(location), base.with(sp.max(left).to_string()));
                owned.wear[location] = sp.saturating_sub(left);
            }
        }
        Some(owned)
    }
}
