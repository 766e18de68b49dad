//! Whole fights, played many times over through the same [`Scene`] as a real one.

use super::{Distribution, stage, tactics::Tactics};
use crate::campaign::scene::{Event, Impossible, Scene};
use crate::campaign::{Campaign, ChannelId, CharacterId, UserId};
use crate::dice::Source;
use crate::rules::{Saves, Tables};

/// Two sides about to fight.
#[derive(Clone, Debug)]
pub struct Encounter {
    pub sides: [Vec<CharacterId>; 2],
    /// Those whose names were made up for it, and so must not always win the same ties.
    pub unnamed: Vec<CharacterId>,
    pub tactics: Tactics,
}

#[derive(Clone, Debug)]
pub struct FightOdds {
    /// The chance that each side is the last one standing.
    pub wins: [f64; 2],
    /// Nobody is left standing, or the rounds run out.
    pub draw: f64,
    pub rounds: Distribution,
    /// In the order of the sides.
    pub risks: Vec<Risk>,
    /// The chance that each side has anyone dead.
    pub any_dead: [f64; 2],
    pub trials: u32,
}

/// How one character ends the fight. The three exclude each other.
#[derive(Clone, Copy, Debug)]
pub struct Risk {
    pub who: CharacterId,
    pub side: usize,
    pub dead: f64,
    /// Still making death saves.
    pub dying: f64,
    pub stunned: f64,
}

impl Encounter {
    pub const FIGHTS: u32 = 10_000;
    /// A fight that lasts longer is a draw.
    pub const MOST_ROUNDS: i32 = 30;
    /// No further fight is begun after this many turns and hits in all.
    pub const MOST_STEPS: usize = 3_000_000;

    /// Plays up to `fights` fights from the campaign as it stands.
    pub fn simulate(
        &self,
        campaign: &Campaign,
        tables: &Tables,
        fights: u32,
        dice: &mut dyn Source,
    ) -> Result<FightOdds, Impossible> {
        let start = self.starting_point(campaign);
        let starts = [self.with_names_reversed(&start), start];
        let fighters = self
            .sides
            .iter()
            .enumerate()
            .flat_map(|(side, ids)| ids.iter().map(move |&id| (side, id)));
        let mut risks: Vec<_> = fighters
            .map(|(side, who)| Risk {
                who,
                side,
                dead: 0.0,
                dying: 0.0,
                stunned: 0.0,
            })
            .collect();
        let (mut wins, mut any_dead, mut draw) = ([0.0; 2], [0.0; 2], 0.0);
        let (mut rounds, mut steps) = (Vec::new(), 0);
        while rounds.len() < fights.max(1) as usize && steps < Self::MOST_STEPS {
            let mut campaign = starts[rounds.len() % 2].clone();
            let round = self.play(&mut Scene::new(&mut campaign, tables, dice), &mut steps)?;
            rounds.push((round.into(), 1.0));
            match self.standing(&campaign) {
                [true, false] => wins[0] += 1.0,
                [false, true] => wins[1] += 1.0,
                _ => draw += 1.0,
            }
            for (count, side) in any_dead.iter_mut().zip(&self.sides) {
                *count += f64::from(side.iter().any(|&id| campaign[id].body.dead));
            }
            for risk in &mut risks {
                match &campaign[risk.who] {
                    character if character.body.dead => risk.dead += 1.0,
                    character if character.is_dying(&campaign.settings) => risk.dying += 1.0,
                    character => risk.stunned += f64::from(character.status.stunned),
                }
            }
        }
        let trials = rounds.len() as u32;
        let share = |count: f64| count / f64::from(trials);
        for risk in &mut risks {
            [risk.dead, risk.dying, risk.stunned] =
                [risk.dead, risk.dying, risk.stunned].map(share);
        }
        Ok(FightOdds {
            wins: wins.map(share),
            draw: share(draw),
            rounds: rounds.into_iter().collect(),
            risks,
            any_dead: any_dead.map(share),
            trials,
        })
    }

    fn starting_point(&self, campaign: &Campaign) -> Campaign {
        let mut start = stage(campaign, self.sides.concat());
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

    fn standing(&self, campaign: &Campaign) -> [bool; 2] {
        self.sides
            .each_ref()
            .map(|side| side.iter().any(|&id| !campaign[id].is_out()))
    }

    /// Plays one fight to its end, and returns the round in which that came.
    fn play(&self, scene: &mut Scene<'_>, steps: &mut usize) -> Result<i32, Impossible> {
        // Not empty: on some processors glibc takes far longer to compare empty strings.
        let channel = ChannelId("odds".into());
        let everyone = self.sides.concat();
        scene.join_fight(&channel, &everyone, None)?;
        let mut marks = vec![None; everyone.len()];
        let mut last_round = 1;
        let goes_on = |campaign: &Campaign| self.standing(campaign) == [true, true];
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
            *steps += 1 + scene.events.iter().map(hits_in).sum::<usize>();
            scene.events.clear();
            if goes_on(scene.campaign) {
                scene.next_turn(&channel, false);
            }
        }
        Ok(last_round)
    }
}

fn hits_in(event: &Event) -> usize {
    match event {
        Event::Struck(struck) => struck.hits.len(),
        _ => 0,
    }
}
