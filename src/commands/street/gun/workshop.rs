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
        street::{
            act::act,
            read::{classify, price},
        },
    },
    rules::{Fitting, street::Gun},
    view::street::{
        denial,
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
        Spender::check(cx, gun.0)?;
        let gunsmith = self.gunsmith(cx)?;
        // The reply names the shop, which may be called after them.
        cx.campaign.deal_between(gun.0, Some(gunsmith));
        act(cx, |scene| scene.campaign.leave_gun(gun, gunsmith))
    }
}

impl Command for Service {
    const NAME: &'static str = "gun service";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let mut gun = find_firearm(cx, self.character, &self.item)?;
        let is_left = cx.campaign[gun.0].shop_of(gun.1).is_ok();
        if !(self.collect || is_left && self.upgrade.is_some()) {
            gun.1 = self.leave(cx, gun)?;
        }
        let shop = cx.campaign[gun.0].shop_of(gun.1).map(str::to_owned);
        let shop = shop.map_err(|why| denial(why, &cx.campaign))?;
        let staff = cx.campaign.ids_where(|someone| someone.works_at(&shop));
        let has_gunsmith = staff.into_iter().any(|id| cx.owns(id));
        if let Some(fitting) = self.upgrade {
            if !has_gunsmith {
                refuse!("gun-upgrade-needs-gunsmith", shop = &shop);
            }
            act(cx, |scene| scene.campaign.upgrade_gun(gun, fitting))?;
        }
        if self.collect {
            if !has_gunsmith {
                Actor::check(cx, gun.0)?;
            }
            gun.1 = act(cx, |scene| scene.campaign.collect_gun(gun))?;
        }
        let collect = Self {
            item: cx.campaign[gun.0].gun(gun.1).weapon.name.clone(),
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
        let message = trade::serviced(gun, &visit, &cx.campaign, cx.tables);
        Ok(message.buttons(collect).into())
    }
}

impl Command for Build {
    const NAME: &'static str = "gun build";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Editable(who) = self.character;
        let listed = lookup::catalog_weapon(cx, &self.item);
        let weapon = self.design.build(cx, &self.item, listed)?;
        let gun = Gun::from(&weapon);
        if gun.row().is_none() {
            refuse!("gun-is-none", item = &weapon.name);
        }
        classify(&gun, cx.tables)?;
        let price = price(self.price.as_deref())?.unwrap_or(weapon.cost);
        let deal = Deal::private(price, self.black_market);
        let slot = act(cx, |scene| {
            scene.campaign.build_gun(who, weapon, deal, scene.tables)
        })?;
        Ok(trade::built((who, slot), deal, &cx.campaign, cx.tables).into())
    }
}
