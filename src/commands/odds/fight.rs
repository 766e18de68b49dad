//! `/odds fight`.

use super::job::later;
use crate::{
    campaign::{CharacterId, Limit},
    commands::{Suggestion, list, prelude::*, shared::models},
    odds::{Encounter, Tactics},
    rules::{FireMode, Range, names},
};
use itertools::Itertools;

options! {
    pub struct Fight {
        side_a: String = suggest(fighters),
        side_b: String = suggest(fighters),
        range: Option<String> = suggest(suggest::range),
        mode: Option<FireMode>,
        fights: Option<i32> = within(100..=Encounter::FIGHTS.cast_signed()),
    }
}

/// `party` and the characters, and then the templates, after a count if one is typed.
pub fn fighters(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::listed(typed, |last| {
        let (count, name) = counted(last.trim()).unwrap_or((1, last));
        let templates = suggest::named(name, &cx.tables.templates)
            .into_iter()
            .map(|template| {
                let value = format!("{count} {}", template.value);
                Suggestion {
                    label: value.clone(),
                    value,
                }
            });
        let known = [
            suggest::named(last, ["party"]),
            suggest::character(cx, last),
        ];
        known.into_iter().flatten().chain(templates).collect()
    })
}

/// `6 Ganger`, or `6x Ganger`.
fn counted(part: &str) -> Option<(usize, &str)> {
    let (count, name) = part.split_once(' ')?;
    Some((count.trim_end_matches(['x', '×']).parse().ok()?, name))
}

/// The living among a list of characters, `party`, and NPCs yet to be made, as in `6 Ganger`.
pub fn side(cx: &mut Context<'_>, typed: &str) -> Result<Vec<CharacterId>, Abort> {
    let mut ids = ids(&Target::listed(cx, typed).unwrap_or_default());
    if ids.is_empty() || is_party(typed) {
        ids.clear();
        for part in list(typed) {
            ids.extend(members(cx, part)?);
            Limit::Combatants.allows(ids.len())?;
        }
    }
    let living = ids
        .into_iter()
        .unique()
        .filter(|&id| !cx.campaign[id].body.dead && cx.campaign[id].takes_turns())
        .collect_vec();
    if living.is_empty() {
        refuse!("odds-side-empty", typed = typed);
    }
    Ok(living)
}

fn is_party(typed: &str) -> bool {
    ["party", "gruppe"].contains(&names::fold(typed).as_str())
}

fn members(cx: &mut Context<'_>, part: &str) -> Result<Vec<CharacterId>, Abort> {
    if is_party(part) && names::exact(part, cx.campaign.cast()).is_none() {
        return Ok(cx.campaign.ids_where(|character| !character.is_npc()));
    }
    let (count, name) = match (Target::listed(cx, part), counted(part)) {
        (Err(_), Some(counted)) => counted,
        (Err(_), None) if names::exact(part, &cx.tables.templates).is_some() => (1, part),
        (found, _) => return Ok(ids(&found?)),
    };
    Limit::Combatants.allows(count)?;
    Ok(models::find(cx, name)?.spawn(cx, None, count as i32, false)?)
}

impl Command for Fight {
    const NAME: &'static str = "odds fight";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let known = cx.campaign.characters.clone();
        let sides = [side(cx, &self.side_a)?, side(cx, &self.side_b)?];
        Limit::Combatants.allows(sides[0].len() + sides[1].len())?;
        if let Some(&both) = sides[0].iter().find(|id| sides[1].contains(id)) {
            refuse!("odds-both-sides", name = &cx.campaign[both]);
        }
        let are_placed = sides
            .iter()
            .flatten()
            .all(|&id| cx.campaign.distance(sides[0][0], id).is_some());
        let range = self.range.as_deref().map(input::range).transpose()?;
        let tactics = Tactics {
            range: range.or((!are_placed).then(Range::default)),
            mode: self.mode.unwrap_or(FireMode::Burst),
        };
        let mut unnamed = sides.concat();
        unnamed.retain(|id| !known.contains(id));
        let encounter = Encounter {
            sides,
            unnamed,
            tactics,
        };
        let fights = self.fights.map_or(Encounter::FIGHTS, i32::unsigned_abs);
        let (campaign, tables) = (cx.campaign.clone(), cx.tables.clone());
        later(cx, true, move |rng, language| {
            let odds = encounter
                .simulate(&campaign, &tables, fights, rng)
                .map_err(|why| view::impossible(why, &campaign))?;
            Ok(view::odds::fight(
                &campaign, &encounter, &odds, fights, language,
            ))
        })
    }
}
