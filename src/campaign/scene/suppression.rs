//! Suppressive fire (Book), and the zones that it leaves on the line (ours).

use super::{Impossible, Scene, Shot, Strike, TestKind, TypedHits};
use crate::{
    campaign::{CharacterId, Limit, Situation, Zone},
    rules::{
        FireMode, Stat,
        fumble::FumbleTable,
        movement::distance,
        shooting::{self, MIN_ZONE},
        skill,
    },
};

impl Scene<'_> {
    /// Fills a zone with fire, and returns the number to save against and the rounds fired. With
    /// no targets named, it covers `width` metres up the line from `shot.at`, and stays there.
    pub fn suppress(
        &mut self,
        shot: &Shot,
        width: i32,
        roll: Option<i32>,
        typed: &mut TypedHits,
    ) -> Result<(i32, i32), Impossible> {
        debug_assert_eq!(shot.mode, FireMode::Auto);
        let (shooter, campaign) = (shot.shooter, &*self.campaign);
        let weapon = campaign.ready(shooter, shot.weapon)?.weapon.clone();
        Limit::Targets
            .allows(shot.targets.len())
            .map_err(Impossible::Limit)?;
        let mut targets = shot.targets.clone();
        if targets.contains(&shooter) {
            return Err(Impossible::OwnTarget);
        }
        let recoil = campaign.recoil(shot);
        let fired = campaign.rounds_fired(shot, recoil)?;
        let from = shot.at.filter(|_| targets.is_empty());
        let mut zone = Zone {
            shooter,
            weapon,
            from: from.unwrap_or(0),
            to: from.unwrap_or(0) + width.max(MIN_ZONE),
            number: campaign
                .settings
                .shifted(shooting::save_number(fired, width)),
            flying: fired,
            saved: Default::default(),
        };
        let mut channel = None;
        if from.is_some() {
            channel = Some(
                campaign
                    .fight_of(shooter)
                    .ok_or(Impossible::NotFighting(shooter))?
                    .0
                    .clone(),
            );
            let mut inside: Vec<_> = campaign
                .placed_with(shooter)
                .filter(|&(id, at)| zone.threatens(id, at, at) && !campaign[id].is_thing())
                .collect();
            let own = campaign.place_of(shooter).unwrap_or(zone.from);
            inside.sort_by_key(|&(id, at)| (distance(own, at), id));
            targets = inside.into_iter().map(|(id, _)| id).collect();
        }
        self.pull_trigger(shot, fired, recoil);
        for who in targets {
            self.evade(&mut zone, who, roll, typed);
        }
        self.brace(shot, recoil);
        let number = zone.number;
        if let Some(fight) = channel.and_then(|channel| self.campaign.fights.get_mut(&channel)) {
            fight.zones.push(zone);
            fight.zones.retain(|zone| zone.flying > 0);
            Limit::Combatants
                .allows(fight.zones.len())
                .map_err(Impossible::Limit)?;
        }
        Ok((number, fired))
    }

    fn evade(
        &mut self,
        zone: &mut Zone,
        who: CharacterId,
        roll: Option<i32>,
        typed: &mut TypedHits,
    ) {
        zone.saved.insert(who.into());
        self.campaign.reveal(who);
        if self.campaign.defends(who) {
            let check = self.check(&Situation::check(who, Stat::Ref, skill::ATHLETICS), roll);
            let fumbled = check.die.fumble;
            if self.test(TestKind::Evade, who, check, zone.number, None) {
                return;
            } else if fumbled {
                self.fumble(who, FumbleTable::Athletics);
            }
        }
        let hits = self.dice.d(6).min(zone.flying);
        zone.flying -= hits;
        if hits > 0 {
            self.strike(&Strike::with(&zone.weapon, zone.shooter, who), hits, typed);
        }
    }

    /// The saves of someone who has moved from one place to another.
    pub(super) fn cross_zones(&mut self, who: CharacterId, from: i32, to: i32) {
        let Some((channel, fight)) = self.campaign.fight_of(who) else {
            return;
        };
        let (channel, mut zones) = (channel.clone(), fight.zones.clone());
        for zone in &mut zones {
            if zone.threatens(who, from, to) && !self.campaign[zone.shooter].is_out() {
                self.evade(zone, who, None, &mut TypedHits::default());
            }
        }
        zones.retain(|zone| zone.flying > 0);
        if let Some(fight) = self.campaign.fights.get_mut(&channel) {
            fight.zones = zones;
        }
    }
}
