//! Calling on a role's special ability.

use super::Dealings;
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

/// What a purchase comes to after the buyer's abilities.
#[derive(Debug, Clone, Copy)]
pub struct Bargain {
    pub asked: Eurobucks,
    /// In percent.
    pub discount: i32,
    pub borrowed: Eurobucks,
    /// What they pay themselves.
    pub price: Eurobucks,
}

impl Character {
    /// Uses up the discount that they have found, and then borrows as much as they still may.
    pub fn haggle(&mut self, asked: Eurobucks) -> Bargain {
        let Dealings {
            discount, credit, ..
        } = &mut self.dealings;
        let discount = std::mem::take(discount);
        let share = Decimal::new((100 - discount).into(), 2);
        let lower = Eurobucks::rounded(asked.to_decimal() * share).unwrap_or(asked);
        let borrowed = lower.min(*credit);
        *credit = credit.above(borrowed);
        Bargain {
            asked,
            discount,
            borrowed,
            price: lower.above(borrowed),
        }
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
            Grant::Goods => character.dealings.credit = Eurobucks::whole(granted.amount.into()),
            Grant::Repair => {
                granted.amount = (0..granted.amount).map(|_| self.dice.d(6)).sum();
                granted.mended = self.mend(owner);
            }
            Grant::Compliance | Grant::Belief | Grant::Crowd | Grant::Kin => {}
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
