//! A run as its runner sees it, and decks and forts. Only a secret tells more than has been seen.

use super::{
    Field, Form, Language, Message, Refusal, Text, Tone, driving, events, gist::report, picture,
    rig, t,
};
use crate::{
    campaign::{
        Campaign, Character, CharacterId, Run,
        scene::{
            Event, Netrun, Subject,
            net::{Act, Mark, Order},
        },
    },
    rules::{
        names::Named,
        net::{Fort, Link, OUTSIDE, Refused},
        object::{Door, Kind},
    },
};
use itertools::Itertools;
use serde_json::{Value, json};

impl From<Refused> for Refusal {
    fn from(Refused { statement, fault }: Refused) -> Self {
        Text::lines([
            t!("fort-refused", statement = Text::code(statement)),
            fault.into(),
        ])
        .into()
    }
}

fn room_name(fort: &Fort, room: usize) -> Text {
    if room == OUTSIDE {
        t!("net-outside")
    } else {
        (&fort.rooms[room]).into()
    }
}

/// Its name, once the runner has been there.
pub fn beyond(run: &Run, room: usize) -> Option<Text> {
    run.seen.contains(&room).then(|| room_name(&run.fort, room))
}

/// `open`, `gate`, or `gate, strength 3` once it has been tried.
fn link(link: &Link, all: bool) -> Text {
    match link.is_open() {
        true => t!("link-open"),
        false => Text::list([
            Some(link.kind.into()),
            (link.tried || all).then(|| t!("rig-strength", strength = link.strength)),
        ]),
    }
}

/// What is in a room. ICE that moves is known of only where the runner is.
fn contents(run: &Run, room: usize, all: bool) -> Text {
    let fort = &run.fort;
    let ice = fort
        .ice_in(room)
        .filter(|(_, it)| all || room == run.room || !it.program.moves);
    let files = fort.files.iter().filter(|it| it.room == room);
    let remotes = fort.remotes.iter().filter(|it| it.room == room);
    let cpus = (room != OUTSIDE && room == fort.cpu_room).then(|| t!("net-cpus"));
    let all = (cpus.into_iter())
        .chain(ice.map(|(_, it)| t!("net-ice", name = &it.name)))
        .chain(files.map(|it| {
            t!(
                "net-file",
                name = &it.name,
                mu = it.mu,
                locked = it.lock > 0
            )
        }))
        .chain(remotes.map(|it| t!("net-remote", name = &it.name, kind = it.kind)));
    Text::join(" · ", all)
}

fn exits(run: &Run, room: usize, all: bool) -> Text {
    let each = run
        .fort
        .exits(room)
        .enumerate()
        .map(|(index, (_, it, to))| {
            let to = if all {
                Some(room_name(&run.fort, to))
            } else {
                beyond(run, to)
            };
            t!(
                "net-exit",
                number = index + 1,
                link = link(it, all),
                to = to.unwrap_or(Text::raw("?"))
            )
        });
    Text::join(" · ", each)
}

/// Where a runner is, what they see there, and how they stand.
pub fn room(who: CharacterId, run: &Run, campaign: &Campaign) -> Text {
    let fort = Some(&run.fort.name).filter(|name| !name.is_empty());
    let place = fort.map_or(t!("net-the-net"), |name| {
        Text::join(": ", [name.into(), room_name(&run.fort, run.room)])
    });
    let turns = campaign.settings.net_turns.count();
    let left = |last: i32| Some(last - run.turn + 1).filter(|&left| left > 0);
    let held = Text::list(run.held.iter().map(|it| &it.name));
    let located = campaign
        .remotes(run)
        .into_iter()
        .filter(|it| !it.in_fort && run.holds(&it.name).is_none());
    let located = located.map(|it| t!("net-remote", name = it.name, kind = it.kind));
    let running = run
        .programs
        .iter()
        .filter(|it| it.running)
        .map(|it| t!("net-running", name = &it.name));
    let notes = [
        campaign.fight_of(who).map(|_| {
            t!(
                "net-turn",
                turn = (run.spent + 1).min(turns),
                of = turns,
                acted = run.acted
            )
        }),
        Some(Text::list(running)),
        (!run.held.is_empty()).then(|| t!("net-held", names = held)),
        (run.trace > 0).then(|| t!("net-trace", total = run.trace)),
        run.traced.then(|| t!("net-traced")),
        run.virus_in_deck.then(|| t!("net-infected")),
        left(run.stunned).map(|turns| t!("net-stunned", turns = turns)),
        left(run.glued).map(|turns| t!("net-glued", turns = turns)),
        left(run.trapped).map(|turns| t!("net-trapped", turns = turns)),
    ];
    Text::lines([
        Text::bold(Text::join(
            " · ",
            [Some(place), run.alarm.map(|_| t!("net-alarm"))],
        )),
        Text::join(
            " · ",
            [contents(run, run.room, false)].into_iter().chain(located),
        ),
        exits(run, run.room, false),
        Text::small(Text::join(" · ", notes)),
    ])
}

fn data(run: Option<&Run>) -> Value {
    json!({
        "room": run.map(|run| &run.fort.rooms[run.room]),
        "alarm": run.is_some_and(|run| run.alarm.is_some()),
        "rooms": run.iter().flat_map(|run| run.seen.iter().map(|&room| &run.fort.rooms[room])).collect_vec(),
    })
}

/// The reply to an action or a move. The runner's own deed leads, and the rest is small type.
pub fn played(who: CharacterId, success: bool, events: &[Event], campaign: &Campaign) -> Message {
    let is = |test: fn(&Netrun) -> bool| move |event: &Event| matches!(event, Event::Net(_, it) if test(it));
    let lead = events
        .iter()
        .position(is(|it| matches!(it, Netrun::Deed(..))));
    let lead = lead.or_else(|| {
        events
            .iter()
            .rposition(is(|it| matches!(it, Netrun::News(..))))
    });
    let mut rest = events.to_vec();
    let title = lead.map(|at| events::tell(&rest.remove(at), campaign));
    let run = campaign.runs.get(&who);
    // In a fight the panel shows the room.
    let here = run.map(|run| room(who, run, campaign));
    let here = if campaign.is_up(who) {
        Text::short(Text::EMPTY, here)
    } else {
        here.into()
    };
    let mut data = data(run);
    data["success"] = success.into();
    let message = report(
        title.into(),
        Tone::for_players(&campaign[who], success),
        &rest,
        campaign,
    );
    Message {
        part_of_turn: true,
        ..message
    }
    .line(here)
    .logged()
    .data(data)
}

/// Each room with what it holds and its links: all of them, or those that the runner has seen.
fn map(run: &Run, all: bool, title: &Text, language: Language) -> Message {
    let rooms = (0..run.fort.rooms.len()).filter(|room| all || run.seen.contains(room));
    let rooms = rooms.map(|room| picture::Room {
        index: room,
        name: room_name(&run.fort, room),
        lines: [contents(run, room, all), exits(run, room, all)],
        is_here: room == run.room,
        is_seen: run.seen.contains(&room),
    });
    let rooms = rooms.collect_vec();
    let lines = rooms.iter().filter(|it| !it.is_here).map(|it| {
        Text::small(Text::join(
            " · ",
            [Text::bold(it.name.clone())]
                .into_iter()
                .chain(it.lines.clone()),
        ))
    });
    Message::new(title.clone())
        .lines(lines)
        .picture(picture::fort(title, &rooms, &run.fort.links, language))
}

/// A GM gets the whole fort, in private.
pub fn shown(
    who: CharacterId,
    run: &Run,
    gm: bool,
    campaign: &Campaign,
    language: Language,
) -> Message {
    let system = t!(
        "net-system",
        cpus = run.cpus(),
        int = 3 * run.cpus(),
        interface = run.fort.interface,
        paused = run.paused
    );
    map(
        run,
        gm,
        &t!("net-turn-title", name = &campaign[who]),
        language,
    )
    .lead(room(who, run, campaign))
    .line((gm && !run.fort.name.is_empty()).then_some(system))
    .private_if(gm)
    .data(data(Some(run)))
}

pub fn fort(fort: &Fort, language: Language) -> Message {
    let title = t!("fort-title", name = &fort.name);
    let Message { picture, .. } = map(&Run::new(fort.clone(), Vec::new()), true, &title, language);
    Message {
        picture,
        ..Message::new(title)
    }
    .line(Text::block(Text::shown(fort)))
    .line(Text::small(t!("fort-hint")))
    .private()
    .data(json!({ "name": fort.name, "text": fort.to_string(), "rooms": fort.rooms[1..] }))
}

pub fn fort_removed(fort: &Fort) -> Message {
    Message::new(t!("fort-removed", name = &fort.name)).private()
}

pub fn fort_form() -> Form {
    let field = Field::new("text", t!("fort-form-text"), t!("fort-form-example"));
    Form {
        title: t!("fort-form"),
        fields: vec![Field {
            paragraph: true,
            required: true,
            ..field
        }],
    }
}

/// Goes with a menu of forts.
pub fn which_fort(runner: &Character) -> Message {
    Message::new(t!("net-which-fort", name = runner)).private()
}

/// The deck, and what is in it.
pub fn deck(runner: &Character) -> Message {
    let deck = runner.deck().unwrap_or_default();
    let name = runner
        .deck_place()
        .map(|at| Text::name(runner.gear[at].name()));
    let stored = runner.in_memory().map(|it| {
        Text::join(
            " · ",
            [Text::bold(it.name()), rig::figures(&it.gear).into()],
        )
    });
    let spare = runner
        .gear
        .iter()
        .filter(|it| it.stashed && it.gear.program.is_some())
        .map(|it| it.name())
        .collect_vec();
    let programs = runner.loaded().into_iter().map(|it| it.name).collect_vec();
    Message::new(t!("deck-title", name = runner, deck = name, used = runner.memory_used(), memory = deck.memory))
        .line(rig::deck(deck))
        .lines(stored)
        .line((!spare.is_empty()).then(|| Text::small(t!("deck-spare", names = Text::list(spare)))))
        .line(programs.is_empty().then(|| t!("deck-empty")))
        .private_if(runner.is_npc())
        .data(json!({ "speed": deck.speed, "wall": deck.wall, "memory": deck.memory, "used": runner.memory_used(), "programs": programs }))
}

/// The GM's hand in a run.
pub fn overruled(who: CharacterId, events: &[Event], campaign: &Campaign) -> Message {
    let paused = campaign.runs.get(&who).is_some_and(|run| run.paused);
    match events {
        [] => Message::new(t!("net-paused", name = &campaign[who], paused = paused)).private(),
        _ => played(who, true, events, campaign).tone(Tone::Neutral),
    }
}

/// How a menu and autocomplete call what a program is run against.
pub fn mark(run: &Run, mark: &Mark) -> Text {
    match mark {
        &Mark::Link(index) => {
            (&Subject::Link(run.fort.links[index].kind, run.number_of(index))).into()
        }
        &Mark::Ice(index) => (&run.fort.ice[index].name).into(),
        Mark::File(name) | Mark::Remote(name) => name.into(),
        Mark::System => t!("net-the-system"),
    }
}

fn order(run: &Run, remote: &str, order: Order, campaign: &Campaign) -> Text {
    let remotes = campaign.remotes(run);
    let remote = run.held.iter().chain(&remotes).find(|it| it.name == remote);
    let thing = remote
        .and_then(|it| campaign.thing_of(it))
        .map(|id| &campaign[id]);
    match (order, remote.map(|it| it.kind)) {
        (Order::Door(Door::Open), _) => t!("order-open"),
        (Order::Door(Door::Shut), _) => t!("order-shut"),
        (Order::Door(Door::Locked), _) => t!("order-lock"),
        (Order::Steer(steer), _) => thing
            .and_then(Character::ride)
            .map(|ride| driving::what(ride, steer, campaign))
            .into(),
        (Order::At(None), _) => t!("order-use"),
        (Order::At(Some(target)), kind) => match kind {
            Some(Kind::Speaker) => t!("order-distract"),
            Some(Kind::Vehicle) => t!("drive-ram"),
            Some(Kind::Turret) => t!("order-fire"),
            _ if thing.is_some_and(Character::takes_turns) => t!("order-fire"),
            _ => t!("order-watch"),
        }
        .with("name", &campaign[target]),
    }
}

/// `Hammer → wall 2 · 55%`.
pub fn label(who: CharacterId, run: &Run, act: &Act, campaign: &Campaign) -> Text {
    let what = match act {
        Act::Run {
            program,
            mark: None,
            ..
        } => t!("act-run", program = program),
        Act::Run {
            program,
            mark: Some(target),
            order: first,
        } => {
            let first = match (target, first) {
                (Mark::Remote(name), Some(first)) => order(run, name, *first, campaign),
                _ => Text::EMPTY,
            };
            Text::join(
                ": ",
                [
                    Text::join(" → ", [program.into(), mark(run, target)]),
                    first,
                ],
            )
        }
        Act::File(action, name) => Text::join(": ", [Text::from(*action), name.into()]),
        Act::Order(name, given) => {
            Text::join(": ", [name.into(), order(run, name, *given, campaign)])
        }
        Act::Locate => t!("act-locate"),
        Act::Link { .. } => t!("act-link"),
        Act::Wait => t!("act-wait"),
        Act::JackOut => t!("act-jack-out"),
    };
    let chance = campaign
        .net_chance(run, act)
        .filter(|_| !campaign[who].is_npc());
    Text::join(
        " · ",
        [
            Some(what),
            chance.map(|chance| t!("number-percent", number = chance)),
        ],
    )
}

pub fn unplugged([who, runner]: [CharacterId; 2], campaign: &Campaign) -> Message {
    Message::new(t!(
        "net-unplugged",
        name = &campaign[who],
        runner = &campaign[runner]
    ))
}
