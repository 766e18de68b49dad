//! Replies about what someone wears.

use super::{Language, Message, Text, gear, picture, sheet, t};
use crate::{
    campaign::Character,
    rules::{Location, Outfit, Settings, Stat},
};
use serde_json::json;

fn worn(outfit: &Outfit, settings: &Settings) -> Option<Text> {
    let pieces = outfit.pieces();
    let each = pieces.iter().map(|piece| gear::armor(piece, settings));
    (!pieces.is_empty()).then(|| t!("armor-worn", pieces = Text::list(each)))
}

fn changed(title: Text, wearer: &Character, settings: &Settings) -> Message {
    let outfit = &wearer.body.armor;
    let sp = outfit.sp_by_location(settings.armor_scale);
    Message::new(title.with("name", wearer))
        .line(sheet::protection(wearer, settings))
        .line(Text::small(gear::layerings(outfit, settings)))
        .line(Text::small(worn(outfit, settings)))
        .private_if(wearer.is_npc())
        .data(json!({ "sp": sp, "ref_penalty": outfit.ref_penalty() }))
}

pub fn put_on(wearer: &Character, item: &str, settings: &Settings) -> Message {
    let title = t!("armor-put-on", item = Text::name(item));
    changed(title, wearer, settings)
}

pub fn taken_off(wearer: &Character, item: &str, discard: bool, settings: &Settings) -> Message {
    let title = t!("armor-taken-off", item = Text::name(item));
    changed(title.with("discard", discard), wearer, settings)
}

/// With no `item`, everything was repaired.
pub fn repaired(wearer: &Character, item: Option<String>, settings: &Settings) -> Message {
    let title = t!("armor-repaired", all = item.is_none());
    changed(title.with("item", item.map(Text::Name)), wearer, settings)
}

/// How the layers that `model` wears add up. Its REF is left out unless it `has_ref`.
pub fn layered(
    model: &Character,
    has_ref: bool,
    settings: &Settings,
    language: Language,
) -> Message {
    let outfit = &model.body.armor;
    let sp = outfit.sp_by_location(settings.armor_scale);
    let penalty = outfit.ref_penalty();
    let best = sp
        .iter()
        .rev()
        .max_by_key(|&(location, sp)| (sp, location == Location::Torso));
    let (location, best) = best.map_or((Location::Torso, 0), |(location, sp)| (location, sp.0));
    let title = t!("layer-title", sp = best, location = location);
    let cost = t!(
        "layer-penalty",
        penalty = penalty,
        ev = outfit.encumbrance(),
        layers = outfit.layering_penalty()
    );
    let before = model.stats[Stat::Ref];
    let after = has_ref.then(|| model.stat(Stat::Ref, settings).unhurt());
    let reflexes = t!("layer-ref", before = before, after = after);
    Message::new(title.with("penalty", penalty))
        .line(t!("sheet-sp", sp = gear::sp_by_location(&sp)))
        .line(Text::small(gear::layerings(outfit, settings)))
        .line(Text::small((penalty > 0).then_some(cost)))
        .line(after.map(|after| reflexes.with("changed", after != before)))
        .line(Text::small(worn(outfit, settings)))
        .picture(picture::layers(outfit, settings, language))
        .private_if(model.is_npc())
        .data(json!({ "sp": sp, "ref_penalty": penalty, "ref": after }))
}
