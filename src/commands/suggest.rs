//! Autocomplete. A value is always a name, which is looked up afresh in the caller's campaign.

use super::{Context, Suggestion, parse_keyword};
use crate::{
    campaign::{Character, CharacterId},
    rules::{
        Band, Fitting, Keyword, Location, Stat, Weapon,
        check::Difficulty,
        names::{self, Named},
        skill::Learned,
    },
    view::{Text, gear},
};
use itertools::Itertools;

/// Discord shows no more.
pub const MOST: usize = 25;

/// The likeliest of some things, each labelled with its name and a note.
pub fn noted<T: Named>(
    typed: &str,
    things: impl IntoIterator<Item = T>,
    note: impl Fn(&T) -> String,
) -> Vec<Suggestion> {
    let ranked = names::rank(typed, things);
    let suggestion = |thing: &T| Suggestion {
        label: [thing.name().to_owned(), note(thing)]
            .iter()
            .filter(|part| !part.is_empty())
            .join(" · "),
        value: thing.name().to_owned(),
    };
    ranked
        .iter()
        .unique_by(|thing| thing.name().to_owned())
        .take(MOST)
        .map(suggestion)
        .collect()
}

pub fn named<T: Named>(typed: &str, things: impl IntoIterator<Item = T>) -> Vec<Suggestion> {
    noted(typed, things, |_| String::new())
}

/// Labels skills, gear and the like as the caller's language names them.
pub fn translated(cx: &Context<'_>, mut suggestions: Vec<Suggestion>) -> Vec<Suggestion> {
    for Suggestion { label, value } in &mut suggestions {
        *label = label.replacen(value.as_str(), &cx.language().name(value), 1);
    }
    suggestions
}

pub fn words<K: Keyword>(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let labels = K::ALL
        .iter()
        .map(|&word| Text::from(word).plain(cx.language()));
    let exact = parse_keyword::<K>(typed).map(|word| Text::from(word).plain(cx.language()));
    named(exact.as_deref().unwrap_or(typed), labels)
}

/// Completes the last part of a list, and keeps the parts before it.
pub fn listed(typed: &str, suggest: impl FnOnce(&str) -> Vec<Suggestion>) -> Vec<Suggestion> {
    let Some((done, last)) = typed.rsplit_once(',') else {
        return suggest(typed);
    };
    let fresh = |next: &Suggestion| !super::list(done).any(|part| names::same(part, &next.value));
    let extend = |next: Suggestion| {
        let name = next.label.split(" · ").next().unwrap_or(&next.value);
        Suggestion {
            label: format!("{}, {name}", done.trim()),
            value: format!("{}, {}", done.trim(), next.value),
        }
    };
    suggest(last)
        .into_iter()
        .filter(fresh)
        .map(extend)
        .collect()
}

/// The living first, and of those the ones in this channel's fight, then the newest.
fn cast<'a>(cx: &'a Context<'_>) -> impl Iterator<Item = (CharacterId, &'a Character)> {
    let fight = cx.campaign.fights.get(&cx.caller.channel);
    let fighting = move |id| fight.is_some_and(|fight| fight.get(id).is_some());
    cx.visible()
        .rev()
        .sorted_by_key(|&(id, character)| (character.body.dead, !fighting(id)))
}

pub fn character(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    named(typed, cast(cx))
}

pub fn characters(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    listed(typed, |last| character(cx, last))
}

pub fn own_character(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    named(typed, cast(cx).filter(|&(id, _)| cx.owns(id)))
}

/// The character whom the other options make the actor, if the caller may see their gear.
pub fn actor<'a>(cx: &'a Context<'_>) -> Option<&'a Character> {
    let named = ["attacker", "character"]
        .into_iter()
        .find_map(|option| cx.call.get(option));
    cx.readable(named).ok().map(|id| &cx.campaign[id])
}

fn weapons<'a>(
    cx: &Context<'_>,
    typed: &str,
    weapons: impl IntoIterator<Item = &'a Weapon>,
) -> Vec<Suggestion> {
    let note = |weapon: &&Weapon| gear::weapon_in_brief(weapon).plain(cx.language());
    translated(cx, noted(typed, weapons, note))
}

pub fn catalog_weapon(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    weapons(cx, typed, cx.campaign.weapons(cx.tables))
}

pub fn carried_weapon(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    weapons(
        cx,
        typed,
        actor(cx)
            .iter()
            .flat_map(|c| &c.weapons)
            .map(|carried| &carried.weapon),
    )
}

/// The actor's guns; with bare numbers, or no actor, the catalogue's.
pub fn gun(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    match actor(cx).filter(|_| cx.call.get("base").is_none()) {
        Some(actor) => weapons(
            cx,
            typed,
            actor
                .weapons
                .iter()
                .map(|c| &c.weapon)
                .filter(|w| w.is_ranged()),
        ),
        None => weapons(
            cx,
            typed,
            cx.campaign.weapons(cx.tables).filter(|w| w.is_ranged()),
        ),
    }
}

pub fn catalog_armor(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let stowed = actor(cx)
        .into_iter()
        .flat_map(|character| &character.stowed);
    let found = noted(typed, stowed.chain(cx.campaign.armor(cx.tables)), |armor| {
        gear::armor_in_brief(armor).plain(cx.language())
    });
    translated(cx, found)
}

pub fn owned_armor(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let owned = actor(cx)
        .into_iter()
        .flat_map(|c| c.body.armor.pieces().iter().chain(&c.stowed));
    translated(cx, named(typed, owned))
}

pub fn ammo(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let found = noted(typed, cx.campaign.ammo(cx.tables), |ammo| {
        gear::penetration(ammo.penetration).plain(cx.language())
    });
    translated(cx, found)
}

/// The actor's own skills, best first, then the others and the bare stats.
pub fn skill(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let actor = actor(cx);
    let own = actor
        .iter()
        .flat_map(|c| &c.skills)
        .sorted_by_key(|&(_, level)| -level)
        .map(|(name, _)| name.to_string());
    let stats = Stat::ALL.iter().map(|stat| stat.code().to_uppercase());
    let level = |name: &str| {
        actor
            .map(|c| c.skill(name))
            .filter(|&level| level > 0)
            .map_or_else(String::new, |n| n.to_string())
    };
    let rollable = cx.tables.skills.iter().filter(|skill| skill.stat.is_some());
    let listed = noted(typed, rollable, |skill| {
        level(&Learned::new(skill, None).name)
    });
    let all = [
        noted(typed, own, |name| level(name)),
        named(typed, stats),
        listed,
    ]
    .concat();
    translated(cx, all)
        .into_iter()
        .unique_by(|suggestion| suggestion.value.clone())
        .collect()
}

pub fn role(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    named(typed, &cx.tables.roles)
}

pub fn modifiers(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    listed(typed, |last| {
        let named = noted(last, &cx.tables.modifiers, |modifier| {
            format!("{:+}", modifier.value)
        });
        [translated(cx, named), words::<Fitting>(cx, last)].concat()
    })
}

pub fn fittings(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    listed(typed, |last| words::<Fitting>(cx, last))
}

pub fn location(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    words::<Location>(cx, typed)
}

pub fn range(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    words::<Band>(cx, typed)
}

pub fn difficulty(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    words::<Difficulty>(cx, typed)
}
