//! `/gun buy`, `sell` and `move`.

use super::{find_firearm, find_gun, news, suggest_gun};
use crate::{
    campaign::{
        CharacterId,
        street::{Deal, Slot},
    },
    commands::{
        prelude::*,
        street::{license::Revoke, price},
    },
    rules::street::Eurobucks,
    view::street::{guns, money::balance},
};
use rust_decimal::Decimal;

options! {
    pub struct Buy {
        item: String = suggest(suggest::catalog_weapon),
        character: Option<String> = suggest(suggest::own_character),
        black_market: bool,
        price: Option<String>,
        stock: bool,
    }

    pub struct Sell {
        item: String = suggest(suggest_gun),
        character: Option<String> = suggest(suggest::own_character),
        buyer: Option<String> = suggest(suggest::character),
        black_market: bool,
        price: Option<String>,
    }

    pub struct AcceptOffer {
        number: i32,
        day: i32,
        ..sale: Sell,
    }

    pub struct Move {
        item: String = suggest(suggest_gun),
        character: Option<String> = suggest(suggest::own_character),
    }
}

impl Command for Buy {
    const NAME: &'static str = "gun buy";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.editable(self.character.as_deref())?;
        let weapon = lookup::catalog_weapon(cx, &self.item)?.clone();
        let listed = Some(weapon.cost).filter(|&cost| cost > Eurobucks::ZERO);
        let price = price(self.price.as_deref())?
            .or(listed)
            .ok_or_else(|| t!("gun-needs-price", item = &weapon.name))?;
        let deal = Deal {
            price,
            black_market: self.black_market,
            for_stock: self.stock,
        };
        let slot = cx.street(|scene| scene.campaign.buy_gun(who, weapon, deal, scene.tables))?;
        let buyer = &cx.campaign[who];
        let is_regulated = buyer.gun(slot).weapon.is_regulated();
        let message = news(cx, (who, slot), t!("street-bought", price = price))
            .line(is_regulated.then(|| {
                if self.black_market {
                    t!("gun-black-market")
                } else {
                    t!("gun-filed")
                }
            }))
            .line(self.stock.then(|| t!("gun-into-stock")))
            .line((is_regulated && !self.stock).then(|| guns::limits(buyer, &cx.campaign)))
            .line(balance(buyer));
        cx.about(
            who,
            message.tone(Tone::Good).data(json!({ "eb": buyer.money })),
        )
    }
}

impl Sell {
    /// Ours: a used gun fetches half its list price.
    fn deal(&self, cx: &Context<'_>, (seller, slot): (CharacterId, Slot)) -> Result<Deal, Refusal> {
        let half = Eurobucks::rounded(
            cx.campaign[seller].gun(slot).weapon.cost.to_decimal() / Decimal::TWO,
        );
        let price = price(self.price.as_deref())?.or(half).unwrap_or_default();
        Ok(Deal {
            price,
            black_market: self.black_market,
            for_stock: false,
        })
    }

    /// Asks the buyer's owner, once it is clear that the seller may sell.
    fn offer(
        self,
        cx: &mut Context<'_>,
        gun: (CharacterId, Slot),
        buyer: CharacterId,
        deal: Deal,
    ) -> Handled {
        cx.campaign
            .clone()
            .sell_gun(gun, None, deal, cx.tables)
            .map_err(|denial| cx.denied(denial))?;
        let sale = Self {
            item: cx.campaign[gun.0].gun(gun.1).weapon.name.clone(),
            character: Some(reference(gun.0)),
            buyer: Some(reference(buyer)),
            price: Some(deal.price.to_string()),
            ..self
        };
        let (number, day) = cx.new_offer();
        cx.campaign[gun.0].gun_mut(gun.1).papers.offer = Some(number);
        let (buyer, accept) = (&cx.campaign[buyer], AcceptOffer { number, day, sale });
        let message = news(
            cx,
            gun,
            t!("gun-offered", buyer = buyer, price = deal.price),
        )
        .line(t!(
            "gun-offer-terms",
            buyer = buyer,
            black_market = deal.black_market
        ))
        .button(accept.button(t!("gun-button-accept")).primary());
        Ok(message.ping(buyer.owner.clone()).into())
    }
}

fn sell(
    cx: &mut Context<'_>,
    gun: (CharacterId, Slot),
    buyer: Option<CharacterId>,
    deal: Deal,
) -> Handled {
    let sold = cx.street(|scene| scene.campaign.sell_gun(gun, buyer, deal, scene.tables))?;
    let is_public = cx.deal_between(gun.0, buyer);
    let (seller, buyer) = (&cx.campaign[gun.0], buyer.map(|id| &cx.campaign[id]));
    let title = t!(
        "gun-sold",
        name = seller,
        item = sold.name,
        price = deal.price,
        buyer = buyer,
        named = buyer.is_some()
    );
    let message = Message::new(title)
        .line(t!("gun-sale", black_market = deal.black_market))
        .line(sold.to_unlicensed.then(|| t!("gun-grounds")))
        .line(Text::numbers_of(
            seller,
            guns::limits(seller, &cx.campaign),
            Text::EMPTY,
        ))
        .lines([Some(seller), buyer].map(|party| party.map(balance)))
        .buttons(sold.to_unlicensed.then(|| {
            Revoke::everything(gun.0)
                .button(t!("gun-button-revoke"))
                .danger()
        }));
    Ok(message.private_if(!is_public).into())
}

impl Command for Sell {
    const NAME: &'static str = "gun sell";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let seller = cx.editable(self.character.as_deref())?;
        let gun = (seller, find_gun(cx, seller, &self.item)?);
        let deal = self.deal(cx, gun)?;
        match self
            .buyer
            .as_deref()
            .map(|name| cx.find(name))
            .transpose()?
        {
            Some(buyer) if !cx.owns(buyer) => self.offer(cx, gun, buyer, deal),
            buyer => sell(cx, gun, buyer, deal),
        }
    }
}

impl Command for AcceptOffer {
    const NAME: &'static str = "gun-offer";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let buyer = cx.editable(self.sale.buyer.as_deref())?;
        let seller = cx.subject(self.sale.character.as_deref())?;
        let on_offer = cx.campaign[seller]
            .arsenal()
            .find(|(_, gun)| cx.offer_stands((self.number, self.day), gun.papers.offer));
        let Some((slot, _)) = on_offer else {
            refuse!("gun-offer-lapsed", name = &cx.campaign[seller]);
        };
        let deal = self.sale.deal(cx, (seller, slot))?;
        sell(cx, (seller, slot), Some(buyer), deal)
    }
}

impl Command for Move {
    const NAME: &'static str = "gun move";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.editable(self.character.as_deref())?;
        let slot = find_firearm(cx, who, &self.item)?;
        let slot = cx.street(|scene| scene.campaign.restock(who, slot, scene.tables))?;
        let dealer = &cx.campaign[who];
        let message = news(
            cx,
            (who, slot),
            t!("gun-moved", stock = dealer.in_stock(slot)),
        );
        cx.about(who, message.line(guns::limits(dealer, &cx.campaign)))
    }
}
