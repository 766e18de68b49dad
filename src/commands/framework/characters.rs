//! Options that name characters. The option's type says what the caller must be allowed, and
//! reading it checks that, so a handler is never given a character that it may not use.

use super::{
    Context, OptionValue, Read, Suggest, Suggestion, list, parse_keyword, refuse,
    suggestion::{listed, named},
};
use crate::{
    campaign::{Character, CharacterId, Limit},
    rules::{Sheets, keywords, names},
    view::{self, Refusal, Sought, t},
};
use itertools::Itertools;

/// What the caller is allowed to do with a character.
pub trait Access: OptionValue + Copy {
    /// Lets a character through, if the caller is allowed.
    fn check(cx: &Context<'_>, id: CharacterId) -> Result<Self, Refusal>;

    fn id(self) -> CharacterId;

    /// By name, or as a button names them.
    fn named(cx: &Context<'_>, typed: &str) -> Result<Self, Refusal> {
        Self::check(cx, find(cx, typed)?)
    }

    /// A list such as `Nelly, Ganger 1-5`, each character once.
    fn listed(cx: &Context<'_>, typed: &str) -> Result<Vec<Self>, Refusal> {
        let ids = find_all(cx, typed)?.into_iter();
        ids.map(|id| Self::check(cx, id)).collect()
    }

    fn usual(cx: &Context<'_>) -> Result<Self, Refusal> {
        let usual = cx.usual_character();
        Self::check(
            cx,
            usual.ok_or_else(|| t!("no-character", gm = cx.is_gm()))?,
        )
    }

    fn named_or_usual(cx: &Context<'_>, typed: Option<&str>) -> Result<Self, Refusal> {
        typed.map_or_else(|| Self::usual(cx), |typed| Self::named(cx, typed))
    }
}

macro_rules! accesses {
    ($($(#[$meta:meta])* $name:ident: $check:expr, optional $optional:literal, $suggest:ident;)+) => {$(
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub struct $name(pub CharacterId);

        impl Access for $name {
            fn check(cx: &Context<'_>, id: CharacterId) -> Result<Self, Refusal> {
                $check(cx, id).map(|()| Self(id))
            }

            fn id(self) -> CharacterId {
                self.0
            }
        }

        impl OptionValue for $name {
            const OPTIONAL: bool = $optional;
            const SUGGEST: Option<Suggest> = Some($suggest);

            fn parse(text: &str, cx: &Context<'_>) -> Read<Self> {
                Self::named(cx, text).map(Some)
            }

            fn write(&self) -> Option<String> {
                (!self.0.is_stand_in()).then(|| reference(self.0))
            }

            fn absent(cx: &Context<'_>) -> Read<Self> {
                Self::usual(cx).map(Some)
            }
        }
    )+};
}

accesses! {
    /// Anyone of whom the caller knows, such as a target.
    Known: |_, _| Ok(()), optional false, suggest_known;
    /// Someone whose numbers the caller may see, by default their usual character. A reply that
    /// shows an NPC's must be private.
    Readable: may_read, optional true, suggest_known;
    /// Someone as whom the caller may act, by default their usual character.
    Actor: may_act, optional true, suggest_own;
    /// An [`Actor`] for whom the caller may buy, pay, and use or part with what they have.
    Spender: may_spend, optional true, suggest_own;
    /// A [`Spender`] whose sheet, gear, money and wounds the caller may change at will.
    Editable: may_edit, optional true, suggest_own;
}

fn may_read(cx: &Context<'_>, id: CharacterId) -> Result<(), Refusal> {
    if !cx.knows(&cx.campaign[id]) {
        refuse!("npc-numbers-hidden", name = &cx.campaign[id]);
    }
    Ok(())
}

fn may_act(cx: &Context<'_>, id: CharacterId) -> Result<(), Refusal> {
    match &cx.campaign[id] {
        _ if cx.supposing => may_read(cx, id),
        _ if cx.owns(id) => Ok(()),
        npc if npc.is_npc() => cx.require_gm_for(t!("not-yours-npc", name = npc)),
        other => cx.require_gm_for(t!("not-yours", name = other)),
    }
}

fn may_spend(cx: &Context<'_>, id: CharacterId) -> Result<(), Refusal> {
    may_act(cx, id)?;
    if cx.campaign.settings.sheets == Sheets::Locked {
        cx.require_gm_for(t!("sheets-are-locked"))?;
    }
    Ok(())
}

fn may_edit(cx: &Context<'_>, id: CharacterId) -> Result<(), Refusal> {
    may_spend(cx, id)?;
    if cx.campaign.settings.sheets == Sheets::Earned {
        cx.require_gm_for(t!("sheets-are-earned"))?;
    }
    Ok(())
}

/// A list of characters, which is never empty.
impl<A: Access> OptionValue for Vec<A> {
    const OPTIONAL: bool = A::OPTIONAL;
    const SUGGEST: Option<Suggest> = Some(|cx, typed| {
        listed(typed, |last| {
            A::SUGGEST.map_or_else(Vec::new, |one| one(cx, last))
        })
    });

    fn parse(text: &str, cx: &Context<'_>) -> Read<Self> {
        A::listed(cx, text).map(Some)
    }

    fn write(&self) -> Option<String> {
        Some(self.iter().filter_map(A::write).join(","))
    }

    fn absent(cx: &Context<'_>) -> Read<Self> {
        Ok(Some(vec![A::usual(cx)?]))
    }
}

pub fn ids<A: Access>(characters: &[A]) -> Vec<CharacterId> {
    characters.iter().map(|character| character.id()).collect()
}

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

fn find(cx: &Context<'_>, typed: &str) -> Result<CharacterId, Refusal> {
    if let Some(wanted) = typed
        .strip_prefix('#')
        .and_then(|id| id.parse::<CharacterId>().ok())
    {
        let found = cx.visible().map(|(id, _)| id).find(|&id| id == wanted);
        return found.ok_or_else(|| t!("character-gone").into());
    }
    if let Some(id) = called(cx, typed) {
        return Ok(id);
    } else if numbered_range(typed).is_some() {
        refuse!("one-character-only", typed = typed);
    }
    let found = names::find(typed, cx.visible());
    found
        .map(|(id, _)| id)
        .map_err(|miss| view::miss(miss, Sought::Character))
}

/// Punctuation counts here, or `Ganger 1-5` would be Ganger 15.
fn called(cx: &Context<'_>, typed: &str) -> Option<CharacterId> {
    let wanted = names::one_line(typed).to_lowercase();
    cx.visible()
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

fn find_all(cx: &Context<'_>, typed: &str) -> Result<Vec<CharacterId>, Refusal> {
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
fn numbered_range(part: &str) -> Option<impl Iterator<Item = String>> {
    let (head, last) = part.rsplit_once(['-', '–'])?;
    let head = head.trim_end();
    let stem = head.trim_end_matches(|c: char| c.is_ascii_digit());
    let (first, last): (u32, u32) = (head[stem.len()..].parse().ok()?, last.trim().parse().ok()?);
    (first <= last).then(|| (first..=last).map(move |number| format!("{stem}{number}")))
}

/// The living first, and of those the ones in this channel's fight, then the newest.
fn cast<'a>(cx: &'a Context<'_>) -> impl Iterator<Item = (CharacterId, &'a Character)> {
    let fight = cx.campaign.fights.get(&cx.caller.channel);
    let fighting = move |id| fight.is_some_and(|fight| fight.get(id).is_some());
    cx.visible()
        .rev()
        .sorted_by_key(|&(id, character)| (character.body.dead, !fighting(id)))
}

pub fn suggest_known(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    named(typed, cast(cx))
}

pub fn suggest_own(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    named(typed, cast(cx).filter(|&(id, _)| cx.owns(id)))
}
