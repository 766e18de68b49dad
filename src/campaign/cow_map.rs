//! A copy-on-write map. Cloning one is a reference count, and whatever a command leaves untouched
//! stays shared, which makes finding its changes cheap.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_with::rust::maps_duplicate_key_is_error;
use std::collections::BTreeMap;
// With no weak references, it sees that a value is not shared without an atomic write.
use triomphe::Arc;

/// The entries are sorted by key. They are few, and a simulated fight reads them tens of millions
/// of times, which a slice does faster than a tree.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CowMap<K, V>(Arc<Vec<(K, Arc<V>)>>);

impl<K, V> Default for CowMap<K, V> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Serialize, V: Serialize> Serialize for CowMap<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de>> Deserialize<'de> for CowMap<K, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let sorted: BTreeMap<_, _> = maps_duplicate_key_is_error::deserialize(deserializer)?;
        Ok(Self(Arc::new(sorted.into_iter().collect())))
    }
}

/// What a [`CowMap`] is keyed by.
pub trait Key: Ord + Clone {
    /// For keys that are given out one after the other, how many came before this one.
    fn serial(&self) -> Option<u32> {
        None
    }
}

impl Key for String {}
impl Key for u32 {}
impl Key for i32 {}

impl<K: Key, V: Clone + PartialEq> CowMap<K, V> {
    /// Where a key is, or else where it belongs. With no gap between it and either end, its
    /// serial number says so at once.
    #[inline]
    fn place(&self, key: &K) -> Result<usize, usize> {
        let guess = |end: usize| {
            let gap = key.serial()?.wrapping_sub(self.0.get(end)?.0.serial()?);
            let place = (end as u32).wrapping_add(gap) as usize;
            (self.0.get(place)?.0 == *key).then_some(place)
        };
        let found = guess(0).or_else(|| guess(self.0.len().wrapping_sub(1)));
        found.map_or_else(|| self.search(key), Ok)
    }

    #[inline(never)]
    fn search(&self, key: &K) -> Result<usize, usize> {
        self.0.binary_search_by(|(other, _)| other.cmp(key))
    }

    fn at_mut(&mut self, place: usize) -> &mut V {
        Arc::make_mut(&mut Arc::make_mut(&mut self.0)[place].1)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, key: &K) -> bool {
        self.place(key).is_ok()
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        self.place(key).ok().map(|place| &*self.0[place].1)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        self.place(key).ok().map(|place| self.at_mut(place))
    }

    pub fn or_default(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        let place = self.place(&key).unwrap_or_else(|place| {
            Arc::make_mut(&mut self.0).insert(place, (key, Arc::default()));
            place
        });
        self.at_mut(place)
    }

    pub fn insert(&mut self, key: K, value: V) {
        let (place, entries) = (self.place(&key), Arc::make_mut(&mut self.0));
        match place {
            Ok(place) => match Arc::get_mut(&mut entries[place].1) {
                Some(own) => *own = value,
                None => entries[place].1 = Arc::new(value),
            },
            Err(place) => entries.insert(place, (key, Arc::new(value))),
        }
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        let place = self.place(key).ok()?;
        let (_, value) = Arc::make_mut(&mut self.0).remove(place);
        Some(Arc::unwrap_or_clone(value))
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &V)> + Clone {
        self.0.iter().map(|(key, value)| (key, value.as_ref()))
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &V> + Clone {
        self.iter().map(|(_, value)| value)
    }

    /// Copies every value that is still shared.
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        let entries = Arc::make_mut(&mut self.0).iter_mut();
        entries.map(|(_, value)| Arc::make_mut(value))
    }

    /// Each key whose value differs, with the value here and in `other`.
    pub fn differences<'a>(
        &'a self,
        other: &'a Self,
    ) -> Vec<(&'a K, Option<&'a V>, Option<&'a V>)> {
        if Arc::ptr_eq(&self.0, &other.0) {
            return Vec::new();
        }
        let added = other.keys().filter(|key| !self.contains(key));
        let pairs = self
            .keys()
            .chain(added)
            .map(|key| (key, self.get(key), other.get(key)));
        let differs = |pair: &(_, Option<&V>, Option<&V>)| match pair {
            (_, Some(old), Some(new)) => !std::ptr::eq(*old, *new) && old != new,
            _ => true,
        };
        pairs.filter(differs).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{campaign::CharacterId, rules::testing::seeded};
    use proptest::{collection::vec, prelude::*};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn it_does_what_a_map_does_and_leaves_its_clones_alone(
            steps in vec((0..4, (0..12_u32).prop_map(CharacterId), 1..100_u32), 0..40),
        ) {
            let (mut map, mut model) = (CowMap::default(), BTreeMap::new());
            for (step, key, value) in steps {
                let (old_map, old_model) = (map.clone(), model.clone());
                match step {
                    0 => {
                        map.insert(key, value);
                        model.insert(key, value);
                    }
                    1 => prop_assert_eq!(map.remove(&key), model.remove(&key)),
                    2 => prop_assert_eq!(map.get_mut(&key), model.get_mut(&key)),
                    _ => {
                        *map.or_default(key) += value;
                        *model.entry(key).or_default() += value;
                    }
                }
                prop_assert!(map.iter().eq(&model) && old_map.iter().eq(&old_model));
                let (old, new) = (old_model.get(&key), model.get(&key));
                let changed = Vec::from_iter((old != new).then_some((&key, old, new)));
                prop_assert_eq!(old_map.differences(&map), changed);
            }
            let json = serde_json::to_string(&map).unwrap();
            prop_assert_eq!(&json, &serde_json::to_string(&model).unwrap());
            prop_assert_eq!(serde_json::from_str::<CowMap<_, _>>(&json).unwrap(), map);
        }
    }
}
