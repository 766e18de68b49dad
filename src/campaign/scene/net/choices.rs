//! What is open to a runner, as far as they can see.

use super::act::{Act, FileAction, Mark, Order};
use crate::{
    campaign::{
        Campaign, CharacterId, Controlled, Run,
        scene::{Impossible, Lockout, Steer},
    },
    rules::{
        names,
        net::{self, Class, LinkKind, OUTSIDE, Payload, Program},
        object::{Door, Kind},
    },
};
use itertools::Itertools;

impl Campaign {
    pub fn run_of(&self, who: CharacterId) -> Result<&Run, Impossible> {
        self.runs
            .get(&who)
            .ok_or(Impossible::Net(who, Lockout::NotJackedIn))
    }

    /// The remotes that a runner could try to control: their room's, and those that they have located.
    pub fn remotes(&self, run: &Run) -> Vec<Controlled> {
        let remote = |name: &String, kind, thing: Option<CharacterId>, in_fort| Controlled {
            name: name.clone(),
            kind,
            thing: thing.map(Into::into),
            in_fort,
            ordered: false,
            busy: false,
        };
        let here = run
            .fort
            .remotes
            .iter()
            .filter(|it| it.room == run.room)
            .map(|it| {
                let same = self.things().filter(|(_, thing)| thing.is(it.kind));
                remote(
                    &it.name,
                    it.kind,
                    names::exact(&it.name, same).map(|(id, _)| id),
                    true,
                )
            });
        let located = self
            .things()
            .filter(|&(id, _)| run.located.contains(&id.into()));
        let located = located.filter_map(|(id, it)| {
            Some(remote(&it.name, it.thing.as_ref()?.kind, Some(id), false))
        });
        let works = |it: &Controlled| self.thing_of(it).is_none_or(|id| !self[id].body.dead);
        here.chain(located).filter(works).collect()
    }

    pub fn thing_of(&self, remote: &Controlled) -> Option<CharacterId> {
        remote.thing?.upgrade(&self.characters)
    }

    /// What a program can be run against from the runner's room. None for one that takes no target.
    pub fn marks(&self, run: &Run, program: &Program) -> Option<Vec<Mark>> {
        let links = |kind| {
            let shut = run
                .fort
                .exits(run.room)
                .filter(move |(_, it, _)| it.kind == kind && !it.is_open() && it.opens.is_none());
            shut.map(|(index, ..)| Mark::Link(index))
        };
        Some(match program.class {
            Class::Intrusion => links(LinkKind::Wall).collect(),
            Class::Decryption => {
                let locked = run
                    .fort
                    .files
                    .iter()
                    .filter(|it| it.room == run.room && it.lock > 0);
                links(LinkKind::Gate)
                    .chain(locked.map(|it| Mark::File(it.name.clone())))
                    .collect()
            }
            Class::AntiIc => run
                .fort
                .ice_in(run.room)
                .map(|(index, _)| Mark::Ice(index))
                .collect(),
            Class::AntiSystem => {
                let reaches = run.room != OUTSIDE && run.room == run.fort.cpu_room;
                Vec::from_iter(
                    (reaches && program.does != Some(Payload::CrashDeck)).then_some(Mark::System),
                )
            }
            Class::Controller => {
                let free = self
                    .remotes(run)
                    .into_iter()
                    .filter(|it| run.holds(&it.name).is_none());
                free.filter(|it| program.controls.contains(&it.kind))
                    .map(|it| Mark::Remote(it.name))
                    .collect()
            }
            Class::Detection if program.does == Some(Payload::Scan) => return None,
            Class::Detection | Class::AntiPersonnel => Vec::new(),
            Class::Stealth | Class::Protection | Class::Utility => return None,
        })
    }

    /// Passes if a runner has a net turn left for an action, or for a move.
    pub fn has_net_turn(&self, who: CharacterId, is_move: bool) -> Result<(), Impossible> {
        let run = self.run_of(who)?;
        let used = run.spent + run.turn_of(is_move) - run.turn;
        match self.fight_of(who).is_some() && used >= self.settings.net_turns.count() {
            true => Err(Impossible::Net(who, Lockout::TurnsSpent)),
            false => Ok(()),
        }
    }

    pub fn may_go(&self, who: CharacterId, room: usize) -> Result<(), Impossible> {
        let run = self.run_of(who)?;
        self.conscious(who)?;
        self.has_net_turn(who, true)?;
        let lockout = match run.turn_of(true) {
            turn if turn <= run.stunned => Lockout::Stunned,
            turn if turn <= run.glued => Lockout::Glued,
            _ if !run.ways().contains(&room) => Lockout::NoWay,
            _ => return Ok(()),
        };
        Err(Impossible::Net(who, lockout))
    }

    /// A remote's first order comes with the action that won it.
    pub fn is_free(&self, run: &Run, act: &Act) -> bool {
        matches!(act, Act::Order(name, _) if run.holds(name).is_some_and(|it| !it.ordered))
    }

    pub fn allows_act(&self, who: CharacterId, act: &Act) -> Result<(), Impossible> {
        let run = self.run_of(who)?;
        if !self.is_free(run, act) {
            self.has_net_turn(who, false)?;
        }
        let require =
            |holds: bool, lockout| holds.then_some(()).ok_or(Impossible::Net(who, lockout));
        if *act != Act::Wait {
            self.conscious(who)?;
            require(run.turn_of(false) > run.stunned, Lockout::Stunned)?;
        }
        match act {
            Act::Run {
                program: name,
                mark,
                order,
            } => {
                let program = run
                    .program(name)
                    .ok_or(Impossible::Net(who, Lockout::ProgramOut))?;
                require(
                    run.running(program.class).is_none_or(|it| it.name != *name),
                    Lockout::Running,
                )?;
                let fits = match self.marks(run, program) {
                    Some(marks) => mark.as_ref().is_some_and(|mark| marks.contains(mark)),
                    None => mark.is_none(),
                };
                require(fits, Lockout::NoTarget)?;
                let Some(order) = order else { return Ok(()) };
                let remote = self
                    .remotes(run)
                    .into_iter()
                    .find(|it| *mark == Some(Mark::Remote(it.name.clone())));
                require(
                    remote.is_some_and(|it| self.understands(&it, *order)),
                    Lockout::BadOrder,
                )
            }
            Act::File(action, name) => {
                let file = run
                    .fort
                    .files
                    .iter()
                    .find(|it| it.room == run.room && it.name == *name && it.lock == 0);
                let file = file.ok_or(Impossible::Net(who, Lockout::NoFile))?;
                let (needed, memory) = (
                    self[who].memory_used() + file.mu,
                    self[who].deck().map_or(0, |it| it.memory),
                );
                match action {
                    FileAction::Copy if self[who].count_of(name) > 0 => {
                        require(false, Lockout::Copied)
                    }
                    FileAction::Copy if needed > memory => Err(Impossible::Memory {
                        who,
                        needed,
                        memory,
                    }),
                    _ => Ok(()),
                }
            }
            Act::Order(name, order) => {
                let remote = run
                    .holds(name)
                    .ok_or(Impossible::Net(who, Lockout::NotHeld))?;
                require(!remote.busy, Lockout::Busy)?;
                require(self.understands(remote, *order), Lockout::BadOrder)?;
                match (
                    self.thing_of(remote)
                        .filter(|_| remote.kind == Kind::Vehicle),
                    *order,
                ) {
                    (Some(vehicle), Order::Steer(steer)) => self.allows_steer(who, vehicle, steer),
                    (Some(vehicle), Order::At(Some(target))) => {
                        self.allows_steer(who, vehicle, Steer::Ram(self.carrier(target)))
                    }
                    _ => Ok(()),
                }
            }
            Act::Link { .. } => require(run.room == OUTSIDE, Lockout::NotOutside),
            Act::JackOut => require(run.turn_of(false) > run.trapped, Lockout::Trapped),
            Act::Locate | Act::Wait => Ok(()),
        }
    }

    fn understands(&self, remote: &Controlled, order: Order) -> bool {
        match order {
            Order::Door(_) => remote.kind == Kind::Door,
            Order::Steer(_) => remote.kind == Kind::Vehicle,
            Order::At(target) => {
                remote.kind != Kind::Door
                    && target.is_none_or(|id| Some(id) != self.thing_of(remote))
            }
        }
    }

    /// The orders that are likeliest to be wanted: at the nearest threats, or whatever changes a door.
    fn orders(&self, who: CharacterId, remote: &Controlled) -> Vec<Order> {
        let thing = self.thing_of(remote).map(|id| &self[id]);
        let threats = self
            .targets(who)
            .into_iter()
            .filter(|&id| self.threatens(who, id) && Some(id) != self.thing_of(remote));
        let mut orders = threats.take(3).map(|id| Order::At(Some(id))).collect_vec();
        match (remote.kind, thing.and_then(|it| it.ride())) {
            (Kind::Door, _) => {
                let now = thing.and_then(|it| Some(it.thing.as_ref()?.door));
                let others = [Door::Open, Door::Locked, Door::Shut]
                    .into_iter()
                    .filter(|&it| Some(it) != now);
                return others.take(2).map(Order::Door).collect();
            }
            (_, Some(ride)) => {
                let (least, most) = ride.speeds();
                orders.splice(
                    ..0,
                    [least, most]
                        .into_iter()
                        .filter(|&it| it != ride.speed)
                        .map(|it| Order::Steer(Steer::Speed(it))),
                );
            }
            _ if orders.is_empty() => orders.push(Order::At(None)),
            _ => {}
        }
        orders
    }

    /// The things that locating would find now.
    pub(super) fn locatable(&self, who: CharacterId) -> impl Iterator<Item = CharacterId> {
        let in_a_fort = |name: &str| {
            self.forts
                .values()
                .any(|fort| names::exact(name, &fort.remotes).is_some())
        };
        let is_near = move |id| match (self.fight_of(id), self.fight_of(who)) {
            (Some((there, _)), Some((here, _))) => {
                there == here && self.distance(who, id) <= Some(net::LOCATE)
            }
            _ => true,
        };
        let remotes = self.things().filter(move |(_, it)| {
            it.thing.as_ref().is_some_and(|it| it.remote) && !it.body.dead && !in_a_fort(&it.name)
        });
        remotes.map(|(id, _)| id).filter(move |&id| is_near(id))
    }

    /// The actions that a menu offers, the likeliest first.
    pub fn acts(&self, who: CharacterId) -> Vec<Act> {
        let Ok(run) = self.run_of(who) else {
            return Vec::new();
        };
        let remotes = self.remotes(run);
        let programs = run.programs.iter().flat_map(|it| {
            let act = |mark, order| Act::Run {
                program: it.name.clone(),
                mark,
                order,
            };
            let Some(marks) = self.marks(run, &it.program) else {
                return vec![act(None, None)];
            };
            let with_orders = |mark: Mark| match remotes
                .iter()
                .find(|it| mark == Mark::Remote(it.name.clone()))
            {
                Some(remote) => self
                    .orders(who, remote)
                    .into_iter()
                    .take(2)
                    .map(|order| act(Some(mark.clone()), Some(order)))
                    .collect(),
                None => vec![act(Some(mark), None)],
            };
            marks.into_iter().flat_map(with_orders).collect()
        });
        let files = |actions: [FileAction; 2]| {
            let all = actions.into_iter().cartesian_product(&run.fort.files);
            all.map(|(action, file)| Act::File(action, file.name.clone()))
        };
        let orders = run.held.iter().flat_map(|it| {
            self.orders(who, it)
                .into_iter()
                .map(|order| Act::Order(it.name.clone(), order))
        });
        let all = (files([FileAction::Copy, FileAction::Read])
            .chain(programs)
            .chain(orders))
        .chain([
            Act::JackOut,
            Act::Wait,
            Act::Locate,
            Act::Link {
                security: net::LINK,
                trace: net::LINK,
            },
        ])
        .chain(files([FileAction::Edit, FileAction::Erase]));
        all.filter(|act| self.allows_act(who, act).is_ok())
            .collect()
    }

    /// Its chance in a hundred, where the runner knows every number that goes into it.
    pub fn net_chance(&self, run: &Run, act: &Act) -> Option<i32> {
        let (program, mark) = match act {
            Act::JackOut => return Some(10 * net::JACK_OUT),
            Act::Link { security, .. } => return Some(10 * (11 - security)),
            Act::Run { program, mark, .. } => (run.program(program)?, mark.as_ref()),
            _ => return None,
        };
        let defence = match mark {
            Some(&Mark::Link(index)) => {
                Some(&run.fort.links[index]).filter(|it| it.tried)?.strength
            }
            Some(&Mark::Ice(index)) => run.fort.ice[index].program.strength,
            Some(Mark::File(name)) => {
                names::exact(name, &run.fort.files)
                    .filter(|it| it.failures > 0)?
                    .lock
            }
            Some(Mark::System) => return None,
            None if program.does != Some(Payload::Scan) => return None,
            Some(Mark::Remote(_)) | None => return Some(10 * program.strength.min(10)),
        };
        let attack = program.strength_against(matches!(mark, Some(Mark::Link(_))));
        let rolls = (1..=10).cartesian_product(1..=10);
        Some(
            rolls
                .filter(|(own, theirs)| attack + own > defence + theirs)
                .count() as i32,
        )
    }
}
