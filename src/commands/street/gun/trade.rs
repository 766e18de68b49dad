//! `/gun buy`, `sell` and `move`.

use super::find::{find_firearm, find_gun, suggest_gun};
use crate::{
    campaign::{
        CharacterId,
        street::{Deal, OwnedGun},
    },
    commands::{
        prelude::*,
        street::{
            act::{Offer, act, haggle, refusal},
            license::Revoke,
            read::price,
        },
    },
    rules::{gear::Worth, street::Eurobucks},
    view::street::trade,
};

options! {
    pub struct Buy {
        item: String = suggest(suggest::catalog_weapon),
        character: Spender,
        black_market: bool,
        price: Option<String>,
        stock: bool,
    }

    pub struct Sell {
        item: String = suggest(suggest_gun),
        character: Spender,
        buyer: Option<Known>,
        black_market: bool,
        price: Option<String>,
    }

    pub struct AcceptOffer {
        buyer: Spender = required(),
        character: Known,
        black_market: bool,
        price: String,
        ..offer: Offer,
    }

    pub struct Move {
        item: String = suggest(suggest_gun),
        character: Spender,
    }
}

impl Command for Buy {
    const NAME: &'static str = "gun buy";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Spender(who) = self.character;
        let weapon = lookup::catalog_weapon(cx, &self.item)?.clone();
        let listed = Some(weapon.cost).filter(|&cost| cost > Eurobucks::ZERO);
        let price = price(self.price.as_deref())?
            .or(listed)
            .ok_or_else(|| t!("gun-needs-price", item = &weapon.name))?;
        if listed.is_none_or(|listed| price < listed) {
            Editable::check(cx, who)?;
        }
        let (price, bargain) = haggle(cx, who, Text::name(&weapon.name), price)?;
        let deal = Deal {
            price,
            black_market: self.black_market,
            for_stock: self.stock,
        };
        let slot = act(cx, |scene| {
            scene.campaign.buy_gun(who, weapon, deal, scene.tables)
        })?;
        Ok(trade::bought((who, slot), deal, &cx.campaign, cx.tables)
            .line(bargain)
            .into())
    }
}

/// Asks the buyer's owner, once it is clear that the seller may sell.
fn offer(cx: &mut Context<'_>, gun: OwnedGun, buyer: CharacterId, deal: Deal) -> Handled {
    let trial = cx.campaign.clone().sell_gun(gun, None, deal, cx.tables);
    trial.map_err(|why| refusal(cx, why))?;
    let accept = AcceptOffer {
        buyer: Spender(buyer),
        character: Known(gun.0),
        black_market: deal.black_market,
        price: deal.price.to_string(),
        offer: Offer::new(cx),
    };
    cx.campaign[gun.0].gun_mut(gun.1).papers.offer = Some(accept.offer.number);
    let accept = accept.button(t!("gun-button-accept")).primary();
    let message = trade::offered(gun, &cx.campaign[buyer], deal, &cx.campaign, cx.tables);
    Ok(message.button(accept).into())
}

fn sell(cx: &mut Context<'_>, gun: OwnedGun, buyer: Option<CharacterId>, deal: Deal) -> Handled {
    let sold = act(cx, |scene| {
        scene.campaign.sell_gun(gun, buyer, deal, scene.tables)
    })?;
    cx.campaign.deal_between(gun.0, buyer);
    let revoke = Revoke::everything(gun.0).button(t!("gun-button-revoke"));
    let revoke = sold.to_unlicensed.then(|| revoke.danger());
    let message = trade::sold(&sold, gun.0, buyer, deal, &cx.campaign);
    Ok(message.buttons(revoke).into())
}

impl Command for Sell {
    const NAME: &'static str = "gun sell";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (seller, slot) = find_gun(cx, self.character.id(), &self.item)?;
        let gun = cx.campaign[seller].gun(slot);
        let used = Worth::of(gun.weapon.cost, gun.count()).to_sell(cx.campaign.settings.resale);
        let price = price(self.price.as_deref())?.unwrap_or(used);
        if self.buyer.is_none() && price > used {
            Editable::check(cx, seller)?;
        }
        let deal = Deal::private(price, self.black_market);
        match self.buyer.map(Known::id) {
            Some(buyer) if !cx.owns(buyer) => offer(cx, (seller, slot), buyer, deal),
            buyer => sell(cx, (seller, slot), buyer, deal),
        }
    }
}

impl Command for AcceptOffer {
    const NAME: &'static str = "gun-offer";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Known(seller), Spender(buyer)) = (self.character, self.buyer);
        let on_offer = cx.campaign[seller]
            .arsenal()
            .find(|(_, gun)| self.offer.stands(gun.papers.offer, &cx.campaign));
        let Some((slot, _)) = on_offer else {
            refuse!("gun-offer-lapsed", name = &cx.campaign[seller]);
        };
        let price = price(Some(&self.price))?.unwrap_or_default();
        let deal = Deal::private(price, self.black_market);
        sell(cx, (seller, slot), Some(buyer), deal)
    }
}

impl Command for Move {
    const NAME: &'static str = "gun move";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let gun = find_firearm(cx, self.character, &self.item)?;
        let slot = act(cx, |scene| scene.campaign.restock(gun, scene.tables))?;
        Ok(trade::moved((gun.0, slot), &cx.campaign, cx.tables).into())
    }
}
