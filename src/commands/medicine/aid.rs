//! `/stabilize` and `/treat`.

use crate::{
    campaign::scene::Aid,
    commands::{
        prelude::*,
        shared::input::{DIE, LUCK},
    },
    rules::recovery::Facilities,
};

options! {
    pub struct Visit {
        patient: Known = suggest(suggest::patient),
        medic: Actor,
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
            medic: self.medic.id(),
            patient: self.patient.id(),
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

impl Command for Stabilize {
    const NAME: &'static str = "stabilize";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let aid = self.visit.declare(cx)?;
        let (success, events) = cx.play(|scene| scene.stabilize(&aid));
        let message = view::medicine::stabilized(&aid, success?, &events, &cx.campaign);
        report::action(cx, aid.medic, message, &events)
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
        let message = view::medicine::treated(&aid, success, &events, &cx.campaign);
        report::action(cx, aid.medic, message, &events)
    }
}
