//! Stolen guns.

use super::{
    guns::news,
    parts::{among_npcs, someone},
};
use crate::{
    campaign::{Campaign, Character, CharacterId, street::OwnedGun},
    rules::Tables,
    view::{Message, Text, Tone, t},
};

/// `on_file` is set if the gun was registered to the victim.
pub fn stolen(
    item: &str,
    victim: CharacterId,
    thief: Option<CharacterId>,
    on_file: bool,
    campaign: &Campaign,
) -> Message {
    let (victim, by) = (&campaign[victim], someone(thief, campaign));
    Message::new(t!("gun-stolen", name = victim, item = item, thief = by))
        .line(t!("gun-stolen-law", name = victim, on_file = on_file))
        .tone(Tone::Warning)
        .private_if(among_npcs(victim, thief.map(|id| &campaign[id])))
}

pub fn reported(items: Vec<String>, owner: &Character) -> Message {
    Message::new(t!("gun-reported", name = owner, items = Text::list(items)))
        .line(t!("gun-reported-law", name = owner))
        .tone(Tone::Good)
        .private_if(owner.is_npc())
}

pub fn recovered(gun: OwnedGun, campaign: &Campaign, tables: &Tables) -> Message {
    news(t!("gun-recovered"), gun, campaign, tables).tone(Tone::Good)
}
