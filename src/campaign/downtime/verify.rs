//! The bounds of what downtime stores, for imports and undo.

use super::{Dealings, Rolls};
use crate::{
    campaign::{Campaign, Character, Flaw, Inspect, Limit, verify::is_skill_name},
    rules::{Harm, ip::MAX_IP, street::Eurobucks, upkeep::MAX_ROOMS},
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

impl Rolls {
    pub(in crate::campaign) fn verify(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        skills(it, "rolls", self.0.keys())
    }
}

fn wounds(it: &Inspect<'_>, total: Harm) -> Result<(), Flaw> {
    it.within("wounds", 0..=i32::MAX, [total.kill, total.bruise])
}

impl Campaign {
    pub(in crate::campaign) fn verify_recaps(&self) -> Result<(), Flaw> {
        let it = Inspect("recaps");
        for baseline in self.recaps.values() {
            let belongings = &baseline.belongings;
            baseline.rolls.verify(&it)?;
            wounds(&it, baseline.wounds)?;
            it.that("money", baseline.money >= Eurobucks::ZERO)?;
            it.that("belongings", Limit::Items.allows(belongings.len()).is_ok())?;
            it.names("belongings", belongings.keys().map(String::as_str))?;
        }
        Ok(())
    }
}

impl Character {
    pub(in crate::campaign) fn verify_downtime(&self, it: &Inspect<'_>) -> Result<(), Flaw> {
        let (ip, upkeep, dealings) = (&self.ip, &self.upkeep, &self.dealings);
        self.deeds.rolls.verify(it)?;
        wounds(it, self.deeds.wounds)?;
        skills(it, "waits", dealings.waits.keys())?;
        it.within("discount", 0..=100, [dealings.discount])?;
        it.that("credit", dealings.credit >= Eurobucks::ZERO)?;
        let mut failures = dealings.failures.iter();
        it.that("failures", failures.len() <= Dealings::MOST_FAILURES)?;
        it.that(
            "failures",
            failures.all(|failure| is_skill_name(&failure.skill)),
        )?;
        skills(it, "ip", ip.skills.keys())?;
        skills(it, "studying", ip.studying.iter())?;
        it.within("ip", 1..=MAX_IP, ip.skills.values().copied())?;
        it.within("pool", 0..=MAX_IP, [ip.pool])?;
        it.that("debt", upkeep.debt >= Eurobucks::ZERO)?;
        it.that("rooms", upkeep.rooms <= MAX_ROOMS)?;
        it.that("rooms", upkeep.housing.has_rooms() == (upkeep.rooms > 0))
    }
}
