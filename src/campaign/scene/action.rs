//! What all actions share: who is able to act, and what each further action in a round costs.

use super::{Note, Scene};
use crate::{
    campaign::{Campaign, CharacterId, Hold, Limit},
    rules::{
        Cause, Term,
        melee::{COWED, DEFENDING, SWEEP},
        modifier::{EXTRA_ACTION, FAST_DRAW, MAX_MODIFIER},
    },
};

/// Why an action cannot be taken. Weapons are given by name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Impossible {
    Dead(CharacterId),
    Stunned(CharacterId),
    Pinned(CharacterId),
    NoArms(CharacterId),
    NotEnoughLuck {
        who: CharacterId,
        left: i32,
    },
    OwnTarget,
    Jammed {
        who: CharacterId,
        weapon: String,
        turns: i32,
    },
    Empty {
        who: CharacterId,
        weapon: String,
    },
    TooFewRounds {
        who: CharacterId,
        weapon: String,
        left: i32,
    },
    NotAutomatic(String),
    OverRof {
        weapon: String,
        rof: i32,
    },
    RoundsNeedAuto,
    OutOfRange {
        weapon: String,
        reach: i32,
    },
    OneTargetOnly,
    MoreTargetsThanRounds,
    CalledShotNeedsSingle,
    AimWithFullAuto,
    NoGrapple {
        who: CharacterId,
        victim: CharacterId,
    },
    NotHeldBy {
        who: CharacterId,
        holder: CharacterId,
    },
    Held {
        who: CharacterId,
        holder: CharacterId,
    },
    NoShield(CharacterId),
    SpentShield(CharacterId),
    NothingToDisarm(CharacterId),
    NoSaveDue(CharacterId),
    NotDying(CharacterId),
    NotHurt(CharacterId),
    NotDead(CharacterId),
    StillDying(CharacterId),
    TreatedToday(CharacterId),
    OwnMedic,
    BeyondRevival(CharacterId),
    InAnotherFight(CharacterId),
    Limit(Limit),
}

/// What a player adds to a roll.
#[derive(Debug, Clone, Default)]
pub struct Effort {
    pub modifiers: Vec<Term>,
    pub luck: i32,
    /// The GM lets it pass as no action.
    pub free: bool,
}

impl Effort {
    pub fn new(modifiers: Vec<Term>, luck: Option<i32>, free: bool) -> Self {
        Self {
            modifiers,
            luck: luck.unwrap_or(0),
            free,
        }
    }

    pub fn terms(&self) -> impl Iterator<Item = Term> {
        let luck = (self.luck > 0).then(|| Cause::Luck.term(self.luck));
        self.modifiers.iter().cloned().chain(luck)
    }
}

impl Campaign {
    pub fn alive(&self, who: CharacterId) -> Result<(), Impossible> {
        if self[who].body.dead {
            Err(Impossible::Dead(who))
        } else {
            Ok(())
        }
    }

    pub fn conscious(&self, who: CharacterId) -> Result<(), Impossible> {
        self.alive(who)?;
        if self[who].status.stunned {
            Err(Impossible::Stunned(who))
        } else {
            Ok(())
        }
    }

    /// Passes for someone who is conscious and not pinned.
    pub fn able(&self, who: CharacterId) -> Result<(), Impossible> {
        self.conscious(who)?;
        match self.holder_of(who) {
            Some((_, Hold::Pinned | Hold::Choked { .. })) => Err(Impossible::Pinned(who)),
            _ => Ok(()),
        }
    }

    pub fn affords(&self, who: CharacterId, effort: &Effort) -> Result<(), Impossible> {
        let left = self[who].luck_left();
        if effort.luck > left {
            Err(Impossible::NotEnoughLuck { who, left })
        } else {
            Ok(())
        }
    }

    /// What the round so far takes off an action. `pick_up` is a weapon to be fetched first.
    pub fn action_terms(
        &self,
        who: CharacterId,
        effort: &Effort,
        pick_up: bool,
    ) -> impl Iterator<Item = Term> + use<> {
        let status = &self[who].status;
        let earlier = match self.fight_of(who) {
            Some(_) if !effort.free => status.actions + i32::from(pick_up),
            _ => 0,
        };
        let extra = (earlier > 0).then(|| Cause::ExtraActions.term(EXTRA_ACTION * earlier));
        let defending = status
            .stance
            .filter(|_| !effort.free)
            .map(|_| Cause::Defending.term(DEFENDING));
        extra.into_iter().chain(defending)
    }

    /// What earlier sweeps, facedowns and a fast draw do to an attack.
    pub fn attack_terms(
        &self,
        who: CharacterId,
        target: CharacterId,
    ) -> impl Iterator<Item = Term> + use<> {
        let status = &self[who].status;
        let hasty = self
            .fight_of(who)
            .and_then(|(_, fight)| fight.get(who))
            .is_some_and(|c| c.haste.fast_draw);
        let terms = [
            (status.prone, Cause::Prone, -SWEEP),
            (status.opening == Some(target), Cause::Opening, SWEEP),
            (status.cowed_by.contains(&target), Cause::Cowed, COWED),
            (hasty, Cause::FastDraw, FAST_DRAW),
        ];
        terms
            .into_iter()
            .filter(|term| term.0)
            .map(|(_, cause, value)| cause.term(value))
    }

    /// Counts an action, if there is a round to count it in, and spends its Luck.
    pub fn spend_action(&mut self, who: CharacterId, effort: &Effort) {
        let counts = !effort.free && self.fight_of(who).is_some();
        let character = &mut self[who];
        character.hidden = false;
        character.luck_spent += effort.luck;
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
        let character = &mut self.campaign[who];
        (character.status.prone, character.status.opening) = (false, None);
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
