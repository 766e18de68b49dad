//! Holding on to someone: grapples, chokes and human shields (sparky).

use super::{Impossible, Melee, Note, Scene, Strike, TypedHits};
use crate::{
    campaign::{CharacterId, Effort, Grapple, Hold},
    rules::{Location, effect::RollKind, melee::Move},
};

impl Scene<'_> {
    /// Takes someone as a shield. The helpless, and someone already grappled, need no roll.
    pub fn grab_shield(&mut self, grab: &Melee) -> Result<bool, Impossible> {
        let &Melee {
            attacker: holder,
            target: victim,
            ..
        } = grab;
        self.close_in(grab)?;
        let character = &self.campaign[victim];
        if character
            .as_shield(&self.campaign.settings)
            .sdp(&character.body)
            == 0
        {
            return Err(Impossible::SpentShield(victim));
        }
        let unresisting = character.is_out() || self.campaign.holder_of(victim).is_some();
        if self.campaign[holder].is_out() {
            return Ok(false);
        } else if unresisting {
            self.campaign.spend_action(holder, &grab.effort);
            self.campaign.reveal(victim);
        } else if !self.melee(grab, &mut TypedHits::default())? {
            return Ok(false);
        }
        self.take_hold(holder, victim, Hold::Shield);
        Ok(true)
    }

    /// The grapple that keeps a shield for another turn. It is no action, and cannot fumble
    /// into anything worse than losing them.
    pub fn keep_shield(
        &mut self,
        holder: CharacterId,
        roll: Option<i32>,
        defense: Option<i32>,
    ) -> Result<bool, Impossible> {
        let victim = self.campaign[holder]
            .status
            .shield()
            .ok_or(Impossible::NoShield(holder))?;
        let grapple = Melee {
            roll,
            defense,
            effort: Effort::new(Vec::new(), None, true),
            ..Melee::new(holder, victim, Move::Grapple)
        };
        let terms = self
            .campaign
            .melee_terms(&grapple, RollKind::Check, self.tables);
        let kept = self.campaign[victim].is_out() || self.oppose(&grapple, terms).0;
        if !kept {
            self.release(holder);
        }
        Ok(kept)
    }

    /// Whoever is taken hold of lets go of anyone they held, and so does the holder.
    pub(super) fn take_hold(&mut self, holder: CharacterId, victim: CharacterId, hold: Hold) {
        self.release(victim);
        if self.campaign[holder]
            .status
            .grapple
            .is_some_and(|grapple| grapple.victim != victim)
        {
            self.release(holder);
        }
        self.campaign[holder].status.grapple = Some(Grapple { victim, hold });
    }

    pub fn release(&mut self, holder: CharacterId) {
        if let Some(Grapple { victim, .. }) = self.campaign[holder].status.grapple.take()
            && !self.campaign[victim].body.dead
        {
            self.note(victim, Note::Freed);
        }
    }

    /// One turn's worth of a choke, if the holder has one on.
    pub(super) fn choke(&mut self, holder: CharacterId, typed: &mut TypedHits) {
        if let Some(Grapple {
            victim,
            hold: Hold::Choked { bonus, kind },
        }) = self.campaign[holder].status.grapple
            && let Some(damage) = Move::Choke.damage()
        {
            self.note(victim, Note::Choking);
            let strike = Strike {
                attacker: Some(holder),
                bonus,
                kind,
                location: Some(Location::Torso),
                past_armor: true,
                ..Strike::new(victim, damage)
            };
            self.strike(&strike, 1, typed);
        }
    }
}
