//! Telling what vehicles do, and what objects take as cover.

use super::{Text, t, working};
use crate::{
    campaign::{Campaign, CharacterId, scene::Motion},
    dice::{Formula, Throw},
};

/// `2d6 [3, 4] = 7`, or a number that was typed.
pub fn dice(dice: &Formula, throw: &Throw) -> Text {
    match throw.faces.is_empty() {
        true => t!("damage-typed", damage = throw.total),
        false => Text::join(
            " = ",
            [working::faces(dice, &throw.faces), throw.total.into()],
        ),
    }
}

pub fn tell(id: CharacterId, motion: &Motion, campaign: &Campaign) -> Text {
    let thing = &campaign[id];
    let told = match motion {
        Motion::Absorbed(lost) => {
            return Text::numbers_of(
                thing,
                t!("motion-absorbed", name = thing, lost = *lost),
                t!("motion-absorbed-words", name = thing),
            );
        }
        Motion::Speed(0) => t!("motion-stops"),
        Motion::Speed(mph) => t!("motion-speed", mph = *mph),
        Motion::Drove { from, to } => t!("motion-drove", from = *from, to = *to),
        Motion::LostControl { d6, metres: None } => t!("motion-wobbles", d6 = *d6),
        Motion::LostControl {
            d6,
            metres: Some(metres),
        } => {
            t!(
                "motion-skids",
                d6 = *d6,
                metres = *metres,
                flies = thing.ride().is_some_and(|it| it.model.flies)
            )
        }
        Motion::Crash {
            into,
            mph,
            dice,
            throw,
        } => {
            let into = into.map_or(t!("motion-ground"), |id| (&campaign[id]).into());
            t!(
                "motion-crash",
                into = into,
                mph = *mph,
                dice = self::dice(dice, throw)
            )
        }
        Motion::Rollover(dice, throw) => t!("motion-rollover", dice = self::dice(dice, throw)),
        Motion::Challenged(difficulty) => t!("motion-challenged", difficulty = *difficulty),
    };
    told.with("name", thing)
}
