//! A campaign cut down to those involved, since odds copy it thousands of times.

use crate::campaign::{Campaign, Character, CharacterId};

/// The settings, these characters and whomever they hold, with only what matters to a hit.
pub fn stage(campaign: &Campaign, ids: impl IntoIterator<Item = CharacterId>) -> Campaign {
    let mut stage = Campaign {
        settings: campaign.settings,
        ..Campaign::default()
    };
    let mut waiting: Vec<_> = ids.into_iter().collect();
    while let Some(id) = waiting.pop() {
        if stage.characters.get(&id).is_some() {
            continue;
        }
        let mut character = Character {
            role: None,
            squad: None,
            stowed: Vec::new(),
            weapons: Vec::new(),
            street: Default::default(),
            ..campaign[id].clone()
        };
        for piece in character.body.armor.pieces_mut() {
            (piece.name, piece.aliases) = Default::default();
        }
        waiting.extend(character.status.grapple.map(|grapple| grapple.victim));
        stage.characters.insert(id, character);
    }
    stage
}
