//! `/revive`: the Trauma Team's try.

use crate::{campaign::Status, commands::prelude::*, view::track};

options! {
    pub struct Revive {
        patient: String = suggest(suggest::character),
        minutes: Option<i32> = within(0..=Status::LONG_DEAD),
        roll: Option<i32> = within(1..=10),
    }
}

impl Command for Revive {
    const NAME: &'static str = "revive";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.find(&self.patient)?;
        let (d10, state) = cx.scene().revive(who, self.minutes, self.roll)?;
        let patient = &cx.campaign[who];
        let success = !patient.body.dead;
        let message = Message::new(t!("revive-title", name = patient, success = success))
            .line(t!(
                "revive-working",
                d10 = d10,
                state = state,
                typed = self.roll.is_some()
            ))
            .line(if success {
                track::state(who, &cx.campaign, false)
            } else {
                t!("revive-again")
            });
        Ok(message
            .tone(Tone::of(success))
            .private_if(patient.hidden)
            .data(json!({ "success": success }))
            .into())
    }
}
