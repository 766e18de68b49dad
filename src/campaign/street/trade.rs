//! Buying, selling, building and registering guns.

use super::{Denial, Keeping, OwnedGun, Papers, Reason, Registration, Slot};
use crate::{
    campaign::{Campaign, Carried, Character, CharacterId},
    rules::{
        GunDevice, Licenses, Tables, Weapon,
        names::Named,
        street::{
            Endorsement, Eurobucks,
            register::{Objection, Trader},
            stop::DeviceFault,
        },
    },
};

/// The terms on which a gun is got or given up.
#[derive(Debug, Clone, Copy)]
pub struct Deal {
    pub price: Eurobucks,
    pub black_market: bool,
    /// The gun goes into its new owner's stock.
    pub for_stock: bool,
}

impl Deal {
    /// For a gun that goes into nobody's stock.
    pub fn private(price: Eurobucks, black_market: bool) -> Self {
        Self {
            price,
            black_market,
            for_stock: false,
        }
    }
}

#[derive(Debug)]
pub struct Sold {
    pub name: String,
    /// A dealer sold it to someone with no licence for it.
    pub to_unlicensed: bool,
}

impl Character {
    fn trader(&self, for_stock: bool) -> Trader<'_> {
        Trader {
            wallet: &self.street.wallet,
            for_stock,
            private_guns: self.private_guns(),
            last_trade: self.street.last_trade,
        }
    }
}

impl Carried {
    /// Passes for a gun whose sale the police can authenticate.
    fn marketable(&self) -> Result<(), Denial> {
        self.traceable()?;
        match self.papers.registration {
            Registration::Registered => Ok(()),
            _ => Err(Denial::NotRegistered(self.name().to_owned())),
        }
    }

    fn traceable(&self) -> Result<(), Denial> {
        if self.papers.serial_filed {
            Err(Denial::NoSerial(self.name().to_owned()))
        } else if self.papers.registration == Registration::Stolen {
            Err(Denial::Stolen(self.name().to_owned()))
        } else {
            Ok(())
        }
    }
}

impl Campaign {
    /// Whether the law on licences holds, with its limits on owning and trading.
    pub fn has_licenses(&self) -> bool {
        self.settings.licenses == Licenses::On
    }

    pub fn buy_gun(
        &mut self,
        who: CharacterId,
        weapon: Weapon,
        deal: Deal,
        tables: &Tables,
    ) -> Result<Slot, Denial> {
        self.alive(who)?;
        let mut gun = Carried::new(weapon);
        if gun.weapon.is_regulated() {
            gun.papers = self.new_papers(deal.black_market.then_some(Registration::Unregistered));
        }
        self.acquire(who, gun, deal, None, tables)
    }

    /// Sells to a character, or else to a shop or a fence.
    pub fn sell_gun(
        &mut self,
        (seller, slot): OwnedGun,
        buyer: Option<CharacterId>,
        deal: Deal,
        tables: &Tables,
    ) -> Result<Sold, Denial> {
        if buyer == Some(seller) {
            return Err(Denial::WithOneself);
        }
        self.alive(seller)?;
        let is_regulated = self[seller].reach(slot)?.weapon.is_regulated();
        if is_regulated && !deal.black_market {
            self[seller].gun(slot).marketable()?;
            let from_stock = self[seller].in_stock(slot);
            self.trade(seller, from_stock, |trader, today| trader.may_sell(today))?;
        }
        let mut gun = self[seller].take_gun(slot);
        let class = gun.weapon.classify(tables).ok();
        let gun_type = class.and_then(|class| class.gun_type());
        let licensed = buyer
            .zip(gun_type)
            .is_some_and(|(buyer, gun_type)| self[buyer].street.wallet.may_own(gun_type));
        let sold = Sold {
            name: gun.name().to_owned(),
            to_unlicensed: is_regulated
                && self.has_licenses()
                && deal.black_market
                && !licensed
                && self[seller].street.wallet.has(Endorsement::Dealer),
        };
        self[seller].street.sold_to_unlicensed |= sold.to_unlicensed;
        self.book(seller, deal.price, Reason::Sold(sold.name.clone()), buyer)?;
        if let Some(buyer) = buyer {
            self.alive(buyer)?;
            if is_regulated && deal.black_market && gun.papers.registration != Registration::Stolen
            {
                gun.papers.registration = Registration::Unregistered;
            }
            self.acquire(buyer, gun, deal, Some(seller), tables)?;
        }
        Ok(sold)
    }

    /// Moves a gun between a dealer's stock and their private guns. Ours: that is a private trade.
    pub fn restock(&mut self, (who, slot): OwnedGun, tables: &Tables) -> Result<Slot, Denial> {
        let gun = self[who].reach(slot)?;
        gun.marketable()?;
        let class = gun.weapon.classify(tables)?;
        let to_stock = !self[who].in_stock(slot);
        self.trade(who, to_stock, |trader, today| trader.may_buy(class, today))?;
        if to_stock {
            self.trade(who, false, |trader, today| trader.may_sell(today))?;
        }
        let gun = self[who].take_gun(slot);
        Ok(self[who].receive_gun(gun, to_stock.then_some(Keeping::Stock))?)
    }

    /// `deal` gives the cost of the parts. Building is no trade, but the gun needs a licence and room.
    pub fn build_gun(
        &mut self,
        who: CharacterId,
        weapon: Weapon,
        deal: Deal,
        tables: &Tables,
    ) -> Result<Slot, Denial> {
        self.conscious(who)?;
        if !deal.black_market && self.has_licenses() {
            if !self[who].street.wallet.has(Endorsement::Experimental) {
                return Err(Denial::NotExperimental(who));
            }
            let room = self[who].trader(false).may_keep(weapon.classify(tables)?);
            room.map_err(|objection| Denial::Objection(who, objection))?;
        }
        self.book(who, -deal.price, Reason::Built(weapon.name.clone()), None)?;
        let registration = if deal.black_market {
            Registration::Unregistered
        } else {
            Registration::Prototype
        };
        let gun = Carried {
            papers: self.new_papers(Some(registration)),
            ..Carried::new(weapon)
        };
        Ok(self[who].receive_gun(gun, None)?)
    }

    /// Puts a gun's papers and its chip or camera in order. Returns the papers as they were.
    pub fn register_gun(
        &mut self,
        (who, slot): OwnedGun,
        tables: &Tables,
    ) -> Result<Papers, Denial> {
        let owner = &self[who];
        let gun = owner.reach(slot)?;
        gun.traceable()?;
        let before = gun.papers.clone();
        let needs_device = before.device.is_some() && self.settings.gun_device != GunDevice::None;
        let is_registered = before.registration == Registration::Registered;
        if !is_registered && self.has_licenses() {
            let mut trader = owner.trader(owner.in_stock(slot));
            trader.private_guns = trader.private_guns.saturating_sub(1);
            let room = trader.may_keep(gun.weapon.classify(tables)?);
            room.map_err(|objection| Denial::Objection(who, objection))?;
        } else if is_registered && !needs_device {
            return Err(Denial::InOrder(gun.name().to_owned()));
        }
        let papers = &mut self[who].gun_mut(slot).papers;
        (papers.registration, papers.device) = (Registration::Registered, None);
        Ok(before)
    }

    fn acquire(
        &mut self,
        who: CharacterId,
        mut gun: Carried,
        deal: Deal,
        from: Option<CharacterId>,
        tables: &Tables,
    ) -> Result<Slot, Denial> {
        if gun.weapon.is_regulated() && !deal.black_market && self.has_licenses() {
            let class = gun.weapon.classify(tables)?;
            self.trade(who, deal.for_stock, |trader, today| {
                trader.may_buy(class, today)
            })?;
        } else if deal.for_stock
            && self.has_licenses()
            && !self[who].street.wallet.has(Endorsement::Dealer)
        {
            return Err(Denial::Objection(who, Objection::NoDealer));
        }
        let reason = Reason::Bought(gun.name().to_owned());
        self.book(who, -deal.price, reason, from)?;
        self[who].reclaim(&mut gun);
        Ok(self[who].receive_gun(gun, deal.for_stock.then_some(Keeping::Stock))?)
    }

    /// Has the police authenticate one side of a trade, which starts a private trader's week.
    fn trade(
        &mut self,
        who: CharacterId,
        for_stock: bool,
        allowed: impl FnOnce(Trader<'_>, u32) -> Result<(), Objection>,
    ) -> Result<(), Denial> {
        if !self.has_licenses() {
            return Ok(());
        }
        let today = self.calendar.today;
        allowed(self[who].trader(for_stock), today)
            .map_err(|objection| Denial::Objection(who, objection))?;
        if !for_stock {
            self[who].street.last_trade = Some(today);
        }
        Ok(())
    }

    /// Ours: a gun that did not come from a licensed shop has no chip or camera.
    fn new_papers(&mut self, irregular: Option<Registration>) -> Papers {
        Papers {
            registration: irregular.unwrap_or_default(),
            serial: Some(self.next_id()),
            device: irregular.map(|_| DeviceFault::Missing),
            ..Papers::default()
        }
    }
}
