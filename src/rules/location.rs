//! Hit locations.

use super::{Keyword, keywords, names};
use crate::dice::Source;
use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

keywords! {
    #[derive(Enum)]
    pub enum Location("location") {
        Head = "head",
        Torso = "torso",
        RightArm = "right_arm",
        LeftArm = "left_arm",
        RightLeg = "right_leg",
        LeftLeg = "left_leg",
    }
}

/// One value for each location, so that a look-up cannot miss.
pub type ByLocation<T> = EnumMap<Location, T>;

impl Location {
    pub fn from_d10(face: i32) -> Self {
        match face {
            ..=1 => Self::Head,
            2..=4 => Self::Torso,
            5 => Self::RightArm,
            6 => Self::LeftArm,
            7..=8 => Self::RightLeg,
            9.. => Self::LeftLeg,
        }
    }

    pub fn roll(dice: &mut dyn Source) -> Self {
        Self::from_d10(dice.d(10))
    }

    pub fn is_limb(self) -> bool {
        !matches!(self, Self::Head | Self::Torso)
    }

    /// Reads one location as people type it, in English or German.
    pub fn parse(text: &str) -> Option<Self> {
        Some(match names::fold(text).as_str() {
            "head" | "kopf" => Self::Head,
            "torso" | "chest" | "body" | "rumpf" | "oberkorper" | "brust" => Self::Torso,
            "rightarm" | "rarm" | "ra" | "rechterarm" => Self::RightArm,
            "leftarm" | "larm" | "la" | "linkerarm" => Self::LeftArm,
            "rightleg" | "rleg" | "rl" | "rechtesbein" => Self::RightLeg,
            "leftleg" | "lleg" | "ll" | "linkesbein" => Self::LeftLeg,
            _ => return None,
        })
    }
}

/// A set of locations.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Location>", into = "Vec<Location>")]
pub struct Coverage(ByLocation<bool>);

impl Coverage {
    pub const ALL: Self = Self(ByLocation::from_array([true; 6]));

    pub fn contains(self, location: Location) -> bool {
        self.0[location]
    }

    pub fn iter(self) -> impl Iterator<Item = Location> {
        Location::ALL.iter().copied().filter(move |&l| self.0[l])
    }

    /// Reads a list such as `torso, arms`. The error is the part that names no location.
    pub fn parse(text: &str) -> Result<Self, String> {
        use Location::*;
        let group = |part: &str| match names::fold(part).as_str() {
            "all" | "everything" | "wholebody" | "alle" | "alles" => Some(Location::ALL.to_vec()),
            "arms" | "arme" => Some(vec![RightArm, LeftArm]),
            "legs" | "beine" => Some(vec![RightLeg, LeftLeg]),
            _ => Location::parse(part).map(|location| vec![location]),
        };
        let separators = |c: char| c.is_whitespace() || ",;/+&|".contains(c);
        let filler = |word: &&str| matches!(names::fold(word).as_str(), "" | "and" | "und");
        let words: Vec<_> = text.split(separators).filter(|w| !filler(w)).collect();
        if words.is_empty() {
            return Err(text.to_owned());
        }
        let (mut rest, mut found) = (words.as_slice(), Vec::new());
        while let Some(&word) = rest.first() {
            let (length, locations) = [2, 1]
                .into_iter()
                .find_map(|n| Some((n, group(&rest.get(..n)?.concat())?)))
                .ok_or(word)?;
            found.extend(locations);
            rest = &rest[length..];
        }
        Ok(found.into())
    }
}

impl FromIterator<Location> for Coverage {
    fn from_iter<I: IntoIterator<Item = Location>>(locations: I) -> Self {
        Self(locations.into_iter().map(|l| (l, true)).collect())
    }
}

impl From<Vec<Location>> for Coverage {
    fn from(locations: Vec<Location>) -> Self {
        locations.into_iter().collect()
    }
}

impl From<Coverage> for Vec<Location> {
    fn from(coverage: Coverage) -> Self {
        coverage.iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::{Location::*, *};

    #[test]
    fn the_d10_table() {
        let table: Vec<_> = (1..=10).map(Location::from_d10).collect();
        let arms_and_legs = [RightArm, LeftArm, RightLeg, RightLeg, LeftLeg, LeftLeg];
        assert_eq!(table[..4], [Head, Torso, Torso, Torso]);
        assert_eq!(table[4..], arms_and_legs);
    }

    #[test]
    fn coverage_is_read_as_people_write_it() {
        let jacket = Coverage::from_iter([Torso, RightArm, LeftArm]);
        for text in [
            "torso, arms",
            "Torso and Arms",
            "Rumpf/Arme",
            "torso left arm right_arm",
        ] {
            assert_eq!(Coverage::parse(text), Ok(jacket), "{text}");
        }
        assert_eq!(Coverage::parse("ALL"), Ok(Coverage::ALL));
        assert_eq!(Coverage::parse("torso, tail"), Err("tail".into()));
    }
}
