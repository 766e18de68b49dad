//! Finding and suggesting what a runner names. Nothing here offers what they have not seen.

use crate::{
    campaign::{
        CharacterId, Run,
        scene::{
            Impossible, Lockout, Steer,
            net::{Mark, Order},
        },
    },
    commands::{Suggestion, parse_integer, parse_keyword, prelude::*, viewpoint::acting},
    rules::{
        Keyword,
        names::{self, Named},
        net::Program,
        object::Door,
        vehicle::Manoeuvre,
    },
    view::Sought,
};
use itertools::Itertools;

fn run<'a>(cx: &'a Context<'_>) -> Option<&'a Run> {
    cx.campaign.runs.get(&acting(cx)?)
}

pub fn program(run: &Run, typed: &str) -> Result<String, Refusal> {
    let found = names::find(typed, &run.programs);
    found
        .map(|it| it.name.clone())
        .map_err(|miss| view::miss(miss, Sought::LoadedProgram))
}

/// The links of the runner's room that a number or a room's whole name stands for. A part of a
/// name will do only for a room that they have seen.
fn links(run: &Run, typed: &str) -> Vec<(usize, usize)> {
    let number = typed.rsplit(' ').next().and_then(parse_integer);
    let is_outside = names::same(typed, &t!("net-outside").plain(view::Language::De));
    let seen = run.seen.iter().map(|&room| (room, &run.fort.rooms[room]));
    let known = names::find(typed, seen)
        .ok()
        .map(|(room, _)| room)
        .or(is_outside.then_some(0));
    let exits = run.fort.exits(run.room).map(|(link, _, room)| (link, room));
    let named = exits
        .clone()
        .filter(|&(_, room)| names::same(&run.fort.rooms[room], typed))
        .collect_vec();
    match number {
        _ if !named.is_empty() => named,
        Some(number) => exits
            .filter(|&(link, _)| run.number_of(link) as i32 == number)
            .collect(),
        None => exits.filter(|&(_, room)| Some(room) == known).collect(),
    }
}

pub fn room(run: &Run, who: CharacterId, typed: &str) -> Result<usize, Impossible> {
    let open = links(run, typed)
        .into_iter()
        .find(|&(link, _)| run.fort.links[link].is_open());
    open.map(|(_, room)| room)
        .ok_or(Impossible::Net(who, Lockout::NoWay))
}

/// With no name, the only thing that the program could be run against.
pub fn mark(
    cx: &Context<'_>,
    run: &Run,
    program: &Program,
    typed: Option<&str>,
) -> Result<Option<Mark>, Refusal> {
    let Some(marks) = cx.campaign.marks(run, program).filter(|it| !it.is_empty()) else {
        return Ok(None);
    };
    let labelled = marks
        .iter()
        .map(|it| (it, view::net::mark(run, it).plain(cx.language())))
        .collect_vec();
    let choices = || {
        t!(
            "net-which-target",
            names = Text::list(labelled.iter().map(|(_, label)| label))
        )
    };
    let Some(typed) = typed else {
        return Ok(Some(
            marks.iter().exactly_one().map_err(|_| choices())?.clone(),
        ));
    };
    let link = || {
        links(run, typed)
            .into_iter()
            .map(|(link, _)| Mark::Link(link))
            .find(|it| marks.contains(it))
    };
    let exact = names::exact(typed, &labelled).map(|(it, _)| (*it).clone());
    let part = || {
        names::find(typed, &labelled)
            .ok()
            .map(|(it, _)| (*it).clone())
    };
    let unknown = || {
        Text::lines([
            Text::from(Sought::NetTarget).with("typed", typed),
            choices(),
        ])
    };
    Ok(Some(exact.or_else(link).or_else(part).ok_or_else(unknown)?))
}

/// With no name, the only one of them.
pub fn one_of<T: Named>(
    typed: Option<&str>,
    all: impl Iterator<Item = T>,
) -> Result<String, Refusal> {
    let all = all.map(|it| it.name().to_owned()).collect_vec();
    match (typed, &all[..]) {
        (Some(typed), _) => {
            names::find(typed, all).map_err(|miss| view::miss(miss, Sought::NetTarget))
        }
        (None, [only]) => Ok(only.clone()),
        (None, []) => refuse!("net-nothing-here"),
        (None, several) => refuse!("net-which-target", names = Text::list(several)),
    }
}

/// Reads `open`, `lock`, a speed, a manoeuvre, or whom it is to be aimed at.
pub fn order(cx: &Context<'_>, typed: &str) -> Result<Order, Refusal> {
    let door = match &*names::fold(typed) {
        "lock" | "verriegeln" => Some(Door::Locked),
        "close" | "schliessen" => Some(Door::Shut),
        "offnen" => Some(Door::Open),
        _ => parse_keyword(typed),
    };
    let steer = parse_integer(typed)
        .map(Steer::Speed)
        .or_else(|| parse_keyword(typed).map(Steer::Manoeuvre));
    match door.map(Order::Door).or(steer.map(Order::Steer)) {
        Some(order) => Ok(order),
        None => Ok(Order::At(Some(Target::named(cx, typed)?.id()))),
    }
}

pub fn suggest_program(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let own = run(cx)
        .filter(|_| suggest::actor(cx).is_some())
        .into_iter()
        .flat_map(|run| &run.programs);
    suggest::noted(typed, own, |it| {
        view::rig::program(&it.program).plain(cx.language())
    })
}

pub fn suggest_mark(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let marks = run(cx)
        .filter(|_| suggest::actor(cx).is_some())
        .and_then(|run| {
            let program = run.program(&program(run, cx.call.get("program")?).ok()?)?;
            let marks = cx.campaign.marks(run, program)?;
            Some(
                marks
                    .iter()
                    .map(|it| view::net::mark(run, it).plain(cx.language()))
                    .collect_vec(),
            )
        });
    suggest::named(typed, marks.unwrap_or_default())
}

pub fn suggest_room(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let ways = run(cx).into_iter().flat_map(|run| {
        let open = run
            .fort
            .exits(run.room)
            .filter(|(_, link, _)| link.is_open());
        open.map(|(link, _, room)| {
            view::net::beyond(run, room).unwrap_or(run.number_of(link).into())
        })
    });
    suggest::named(typed, ways.map(|it| it.plain(cx.language())))
}

pub fn suggest_file(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::named(
        typed,
        run(cx)
            .into_iter()
            .flat_map(|run| run.fort.files.iter().filter(|it| it.room == run.room)),
    )
}

pub fn suggest_remote(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::named(typed, run(cx).into_iter().flat_map(|run| &run.held))
}

pub fn suggest_order(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let doors = [t!("order-open"), t!("order-shut"), t!("order-lock")].into_iter();
    let words = doors
        .chain(Manoeuvre::ALL.iter().map(|&it| it.into()))
        .map(|it| it.plain(cx.language()));
    [suggest::target(cx, typed), suggest::named(typed, words)].concat()
}
