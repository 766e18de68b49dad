//! `/net system`: the GM stepping in.

use super::act::Typed;
use crate::{
    commands::{Suggestion, prelude::*},
    rules::names,
    view::Sought,
};
use itertools::Itertools;

options! {
    pub struct System {
        character: Option<Known>,
        paused: Option<bool>,
        alarm: Option<bool>,
        ice: Option<String> = suggest(ice),
        dump: bool,
        ..typed: Typed,
    }
}

fn ice(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let runs = cx.campaign.runs.values().filter(|_| cx.is_gm());
    suggest::named(typed, runs.flat_map(|run| &run.fort.ice))
}

impl Command for System {
    const NAME: &'static str = "net system";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let only = cx.campaign.runs.keys().copied().exactly_one().ok();
        let who = self
            .character
            .map(Known::id)
            .or(only)
            .ok_or_else(|| t!("net-which-runner"))?;
        let run = cx.campaign.run_of(who)?;
        if self.paused.or(self.alarm).is_none() && self.ice.is_none() && !self.dump {
            refuse!("net-system-example");
        }
        let working = run.fort.ice.iter().filter(|it| it.program.strength > 0);
        let ice = self
            .ice
            .as_deref()
            .map(|typed| names::find(typed, working).cloned())
            .transpose();
        let ice = ice.map_err(|miss| view::miss(miss, Sought::NetTarget))?;
        let typed = ice
            .as_ref()
            .map(|it| self.typed.dice(cx, &it.program))
            .transpose()?;
        if let Some(run) = cx.campaign.runs.get_mut(&who) {
            run.paused = self.paused.unwrap_or(run.paused);
            run.alarm.take_if(|_| self.alarm == Some(false));
        }
        let (attacked, events) = cx.play(|scene| {
            if self.alarm == Some(true) {
                scene.raise_alarm(who);
            }
            let attacked = ice
                .as_ref()
                .zip(typed)
                .map(|(ice, typed)| scene.ice_attack(who, ice, &typed));
            if self.dump {
                scene.dump(who);
            }
            attacked
        });
        if attacked == Some(None) {
            refuse!("net-ice-is-idle");
        }
        Ok(report::offer(
            cx,
            view::net::overruled(who, &events, &cx.campaign),
            &events,
        )
        .into())
    }
}
