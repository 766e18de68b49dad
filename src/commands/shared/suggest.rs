//! Autocomplete. A value is always a name, which is looked up afresh in the caller's campaign.

pub use crate::commands::framework::{
    suggestion::{MOST, as_typed, listed, named, noted},
    viewpoint::{
        suggest_known as character, suggest_own as own_character, suggest_patient as patient,
        suggest_target as target,
    },
};
use crate::{
    campaign::{Carried, Character, CharacterId},
    commands::{
        Context, Suggestion,
        framework::viewpoint::{acting, suggest_list},
        parse_keyword,
    },
    rules::{Band, Fitting, Keyword, Location, Stat, Weapon, check::Difficulty, effect::Tag},
    view::{Text, gear, t},
};
use itertools::Itertools;

pub fn characters(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest_list(cx, typed, Some(character), |_| true)
}

pub fn targets(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest_list(cx, typed, Some(target), |_| true)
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
pub fn actor_id(cx: &Context<'_>) -> Option<CharacterId> {
    acting(cx).filter(|&id| cx.knows(&cx.campaign[id]))
}

pub fn actor<'a>(cx: &'a Context<'_>) -> Option<&'a Character> {
    actor_id(cx).map(|id| &cx.campaign[id])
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

/// Those of the actor's weapons that pass `test`, with their rounds. The last one used leads.
fn carried(cx: &Context<'_>, typed: &str, test: fn(&Carried) -> bool) -> Vec<Suggestion> {
    let Some(who) = actor_id(cx) else {
        return Vec::new();
    };
    let usual = cx.campaign.usual_weapon(who, test);
    let weapons = cx.campaign[who].weapons.iter().enumerate();
    let weapons = weapons
        .filter(|(_, carried)| test(carried))
        .sorted_by_key(|&(slot, _)| Some(slot) != usual);
    let found = noted(typed, weapons, |(_, carried)| {
        let notes = [
            gear::state(carried, &cx.campaign.settings),
            gear::weapon_in_brief(&carried.weapon),
        ];
        Text::list(notes).plain(cx.language())
    });
    translated(cx, found)
}

pub fn carried_weapon(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    carried(cx, typed, |_| true)
}

/// The actor's guns; with bare numbers, or no actor, the catalogue's.
pub fn gun(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    if actor(cx).is_some() && cx.call.get("base").is_none() {
        return carried(cx, typed, |carried| carried.weapon.is_ranged());
    }
    weapons(
        cx,
        typed,
        cx.campaign.weapons(cx.tables).filter(|w| w.is_ranged()),
    )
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

/// The actor's own skills, best first, then the bare stats and the other skills, with their totals.
pub fn skill(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let (who, campaign) = (actor_id(cx), &cx.campaign);
    let total = |name: &str| {
        let note = who.and_then(|who| {
            let total = Text::signed(campaign.skill_total(who, name, cx.tables)?);
            Some(t!(
                "suggest-skill",
                total = total,
                level = campaign[who].skill(name)
            ))
        });
        Text::from(note).plain(cx.language())
    };
    let own = who
        .iter()
        .flat_map(|&who| campaign.skill_totals(who, cx.tables))
        .map(|(name, _)| name);
    let stats = Stat::ALL
        .iter()
        .map(|&stat| (stat, stat.code().to_uppercase()));
    let stat_total = |&(stat, _): &(Stat, String)| {
        who.map_or_else(String::new, |who| {
            format!("{:+}", campaign.stat_total(who, stat, cx.tables))
        })
    };
    let rollable = cx.tables.skills.iter().filter(|skill| skill.stat.is_some());
    let all = [
        noted(typed, own, |name| total(name)),
        noted(typed, stats, stat_total),
        noted(typed, rollable, |skill| total(&skill.name)),
    ]
    .concat();
    translated(cx, all)
        .into_iter()
        .unique_by(|suggestion| suggestion.value.clone())
        .collect()
}

pub fn role(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    translated(cx, named(typed, &cx.tables.roles))
}

pub fn modifiers(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    listed(typed, |last| {
        let named = noted(last, &cx.tables.modifiers, |modifier| {
            format!("{:+}", modifier.value)
        });
        let tags = Tag::of_rolls().map(|tag| Text::from(tag).plain(cx.language()));
        with_number(
            last.trim(),
            [
                translated(cx, named),
                words::<Fitting>(cx, last),
                self::named(last, tags),
            ]
            .concat(),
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
