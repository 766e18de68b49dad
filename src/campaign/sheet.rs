//! Reading stats and skills as people write them: `REF 8/10, BODY: 7` and `Handgun +6, Karate 4`.

use super::{Character, Limit};
use crate::rules::{
    Settings, Stat, Tables,
    names::{self, Miss},
    skill::MAX_LEVEL,
    street::{Eurobucks, MoneyError},
};
use std::ops::RangeInclusive;

/// What Reputation and an initiative boost can be set to.
pub const BONUS: RangeInclusive<i32> = -20..=20;

/// A number on a sheet that is not a skill.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Stat(Stat),
    Btm,
    Reputation,
    Age,
    Money,
    Income,
    Boost,
}

/// What the sign in `REF +2` means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Signs {
    /// To the number, as on a printed sheet.
    Belong,
    /// The number is added to what is there.
    Adjust,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SheetError {
    /// A name with no number after it, or a number with no name before it.
    Unpaired(String),
    UnknownField(String),
    UnknownSkill(Miss),
    Twice(String),
    OutOfRange {
        name: String,
        range: RangeInclusive<i32>,
    },
    Money(MoneyError),
    Limit(Limit),
}

impl Field {
    pub fn parse(name: &str) -> Option<Self> {
        Some(match names::fold(name).as_str() {
            "btm" => Self::Btm,
            "rep" | "reputation" | "ruf" => Self::Reputation,
            "age" | "alter" => Self::Age,
            "eb" | "eurobucks" | "money" | "cash" | "geld" => Self::Money,
            "income" | "einkommen" => Self::Income,
            "boost" => Self::Boost,
            _ => Self::Stat(Stat::parse(name)?),
        })
    }
}

/// Splits text into names, each with the number that follows it.
pub fn pairs(text: &str) -> Result<Vec<(&str, &str)>, SheetError> {
    let separator = |c: char| c.is_whitespace() || ",;:=|[]".contains(c);
    let mut found = Vec::new();
    let mut rest = text.trim_matches(separator);
    while !rest.is_empty() {
        let unpaired =
            |part: &str| SheetError::Unpaired(part.chars().take(names::MAX_LENGTH).collect());
        // Digits in brackets belong to a subject, as in `Expert (AV-4) 3`.
        let mut in_subject = false;
        let digit = rest.match_indices(|_| true).find(|&(at, c)| {
            match c {
                "(" => {
                    in_subject =
                        !rest[at + 1..].starts_with(|c: char| c.is_ascii_digit() || c == '+')
                }
                ")" => in_subject = false,
                _ => {}
            }
            !in_subject && c.starts_with(|c: char| c.is_ascii_digit())
        });
        let (start, _) = digit.ok_or_else(|| unpaired(rest))?;
        let before = &rest[..start];
        let name = before.trim_end_matches(['+', '-', '−', '–']);
        let length = rest[start..].find(|c: char| !c.is_ascii_digit() && !".,/".contains(c));
        let end = length.map_or(rest.len(), |length| start + length);
        let value = rest[name.len()..end].trim_end_matches(['.', ',', '/']);
        let name = name.trim_end_matches(|c| separator(c) || "(-".contains(c));
        if name.is_empty() || name.contains([',', ';']) {
            return Err(unpaired(rest.split([',', ';']).next().unwrap_or(rest)));
        }
        found.push((name, value));
        rest = rest[end..].trim_start_matches(|c| separator(c) || c == ')');
    }
    Ok(found)
}

/// Of `8/10`, base and modified, the second counts.
fn whole(name: &str, value: &str, range: RangeInclusive<i32>) -> Result<i32, SheetError> {
    let modified = value.rsplit('/').next().unwrap_or(value);
    let number = modified.trim().replace(['−', '–'], "-").parse().ok();
    number
        .filter(|n| range.contains(n))
        .ok_or_else(|| SheetError::OutOfRange {
            name: name.to_owned(),
            range,
        })
}

impl Character {
    pub fn set_field(
        &mut self,
        field: Field,
        name: &str,
        value: &str,
        settings: &Settings,
    ) -> Result<(), SheetError> {
        let money = || match value.parse() {
            Ok(amount) if amount < Eurobucks::ZERO => Err(SheetError::OutOfRange {
                name: name.to_owned(),
                range: 0..=i32::MAX,
            }),
            other => other.map_err(SheetError::Money),
        };
        match field {
            Field::Stat(stat) => {
                self.stats[stat] = whole(name, value, settings.stat_scale.range())?
            }
            // Printed sheets write it as a negative number.
            Field::Btm => {
                self.btm = Some(whole(
                    name,
                    value.trim_start_matches(['-', '−', '–']),
                    0..=20,
                )?)
            }
            Field::Reputation => self.reputation = whole(name, value, BONUS)?,
            Field::Age => self.age = whole(name, value, 1..=200)?,
            Field::Boost => self.boost = whole(name, value, BONUS)?,
            Field::Money => self.money = money()?,
            Field::Income => self.income = money()?,
        }
        Ok(())
    }

    /// What a field comes to with a signed `change`. None for a field whose values have a sign of
    /// their own, as `BTM -3` and `BOOST +2` do.
    fn adjusted(&self, field: Field, change: &str) -> Option<String> {
        let change = change.replace(['−', '–'], "-");
        let number = |old: i32| Some(old.checked_add(change.parse().ok()?)?.to_string());
        let money = |old: Eurobucks| Some(old.checked_add(change.parse().ok()?)?.to_string());
        match field {
            _ if !change.starts_with(['+', '-']) => None,
            Field::Stat(stat) => number(self.stats[stat]),
            Field::Age => number(self.age),
            Field::Money => money(self.money),
            Field::Income => money(self.income),
            Field::Btm | Field::Reputation | Field::Boost => None,
        }
    }

    pub fn set_stats(
        &mut self,
        text: &str,
        signs: Signs,
        settings: &Settings,
    ) -> Result<(), SheetError> {
        let text = match signs {
            Signs::Adjust => &["+", "-", "−", "–"]
                .iter()
                .fold(text.to_owned(), |text, sign| {
                    text.replace(&format!("{sign} "), sign)
                }),
            Signs::Belong => text,
        };
        let mut seen = Vec::new();
        for (name, value) in pairs(text)? {
            let field =
                Field::parse(name).ok_or_else(|| SheetError::UnknownField(name.to_owned()))?;
            if seen.contains(&field) {
                return Err(SheetError::Twice(name.to_owned()));
            }
            seen.push(field);
            let adjusted = self
                .adjusted(field, value)
                .filter(|_| signs == Signs::Adjust);
            self.set_field(field, name, adjusted.as_deref().unwrap_or(value), settings)?;
        }
        Ok(())
    }

    /// Sets one skill as it was typed, and returns its name on the sheet.
    pub fn set_skill(
        &mut self,
        name: &str,
        level: &str,
        tables: &Tables,
    ) -> Result<String, SheetError> {
        let learned = tables.skill(name).map_err(SheetError::UnknownSkill)?;
        let level = whole(&learned.name, level, 0..=MAX_LEVEL)?;
        self.learn(&learned.name, level)
            .map_err(SheetError::Limit)?;
        Ok(learned.name)
    }

    pub fn set_skills(&mut self, text: &str, tables: &Tables) -> Result<(), SheetError> {
        let mut seen = Vec::new();
        for (name, level) in pairs(text)? {
            let name = self.set_skill(name, level, tables)?;
            if seen.contains(&name) {
                return Err(SheetError::Twice(name));
            }
            seen.push(name);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stats_are_read_however_they_are_punctuated() {
        for text in [
            "REF 8 BODY 7",
            "ref:8, bod=7",
            "REF8;BT 7.",
            "Reflexe +8 | KPB: 5/7",
            "REF [8] BODY (7)",
        ] {
            let mut character = Character::default();
            character
                .set_stats(text, Signs::Belong, &Settings::default())
                .unwrap();
            assert_eq!(
                (character.stats[Stat::Ref], character.stats[Stat::Body]),
                (8, 7),
                "{text}"
            );
        }
    }

    #[test]
    fn btm_may_be_negative_and_money_may_have_separators() {
        let mut character = Character::default();
        character
            .set_stats(
                "BTM -3, EB 1,500.50, AGE 18",
                Signs::Belong,
                &Settings::default(),
            )
            .unwrap();
        assert_eq!((character.btm, character.age), (Some(3), 18));
        assert_eq!(character.money.hundredths(), 150_050);
    }

    #[test]
    fn mistakes_are_named() {
        let error = |text| {
            Character::default()
                .set_stats(text, Signs::Belong, &Settings::default())
                .unwrap_err()
        };
        assert_eq!(error("REF 8 BODY"), SheetError::Unpaired("BODY".into()));
        assert_eq!(error("REF, BODY 8"), SheetError::Unpaired("REF".into()));
        assert_eq!(error("STR 8"), SheetError::UnknownField("STR".into()));
        assert_eq!(error("REF 8 ref 9"), SheetError::Twice("ref".into()));
        for text in ["REF 99", "REF -3", "REF 7.5", "REF 99999999999999999999"] {
            assert!(
                matches!(error(text), SheetError::OutOfRange { .. }),
                "{text}"
            );
        }
    }

    #[test]
    fn skills_keep_their_subjects() {
        let mut character = Character::default();
        character
            .set_skills("handgun +6, Expert (AV-4) 3 Karate: 2", Tables::built_in())
            .unwrap();
        let levels =
            ["Handgun", "Expert (AV-4)", "Martial Art (Karate)"].map(|name| character.skill(name));
        assert_eq!(levels, [6, 3, 2]);
    }
}
