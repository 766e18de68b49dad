//! The hazards that weapons carry, and the clouds that gas leaves (Book).

use super::{Exposure, Scene};
use crate::{
    campaign::{CharacterId, Cloud, Limit},
    rules::{condition::ConditionRow, names},
};
use itertools::Itertools;
use std::ops::RangeInclusive;

impl Scene<'_> {
    fn hazard(&self, name: &str) -> Option<ConditionRow> {
        names::exact(name, self.campaign.hazards(self.tables)).cloned()
    }

    pub(super) fn expose(&mut self, who: CharacterId, hazard: &str, how: &Exposure) {
        if let Some(row) = self.hazard(hazard) {
            self.afflict(who, &row, how);
        }
    }

    /// Leaves gas over a stretch of the shooter's fight. Those `caught` by the blast have had theirs.
    pub(super) fn leave_cloud(
        &mut self,
        shooter: CharacterId,
        hazard: &str,
        stretch: RangeInclusive<i32>,
        caught: &[CharacterId],
    ) {
        let rounds = self.hazard(hazard).map_or(0, |row| row.cloud);
        let channel = self.campaign.fight_of(shooter).map(|(it, _)| it.clone());
        if let Some(fight) = channel.and_then(|it| self.campaign.fights.get_mut(&it))
            && rounds > 0
            && !stretch.is_empty()
            && Limit::Combatants.allows(fight.clouds.len() + 1).is_ok()
        {
            fight.clouds.push(Cloud {
                hazard: hazard.to_owned(),
                from: *stretch.start(),
                to: *stretch.end(),
                last_round: fight.round.saturating_add(rounds),
                caught: caught.iter().map(|&id| id.into()).collect(),
            });
        }
    }

    /// Whoever moves into a cloud or through it is exposed, once for each cloud (ours).
    pub(super) fn cross_clouds(&mut self, who: CharacterId, a: i32, b: i32) {
        let channel = self.campaign.fight_of(who).map(|(it, _)| it.clone());
        let Some(fight) = channel.and_then(|it| self.campaign.fights.get_mut(&it)) else {
            return;
        };
        let touched = fight
            .clouds
            .iter_mut()
            .filter(|it| a.min(b) <= it.to && it.from <= a.max(b));
        let new = touched.filter_map(|it| it.caught.insert(who.into()).then(|| it.hazard.clone()));
        for hazard in new.collect_vec() {
            self.expose(who, &hazard, &Exposure::overt());
        }
    }
}
