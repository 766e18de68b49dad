//! A gunsmith's shop (Realityhack). A gun that is left there stays stored with its owner.

use super::{Denial, Keeping, OwnedGun, Slot};
use crate::{
    campaign::{Campaign, Character, CharacterId},
    rules::{
        Fitting,
        names::{self, Named},
        street::register::GUNS_PER_GUNSMITH,
    },
};

impl Character {
    /// The shop at which this gun is.
    pub fn shop_of(&self, slot: Slot) -> Result<&str, Denial> {
        match self.keeping(slot) {
            Some(Keeping::Shop(shop)) => Ok(shop),
            Some(Keeping::Stock | Keeping::Stash) | None => {
                Err(Denial::NotAtShop(self.gun(slot).name().to_owned()))
            }
        }
    }

    pub fn works_at(&self, shop: &str) -> bool {
        let own = self.street.licensed_shop();
        !self.body.dead && own.is_some_and(|own| names::same(own, shop))
    }
}

impl Campaign {
    /// The guns at a shop, by their owners.
    pub fn guns_at<'a>(&'a self, shop: &'a str) -> impl Iterator<Item = OwnedGun> + 'a {
        self.cast().flat_map(move |(id, owner)| {
            let here = move |slot: &Slot| matches!(owner.keeping(*slot), Some(Keeping::Shop(at)) if names::same(at, shop));
            owner.arsenal().map(|(slot, _)| slot).filter(here).map(move |slot| (id, slot))
        })
    }

    pub fn shop_capacity(&self, shop: &str) -> usize {
        GUNS_PER_GUNSMITH * self.ids_where(|character| character.works_at(shop)).len()
    }

    /// Leaves a private gun with a gunsmith, who clears a jam and mends its chip or camera.
    pub fn leave_gun(
        &mut self,
        (owner, slot): OwnedGun,
        gunsmith: CharacterId,
    ) -> Result<Slot, Denial> {
        self.alive(gunsmith)?;
        let shop = self[gunsmith]
            .street
            .licensed_shop()
            .ok_or(Denial::NoGunsmith(gunsmith))?
            .to_owned();
        let name = self[owner].reach(slot)?.name();
        if self[owner].in_stock(slot) {
            return Err(Denial::InStock(name.to_owned()));
        }
        let most = self.shop_capacity(&shop);
        if self.guns_at(&shop).count() >= most {
            return Err(Denial::ShopFull { shop, most });
        }
        let mut gun = self[owner].take_gun(slot);
        (gun.jam, gun.papers.device) = (None, None);
        Ok(self[owner].receive_gun(gun, Some(Keeping::Shop(shop)))?)
    }

    /// Adds a fitting to a gun at a shop, and reports that to the police.
    pub fn upgrade_gun(&mut self, (owner, slot): OwnedGun, fitting: Fitting) -> Result<(), Denial> {
        self[owner].shop_of(slot)?;
        let gun = self[owner].gun_mut(slot);
        if !gun.fittings.insert(fitting) {
            return Err(Denial::AlreadyFitted(gun.name().to_owned()));
        }
        gun.papers.upgrades.insert(fitting);
        Ok(())
    }

    pub fn collect_gun(&mut self, (owner, slot): OwnedGun) -> Result<Slot, Denial> {
        self[owner].shop_of(slot)?;
        let gun = self[owner].take_gun(slot);
        Ok(self[owner].receive_gun(gun, None)?)
    }
}
