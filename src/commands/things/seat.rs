//! `/vehicle board` and `leave`.

use super::vehicle::vehicle;
use crate::{
    campaign::{
        CharacterId, Effort,
        scene::{Hindrance, Impossible},
    },
    commands::{Via, prelude::*},
    rules::keywords,
};

keywords! {
    pub enum Seat("seat") {
        Driver = "driver",
        Passenger = "passenger",
    }
}

options! {
    pub struct Board {
        vehicle: Thing,
        character: Vec<Actor>,
        seat: Option<Seat>,
    }

    pub struct Leave {
        character: Vec<Actor>,
    }
}

/// What the GM types is a ruling, and outside a fight there is time to stop the car.
fn is_action(cx: &Context<'_>, ids: [CharacterId; 2]) -> bool {
    (!cx.is_gm() || cx.via == Via::Press)
        && ids.iter().any(|&id| cx.campaign.fight_of(id).is_some())
}

impl Command for Board {
    const NAME: &'static str = "vehicle board";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (id, ids) = (vehicle(cx, self.vehicle)?, ids(&self.character));
        let mut events = Vec::new();
        cx.campaign.alive(id)?;
        for &who in &ids {
            let (drives, is_action) = (
                self.seat.map(|it| it == Seat::Driver),
                is_action(cx, [who, id]),
            );
            let (done, more) = cx.play(|scene| match is_action {
                true => scene.board(who, id, drives),
                false => scene.seat(who, id, drives),
            });
            events.extend(done.map(|()| more)?);
        }
        let message = view::driving::seated(&ids, id, &cx.campaign);
        let message = view::tracker::announce(message, &events, &cx.campaign);
        Ok(message.buttons(report::next_button(cx, ids[0])).into())
    }
}

impl Command for Leave {
    const NAME: &'static str = "vehicle leave";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (ids, mut vehicles) = (ids(&self.character), Vec::new());
        for &who in &ids {
            let seat = cx.campaign[who]
                .seat
                .ok_or(Impossible::Hindered(who, Hindrance::NotAboard))?;
            if is_action(cx, [who, seat.vehicle]) {
                cx.campaign.may_alight(who)?;
                cx.campaign.spend_action(who, &Effort::default());
            }
            cx.campaign.unseat(who);
            vehicles.push(seat.vehicle);
        }
        let message = view::driving::seated(&ids, vehicles[0], &cx.campaign);
        Ok(message.buttons(report::next_button(cx, ids[0])).into())
    }
}
