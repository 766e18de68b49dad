//! What a character owns, and the replies of `/gear`.

use super::{
    Message, Refusal, Text, Tone, gear,
    street::{guns::limits, money::balance, parts::among_npcs},
    t,
    working::bracketed,
};
use crate::{
    campaign::{
        Belonging, Campaign, Character, CharacterId, Place, Ware,
        street::{Deal, Lot},
    },
    rules::{BadWeight, Gear, Settings, Weight, WeightRule, names::Named, street::Eurobucks},
};
use itertools::Itertools;
use serde_json::{Value, json};

impl From<BadWeight> for Refusal {
    fn from(_: BadWeight) -> Self {
        t!("gear-bad-weight", most = Weight::MAX_KG).into()
    }
}

/// `Rope`, or `3 × Rope`.
pub fn counted(name: &str, count: i32) -> Text {
    Text::join(
        " × ",
        [(count != 1).then_some(count).into(), Text::name(name)],
    )
}

/// A belonging with its rounds or its wear.
pub fn belonging(owner: &Character, it: &Belonging<'_>, settings: &Settings) -> Text {
    let state = match (it.place, it.ware) {
        (Place::Weapon(slot), Ware::Weapon(weapon)) if !weapon.is_grenade() => {
            gear::state(owner.gun(slot), settings)
        }
        (_, Ware::Armor(piece)) if piece.wear.values().any(|&wear| wear > 0) => t!("gear-damaged"),
        (
            _,
            Ware::Gear(Gear {
                vehicle: Some(it), ..
            }),
        ) if it.damage > 0 => t!("gear-damaged"),
        _ => Text::EMPTY,
    };
    let state = (state != Text::EMPTY).then(|| bracketed(state));
    Text::join(" ", [counted(it.name(), it.count), state.into()])
}

/// A ware's figures, for autocomplete.
pub fn on_offer(ware: Ware<'_>) -> Text {
    let price = Some(ware.worth(1).to_buy()).filter(|&price| price > Eurobucks::ZERO);
    match ware {
        Ware::Weapon(weapon) => Text::list([price.into(), gear::weapon_in_brief(weapon)]),
        Ware::Armor(armor) => Text::list([price.into(), gear::armor_in_brief(armor)]),
        Ware::Gear(item) => gear::gear_in_brief(item),
    }
}

/// How many there are of a belonging and where, for autocomplete.
pub fn on_hand(it: &Belonging<'_>) -> Text {
    Text::list([
        (it.count > 1).then(|| it.count.into()),
        it.stashed.then(|| t!("gear-is-stashed")),
    ])
}

/// What someone carries against what they can, and what comes of too much.
pub fn load(character: &Character, settings: &Settings) -> Text {
    let (weight, carry) = (character.weight(), Weight::kg(character.carry(settings)));
    let load = t!(
        "gear-load",
        name = character,
        weight = weight,
        carry = carry
    );
    let load = match settings.weight {
        WeightRule::Enforced if weight > carry => Text::join(": ", [load, t!("gear-overloaded")]),
        WeightRule::Enforced | WeightRule::Shown => Text::small(load),
    };
    Text::numbers_of(character, load, Text::EMPTY)
}

/// The stacks that are carried, or all that is stashed, on one line.
pub fn in_brief(character: &Character, stashed: bool) -> Option<Text> {
    let mut all = character.inventory();
    all.retain(|it| it.stashed == stashed && (stashed || matches!(it.ware, Ware::Gear(_))));
    (!all.is_empty()).then(|| Text::list(all.iter().map(|it| counted(it.name(), it.count))))
}

fn data(character: &Character, settings: &Settings) -> Value {
    let items = character.inventory().into_iter().map(|it| {
        json!({ "name": it.name(), "count": it.count, "stashed": it.stashed, "weight": it.ware.weight(it.count) })
    });
    json!({
        "items": items.collect_vec(),
        "weight": character.weight(),
        "carry": character.carry(settings),
        "eb": character.money,
    })
}

pub fn list(who: CharacterId, campaign: &Campaign) -> Message {
    let (owner, settings) = (&campaign.with_vehicles(who), &campaign.settings);
    let all = owner.inventory();
    let line = |it: &Belonging<'_>| {
        let weight = Some(it.ware.weight(it.count)).filter(|&it| it > Weight::ZERO);
        let is_worn = matches!(it.place, Place::Worn(_));
        let parts = [
            belonging(owner, it, settings),
            is_worn.then(|| t!("gear-is-worn")).into(),
            weight.into(),
        ];
        Text::join(" · ", parts)
    };
    let (stashed, carried): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.stashed);
    let commands = Text::list(["gear buy", "gear add"].map(Text::command));
    Message::new(t!("gear-list", name = owner))
        .lines(carried.into_iter().map(line))
        .line((!stashed.is_empty()).then(|| Text::bold(t!("gear-stash"))))
        .lines(stashed.into_iter().map(line))
        .line(all.is_empty().then(|| t!("gear-none", commands = commands)))
        .line(balance(owner))
        .line(load(owner, settings))
        .private_if(owner.is_npc())
        .data(data(owner, settings))
}

/// `title` gets its `$name` and `$item`.
fn news(title: Text, owner: &Character, item: Text, settings: &Settings) -> Message {
    Message::new(title.with("name", owner).with("item", item))
        .private_if(owner.is_npc())
        .data(data(owner, settings))
}

fn of_lot(title: Text, lot: &Lot, campaign: &Campaign) -> Message {
    let owner = &campaign[lot.owner];
    news(
        title,
        owner,
        counted(&lot.name, lot.count),
        &campaign.settings,
    )
}

/// `is_bare` is for a name that no catalogue has, and that was given no figures.
pub fn added(
    who: CharacterId,
    (ware, count): (Ware<'_>, i32),
    is_bare: bool,
    campaign: &Campaign,
) -> Message {
    let (owner, settings) = (&campaign[who], &campaign.settings);
    let figures = match is_bare {
        true => t!("gear-unlisted", weight = ware.weight(1)),
        false => on_offer(ware),
    };
    news(
        t!("weapon-added"),
        owner,
        counted(ware.name(), count),
        settings,
    )
    .line(Text::small(figures))
    .line(load(owner, settings))
}

pub fn bought(
    who: CharacterId,
    (ware, count): (Ware<'_>, i32),
    deal: Deal,
    campaign: &Campaign,
) -> Message {
    let (buyer, settings) = (&campaign[who], &campaign.settings);
    let law = ware.is_regulated().then(|| match deal.black_market {
        true => t!("gun-black-market"),
        false => t!("gun-filed"),
    });
    let title = t!("street-bought", price = deal.price);
    news(title, buyer, counted(ware.name(), count), settings)
        .line(balance(buyer))
        .line(Text::small(law))
        .line(ware.is_regulated().then(|| limits(buyer, campaign)))
        .line(load(buyer, settings))
        .tone(Tone::Good)
}

/// What the law makes of a gun that `giver` has parted with.
fn gun_trade(giver: &Character, black_market: bool, campaign: &Campaign) -> Text {
    let grounds = (black_market && giver.street.sold_to_unlicensed).then(|| t!("gun-grounds"));
    let own = Text::lines([grounds.into(), limits(giver, campaign)]);
    Text::lines([
        Text::small(t!("gun-sale", black_market = black_market)),
        Text::numbers_of(giver, own, Text::EMPTY),
    ])
}

pub fn sold(lot: &Lot, is_regulated: bool, deal: Deal, campaign: &Campaign) -> Message {
    let seller = &campaign[lot.owner];
    of_lot(t!("gear-sold", price = deal.price), lot, campaign)
        .line(balance(seller))
        .line(is_regulated.then(|| gun_trade(seller, deal.black_market, campaign)))
        .line(load(seller, &campaign.settings))
}

/// For a gun, `black_market` says how it went.
pub fn given(
    lot: &Lot,
    to: CharacterId,
    black_market: Option<bool>,
    campaign: &Campaign,
) -> Message {
    let (giver, taker) = (&campaign[lot.owner], &campaign[to]);
    let message = of_lot(t!("gear-given", to = taker), lot, campaign)
        .line(black_market.map(|black_market| gun_trade(giver, black_market, campaign)))
        .line(load(taker, &campaign.settings));
    Message {
        private: among_npcs(giver, Some(taker)),
        ..message
    }
}

pub fn dropped(lot: &Lot, campaign: &Campaign) -> Message {
    of_lot(t!("weapon-removed"), lot, campaign).line(load(&campaign[lot.owner], &campaign.settings))
}

pub fn stashed(lot: &Lot, campaign: &Campaign) -> Message {
    let title = t!("gear-stashed", fetch = lot.stashed == Some(true));
    of_lot(title, lot, campaign).line(load(&campaign[lot.owner], &campaign.settings))
}

pub fn is_an_implant(ware: Ware<'_>) -> Refusal {
    let command = Text::command("cyberware");
    t!(
        "gear-is-an-implant",
        item = Text::name(ware.name()),
        command = command
    )
    .into()
}

pub fn too_heavy(character: &Character, settings: &Settings) -> Refusal {
    let lift = Weight::kg(character.lift(settings));
    let exact = t!(
        "gear-too-heavy",
        name = character,
        weight = character.weight(),
        lift = lift
    );
    Text::numbers_of(character, exact, t!("gear-cannot-lift", name = character)).into()
}
