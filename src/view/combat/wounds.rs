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

/// `saves` are who rolled, and whether they passed.
pub fn save(
    saves: &[(CharacterId, bool)],
    kind: SaveKind,
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let headline = |&(who, passed): &(CharacterId, bool)| {
        t!(
            "save-title",
            name = &campaign[who],
            kind = Text::raw(kind.code()),
            passed = passed
        )
    };
    let entries = saves
        .iter()
        .map(|&(who, passed)| json!({ "name": campaign[who].name, "success": passed }));
    let entries = entries.collect_vec();
    if let [one @ (who, passed)] = saves {
        let tone = Tone::for_players(&campaign[*who], *passed);
        return report(headline(one), tone, events, campaign)
            .data(json!({ "success": passed, "saves": entries }));
    }
    let failed = saves.iter().filter(|(_, passed)| !passed).collect_vec();
    let title = t!(
        "saves-title",
        failed = failed.len(),
        count = saves.len(),
        kind = Text::raw(kind.code())
    );
    report(title, Tone::Neutral, events, campaign)
        .lead(Text::lines(failed.into_iter().map(headline)))
        .data(json!({ "saves": entries }))
}
