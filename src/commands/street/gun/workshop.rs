//! `/gun service` and `build`.

use super::{find_firearm, news, suggest_gun};
use crate::{
    campaign::{
        CharacterId,
        street::{Deal, Slot},
    },
    commands::{gear::WeaponOptions, prelude::*, street::price},
    rules::{Fitting, street::Gun},
    view::street::{gun_type::lacking, guns, money::balance},
};
use itertools::Itertools;

options! {
    pub struct Service {
        item: String = suggest(suggest_gun),
        character: Option<String> = suggest(suggest::character),
        gunsmith: Option<String> = suggest(suggest::character),
        upgrade: Option<Fitting>,
        collect: bool,
    }

    pub struct Build {
        item: String = suggest(suggest::catalog_weapon),
        character: Option<String> = suggest(suggest::own_character),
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
        match (&self.gunsmith, licensed.exactly_one()) {
            (Some(name), _) => cx.find(name),
            (None, Ok((id, _))) => Ok(id),
            (None, Err(_)) => refuse!("gun-which-gunsmith"),
        }
    }

    fn leave(&self, cx: &mut Context<'_>, gun: (CharacterId, Slot)) -> Result<Slot, Refusal> {
        cx.editable(Some(&reference(gun.0)))?;
        let gunsmith = self.gunsmith(cx)?;
        // The reply names the shop, which may be called after them.
        cx.deal_between(gun.0, Some(gunsmith));
        cx.street(|scene| scene.campaign.leave_gun(gun, gunsmith))
    }
}

/// Whether the caller has a gunsmith at the shop where this gun is.
fn has_gunsmith(cx: &Context<'_>, (owner, slot): (CharacterId, Slot)) -> bool {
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
        let owner = cx.readable(self.character.as_deref())?;
        let mut slot = find_firearm(cx, owner, &self.item)?;
        let is_left = cx.campaign[owner].shop_of(slot).is_ok();
        if !(self.collect || is_left && self.upgrade.is_some()) {
            slot = self.leave(cx, (owner, slot))?;
        }
        let shop = cx.campaign[owner]
            .shop_of(slot)
            .map_err(|denial| cx.denied(denial))?
            .to_owned();
        let mut title = t!("gun-left", shop = &shop);
        if let Some(fitting) = self.upgrade {
            if !has_gunsmith(cx, (owner, slot)) {
                refuse!("gun-upgrade-needs-gunsmith", shop = &shop);
            }
            cx.street(|scene| scene.campaign.upgrade_gun((owner, slot), fitting))?;
            title = t!("gun-upgraded", fitting = fitting);
        }
        if self.collect {
            if !has_gunsmith(cx, (owner, slot)) {
                cx.require_owner(owner)?;
            }
            slot = cx.street(|scene| scene.campaign.collect_gun((owner, slot)))?;
            title = t!("gun-collected", shop = &shop);
        }
        let collect = Self {
            item: cx.campaign[owner].gun(slot).weapon.name.clone(),
            character: Some(reference(owner)),
            gunsmith: None,
            upgrade: None,
            collect: true,
        };
        let message = news(cx, (owner, slot), title)
            .line((!is_left).then(|| t!("gun-serviced")))
            .line(guns::shop(&shop, &cx.campaign))
            .buttons((!self.collect).then(|| collect.button(t!("gun-button-collect"))));
        cx.about(owner, message)
    }
}

impl Command for Build {
    const NAME: &'static str = "gun build";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.editable(self.character.as_deref())?;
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
        let deal = Deal {
            price,
            black_market: self.black_market,
            for_stock: false,
        };
        let slot = cx.street(|scene| scene.campaign.build_gun(who, weapon, deal, scene.tables))?;
        let message = news(cx, (who, slot), t!("gun-built"))
            .line(t!(
                "gun-built-law",
                black_market = self.black_market,
                price = price
            ))
            .line(balance(&cx.campaign[who]));
        cx.about(who, message.tone(Tone::Good))
    }
}
