//! Checks against other people (ours).

use super::record::{Dealings, Failure};
use crate::{
    campaign::{Campaign, Character, CharacterId},
    rules::{Cause, Tables, Term, social::RETRY},
};

impl Character {
    /// What they bring to a facedown besides COOL.
    pub fn standing(&self, tables: &Tables) -> Term {
        let instead = tables.social.replace_reputation.iter();
        let instead = instead.map(|skill| self.skill_term(skill));
        let best = instead.max_by_key(|term| term.value);
        best.filter(|term| term.value > self.reputation.max(0))
            .unwrap_or(Cause::Reputation.term(self.reputation))
    }
}

fn failure(skill: &str, against: Option<CharacterId>) -> Failure {
    Failure {
        skill: skill.to_owned(),
        against: against.map(Into::into),
    }
}

impl Campaign {
    /// The best that someone has against a social skill, or None if it is not one.
    pub fn resistance<'a>(
        &self,
        who: CharacterId,
        skill: &str,
        tables: &'a Tables,
    ) -> Option<&'a str> {
        // Of equals, the last is taken.
        let listed = tables.social.resisted.get(skill)?.iter().rev();
        let best = listed.max_by_key(|skill| self.skill_total(who, skill, tables));
        best.map(String::as_str)
    }

    /// What today's failures at the same thing cost.
    pub fn retry(&self, who: CharacterId, skill: &str, against: Option<CharacterId>) -> Term {
        let (this, failures) = (failure(skill, against), &self[who].dealings.failures);
        let same = failures.iter().filter(|&earlier| *earlier == this);
        Cause::Retry.term(same.map(|_| RETRY).sum())
    }

    /// A failure makes the next try harder, and a success ends that.
    pub fn tried(
        &mut self,
        who: CharacterId,
        skill: &str,
        against: Option<CharacterId>,
        success: bool,
    ) {
        let (this, failures) = (failure(skill, against), &mut self[who].dealings.failures);
        if success {
            failures.retain(|earlier| *earlier != this);
        } else {
            failures.push(this);
            failures.drain(..failures.len().saturating_sub(Dealings::MOST_FAILURES));
        }
    }
}
