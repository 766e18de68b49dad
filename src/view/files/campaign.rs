//! A whole campaign, as it leaves and arrives.

use crate::{
    campaign::{Campaign, UserId},
    view::{Message, Text, Tone, t},
};
use serde_json::json;

pub fn exported(campaign: &Campaign, name: &str, file: Vec<u8>) -> Message {
    summary(t!("exported-campaign"), campaign)
        .line(t!("exported-campaign-use"))
        .line((!campaign.showdowns.is_empty()).then(|| t!("exported-showdowns")))
        .file(name, file)
        .private()
}

pub fn imported(campaign: &Campaign, by: &UserId, ended_fights: usize) -> Message {
    summary(t!("imported-campaign"), campaign)
        .line(t!("imported-campaign-by", user = by))
        .line((!campaign.fights.is_empty()).then(|| t!("imported-fight", ended = ended_fights)))
        .tone(Tone::Good)
}

/// Counts only what players may know of, since an import is announced to all.
fn summary(title: Text, campaign: &Campaign) -> Message {
    let players = campaign.ids_where(|character| !character.is_npc()).len();
    let npcs = campaign
        .ids_where(|character| character.is_npc() && !character.hidden)
        .len();
    let items = campaign.catalog.len();
    Message::new(title)
        .line(t!(
            "campaign-holds",
            players = players,
            npcs = npcs,
            items = items
        ))
        .data(json!({ "characters": campaign.characters.len(), "items": items }))
}
