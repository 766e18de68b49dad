//! `/tailor`.

use crate::{
    campaign::{CharacterId, Limit, street::Reason},
    commands::{Suggestion, list, prelude::*},
    rules::{
        Armor,
        armor::MAX_SP,
        keywords,
        names::{self, Miss, Named},
        street::clothing::{Order, Quote},
    },
    view::{
        gear,
        street::{money::balance, tailor},
    },
};
use itertools::Itertools;
use std::sync::Arc;

keywords! {
    /// The part of the price list in which a name is looked up.
    enum Listing("tailor-unknown") {
        Garment = "garment",
        Quality = "quality",
        Style = "style",
        Option = "option",
    }
}

options! {
    pub struct Tailor {
        garment: String = suggest(|cx, typed| suggest::named(typed, &cx.tables.street.clothing.garments)),
        leather: bool,
        quality: Option<String> = suggest(|cx, typed| suggest::named(typed, &cx.tables.street.clothing.qualities)),
        style: Option<String> = suggest(|cx, typed| suggest::named(typed, &cx.tables.street.clothing.styles)),
        options: Option<String> = suggest(suggest_options),
        sp: Option<i32> = within(0..=MAX_SP),
        buy: bool,
        character: Option<String> = suggest(suggest::own_character),
    }
}

fn suggest_options(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::listed(typed, |last| {
        suggest::named(last, &cx.tables.street.clothing.options)
    })
}

/// The lists are short, so a refusal gives the whole of one.
fn find<'a, T: Named>(
    cx: &Context<'_>,
    typed: &str,
    things: &'a [T],
    listing: Listing,
) -> Result<&'a T, Refusal> {
    names::find(typed, things).map_err(|miss| match miss {
        Miss::Unknown { typed, .. } => Text::from(listing)
            .with("typed", typed)
            .with(
                "names",
                Text::list(
                    things
                        .iter()
                        .map(|thing| tailor::name(thing, cx.language())),
                ),
            )
            .into(),
        Miss::Ambiguous { .. } => view::miss(miss, view::Sought::Armor),
    })
}

impl Command for Tailor {
    const NAME: &'static str = "tailor";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let tables = Arc::clone(cx.tables);
        let prices = &tables.street.clothing;
        let garment = find(cx, &self.garment, &prices.garments, Listing::Garment)?;
        let options = list(self.options.as_deref().unwrap_or_default());
        let options: Vec<_> = options
            .map(|name| find(cx, name, &prices.options, Listing::Option))
            .try_collect()?;
        let order = Order {
            garment,
            leather: self.leather,
            quality: find(
                cx,
                self.quality.as_deref().unwrap_or(&prices.default_quality),
                &prices.qualities,
                Listing::Quality,
            )?,
            style: find(
                cx,
                self.style.as_deref().unwrap_or(&prices.default_style),
                &prices.styles,
                Listing::Style,
            )?,
            options: options
                .into_iter()
                .unique_by(|option| &option.name)
                .collect(),
            sp: self.sp.unwrap_or(0),
        };
        let quote = prices
            .quote(order)
            .map_err(|why| tailor::refusal(why, garment, cx.language()))?;
        let message = tailor::quote(&quote, cx.campaign.settings.pricing, cx.language())
            .data(json!({ "book": quote.book, "additive": quote.additive }));
        if self.buy {
            let who = cx.editable(self.character.as_deref())?;
            return buy(cx, who, &quote, message);
        }
        let has_customer = self.character.is_some() || cx.usual_character().is_some();
        let button =
            has_customer.then(|| Self { buy: true, ..self }.button(t!("tailor-button-buy")));
        Ok(message.buttons(button).into())
    }
}

fn buy(cx: &mut Context<'_>, who: CharacterId, quote: &Quote<'_>, mut message: Message) -> Handled {
    let pricing = cx.campaign.settings.pricing;
    let customer = &cx.campaign[who];
    let wardrobe = || customer.body.armor.pieces().iter().chain(&customer.stowed);
    let taken = |name: &str| names::exact(name, wardrobe()).is_some();
    let mut name = names::tidy(
        &t!(
            "tailor-name",
            garment = tailor::name(quote.order.garment, cx.language()),
            leather = quote.order.leather
        )
        .plain(cx.language()),
    )?;
    if taken(&name) {
        name = names::numbered(&name, 2, taken);
    }
    let armor = quote.armor(name.clone(), pricing);
    Limit::Armor.allows(wardrobe().count() + usize::from(armor.is_some()))?;
    let price = quote.price(pricing);
    cx.street(|scene| {
        scene
            .campaign
            .book(who, -price, Reason::Bought(name.clone()), None)
    })?;

    let worn = armor.map(|armor| put_on(cx, who, armor));
    let customer = &cx.campaign[who];
    message.title = t!("street-bought", name = customer, item = name, price = price);
    cx.about(
        who,
        message.line(worn).line(balance(customer)).tone(Tone::Good),
    )
}

/// A garment that does not go over what is worn has been paid for all the same, and is put away.
fn put_on(cx: &mut Context<'_>, who: CharacterId, armor: Armor) -> Text {
    let scale = cx.campaign.settings.armor_scale;
    let customer = &mut cx.campaign[who];
    let outfit = &mut customer.body.armor;
    if outfit.put_on(armor.clone()).is_ok() {
        t!(
            "tailor-worn",
            sp = gear::sp_by_location(&outfit.sp_by_location(scale)),
            penalty = outfit.ref_penalty()
        )
    } else {
        let line = t!("tailor-stowed", item = &armor.name);
        customer.stowed.push(armor);
        line
    }
}
