//! The bounds of what downtime stores, for imports and undo.

use crate::{
    campaign::{Character, Flaw, Inspect, Limit, verify::is_skill_name},
    rules::{ip::MAX_IP, street::Eurobucks, upkeep::MAX_ROOMS},
};
use std::sync::Arc;

fn skills<'a>(
    it: &Inspect<'_>,
    field: &'static str,
    mut names: impl Iterator<Item = &'a Arc<str>> + Clone,
) -> Result<(), Flaw> {
    it.that(field, Limit::Skills.allows(names.clone().count()).is_ok())?;
    it.that(field, names.all(|name| is_skill_name(name)))
}

impl Character {
    pub(in crate::campaign) fn verify_downtime(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        let (ip, upkeep) = (&self.ip, &self.upkeep);
        skills(it, "ip", ip.skills.keys())?;
        skills(it, "studying", ip.studying.iter())?;
        it.within("ip", 1..=MAX_IP, ip.skills.values().copied())?;
        it.within("pool", 0..=MAX_IP, [ip.pool])?;
        it.that("debt", upkeep.debt >= Eurobucks::ZERO)?;
        it.that("rooms", upkeep.rooms <= MAX_ROOMS)?;
        it.that("rooms", upkeep.housing.has_rooms() == (upkeep.rooms > 0))
    }
}
