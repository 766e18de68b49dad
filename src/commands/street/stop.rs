//! `/license check`.

use super::gun::find::suggest_gun;
use crate::{
    campaign::{Carried, CharacterId, street::Keeping},
    commands::prelude::*,
    rules::{
        names,
        street::{Carry, Place, stop::Violation},
    },
    view::{
        Sought,
        street::{denial, stop::stop},
    },
};
use std::borrow::Cow;

options! {
    pub struct Check {
        character: Readable,
        weapon: Option<String> = suggest(suggest_gun),
        carry: Option<Carry>,
        place: Option<Place>,
    }
}

/// A gun of theirs, one left at their shop, or else the catalogue's as if it were theirs.
fn named<'a>(
    cx: &'a Context<'_>,
    who: CharacterId,
    typed: &str,
) -> Result<(Cow<'a, Carried>, Option<&'a Keeping>), Refusal> {
    let (campaign, holder) = (&cx.campaign, &cx.campaign[who]);
    let own = holder.arsenal().map(|(slot, _)| (who, slot));
    let shop = holder.street.licensed_shop();
    let customers = shop.into_iter().flat_map(|shop| campaign.guns_at(shop));
    let at_hand = own
        .chain(customers)
        .map(|(owner, slot)| (campaign[owner].keeping(slot), campaign[owner].gun(slot)));
    match names::find(typed, at_hand) {
        Ok((kept, gun)) => Ok((Cow::Borrowed(gun), kept)),
        Err(miss @ names::Miss::Ambiguous { .. }) => Err(view::miss(miss, Sought::CarriedWeapon)),
        Err(_) => lookup::catalog_weapon(cx, typed)
            .map(|listed| (Cow::Owned(Carried::new(listed.clone())), None)),
    }
}

impl Command for Check {
    const NAME: &'static str = "license check";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Readable(who) = self.character;
        let holder = &cx.campaign[who];
        let carry = self.carry.unwrap_or(Carry::Open);
        let place = self.place.unwrap_or(Place::City);
        let guns = match &self.weapon {
            Some(typed) => vec![named(cx, who, typed)?],
            None => holder
                .weapons
                .iter()
                .filter(|gun| gun.weapon.is_regulated())
                .map(|gun| (Cow::Borrowed(gun), None))
                .collect(),
        };
        let mut findings = Vec::new();
        for (gun, kept) in &guns {
            let violations = cx
                .campaign
                .stop(who, (gun, *kept), (carry, place), cx.tables);
            findings.push((&**gun, violations.map_err(|why| denial(why, &cx.campaign))?));
        }
        let unreported = holder.street.thefts.iter().any(|theft| !theft.reported);
        let personal = unreported.then_some(Violation::UnreportedTheft);
        Ok(stop(
            (holder, cx.owns(who)),
            &findings,
            personal,
            (carry, place),
            &cx.campaign,
        )
        .into())
    }
}
