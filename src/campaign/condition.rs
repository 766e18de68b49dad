//! Conditions: effects that someone is under until something ends them.

use super::CharacterId;
use crate::rules::{
    Label, Tables, Term,
    effect::{Effect, Inflicted, Until},
};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub label: Label,
    /// A copy, so that changing the tables changes nobody's conditions.
    pub effects: Vec<Effect>,
    /// Whoever caused it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other: Option<CharacterId>,
    /// It ends with the first of these, or else when it is removed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub until: Vec<Until>,
}

impl Condition {
    /// The most effects in one.
    pub const MOST_EFFECTS: usize = 20;

    pub fn new(kind: Inflicted, other: Option<CharacterId>, tables: &Tables) -> Self {
        let row = tables.effects.conditions[kind].clone();
        Self {
            label: Label::Inflicted(kind),
            effects: row.effects,
            other,
            until: row.until,
        }
    }

    pub fn is(&self, kind: Inflicted) -> bool {
        self.label == Label::Inflicted(kind)
    }

    /// Whether it shows among a roll's terms, or in their stat.
    pub fn changed(&self, terms: &[Term]) -> bool {
        terms.iter().any(|term| match &term.label {
            Label::Stat(stat) => self.changed(&stat.effects),
            label => *label == self.label,
        })
    }
}
