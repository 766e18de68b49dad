//! Finding the characters whom a name, a list or a button stands for, of those that the caller knows.

use super::{Context, list, parse_keyword, refuse};
use crate::{
    campaign::{Character, CharacterId, Limit},
    rules::{keywords, names},
    view::{self, Refusal, Sought, t},
};
use itertools::Itertools;

keywords! {
    pub enum Group("group") {
        Party = "party",
        Enemies = "enemies",
        All = "all",
    }
}

/// How a button names the squad of this character.
pub fn squad_reference(member: CharacterId) -> String {
    format!("#{member}+")
}

/// How a button names a character: by id, which outlasts a change of name.
pub fn reference(id: CharacterId) -> String {
    format!("#{id}")
}

pub fn find(cx: &Context<'_>, typed: &str) -> Result<CharacterId, Refusal> {
    if let Some(wanted) = typed
        .strip_prefix('#')
        .and_then(|id| id.parse::<CharacterId>().ok())
    {
        let found = cx.in_sight().map(|(id, _)| id).find(|&id| id == wanted);
        return found.ok_or_else(|| t!("character-gone").into());
    }
    if let Some(id) = called(cx, typed) {
        return Ok(id);
    } else if numbered_range(typed).is_some() {
        refuse!("one-character-only", typed = typed);
    }
    // A part of a name that fits one person goes on meaning them, whatever things there are.
    let is_exact = names::exact(typed, cx.in_sight()).is_some();
    let person = names::find(typed, cx.visible()).ok().filter(|_| !is_exact);
    let found = person.map_or_else(|| names::find(typed, cx.in_sight()), Ok);
    found
        .map(|(id, _)| id)
        .map_err(|miss| view::miss(miss, Sought::Character))
}

/// Punctuation counts here, or `Ganger 1-5` would be Ganger 15.
pub fn called(cx: &Context<'_>, typed: &str) -> Option<CharacterId> {
    let wanted = names::one_line(typed).to_lowercase();
    cx.in_sight()
        .find(|(_, character)| character.name.to_lowercase() == wanted)
        .map(|(id, _)| id)
}

/// The living whom `party`, `enemies`, `all` or a squad's name stands for.
fn group(cx: &Context<'_>, typed: &str) -> Option<Vec<CharacterId>> {
    let fight = cx.fight().ok();
    let is_here = |id| fight.map_or(!cx.campaign[id].hidden, |fight| fight.get(id).is_some());
    let living = || cx.visible().filter(|(_, character)| !character.body.dead);
    let those = |test: &dyn Fn(CharacterId, &Character) -> bool| {
        living()
            .filter(|&(id, character)| test(id, character))
            .map(|(id, _)| id)
            .collect()
    };
    let squad = cx.visible().find_map(|(id, character)| {
        let squad = character.squad.as_ref();
        squad.filter(|squad| names::same(squad, typed) || squad_reference(id) == typed)
    });
    Some(match (squad, parse_keyword(typed)) {
        (Some(squad), _) => those(&|_, character| character.squad.as_ref() == Some(squad)),
        (None, Some(Group::Party)) => those(&|_, character| !character.is_npc()),
        (None, Some(Group::Enemies)) => {
            those(&|id, c| fight.is_some() && c.is_npc() && !c.is_out() && is_here(id))
        }
        (None, Some(Group::All)) => those(&|id, character| !character.is_npc() || is_here(id)),
        (None, None) => return None,
    })
}

pub fn find_all(cx: &Context<'_>, typed: &str) -> Result<Vec<CharacterId>, Refusal> {
    if called(cx, typed).is_some() || list(typed).next().is_none() {
        return Ok(vec![find(cx, typed)?]);
    }
    let mut found = Vec::new();
    for part in list(typed) {
        if let Some(members) = group(cx, part).filter(|_| called(cx, part).is_none()) {
            if members.is_empty() {
                refuse!("group-empty", typed = part);
            }
            found.extend(members);
            found = found.into_iter().unique().collect();
            Limit::Combatants.allows(found.len())?;
            continue;
        }
        let names = match numbered_range(part).filter(|_| called(cx, part).is_none()) {
            Some(names) => names.take(Limit::Combatants.most() + 1).collect(),
            None => vec![part.to_owned()],
        };
        for name in names {
            found.push(find(cx, &name)?);
            Limit::Combatants.allows(found.len())?;
        }
    }
    Ok(found.into_iter().unique().collect())
}

/// Reads `Ganger 1-5` as the five names.
pub fn numbered_range(part: &str) -> Option<impl Iterator<Item = String>> {
    let (head, last) = part.rsplit_once(['-', '–'])?;
    let head = head.trim_end();
    let stem = head.trim_end_matches(|c: char| c.is_ascii_digit());
    let (first, last): (u32, u32) = (head[stem.len()..].parse().ok()?, last.trim().parse().ok()?);
    (first <= last).then(|| (first..=last).map(move |number| format!("{stem}{number}")))
}
