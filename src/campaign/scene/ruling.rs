//! The GM overruling what the dice and the rules made of a character.

use super::Scene;
use crate::{
    campaign::CharacterId,
    rules::{Coverage, Harm, Humanity, Limb, Location, Stat, effect::Inflicted, wounds::TRACK},
};

/// What is to be true from now on. Numbers are what is left, apart from wounds and wear.
#[derive(Debug, Clone, Copy)]
pub enum Ruling {
    Wounds(Harm),
    Wear(Coverage, i32),
    Rounds { slot: usize, rounds: i32 },
    Jam { slot: usize, turns: i32 },
    Stunned(bool),
    Stabilized(bool),
    Prone(bool),
    Alive(bool),
    Released,
    NotCowed,
    Limb(Location, Limb),
    Exoskeleton(bool),
    Sdp(i32),
    Luck(i32),
    Humanity(Humanity),
    Actions(i32),
    Initiative(i32),
    Felony(bool),
    Borg(bool),
    Npc,
}

impl Scene<'_> {
    pub fn overrule(&mut self, who: CharacterId, ruling: Ruling) {
        let settings = self.campaign.settings;
        let character = &mut self.campaign[who];
        match ruling {
            Ruling::Wounds(wounds) => {
                character.body.wounds = wounds;
                character.body.heal(0);
                character.settle(&settings);
                if character.body.points() > TRACK && !character.body.dead {
                    self.die(who);
                }
            }
            Ruling::Wear(covers, amount) => {
                let armor = &mut character.body.armor;
                for location in covers.iter() {
                    for piece in armor.pieces_mut() {
                        piece.wear[location] = 0;
                    }
                    armor.wear_down(location, amount, settings.armor_scale);
                }
            }
            Ruling::Rounds { slot, rounds } => character.weapons[slot].rounds = rounds,
            Ruling::Jam { slot, turns } => {
                let carried = &mut character.weapons[slot];
                (carried.jam, carried.dropped) = ((turns > 0).then_some(turns), false);
            }
            Ruling::Stunned(true) => self.knock_out(who),
            Ruling::Stunned(false) => character.wake(),
            Ruling::Stabilized(true) => character.stabilize(),
            Ruling::Stabilized(false) => character.status.stabilized = false,
            // Only someone with a place has metres to pay for getting up with.
            Ruling::Prone(true) => match self.campaign.place_of(who) {
                Some(_) => self.inflict(who, Inflicted::Prone, None),
                None => self.inflict(who, Inflicted::Swept, None),
            },
            Ruling::Prone(false) => self
                .campaign
                .lift(who, |it| it.is(Inflicted::Prone) || it.is(Inflicted::Swept)),
            Ruling::Alive(true) => character.resurrect(&settings),
            Ruling::Alive(false) => self.die(who),
            Ruling::Released => {
                if let Some((holder, _)) = self.campaign.holder_of(who) {
                    self.release(holder);
                }
            }
            Ruling::NotCowed => self.campaign.lift(who, |it| it.is(Inflicted::Cowed)),
            Ruling::Limb(location, limb) => character.body.limbs[location] = limb,
            Ruling::Exoskeleton(worn) => character.exoskeleton = worn,
            Ruling::Sdp(left) => {
                character.body.sdp_lost = character.as_shield(&settings).full_sdp() - left;
            }
            Ruling::Luck(left) => character.luck_spent = character.stats[Stat::Luck] - left,
            Ruling::Humanity(left) => character.humanity_lost = character.full_humanity() - left,
            Ruling::Actions(taken) => character.status.actions = taken,
            Ruling::Initiative(total) => self.set_initiative(who, total),
            Ruling::Felony(felony) => character.street.felony = felony,
            Ruling::Borg(borg) => character.street.borg = borg,
            Ruling::Npc => character.owner = None,
        }
    }

    fn set_initiative(&mut self, who: CharacterId, total: i32) {
        if let Some((channel, fight)) = self.campaign.fight_of(who) {
            let (channel, mut fight) = (channel.clone(), fight.clone());
            if let Some(combatant) = fight.get_mut(who) {
                combatant.haste.bonus += total - combatant.initiative();
            }
            self.campaign.follow(&mut fight, who);
            self.reorder(&channel, fight);
        }
    }
}
