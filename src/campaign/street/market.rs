//! Belongings changing hands (ours). Weapons go by the rules of the gun trade.

use super::{Deal, Denial, OwnedGun, Reason, Slot};
use crate::{
    campaign::{Belonging, Campaign, Carried, CharacterId, Goods, Ware},
    rules::{Tables, gear::Worth, names::Named, street::Eurobucks},
};

/// Some of one character's belongings.
#[derive(Debug, Clone)]
pub struct Lot {
    pub owner: CharacterId,
    pub name: String,
    pub count: i32,
    /// Only those that are stashed, or only those that are not.
    pub stashed: Option<bool>,
}

impl Lot {
    fn includes(&self, it: &Belonging<'_>) -> bool {
        it.name() == self.name && self.stashed.is_none_or(|stashed| stashed == it.stashed)
    }
}

impl Campaign {
    /// How many the owner has of what a lot is taken from.
    pub fn available(&self, lot: &Lot) -> i32 {
        let all = self[lot.owner].belongings().into_iter();
        all.filter(|it| lot.includes(it)).map(|it| it.count).sum()
    }

    /// What a shop pays for a lot.
    pub fn resale(&self, lot: &Lot) -> Eurobucks {
        let mut left = lot.count;
        let all = self[lot.owner].belongings().into_iter();
        let parts = all.filter(|it| lot.includes(it)).map(|it| {
            let count = left.min(it.count);
            left -= count;
            it.ware.worth(count)
        });
        parts.sum::<Worth>().to_sell(self.settings.resale)
    }

    /// `deal` has the price of them all.
    pub fn buy(
        &mut self,
        who: CharacterId,
        (ware, count): (Ware<'_>, i32),
        deal: Deal,
        tables: &Tables,
    ) -> Result<(), Denial> {
        self.alive(who)?;
        for goods in ware.goods(count) {
            match goods {
                Goods::Weapon(gun) => {
                    let paid_below = Deal::private(Eurobucks::ZERO, deal.black_market);
                    self.buy_gun(who, gun.weapon, paid_below, tables)?;
                }
                other => self[who].receive(other, false)?,
            }
        }
        self.book(who, -deal.price, Reason::Bought(ware.name().into()), None)
    }

    pub fn sell(&mut self, lot: &Lot, deal: Deal, tables: &Tables) -> Result<(), Denial> {
        self.alive(lot.owner)?;
        self.hand_over(lot, None, deal.black_market, tables)?;
        self.book(lot.owner, deal.price, Reason::Sold(lot.name.clone()), None)
    }

    /// Gives a lot to a character, or else to a shop or a fence.
    pub fn hand_over(
        &mut self,
        lot: &Lot,
        to: Option<CharacterId>,
        black_market: bool,
        tables: &Tables,
    ) -> Result<(), Denial> {
        if to == Some(lot.owner) {
            return Err(Denial::WithOneself);
        }
        to.map(|to| self.alive(to)).transpose()?;
        let deal = Deal::private(Eurobucks::ZERO, black_market);
        self.part_with(lot, |campaign, goods| match (goods, to) {
            (Goods::Weapon(gun), _) => {
                let gun = campaign.set_apart(lot.owner, *gun);
                campaign.sell_gun(gun, to, deal, tables).map(drop)
            }
            (other, Some(to)) => Ok(campaign[to].receive(other, false)?),
            (_, None) => Ok(()),
        })
    }

    pub fn discard(&mut self, lot: &Lot) -> Result<(), Denial> {
        self.part_with(lot, |_, _| Ok(()))
    }

    /// Stashes a lot, or fetches one that is stashed.
    pub fn stash(&mut self, lot: &Lot) -> Result<(), Denial> {
        let stashed = lot.stashed != Some(true);
        let lot = Lot {
            stashed: Some(!stashed),
            ..lot.clone()
        };
        self.part_with(&lot, |campaign, goods| {
            Ok(campaign[lot.owner].receive(goods, stashed)?)
        })
    }

    /// Dead or helpless, and so not able to keep what they have.
    pub fn is_fallen(&self, who: CharacterId) -> bool {
        self.able(who).is_err()
    }

    pub fn is_lootable(&self, who: CharacterId) -> bool {
        self[who].lootable && self.is_fallen(who)
    }

    /// A gun that is taken from the fallen stays registered to them.
    pub fn loot(&mut self, lot: &Lot, taker: CharacterId) -> Result<(), Denial> {
        self.part_with(lot, |campaign, goods| match goods {
            Goods::Weapon(gun) if gun.weapon.is_regulated() => {
                let gun = campaign.set_apart(lot.owner, *gun);
                campaign.steal_gun(gun, Some(taker)).map(drop)
            }
            other => Ok(campaign[taker].receive(other, false)?),
        })
    }

    /// Takes a lot from its owner, a place at a time.
    fn part_with(
        &mut self,
        lot: &Lot,
        mut each: impl FnMut(&mut Self, Goods) -> Result<(), Denial>,
    ) -> Result<(), Denial> {
        let mut left = lot.count;
        while left > 0 {
            let mut all = self[lot.owner].belongings().into_iter();
            let Some(Belonging { place, count, .. }) = all.find(|it| lot.includes(it)) else {
                return Err(Denial::TooFew {
                    who: lot.owner,
                    item: lot.name.clone(),
                    has: lot.count - left,
                });
            };
            let goods = self[lot.owner].take(place, count.min(left));
            left -= count;
            each(self, goods)?;
        }
        Ok(())
    }

    /// The gun trade takes a weapon from its place with its owner, so this gives it one again.
    fn set_apart(&mut self, owner: CharacterId, gun: Carried) -> OwnedGun {
        let weapons = &mut self[owner].weapons;
        weapons.push(gun);
        (owner, Slot::Carried(weapons.len() - 1))
    }
}
