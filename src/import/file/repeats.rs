//! Finds a key that stands twice in one JSON object. Serde's maps keep the last value and say
//! nothing, so a character pasted in under an id that is taken would replace its owner.

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use std::{collections::HashSet, fmt};

/// The path of the first such key. Text that is not JSON has none.
pub fn repeated_key(json: &str) -> Option<String> {
    serde_json::from_str::<Repeated>(json).ok()?.0
}

/// What was found in one value. It is its own visitor, and keeps nothing else of what it reads.
#[derive(Default)]
struct Repeated(Option<String>);

impl Repeated {
    fn or_below(self, step: impl fmt::Display, inner: Self) -> Self {
        Self(self.0.or_else(|| Some(format!("{step}.{}", inner.0?))))
    }
}

impl<'de> Deserialize<'de> for Repeated {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

macro_rules! pass_over {
    ($($visit:ident($($value:ty)?)),*) => {
        $(fn $visit<E>(self $(, _: $value)?) -> Result<Self, E> {
            Ok(self)
        })*
    };
}

impl<'de> Visitor<'de> for Repeated {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("any JSON")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        let mut seen = HashSet::<String>::new();
        while let Some((key, inner)) = object.next_entry()? {
            self = self.or_below(&key, inner);
            self.0 = self.0.or(seen.replace(key));
        }
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut array: A) -> Result<Self, A::Error> {
        let mut index = 0;
        while let Some(inner) = array.next_element()? {
            self = self.or_below(index, inner);
            index += 1;
        }
        Ok(self)
    }

    pass_over! {
        visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64),
        visit_str(&str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_repeats_only_within_one_object() {
        let sound = r#"{"a": {"a": null, "b": true}, "b": [{"a": -1}, {"a": 1.5}, "a", 2]}"#;
        assert_eq!(repeated_key(sound), None);
        let edited = sound.replace("1.5", r#"1.5, "\u0061": 2"#);
        assert_eq!(repeated_key(&edited).as_deref(), Some("b.1.a"));
    }
}
