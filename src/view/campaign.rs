//! A campaign's GMs, its channels, and its end.

use super::{Message, Text, Tone, t};
use crate::{
    campaign::{Campaign, ChannelId, UserId},
    rules::Keyword,
};
use serde_json::json;

pub fn overview(campaign: &Campaign, gms: &[&UserId], channels: &[&ChannelId]) -> Message {
    if !campaign.bookkeeping.founded {
        return Message::new(t!("campaign-none"))
            .line(t!("campaign-none-yet"))
            .private();
    }
    let players = campaign.ids_where(|character| !character.is_npc()).len();
    let npcs = campaign
        .ids_where(|character| character.is_npc() && !character.hidden)
        .len();
    let preset = campaign.settings.preset();
    Message::new(t!("campaign-title"))
        .line(match gms {
            [] => t!("no-gm-yet"),
            _ => t!("campaign-gms", gms = Text::list(gms.iter().copied())),
        })
        .line((!channels.is_empty()).then(|| {
            t!(
                "campaign-channels",
                channels = Text::list(channels.iter().copied())
            )
        }))
        .line(t!(
            "campaign-rules",
            rules = preset.map_or(t!("preset-mixed"), Text::from)
        ))
        .line(t!(
            "campaign-holds",
            players = players,
            npcs = npcs,
            items = campaign.catalog.len()
        ))
        .data(json!({ "gms": gms, "characters": players, "preset": preset.map(Keyword::code) }))
}

pub fn started(gm: &UserId) -> Message {
    Message::new(t!("campaign-started"))
        .line(t!("campaign-started-by", user = gm))
        .tone(Tone::Good)
}

pub fn gms_changed(user: &UserId, removed: bool, has_gm: bool) -> Message {
    let line = match removed {
        true => t!("gm-removed", user = user),
        false => t!("gm-added", user = user),
    };
    Message::new(t!("gms-changed"))
        .line(line.clone())
        .line((!has_gm).then(|| t!("no-gm-yet")))
        .log(line)
}

pub fn linked(to: &ChannelId, brought: bool) -> Message {
    Message::new(t!("linked"))
        .line(t!("linked-to", channel = to))
        .lines(brought.then(|| t!("linked-brought")))
}

pub fn ask_to_delete(campaign: &Campaign) -> Message {
    Message::new(t!("delete-ask"))
        .line(t!("delete-warning", characters = campaign.characters.len()))
        .tone(Tone::Warning)
        .private()
}

pub fn deleted(by: &UserId) -> Message {
    Message::new(t!("deleted")).line(t!("deleted-by", user = by))
}
