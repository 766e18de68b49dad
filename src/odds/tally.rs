//! Counting how simulated fights end.

use super::Distribution;
use crate::campaign::{Campaign, CharacterId};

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

#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    /// The last round of each fight.
    rounds: Vec<i32>,
    wins: [u32; 2],
    any_dead: [u32; 2],
    /// For each fighter, how often they ended dead, dying and stunned.
    ends: Vec<[u32; 3]>,
}

pub(super) fn standing(sides: &[Vec<CharacterId>; 2], campaign: &Campaign) -> [bool; 2] {
    sides
        .each_ref()
        .map(|side| side.iter().any(|&id| !campaign[id].is_out()))
}

impl Tally {
    pub fn fights(&self) -> u32 {
        self.rounds.len() as u32
    }

    /// Counts a fight that has left the campaign like this.
    pub fn count(&mut self, sides: &[Vec<CharacterId>; 2], campaign: &Campaign, round: i32) {
        self.rounds.push(round);
        let standing = standing(sides, campaign);
        for side in 0..2 {
            self.wins[side] += u32::from(standing[side] && !standing[1 - side]);
            self.any_dead[side] += u32::from(sides[side].iter().any(|&id| campaign[id].body.dead));
        }
        self.ends.resize(sides[0].len() + sides[1].len(), [0; 3]);
        for ([dead, dying, stunned], &id) in self.ends.iter_mut().zip(sides.iter().flatten()) {
            match &campaign[id] {
                character if character.body.dead => *dead += 1,
                character if character.is_dying(&campaign.settings) => *dying += 1,
                character => *stunned += u32::from(character.status.stunned),
            }
        }
    }

    pub fn add(&mut self, other: Self) {
        self.ends
            .resize(self.ends.len().max(other.ends.len()), [0; 3]);
        let own = self
            .wins
            .iter_mut()
            .chain(&mut self.any_dead)
            .chain(self.ends.iter_mut().flatten());
        let more = other
            .wins
            .iter()
            .chain(&other.any_dead)
            .chain(other.ends.iter().flatten());
        own.zip(more).for_each(|(own, more)| *own += more);
        self.rounds.extend(other.rounds);
    }

    /// It has counted at least one fight.
    pub fn odds(&self, sides: &[Vec<CharacterId>; 2]) -> FightOdds {
        let share = |count: u32| f64::from(count) / f64::from(self.fights());
        let fighters = sides
            .iter()
            .enumerate()
            .flat_map(|(side, ids)| ids.iter().map(move |&id| (side, id)));
        let risk = |((side, who), ends): (_, &[u32; 3])| {
            let [dead, dying, stunned] = ends.map(share);
            Risk {
                who,
                side,
                dead,
                dying,
                stunned,
            }
        };
        FightOdds {
            wins: self.wins.map(share),
            draw: share(self.fights() - self.wins[0] - self.wins[1]),
            rounds: self
                .rounds
                .iter()
                .map(|&round| (round.into(), 1.0))
                .collect(),
            risks: fighters.zip(&self.ends).map(risk).collect(),
            any_dead: self.any_dead.map(share),
            trials: self.fights(),
        }
    }
}
