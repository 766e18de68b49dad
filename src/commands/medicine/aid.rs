//! `/stabilize` and `/treat`.

use crate::{
    campaign::scene::{Aid, Event},
    commands::{
        prelude::*,
        shared::input::{DIE, LUCK},
    },
    rules::recovery::Facilities,
};

options! {
    pub struct Visit {
        patient: String = suggest(suggest::character),
        medic: Option<String> = suggest(suggest::own_character),
        roll: Option<i32> = within(DIE),
        place: Option<Facilities>,
        modifier: Option<String>,
        luck: Option<i32> = within(LUCK),
        waive: bool = gm_only(),
    }

    pub struct Stabilize {
        ..visit: Visit,
    }

    pub struct Treat {
        speedheal: bool,
        nanotech: bool,
        ..visit: Visit,
    }
}

impl Visit {
    fn declare(&self, cx: &Context<'_>) -> Result<Aid, Refusal> {
        Ok(Aid {
            medic: cx.actor(self.medic.as_deref())?,
            patient: cx.find(&self.patient)?,
            facilities: self.place.unwrap_or(Facilities::Street),
            effort: input::plain_effort(
                cx.tables,
                self.modifier.as_deref(),
                self.luck,
                self.waive,
            )?,
            roll: input::die(cx, self.roll)?,
        })
    }
}

fn reply(cx: &mut Context<'_>, title: Text, aid: &Aid, success: bool, events: &[Event]) -> Message {
    report::tally(cx, aid.medic, events);
    let title = title
        .with("medic", &cx.campaign[aid.medic])
        .with("patient", &cx.campaign[aid.patient])
        .with("success", success);
    let message = report::scene(cx, title, events).buttons(report::next_button(cx, aid.medic));
    message
        .tone(Tone::of(success))
        .data(json!({ "success": success }))
}

impl Command for Stabilize {
    const NAME: &'static str = "stabilize";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let aid = self.visit.declare(cx)?;
        let (success, events) = cx.play(|scene| scene.stabilize(&aid));
        let success = success?;
        let message = reply(cx, t!("stabilize-title"), &aid, success, &events);
        Ok(message
            .line(t!("stabilize-effect", success = success))
            .into())
    }
}

impl Command for Treat {
    const NAME: &'static str = "treat";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let aid = self.visit.declare(cx)?;
        let (success, events) = cx.play(|scene| scene.treat(&aid));
        let success = success?;
        let care = &mut cx.campaign[aid.patient].care;
        care.speedheal |= self.speedheal;
        care.nanotech |= self.nanotech;
        let halves = care.half_points_a_day();
        let effect = match success {
            true => t!("treat-effect", points = halves / 2, half = halves % 2 == 1),
            false => t!("treat-again-tomorrow"),
        };
        Ok(reply(cx, t!("treat-title"), &aid, success, &events)
            .line(effect)
            .into())
    }
}
