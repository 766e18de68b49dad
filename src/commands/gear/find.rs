//! Finding and suggesting what a `/gear` command names, whatever kind of thing it is.

use crate::{
    campaign::{Belonging, Campaign, CharacterId, Ware, street::Lot},
    commands::{Suggestion, prelude::*},
    rules::{
        Gear, Tables,
        names::{self, Miss, Named},
        rounds::is_ammo_word,
        street::Caliber,
    },
    view::{Sought, inventory},
};
use itertools::Itertools;

/// Reads `9mm ammo`, `ap rounds Uzi`, `9-mm-Munition (Hohlspitz)`, or `ammo` for the usual gun.
pub fn rounds(campaign: &Campaign, tables: &Tables, who: CharacterId, typed: &str) -> Option<Gear> {
    let words = typed.split(|c: char| c.is_whitespace() || "()-".contains(c));
    let (marks, mut words): (Vec<_>, Vec<_>) = words
        .filter(|word| !word.is_empty())
        .partition(|word| is_ammo_word(word));
    if marks.is_empty() || typed.chars().count() > 2 * names::MAX_LENGTH {
        return None;
    }
    let mut runs = (0..=words.len())
        .array_combinations()
        .map(|[from, to]| from..to);
    let kind = runs.find_map(|run| {
        Some((
            names::exact(&words[run.clone()].concat(), campaign.ammo(tables))?,
            run,
        ))
    });
    let ammo = kind.map(|(ammo, run)| {
        words.drain(run);
        ammo
    });
    let size = words.join(" ");
    // In `20 rounds`, the number is no calibre.
    let unit = size.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_unit = unit.trim_start().starts_with(|c: char| !c.is_ascii_digit());
    if let Some(caliber) = size.parse::<Caliber>().ok().filter(|_| has_unit) {
        return Some(tables.boxes.of_caliber(caliber, ammo));
    }
    let own = &campaign[who].weapons;
    let mut weapon = match size.is_empty() {
        true => own[campaign.usual_weapon(who, |it| it.weapon.takes_rounds())?]
            .weapon
            .clone(),
        false if !size.contains(char::is_alphabetic) => return None,
        false => {
            let own = names::find(&size, own).map(|carried| &carried.weapon);
            let found = own.or_else(|_| names::find(&size, campaign.weapons(tables)));
            found.ok().filter(|weapon| weapon.takes_rounds())?.clone()
        }
    };
    ammo.inspect(|ammo| weapon.load(ammo));
    Some(tables.boxes.for_weapon(&weapon))
}

/// What `who` can get more of: the catalogue, `rounds`, and their own gear that neither has. With
/// `whole_words`, a part of a name has to begin and end with words of it.
pub fn ware<'a>(
    (campaign, tables): (&'a Campaign, &'a Tables),
    who: CharacterId,
    (typed, whole_words): (&str, bool),
    rounds: Option<&'a Gear>,
) -> Result<Ware<'a>, Miss> {
    let own = || {
        campaign[who]
            .gear
            .iter()
            .map(|stack| Ware::Gear(&stack.gear))
    };
    let all = || campaign.wares(tables).chain(own());
    let listed = names::exact(typed, campaign.wares(tables)).or(rounds.map(Ware::Gear));
    match listed {
        Some(ware) => Ok(ware),
        None if whole_words => names::find(typed, all().filter(|ware| has_words(ware, typed))),
        None => names::find(typed, all()),
    }
}

fn has_words(ware: &Ware<'_>, typed: &str) -> bool {
    let wanted = names::fold(typed);
    let aliases = ware.aliases().iter().map(String::as_str);
    aliases.chain([ware.name()]).any(|name| {
        let words = name.split([' ', '-']).map(names::fold).collect_vec();
        let mut runs = (0..=words.len()).array_combinations();
        runs.any(|[from, to]| words[from..to].concat() == wanted)
    })
}

pub fn no_implant(ware: Ware<'_>) -> Result<Ware<'_>, Refusal> {
    match ware.is_implant() {
        true => Err(inventory::is_an_implant(ware)),
        false => Ok(ware),
    }
}

/// Some of what `owner` has, which for a vehicle turns it into gear.
/// Without a count that is one, or as much of a pack as is left.
pub fn lot(
    cx: &mut Context<'_>,
    owner: CharacterId,
    (typed, count): (&str, Option<i32>),
    stashed: Option<bool>,
) -> Result<(Lot, bool), Refusal> {
    let character = &cx.campaign.with_vehicles(owner);
    let all = character.belongings();
    let rounds = rounds(&cx.campaign, cx.tables, owner, typed);
    let exact = names::exact(typed, &all).or_else(|| names::exact(&rounds?.name, &all));
    let it = match exact.map_or_else(|| names::find(typed, &all), Ok) {
        Ok(it) => it,
        Err(miss) => {
            let weapons = character.weapons.iter().map(|it| Ware::Weapon(&it.weapon));
            let others = weapons.chain(character.wardrobe().map(Ware::Armor));
            names::find(typed, others)
                .ok()
                .map(no_implant)
                .transpose()?;
            return Err(view::miss(miss, Sought::Belonging));
        }
    };
    let mut lot = Lot {
        owner,
        name: it.name().to_owned(),
        count: 0,
        stashed,
    };
    let vehicle = cx
        .campaign
        .vehicles_of(owner)
        .find(|(_, vehicle)| vehicle.name == lot.name);
    match vehicle.filter(|_| matches!(it.ware, Ware::Gear(gear) if gear.vehicle.is_some())) {
        Some((id, vehicle)) if cx.campaign.is_in_use(id) => {
            refuse!("hindrance-in_use", name = vehicle)
        }
        Some((id, _)) => cx.campaign.pack_vehicle(id),
        None => {}
    }
    lot.count = count.unwrap_or_else(|| it.ware.pack().min(cx.campaign.available(&lot)));
    Ok((lot, it.ware.is_regulated()))
}

/// Rounds for the actor's guns lead, and the catalogue follows.
pub fn suggest_ware(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let (campaign, boxes) = (&cx.campaign, &cx.tables.boxes);
    let guns = suggest::actor(cx).into_iter().flat_map(|it| &it.weapons);
    let guns = guns.filter(|carried| carried.weapon.takes_rounds());
    let own = guns
        .map(|carried| boxes.for_weapon(&carried.weapon))
        .collect_vec();
    let kinds = campaign
        .ammo(cx.tables)
        .filter(|ammo| ammo.penetration.edge.is_none())
        .collect_vec();
    let others = kinds.into_iter().take(suggest::MOST).flat_map(|ammo| {
        boxes
            .calibers()
            .map(move |caliber| boxes.of_caliber(caliber, Some(ammo)))
    });
    let others = others.collect_vec();
    let listed = campaign.wares(cx.tables).filter(|ware| !ware.is_implant());
    let all = own
        .iter()
        .map(Ware::Gear)
        .chain(listed)
        .chain(others.iter().map(Ware::Gear));
    let note = |ware: &Ware<'_>| inventory::on_offer(*ware).plain(cx.language());
    suggest::translated(cx, suggest::noted(typed, all, note))
}

/// For `/gear add`, which also takes a name as it is typed.
pub fn suggest_any(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let mut found = suggest_ware(cx, typed);
    if !found.iter().any(|it| names::same(&it.value, typed)) {
        found.truncate(suggest::MOST - 1);
        found.extend(suggest::as_typed(typed.trim(), Vec::new()));
    }
    found
}

pub fn suggest_belonging(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let owner = suggest::actor_id(cx).map(|id| cx.campaign.with_vehicles(id));
    let all = owner.as_ref().map(|it| it.inventory()).unwrap_or_default();
    let note = |it: &Belonging<'_>| inventory::on_hand(it).plain(cx.language());
    suggest::translated(cx, suggest::noted(typed, all, note))
}
