//! `/roll`.

use crate::{
    campaign::{Character, Tally},
    commands::{Suggestion, history::Concealment, prelude::*},
    dice::{self, Parsed, Rolled, Source},
    rules::{Stat, names, skill},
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

impl Context<'_> {
    pub fn saved_rolls(&self) -> impl Iterator<Item = (&String, &String)> {
        let player = self.campaign.players.get(&self.caller.user);
        player
            .into_iter()
            .flat_map(|player| player.saved_rolls.iter().map(|(name, dice)| (dice, name)))
    }

    /// Reads dice notation or the name of a saved roll, with names from the caller's sheet.
    pub fn parse_dice(&self, typed: &str) -> Result<Parsed, dice::Error> {
        let sheet = self.usual_character().map(|id| &self.campaign[id]);
        let names = |name: &str| self.value_on(sheet?, name);
        let saved = names::exact(typed, self.saved_rolls())
            .filter(|_| dice::parse(typed, &|_| None).is_err());
        let mut parsed = dice::parse(saved.map_or(typed, |(dice, _)| dice), &names)?;
        parsed.label = parsed.label.or(saved.map(|(_, name)| name.clone()));
        Ok(parsed)
    }

    /// Only a whole name counts here, or a label could be taken for a skill.
    fn value_on(&self, sheet: &Character, name: &str) -> Option<i32> {
        let settings = &self.campaign.settings;
        if let Some(stat) = Stat::parse(name) {
            return Some(sheet.stat(stat, settings).value);
        } else if names::same(name, "btm") {
            return Some(sheet.btm(settings));
        }
        let own = sheet.skills.iter().find(|(skill, _)| {
            names::same(skill, name)
                || skill::split_subject(skill)
                    .1
                    .is_some_and(|subject| names::same(subject, name))
        });
        own.map(|(_, &level)| level).or_else(|| {
            names::exact(name, &self.tables.skills).map(|skill| sheet.skill(&skill.name))
        })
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
        .chain(super::me::saved_rolls(cx, typed))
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
        let parsed = cx.parse_dice(&self.dice)?;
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
