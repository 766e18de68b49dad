//! Skill checks and facedowns (Book).

use super::{Contest, Effort, Event, Impossible, Scene, Test, TestKind};
use crate::{
    campaign::{Campaign, CharacterId},
    rules::{
        Cause, Stat, Tables, Term,
        fumble::{EMBARRASSED, FumbleTable},
        melee::COWED,
        skill::FACEDOWN,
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

impl Campaign {
    /// In a fight, a check is an action on one's own turn, and a reaction at any other time (ours).
    fn is_action(&self, attempt: &Attempt) -> bool {
        self.fight_of(attempt.who)
            .is_some_and(|(_, fight)| fight.current == Some(attempt.who))
    }

    /// All that is added to the die. `rival` is the other side of an opposed check.
    pub fn attempt_terms(
        &self,
        attempt: &Attempt,
        rival: Option<CharacterId>,
        tables: &Tables,
    ) -> Vec<Term> {
        let character = &self[attempt.who];
        let skill = attempt.skill.as_deref();
        let mut terms = character.terms(attempt.stat, skill, &self.settings);
        terms.extend(
            skill
                .iter()
                .flat_map(|skill| character.abilities_for(skill, attempt.at_stake, tables)),
        );
        if self.is_action(attempt) {
            terms.extend(self.action_terms(attempt.who, &attempt.effort, false));
        }
        if attempt.stat == Stat::Emp && character.status.embarrassed {
            terms.push(Cause::Embarrassed.term(EMBARRASSED));
        }
        if rival.is_some_and(|rival| character.status.cowed_by.contains(&rival)) {
            terms.push(Cause::Cowed.term(COWED));
        }
        terms.extend(attempt.effort.terms());
        terms
    }
}

impl Scene<'_> {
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
        let terms = self
            .campaign
            .attempt_terms(attempt, rival.map(|rival| rival.who), self.tables);
        let check = self.check(terms, attempt.roll);
        let (total, fumbled) = (check.total(), check.die.fumble);
        let success = if let Some(rival) = rival {
            // The defender only reacts, whoever's turn it is.
            let reacting = Attempt {
                effort: Effort {
                    free: true,
                    ..Effort::default()
                },
                ..rival.clone()
            };
            let terms = self
                .campaign
                .attempt_terms(&reacting, Some(who), self.tables);
            let defence =
                (!self.campaign[rival.who].is_out()).then(|| self.check(terms, rival.roll));
            let contest = Contest {
                attacker: who,
                defender: rival.who,
                attack: check,
                defence,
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
        let free = attempt.effort.free || !self.campaign.is_action(attempt);
        self.campaign.spend_action(
            who,
            &Effort {
                free,
                ..attempt.effort.clone()
            },
        );
        self.campaign[who].status.embarrassed &= attempt.stat != Stat::Emp;
        let skill = attempt
            .skill
            .as_deref()
            .and_then(|name| self.tables.skill_named(name));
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
        let [attack, defence] = [(attacker, typed[0]), (defender, typed[1])].map(|(id, typed)| {
            let character = &self.campaign[id];
            let mut terms = character.terms(Stat::Cool, None, &self.campaign.settings);
            terms.push(Cause::Reputation.term(character.reputation));
            terms.extend(character.abilities_for(FACEDOWN, at_stake, self.tables));
            self.check(terms, typed)
        });
        Contest {
            attacker,
            defender,
            attack,
            defence: Some(defence),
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
        self.campaign[winner].status.cowed_by.remove(&loser);
        self.campaign[loser].status.cowed_by.insert(winner);
        Ok((winner, loser))
    }
}
