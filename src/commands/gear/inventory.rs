//! `/gear`: one set of commands for whatever a character owns.

use super::{armor::Wear, find};
use crate::{
    campaign::{
        CharacterId, Ware,
        street::{Deal, Lot},
    },
    commands::{
        prelude::*,
        street::{
            act::{act, haggle},
            read::price,
        },
    },
    rules::{
        Gear, Weight,
        gear::MAX_COUNT,
        names::{self, Miss, Named},
        street::Eurobucks,
    },
    view::{Button, Sought, inventory},
};

options! {
    pub struct Add {
        item: String = suggest(find::suggest_any),
        character: Editable,
        count: Option<i32> = within(1..=MAX_COUNT),
        weight: Option<String>,
        price: Option<String>,
    }

    pub struct Buy {
        item: String = suggest(find::suggest_ware),
        character: Spender,
        count: Option<i32> = within(1..=MAX_COUNT),
        price: Option<String>,
        black_market: bool,
    }

    /// Some of what a character has.
    pub struct Owned {
        item: String = suggest(find::suggest_belonging),
        character: Spender,
        count: Option<i32> = within(1..=MAX_COUNT),
    }

    pub struct Sell {
        price: Option<String>,
        black_market: bool,
        ..owned: Owned,
    }

    pub struct Give {
        item: String = suggest(find::suggest_belonging),
        to: Known,
        character: Spender,
        count: Option<i32> = within(1..=MAX_COUNT),
        black_market: bool,
    }

    pub struct Discard {
        ..owned: Owned,
    }

    pub struct Stash {
        fetch: bool,
        ..owned: Owned,
    }

    pub struct List {
        character: Readable,
    }
}

impl Owned {
    fn lot(&self, cx: &mut Context<'_>, stashed: Option<bool>) -> Result<(Lot, bool), Refusal> {
        find::lot(cx, self.character.id(), (&self.item, self.count), stashed)
    }
}

/// For armor that `who` has just come by.
fn put_on(cx: &Context<'_>, who: CharacterId, name: &str) -> Option<Button> {
    let character = &cx.campaign[who];
    let piece = character.stowed.iter().find(|piece| piece.name == name)?;
    let wear = Wear {
        item: piece.name.clone(),
        character: Spender(who),
        sp: None,
        ev: None,
        covers: None,
        hard: None,
    };
    let fits = character.body.armor.clone().put_on(piece.clone()).is_ok();
    (fits && !piece.stashed).then(|| wear.button(t!("button-put-on")))
}

impl Add {
    /// Gear with the figures that were given, if any were.
    fn altered(&self, ware: Ware<'_>) -> Result<Option<Gear>, Refusal> {
        let weight = self
            .weight
            .as_deref()
            .map(str::parse::<Weight>)
            .transpose()?;
        match (ware, weight, price(self.price.as_deref())?) {
            (_, None, None) => Ok(None),
            (Ware::Gear(gear), weight, price) => Ok(Some(Gear {
                weight: weight.unwrap_or(gear.weight),
                price: price.unwrap_or(gear.price),
                ..gear.clone()
            })),
            _ => refuse!("gear-has-its-figures", item = Text::name(ware.name())),
        }
    }
}

impl Command for Add {
    const NAME: &'static str = "gear add";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Editable(who), before, tables) = (self.character, cx.campaign.clone(), cx.tables);
        let rounds = find::rounds(&before, tables, who, &self.item);
        let has_figures = self.weight.is_some() || self.price.is_some();
        let unlisted = Gear::unlisted(names::tidy(&self.item)?);
        let found = match find::ware((&before, tables), who, (&self.item, true), rounds.as_ref()) {
            Ok(ware)
                if !has_figures
                    || rounds.is_some()
                    || names::exact(&self.item, [ware]).is_some() =>
            {
                Some(find::no_implant(ware)?)
            }
            Err(miss @ Miss::Ambiguous { .. }) if !has_figures => {
                let which = view::miss(miss, Sought::Ware).text;
                return Err(Text::lines([which, t!("gear-or-your-own")]).into());
            }
            _ => None,
        };
        let ware = found.unwrap_or(Ware::Gear(&unlisted));
        let altered = self.altered(ware)?;
        let ware = altered.as_ref().map_or(ware, Ware::Gear);
        let count = self.count.unwrap_or(ware.pack());
        for goods in ware.goods(count) {
            cx.campaign[who].receive(goods, false)?;
        }
        let is_bare = found.is_none() && !has_figures;
        let message = inventory::added(who, (ware, count), is_bare, &cx.campaign);
        Ok(message.buttons(put_on(cx, who, ware.name())).into())
    }
}

impl Command for Buy {
    const NAME: &'static str = "gear buy";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Spender(who), before, tables) = (self.character, cx.campaign.clone(), cx.tables);
        let rounds = find::rounds(&before, tables, who, &self.item);
        let found = find::ware((&before, tables), who, (&self.item, false), rounds.as_ref());
        let ware = find::no_implant(found.map_err(|miss| view::miss(miss, Sought::Ware))?)?;
        let count = self.count.unwrap_or(ware.pack());
        let listed = Some(ware.worth(count).to_buy()).filter(|&price| price > Eurobucks::ZERO);
        let price = price(self.price.as_deref())?
            .or(listed)
            .ok_or_else(|| t!("gun-needs-price", item = Text::name(ware.name())))?;
        if listed.is_none_or(|listed| price < listed) {
            Editable::check(cx, who)?;
        }
        let (price, bargain) = haggle(cx, who, inventory::counted(ware.name(), count), price)?;
        let deal = Deal::private(price, self.black_market);
        act(cx, |scene| {
            scene.campaign.buy(who, (ware, count), deal, tables)
        })?;
        let message = inventory::bought(who, (ware, count), deal, &cx.campaign).line(bargain);
        Ok(message.buttons(put_on(cx, who, ware.name())).into())
    }
}

impl Command for Sell {
    const NAME: &'static str = "gear sell";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (lot, is_regulated) = self.owned.lot(cx, None)?;
        let resale = cx.campaign.resale(&lot);
        let price = price(self.price.as_deref())?;
        if price > Some(resale) {
            Editable::check(cx, lot.owner)?;
        }
        let deal = Deal::private(price.unwrap_or(resale), self.black_market);
        act(cx, |scene| scene.campaign.sell(&lot, deal, scene.tables))?;
        if price.is_none() && resale == Eurobucks::ZERO {
            refuse!("gear-fetches-nothing", item = Text::name(&lot.name));
        }
        Ok(inventory::sold(&lot, is_regulated, deal, &cx.campaign).into())
    }
}

impl Command for Give {
    const NAME: &'static str = "gear give";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Spender(who), Known(to)) = (self.character, self.to);
        let (lot, is_regulated) = find::lot(cx, who, (&self.item, self.count), None)?;
        act(cx, |scene| {
            scene
                .campaign
                .hand_over(&lot, Some(to), self.black_market, scene.tables)
        })?;
        cx.campaign.deal_between(who, Some(to));
        let trade = is_regulated.then_some(self.black_market);
        let wear = put_on(cx, to, &lot.name).filter(|_| !cx.campaign[to].is_npc());
        Ok(inventory::given(&lot, to, trade, &cx.campaign)
            .buttons(wear)
            .into())
    }
}

impl Command for Discard {
    const NAME: &'static str = "gear drop";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (lot, _) = self.owned.lot(cx, None)?;
        act(cx, |scene| scene.campaign.discard(&lot))?;
        Ok(inventory::dropped(&lot, &cx.campaign).into())
    }
}

impl Command for Stash {
    const NAME: &'static str = "gear stash";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (mut lot, _) = self.owned.lot(cx, Some(self.fetch))?;
        if cx.campaign[lot.owner]
            .gear
            .iter()
            .any(|it| it.gear.vehicle.is_some())
        {
            refuse!("vehicle-needs-no-stash");
        }
        let available = cx.campaign.available(&lot);
        if available == 0 {
            refuse!(
                "gear-is-there-already",
                item = Text::name(&lot.name),
                fetch = self.fetch
            );
        }
        lot.count = self.owned.count.unwrap_or(available);
        act(cx, |scene| scene.campaign.stash(&lot))?;
        let wear = put_on(cx, lot.owner, &lot.name).filter(|_| self.fetch);
        Ok(inventory::stashed(&lot, &cx.campaign).buttons(wear).into())
    }
}

impl Command for List {
    const NAME: &'static str = "gear list";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        Ok(inventory::list(self.character.id(), &cx.campaign).into())
    }
}
