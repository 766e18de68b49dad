//! Guns that are bought, sold, built and worked on.

use super::{
    guns::{limits, news, shop},
    money::balance,
    parts::among_npcs,
};
use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        street::{Deal, OwnedGun, Sold},
    },
    rules::{Fitting, Tables},
    view::{Message, Text, Tone, t},
};
use serde_json::json;

/// What was done with a gun at a gunsmith's shop.
pub struct Visit {
    pub shop: String,
    pub left: bool,
    pub upgrade: Option<Fitting>,
    pub collected: bool,
}

pub fn bought(gun: OwnedGun, deal: Deal, campaign: &Campaign, tables: &Tables) -> Message {
    let buyer = &campaign[gun.0];
    let is_regulated = buyer.gun(gun.1).weapon.is_regulated();
    let title = t!("street-bought", price = deal.price);
    news(title, gun, campaign, tables)
        .line(is_regulated.then(|| match deal.black_market {
            true => t!("gun-black-market"),
            false => t!("gun-filed"),
        }))
        .line(deal.for_stock.then(|| t!("gun-into-stock")))
        .line((is_regulated && !deal.for_stock).then(|| limits(buyer, campaign)))
        .line(balance(buyer))
        .tone(Tone::Good)
        .data(json!({ "eb": buyer.money }))
}

pub fn offered(
    gun: OwnedGun,
    buyer: &Character,
    deal: Deal,
    campaign: &Campaign,
    tables: &Tables,
) -> Message {
    let title = t!("gun-offered", buyer = buyer, price = deal.price);
    news(title, gun, campaign, tables)
        .line(t!("gun-offer-terms", buyer = buyer).with("black_market", deal.black_market))
        .ping(buyer.owner.clone())
}

pub fn sold(
    sold: &Sold,
    seller: CharacterId,
    buyer: Option<CharacterId>,
    deal: Deal,
    campaign: &Campaign,
) -> Message {
    let (seller, buyer) = (&campaign[seller], buyer.map(|id| &campaign[id]));
    let title = t!(
        "gun-sold",
        name = seller,
        item = &sold.name,
        price = deal.price,
        buyer = buyer,
        named = buyer.is_some()
    );
    let limits = Text::numbers_of(seller, limits(seller, campaign), Text::EMPTY);
    Message::new(title)
        .line(t!("gun-sale", black_market = deal.black_market))
        .line(sold.to_unlicensed.then(|| t!("gun-grounds")))
        .lines([Some(limits), Some(balance(seller)), buyer.map(balance)])
        .private_if(among_npcs(seller, buyer))
}

pub fn moved(gun: OwnedGun, campaign: &Campaign, tables: &Tables) -> Message {
    let dealer = &campaign[gun.0];
    let title = t!("gun-moved", stock = dealer.in_stock(gun.1));
    news(title, gun, campaign, tables).line(limits(dealer, campaign))
}

pub fn built(gun: OwnedGun, deal: Deal, campaign: &Campaign, tables: &Tables) -> Message {
    news(t!("gun-built"), gun, campaign, tables)
        .line(t!("gun-built-law", black_market = deal.black_market).with("price", deal.price))
        .line(balance(&campaign[gun.0]))
        .tone(Tone::Good)
}

pub fn serviced(gun: OwnedGun, visit: &Visit, campaign: &Campaign, tables: &Tables) -> Message {
    let title = match visit.upgrade {
        _ if visit.collected => t!("gun-collected", shop = &visit.shop),
        Some(fitting) => t!("gun-upgraded", fitting = fitting),
        None => t!("gun-left", shop = &visit.shop),
    };
    news(title, gun, campaign, tables)
        .line(visit.left.then(|| t!("gun-serviced")))
        .line(shop(&visit.shop, campaign))
}
