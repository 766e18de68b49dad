//! What all actions share: who is able to act, and what acting uses up.

use super::{Hindrance, Impossible, Lockout, Note, Scene};
use crate::{
    campaign::{Campaign, CharacterId, Effort, Hold},
    rules::{
        effect::Until,
        modifier::{MAX_AIM, MAX_MODIFIER},
    },
};

impl Campaign {
    pub fn alive(&self, who: CharacterId) -> Result<(), Impossible> {
        match &self[who] {
            it if !it.body.dead => Ok(()),
            it if it.is_thing() => Err(Impossible::Hindered(who, Hindrance::Destroyed)),
            _ => Err(Impossible::Dead(who)),
        }
    }

    pub fn conscious(&self, who: CharacterId) -> Result<(), Impossible> {
        self.alive(who)?;
        if self[who].status.stunned {
            Err(Impossible::Stunned(who))
        } else if self[who]
            .status
            .named()
            .any(|(_, it)| it.row.state.is_some())
        {
            Err(Impossible::Incapable(who))
        } else {
            Ok(())
        }
    }

    /// Passes for someone who is conscious, not pinned and not in the Net.
    pub fn able(&self, who: CharacterId) -> Result<(), Impossible> {
        self.conscious(who)?;
        match self.holder_of(who) {
            _ if self.runs.contains(&who) => Err(Impossible::Net(who, Lockout::JackedIn)),
            Some((_, Hold::Pinned | Hold::Choked { .. })) => Err(Impossible::Pinned(who)),
            _ => Ok(()),
        }
    }

    /// Whether they roll against an attack.
    pub fn defends(&self, who: CharacterId) -> bool {
        !self[who].is_out() && !self[who].is_thing() && !self.runs.contains(&who)
    }

    pub fn affords(&self, who: CharacterId, effort: &Effort) -> Result<(), Impossible> {
        let left = self[who].luck_left();
        if effort.luck > left {
            Err(Impossible::NotEnoughLuck { who, left })
        } else {
            Ok(())
        }
    }

    /// Spends a round on aiming, for the next shot that is not on full auto.
    pub fn aim(&mut self, who: CharacterId) -> Result<(), Impossible> {
        self.able(who)?;
        if self[who].status.actions > 0 {
            return Err(Impossible::AimTakesTurn(who));
        } else if self[who].status.aim >= MAX_AIM {
            return Err(Impossible::AimedEnough(who));
        }
        self.spend_action(who, &Effort::default());
        self[who].status.aim += 1;
        Ok(())
    }

    /// Counts an action, if there is a round to count it in, and spends its Luck.
    pub fn spend_action(&mut self, who: CharacterId, effort: &Effort) {
        let counts = !effort.free && self.fight_of(who).is_some();
        let character = &mut self[who];
        character.hidden = false;
        character.luck_spent += effort.luck;
        character.status.follow_up.take_if(|_| counts);
        character.status.actions = (character.status.actions + i32::from(counts)).min(MAX_MODIFIER);
    }
}

impl Scene<'_> {
    /// Spends the action of an attack, and what applied to the next attack only.
    pub(super) fn spend_attack(
        &mut self,
        who: CharacterId,
        weapon: Option<usize>,
        effort: &Effort,
    ) {
        self.campaign.expire(who, Until::NextAttack);
        let character = &mut self.campaign[who];
        character.status.aim = 0;
        if weapon.is_some_and(|slot| std::mem::take(&mut character.weapons[slot].dropped)) {
            let fetch = Effort {
                free: effort.free,
                ..Effort::default()
            };
            self.campaign.spend_action(who, &fetch);
            self.note(who, Note::PickedUp);
        }
        self.campaign.spend_action(who, effort);
    }
}
