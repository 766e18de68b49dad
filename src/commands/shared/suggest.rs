//! Autocomplete. A value is always a name, which is looked up afresh in the caller's campaign.

pub use crate::commands::framework::characters::{
    suggest_known as character, suggest_own as own_character,
};
pub use crate::commands::framework::suggestion::{MOST, as_typed, listed, named, noted};
use crate::{
    campaign::Character,
    commands::{Access, Context, Readable, Suggestion, parse_keyword},
    rules::{Band, Fitting, Keyword, Location, Stat, Weapon, check::Difficulty, skill::Learned},
    view::{Text, gear},
};
use itertools::Itertools;

pub fn characters(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    listed(typed, |last| character(cx, last))
}

/// Labels skills, gear and the like as the caller's language names them.
pub fn translated(cx: &Context<'_>, mut suggestions: Vec<Suggestion>) -> Vec<Suggestion> {
    for Suggestion { label, value } in &mut suggestions {
        *label = label.replacen(value.as_str(), &cx.language().name(value), 1);
    }
    suggestions
}

/// Where a name may be followed by a number, as in `skinweave 10`, that is kept as it is.
fn with_number(typed: &str, found: Vec<Suggestion>) -> Vec<Suggestion> {
    match typed.ends_with(|c: char| c.is_ascii_digit()) {
        true => as_typed(typed, found),
        false => found,
    }
}

pub fn words<K: Keyword>(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let labels = K::ALL
        .iter()
        .map(|&word| Text::from(word).plain(cx.language()));
    let exact = parse_keyword::<K>(typed).map(|word| Text::from(word).plain(cx.language()));
    named(exact.as_deref().unwrap_or(typed), labels)
}

/// The character whom the other options make the actor, if the caller may see their gear.
pub fn actor<'a>(cx: &'a Context<'_>) -> Option<&'a Character> {
    let named = ["attacker", "character"]
        .into_iter()
        .find_map(|option| cx.call.get(option));
    let Readable(id) = Readable::named_or_usual(cx, named).ok()?;
    Some(&cx.campaign[id])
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
    with_number(typed, translated(cx, found))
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
        with_number(
            last.trim(),
            [translated(cx, named), words::<Fitting>(cx, last)].concat(),
        )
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
