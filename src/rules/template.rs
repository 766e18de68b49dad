//! Ready-made NPCs and player characters.

use super::{Humanity, Stat, modifier::Fitting, names::Named, street::Eurobucks};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Template {
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    pub role: Option<String>,
    /// Those left out are average.
    pub stats: BTreeMap<Stat, i32>,
    pub skills: BTreeMap<String, i32>,
    /// Catalogue names, from the inside out.
    #[serde(default)]
    pub armor: Vec<String>,
    pub weapons: Vec<String>,
    /// On the first weapon.
    #[serde(default)]
    pub fittings: Vec<Fitting>,
    /// Catalogue names, each with how many.
    #[serde(default)]
    pub gear: BTreeMap<String, i32>,
    /// Catalogue names, hosts first, each with the Humanity that it has cost.
    #[serde(default)]
    pub cyberware: Vec<(String, Humanity)>,
    /// Added to initiative.
    #[serde(default)]
    pub boost: i32,
    #[serde(default)]
    pub reputation: i32,
    #[serde(default)]
    pub money: Eurobucks,
}

impl Named for Template {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}
