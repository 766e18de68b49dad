//! The exact outcome of a number of hits.
//!
//! A hit changes what the next one meets, so hits form a Markov chain whose states are the
//! target's wear, limbs, shield and the objects in the way. Without those two, locations are independent once it is known
//! how many hits each takes: each gets a small chain of its own, and binomial weights join them.

use std::collections::{BTreeMap, HashMap};

use itertools::iproduct;

use super::{
    budget::{Budget, OverBudget},
    every_roll::every_roll,
    outcome::{Outcomes, Unit},
    table::{Table, binomial},
};
use crate::{
    campaign::{Campaign, scene::Strike},
    dice::Formula,
    rules::{ByLocation, Limb, Location},
};

/// Outcomes that add less than this to the answer are left out. It is a hundredth of the
/// rounding error of a double.
const NEGLIGIBLE: f64 = 1e-18;
/// The most states in one chain. Each holds a copy of the target.
const MOST_STATES: usize = 1_000;

/// The outcome of `strike`, where `hits[n]` is the chance that it lands `n` times.
pub fn exact(
    campaign: &Campaign,
    strike: &Strike,
    hits: &[f64],
    unit: Unit,
    budget: &mut Budget,
) -> Result<Outcomes, OverBudget> {
    let damage = totals(&strike.damage, budget)?;
    let locations = locations(strike, campaign);
    let shielded = strike.shield(campaign).is_some() || !strike.shelters(campaign).is_empty();
    let mut joined: Option<(Vec<Outcomes>, f64)> = None;
    for part in locations.chunks(if shielded { locations.len() } else { 1 }) {
        let share: f64 = part.iter().map(|(_, chance)| chance).sum();
        let rolls = iproduct!(part, damage.outcomes());
        let rolls =
            rolls.map(|(&(location, p), (damage, q))| (location, damage as i32, p / share * q));
        let chain = Chain::new(campaign, strike, rolls.collect(), unit);
        let outcomes = chain.run(&reached(hits, share, budget)?, budget)?;
        joined = Some(match joined {
            None => (outcomes, share),
            Some((others, before)) => {
                let both = before + share;
                let needed = taken(hits, both, budget)?;
                (
                    join(&outcomes, &others, share / both, &needed, budget)?,
                    both,
                )
            }
        });
    }
    let mut all = Outcomes::default();
    for (outcomes, &chance) in joined.iter().flat_map(|(outcomes, _)| outcomes).zip(hits) {
        all.add(outcomes, chance, budget)?;
    }
    Ok(all)
}

fn totals(formula: &Formula, budget: &mut Budget) -> Result<Table, OverBudget> {
    let mut totals = Table::certain(formula.min().into());
    for (sides, times) in formula.each_die() {
        let above_one: Vec<_> = (0..sides)
            .map(|n| ((n * times).into(), f64::from(sides).recip()))
            .collect();
        let so_far = std::mem::take(&mut totals);
        totals.add_sum(&so_far, &Table::from_sorted(&above_one)?, 1.0, budget)?;
    }
    Ok(totals)
}

/// From the legs up: the head doubles damage, so its table is the widest and is best joined last.
fn locations(strike: &Strike, campaign: &Campaign) -> Vec<(Location, f64)> {
    let mut chances = ByLocation::<f64>::default();
    for (location, chance) in every_roll(1, |dice| strike.locate(campaign, None, dice)) {
        chances[location] += chance;
    }
    chances
        .into_iter()
        .rev()
        .filter(|&(_, chance)| chance > 0.0)
        .collect()
}

/// The chance that locations with this `share` of the hits take exactly 0, 1, 2, ... of them.
fn taken(hits: &[f64], share: f64, budget: &mut Budget) -> Result<Vec<f64>, OverBudget> {
    let mut chances = vec![0.0; hits.len()];
    for (count, &chance) in hits.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
        budget.spend(count, Budget::LOOKUP)?;
        for (sum, split) in chances.iter_mut().zip(binomial(count, share)) {
            *sum += chance * split;
        }
    }
    Ok(chances)
}

/// The chance that they take at least that many.
fn reached(hits: &[f64], share: f64, budget: &mut Budget) -> Result<Vec<f64>, OverBudget> {
    let mut chances = taken(hits, share, budget)?;
    for count in (1..chances.len()).rev() {
        chances[count - 1] += chances[count];
    }
    Ok(chances)
}

/// The outcomes of each number of hits on two groups of locations together. `share` of those hits
/// fall on the first, and `needed` is how much each number weighs in the answer.
fn join(
    first: &[Outcomes],
    second: &[Outcomes],
    share: f64,
    needed: &[f64],
    budget: &mut Budget,
) -> Result<Vec<Outcomes>, OverBudget> {
    let (mut joined, mut held) = (vec![Outcomes::default(); needed.len()], 0);
    for (count, (outcomes, &needed)) in joined.iter_mut().zip(needed).enumerate() {
        budget.spend(count, Budget::LOOKUP)?;
        for (on_first, split) in binomial(count, share).into_iter().enumerate() {
            if split * needed >= NEGLIGIBLE {
                outcomes.add_both(&first[on_first], &second[count - on_first], split, budget)?;
            }
        }
        outcomes.trim(NEGLIGIBLE / needed);
        held += outcomes.size();
        Budget::hold_together(held)?;
    }
    Ok(joined)
}

/// All that the next hit depends on. Wounds are no part of it: they change neither SP nor BTM.
#[derive(PartialEq, Eq, Hash)]
struct State(Vec<i32>);

impl State {
    fn of(campaign: &Campaign, strike: &Strike) -> Self {
        let (target, mut numbers) = (strike.target, Vec::with_capacity(32));
        numbers.extend(
            strike
                .shelters
                .iter()
                .flatten()
                .map(|it| campaign[it.object].body.sdp_lost),
        );
        for id in std::iter::once(target).chain(campaign[target].status.shield()) {
            let body = &campaign[id].body;
            numbers.push(body.sdp_lost);
            numbers.extend(
                body.armor
                    .pieces()
                    .iter()
                    .flat_map(|piece| piece.wear.values()),
            );
            numbers.extend(body.limbs.values().map(|limb| match *limb {
                Limb::Cyber(damage) => damage,
                Limb::Flesh => -1,
                Limb::Lost => -2,
            }));
        }
        Self(numbers)
    }
}

/// Where one hit leads from a state: the next state's number, and the outcomes on the way.
type Moves = BTreeMap<usize, Outcomes>;

struct Chain<'a> {
    strike: &'a Strike,
    /// Each location and damage, with its chance.
    rolls: Vec<(Location, i32, f64)>,
    unit: Unit,
    states: Vec<Campaign>,
    numbers: HashMap<State, usize>,
}

impl<'a> Chain<'a> {
    fn new(
        campaign: &Campaign,
        strike: &'a Strike,
        rolls: Vec<(Location, i32, f64)>,
        unit: Unit,
    ) -> Self {
        let numbers = HashMap::from([(State::of(campaign, strike), 0)]);
        Self {
            strike,
            rolls,
            unit,
            states: vec![campaign.clone()],
            numbers,
        }
    }

    /// The outcomes of 0, 1, 2, ... hits, where `reached` is the chance of getting that far.
    fn run(mut self, reached: &[f64], budget: &mut Budget) -> Result<Vec<Outcomes>, OverBudget> {
        let mut moves: Vec<Moves> = Vec::new();
        let mut by_state = vec![Outcomes::nothing()];
        let (mut by_hits, mut held) = (vec![Outcomes::nothing()], 0);
        for (hit, reached_here) in reached.iter().enumerate().skip(1) {
            for state in moves.len()..by_state.len() {
                moves.push(self.moves(state, hit + 1 == reached.len(), budget)?);
            }
            let mut next = vec![Outcomes::default(); self.states.len()];
            for (so_far, moves) in by_state
                .iter()
                .zip(&moves)
                .filter(|(so_far, _)| !so_far.is_empty())
            {
                for (&state, outcomes) in moves {
                    next[state].add_both(so_far, outcomes, 1.0, budget)?;
                }
            }
            let mut all = Outcomes::default();
            for outcomes in &mut next {
                outcomes.trim(NEGLIGIBLE / reached_here);
                all.add(outcomes, 1.0, budget)?;
            }
            held += all.size();
            Budget::hold_together(held + next.iter().map(Outcomes::size).sum::<usize>())?;
            by_hits.push(all);
            by_state = next;
        }
        Ok(by_hits)
    }

    /// Puts every roll through the rules. After the `last` hit, states need not be told apart.
    fn moves(&mut self, from: usize, last: bool, budget: &mut Budget) -> Result<Moves, OverBudget> {
        budget.spend(self.rolls.len(), Budget::RESOLVE)?;
        let target = self.strike.target;
        let flank = self.strike.shield(&self.states[from]).is_none();
        let shelters = self.strike.shelters(&self.states[from]);
        let shield = self.states[from][target].status.shield();
        let touched = shelters
            .iter()
            .map(|it| it.object)
            .chain(shield)
            .chain([target])
            .collect::<Vec<_>>();
        let (mut moves, mut after) = (Moves::new(), self.states[from].clone());
        for &(location, damage, chance) in &self.rolls {
            // All that a hit changes, which is far less to copy than the campaign.
            for &id in &touched {
                let (now, before) = (&mut after[id], &self.states[from][id]);
                (now.body, now.status.grapple) = (before.body.clone(), before.status.grapple);
            }
            let landed = after.land(
                target,
                self.strike.blow(damage.max(0), location),
                flank,
                &shelters,
            );
            let mut to = from;
            if !last {
                to = *self
                    .numbers
                    .entry(State::of(&after, self.strike))
                    .or_insert(self.states.len());
            }
            if to == MOST_STATES {
                return Err(OverBudget);
            } else if to == self.states.len() {
                self.states.push(after.clone());
            }
            let (marks, units) = self.unit.measure(&landed.hit);
            moves
                .entry(to)
                .or_default()
                .add(&Outcomes::certain(marks, units), chance, budget)?;
        }
        Ok(moves)
    }
}
