//! Adding to someone's stacks, and using them up.

use super::{Character, Limit, Stack};
use crate::rules::{Gear, gear::MAX_COUNT, names::Named};
use std::sync::Arc;

impl Character {
    /// Adds gear to what they carry.
    pub fn stock_up(&mut self, gear: impl Into<Arc<Gear>>, count: i32) -> Result<(), Limit> {
        self.add_stack(Stack {
            gear: gear.into(),
            count,
            stashed: false,
        })
    }

    /// Only gear that is alike in every figure shares a stack.
    pub(super) fn add_stack(&mut self, new: Stack) -> Result<(), Limit> {
        let mut stacks = self.gear.iter();
        let alike = stacks.position(|old| old.stashed == new.stashed && old.gear == new.gear);
        let before = alike.map_or(0, |at| self.gear[at].count);
        match alike {
            _ if new.count > MAX_COUNT - before => return Err(Limit::Count),
            _ if new.count <= 0 => {}
            Some(at) => self.gear[at].count += new.count,
            None => {
                Limit::Stacks.allows(self.gear.len() + 1)?;
                self.gear.push(new);
            }
        }
        Ok(())
    }

    /// The stacks that are not stashed.
    pub fn carried_gear(&self) -> impl Iterator<Item = &Stack> + Clone {
        self.gear.iter().filter(|stack| !stack.stashed)
    }

    /// How many they carry of the gear with exactly this name.
    pub fn count_of(&self, name: &str) -> i32 {
        let stacks = self.carried_gear().filter(|stack| stack.name() == name);
        stacks.map(|stack| stack.count).sum()
    }

    /// Returns false, and changes nothing, if they carry fewer.
    pub fn use_up(&mut self, name: &str, mut count: i32) -> bool {
        if self.count_of(name) < count {
            return false;
        }
        self.gear.retain_mut(|stack| {
            if !stack.stashed && stack.name() == name {
                let used = count.min(stack.count);
                stack.count -= used;
                count -= used;
            }
            stack.count > 0
        });
        true
    }
}
