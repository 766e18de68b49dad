//! A campaign cut down to those involved, since odds copy it thousands of times.

use crate::{
    campaign::{Campaign, Character, CharacterId},
    rules::{AmmoTracking, Stat, WeightRule, rounds},
};

/// The settings, these characters and whomever they hold, with only what matters to a hit.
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
            seat: None,
            behind: None,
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
        stage.characters.insert(id, character);
    }
    stage
}
