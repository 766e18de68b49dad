//! A gun's calibre, as people write it.

use std::{fmt, str::FromStr};

use rust_decimal::{Decimal, RoundingStrategy, prelude::ToPrimitive};
use serde::{Deserialize, Serialize};

/// The size of a gun's bore.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Caliber(Bore);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Bore {
    HundredthsMm(u32),
    Gauge(u32),
}

/// Why a text is no calibre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CaliberError {
    #[error("not a calibre such as 9 mm, .45 or 12 gauge")]
    Unknown,
    /// A bare `40` is a pistol in inches and a grenade launcher in millimetres.
    #[error("could be millimetres or hundredths of an inch")]
    Ambiguous,
    #[error("no gun has such a bore")]
    OutOfRange,
}

/// The gauges that are made. `CAL12` is one of these, while `CAL45` is in inches.
const GAUGES: [&str; 7] = ["4", "8", "10", "12", "16", "20", "28"];
/// Shell lengths, which mark a gauge as Europeans write it: `12/70` or `12x70 mm`.
const SHELLS: [&str; 5] = ["65", "67", "70", "76", "89"];
const GAUGE_WORDS: [&str; 6] = ["g", "ga", "gauge", "guage", "gage", "bore"];
/// Cartridge names that follow an inch calibre, whose point people often leave out.
const INCH_WORDS: [&str; 14] = [
    "acp", "ae", "auto", "bmg", "colt", "lr", "m", "mag", "magnum", "s", "special", "spl", "sw",
    "win",
];
/// Those that are written with an `M` for Magnum. Any other number with an `m` is a distance.
const MAGNUMS: [&str; 3] = ["357", "41", "44"];
/// Units that make a number something other than a calibre.
const MEASURES: [&str; 18] = [
    "d", "eb", "feet", "ft", "kg", "km", "lb", "lbs", "m", "meter", "meters", "metres", "rds",
    "rounds", "sec", "shots", "turns", "w",
];
const CALIBER_WORDS: [&str; 5] = ["caliber", "calibre", "kaliber", "cal", "kal"];

impl Caliber {
    pub const fn from_hundredths_mm(hundredths: u32) -> Self {
        Self(Bore::HundredthsMm(hundredths))
    }

    pub const fn from_gauge(gauge: u32) -> Self {
        Self(Bore::Gauge(gauge))
    }

    /// Reads a shotgun's calibre, where a bare `12` is a gauge.
    pub fn of_shotgun(text: &str) -> Result<Self, CaliberError> {
        match text.trim().parse() {
            Ok(gauge @ 1..=36) => Ok(Self::from_gauge(gauge)),
            _ => text.parse(),
        }
    }

    /// The bore in hundredths of a millimetre, unless it is a gauge.
    pub fn hundredths_mm(self) -> Option<u32> {
        match self.0 {
            Bore::HundredthsMm(hundredths) => Some(hundredths),
            Bore::Gauge(_) => None,
        }
    }

    /// Whether this bore is no wider than `limit`. A smaller gauge is a wider bore.
    pub fn fits(self, limit: Self) -> bool {
        self.width() <= limit.width()
    }

    /// Gauge n is as wide as a lead ball of 1/n pound, and a pound of lead is 42.42 mm across.
    fn width(self) -> f64 {
        match self.0 {
            Bore::HundredthsMm(hundredths) => hundredths.into(),
            Bore::Gauge(gauge) => (4242.0 / f64::from(gauge).cbrt()).round(),
        }
    }

    fn millimetres(size: Decimal) -> Result<Self, CaliberError> {
        size.checked_mul(Decimal::ONE_HUNDRED)
            .map(|size| size.round_dp_with_strategy(0, RoundingStrategy::MidpointAwayFromZero))
            .and_then(|size| size.to_u32())
            .filter(|hundredths| (100..=50_000).contains(hundredths))
            .map(Self::from_hundredths_mm)
            .ok_or(CaliberError::OutOfRange)
    }

    /// From the digits after the point. Ours: 25.4 mm an inch, but .22 and .223 are 5.56 mm.
    fn inches(digits: &str) -> Result<Self, CaliberError> {
        match digits.trim_end_matches('0') {
            "22" | "223" => Ok(Self::from_hundredths_mm(556)),
            _ => Self::millimetres(decimal(&format!("0.{digits}"))? * Decimal::new(254, 1)),
        }
    }

    fn gauge(number: &str) -> Result<Self, CaliberError> {
        match number.parse() {
            Ok(gauge @ 1..=100) => Ok(Self::from_gauge(gauge)),
            Ok(410) => Self::inches(number),
            _ => Err(CaliberError::OutOfRange),
        }
    }
}

fn decimal(number: &str) -> Result<Decimal, CaliberError> {
    number.parse().map_err(|_| CaliberError::Unknown)
}

impl FromStr for Caliber {
    type Err = CaliberError;

    fn from_str(text: &str) -> Result<Self, CaliberError> {
        let text = text
            .trim()
            .to_lowercase()
            .replace(',', ".")
            .replace(['×', 'х'], "x")
            .replace("мм", "mm");
        let named = CALIBER_WORDS
            .iter()
            .find_map(|word| text.strip_prefix(word));
        // The point of "cal. 12" ends an abbreviation; that of "cal .45" starts the number.
        let text = named.map_or(&*text, |rest| {
            rest.strip_prefix('.').unwrap_or(rest).trim_start()
        });
        let end = text.find(|c: char| !c.is_ascii_digit() && c != '.');
        let (number, rest) = text.split_at(end.unwrap_or(text.len()));
        let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == '-');
        let unit = rest
            .split(|c: char| !c.is_alphabetic())
            .next()
            .unwrap_or_default();
        let size = decimal(&format!("0{number}"))?;
        if !number.contains(|c: char| c.is_ascii_digit()) {
            return Err(CaliberError::Unknown);
        }

        let is_magnum = unit == "m" && MAGNUMS.contains(&number.trim_start_matches('.'));
        let shell = rest.strip_prefix(['/', 'x']).map(str::trim_start);
        if GAUGES.contains(&number)
            && SHELLS
                .iter()
                .any(|it| shell.is_some_and(|s| s.starts_with(it)))
        {
            return Self::gauge(number);
        } else if MEASURES.contains(&unit) && !is_magnum {
            return Err(CaliberError::Unknown);
        }
        if unit.starts_with("mm") || unit.starts_with("millimet") {
            return Self::millimetres(size);
        }
        if unit == "cm" {
            return Self::millimetres(size.saturating_mul(Decimal::TEN));
        }
        match number.split_once('.') {
            Some(("" | "0", digits)) => return Self::inches(digits),
            Some(_) => return Self::millimetres(size),
            None => {}
        }
        let named = named.is_some() || CALIBER_WORDS.contains(&unit);
        if GAUGE_WORDS.contains(&unit) || GAUGES.contains(&number) && named {
            return Self::gauge(number);
        }
        match number.len() {
            3 if ["545", "556", "762"].contains(&number) => {
                Self::millimetres(size / Decimal::ONE_HUNDRED)
            }
            3 => Self::inches(number),
            _ if size <= Decimal::from(20) || unit == "x" => Self::millimetres(size),
            2 if named || INCH_WORDS.contains(&unit) => Self::inches(number),
            2 => Err(CaliberError::Ambiguous),
            _ => Err(CaliberError::OutOfRange),
        }
    }
}

impl fmt::Display for Caliber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Bore::HundredthsMm(size) => {
                write!(f, "{} mm", Decimal::new(size.into(), 2).normalize())
            }
            Bore::Gauge(gauge) => write!(f, "{gauge} gauge"),
        }
    }
}

impl From<Caliber> for String {
    fn from(caliber: Caliber) -> Self {
        caliber.to_string()
    }
}

impl TryFrom<String> for Caliber {
    type Error = CaliberError;

    fn try_from(text: String) -> Result<Self, CaliberError> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_calibres_as_people_type_them() {
        for (clean, typed) in [
            (
                "9 mm",
                &["9mm", "9 MM", "9", "9x19", "9×19mm Para", "Kaliber 9 mm"][..],
            ),
            ("10 mm", &["10 mm C", "10mmC", "1 cm"]),
            (
                "5.56 mm",
                &[
                    "5,56",
                    "5.56C",
                    "5.56x45mm NATO",
                    "556",
                    ".22 LR",
                    ".223",
                    "22lr",
                ],
            ),
            ("7.62 mm", &["7.62x54R", "7,62 mm", ".30-06", ".300"]),
            (
                "11.43 mm",
                &[
                    ".45 ACP", "45 acp", "0.45", ",45", "cal .45", "cal.45", "45 cal",
                ],
            ),
            ("9.07 mm", &[".357M", "357 Magnum"]),
            ("10.41 mm", &["CAL410", ".410 bore", "410 gauge"]),
            ("40 mm", &["40mm", "40x46"]),
            (
                "12 gauge",
                &[
                    "12ga",
                    "12 Gauge",
                    "12-gauge",
                    "12G",
                    "CAL12",
                    "Kal. 12",
                    "12/70",
                    "12x70 mm",
                    "12х76 мм",
                ],
            ),
        ] {
            for typed in typed.iter().chain([&clean]) {
                let read = typed.parse::<Caliber>().map(String::from);
                assert_eq!(read.as_deref(), Ok(clean), "{typed}");
            }
        }
    }

    #[test]
    fn names_what_is_wrong_with_a_calibre() {
        for (typed, error) in [
            ("", CaliberError::Unknown),
            ("banana", CaliberError::Unknown),
            ("200m", CaliberError::Unknown),
            ("1.5 kg", CaliberError::Unknown),
            ("-9mm", CaliberError::Unknown),
            ("5.5.6", CaliberError::Unknown),
            ("45", CaliberError::Ambiguous),
            ("0 mm", CaliberError::OutOfRange),
            ("0 gauge", CaliberError::OutOfRange),
            ("99999999999 mm", CaliberError::OutOfRange),
        ] {
            assert_eq!(typed.parse::<Caliber>(), Err(error), "{typed}");
        }
    }

    #[test]
    fn a_bare_number_on_a_shotgun_is_a_gauge() {
        assert_eq!(Caliber::of_shotgun(" 12 "), Ok(Caliber::from_gauge(12)));
        assert_eq!(
            Caliber::of_shotgun("410").unwrap().hundredths_mm(),
            Some(1041)
        );
    }

    #[test]
    fn a_smaller_gauge_is_a_larger_gun() {
        let twelve = Caliber::from_gauge(12);
        assert!(Caliber::from_gauge(20).fits(twelve));
        assert!(!Caliber::from_gauge(10).fits(twelve));
        assert!(Caliber::from_hundredths_mm(1853).fits(twelve));
        assert!(!Caliber::from_hundredths_mm(1854).fits(twelve));
    }
}
