//! Stored forms leave defaults out, which keeps them short and lets old data lack new fields.

use enum_map::{EnumArray, EnumMap};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::rust::maps_duplicate_key_is_error;
use std::collections::BTreeMap;

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub fn serialize<K, V, S>(map: &EnumMap<K, V>, serializer: S) -> Result<S::Ok, S::Error>
where
    K: EnumArray<V> + Serialize,
    V: Default + PartialEq + Serialize,
    S: Serializer,
{
    serializer.collect_map(map.iter().filter(|(_, value)| !is_default(*value)))
}

pub fn deserialize<'de, K, V, D>(deserializer: D) -> Result<EnumMap<K, V>, D::Error>
where
    K: EnumArray<V> + Ord + Deserialize<'de>,
    V: Default + Deserialize<'de>,
    D: Deserializer<'de>,
{
    let stated: BTreeMap<_, _> = maps_duplicate_key_is_error::deserialize(deserializer)?;
    Ok(stated.into_iter().collect())
}
