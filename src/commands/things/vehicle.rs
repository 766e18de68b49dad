//! Getting, keeping and losing a vehicle.

use super::set::{self, Figures};
use crate::{
    campaign::{Character, CharacterId, street::Reason},
    commands::{Suggestion, prelude::*, street::act::act},
    rules::{Gear, movement::LINE, names, street::Eurobucks, vehicle::MAX_SPEED},
    view::{Sought, gear::gear_in_brief},
};

options! {
    pub struct Add {
        kind: String = suggest(kinds),
        name: Option<String>,
        owner: Option<Editable>,
        at: Option<i32> = within(LINE),
        speed: Option<i32> = within(-MAX_SPEED..=MAX_SPEED),
        remote: bool = gm_only(),
    }

    pub struct Set {
        name: Thing,
        speed: Option<i32> = within(-MAX_SPEED..=MAX_SPEED),
        safe_speed: Option<i32> = within(1..=MAX_SPEED),
        owner: Option<Known>,
        ..figures: Figures,
    }

    pub struct Show {
        name: Option<Thing>,
    }

    pub struct Repair {
        name: Thing,
    }

    pub struct Remove {
        name: Vec<Thing>,
    }
}

fn models<'a>(cx: &'a Context<'_>) -> impl Iterator<Item = &'a Gear> {
    cx.campaign
        .gear(cx.tables)
        .filter(|it| it.vehicle.is_some())
}

fn kinds(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let found = suggest::noted(typed, models(cx), |it| {
        gear_in_brief(it).plain(cx.language())
    });
    suggest::translated(cx, found)
}

pub fn vehicle(cx: &Context<'_>, Thing(id): Thing) -> Result<CharacterId, Refusal> {
    match cx.campaign[id].ride() {
        Some(_) => Ok(id),
        None => refuse!("vehicle-is-an-object", name = &cx.campaign[id]),
    }
}

/// A negative speed heads down the line.
fn set_speed(cx: &mut Context<'_>, id: CharacterId, speed: Option<i32>) -> Result<(), Abort> {
    let Some(speed) = speed else { return Ok(()) };
    cx.campaign.alive(id)?;
    if let Some(ride) = cx.campaign[id].ride_mut() {
        if speed.abs() > ride.model.top {
            refuse!("vehicle-over-top", top = ride.model.top);
        }
        ride.set_speed(speed.abs());
        ride.backwards = speed < 0;
    }
    Ok(())
}

/// Whoever pays for it: its owner, or the GM for one that has none.
fn keeper(cx: &Context<'_>, id: CharacterId) -> Result<Option<CharacterId>, Refusal> {
    let owner = cx.campaign[id].ride().and_then(|ride| ride.owner);
    match owner.filter(|&owner| !cx.campaign[owner].hidden) {
        Some(owner) => drop(Spender::check(cx, owner)?),
        None => cx.require_gm()?,
    }
    Ok(owner)
}

impl Command for Add {
    const NAME: &'static str = "vehicle add";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let is_placed = self.at.or(self.speed).is_some();
        if is_placed {
            cx.require_gm_for(t!("vehicle-gm-places"))?;
        }
        let owner = match self.owner {
            None if !cx.is_gm() => Some(Editable::usual(cx)?.id()),
            named => named.map(Editable::id),
        };
        let all = models(cx).filter_map(|gear| Some((Character::vehicle(gear)?, gear)));
        let (mut vehicle, model) =
            names::find(&self.kind, all).map_err(|miss| view::miss(miss, Sought::Vehicle))?;
        vehicle.name = cx.language().name(&model.name).into();
        let id = cx.campaign.add_thing(vehicle, self.name.as_deref())?;
        cx.campaign.assign(id, owner);
        Figures {
            at: self.at,
            remote: Some(self.remote),
            ..Figures::default()
        }
        .apply(cx, id, true)?;
        set_speed(cx, id, self.speed)?;
        let events = (is_placed || owner.is_none())
            .then(|| set::bring_on(cx, id))
            .transpose()?;
        let message = view::things::added(id, true, &cx.campaign);
        Ok(view::tracker::announce(message, &events.unwrap_or_default(), &cx.campaign).into())
    }
}

impl Command for Set {
    const NAME: &'static str = "vehicle set";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (id, before) = (vehicle(cx, self.name)?, cx.campaign.clone());
        self.figures.apply(cx, id, false)?;
        set_speed(cx, id, self.speed)?;
        if let Some(ride) = cx.campaign[id].ride_mut() {
            ride.safe_speed = self.safe_speed.or(ride.safe_speed);
        }
        self.owner
            .into_iter()
            .for_each(|Known(owner)| cx.campaign.assign(id, Some(owner)));
        let events = self
            .figures
            .at
            .or(self.speed)
            .map(|_| set::bring_on(cx, id))
            .transpose()?;
        if before == cx.campaign {
            refuse!("thing-set-example");
        }
        let message = view::things::changed(id, &cx.campaign);
        Ok(view::tracker::announce(message, &events.unwrap_or_default(), &cx.campaign).into())
    }
}

impl Command for Show {
    const NAME: &'static str = "vehicle show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        set::show(cx, self.name, |id| cx.campaign[id].ride().is_some())
    }
}

impl Command for Repair {
    const NAME: &'static str = "vehicle repair";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let id = vehicle(cx, self.name)?;
        let (owner, it) = (keeper(cx, id)?, &cx.campaign[id]);
        if it.body.sdp_lost == 0 {
            refuse!("vehicle-is-whole", name = it);
        } else if cx.campaign.fight_of(id).is_some() {
            refuse!("hindrance-in_use", name = it);
        }
        let (bill, reason) = (
            owner.map_or(Eurobucks::ZERO, |_| it.repair_bill()),
            Reason::Repaired(it.name.clone()),
        );
        if let Some(owner) = owner {
            act(cx, |scene| scene.campaign.book(owner, -bill, reason, None))?;
        }
        let body = &mut cx.campaign[id].body;
        (body.sdp_lost, body.dead) = (0, false);
        Ok(view::things::repaired(id, bill, &cx.campaign).into())
    }
}

impl Command for Remove {
    const NAME: &'static str = "vehicle remove";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        for &it in &self.name {
            let id = vehicle(cx, it)?;
            keeper(cx, id)?;
            if cx.campaign.is_in_use(id) {
                cx.require_gm_for(t!("hindrance-in_use", name = &cx.campaign[id]))?;
            }
        }
        set::remove(cx, &self.name)
    }
}
