//! Where those in a fight stand, and how far apart that puts them (ours).

use super::{Campaign, CharacterId, Position, Range};
use crate::rules::movement;

impl Campaign {
    /// With the movement of the present round. None for someone who is not placed.
    pub fn position(&self, who: CharacterId) -> Option<Position> {
        let position = *self.positions.get(&self.carrier(who))?;
        let round = self.fight_of(who)?.1.round;
        Some(match position.round == round {
            true => position,
            false => Position {
                at: position.at,
                round,
                ..Position::default()
            },
        })
    }

    /// Whose position counts for someone: their vehicle's, or else their own.
    pub fn carrier(&self, who: CharacterId) -> CharacterId {
        self[who].seat.map_or(who, |seat| seat.vehicle)
    }

    pub fn place_of(&self, who: CharacterId) -> Option<i32> {
        self.positions
            .get(&self.carrier(who))
            .map(|position| position.at)
    }

    /// Puts someone who is in a fight on its line. Their human shield or vehicle comes along.
    pub fn place(&mut self, who: CharacterId, at: i32) {
        let shield = self[who].status.shield();
        let shield = shield.filter(|&shield| self.share_a_fight(who, shield));
        for id in shield.into_iter().chain([who]) {
            self.positions.or_default(self.carrier(id)).at = at;
        }
    }

    pub(super) fn share_a_fight(&self, a: CharacterId, b: CharacterId) -> bool {
        self.fight_of(a).is_some_and(|(_, fight)| fight.has(b))
    }

    /// None unless both are placed, and in the same fight.
    pub fn places(&self, a: CharacterId, b: CharacterId) -> Option<(i32, i32)> {
        let places = (self.place_of(a)?, self.place_of(b)?);
        self.share_a_fight(a, b).then_some(places)
    }

    pub fn distance(&self, a: CharacterId, b: CharacterId) -> Option<i32> {
        self.places(a, b).map(|(a, b)| movement::distance(a, b))
    }

    /// The range of a shot for which none is typed.
    pub fn range(&self, a: CharacterId, b: CharacterId) -> Range {
        let typed =
            |from, to: CharacterId| self.last_used.get(&from)?.ranges.get(&to.into()).copied();
        let distance = self.distance(a, b).map(Range::Metres);
        distance
            .or_else(|| typed(a, b))
            .or_else(|| typed(b, a))
            .unwrap_or_default()
    }

    /// Keeps a typed range for both of them, unless their places say how far apart they are.
    pub fn remember_range(&mut self, a: CharacterId, b: CharacterId, range: Range) {
        if self.distance(a, b).is_some() || a.is_stand_in() || b.is_stand_in() {
            return;
        }
        if let Some(theirs) = self.last_used.get_mut(&b) {
            theirs.ranges.remove(&a.into());
        }
        let known = &mut self.last_used.or_default(a).ranges;
        known.insert(b.into(), range);
        known.retain(|id, range| {
            id.upgrade(&self.characters).is_some() && *range != Range::default()
        });
    }

    /// Everyone and everything alive and placed in the fight of `who`, with their places.
    pub fn placed_with(&self, who: CharacterId) -> impl Iterator<Item = (CharacterId, i32)> {
        let ids = self
            .fight_of(who)
            .into_iter()
            .flat_map(|(_, fight)| fight.members());
        ids.filter(|&id| !self[id].body.dead)
            .filter_map(|id| Some((id, self.place_of(id)?)))
    }
}
