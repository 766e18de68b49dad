//! Telling how a drug, a hazard or a ruling takes hold, works and ends.

use super::{Text, effect, t, working};
use crate::campaign::{Campaign, CharacterId, scene::Course};

/// Of an NPC, players learn only what is `overt`, and that without its numbers.
pub fn tell(who: CharacterId, overt: bool, course: &Course, campaign: &Campaign) -> Text {
    let character = &campaign[who];
    let numbers = |text: Text| Text::numbers_of(character, text, Text::EMPTY);
    let told = match course {
        Course::Spared { from, by } => Text::join(
            " ",
            [
                t!("course-spared", name = character, from = Text::name(from)),
                numbers(working::bracketed(Text::name(by))),
            ],
        ),
        Course::Saved {
            kind,
            terms,
            number,
            d10,
        } => {
            let working = numbers(working::resistance(terms, *number, *d10));
            working::saved(character, (*kind).into(), working, d10 <= number)
        }
        Course::Began(condition) => {
            let name = Text::bold(working::label(&condition.label));
            let does = numbers(effect::running(condition, who, campaign));
            Text::join(": ", [character.into(), Text::join(" · ", [name, does])])
        }
        Course::Harms(label) => t!(
            "course-harms",
            what = working::label(label),
            name = character
        ),
        Course::Corroded(location, sp) => Text::join(
            " → ",
            [
                t!("course-corroded", location = *location),
                numbers(t!("gear-sp", sp = sp.0)),
            ],
        ),
        Course::Ended(label) => t!(
            "course-ended",
            what = working::label(label),
            name = character
        ),
        Course::Hooked(drug) => t!("course-hooked", name = character, drug = Text::name(drug)),
        Course::LostHumanity(lost) => {
            t!(
                "humanity-title",
                name = character,
                points = *lost,
                restore = false
            )
        }
    };
    match character.hidden || !overt {
        true => numbers(told),
        false => told,
    }
}
