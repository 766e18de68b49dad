//! `/odds shoot`.

use super::job::later;
use crate::{
    campaign::{Campaign, CharacterId, Limit, scene::Shot},
    commands::{
        combat::{self, Declared},
        list,
        prelude::*,
    },
    dice::{Formula, Rng},
    odds::{Fire, ShotOdds},
    rules::{FireMode, Tables, weapon::MAX_ROUNDS},
    view::odds::{Basis, Start},
};
use itertools::Itertools;

options! {
    pub struct Shoot {
        hits: Option<i32> = within(1..=MAX_ROUNDS),
        ..shot: combat::Shoot,
    }
}

/// A shot that is ready to be worked out, on a campaign of its own.
pub struct Question {
    pub campaign: Campaign,
    pub basis: Basis,
    pub weapon: String,
    fires: Vec<Fire>,
}

impl Question {
    pub fn targets(&self) -> impl Iterator<Item = CharacterId> {
        self.fires.iter().map(|fire| fire.strike.target)
    }

    pub fn odds(&self, tables: &Tables, rng: &mut Rng) -> Vec<ShotOdds> {
        Fire::odds(&self.fires, &self.campaign, tables, &self.basis.typed, rng)
    }
}

impl Shoot {
    pub fn question(mut self, cx: &mut Context<'_>) -> Result<Question, Abort> {
        self.check_targets(cx)?;
        self.pin_attacker(cx)?;
        if self.shot.target.is_none() && self.shot.sp.or(self.shot.btm).or(self.shot.base).is_none()
        {
            refuse!("odds-target-example");
        }
        if let (Some(_), None, Some(damage)) =
            (self.shot.base, &self.shot.weapon, &self.shot.damage)
        {
            if list(damage).count() > 1 {
                refuse!("odds-list-needs-weapon");
            }
            damage.parse::<Formula>()?;
        }
        let Declared { shot, mut typed } = self.shot.declare(cx)?;
        if let Some(called) = shot.called {
            typed.locations = vec![called];
        }
        // Fancier notation has been rolled once by now, and would pass for a fixed number.
        if cx.dice.rolled {
            refuse!("dice-error-not-a-formula");
        }
        let campaign = cx.campaign.clone();
        let weapon = &campaign[shot.shooter].weapons[shot.weapon].weapon;
        let (start, fires) = match self.hits {
            None => {
                let plan = campaign.plan(shot, cx.tables)?;
                let fires = Fire::planned(&campaign, &plan, self.shot.roll);
                (Start::Planned(Box::new(plan), self.shot.roll), fires)
            }
            Some(hits) => {
                let one_round = |&target: &_| Shot {
                    targets: vec![target],
                    mode: FireMode::Single,
                    rounds: None,
                    ..shot.clone()
                };
                let plans: Vec<_> = shot
                    .targets
                    .iter()
                    .map(|target| campaign.plan(one_round(target), cx.tables))
                    .try_collect()?;
                let strikes = plans
                    .iter()
                    .map(|plan| plan.strike(weapon, &plan.volleys[0], plan.shot.targets[0]));
                let fires = strikes
                    .map(|strike| Fire::landing(strike, hits.unsigned_abs() as usize))
                    .collect_vec();
                let damage = fires[0].strike.damage.clone();
                (Start::Landing { hits, damage }, fires)
            }
        };
        Ok(Question {
            weapon: weapon.name.clone(),
            basis: Basis { start, typed },
            fires,
            campaign,
        })
    }

    /// Odds against an NPC, or through one, would give its numbers away.
    fn check_targets(&self, cx: &Context<'_>) -> Result<(), Abort> {
        let Some(targets) = self.shot.target.as_deref().map(ids) else {
            return Ok(());
        };
        Limit::Targets.allows(targets.len())?;
        let mut shields = targets
            .iter()
            .filter_map(|&id| cx.campaign[id].status.shield());
        let mut involved = targets
            .iter()
            .copied()
            .chain(shields.clone())
            .map(|id| &cx.campaign[id]);
        if let Some(npc) = involved.find(|character| !cx.knows(character)) {
            refuse!("odds-npc-hidden", name = npc);
        }
        if let Some(both) = shields.find(|shield| !self.shot.flank && targets.contains(shield)) {
            refuse!("odds-shield-is-target", name = &cx.campaign[both]);
        }
        targets.iter().try_for_each(|&id| cx.campaign.alive(id))?;
        Ok(())
    }

    /// Where nobody is there to shoot, one hit is taken to land.
    fn pin_attacker(&mut self, cx: &mut Context<'_>) -> Result<(), Abort> {
        let shot = &mut self.shot;
        let names_damage = shot.weapon.is_some() || shot.damage.is_some();
        if shot.base.is_some() {
            return Ok(());
        } else if shot.attacker.is_none()
            && names_damage
            && (self.hits.is_some() || cx.usual_character().is_none())
        {
            if self.hits.is_none() && (shot.mode.is_some() || shot.rounds.is_some()) {
                refuse!("odds-shoot-example");
            }
            (shot.base, self.hits) = (Some(0), self.hits.or(Some(1)));
            return Ok(());
        } else if shot.attacker.is_none() && cx.usual_character().is_none() {
            refuse!("odds-shoot-example");
        }
        let Unit(who) = shot
            .attacker
            .as_ref()
            .map_or_else(|| Unit::usual(cx), |named| Ok(named[0]))?;
        // A gun can be tried before it is bought.
        if let Some(name) = shot
            .weapon
            .as_mut()
            .filter(|name| lookup::carried(&cx.campaign, who, Some(name), |_| true).is_err())
        {
            let weapon = lookup::catalog_weapon(cx, name)?.clone();
            let slot = cx.campaign[who].arm_with(weapon)?;
            name.clone_from(&cx.campaign[who].weapons[slot].weapon.name);
        }
        Ok(())
    }
}

impl Command for Shoot {
    const NAME: &'static str = "odds shoot";
    const WHO: Who = Who::Anyone;
    const SUPPOSES: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (question, tables) = (self.question(cx)?, cx.tables.clone());
        later(cx, false, move |rng, language| {
            let odds = question.odds(&tables, rng);
            let (campaign, basis) = (&question.campaign, &question.basis);
            Ok(view::odds::shot(campaign, basis, &odds, language))
        })
    }
}
