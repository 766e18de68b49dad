//! What a fight's panel offers a driver, a passenger, and anyone beside a door or a vehicle.

use super::{
    drive,
    object::Open,
    seat::{Board, Leave, Seat},
};
use crate::{
    campaign::{
        CharacterId, Effort,
        scene::{Ram, Steer},
    },
    commands::prelude::*,
    view::{Button, Choice, Menu},
};

/// A panel has buttons for this many doors and vehicles.
const NEARBY: usize = 2;

options! {
    pub struct Wheel {
        character: Actor = required(),
        steer: Option<String>,
    }
}

impl Command for Wheel {
    const NAME: &'static str = "wheel";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let mut open = cx.campaign.steers(who).into_iter();
        match open.find(|it| Some(it.code()) == self.steer) {
            Some(Steer::Ram(target)) => drive::ram(cx, who, &Ram::new(target)),
            Some(steer) => drive::steer(cx, who, &[steer], &Effort::default(), None),
            None => refuse!("choice-is-gone"),
        }
    }
}

/// For whichever of these is at a wheel.
pub fn wheel(cx: &Context<'_>, able: &[CharacterId]) -> Option<Menu> {
    let campaign = &cx.campaign;
    let (who, (id, ride)) = able
        .iter()
        .find_map(|&id| Some((id, campaign.wheel(id).ok()?)))?;
    let choice = |steer| {
        Choice::new(
            view::driving::label(who, ride, steer, campaign, cx.tables),
            steer.code(),
        )
    };
    let call = Wheel {
        character: Actor(who),
        steer: None,
    }
    .call();
    let choices = campaign
        .steers(who)
        .into_iter()
        .take(suggest::MOST)
        .map(choice);
    Some(Menu::new(
        t!("menu-drive", name = &campaign[id]),
        call,
        "steer",
        choices,
    ))
    .filter(|it| !it.choices.is_empty())
}

/// To open or shut a door, and to get into a vehicle. Neither is offered from afar.
pub fn buttons(cx: &Context<'_>, who: CharacterId) -> Vec<Button> {
    let campaign = &cx.campaign;
    let near = campaign
        .things_with(who)
        .filter(|_| campaign[who].seat.is_none());
    let offers = near.filter_map(|id| {
        let it = &campaign[id];
        if campaign.may_open(who, id).is_ok() {
            let shut = !it.is_barrier();
            let open = Open {
                name: Thing(id),
                shut,
                character: Some(Actor(who)),
            };
            return Some(open.button(t!("button-door", name = it, shut = shut)));
        }
        let has_room = (campaign.occupants(id).len() as i32) < it.ride()?.model.seats;
        (has_room && campaign.may_board(who, id).is_ok())
            .then(|| board(who, id, None).button(t!("button-board", name = it)))
    });
    offers.take(NEARBY).collect()
}

fn board(who: CharacterId, vehicle: CharacterId, seat: Option<Seat>) -> Board {
    Board {
        vehicle: Thing(vehicle),
        character: vec![Actor(who)],
        seat,
    }
}

/// To take a wheel that nobody holds, and to get out.
pub fn seat_buttons(cx: &Context<'_>, able: &[CharacterId]) -> Vec<Button> {
    let campaign = &cx.campaign;
    let wheel = able.iter().find_map(|&who| {
        let id = campaign[who].seat?.vehicle;
        let is_free = campaign
            .driver(id)
            .is_none_or(|driver| campaign[driver].is_out())
            && !campaign[id].body.dead;
        is_free.then(|| {
            board(who, id, Some(Seat::Driver))
                .button(t!("button-take-wheel"))
                .primary()
        })
    });
    let leaving: Vec<_> = able
        .iter()
        .copied()
        .filter(|&id| campaign.may_alight(id).is_ok())
        .map(Actor)
        .collect();
    let out =
        (!leaving.is_empty()).then(|| Leave { character: leaving }.button(t!("button-get-out")));
    wheel.into_iter().chain(out).collect()
}
