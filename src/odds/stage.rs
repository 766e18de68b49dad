//! A campaign cut down to those involved, since odds copy it thousands of times.

use crate::{
    campaign::{Campaign, Character, CharacterId},
    rules::{AmmoTracking, Stat, WeightRule, rounds},
};
use std::sync::Arc;

/// The settings, these characters, whomever they hold and what they are in or behind,
/// with only what matters to a hit.
pub fn stage(campaign: &Campaign, ids: impl IntoIterator<Item = CharacterId>) -> Campaign {
    let mut stage = Campaign {
        settings: campaign.settings,
        ..Campaign::default()
    };
    // Most of what they carry stays behind, so their REF keeps what it did to them.
    stage.settings.weight = WeightRule::Shown;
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
            notes: Vec::new(),
            street: Default::default(),
            // Its own names, so that threads do not wait for each other to count references.
            skills: campaign[id]
                .skills
                .iter()
                .map(|(name, &level)| (Arc::from(&**name), level))
                .collect(),
            ..campaign[id].clone()
        };
        let overload = campaign[id].overload(Stat::Ref, 0, &campaign.settings);
        if let Some(ride) = character.ride_mut() {
            (ride.owner, ride.speed, ride.height) = (None, 0, 0);
        }
        character.stats[Stat::Ref] += overload.map_or(0, |term| term.value);
        character.gear.retain(|stack| {
            let name = &stack.gear.name;
            let reloads = name == rounds::SPARE_MAGAZINE || rounds::split_name(name).is_some();
            reloads && campaign.settings.ammo == AmmoTracking::Stock
        });
        for piece in character.body.armor.pieces_mut() {
            (piece.name, piece.aliases) = Default::default();
        }
        waiting.extend(character.status.grapple.map(|grapple| grapple.victim));
        waiting.extend(
            character
                .seat
                .map(|it| it.vehicle)
                .into_iter()
                .chain(character.behind.map(|it| it.object)),
        );
        stage.characters.insert(id, character);
    }
    stage
}
