//! A campaign's catalogue, and changes to it.

use super::notes;
use crate::{
    campaign::{Campaign, Item},
    import::Imported,
    rules::names::{Miss, Named},
    view::{
        Language, Message, Refusal, Text, Tone,
        catalog::{item_in_brief, item_in_full},
        t,
    },
};
use serde_json::json;

/// Up to this many imported items are shown with their numbers.
const FEW: usize = 10;

pub fn imported(
    Imported { taken, notes }: &Imported<Item>,
    replaced: usize,
    language: Language,
) -> Message {
    let message = Message::new(t!("imported-items", count = taken.len()))
        .line(if taken.len() <= FEW {
            Text::lines(taken.iter().map(listed))
        } else {
            notes::some_of(&names(taken))
        })
        .line((replaced > 0).then(|| t!("imported-replacing", count = replaced)));
    notes::report(message, &names(taken), notes, language)
}

pub fn added(item: &Item, replaces: bool) -> Message {
    Message::new(t!("catalog-added", name = item.name(), replaces = replaces))
        .lines(item_in_full(item))
        .tone(Tone::Good)
        .data(json!(item))
}

pub fn removed(items: &[Item]) -> Message {
    let names = names(items);
    let title = t!(
        "catalog-removed",
        count = names.len(),
        name = names.first().copied()
    );
    Message::new(title)
        .line((names.len() > 1).then(|| notes::some_of(&names)))
        .line(t!("catalog-removed-kept"))
        .data(json!({ "removed": names }))
}

pub fn item(item: &Item, is_own: bool) -> Message {
    Message::new(Text::name(item.name()))
        .lines(item_in_full(item))
        .line(is_own.then(|| t!("catalog-is-own")))
        .data(json!(item))
}

/// `count` is the number of items on all pages.
pub fn page(
    shown: &[Item],
    (page, pages): (i32, i32),
    count: usize,
    campaign: &Campaign,
) -> Message {
    let marked = |item: &Item| {
        let star = campaign
            .catalog
            .contains(&item.key())
            .then_some(Text::raw("★"));
        Text::join(" ", [listed(item), star.into()])
    };
    Message::new(t!("catalog-title", page = page, pages = pages))
        .lines(shown.iter().map(marked))
        .line(t!("catalog-footer", own = campaign.catalog.len()))
        .data(json!({ "count": count, "items": names(shown) }))
        .private()
}

pub fn unknown(miss: Miss) -> Refusal {
    notes::unknown(&miss, t!("catalog-unknown")).into()
}

pub fn not_own(miss: Miss) -> Refusal {
    notes::unknown(&miss, t!("catalog-not-own")).into()
}

fn listed(item: &Item) -> Text {
    let name = Text::bold(Text::name(item.name()));
    Text::join(": ", [name, item_in_brief(item)])
}

fn names(items: &[Item]) -> Vec<&str> {
    items.iter().map(Item::name).collect()
}
