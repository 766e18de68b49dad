//! What a condition does to rolls, and how long it lasts, in words.

use super::{Text, events::save_name, t};
use crate::rules::effect::{Effect, On, Until, When};

/// `shots -2 against them from close range on`. `other` is whoever caused it.
pub fn effect(effect: &Effect, other: &Text) -> Text {
    let on = match &effect.on {
        On::Stat(stat) => (*stat).into(),
        On::Skill(name) => Text::name(name),
        On::Save(kind) => save_name(*kind),
        On::Checks => t!("effect-checks"),
        On::Attacks => t!("effect-attacks"),
        On::Shots => t!("effect-shots"),
        On::Melee => t!("effect-melee"),
        On::Facedowns => t!("effect-facedowns"),
        On::Initiative => t!("effect-initiative"),
    };
    let when = effect.when.iter().map(|when| match *when {
        When::Action => t!("effect-action"),
        When::AtStake => t!("effect-at-stake"),
        When::AgainstOther => t!("effect-against", name = other.clone()),
        When::Incoming => t!("effect-incoming"),
        When::RolledOn(stat) => t!("effect-rolled-on", stat = stat),
        When::From(band) => t!("effect-from", band = band),
    });
    Text::join(" ", [on, Text::join(" ", when), Text::signed(effect.add)])
}

pub fn lasting(until: &[Until], other: &Text) -> Option<Text> {
    let ends = until.iter().map(|until| match until {
        Until::NextRoll => t!("until-next-roll"),
        Until::NextAttack => t!("until-next-attack"),
        Until::FightEnds => t!("until-fight-ends"),
        Until::OtherFalls => t!("until-other-falls", name = other.clone()),
    });
    (!until.is_empty()).then(|| t!("effect-until", ends = Text::join(" / ", ends)))
}
