//! Whole fights, played many times over through the same [`Scene`] as a real one.

use super::{
    Tactics,
    stage::stage,
    tally::{FightOdds, Tally, standing},
};
use crate::{
    campaign::{
        Campaign, ChannelId, CharacterId, UserId,
        scene::{Event, Impossible, Scene},
    },
    dice::Rng,
    rules::{Saves, Tables},
};
use itertools::Itertools;
use std::{num::NonZero, thread};

/// The fights are dealt into this many lots, each with dice of its own, so that the answer does
/// not depend on how many cores play them.
const LOTS: u32 = 8;

/// Two sides about to fight.
#[derive(Clone, Debug)]
pub struct Encounter {
    pub sides: [Vec<CharacterId>; 2],
    /// Those whose names were made up for it, and so must not always win the same ties.
    pub unnamed: Vec<CharacterId>,
    pub tactics: Tactics,
}

impl Encounter {
    pub const FIGHTS: u32 = 10_000;
    /// A fight that lasts longer is a draw.
    pub const MOST_ROUNDS: i32 = 30;
    /// No further fight is begun after this many turns and hits in all.
    pub const MOST_STEPS: usize = 5_000_000;

    /// Plays up to `fights` fights from the campaign as it stands.
    pub fn simulate(
        &self,
        campaign: &Campaign,
        tables: &Tables,
        fights: u32,
        rng: &mut Rng,
    ) -> Result<FightOdds, Impossible> {
        Ok(self
            .tally(campaign, tables, (fights, Self::MOST_STEPS), rng)?
            .odds(&self.sides))
    }

    /// The threads have the priority of the one that calls this.
    pub(super) fn tally(
        &self,
        campaign: &Campaign,
        tables: &Tables,
        (fights, steps): (u32, usize),
        rng: &mut Rng,
    ) -> Result<Tally, Impossible> {
        let lots = (0..LOTS)
            .map(|lot| ((fights.max(1) + lot) / LOTS, rng.next_seed()))
            .collect_vec();
        let play = |lots: &[(u32, u64)]| {
            let (start, mut tally) = (self.starting_point(campaign), Tally::default());
            let starts = [self.with_names_reversed(&start), start];
            for &(fights, seed) in lots {
                let (mut dice, mut taken) = (Rng::seeded(seed), 0);
                for start in starts.iter().cycle().take(fights as usize) {
                    let mut played = start.clone();
                    let round = self.play(
                        &mut Scene::new(&mut played, tables, &mut dice),
                        campaign,
                        &mut taken,
                    )?;
                    tally.count(&self.sides, &played, round);
                    if taken >= steps / LOTS as usize {
                        break;
                    }
                }
            }
            Ok(tally)
        };
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        thread::scope(|scope| {
            let threads = lots
                .chunks(lots.len().div_ceil(cores))
                .map(|lots| scope.spawn(|| play(lots)))
                .collect_vec();
            threads
                .into_iter()
                .try_fold(Tally::default(), |mut all, thread| {
                    all.add(
                        thread
                            .join()
                            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))?,
                    );
                    Ok(all)
                })
        })
    }

    /// The walls and shut doors among fighters who are where they stand.
    fn barriers<'a>(&self, campaign: &'a Campaign) -> impl Iterator<Item = CharacterId> + use<'a> {
        let first = self.sides[0]
            .first()
            .copied()
            .filter(|_| self.tactics.range.is_none());
        first
            .into_iter()
            .flat_map(|id| campaign.things_with(id))
            .filter(|&id| campaign[id].is_barrier())
    }

    fn starting_point(&self, campaign: &Campaign) -> Campaign {
        let mut start = stage(
            campaign,
            self.sides
                .concat()
                .into_iter()
                .chain(self.barriers(campaign)),
        );
        start.settings.saves = Saves::Auto;
        // A fumble finds an ally by who is a player and who is not.
        for (side, owner) in self.sides.iter().zip([Some(UserId(String::new())), None]) {
            for &id in side {
                let character = &mut start[id];
                character.owner.clone_from(&owner);
                character.status.owed.clear();
                character.status.stance = None;
                character.weapons = Tactics::arsenal(campaign, id);
            }
        }
        start
    }

    /// Ties in initiative go by name.
    fn with_names_reversed(&self, start: &Campaign) -> Campaign {
        let mut reversed = start.clone();
        for (&id, &opposite) in self.unnamed.iter().zip(self.unnamed.iter().rev()) {
            reversed[id].name.clone_from(&start[opposite].name);
        }
        reversed
    }

    /// Plays one fight to its end, and returns the round in which that came.
    fn play(
        &self,
        scene: &mut Scene<'_>,
        real: &Campaign,
        steps: &mut usize,
    ) -> Result<i32, Impossible> {
        // Not empty: on some processors glibc takes far longer to compare empty strings.
        let channel = ChannelId("odds".into());
        let mut everyone = self.sides.concat();
        everyone.extend(self.barriers(real));
        everyone.iter().for_each(|&id| Tactics::boost(scene, id));
        scene.join_fight(&channel, &everyone, None)?;
        for (index, &id) in everyone.iter().enumerate() {
            let apart = self.tactics.distance().map(|metres| {
                if index < self.sides[0].len() {
                    0
                } else {
                    metres
                }
            });
            if let Some(at) = self
                .tactics
                .range
                .map_or_else(|| real.place_of(id), |_| apart)
            {
                scene.campaign.place(id, at);
            }
        }
        let mut marks = vec![None; everyone.len()];
        let mut last_round = 1;
        let goes_on = |campaign: &Campaign| standing(&self.sides, campaign) == [true, true];
        while let Some(fight) = scene.campaign.fights.get(&channel)
            && fight.round <= Self::MOST_ROUNDS
            && goes_on(scene.campaign)
        {
            last_round = fight.round;
            if let Some(index) = everyone.iter().position(|&id| Some(id) == fight.current) {
                let enemies = &self.sides[usize::from(index < self.sides[0].len())];
                self.tactics
                    .take_turn(scene, everyone[index], enemies, &mut marks[index]);
            }
            *steps += 1 + scene
                .events
                .iter()
                .filter_map(Event::struck)
                .map(|it| it.hits.len())
                .sum::<usize>();
            scene.events.clear();
            if goes_on(scene.campaign) {
                scene.next_turn(&channel, false);
            }
        }
        Ok(last_round)
    }
}
