//! Single values as people type them and spreadsheets save them.

use crate::rules::{Humanity, names, street::Eurobucks};
use rust_decimal::Decimal;
use std::{fmt, ops::RangeInclusive};

/// The longest value that is read, in bytes: a list of every skill fits.
pub const MAX_LENGTH: usize = 4000;

const UNITS: [&str; 16] = [
    "", "m", "meter", "meters", "metres", "rds", "rounds", "shots", "schuss", "sp", "ev", "pts",
    "y", "years", "jahre", "rof",
];

/// A spreadsheet cell, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Address {
    pub row: u32,
    pub column: u32,
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = std::iter::successors(Some(self.column), |n| (n / 26).checked_sub(1));
        let letters: Vec<char> = places.map(|n| char::from(b'A' + (n % 26) as u8)).collect();
        let letters: String = letters.iter().rev().collect();
        write!(f, "{letters}{}", u64::from(self.row) + 1)
    }
}

/// Some text, with what the file calls it and where it stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Value {
    pub label: String,
    pub text: String,
    pub cell: Option<Address>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BadValue {
    pub value: Value,
    pub expected: Expected,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Expected {
    Whole(RangeInclusive<i32>),
    Shorter(usize),
    Name,
    Damage,
    Money,
    Caliber,
    Ammo,
    Reliability,
    Conceal,
    DamageKind,
    Edge,
    Coverage,
    YesOrNo,
    Stats,
    Skill,
    Role,
    Faces,
    Humanity,
    Surgery,
    Weight,
}

impl Value {
    pub fn new(label: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            text: text.into(),
            cell: None,
        }
    }

    /// Another text from the same place.
    pub fn with(&self, text: impl Into<String>) -> Self {
        Self {
            label: self.label.clone(),
            text: text.into(),
            cell: self.cell,
        }
    }

    /// As much of it as a note quotes.
    pub fn quoted(&self) -> Self {
        self.with(excerpt(&self.text))
    }

    pub fn bad(&self, expected: Expected) -> BadValue {
        BadValue {
            value: self.quoted(),
            expected,
        }
    }

    pub fn read<T>(
        &self,
        expected: Expected,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, BadValue> {
        parse(&self.text).ok_or_else(|| self.bad(expected))
    }

    pub fn name(&self) -> Result<String, BadValue> {
        self.read(Expected::Name, |text| names::tidy(text).ok())
    }

    pub fn whole(&self, range: RangeInclusive<i32>) -> Result<i32, BadValue> {
        // Accounts write -1 as (1), so that is no plain 1.
        let plain = !self.text.starts_with('(');
        self.one_of(range, |numbers| {
            (plain && numbers.len() == 1).then(|| numbers[0])
        })
    }

    /// A stat or skill, where `8/10` and `8 (10)` are its base and its modified value, and
    /// `8 (+2)` its base and a bonus.
    pub fn modified(&self, range: RangeInclusive<i32>) -> Result<i32, BadValue> {
        let is_signed = |part: &str| part.trim_start().starts_with(['+', '-', '−', '–']);
        let parts = self.text.split_once(['/', '(', '[']);
        let has_bonus = parts.is_some_and(|(base, second)| !is_signed(base) && is_signed(second));
        self.one_of(range, |numbers| match *numbers {
            [base, bonus] if has_bonus => base.checked_add(bonus),
            [only] | [_, only] => Some(only),
            _ => None,
        })
    }

    /// A rate of fire such as `1/3/30`, or a choice of magazines.
    pub fn highest(&self, range: RangeInclusive<i32>) -> Result<i32, BadValue> {
        self.one_of(range, |numbers| numbers.iter().copied().max())
    }

    /// A distance in metres, or in the unit that its label names: `Range (ft)`.
    pub fn metres(&self, range: RangeInclusive<i32>) -> Result<i32, BadValue> {
        let bare = !self.text.contains(char::is_alphabetic);
        let unit = words(&self.label).pop().filter(|_| bare);
        let metres = match unit.as_deref() {
            Some("km") => return self.with(format!("{} km", self.text)).highest(range),
            Some("ft" | "feet") => 0.3048,
            Some("yd" | "yds" | "yards") => 0.9144,
            _ => 1.0,
        };
        self.one_of(range, |numbers| {
            Some((f64::from(*numbers.iter().max()?) * metres).round() as i32)
        })
    }

    /// A penalty that people write with or without its minus.
    pub fn magnitude(&self, most: i32) -> Result<i32, BadValue> {
        self.one_of(0..=most, |numbers| {
            (numbers.len() == 1).then(|| numbers[0].saturating_abs())
        })
    }

    fn one_of(
        &self,
        range: RangeInclusive<i32>,
        choose: impl Fn(&[i32]) -> Option<i32>,
    ) -> Result<i32, BadValue> {
        self.read(Expected::Whole(range.clone()), |text| {
            let parts = text.trim_end_matches([')', ']']).split(['/', '(', '[']);
            let numbers: Option<Vec<i32>> = parts.filter(|p| !p.is_empty()).map(whole).collect();
            choose(&numbers?).filter(|number| range.contains(number))
        })
    }

    /// Excel makes a date of `8/10` and of `3-30`.
    pub fn looks_like_date(&self) -> bool {
        let parts: Vec<_> = self
            .text
            .split(['-', '.', '/', ' '])
            .filter(|part| !part.is_empty())
            .collect();
        let numeric = |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit());
        let month = |part: &&str| part.chars().count() == 3 && part.starts_with(char::is_uppercase);
        match parts.as_slice() {
            [a, b] => numeric(a) && month(b) || month(a) && numeric(b),
            [_, _, _] => parts.iter().all(numeric),
            _ => false,
        }
    }

    pub fn money(&self) -> Result<Eurobucks, BadValue> {
        self.read(Expected::Money, |text| {
            amount(text).filter(|&sum| sum >= Eurobucks::ZERO)
        })
    }

    pub fn humanity(&self) -> Result<Humanity, BadValue> {
        self.read(Expected::Humanity, |text| {
            text.trim_start_matches(['-', '−']).parse().ok()
        })
    }

    pub fn flag(&self) -> Result<bool, BadValue> {
        self.read(Expected::YesOrNo, flag)
    }
}

/// Whether a cell says nothing, in any of the ways that sheets and Foundry do.
pub fn is_blank(text: &str) -> bool {
    const NOTHING: [&str; 9] = [
        "n/a",
        "na",
        "#n/a",
        "#nv",
        "none",
        "null",
        "undefined",
        "keine",
        "nan",
    ];
    let text = text.trim();
    text.chars().all(|c| "-–—?:".contains(c))
        || NOTHING.iter().any(|n| text.eq_ignore_ascii_case(n))
}

/// Reads `+1`, `−2`, `8,0`, `1.000` and `50 m`.
pub fn whole(text: &str) -> Option<i32> {
    let text = text.trim().trim_end_matches(['+', '*']);
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = text[number.len()..].to_lowercase();
    let hundredths = amount(number)?.hundredths();
    let hundredths = match unit.as_str() {
        "km" => hundredths.checked_mul(1000)?,
        unit => UNITS.contains(&unit).then_some(hundredths)?,
    };
    (hundredths % 100 == 0)
        .then_some(hundredths / 100)?
        .try_into()
        .ok()
}

/// Money knows every way to write a number in English and German, except for a spreadsheet's
/// `1.25E+03` and full-width digits.
fn amount(text: &str) -> Option<Eurobucks> {
    let narrow = |c: char| match c {
        '！'..='～' => {
            char::from_u32(u32::from(c) - u32::from('！') + u32::from('!')).unwrap_or(c)
        }
        _ => c,
    };
    let text: String = text.chars().map(narrow).collect();
    match text.contains("E+") {
        true => Eurobucks::rounded(Decimal::from_scientific(&text.replace(',', ".")).ok()?),
        false => text.parse().ok(),
    }
}

pub fn flag(text: &str) -> Option<bool> {
    match text.trim().to_lowercase().as_str() {
        "true" | "yes" | "y" | "x" | "1" | "ja" | "j" | "wahr" | "✓" | "✔" | "✅" => {
            Some(true)
        }
        "false" | "no" | "n" | "0" | "nein" | "falsch" => Some(false),
        _ => None,
    }
}

/// The words of a name, without case or accents.
pub fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || "-–/,:()[]".contains(c));
    words
        .map(names::fold)
        .filter(|word| !word.is_empty())
        .collect()
}

/// As much of a file's text as a note quotes.
pub fn excerpt(text: &str) -> String {
    let start: String = text.trim().chars().take(4 * names::MAX_LENGTH).collect();
    let line = names::one_line(&start);
    match line.char_indices().nth(names::MAX_LENGTH) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_in_any_spelling() {
        let cases = [
            ("+1", 1),
            ("−2", -2),
            ("8,0", 8),
            ("8.00", 8),
            ("1.000", 1000),
            ("1,000 m", 1000),
            ("1,5 km", 1500),
            ("400+", 400),
            ("007", 7),
            ("1,5E+02", 150),
            ("１２", 12),
        ];
        for (text, number) in cases {
            assert_eq!(whole(text), Some(number), "{text}");
        }
    }

    #[test]
    fn fractions_dates_and_dice_are_no_whole_numbers() {
        for text in [
            "7,5",
            "30-Mar",
            "08. Okt",
            "2020-08-10",
            "2d6",
            "lots",
            "",
            "99999999999",
        ] {
            assert_eq!(whole(text), None, "{text}");
        }
    }

    #[test]
    fn several_numbers_mean_what_their_field_says() {
        let value = |text| Value::new("", text);
        assert_eq!(value("8/10").modified(1..=20), Ok(10));
        assert_eq!(value("8 (6)").modified(1..=20), Ok(6));
        let bonuses = ["8 (+2)", "8 (-1)", "+6/+8"].map(|text| value(text).modified(1..=20));
        assert_eq!(bonuses, [Ok(10), Ok(7), Ok(8)]);
        let ranges = [
            ("Range (km)", "1,5"),
            ("Range (ft)", "150"),
            ("Range (ft)", "50 m"),
        ];
        let ranges = ranges.map(|(label, text)| Value::new(label, text).metres(1..=9999));
        assert_eq!(ranges, [Ok(1500), Ok(46), Ok(50)]);
        assert!(value("8/10/2020").modified(1..=9999).is_err());
        assert_eq!(value("30/3").highest(0..=100), Ok(30));
        assert_eq!(value("-3").magnitude(5), Ok(3));
        assert!(value("(1)").whole(-5..=5).is_err());
        assert!(value("1/2").whole(0..=10).is_err());
    }

    #[test]
    fn cells_are_named_as_a_spreadsheet_does() {
        let named = [0, 25, 26, 16_383].map(|column| Address { row: 4, column }.to_string());
        assert_eq!(named, ["A5", "Z5", "AA5", "XFD5"]);
    }
}
