//! A runner's menu and buttons, and the options of the commands that they call.

use super::{fort::forts, names::suggest_room};
use crate::{
    campaign::{
        CharacterId, Run,
        scene::net::{Act, Mark, Order},
    },
    commands::prelude::*,
    rules::{Keyword, movement::REACH},
    view::{Button, Choice, Menu},
};
use itertools::Itertools;

/// With more open links than this, the rest have to be typed.
const WAYS: usize = 8;

options! {
    pub struct JackIn {
        fort: Option<String> = suggest(forts),
        character: Actor,
    }

    pub struct Go {
        room: String = suggest(suggest_room),
        character: Actor,
    }

    pub struct JackOut {
        character: Actor,
        roll: Option<i32> = within(1..=10),
        unplug: Option<Known>,
    }

    pub struct Show {
        character: Option<Known>,
    }

    /// An action from the menu. `step` tells an old menu from the present one.
    pub struct Pick {
        character: Actor = required(),
        step: String,
        act: Option<String>,
    }
}

/// Changes with every action and move.
pub fn step(run: &Run) -> String {
    format!("{}.{}.{}", run.turn, u8::from(run.acted), run.room)
}

/// How an action goes into a menu. Names would be too long, so each goes by its place in a list.
pub fn code(cx: &Context<'_>, run: &Run, act: &Act) -> String {
    fn place<'a>(name: &str, mut names: impl Iterator<Item = &'a String>) -> usize {
        names.position(|it| it == name).unwrap_or(0)
    }
    let remotes = cx.campaign.remotes(run);
    let file = |name| {
        place(
            name,
            run.fort
                .files
                .iter()
                .filter(|it| it.room == run.room)
                .map(|it| &it.name),
        )
    };
    let order = |order: &Order| match order {
        Order::Door(state) => state.code().to_owned(),
        Order::At(target) => format!("at{}", target.iter().format("")),
        Order::Steer(steer) => steer.code(),
    };
    match act {
        Act::Run {
            program,
            mark,
            order: first,
        } => {
            let mark = mark.iter().map(|mark| match mark {
                Mark::Link(link) => format!("l{}", run.number_of(*link)),
                Mark::Ice(ice) => format!(
                    "i{}",
                    run.fort
                        .ice_in(run.room)
                        .take_while(|(it, _)| it != ice)
                        .count()
                ),
                Mark::File(name) => format!("f{}", file(name)),
                Mark::Remote(name) => {
                    format!("r{}", place(name, remotes.iter().map(|it| &it.name)))
                }
                Mark::System => "s".into(),
            });
            let program = place(program, run.programs.iter().map(|it| &it.name));
            format!(
                "run.{program}.{}",
                mark.chain(first.iter().map(order)).format(".")
            )
        }
        Act::File(action, name) => format!("{}.{}", action.code(), file(name)),
        Act::Order(name, given) => format!(
            "order.{}.{}",
            place(name, run.held.iter().map(|it| &it.name)),
            order(given)
        ),
        Act::Locate => "locate".into(),
        Act::Link { .. } => "link".into(),
        Act::Wait => "wait".into(),
        Act::JackOut => "jack_out".into(),
    }
}

/// None for someone who is on no run.
pub fn controls(cx: &Context<'_>, who: CharacterId) -> Option<(Vec<Menu>, Vec<Button>)> {
    let (campaign, character) = (&cx.campaign, Actor(who));
    let run = campaign.runs.get(&who)?;
    let choice = |act: Act| {
        Choice::new(
            view::net::label(who, run, &act, campaign),
            code(cx, run, &act),
        )
    };
    let call = Pick {
        character,
        step: step(run),
        act: None,
    }
    .call();
    let menu = Menu::new(
        t!("menu-net"),
        call,
        "act",
        campaign
            .acts(who)
            .into_iter()
            .take(suggest::MOST)
            .map(choice),
    );
    let open = run
        .fort
        .exits(run.room)
        .filter(|&(_, link, room)| link.is_open() && campaign.may_go(who, room).is_ok());
    let ways = open.take(WAYS).map(|(link, _, room)| {
        let (number, known) = (run.number_of(link), view::net::beyond(run, room));
        let mut go = Go {
            room: number.to_string(),
            character,
        }
        .call();
        go.values.push(("step".into(), step(run)));
        match known {
            Some(name) => Button::new(t!("button-go-back", name = name), go),
            None => Button::new(t!("button-go-on", number = number), go).primary(),
        }
    });
    let map = Show {
        character: Some(Known(who)),
    }
    .button(t!("button-net-map"));
    let buttons = ways
        .chain((!run.fort.name.is_empty()).then_some(map))
        .collect();
    Some((
        Vec::from_iter((!menu.choices.is_empty()).then_some(menu)),
        buttons,
    ))
}

/// To jack in, and to pull the plug of a runner who is within reach.
pub fn jack_buttons(cx: &Context<'_>, who: CharacterId) -> Vec<Button> {
    let (campaign, character) = (&cx.campaign, Actor(who));
    let jack_in = campaign.may_jack_in(who).ok().map(|()| {
        JackIn {
            fort: None,
            character,
        }
        .button(t!("button-jack-in"))
    });
    let is_near = |&id: &CharacterId| {
        campaign.distance(who, id) <= Some(REACH) && campaign.targets(who).contains(&id)
    };
    let plug = campaign
        .runs
        .keys()
        .copied()
        .find(is_near)
        .filter(|_| !campaign[who].is_thing())
        .map(|id| {
            JackOut {
                character,
                roll: None,
                unplug: Some(Known(id)),
            }
            .button(t!("button-unplug", name = &campaign[id]))
        });
    jack_in.into_iter().chain(plug).collect()
}
