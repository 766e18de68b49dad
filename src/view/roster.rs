//! Who is in a campaign, and who plays them.

use super::{Message, Text, t, track};
use crate::{
    campaign::{Campaign, Character, CharacterId},
    rules::Wound,
};
use itertools::Itertools;
use serde_json::json;

/// Only a GM is told an NPC's role, and then in private.
pub fn list<'a>(
    cast: impl Iterator<Item = (CharacterId, &'a Character)>,
    usual: Option<CharacterId>,
    gm: bool,
) -> Message {
    let cast = cast.sorted_by_key(|(_, c)| c.is_npc()).collect_vec();
    let lines = cast.iter().map(|&(id, character)| {
        let (role, owner) = (
            character.role.as_ref().map(Text::name),
            character.owner.as_ref(),
        );
        let about = Text::list([
            role.filter(|_| gm || !character.is_npc()),
            Some(owner.map_or(t!("sheet-npc", hidden = character.hidden), Text::from)),
            (character.body.wound() != Wound::Unhurt).then(|| track::wound(character)),
            (usual == Some(id)).then(|| t!("list-active")),
        ]);
        Text::join(" — ", [Text::bold(character), about])
    });
    let names = cast
        .iter()
        .map(|(_, character)| json!({ "name": character.name, "npc": character.is_npc() }));
    Message::new(t!("list-title", count = cast.len()))
        .lines(lines)
        .line(cast.is_empty().then(|| t!("list-empty")))
        .private_if(gm && cast.iter().any(|(_, character)| character.is_npc()))
        .data(json!({ "characters": names.collect_vec() }))
}

pub fn playing(character: &Character) -> Message {
    Message::new(t!("me-playing", name = character)).private()
}

pub fn given(character: &Character) -> Message {
    let owner = character.owner.as_ref();
    let line = t!("character-given-to", name = character, user = owner);
    Message::new(t!("character-given", name = character))
        .line(line.clone())
        .log(line)
}

pub fn deleted(ids: &[CharacterId], campaign: &Campaign) -> Message {
    let people = || ids.iter().map(|&id| &campaign[id]);
    Message::new(t!("character-deleted", names = Text::list(people())))
        .private_if(people().any(|character| character.hidden))
}
