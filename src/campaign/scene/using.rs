//! Switching an implant on, taking a drug and setting a charge.

use super::{Event, Exposure, Impossible, Scene, Strike, TestKind, TypedHits};
use crate::{
    campaign::{Campaign, Character, CharacterId, Effort, Installed, Situation},
    dice::Formula,
    rules::{
        Gear, Location, Stat,
        gear::Charge,
        movement::{Blast, REACH},
        names::Named,
        skill::DEMOLITIONS,
    },
};
use itertools::Itertools;

/// The difficulty of setting a charge (ours).
const SETTING: i32 = 15;

/// Explosives as they are set.
#[derive(Debug, Clone)]
pub struct Demolition {
    pub who: CharacterId,
    pub count: i32,
    pub at: Option<i32>,
    /// Caught wherever they stand.
    pub targets: Vec<CharacterId>,
    pub roll: Option<i32>,
    pub typed: TypedHits,
}

impl Character {
    /// The implants that they can switch on now, and then the drugs that they carry.
    pub fn usable(&self) -> impl Iterator<Item = &str> {
        let implants = self.implants.iter().filter(|it| self.is_ready(it));
        let drugs = self.carried_gear().filter(|it| it.gear.on_use.is_some());
        implants
            .map(Named::name)
            .chain(drugs.map(Named::name))
            .unique()
    }

    fn is_ready(&self, installed: &Installed) -> bool {
        let uses = installed.implant.uses_a_day;
        installed.implant.on_use.is_some()
            && self.runs(installed)
            && uses.is_none_or(|most| installed.used_today < most)
            && self.recharging(installed).is_none()
    }

    /// One that is followed by another condition cannot be used until both are over.
    fn recharging(&self, installed: &Installed) -> Option<&str> {
        let row = installed.implant.on_use.as_ref()?;
        let then = row.then.as_ref()?;
        let mut names = self.status.named().map(|(name, _)| name);
        names.find(|&name| name == row.name || name == then.name)
    }
}

impl Campaign {
    /// Passes if one can hand the other something, or give them an injection.
    pub(super) fn within_reach(
        &self,
        who: CharacterId,
        target: CharacterId,
    ) -> Result<(), Impossible> {
        match self.distance(who, target).filter(|&metres| metres > REACH) {
            Some(distance) => Err(Impossible::OutOfReach {
                who,
                target,
                distance,
                step: 0,
            }),
            None => Ok(()),
        }
    }

    fn use_up(&mut self, who: CharacterId, gear: &Gear, count: i32) -> Result<(), Impossible> {
        self.able(who)?;
        let (item, left) = (gear.name.clone(), self[who].count_of(&gear.name));
        match self[who].use_up(&item, count) {
            true => Ok(()),
            false => Err(Impossible::TooFewCarried { who, item, left }),
        }
    }
}

impl Scene<'_> {
    /// It takes a thought, and so no action (ours).
    pub fn switch_on(
        &mut self,
        who: CharacterId,
        index: usize,
        how: &Exposure,
    ) -> Result<(), Impossible> {
        self.campaign.conscious(who)?;
        let character = &self.campaign[who];
        let installed = &character.implants[index];
        let (implant, item) = (installed.implant.clone(), installed.name().to_owned());
        let Some(row) = &implant.on_use else {
            return Err(Impossible::Passive(item));
        };
        if !character.runs(installed) {
            return Err(Impossible::NotRunning { who, item });
        } else if character.recharging(installed).is_some() {
            return Err(Impossible::Recharging { who, item });
        } else if !character.is_ready(installed) {
            return Err(Impossible::UsedUpToday { who, item });
        }
        self.campaign[who].implants[index].used_today += i32::from(implant.uses_a_day.is_some());
        self.afflict(who, row, how);
        Ok(())
    }

    /// Uses up one of some gear for each target, which is one action.
    pub fn consume(
        &mut self,
        who: CharacterId,
        gear: &Gear,
        targets: &[CharacterId],
        how: &Exposure,
    ) -> Result<(), Impossible> {
        for &target in targets {
            self.campaign.alive(target)?;
            self.campaign.within_reach(who, target)?;
        }
        self.campaign.use_up(who, gear, targets.len() as i32)?;
        let hidden = self.campaign[who].hidden;
        self.campaign.spend_action(who, &Effort::default());
        self.campaign[who].hidden = hidden;
        for (drug, &target) in gear.on_use.iter().cartesian_product(targets) {
            self.dose(target, drug, how);
        }
        Ok(())
    }

    /// Returns the damage that was rolled, unless it is a dud. A fumble fires it in their hands.
    pub fn demolish(
        &mut self,
        (gear, charge): (&Gear, &Charge),
        mut set: Demolition,
    ) -> Result<Option<i32>, Impossible> {
        let (who, effort) = (set.who, Effort::default());
        if set.at.is_some() && self.campaign.fight_of(who).is_none() {
            return Err(Impossible::NotFighting(who));
        }
        self.campaign.use_up(who, gear, set.count)?;
        let situation = Situation {
            effort: Some(&effort),
            ..Situation::check(who, Stat::Tech, DEMOLITIONS)
        };
        let check = self.check(&situation, set.roll);
        let (fumbled, difficulty) = (check.die.fumble, self.campaign.settings.shifted(SETTING));
        self.campaign.spend_action(who, &effort);
        if fumbled {
            (set.at, set.targets) = (self.campaign.place_of(who), vec![who]);
        }
        if !self.test(TestKind::Check, who, check, difficulty, None) && !fumbled {
            return Ok(None);
        }
        let blast = Blast {
            centre: set.at,
            radius: charge.reach(set.count),
            from: None,
        };
        let stretch = blast.stretch(None);
        self.events
            .extend(set.at.map(|_| Event::Blast(blast, None)));
        let near = self.campaign.placed_with(who);
        let near = near.filter(|(_, at)| stretch.as_ref().is_some_and(|it| it.contains(at)));
        let caught = set.targets.iter().copied().chain(near.map(|(id, _)| id));
        let dice = set.typed.damage.first().unwrap_or(&charge.damage);
        let damage = dice.roll(self.dice).total;
        for target in self
            .campaign
            .with_shelters(&caught.unique().collect_vec(), set.at)
        {
            let strike = Strike {
                attacker: Some(who),
                location: Some(Location::Torso),
                blast: true,
                shelters: Some(self.campaign.shelters(target, None, set.at)),
                ..Strike::new(target, Formula::fixed(damage))
            };
            self.strike(&strike, 1, &mut TypedHits::default());
        }
        Ok(Some(damage))
    }
}
