//! Money, exact to the hundredth.

use std::{fmt, ops::Neg, str::FromStr};

use rust_decimal::{Decimal, RoundingStrategy, prelude::ToPrimitive};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// An amount of money, within plus or minus [`Eurobucks::MAX`].
///
/// There is no `+`: arithmetic is checked, so that money is never made or lost at the limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Eurobucks(i64);

/// Why a text is no amount of money.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoneyError {
    #[error("not an amount of money")]
    NotAnAmount,
    /// `1.234` is a thousand times more in German than in English.
    #[error("the separator could mark decimals or thousands")]
    Ambiguous,
    #[error("money has at most two decimals")]
    TooPrecise,
    #[error("more than {} eb", Eurobucks::MAX)]
    TooLarge,
}

impl Eurobucks {
    pub const ZERO: Self = Self(0);
    pub const MAX: Self = Self(99_999_999_999_999);

    /// A whole amount, held to the limit.
    pub fn whole(amount: i64) -> Self {
        Self(amount.saturating_mul(100).clamp(-Self::MAX.0, Self::MAX.0))
    }

    /// The nearest hundredth, halves up, or `None` past the limit.
    pub fn rounded(amount: Decimal) -> Option<Self> {
        let hundredths = amount
            .checked_mul(Decimal::ONE_HUNDRED)?
            .round_dp_with_strategy(0, RoundingStrategy::MidpointAwayFromZero);
        Self::from_hundredths(hundredths.to_i64()?)
    }

    fn from_hundredths(hundredths: i64) -> Option<Self> {
        (-Self::MAX.0..=Self::MAX.0)
            .contains(&hundredths)
            .then_some(Self(hundredths))
    }

    pub fn hundredths(self) -> i64 {
        self.0
    }

    pub fn to_decimal(self) -> Decimal {
        Decimal::new(self.0, 2)
    }

    pub fn checked_add(self, other: Self) -> Option<Self> {
        Self::from_hundredths(self.0 + other.0)
    }

    /// For a total that is only shown or owed, and so may stop at the limit.
    pub fn saturating_add(self, other: Self) -> Self {
        Self((self.0 + other.0).clamp(-Self::MAX.0, Self::MAX.0))
    }

    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.checked_add(-other)
    }

    /// How far this is above `other`: nothing if it is not, and at most the limit.
    pub fn above(self, other: Self) -> Self {
        Self((self.0 - other.0).clamp(0, Self::MAX.0))
    }

    pub fn checked_mul(self, times: u32) -> Option<Self> {
        Self::from_hundredths(self.0.checked_mul(times.into())?)
    }

    fn exactly(amount: Decimal) -> Result<Self, MoneyError> {
        if amount.normalize().scale() > 2 {
            return Err(MoneyError::TooPrecise);
        }
        Self::rounded(amount).ok_or(MoneyError::TooLarge)
    }
}

impl Neg for Eurobucks {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Eurobucks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_decimal().fmt(f)
    }
}

/// What people write before or after an amount. A name comes before any that is part of it.
const CURRENCY: [&str; 11] = [
    "eurodollars",
    "eurodollar",
    "eurobucks",
    "eurobuck",
    "eddies",
    "eb",
    "ed",
    "e$",
    "€$",
    "€",
    "$",
];

impl FromStr for Eurobucks {
    type Err = MoneyError;

    /// Reads `37.50`, `37,5 eb`, `1,500`, `1.234,56`, `16 800`, `-20` and `2k`.
    fn from_str(text: &str) -> Result<Self, MoneyError> {
        let text = text.trim().to_lowercase();
        let (negative, text) = match text.strip_prefix(['-', '−', '–']) {
            Some(rest) => (true, rest),
            None => (false, text.strip_prefix('+').unwrap_or(&text)),
        };
        let text = CURRENCY
            .iter()
            .find_map(|name| text.strip_suffix(name).or_else(|| text.strip_prefix(name)))
            .unwrap_or(text)
            .trim();
        let text = text.strip_suffix(",-").unwrap_or(text);
        let amount = match text.strip_suffix('k') {
            // `1.250k` is 1,250 in English, and a thousand times that in German.
            Some(thousands)
                if thousands
                    .trim_end()
                    .split_once(['.', ','])
                    .is_some_and(|(before, after)| leads_thousands(before) && after.len() == 3) =>
            {
                return Err(MoneyError::Ambiguous);
            }
            Some(thousands) => number(thousands.trim_end())?
                .checked_mul(Decimal::ONE_THOUSAND)
                .ok_or(MoneyError::TooLarge)?,
            None => number(text)?,
        };
        Self::exactly(if negative { -amount } else { amount })
    }
}

/// An unsigned number with English or German separators.
fn number(text: &str) -> Result<Decimal, MoneyError> {
    let (whole, fraction) = split_decimals(text)?;
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let groups: Vec<&str> = whole.split(marks_thousands).collect();
    let well_grouped = match groups.as_slice() {
        [only] => !only.is_empty() || !fraction.is_empty(),
        [first, rest @ ..] => leads_thousands(first) && rest.iter().all(|group| group.len() == 3),
        [] => false,
    };
    if !well_grouped || !groups.iter().copied().all(is_digits) || !is_digits(fraction) {
        return Err(MoneyError::NotAnAmount);
    }
    let fraction = fraction.trim_end_matches('0');
    if fraction.len() > 5 {
        return Err(MoneyError::TooPrecise);
    }
    Decimal::from_str_exact(&format!("0{}.{fraction}0", groups.concat()))
        .map_err(|_| MoneyError::TooLarge)
}

fn marks_thousands(mark: char) -> bool {
    matches!(mark, '.' | ',' | '\'' | '’' | '_') || mark.is_whitespace()
}

fn leads_thousands(group: &str) -> bool {
    (1..=3).contains(&group.len()) && !group.starts_with('0')
}

/// Splits at the last point or comma, unless that one marks thousands.
fn split_decimals(text: &str) -> Result<(&str, &str), MoneyError> {
    let Some(at) = text.rfind(['.', ',']) else {
        return Ok((text, ""));
    };
    let (before, mark, after) = (&text[..at], &text[at..=at], &text[at + 1..]);
    if before.contains(mark) {
        return Ok((text, ""));
    }
    let all_digits = before
        .bytes()
        .chain(after.bytes())
        .all(|byte| byte.is_ascii_digit());
    if !(all_digits && leads_thousands(before) && after.len() == 3) {
        return Ok((before, after));
    }
    // Nobody pads a price to three decimals, so `1,500` and `2.000` are thousands. But `1.234`
    // may be a sum that was never rounded.
    if after.ends_with('0') {
        Ok((text, ""))
    } else {
        Err(MoneyError::Ambiguous)
    }
}

impl Serialize for Eurobucks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Eurobucks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "an amount of money, such as 37.50")]
        enum Written {
            Text(String),
            Number(f64),
        }

        match Written::deserialize(deserializer)? {
            Written::Text(text) => text.parse(),
            // Every amount within the limit has few enough digits to survive being a float.
            Written::Number(number) => Decimal::from_str(&number.to_string())
                .map_err(|_| MoneyError::TooLarge)
                .and_then(Self::exactly),
        }
        .map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_amounts_as_people_type_them() {
        for (typed, amount) in [
            ("0", "0.00"),
            ("37.50", "37.50"),
            ("37,5 eb", "37.50"),
            (".5", "0.50"),
            ("0.500", "0.50"),
            ("1,500", "1500.00"),
            ("2.000 EB", "2000.00"),
            ("1,234.56", "1234.56"),
            ("1.234,56 €", "1234.56"),
            ("1.234.567", "1234567.00"),
            ("16\u{a0}800", "16800.00"),
            ("1'234", "1234.00"),
            ("$20", "20.00"),
            ("50,-", "50.00"),
            ("+ 20", "20.00"),
            ("−0,05", "-0.05"),
            ("1.5k eddies", "1500.00"),
            ("999999999999.99", "999999999999.99"),
        ] {
            let read = typed.parse::<Eurobucks>().map(|read| read.to_string());
            assert_eq!(read.as_deref(), Ok(amount), "{typed}");
        }
    }

    #[test]
    fn names_what_is_wrong_with_an_amount() {
        for (typed, error) in [
            ("", MoneyError::NotAnAmount),
            (".", MoneyError::NotAnAmount),
            ("lots", MoneyError::NotAnAmount),
            ("1e9", MoneyError::NotAnAmount),
            ("--5", MoneyError::NotAnAmount),
            ("1,23,4", MoneyError::NotAnAmount),
            ("20 50", MoneyError::NotAnAmount),
            ("1.234", MoneyError::Ambiguous),
            ("12,345", MoneyError::Ambiguous),
            ("1.250k", MoneyError::Ambiguous),
            ("0.125", MoneyError::TooPrecise),
            ("1000000000000", MoneyError::TooLarge),
            (&"9".repeat(60), MoneyError::TooLarge),
        ] {
            assert_eq!(typed.parse::<Eurobucks>(), Err(error), "{typed}");
        }
    }

    #[test]
    fn arithmetic_stops_at_the_limit() {
        let one = Eurobucks::whole(1);
        assert_eq!(one.checked_add(one), Some(Eurobucks::whole(2)));
        assert_eq!(Eurobucks::MAX.checked_add(one), None);
        assert_eq!((-Eurobucks::MAX).checked_sub(one), None);
        assert_eq!(Eurobucks::MAX.checked_mul(u32::MAX), None);
        assert_eq!(Eurobucks::whole(i64::MIN), -Eurobucks::MAX);
    }

    #[test]
    fn halves_round_up() {
        let rounded = |thousandths| Eurobucks::rounded(Decimal::new(thousandths, 3));
        assert_eq!(rounded(1_125), Some(Eurobucks(113)));
        assert_eq!(rounded(1_124), Some(Eurobucks(112)));
    }

    #[test]
    fn is_stored_as_text_and_also_read_from_numbers() {
        let read: Vec<Eurobucks> = serde_json::from_str(r#"["-1.10", 90, 37.5, 0.07]"#).unwrap();
        assert_eq!(
            serde_json::to_string(&read).unwrap(),
            r#"["-1.10","90.00","37.50","0.07"]"#
        );
        assert!(serde_json::from_str::<Eurobucks>("1e300").is_err());
    }
}
