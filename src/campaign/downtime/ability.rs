//! Calling on a role's special ability.

use crate::{
    campaign::{Character, CharacterId, scene::Scene},
    rules::{
        social::{Ability, Grant},
        street::Eurobucks,
    },
};
use rust_decimal::Decimal;

/// What a success came to.
#[derive(Debug)]
pub struct Granted {
    pub grant: Grant,
    pub amount: i32,
    pub mended: Option<Mended>,
}

#[derive(Debug)]
pub enum Mended {
    /// The jam of the weapon of this name.
    Jam(String),
}

impl Character {
    /// Uses up the discount that they have found. Returns its percent, and the price after it.
    pub fn haggle(&mut self, price: Eurobucks) -> Option<(i32, Eurobucks)> {
        let percent = std::mem::take(&mut self.dealings.discount);
        let lower =
            Eurobucks::rounded(price.to_decimal() * Decimal::new((100 - percent).into(), 2));
        (percent > 0).then_some((percent, lower?))
    }
}

impl Scene<'_> {
    /// Gives `who` what a success with this ability brings. A repair is to what `owner` has.
    pub fn grant(
        &mut self,
        who: CharacterId,
        (skill, ability): (&str, Ability),
        owner: CharacterId,
    ) -> Granted {
        let character = &mut self.campaign[who];
        let mut granted = Granted {
            grant: ability.grants,
            amount: ability.amount(character.skill(skill)),
            mended: None,
        };
        if ability.wait > 0 {
            character.dealings.waits.insert(skill.into(), ability.wait);
        }
        match ability.grants {
            Grant::Discount => character.dealings.discount = granted.amount.min(100),
            Grant::Repair => {
                granted.amount = (0..granted.amount).map(|_| self.dice.d(6)).sum();
                granted.mended = self.mend(owner);
            }
            Grant::Compliance | Grant::Belief | Grant::Crowd | Grant::Kin | Grant::Goods => {}
        }
        granted
    }

    fn mend(&mut self, owner: CharacterId) -> Option<Mended> {
        let mut weapons = self.campaign[owner].weapons.iter_mut();
        let jammed = weapons.find(|carried| carried.jam.is_some())?;
        jammed.jam = None;
        Some(Mended::Jam(jammed.weapon.name.clone()))
    }
}
