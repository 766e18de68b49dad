//! Healing, first aid and revival.

use super::{Message, Text, Tone, report, several, t, track};
use crate::{
    campaign::{
        Campaign, CharacterId,
        scene::{Aid, Event},
    },
    rules::Harm,
};
use serde_json::json;

fn aid(title: Text, aid: &Aid, success: bool, events: &[Event], campaign: &Campaign) -> Message {
    let title = title
        .with("medic", &campaign[aid.medic])
        .with("patient", &campaign[aid.patient])
        .with("success", success);
    report(
        title,
        Tone::for_players(&campaign[aid.patient], success),
        events,
        campaign,
    )
    .data(json!({ "success": success }))
}

pub fn stabilized(given: &Aid, success: bool, events: &[Event], campaign: &Campaign) -> Message {
    aid(t!("stabilize-title"), given, success, events, campaign)
        .line(t!("stabilize-effect", success = success))
}

pub fn treated(given: &Aid, success: bool, events: &[Event], campaign: &Campaign) -> Message {
    let halves = campaign[given.patient].healing(&campaign.settings);
    aid(t!("treat-title"), given, success, events, campaign).line(match success {
        true => t!("treat-effect", points = halves / 2, half = halves % 2 == 1),
        false => t!("treat-again-tomorrow"),
    })
}

/// Asked before time passes over them.
pub fn dying(dying: &[CharacterId], campaign: &Campaign) -> Message {
    Message::new(t!("dying-title", count = dying.len()))
        .lines(dying.iter().map(|&id| track::state(id, campaign, false)))
        .line(t!("dying-ask"))
        .tone(Tone::Warning)
        .private()
}

pub fn stabilized_all() -> Message {
    Message::new(t!("stabilized-all")).tone(Tone::Good)
}

pub fn healed(who: CharacterId, healed: Harm, campaign: &Campaign) -> Message {
    let character = &campaign[who];
    Message::new(t!(
        "healed",
        name = character,
        harm = track::harm(healed, &campaign.settings)
    ))
    .line(track::state(who, campaign, true))
    .tone(Tone::Good)
    .private_if(character.is_npc())
    .data(json!({ "points": character.body.points() }))
}

pub fn all_healed(replies: Vec<(CharacterId, Message)>, campaign: &Campaign) -> Message {
    let state = |who| track::state(who, campaign, false);
    several::gather(t!("healed-several"), replies, state, campaign)
}

/// `state` is the death state that the `d10` had to beat.
pub fn revived(
    who: CharacterId,
    (d10, state): (i32, i32),
    typed: bool,
    campaign: &Campaign,
) -> Message {
    let patient = &campaign[who];
    let success = !patient.body.dead;
    Message::new(t!("revive-title", name = patient, success = success))
        .line(Text::small(t!(
            "revive-working",
            d10 = d10,
            state = state,
            typed = typed
        )))
        .line(if success {
            track::state(who, campaign, false)
        } else {
            t!("revive-again")
        })
        .tone(Tone::of(success))
        .private_if(patient.hidden)
        .data(json!({ "success": success }))
}
