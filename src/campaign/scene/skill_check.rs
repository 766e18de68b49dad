//! Skill checks and facedowns (Book).

use super::{Contest, Effort, Event, Impossible, Scene, Test, TestKind};
use crate::{
    campaign::{CharacterId, Situation},
    rules::{
        Check, Stat,
        effect::{Inflicted, RollKind},
        fumble::FumbleTable,
    },
};

/// A check as it is declared.
#[derive(Debug, Clone)]
pub struct Attempt {
    pub who: CharacterId,
    pub stat: Stat,
    /// None for a roll on the bare stat.
    pub skill: Option<String>,
    pub at_stake: bool,
    pub effort: Effort,
    pub roll: Option<i32>,
}

#[derive(Debug, Clone)]
pub enum Opposition {
    None,
    /// With the campaign's shift applied.
    Difficulty(i32),
    Rival(Attempt),
}

impl Scene<'_> {
    fn roll_attempt(
        &mut self,
        attempt: &Attempt,
        rival: Option<CharacterId>,
        effort: Option<&Effort>,
    ) -> Check {
        let situation = Situation {
            skill: attempt.skill.as_deref(),
            against: rival,
            at_stake: attempt.at_stake,
            effort,
            ..Situation::new(attempt.who, RollKind::Check, attempt.stat)
        };
        self.check(&situation, attempt.roll)
    }

    /// Returns the total, and whether it succeeded if that is known.
    pub fn attempt(
        &mut self,
        attempt: &Attempt,
        opposition: &Opposition,
    ) -> Result<(i32, Option<bool>), Impossible> {
        let who = attempt.who;
        self.campaign.alive(who)?;
        self.campaign.affords(who, &attempt.effort)?;
        let rival = match opposition {
            Opposition::Rival(rival) if rival.who == who => return Err(Impossible::OwnTarget),
            Opposition::Rival(rival) => Some(rival),
            Opposition::None | Opposition::Difficulty(_) => None,
        };
        let skill = attempt
            .skill
            .as_deref()
            .and_then(|name| self.tables.skill_named(name));
        // An action is what a character does on their own turn (ours).
        let is_action = self.campaign.is_up(who) && !skill.is_some_and(|skill| skill.reaction);
        let effort = Effort {
            free: attempt.effort.free || !is_action,
            ..attempt.effort.clone()
        };
        let check = self.roll_attempt(attempt, rival.map(|rival| rival.who), Some(&effort));
        let (total, fumbled) = (check.total(), check.die.fumble);
        let success = if let Some(rival) = rival {
            // The defender only reacts, whoever's turn it is.
            let defence = (!self.campaign[rival.who].is_out())
                .then(|| self.roll_attempt(rival, Some(who), None));
            let contest = Contest {
                attacker: who,
                defender: rival.who,
                attack: check,
                defence,
                difficulty: None,
            };
            let won = contest.won();
            self.events.push(Event::Contest(contest));
            Some(won)
        } else {
            let difficulty = match opposition {
                Opposition::Difficulty(difficulty) => Some(*difficulty),
                Opposition::None | Opposition::Rival(_) => None,
            };
            let test = Test {
                kind: TestKind::Check,
                who,
                check,
                difficulty,
                about: None,
            };
            let success = test.success();
            self.events.push(Event::Test(test));
            success
        };
        self.campaign.spend_action(who, &effort);
        if let Some(table) = FumbleTable::of(attempt.stat, skill).filter(|_| fumbled) {
            self.fumble(who, table);
        }
        Ok((total, success))
    }

    /// Rolls a facedown and leaves no mark of it. `typed` are the two dice.
    pub fn stare(
        &mut self,
        attacker: CharacterId,
        defender: CharacterId,
        at_stake: bool,
        typed: [Option<i32>; 2],
    ) -> Contest {
        // It is against nobody, so that being cowed does not spoil the one way out of it (ours).
        let sides = [(attacker, typed[0]), (defender, typed[1])];
        let [attack, defence] = sides.map(|(who, typed)| {
            let situation = Situation {
                at_stake,
                circumstances: &[self.campaign[who].standing(self.tables)],
                ..Situation::new(who, RollKind::Facedown, Stat::Cool)
            };
            self.check(&situation, typed)
        });
        Contest {
            attacker,
            defender,
            attack,
            defence: Some(defence),
            difficulty: None,
        }
    }

    /// A facedown whose loser is cowed. Returns the winner and the loser.
    pub fn facedown(
        &mut self,
        attacker: CharacterId,
        defender: CharacterId,
        at_stake: bool,
        typed: [Option<i32>; 2],
    ) -> Result<(CharacterId, CharacterId), Impossible> {
        if attacker == defender {
            return Err(Impossible::OwnTarget);
        }
        for id in [attacker, defender] {
            self.campaign.conscious(id)?;
            self.campaign.reveal(id);
        }
        let contest = self.stare(attacker, defender, at_stake, typed);
        let (winner, loser) = if contest.won() {
            (attacker, defender)
        } else {
            (defender, attacker)
        };
        self.events.push(Event::Contest(contest));
        self.campaign.lift(winner, |condition| {
            condition.is(Inflicted::Cowed) && condition.other == Some(loser)
        });
        self.inflict(loser, Inflicted::Cowed, Some(winner));
        Ok((winner, loser))
    }
}
