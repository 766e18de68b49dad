//! The message that loot is taken from. What it lists of an NPC, the GM has released.

use super::{Message, Text, inventory, t};
use crate::{
    campaign::{Belonging, Campaign, Character, CharacterId},
    rules::{Settings, names::Named, street::Eurobucks},
};
use itertools::Itertools;
use serde_json::json;

/// A thing on a body, or else its money.
pub fn choice(
    body: &Character,
    thing: Option<Belonging<'_>>,
    named: bool,
    settings: &Settings,
) -> Text {
    let what = thing.map_or(body.money.into(), |it| {
        inventory::belonging(body, &it, settings)
    });
    Text::join(" · ", [what, named.then_some(body).into()])
}

fn what_is_left(title: Text, bodies: &[CharacterId], campaign: &Campaign) -> Message {
    let (mut message, mut items) = (Message::new(title), Vec::new());
    for body in bodies.iter().map(|&id| &campaign[id]) {
        let things = body
            .inventory()
            .into_iter()
            .filter(|it| !it.stashed)
            .collect_vec();
        let money = (body.money > Eurobucks::ZERO).then_some(None);
        let all = things.iter().copied().map(Some).chain(money);
        let all = all
            .map(|thing| choice(body, thing, false, &campaign.settings))
            .collect_vec();
        if !all.is_empty() {
            message = message.line(Text::join(": ", [Text::bold(body), Text::list(all)]));
        }
        items.extend(
            things
                .iter()
                .map(|it| json!({ "from": body.name, "name": it.name(), "count": it.count })),
        );
    }
    let is_bare = message.lines.is_empty();
    message
        .line(is_bare.then(|| t!("loot-nothing-left")))
        .data(json!({ "items": items }))
}

pub fn released(bodies: &[CharacterId], campaign: &Campaign) -> Message {
    let first = bodies.first().map(|&id| &campaign[id]);
    let title = t!(
        "loot-title",
        name = first,
        others = bodies.len().saturating_sub(1)
    );
    what_is_left(title, bodies, campaign)
}

pub fn taken(
    taker: &Character,
    things: Vec<Text>,
    bodies: &[CharacterId],
    campaign: &Campaign,
) -> Message {
    const NAMED: usize = 5;
    let more = things.len().saturating_sub(NAMED);
    let things = Text::list(things.into_iter().take(NAMED));
    let title = t!("loot-taken", name = taker, things = things, more = more);
    what_is_left(title, bodies, campaign).line(inventory::load(taker, &campaign.settings))
}
