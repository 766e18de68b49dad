//! Getting into the Net, through it and out again.

use super::{
    controls::{Go, JackIn, JackOut, Pick, Show, code, controls},
    fort, names, reply,
};
use crate::{
    campaign::scene::net::{Act, NetDice},
    commands::{Via, parse_boolean, prelude::*},
    view::{Choice, Menu},
};
use itertools::Itertools;

/// Stands for the Net away from any fort.
const NO_FORT: &str = "none";

impl Command for JackIn {
    const NAME: &'static str = "net jack_in";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Actor(who), forts) = (self.character, &cx.campaign.forts);
        cx.campaign.may_jack_in(who)?;
        let fort = match self.fort.as_deref() {
            Some(typed)
                if typed.eq_ignore_ascii_case(NO_FORT) || parse_boolean(typed) == Some(false) =>
            {
                None
            }
            Some(typed) => Some(fort::find(cx, typed)?),
            None if forts.len() < 2 => forts.values().next().cloned(),
            None => {
                let choices = forts
                    .iter()
                    .map(|(key, it)| Choice::new(&it.name, key.chars().take(60).join("")));
                let choices = choices
                    .take(suggest::MOST - 1)
                    .chain([Choice::new(t!("net-no-fort"), NO_FORT)]);
                let menu = Menu::new(t!("menu-fort"), self.call(), "fort", choices);
                return Ok(view::net::which_fort(&cx.campaign[who]).menu(menu).into());
            }
        };
        reply::play(cx, who, |scene| scene.jack_in(who, fort).map(|()| true))
    }
}

impl Command for Go {
    const NAME: &'static str = "net go";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let room = names::room(cx.campaign.run_of(who)?, who, &self.room);
        reply::play(cx, who, |scene| {
            let room = room?;
            scene
                .go(who, room)
                .map(|()| scene.campaign.run_of(who).is_ok_and(|run| run.room == room))
        })
    }
}

impl Command for JackOut {
    const NAME: &'static str = "net jack_out";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let Some(Known(runner)) = self.unplug else {
            let typed = NetDice {
                roll: input::plain_d10s(cx, self.roll, 1)?,
                ..NetDice::default()
            };
            return reply::act(cx, who, &Act::JackOut, &typed);
        };
        let (done, events) = cx.play(|scene| scene.pull_plug(who, runner));
        done?;
        let message = view::net::unplugged([who, runner], &cx.campaign);
        report::action(cx, who, message, &events)
    }
}

impl Command for Pick {
    const NAME: &'static str = "net-act";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let run = cx.campaign.run_of(who)?;
        let picked = cx
            .campaign
            .acts(who)
            .into_iter()
            .find(|act| Some(code(cx, run, act)) == self.act);
        reply::act(
            cx,
            who,
            &picked.ok_or_else(|| t!("choice-is-gone"))?,
            &NetDice::default(),
        )
    }
}

impl Command for Show {
    const NAME: &'static str = "net show";
    const WHO: Who = Who::Anyone;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let campaign = &cx.campaign;
        let own = cx.usual_character().filter(|id| campaign.runs.contains(id));
        let only = campaign.runs.keys().copied().exactly_one().ok();
        let who = match self.character.map(Known::id).or(own).or(only) {
            Some(who) => who,
            None => Known::usual(cx)?.id(),
        };
        let mut message = view::net::shown(
            who,
            campaign.run_of(who)?,
            cx.is_gm(),
            campaign,
            cx.language(),
        );
        if let Some((menus, mut buttons)) =
            controls(cx, who).filter(|_| cx.via != Via::Press && cx.fight().is_err())
        {
            buttons.retain(|button| button.call.name != Self::NAME);
            (message.menus, message.buttons) = (menus, buttons);
        }
        Ok(message.private_if(cx.via == Via::Press).into())
    }
}
