//! `/tailor`.

use super::{act::act, read::allowed};
use crate::{
    campaign::{CharacterId, Limit, street::Reason},
    commands::{Suggestion, list, prelude::*},
    rules::{
        armor::MAX_SP,
        keywords,
        names::{self, Miss, Named},
        street::clothing::{Order, Quote},
    },
    view::street::tailor,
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
        character: Option<Known> = suggest(suggest::own_character),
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
        Miss::Unknown { typed, .. } => {
            let names = Text::list(things.iter().map(|it| tailor::name(it, cx.language())));
            Text::from(listing)
                .with("typed", typed)
                .with("names", names)
                .into()
        }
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
        let quality = self.quality.as_ref().unwrap_or(&prices.default_quality);
        let style = self.style.as_ref().unwrap_or(&prices.default_style);
        let order = Order {
            garment,
            leather: self.leather,
            quality: find(cx, quality, &prices.qualities, Listing::Quality)?,
            style: find(cx, style, &prices.styles, Listing::Style)?,
            options: options
                .into_iter()
                .unique_by(|option| &option.name)
                .collect(),
            sp: self.sp.unwrap_or(0),
        };
        let quote = prices
            .quote(order)
            .map_err(|why| tailor::refusal(why, garment, cx.language()))?;
        if self.buy {
            let Spender(who) = allowed(cx, self.character)?;
            return buy(cx, who, &quote);
        }
        let message = tailor::quote(&quote, cx.campaign.settings.pricing, cx.language());
        let has_customer = self.character.is_some() || cx.usual_character().is_some();
        let button =
            has_customer.then(|| Self { buy: true, ..self }.button(t!("tailor-button-buy")));
        Ok(message.buttons(button).into())
    }
}

fn buy(cx: &mut Context<'_>, who: CharacterId, quote: &Quote<'_>) -> Handled {
    let pricing = cx.campaign.settings.pricing;
    let customer = &cx.campaign[who];
    let taken = |name: &str| names::exact(name, customer.wardrobe()).is_some();
    let mut name = names::tidy(&tailor::garment(&quote.order, cx.language()))?;
    if taken(&name) {
        name = names::numbered(&name, 2, taken);
    }
    let armor = quote.armor(name.clone(), pricing);
    Limit::Armor.allows(customer.wardrobe().count() + usize::from(armor.is_some()))?;
    let (price, reason) = (quote.price(pricing), Reason::Bought(name.clone()));
    act(cx, |scene| scene.campaign.book(who, -price, reason, None))?;
    let worn = armor.map(|armor| cx.campaign[who].wear_or_stow(armor));
    let (customer, settings) = (&cx.campaign[who], &cx.campaign.settings);
    Ok(tailor::bought(quote, (&name, worn), customer, settings, cx.language()).into())
}
