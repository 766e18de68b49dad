//! `/roll`.

use super::saved;
use crate::{
    campaign::Tally,
    commands::{Suggestion, history::Concealment, prelude::*},
    dice::{Rolled, Source},
};
use itertools::Itertools;

/// Past this much working, repeats show their totals alone.
const WORKING: usize = 1500;
const LABEL: usize = 100;

options! {
    pub struct Roll {
        dice: String = suggest(typed_or_saved),
        label: Option<String>,
        secret: bool,
        blind: bool,
    }
}

/// What is being typed comes first, so that Enter never picks something else.
fn typed_or_saved(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let as_typed = (!typed.is_empty()).then(|| Suggestion {
        label: typed.to_owned(),
        value: typed.to_owned(),
    });
    as_typed
        .into_iter()
        .chain(saved::suggest(cx, typed))
        .collect()
}

struct Tallying<'a>(&'a mut dyn Source, &'a mut Tally);

impl Source for Tallying<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        let face = self.0.roll(sides);
        self.1.count(sides, face);
        face
    }
}

impl Command for Roll {
    const NAME: &'static str = "roll";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let concealment = Concealment::of(self.secret, self.blind)?;
        let parsed = saved::parse_dice(cx, &self.dice)?;
        let as_npc = parsed.expr.uses_names()
            && cx
                .usual_character()
                .is_some_and(|id| cx.campaign[id].is_npc());
        let player = cx.campaign.players.or_default(cx.caller.user.clone());
        player.last_roll = Some(self.call().encode());
        let rolls = match concealment {
            Concealment::Open => parsed.roll(&mut Tallying(&mut cx.dice, &mut player.tally))?,
            Concealment::Secret | Concealment::Blind => parsed.roll(&mut cx.dice)?,
        };
        let totals = rolls.iter().map(Rolled::total).collect_vec();
        let label = self
            .label
            .as_ref()
            .or(parsed.label.as_ref())
            .map(|label| label.chars().take(LABEL).collect::<String>());
        let result = match totals[..] {
            [total] => total.into(),
            _ if totals.len() <= 12 => Text::list(totals.iter().copied()),
            _ => t!(
                "roll-repeats",
                count = totals.len(),
                dice = Text::dice(&parsed.expr)
            ),
        };
        let workings = rolls.iter().map(Rolled::to_string).collect_vec();
        let working =
            if totals.len() > 1 && workings.iter().map(String::len).sum::<usize>() > WORKING {
                Text::join(
                    ": ",
                    [
                        Text::dice(&parsed.expr),
                        Text::list(totals.iter().copied().map(Text::bold)),
                    ],
                )
            } else {
                Text::lines(workings.into_iter().zip(&totals).map(|(working, &total)| {
                    Text::join(" = ", [Text::Dice(working), Text::bold(total)])
                }))
            };
        let working = if as_npc {
            Text::secret(working, Text::EMPTY)
        } else {
            working
        };
        let total = totals
            .iter()
            .fold(0_i64, |sum, &total| sum.saturating_add(total));
        let message = Message::new(Text::join(": ", [label.into(), result]))
            .line(working)
            .data(json!({ "total": total, "totals": totals }));
        Ok(concealment
            .apply(message, cx)
            .button(self.button(t!("button-again")))
            .into())
    }
}
