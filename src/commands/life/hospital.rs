//! `/life hospital`.

use crate::{
    campaign::{CharacterId, Status, downtime::Unfit, scene::Impossible, street::Reason},
    commands::{cyberware::Booking, medicine::Revive, prelude::*},
    dice::Source,
    rules::{
        Keyword, Location,
        implant::Surgery,
        keywords,
        recovery::{FINAL_DEATH_STATE, death_state},
        street::Eurobucks,
        upkeep::{Fee, Service},
    },
    view::{Button, Call, cyberware::with_surgery, life::hospital, street::denial},
};

keywords! {
    #[derive(Default)]
    pub enum Procedure("procedure") {
        #[default]
        Stay = "stay",
        Discharge = "discharge",
        Clinic = "clinic",
        Nanotech = "nanotech",
        TraumaTeam = "trauma_team",
        ClonedLimb = "cloned_limb",
    }
}

options! {
    pub struct Hospital {
        character: Spender,
        service: Option<Procedure>,
        roll: Option<i32> = within(1..=6),
        location: Option<String> = suggest(suggest::location),
    }
}

fn fit(cx: &Context<'_>, who: CharacterId, result: Result<(), Unfit>) -> Result<(), Refusal> {
    result.map_err(|why| Text::from(why).with("name", &cx.campaign[who]).into())
}

fn pay(cx: &mut Context<'_>, who: CharacterId, price: Eurobucks) -> Result<Eurobucks, Refusal> {
    let paid = cx.campaign.book(who, -price, Reason::Medical, None);
    paid.map(|()| price)
        .map_err(|why| denial(why, &cx.campaign))
}

/// It comes in 1d6+1 minutes, and takes the living to hospital.
fn trauma_team(
    cx: &mut Context<'_>,
    who: CharacterId,
    roll: Option<i32>,
) -> Result<Message, Abort> {
    let settings = cx.campaign.settings;
    let d6 = input::plain_d10s(cx, roll, 1)?.unwrap_or_else(|| cx.dice.d(6));
    let patient = &mut cx.campaign[who];
    let minutes = d6 + 1;
    let billed = match patient.upkeep.has(Service::TraumaTeam) {
        true => 0,
        false => minutes.unsigned_abs(),
    };
    let dead_for = &mut patient.status.minutes_dead;
    if !patient.body.dead {
        let admitted = patient.admit(&settings);
        fit(cx, who, admitted)?;
    } else if death_state(*dead_for) >= FINAL_DEATH_STATE {
        return Err(Impossible::BeyondRevival(who).into());
    } else {
        *dead_for = (*dead_for + minutes).min(Status::LONG_DEAD);
    }
    let bill = cx.tables.prices.fee(Fee::TraumaTeamMinute, billed);
    cx.campaign.bill(who, bill, Reason::Medical);
    let patient = &cx.campaign[who];
    let is_in_time = death_state(patient.status.minutes_dead) < FINAL_DEATH_STATE;
    let revive = Revive {
        patient: Known(who),
        minutes: None,
        roll: None,
    };
    let revive =
        (patient.body.dead && is_in_time).then(|| revive.button(t!("hospital-button-revive")));
    let message = hospital::trauma_team(patient, (d6, roll.is_some()), bill, is_in_time);
    Ok(message.buttons(revive))
}

/// It takes critical surgery, which a hospital refuses to those whom it could kill.
fn cloned_limb(
    cx: &mut Context<'_>,
    who: CharacterId,
    typed: Option<&str>,
) -> Result<Message, Abort> {
    let (wanted, patient) = (typed.map(input::location).transpose()?, &cx.campaign[who]);
    let mut lost = Location::ALL
        .iter()
        .copied()
        .filter(|&it| patient.body.is_gone(it));
    let limb = lost.find(|&it| wanted.is_none_or(|wanted| wanted == it));
    let limb = limb.ok_or_else(|| Text::from(Unfit::NoLimbLost).with("name", patient))?;
    let price = cx.tables.prices.fee(Fee::ClonedLimb, 1);
    let operation = Booking::default().confirm(cx, who, (Surgery::Critical, price))?;
    if operation.deadly_damage(&cx.campaign).is_some() {
        fit(cx, who, Err(Unfit::TooWeak))?;
    }
    let (done, events) = cx.play(|scene| scene.operate(&operation, (price, Reason::Surgery)));
    let done = done.map_err(|why| denial(why, &cx.campaign))?;
    cx.campaign[who].regrow(limb);
    let message = hospital::regrown(&cx.campaign[who], limb);
    Ok(with_surgery(
        message,
        (&operation, &done),
        &events,
        &cx.campaign,
        cx.tables,
    ))
}

impl Command for Hospital {
    const NAME: &'static str = "life hospital";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Spender(who), service) = (self.character, self.service.unwrap_or_default());
        let (settings, tables) = (cx.campaign.settings, cx.tables);
        if service != Procedure::TraumaTeam {
            cx.campaign.alive(who)?;
            if self.roll.is_some() {
                refuse!("hospital-no-roll");
            }
        }
        if cx.campaign.fight_of(who).is_some() {
            fit(cx, who, Err(Unfit::InFight))?;
        }
        let patient = &mut cx.campaign[who];
        let message = match service {
            Procedure::Stay => {
                if !patient.is_in_hospital() {
                    let admitted = patient.admit(&settings);
                    fit(cx, who, admitted)?;
                }
                hospital::admitted(&cx.campaign[who])
            }
            Procedure::Discharge => {
                let left = patient.discharge();
                fit(cx, who, left)?;
                hospital::discharged(&cx.campaign[who])
            }
            Procedure::Clinic | Procedure::Nanotech => {
                let (done, fee) = match service {
                    Procedure::Clinic => (patient.visit_clinic(&settings), Fee::Clinic),
                    _ => (patient.take_nanotech(), Fee::Nanotech),
                };
                fit(cx, who, done)?;
                let price = pay(cx, who, tables.prices.fee(fee, 1))?;
                hospital::treated(&cx.campaign[who], service.into(), price, &settings)
            }
            Procedure::TraumaTeam => trauma_team(cx, who, self.roll)?,
            Procedure::ClonedLimb => cloned_limb(cx, who, self.location.as_deref())?,
        };
        let patient = &cx.campaign[who];
        let stay = patient.stay(&settings, tables);
        let advance = Call::new("calendar advance").with("days", stay.days);
        let advance = Button::new(t!("hospital-button-pass", days = stay.days), advance);
        let message = hospital::with_prospects(message, patient, stay);
        Ok(message.buttons((stay.days > 0).then_some(advance)).into())
    }
}
