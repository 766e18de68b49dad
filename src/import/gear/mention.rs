//! An entry of a list, and what the words after its name say of it: `4d6+1, ROF 1, 6 shots`.

use super::{
    armor, damage,
    spec::{Field, Spec},
    terms,
};
use crate::{
    import::value::{self, Value},
    rules::{Coverage, Fitting, WeaponKind, names, street::Caliber},
};
use itertools::Itertools;

/// One entry of a list.
#[derive(Debug, Default)]
pub struct Mention {
    pub name: String,
    pub count: usize,
    pub spec: Spec,
    pub fittings: Vec<Fitting>,
    /// The words that were not understood.
    pub rest: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum List {
    Weapons,
    Armor,
}

pub(super) fn is_number(word: &str) -> bool {
    value::whole(word).is_some()
}

pub(super) fn is_dice(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit() || c == '½') && damage::has_dice(word)
}

/// A number of shots or a ROF: one number, several as in `1/3/20`, or a fraction.
fn is_rate(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
        && word
            .chars()
            .all(|c| c.is_ascii_digit() || "/-.".contains(c))
        && !terms::is_caliber(word)
}

/// How many of these words name a kind together, as `Very Heavy Pistol` does.
fn kind_of_several(words: &[String]) -> Option<usize> {
    const QUALIFIERS: [&str; 17] = [
        "very", "light", "lt", "medium", "med", "heavy", "hvy", "machine", "assault", "sniper",
        "auto", "grenade", "missile", "rocket", "leichte", "mittlere", "schwere",
    ];
    let is_qualifier = |word: &&String| QUALIFIERS.contains(&&*names::fold(word));
    let qualifiers = words.iter().take(3).take_while(is_qualifier).count();
    let last = names::fold(words.get(qualifiers).filter(|_| qualifiers > 0)?);
    let is_noun =
        last.len() > 2 && terms::kind(&last).is_some() || ["gun", "weapon"].contains(&&*last);
    (is_noun && terms::kind(&words[..=qualifiers].join(" ")).is_some()).then_some(qualifiers + 1)
}

/// Whether these words open with `SP14`, `ROF 30` or `30 shots`.
pub(super) fn is_labelled_number(words: &[&str]) -> bool {
    match *words {
        [word, ..] if labelled(word).is_some() => true,
        [word, next, ..] if label(word).is_some() => is_number(next) || is_dice(next),
        [word, next, ref rest @ ..] => {
            is_number(word) && label(next).is_some() && !rest.first().is_some_and(|w| is_number(w))
        }
        _ => false,
    }
}

pub(super) fn names_locations(words: &[&str]) -> bool {
    let mut before_numbers = words
        .iter()
        .take_while(|word| !is_number(word) && label(word).is_none());
    Coverage::parse(&before_numbers.join(" ")).is_ok()
}

/// A word that says something of a weapon, but names none.
pub(super) fn is_detail(word: &str) -> bool {
    is_number(word)
        || label(word).is_some()
        || terms::fitting(word).is_some()
        || word.len() == 2 && terms::reliability(word).is_some()
        || word.ends_with("mm") && word.parse::<Caliber>().is_ok()
        || ["ap", "m", "mm", "gauge"].contains(&word.to_lowercase().as_str())
}

fn is_magazine(word: &str) -> bool {
    ["clip", "mag", "magazine", "magazin"].contains(&names::fold(word).as_str())
}

/// A word that names the number beside it.
fn label(word: &str) -> Option<Field> {
    use Field::*;
    let numeric = |field: &Field| {
        matches!(
            field,
            Accuracy | Damage | Shots | Clip | Rof | Range | Blast | Sp | Ev | Cost
        )
    };
    Field::parse(word).filter(numeric)
}

/// A label joined to its number: `SP14`.
fn labelled(word: &str) -> Option<(Field, &str)> {
    let (name, number) = word.split_at(word.find(|c: char| !c.is_alphabetic())?);
    Some((label(name)?, number.trim_start_matches('='))).filter(|(_, n)| is_number(n))
}

impl Mention {
    pub(super) fn describe(&mut self, details: &[String], list: List) {
        let (mut words, mut numbers) = (details, Vec::new());
        while let [word, rest @ ..] = words {
            // In the weapon code, `NA` and `-` hold the place of a number.
            let in_code = [Field::Accuracy, Field::Damage]
                .iter()
                .all(|&it| self.spec.has(it));
            let is_rate = list == List::Weapons && is_rate(word) && !is_number(word);
            let taken =
                if let Some(length) = kind_of_several(words).filter(|_| list == List::Weapons) {
                    self.spec
                        .set(Field::Kind, Value::new("kind", words[..length].join(" ")));
                    length
                } else if self.pair(word, rest, list) {
                    2
                } else if self.is_blast(word, rest, &numbers) {
                    self.spec.set(Field::Blast, Value::new("blast", word));
                    1
                } else if is_rate || in_code && numbers.len() < 2 && value::is_blank(word) {
                    numbers.push(word.clone());
                    1
                } else {
                    if !self.single(word, list) {
                        let unread = if is_number(word) {
                            &mut numbers
                        } else {
                            &mut self.rest
                        };
                        unread.push(word.clone());
                    }
                    1
                };
            words = &words[taken..];
        }
        // The books' weapon code ends in shots, ROF and reliability, with no labels.
        let order: &[_] = match (list, numbers.len()) {
            (List::Weapons, 2) => &[(Field::Shots, "shots"), (Field::Rof, "ROF")],
            (List::Weapons, 3) => &[
                (Field::Shots, "shots"),
                (Field::Rof, "ROF"),
                (Field::Range, "range"),
            ],
            (List::Armor, 1) if !self.spec.has(Field::Sp) => &[(Field::Sp, "SP")],
            _ => {
                return self
                    .rest
                    .extend(numbers.into_iter().filter(|it| !value::is_blank(it)));
            }
        };
        for (&(field, label), number) in order.iter().zip(numbers) {
            match self.spec.has(field) {
                true => self.rest.push(number),
                false => self.spec.set(field, Value::new(label, number)),
            }
        }
    }

    /// Whether a distance is a radius: it follows the dice of something thrown, or stands between
    /// the dice and the shots of a weapon code.
    fn is_blast(&self, word: &str, rest: &[String], numbers: &[String]) -> bool {
        let kind = terms::kind(self.spec.text(Field::Kind));
        let kind = kind
            .filter(|&it| it != WeaponKind::Heavy)
            .or(terms::kind_in(&self.name));
        let is_within_code =
            self.spec.has(Field::Accuracy) && rest.first().is_some_and(|it| is_rate(it));
        terms::radius(word).is_some()
            && self.spec.has(Field::Damage)
            && !self.spec.has(Field::Blast)
            && numbers.is_empty()
            && (kind == Some(WeaponKind::Thrown) || is_within_code)
    }

    /// Reads a detail of two words: `ROF 30`, `30 shots`, `9 mm`, `torso 18`, `left arm`.
    fn pair(&mut self, word: &str, rest: &[String], list: List) -> bool {
        let Some(next) = rest.first() else {
            return false;
        };
        let numeric =
            |word: &str| word.contains(|c: char| c.is_ascii_digit()) && labelled(word).is_none();
        let both = format!("{word} {next}");
        // In `30 ROF 3` the label belongs to what follows it.
        let free = rest
            .get(1)
            .is_none_or(|after| !numeric(after) || next.to_lowercase().ends_with('s'));
        match (label(word), label(next)) {
            (Some(field), _) if numeric(next) => self.spec.set(field, Value::new(word, next)),
            // `2 clips` are spare ones, and say nothing of their size.
            (_, Some(_)) if is_number(word) && free && is_magazine(next) => self.rest.push(both),
            (_, Some(field)) if numeric(word) && !is_dice(word) && free => {
                self.spec.set(field, Value::new(next, word))
            }
            _ if list == List::Armor
                && !self.spec.has(Field::Sp)
                && is_number(next)
                && Coverage::parse(word).is_ok() =>
            {
                for location in Coverage::parse(word).unwrap_or_default().iter() {
                    self.spec.set(Field::SpAt(location), Value::new(word, next));
                }
            }
            _ if list == List::Armor
                && Coverage::parse(word).is_err()
                && !numeric(word)
                && Coverage::parse(&both).is_ok() =>
            {
                self.cover(&both)
            }
            _ if list == List::Armor => return false,
            _ if let Some(field @ (Field::Skill | Field::Ammo)) = Field::parse(word)
                && !numeric(next)
                // In `AP ammo, smartgun` the label belongs to what came before it.
                && (field == Field::Skill || !self.spec.has(field) && !is_detail(next)) =>
            {
                self.spec
                    .set(field, Value::new(word, next.replace('_', " ")))
            }
            _ if ["m", "mm", "ga", "gauge", "acp"].contains(&next.to_lowercase().as_str()) => {
                return self.single(&both, list);
            }
            _ => return false,
        }
        true
    }

    fn single(&mut self, word: &str, list: List) -> bool {
        let folded = names::fold(word);
        let mut set =
            |field, label: &str, text: &str| self.spec.set(field, Value::new(label, text));
        if let Some((field, number)) = labelled(word) {
            set(field, word.trim_end_matches(number), number);
        } else if ["", "w", "with", "mit", "and", "und", "on", "sight", "ammo"]
            .contains(&folded.as_str())
        {
            // Such words join details and say nothing.
        } else if list == List::Armor {
            match armor::hardness(word) {
                Some(_) => set(Field::Hard, word, word),
                None if Coverage::parse(word).is_ok() => self.cover(word),
                None => return false,
            }
        } else if let Some(fitting) = terms::fitting(word) {
            self.fittings.push(fitting);
        } else {
            let Some((field, label)) = self.weapon_field(word, &folded) else {
                // Availability is part of the weapon code, but not of the rules.
                return ["e", "c", "p", "r", "ex", "exotic", "na"].contains(&folded.as_str());
            };
            // Where the two are swapped, a first `P` was the availability.
            if field == Field::Conceal {
                self.spec.take(field);
            }
            self.spec.set(field, Value::new(label, word));
        }
        true
    }

    fn weapon_field(&self, word: &str, folded: &str) -> Option<(Field, &'static str)> {
        let open = |field| !self.spec.has(field);
        let number = is_number(word);
        Some(match folded {
            _ if is_dice(word) && !open(Field::Damage) => return None,
            _ if is_dice(word) => (Field::Damage, "damage"),
            "ap" | "hp" => (Field::Ammo, "ammo"),
            _ if number && folded.ends_with('m') && open(Field::Range) => (Field::Range, "range"),
            _ if number && folded.ends_with('m') => return None,
            _ if number
                && (word.starts_with(['+', '-', '−']) || word == "0")
                && open(Field::Accuracy) =>
            {
                (Field::Accuracy, "WA")
            }
            _ if number && !terms::is_caliber(word) => return None,
            _ if terms::is_caliber(word) => (Field::Caliber, "calibre"),
            _ if terms::damage_kind(word).is_some() => (Field::DamageKind, "damage kind"),
            _ if !open(Field::Kind) && terms::edge(word).is_some() => (Field::Edge, "edge"),
            _ if terms::reliability(word).is_some() => (Field::Reliability, "reliability"),
            _ if open(Field::Kind)
                && terms::kind(word).is_some()
                && (word.len() > 1 || open(Field::Accuracy)) =>
            {
                (Field::Kind, "kind")
            }
            _ if (open(Field::Conceal) || names::same(self.spec.text(Field::Conceal), "p"))
                && terms::conceal(word).is_some() =>
            {
                (Field::Conceal, "conceal")
            }
            _ => return None,
        })
    }

    fn cover(&mut self, locations: &str) {
        let before = self
            .spec
            .take(Field::Covers)
            .map(|value| value.text)
            .unwrap_or_default();
        self.spec.set(
            Field::Covers,
            Value::new("covers", format!("{before} {locations}")),
        );
    }
}
