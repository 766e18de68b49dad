//! Finding and suggesting implants, and the places that they go.

use crate::{
    campaign::Installed,
    commands::{Suggestion, parse_keyword, prelude::*},
    rules::{
        Implant, Keyword, Location,
        host::{Side, Site},
        names,
    },
    view::{Sought, implant},
};

pub fn listed(cx: &Context<'_>, typed: &str) -> Result<Implant, Refusal> {
    let found = names::find(typed, cx.campaign.implants(cx.tables));
    found
        .cloned()
        .map_err(|miss| view::miss(miss, Sought::Implant))
}

/// Those that fit the character as they are lead.
pub fn suggest_listed(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let fits =
        |it: &&Implant| suggest::actor(cx).is_none_or(|who| who.site_for(it, |_| true).is_ok());
    let (fitting, others): (Vec<_>, Vec<_>) = cx.campaign.implants(cx.tables).partition(fits);
    let note = |it: &&Implant| implant::in_brief(it).plain(cx.language());
    suggest::translated(cx, suggest::noted(typed, [fitting, others].concat(), note))
}

pub fn suggest_own(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let own = suggest::actor(cx).into_iter().flat_map(|it| &it.implants);
    let note = |it: &&Installed| implant::does(&it.implant).plain(cx.language());
    suggest::translated(cx, suggest::noted(typed, own, note))
}

pub fn suggest_place(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let limbs = Location::ALL.iter().filter(|it| it.is_limb());
    let places = Side::ALL.iter().map(|&side| Text::from(side));
    let places = places.chain(limbs.map(|&limb| limb.into()));
    suggest::named(typed, places.map(|it| it.plain(cx.language())))
}

/// The sites that `left` or `right leg` means. With nothing typed, that is all of them.
pub fn place(typed: Option<&str>) -> Result<impl Fn(Site) -> bool + Copy + use<>, Refusal> {
    let side = typed.and_then(parse_keyword::<Side>);
    let limb = typed.and_then(|it| input::location(it).ok().filter(|it| it.is_limb()));
    if let Some(typed) = typed.filter(|_| side.is_none() && limb.is_none()) {
        refuse!("cyberware-no-place", typed = typed);
    }
    Ok(move |site: Site| match side {
        Some(side) => site.side == side || !site.host.comes_in_pairs(),
        None => limb.is_none() || site.location() == limb,
    })
}
