//! A skill chip, whose level replaces the natural one (Book).

use crate::rules::{
    Stat,
    implant::{MAX_CHIP, PRACTICE},
    omit_defaults::is_default,
    skill::Learned,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chip {
    #[serde_with(skip_apply)]
    pub skill: Arc<str>,
    pub level: i32,
    pub slotted: bool,
    /// The days for which a reflex chip has been slotted. A memory chip needs none.
    pub practice: Option<i32>,
}

impl Chip {
    /// Skills of REF, BODY and TECH take reflex chips (ours).
    pub fn new(learned: &Learned<'_>, level: i32) -> Self {
        let is_reflex = matches!(
            learned.skill.stat,
            Some(Stat::Ref | Stat::Body | Stat::Tech)
        );
        Self {
            skill: learned.name.as_str().into(),
            level,
            slotted: true,
            practice: is_reflex.then_some(0),
        }
    }

    pub fn counts_as(&self) -> i32 {
        let practised = self.practice.map_or(MAX_CHIP, |days| days / PRACTICE);
        self.level.min(practised)
    }
}
