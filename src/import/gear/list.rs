//! Gear as a stat block lists it: `Kevlar T-Shirt, Hand Cannon (4d6+1, ROF 1, 6 shots)`.

use super::{
    armor,
    spec::{Field, Spec},
    terms, weapon,
};
use crate::import::value::{self, Value};
use crate::rules::{Coverage, Fitting, names, street::Caliber};
use itertools::Itertools;

/// The most words in a name.
const MAX_NAME: usize = 8;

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

/// Splits at commas, semicolons and line ends, but not within brackets, a decimal number or a
/// quoted name.
pub fn split(text: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    let mut quote_ends = 0;
    for (at, c) in text.char_indices() {
        let after = at + c.len_utf8();
        let digit = |c: char| c.is_ascii_digit();
        let decimal = c == ',' && text[..at].ends_with(digit) && text[after..].starts_with(digit);
        match c {
            _ if at < quote_ends => {}
            '"' if at - start <= 1
                && let Some((_, rest)) = quoted(&text[at..]) =>
            {
                quote_ends = text.len() - rest.len()
            }
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            ',' | ';' | '|' | '•' | '·' | '\n' if c == '\n' || depth == 0 && !decimal => {
                parts.push(&text[start..at]);
                (start, depth) = (after, 0);
            }
            _ => {}
        }
    }
    parts.push(&text[start..]);
    let trimmed = parts
        .into_iter()
        .map(|part| part.trim().trim_end_matches(['.', '/']).trim_end());
    trimmed.filter(|part| !value::is_blank(part)).collect()
}

/// Reads a list. `known` tells the names that must stay whole, such as `Armalite 44`.
pub fn read(text: &str, list: List, known: &dyn Fn(&str) -> bool) -> Vec<Mention> {
    let mut mentions: Vec<Mention> = Vec::new();
    for part in split(text)
        .into_iter()
        .flat_map(|part| conjuncts(part, known))
    {
        let (count, part) = counted(part);
        let (name, details) = match quoted(part) {
            Some((name, rest)) => (name.to_owned(), details(rest).map(str::to_owned).collect()),
            None => name_and_details(part, list, known),
        };
        let mut mention = Mention {
            name,
            count,
            ..Mention::default()
        };
        mention.describe(&details, list);
        let restates = |last: &Mention| {
            let both = |field| mention.spec.has(field) && last.spec.has(field);
            both(Field::Damage) || last.spec.has_sp() && mention.spec.has(Field::Sp)
        };
        match mentions.last_mut() {
            // In `Uzi, 2d6+1, ROF 30` the commas divide the details of one gun.
            Some(last) if mention.name.is_empty() && !restates(last) => {
                last.describe(&details, list)
            }
            _ => mentions.push(mention),
        }
    }
    mentions
}

/// Splits `Uzi and knife` where the right side is known, which leaves `Smith and Wesson` alone.
fn conjuncts<'a>(part: &'a str, known: &dyn Fn(&str) -> bool) -> Vec<&'a str> {
    let (mut rest, mut found) = (part, Vec::new());
    while let Some((left, right)) = [" and ", " und ", " & ", " + ", " / "]
        .into_iter()
        .filter_map(|joint| rest.rsplit_once(joint))
        .find(|(_, right)| known(right) && !known(rest))
    {
        found.push(right);
        rest = left;
    }
    found.push(rest);
    found.into_iter().rev().collect()
}

/// Reads `3x Grenade`, `3 grenades` and `Grenade x3`.
fn counted(part: &str) -> (usize, &str) {
    let count = |text: &str| text.parse().ok().filter(|count| (1..=99).contains(count));
    let leading = part.split_once(' ').and_then(|(first, rest)| {
        let rest = rest.strip_prefix("x ").unwrap_or(rest);
        let named = rest.starts_with(char::is_alphabetic) && !is_detail(rest.split(' ').next()?);
        Some((count(first.trim_end_matches(['x', '×']))?, rest)).filter(|_| named)
    });
    let trailing = || {
        let (rest, last) = part.rsplit_once(' ')?;
        Some((
            count(last.trim_matches(['(', ')']).strip_prefix(['x', '×'])?)?,
            rest,
        ))
    };
    leading.or_else(trailing).unwrap_or((1, part))
}

/// `"3 Section Staff" (2d6)`: nothing within the quotes is a count or a detail.
fn quoted(part: &str) -> Option<(&str, &str)> {
    let inner = part.strip_prefix('"')?;
    let mut line = inner
        .char_indices()
        .take(names::MAX_LENGTH + 1)
        .take_while(|&(_, c)| c != '\n');
    let (end, _) = line.find(|&(at, _)| inner[at..].starts_with("\" ("))?;
    Some((&inner[..end], &inner[end + 1..]))
}

fn details(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || "()[]:;=".contains(c));
    words
        .map(|word| word.trim_end_matches(','))
        .filter(|word| !word.is_empty())
}

fn name_and_details(part: &str, list: List, known: &dyn Fn(&str) -> bool) -> (String, Vec<String>) {
    if known(part) {
        return (part.to_owned(), Vec::new());
    }
    let part = part.replace(" + ", "+").replace(", ", " ");
    let (head, tail) = part.split_at(part.find(['(', '[', ':']).unwrap_or(part.len()));
    let mut words = head.split_whitespace().collect_vec();
    let in_head = words.len();
    words.extend(details(tail));
    // With the SP in its brackets, the 2 of `Mark 2 Vest (SP 12)` is part of the name.
    let rated = words[in_head..]
        .iter()
        .any(|word| word.contains(|c: char| c.is_ascii_digit()));
    let ends_name = |&at: &usize| match list {
        _ if is_labelled_number(&words[at..]) => true,
        List::Weapons if at == 0 => is_dice(words[0]) || words.iter().all(|word| is_detail(word)),
        List::Weapons => is_dice(words[at]) || ["w/", "with", "mit"].contains(&words[at]),
        List::Armor if at == 0 && names_locations(&words[..in_head]) => true,
        List::Armor => is_number(words[at]) && !rated,
    };
    let known_length = (1..=in_head.min(MAX_NAME)).rfind(|&n| known(&words[..n].join(" ")));
    let length = (known_length.unwrap_or(0)..in_head)
        .find(ends_name)
        .unwrap_or(in_head);
    let name = words[..length]
        .join(" ")
        .trim_end_matches([' ', '-', '–'])
        .to_owned();
    (
        name,
        words[length..]
            .iter()
            .map(|&word| word.to_owned())
            .collect(),
    )
}

fn is_number(word: &str) -> bool {
    value::whole(word).is_some()
}

/// `W8` alone is more likely a model than a die.
fn is_dice(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
        && weapon::split_damage(word).is_some_and(|(dice, _)| dice.sides().is_some())
}

/// Whether these words open with `SP14`, `ROF 30` or `30 shots`.
fn is_labelled_number(words: &[&str]) -> bool {
    match *words {
        [word, ..] if labelled(word).is_some() => true,
        [word, next, ..] if label(word).is_some() => is_number(next) || is_dice(next),
        [word, next, ref rest @ ..] => {
            is_number(word) && label(next).is_some() && !rest.first().is_some_and(|w| is_number(w))
        }
        _ => false,
    }
}

fn names_locations(words: &[&str]) -> bool {
    let mut before_numbers = words
        .iter()
        .take_while(|word| !is_number(word) && label(word).is_none());
    Coverage::parse(&before_numbers.join(" ")).is_ok()
}

/// A word that says something of a weapon, but names none.
fn is_detail(word: &str) -> bool {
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
    fn describe(&mut self, details: &[String], list: List) {
        let (mut words, mut numbers) = (details, Vec::new());
        while let [word, rest @ ..] = words {
            let taken = if self.pair(word, rest, list) {
                2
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
            _ => return self.rest.extend(numbers),
        };
        for (&(field, label), number) in order.iter().zip(numbers) {
            self.spec.set(field, Value::new(label, number));
        }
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
                return ["e", "c", "p", "r"].contains(&folded.as_str());
            };
            self.spec.set(field, Value::new(label, word));
        }
        true
    }

    fn weapon_field(&self, word: &str, folded: &str) -> Option<(Field, &'static str)> {
        let open = |field| !self.spec.has(field);
        let number = is_number(word);
        Some(match folded {
            _ if is_dice(word) => (Field::Damage, "damage"),
            "ap" | "hp" => (Field::Ammo, "ammo"),
            _ if number && folded.ends_with('m') => (Field::Range, "range"),
            _ if number
                && (word.starts_with(['+', '-', '−']) || word == "0")
                && open(Field::Accuracy) =>
            {
                (Field::Accuracy, "WA")
            }
            _ if number => return None,
            _ if word.parse::<Caliber>().is_ok() => (Field::Caliber, "calibre"),
            _ if terms::damage_kind(word).is_some() => (Field::DamageKind, "damage kind"),
            _ if !open(Field::Kind) && terms::edge(word).is_some() => (Field::Edge, "edge"),
            _ if terms::reliability(word).is_some() => (Field::Reliability, "reliability"),
            _ if open(Field::Kind)
                && terms::kind(word).is_some()
                && (word.len() > 1 || open(Field::Accuracy)) =>
            {
                (Field::Kind, "kind")
            }
            _ if open(Field::Conceal) && terms::conceal(word).is_some() => {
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
