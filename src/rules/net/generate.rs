//! Rolling up a data fort. Strengths, and how many programs of which classes, are the book's.

use super::{
    fort::{File, Fort, Ice, Link, LinkKind, OUTSIDE, Remote},
    program::Class,
    text::is_name,
};
use crate::{
    dice::Source,
    rules::{Gear, Keyword, names, object::Kind},
};
use itertools::Itertools;

/// Names that tell a runner nothing of what a room holds.
const ROOMS: [&str; 9] = [
    "Lobby",
    "Mail",
    "Accounts",
    "Staff",
    "Research",
    "Security",
    "Archive",
    "Logistics",
    "Legal",
];
const FILES: [&str; 9] = [
    "Memos",
    "Inbox",
    "Payroll",
    "Rosters",
    "Blueprints",
    "Footage",
    "Contracts",
    "Manifests",
    "Settlements",
];

impl Fort {
    /// `cpus` is from 1 to 7, and the ICE is drawn from the programs among `gear`.
    pub fn generate<'a>(
        name: String,
        cpus: i32,
        gear: impl Iterator<Item = &'a Gear>,
        dice: &mut dyn Source,
    ) -> Self {
        let mut fort = Self::new(name, cpus, cpus + dice.d(3));
        let last = cpus as usize + 2;
        fort.rooms
            .extend(ROOMS[..last].iter().map(|&name| name.to_owned()));
        fort.cpu_room = last;
        fort.join(OUTSIDE, 1, LinkKind::Gate, dice);
        fort.join(OUTSIDE, 1, LinkKind::Wall, dice);
        for room in 2..=last {
            let parent = if dice.d(6) <= 4 {
                room - 1
            } else {
                (room - 2).max(1)
            };
            let kind = match dice.d(6) {
                ..=2 => LinkKind::Open,
                3..=5 => LinkKind::Gate,
                6.. => LinkKind::Wall,
            };
            fort.join(parent, room, kind, dice);
        }
        (1..last).for_each(|room| fort.furnish(room, dice));
        fort.files.push(File {
            room: last,
            name: "Secrets".into(),
            mu: 2,
            lock: fort.wall,
            failures: 0,
        });
        fort.guard(gear, dice);
        fort
    }

    fn join(&mut self, a: usize, b: usize, kind: LinkKind, dice: &mut dyn Source) {
        let strength = if kind == LinkKind::Gate {
            self.cpus + dice.d(3)
        } else {
            self.wall
        };
        self.links.push(Link::new([a, b], kind, strength));
    }

    fn furnish(&mut self, room: usize, dice: &mut dyn Source) {
        let kind = match dice.d(6) {
            ..=3 => {
                let name = FILES[room - 1].to_owned();
                return self.files.push(File {
                    room,
                    name,
                    mu: 1,
                    lock: 0,
                    failures: 0,
                });
            }
            4 => Kind::Camera,
            5 => Kind::Door,
            6.. => Kind::Turret,
        };
        let name = format!("{} {}", self.rooms[room], kind.code());
        self.remotes.push(Remote {
            room,
            name,
            kind,
            failures: 0,
        });
    }

    fn guard<'a>(&mut self, gear: impl Iterator<Item = &'a Gear>, dice: &mut dyn Source) {
        let programs = gear.filter_map(|it| Some((&it.name, it.program.as_deref()?)));
        let all = programs.filter(|(name, it)| it.is_ice() && is_name(name));
        let all = all.unique_by(|(name, _)| names::fold(name)).collect_vec();
        let watchdog = all
            .iter()
            .find(|(name, _)| *name == "Watchdog")
            .map(|&it| (1, it));
        let rooms = (1..self.rooms.len())
            .rev()
            .cycle()
            .take((self.cpus + dice.d(6) - 1) as usize);
        let dealt = rooms.filter_map(|room| {
            let class = match dice.d(10) {
                ..=4 => Class::Detection,
                5..=6 => Class::AntiIc,
                7..=8 => Class::AntiSystem,
                9.. => Class::AntiPersonnel,
            };
            let of_class = all.iter().filter(|(_, it)| it.class == class).collect_vec();
            let drawn = dice.roll(of_class.len().max(1) as u32) as usize - 1;
            Some((room, **of_class.get(drawn)?))
        });
        // In the order of the rooms, as its text lists them.
        let placed = watchdog
            .into_iter()
            .chain(dealt)
            .sorted_by_key(|&(room, _)| room);
        self.ice = placed
            .map(|(room, (name, program))| Ice {
                room,
                name: name.clone(),
                program: program.clone(),
            })
            .collect();
    }
}
