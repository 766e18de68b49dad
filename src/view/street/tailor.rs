//! A garment's two prices, with the working.

use super::money::{balance, number};
use crate::{
    campaign::Character,
    rules::{
        Pricing, Settings,
        names::Named,
        street::clothing::{Feature, Garment, Order, Quote, Unsewable, Weight},
    },
    view::{Language, Message, Refusal, Text, Tone, gear, t, working::bracketed},
};
use rust_decimal::Decimal;
use serde_json::json;

/// An entry of the price list, whose first alias is its German name.
pub fn name(entry: &impl Named, language: Language) -> Text {
    let german = entry.aliases().first().filter(|_| language == Language::De);
    german.map_or(entry.name(), String::as_str).into()
}

pub fn refusal(why: Unsewable, garment: &Garment, language: Language) -> Refusal {
    let text = match why {
        Unsewable::NoLeather => t!("tailor-no-leather"),
        Unsewable::TooMuchArmor { most } => t!(
            "tailor-too-much-armor",
            most = most,
            weight = garment.weight,
            heaviest = garment.weight == Weight::Heavy
        ),
        Unsewable::Priceless => t!("tailor-priceless"),
    };
    text.with("garment", name(garment, language)).into()
}

fn factor(factor: Decimal) -> Text {
    number(factor.normalize())
}

pub fn quote(quote: &Quote<'_>, pricing: Pricing, language: Language) -> Message {
    let order = &quote.order;
    let labelled = |label: Text, value| Text::join(" ", [label, factor(value)]);
    let feature = |feature: &Feature| labelled(name(feature, language), order.factor(feature));
    let start = [
        Some(labelled(
            name(order.garment, language),
            order.garment.base.to_decimal(),
        )),
        quote
            .leather
            .map(|leather| labelled(t!("tailor-leather"), leather)),
        Some(feature(order.quality)),
    ];
    let features = std::iter::once(&order.style)
        .chain(&order.options)
        .map(|chosen| feature(chosen));
    let lining = quote
        .lining
        .map(|lining| labelled(t!("tailor-lining", sp = lining.sp), lining.factor));
    let extras = || quote.extras.iter().copied().map(factor);
    let multiplied = Text::join(" × ", extras());
    let added = bracketed(Text::join(" + ", std::iter::once(1.into()).chain(extras())));
    let price = |method: Pricing, times: Text| {
        let working = Text::join(" × ", [factor(quote.start), times]);
        let price = Text::bold(quote.price(method));
        t!(
            "tailor-price",
            book = method == Pricing::Book,
            working = working,
            price = price,
            charged = method == pricing
        )
    };
    let armor = quote.lining.map(|lining| {
        let covers = gear::coverage(order.garment.covers);
        t!(
            "tailor-armor",
            sp = order.sp,
            ev = lining.ev,
            covers = covers,
            rounded = lining.sp != order.sp,
            row = lining.sp
        )
    });
    Message::new(t!(
        "tailor-quote",
        garment = name(order.garment, language),
        book = quote.book,
        additive = quote.additive
    ))
    .line(Text::small(t!(
        "tailor-start",
        working = Text::join(" × ", start),
        start = factor(quote.start)
    )))
    .line(Text::small(t!(
        "tailor-multipliers",
        multipliers = Text::list(features.chain(lining))
    )))
    .lines(
        [
            price(Pricing::Book, multiplied),
            price(Pricing::Additive, added),
        ]
        .map(Text::small),
    )
    .line(armor)
    .data(json!({ "book": quote.book, "additive": quote.additive }))
}

/// What a garment is called in a wardrobe.
pub fn garment(order: &Order<'_>, language: Language) -> String {
    let garment = name(order.garment, language);
    t!("tailor-name", garment = garment, leather = order.leather).plain(language)
}

/// `worn` says whether it went over the customer's other layers, if it is armor.
pub fn bought(
    quoted: &Quote<'_>,
    (item, worn): (&str, Option<bool>),
    customer: &Character,
    settings: &Settings,
    language: Language,
) -> Message {
    let (outfit, price) = (&customer.body.armor, quoted.price(settings.pricing));
    let sp = gear::sp_by_location(&outfit.sp_by_location(settings.armor_scale));
    let mut message = quote(quoted, settings.pricing, language);
    message.title = t!("street-bought", name = customer, item = item, price = price);
    message
        .line(worn.map(|worn| match worn {
            true => t!("tailor-worn", sp = sp, penalty = outfit.ref_penalty()),
            false => t!("tailor-stowed", item = item),
        }))
        .line(balance(customer))
        .tone(Tone::Good)
        .private_if(customer.is_npc())
}
