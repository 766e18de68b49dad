//! A copy-on-write map. Cloning one is a reference count, and whatever a command leaves untouched
//! stays shared, which makes finding its changes cheap.

use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shelf<K: Ord, V>(Arc<BTreeMap<K, Arc<V>>>);

impl<K: Ord, V> Default for Shelf<K, V> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Ord + Clone, V: Clone + PartialEq> Shelf<K, V> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, key: &K) -> bool {
        self.0.contains_key(key)
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        self.0.get(key).map(Arc::as_ref)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        Arc::make_mut(&mut self.0).get_mut(key).map(Arc::make_mut)
    }

    pub fn or_default(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        Arc::make_mut(Arc::make_mut(&mut self.0).entry(key).or_default())
    }

    pub fn insert(&mut self, key: K, value: V) {
        Arc::make_mut(&mut self.0).insert(key, Arc::new(value));
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        self.0.get(key)?;
        Arc::make_mut(&mut self.0)
            .remove(key)
            .map(Arc::unwrap_or_clone)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &V)> + Clone {
        self.0.iter().map(|(key, value)| (key, value.as_ref()))
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &V> + Clone {
        self.0.values().map(Arc::as_ref)
    }

    /// Each key whose value differs, with the value here and in `other`.
    pub fn differences<'a>(
        &'a self,
        other: &'a Self,
    ) -> Vec<(&'a K, Option<&'a V>, Option<&'a V>)> {
        if Arc::ptr_eq(&self.0, &other.0) {
            return Vec::new();
        }
        let added = other.0.keys().filter(|key| !self.contains(key));
        let pairs = self
            .0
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
