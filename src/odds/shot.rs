//! The odds of a shot at one target.

use std::collections::BTreeMap;

use super::{
    Fate, Method,
    budget::{Budget, OverBudget},
    chain,
    every_roll::{chance_that, check_dice, every_roll},
    outcome::{Marks, Outcomes, Unit},
    stage,
};
use crate::{
    campaign::{
        Campaign, CharacterId,
        scene::{Event, Plan, Scene, Strike, TypedHits},
    },
    dice::{Rng, Source},
    rules::{DamageModel, Tables, movement::Scatter},
};

/// The work of a simulation, in dice thrown.
const SIMULATED_DICE: f64 = 50_000_000.0;
/// Resolving a hit costs about as much as this many dice.
const DICE_A_HIT: f64 = 30.0;

/// What may come at one target, before any damage or location is rolled.
#[derive(Clone, Debug)]
pub struct Fire {
    pub strike: Strike,
    /// The chances that 0, 1, 2, ... rounds land.
    hits: Vec<f64>,
    /// What a miss does that hits the target's shield or scatters onto them, and its chance.
    graze: Option<(Strike, f64)>,
    depth: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct ShotOdds {
    pub target: CharacterId,
    /// At least one round lands, on the target or on their shield.
    pub hit: f64,
    pub mean_hits: f64,
    pub fate: Fate,
    pub method: Method,
}

impl Fire {
    /// Exactly `count` rounds land.
    pub fn landing(strike: Strike, count: usize) -> Self {
        let mut hits = vec![0.0; count];
        hits.push(1.0);
        Self {
            strike,
            hits,
            graze: None,
            depth: None,
        }
    }

    /// What each target of a planned shot faces. `roll` is a typed die.
    pub fn planned(campaign: &Campaign, plan: &Plan, roll: Option<i32>) -> Vec<Self> {
        let weapon = &campaign[plan.shot.shooter].weapons[plan.shot.weapon].weapon;
        let (dice, depth) = check_dice(&campaign.settings, roll);
        let mut fires = Vec::new();
        for volley in &plan.volleys {
            let (mut hits, mut graze) = (vec![0.0], 0.0);
            for (die, p) in &dice {
                for (attack, q) in every_roll(1, |dice| plan.attack(volley, die.clone(), dice)) {
                    let count = usize::try_from(attack.hits).unwrap_or(0);
                    hits.resize(hits.len().max(count + 1), 0.0);
                    hits[count] += p * q;
                    graze += p * q * f64::from(attack.grazes_shield(&plan.shot));
                }
            }
            let shooter = plan.shot.shooter;
            fires.extend(volley.targets.iter().map(|&target| {
                let mut strike = plan.strike(weapon, volley, target);
                if let Some(blast) = volley.blast {
                    strike.shelters = Some(campaign.shelters(target, None, blast.centre));
                }
                let is_caught =
                    |scatter| campaign.caught(shooter, volley, scatter).contains(&target);
                let graze = match volley.blast {
                    Some(_) => {
                        let caught = chance_that(|dice| is_caught(Some(Scatter::roll(dice))));
                        Some((Strike::with(weapon, shooter, target), hits[0] * caught))
                    }
                    None => strike.grazing(campaign).map(|grazing| (grazing, graze)),
                };
                Self {
                    graze: graze.filter(|&(_, chance)| chance > 0.0),
                    strike,
                    hits: if is_caught(None) {
                        hits.clone()
                    } else {
                        vec![1.0]
                    },
                    depth,
                }
            }));
        }
        fires
    }

    /// The odds for each of `fires`, which share one budget.
    pub fn odds(
        fires: &[Self],
        campaign: &Campaign,
        tables: &Tables,
        typed: &TypedHits,
        rng: &mut Rng,
    ) -> Vec<ShotOdds> {
        let mut budget = Budget::new();

        let odds = fires.iter().map(|fire| {
            let target = fire.strike.target;
            let unit = match campaign.settings.damage {
                _ if campaign[target].is_thing() => Unit::Structure,
                DamageModel::Book => Unit::Point,
                DamageModel::KillBruise => Unit::Cell,
            };
            let fire = &fire.sheltered(campaign);
            let objects = fire.strike.shelters.iter().flatten().map(|it| it.object);
            let campaign = stage(campaign, objects.chain([target]));
            let (outcomes, method) = match fire.exact(&campaign, typed, unit, &mut budget) {
                Ok(outcomes) => (
                    outcomes.outcomes().collect(),
                    Method::Exact { depth: fire.depth },
                ),
                Err(OverBudget) => {
                    let trials = fire.trials(typed, fires.len());
                    (
                        fire.simulated(&campaign, tables, typed, unit, trials, rng),
                        Method::Simulated { trials },
                    )
                }
            };
            ShotOdds {
                target,
                hit: fire.expect(|count| f64::from(count > 0)).min(1.0),
                mean_hits: fire.mean_hits(),
                fate: Fate::of(&campaign, target, outcomes.into_iter(), unit, tables),
                method,
            }
        });
        odds.collect()
    }

    /// With the objects in its way named, since a stage has no places to find them by.
    fn sheltered(&self, campaign: &Campaign) -> Self {
        let mut fire = self.clone();
        let shelters = Some(self.strike.shelters(campaign));
        let grazing = fire.graze.iter_mut().map(|(strike, _)| strike);
        grazing
            .chain([&mut fire.strike])
            .for_each(|it| it.shelters.clone_from(&shelters));
        fire
    }

    fn mean_hits(&self) -> f64 {
        self.expect(|count| count.into())
    }

    /// The mean of `value` over the numbers of rounds that may land.
    fn expect(&self, value: impl Fn(u32) -> f64) -> f64 {
        let counts = self.ways().flat_map(|(_, hits)| (0..).zip(hits));
        counts.fold(0.0, |sum, (count, chance)| sum + value(count) * chance)
    }

    /// Each way that rounds arrive, with the chances of each number of them.
    fn ways(&self) -> impl Iterator<Item = (Strike, Vec<f64>)> {
        let mut aimed = self.hits.clone();
        let grazing = self.graze.clone().map(|(strike, chance)| {
            aimed[0] = (aimed[0] - chance).max(0.0);
            (strike, vec![0.0, chance])
        });
        std::iter::once((self.strike.clone(), aimed)).chain(grazing)
    }

    fn exact(
        &self,
        campaign: &Campaign,
        typed: &TypedHits,
        unit: Unit,
        budget: &mut Budget,
    ) -> Result<Outcomes, OverBudget> {
        // A typed list makes each hit different, which a chain cannot follow.
        if typed.damage.len() > 1 || typed.locations.len() > 1 {
            return Err(OverBudget);
        }
        let mut all = Outcomes::default();
        for (mut strike, hits) in self.ways() {
            (strike.damage, _) = strike.dice(typed.damage.first().cloned());
            strike.location = strike.location.or(typed.locations.first().copied());
            all.add(
                &chain::exact(campaign, &strike, &hits, unit, budget)?,
                1.0,
                budget,
            )?;
        }
        Ok(all)
    }

    fn trials(&self, typed: &TypedHits, targets: usize) -> u32 {
        let formulas = typed.damage.iter().chain([&self.strike.damage]);
        let dice = formulas
            .map(|formula| formula.each_die().count())
            .max()
            .unwrap_or(0);
        let cost = (1.0 + self.mean_hits()) * (DICE_A_HIT + dice as f64) * targets as f64;
        ((SIMULATED_DICE / cost) as u32).clamp(100, Method::TRIALS)
    }

    /// The number of hits is known exactly, so each number gets its share of the trials.
    fn simulated(
        &self,
        campaign: &Campaign,
        tables: &Tables,
        typed: &TypedHits,
        unit: Unit,
        trials: u32,
        dice: &mut dyn Source,
    ) -> Vec<(Marks, i64, f64)> {
        let mut seen = BTreeMap::new();
        for (strike, hits) in self.ways() {
            for (count, chance) in (0..).zip(hits) {
                let share = (chance * f64::from(trials)).ceil();
                for _ in 0..share as u32 {
                    let mut campaign = campaign.clone();
                    let mut scene = Scene::new(&mut campaign, tables, dice);
                    scene.strike(&strike, count, &mut typed.clone());
                    let struck = scene.events.iter().filter_map(|event| match event {
                        Event::Struck(struck) => Some(struck.on_target()),
                        _ => None,
                    });
                    *seen.entry(unit.measure(struck.flatten())).or_insert(0.0) += chance / share;
                }
            }
        }
        seen.into_iter()
            .map(|((marks, units), chance)| (marks, units, chance))
            .collect()
    }
}
