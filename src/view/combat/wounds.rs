//! Damage dealt by hand, and saves.

use super::headline;
use crate::{
    campaign::{Campaign, CharacterId, scene::Event},
    rules::{Keyword, SaveKind},
    view::{Message, Text, Tone, hits::outcome, report, t},
};
use itertools::Itertools;
use serde_json::json;

pub fn damage(events: &[Event], campaign: &Campaign, gm: bool) -> Message {
    let struck = events.iter().filter_map(Event::struck).collect_vec();
    let (title, data) = match struck[..] {
        [one] => {
            let target = &campaign[one.target];
            let wear: i32 = one.on_target().map(|hit| hit.steps.wear).sum();
            let data =
                json!({ "kill": one.marked().kill, "bruise": one.marked().bruise, "wear": wear });
            let title = t!(
                "damage-title",
                target = target,
                outcome = outcome(one, campaign)
            );
            (title, Some(data).filter(|_| gm || !target.is_npc()))
        }
        _ => (
            headline::toll(
                t!("damage-title-several", count = struck.len()),
                events,
                campaign,
            ),
            None,
        ),
    };
    report(title, Tone::Neutral, events, campaign).data(data.into())
}

pub fn save(
    who: CharacterId,
    kind: SaveKind,
    passed: bool,
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let title = t!(
        "save-title",
        name = &campaign[who],
        kind = Text::raw(kind.code()),
        passed = passed
    );
    report(
        title,
        Tone::for_players(&campaign[who], passed),
        events,
        campaign,
    )
    .data(json!({ "success": passed }))
}
