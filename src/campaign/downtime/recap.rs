//! What has happened since the last recap: a sheet and its running totals, less their [`Baseline`].
//! Undo takes the totals back with the sheet, so no log has to be read.

use super::{Baseline, Rolls};
use crate::{
    campaign::{
        Campaign, Character, CharacterId, Limit,
        scene::{Event, Note},
    },
    rules::{Check, Harm, Humanity, names::Named, street::Eurobucks},
};
use itertools::Itertools;
use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Recap {
    /// The most rolled first.
    pub rolls: Vec<(Arc<str>, u32)>,
    pub kills: u32,
    pub wounds: Harm,
    pub died: bool,
    pub money: Eurobucks,
    pub humanity_lost: Humanity,
    pub gained: Vec<(String, u32)>,
    pub lost: Vec<(String, u32)>,
}

/// What `counts` has more of than `others`, with how many more.
fn excess<K: Ord + Clone>(counts: &BTreeMap<K, u32>, others: &BTreeMap<K, u32>) -> Vec<(K, u32)> {
    let more = counts.iter().map(|(key, count)| {
        let other = others.get(key).copied().unwrap_or(0);
        (key.clone(), count.saturating_sub(other))
    });
    more.filter(|&(_, more)| more > 0).collect()
}

impl Rolls {
    fn add(&mut self, skill: &Arc<str>, more: u32) {
        if self.0.contains_key(skill) || Limit::Skills.allows(self.0.len() + 1).is_ok() {
            let count = self.0.entry(Arc::clone(skill)).or_default();
            *count = count.saturating_add(more);
        }
    }
}

impl Event {
    fn checks(&self) -> [Option<(CharacterId, &Check)>; 2] {
        match self {
            Self::Attack(attack) => [Some((attack.attacker, &attack.check)), None],
            Self::Test(test) => [Some((test.who, &test.check)), None],
            Self::Contest(contest) => [
                Some((contest.attacker, &contest.attack)),
                (contest.defence.as_ref()).map(|defence| (contest.defender, defence)),
            ],
            _ => [None, None],
        }
    }

    /// Each skill that went into its rolls, with whose it is.
    pub fn skills(&self) -> impl Iterator<Item = (CharacterId, Arc<str>)> {
        let checks = self.checks().into_iter().flatten();
        checks.flat_map(|(who, check)| check.skills().map(move |skill| (who, skill)))
    }
}

impl Character {
    /// How many they have of each thing, wherever it is.
    fn counts(&self) -> BTreeMap<String, u32> {
        let weapons = self.arsenal().map(|(_, it)| (it.name(), it.count()));
        let armor = self.wardrobe().map(|piece| (piece.name(), 1));
        let stacks = self.gear.iter().map(|stack| (stack.name(), stack.count));
        let mut counts = BTreeMap::new();
        for (name, count) in weapons.chain(armor).chain(stacks) {
            *counts.entry(name.to_owned()).or_default() += count.unsigned_abs();
        }
        counts
    }
}

impl Campaign {
    fn is_recapped(&self, who: CharacterId) -> bool {
        let character = self.characters.get(&who);
        !who.is_stand_in() && character.is_some_and(|character| !character.is_npc())
    }

    /// Counts the skills that a command rolled. Counting must not be what makes a plain check
    /// something to undo, so the count is with the sheet only if the command is `undoable` anyway.
    pub fn count_rolls(&mut self, rolled: &[(CharacterId, Arc<str>)], undoable: bool) {
        for (who, skill) in rolled {
            match (self.is_recapped(*who), undoable) {
                (true, true) => self[*who].deeds.rolls.add(skill, 1),
                (true, false) => self.last_used.or_default(*who).rolls.add(skill, 1),
                (false, _) => {}
            }
        }
    }

    /// Counts the wounds and kills of a scene. A kill is whose attack last wounded the dead.
    pub fn count_casualties(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::Struck(struck) => {
                    self.count_wound(struck.target, struck.marked(), struck.attacker);
                    if let Some(shield) = struck.shield {
                        let harm = struck.on_shield().map(|hit| hit.marked).sum();
                        self.count_wound(shield, harm, struck.attacker);
                    }
                }
                Event::Note(who, Note::Died) => {
                    let killer = self[*who].deeds.wounded_by.take();
                    if let Some(killer) = killer.and_then(|id| id.upgrade(&self.characters)) {
                        let kills = &mut self[killer].deeds.kills;
                        *kills = kills.saturating_add(1);
                    }
                }
                _ => {}
            }
        }
    }

    fn count_wound(&mut self, who: CharacterId, harm: Harm, by: Option<CharacterId>) {
        if harm.is_none() {
            return;
        }
        let by = by.filter(|&by| by != who && self.is_recapped(by));
        let is_recapped = self.is_recapped(who);
        let deeds = &mut self[who].deeds;
        deeds.wounded_by = by.map(Into::into);
        if is_recapped {
            deeds.wounds = deeds.wounds + harm;
        }
    }

    fn baseline_now(&self, who: CharacterId) -> Baseline {
        let character = &self[who];
        let mut rolls = character.deeds.rolls.clone();
        let others = self.last_used.get(&who).into_iter();
        for (skill, &count) in others.flat_map(|last| &last.rolls.0) {
            rolls.add(skill, count);
        }
        Baseline {
            rolls,
            kills: character.deeds.kills,
            wounds: character.deeds.wounds,
            dead: character.body.dead,
            money: character.money,
            humanity_lost: character.humanity_lost,
            belongings: character.counts(),
        }
    }

    /// For each player's character to whom something has happened. A first one tells everything.
    pub fn recap(&self) -> Vec<(CharacterId, Recap)> {
        let blank = Baseline::default();
        let recap = |who| {
            let (now, then) = (
                self.baseline_now(who),
                self.recaps.get(&who).unwrap_or(&blank),
            );
            let mut rolls = excess(&now.rolls.0, &then.rolls.0);
            rolls.sort_by_key(|&(_, count)| Reverse(count));
            Recap {
                rolls,
                kills: now.kills.saturating_sub(then.kills),
                wounds: now.wounds - then.wounds,
                died: now.dead && !then.dead,
                money: now.money.saturating_add(-then.money),
                humanity_lost: now.humanity_lost - then.humanity_lost,
                gained: excess(&now.belongings, &then.belongings),
                lost: excess(&then.belongings, &now.belongings),
            }
        };
        let players = self.ids_where(|character| !character.is_npc());
        let recaps = players.into_iter().map(|who| (who, recap(who)));
        recaps
            .filter(|(_, it)| *it != Recap::default())
            .collect_vec()
    }

    /// The next recap begins here.
    pub fn close_recap(&mut self) {
        for who in self.ids_where(|character| !character.is_npc()) {
            self.recaps.insert(who, self.baseline_now(who));
        }
    }
}
