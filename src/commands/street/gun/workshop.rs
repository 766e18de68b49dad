//! `/gun service` and `build`.

use super::find::{find_firearm, suggest_gun};
use crate::{
    campaign::{
        CharacterId,
        street::{Deal, OwnedGun, Slot},
    },
    commands::{
        gear::WeaponOptions,
        prelude::*,
        street::{act::act, read::price},
    },
    rules::{Fitting, street::Gun},
    view::street::{
        denial,
        gun_type::lacking,
        trade::{self, Visit},
    },
};
use itertools::Itertools;

options! {
    pub struct Service {
        item: String = suggest(suggest_gun),
        character: Readable,
        gunsmith: Option<Known>,
        upgrade: Option<Fitting>,
        collect: bool,
    }

    pub struct Build {
        item: String = suggest(suggest::catalog_weapon),
        character: Editable,
        price: Option<String>,
        black_market: bool,
        ..design: WeaponOptions,
    }
}

impl Service {
    /// The one named, or else the only one of whom the caller knows.
    fn gunsmith(&self, cx: &Context<'_>) -> Result<CharacterId, Refusal> {
        let licensed = cx
            .visible()
            .filter(|(_, character)| character.street.licensed_shop().is_some());
        match (self.gunsmith, licensed.exactly_one()) {
            (Some(Known(id)), _) | (None, Ok((id, _))) => Ok(id),
            (None, Err(_)) => refuse!("gun-which-gunsmith"),
        }
    }

    fn leave(&self, cx: &mut Context<'_>, gun: OwnedGun) -> Result<Slot, Refusal> {
        Editable::check(cx, gun.0)?;
        let gunsmith = self.gunsmith(cx)?;
        // The reply names the shop, which may be called after them.
        cx.campaign.deal_between(gun.0, Some(gunsmith));
        act(cx, |scene| scene.campaign.leave_gun(gun, gunsmith))
    }
}

/// Whether the caller has a gunsmith at the shop where this gun is.
fn has_gunsmith(cx: &Context<'_>, (owner, slot): OwnedGun) -> bool {
    let shop = cx.campaign[owner].shop_of(slot);
    shop.is_ok_and(|shop| {
        cx.campaign
            .cast()
            .any(|(id, character)| character.works_at(shop) && cx.owns(id))
    })
}

impl Command for Service {
    const NAME: &'static str = "gun service";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Readable(owner) = self.character;
        let mut slot = find_firearm(&cx.campaign[owner], &self.item)?;
        let is_left = cx.campaign[owner].shop_of(slot).is_ok();
        if !(self.collect || is_left && self.upgrade.is_some()) {
            slot = self.leave(cx, (owner, slot))?;
        }
        let shop = cx.campaign[owner]
            .shop_of(slot)
            .map_err(|why| denial(why, &cx.campaign))?
            .to_owned();
        if let Some(fitting) = self.upgrade {
            if !has_gunsmith(cx, (owner, slot)) {
                refuse!("gun-upgrade-needs-gunsmith", shop = &shop);
            }
            act(cx, |scene| {
                scene.campaign.upgrade_gun((owner, slot), fitting)
            })?;
        }
        if self.collect {
            if !has_gunsmith(cx, (owner, slot)) {
                Actor::check(cx, owner)?;
            }
            slot = act(cx, |scene| scene.campaign.collect_gun((owner, slot)))?;
        }
        let collect = Self {
            item: cx.campaign[owner].gun(slot).weapon.name.clone(),
            character: self.character,
            gunsmith: None,
            upgrade: None,
            collect: true,
        };
        let visit = Visit {
            shop,
            left: !is_left,
            upgrade: self.upgrade,
            collected: self.collect,
        };
        let collect = (!self.collect).then(|| collect.button(t!("gun-button-collect")));
        let message = trade::serviced((owner, slot), &visit, &cx.campaign, cx.tables);
        Ok(message.buttons(collect).into())
    }
}

impl Command for Build {
    const NAME: &'static str = "gun build";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Editable(who) = self.character;
        let weapon = self
            .design
            .build(cx, &self.item, lookup::catalog_weapon(cx, &self.item))?;
        let gun = Gun::from(&weapon);
        let row = gun
            .row()
            .ok_or_else(|| t!("gun-is-none", item = &weapon.name))?;
        cx.tables
            .street
            .gun_types
            .classify(&gun)
            .map_err(|figure| lacking(figure, Some(row)))?;
        let price = price(self.price.as_deref())?.unwrap_or(weapon.cost);
        let deal = Deal::private(price, self.black_market);
        let slot = act(cx, |scene| {
            scene.campaign.build_gun(who, weapon, deal, scene.tables)
        })?;
        Ok(trade::built((who, slot), deal, &cx.campaign, cx.tables).into())
    }
}
