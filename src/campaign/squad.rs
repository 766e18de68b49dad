//! Squads: NPCs who share one initiative and one turn (ours).

use super::{Campaign, CharacterId, Combatant, Fight};
use crate::rules::names;
use smallvec::SmallVec;

impl Campaign {
    fn squads(&self) -> impl Iterator<Item = &String> {
        self.characters
            .values()
            .filter_map(|character| character.squad.as_ref())
    }

    /// A name as a squad already spells it, or else as it is.
    pub fn squad_called(&self, name: &str) -> String {
        self.squads()
            .find(|squad| names::same(squad, name))
            .map_or(name, String::as_str)
            .to_owned()
    }

    /// `Ganger`, or `Ganger B` if that is taken. A number would be a member's name.
    pub fn free_squad_name(&self, stem: &str) -> String {
        let short: String = stem.chars().take(names::MAX_LENGTH - 2).collect();
        let lettered = ('B'..='Z').map(|letter| format!("{} {letter}", short.trim_end()));
        let mut names = std::iter::once(stem.to_owned()).chain(lettered);
        let is_free = |name: &String| !self.squads().any(|squad| names::same(squad, name));
        names.find(is_free).unwrap_or_else(|| stem.to_owned())
    }

    /// Whether these two are one character, or of one squad.
    pub fn act_together(&self, a: CharacterId, b: CharacterId) -> bool {
        a == b || self[a].squad.is_some() && self[a].squad == self[b].squad
    }

    /// Those in a fight who share the turn of `who`, `who` included, oldest first.
    pub fn squad_of(&self, fight: &Fight, who: CharacterId) -> SmallVec<[CharacterId; 2]> {
        if self[who].squad.is_none() {
            return SmallVec::from_slice(&[who]);
        }
        let mut squad: SmallVec<_> = fight
            .ids()
            .filter(|&id| self.act_together(who, id))
            .collect();
        squad.sort();
        squad
    }

    /// Whether it is their turn, or their squad's.
    pub fn is_up(&self, who: CharacterId) -> bool {
        let current = self.fight_of(who).and_then(|(_, fight)| fight.current);
        current.is_some_and(|current| self.act_together(who, current))
    }

    /// Gives the squad of `leader` their place in the order.
    pub fn follow(&self, fight: &mut Fight, leader: CharacterId) {
        let Some(lead) = self[leader]
            .squad
            .as_ref()
            .and_then(|_| fight.get(leader).cloned())
        else {
            return;
        };
        for id in self.squad_of(fight, leader) {
            if let Some(member) = fight.get_mut(id) {
                *member = Combatant { id, ..lead.clone() };
            }
        }
    }

    /// Has each squad follow its oldest member among these, or rather one who can act.
    pub(super) fn close_ranks(&self, fight: &mut Fight, among: &[CharacterId]) {
        let mut members: Vec<_> = among
            .iter()
            .copied()
            .filter(|&id| self[id].squad.is_some())
            .collect();
        members.sort_by_key(|&id| (self[id].is_out(), id));
        // The first of a squad leads, and the others then only hand on what they were given.
        for id in members {
            self.follow(fight, id);
        }
    }
}
