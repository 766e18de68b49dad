//! How many of one NPC make an easy, an even and a deadly fight (ours).

use super::{
    Method, Tactics,
    fight::Encounter,
    tally::{FightOdds, Tally},
};
use crate::{
    campaign::{Campaign, CharacterId, scene::Impossible},
    dice::Rng,
    rules::{Tables, keywords},
};

keywords! {
    pub enum Grade("grade") {
        /// The most that the party beats at least [`Balance::EASY`] of the time.
        Easy = "easy",
        /// Of the others that are mostly decided, where winning and losing are nearest to equal.
        Even = "even",
        /// The fewest that beat the party at least [`Balance::DEADLY`] of the time.
        Deadly = "deadly",
    }
}

#[derive(Clone, Debug)]
pub struct Row {
    pub count: usize,
    /// The party is the first side.
    pub odds: FightOdds,
    pub grade: Option<Grade>,
}

/// A row for each number that was tried, the smallest first.
#[derive(Clone, Debug)]
pub struct Balance(pub Vec<Row>);

impl Balance {
    pub const EASY: f64 = 0.9;
    pub const DEADLY: f64 = 0.75;
    /// The fights between two looks at whether a number's grade is clear.
    const BATCH: u32 = 200;
    /// The fights of a number that gets a grade, and the most of any.
    pub const FIGHTS: u32 = 2_000;

    /// Tries more and more of `npcs`, until they are deadly. Past eight, each try has a quarter more.
    pub fn of(
        campaign: &Campaign,
        [party, npcs]: [&[CharacterId]; 2],
        tactics: Tactics,
        tables: &Tables,
        rng: &mut Rng,
    ) -> Result<Self, Impossible> {
        let encounter = |count: usize| Encounter {
            sides: [party.to_vec(), npcs[..count].to_vec()],
            unnamed: npcs[..count].to_vec(),
            tactics,
        };
        // Plays on until `is_clear`, and gives a smaller share of the work to fights that are huge.
        let mut play = |count, tally: &mut Tally, is_clear: fn(&FightOdds) -> bool| {
            let encounter = encounter(count);
            for _ in tally.fights() / Self::BATCH..Self::FIGHTS / Self::BATCH {
                tally.add(encounter.tally(
                    campaign,
                    tables,
                    (Self::BATCH, Encounter::MOST_STEPS / 50),
                    rng,
                )?);
                if is_clear(&tally.odds(&encounter.sides)) {
                    break;
                }
            }
            Ok(tally.odds(&encounter.sides))
        };
        let (mut rows, mut tallies) = (Vec::new(), Vec::new());
        let next = |&count: &usize| {
            (count < npcs.len()).then(|| (count + (count / 4).max(1)).min(npcs.len()))
        };
        for count in std::iter::successors(Some(1), next) {
            let mut tally = Tally::default();
            let odds = play(count, &mut tally, Self::is_clear)?;
            let is_deadly = odds.wins[1] >= Self::DEADLY;
            rows.push(Row {
                count,
                odds,
                grade: None,
            });
            tallies.push(tally);
            if is_deadly {
                break;
            }
        }
        for (_, at) in Self::grades(&rows) {
            rows[at].odds = play(rows[at].count, &mut tallies[at], |_| false)?;
        }
        for (grade, at) in Self::grades(&rows) {
            rows[at].grade = Some(grade);
        }
        Ok(Self(rows))
    }

    /// Whether more fights are unlikely to put it on the other side of a grade's limit.
    fn is_clear(odds: &FightOdds) -> bool {
        let method = Method::Simulated {
            trials: odds.trials,
        };
        let is_far = |chance: f64, limit: f64| {
            (chance - limit).abs() > 1.5 * method.margin_of_mean((limit * (1.0 - limit)).sqrt())
        };
        is_far(odds.wins[0], Self::EASY) && is_far(odds.wins[1], Self::DEADLY)
    }

    /// Each grade that some row has, with that row's place.
    fn grades(rows: &[Row]) -> impl Iterator<Item = (Grade, usize)> + use<> {
        let easy = rows.iter().rposition(|row| row.odds.wins[0] >= Self::EASY);
        let deadly = rows.iter().position(|row| row.odds.wins[1] >= Self::DEADLY);
        let lead = |at: &usize| (rows[*at].odds.wins[0] - rows[*at].odds.wins[1]).abs();
        let between = easy.map_or(0, |at| at + 1)..deadly.unwrap_or(rows.len());
        let even = between
            .filter(|&at| rows[at].odds.draw < 0.5)
            .min_by(|a, b| lead(a).total_cmp(&lead(b)));
        let all = [
            (Grade::Easy, easy),
            (Grade::Even, even),
            (Grade::Deadly, deadly),
        ];
        all.into_iter().filter_map(|(grade, at)| Some((grade, at?)))
    }

    pub fn graded(&self) -> impl Iterator<Item = (Grade, &Row)> {
        self.0.iter().filter_map(|row| Some((row.grade?, row)))
    }
}
