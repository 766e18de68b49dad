//! A data fort: rooms, the links between them, and what is in each (ours).

use super::program::Program;
use crate::rules::{
    keywords,
    names::{self, Named},
    object::Kind,
    omit_defaults::is_default,
};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::{collections::VecDeque, ops::RangeInclusive};

/// The room in which every run starts. It is the first of any fort's.
pub const OUTSIDE: usize = 0;

/// A run plays on a copy, and only there are links worn down, programs moved and failures counted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fort {
    pub name: String,
    pub cpus: i32,
    pub wall: i32,
    pub interface: i32,
    pub rooms: Vec<String>,
    pub cpu_room: usize,
    pub links: Vec<Link>,
    pub ice: Vec<Ice>,
    pub files: Vec<File>,
    pub remotes: Vec<Remote>,
}

keywords! {
    pub enum LinkKind("link") {
        Open = "open",
        Gate = "gate",
        Wall = "wall",
    }

    /// Why a fort is refused.
    pub enum BadFort("fort-error") {
        NoHeading = "no_heading",
        UnknownWord = "unknown_word",
        Number = "number",
        Name = "name",
        Repeated = "repeated",
        UnknownRoom = "unknown_room",
        Link = "link",
        NoIce = "no_ice",
        TooMany = "too_many",
        Cpu = "cpu",
        Unlinked = "unlinked",
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub rooms: [usize; 2],
    pub kind: LinkKind,
    /// At 0 it is open.
    pub strength: i32,
    /// The runner has tried it, and so knows its strength.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tried: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub failures: i32,
    /// The net turn at whose end a Worm is through.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opens: Option<i32>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ice {
    pub room: usize,
    pub name: String,
    pub program: Program,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct File {
    pub room: usize,
    pub name: String,
    pub mu: i32,
    /// At 0 it is not locked.
    pub lock: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub failures: i32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remote {
    pub room: usize,
    pub name: String,
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub failures: i32,
}

macro_rules! named {
    ($($type:ty),+) => {$(
        impl Named for $type {
            fn name(&self) -> &str {
                &self.name
            }
        }
    )+};
}
named!(Fort, Ice, File, Remote);

impl Link {
    pub fn new(rooms: [usize; 2], kind: LinkKind, strength: i32) -> Self {
        let strength = if kind == LinkKind::Open { 0 } else { strength };
        Self {
            rooms,
            kind,
            strength,
            tried: false,
            failures: 0,
            opens: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.strength == 0
    }

    /// Where it leads from a room, if it touches that one.
    pub fn from(&self, room: usize) -> Option<usize> {
        match self.rooms {
            [near, far] | [far, near] if near == room => Some(far),
            _ => None,
        }
    }
}

impl Fort {
    pub const CPUS: RangeInclusive<i32> = 1..=7;
    /// What any other number may be.
    pub const NUMBERS: RangeInclusive<i32> = 1..=10;
    pub const ROOMS: usize = 12;
    pub const LINKS: usize = 24;
    pub const ICE: usize = 20;
    pub const FILES: usize = 20;
    pub const REMOTES: usize = 12;

    /// With no room but the outside. Unnamed, it is the Net away from any fort.
    pub fn new(name: String, cpus: i32, wall: i32) -> Self {
        Self {
            name,
            cpus,
            wall,
            interface: 4,
            rooms: vec!["outside".into()],
            cpu_room: OUTSIDE,
            links: Vec::new(),
            ice: Vec::new(),
            files: Vec::new(),
            remotes: Vec::new(),
        }
    }

    /// Whether it has no more of anything than a fort may.
    pub fn fits(&self) -> bool {
        self.rooms.len() <= Self::ROOMS + 1
            && self.links.len() <= Self::LINKS
            && self.ice.len() <= Self::ICE
            && self.files.len() <= Self::FILES
            && self.remotes.len() <= Self::REMOTES
    }

    /// Whether a stored fort, or a run's copy, can be played.
    pub fn is_sound(&self) -> bool {
        let links = self.links.iter();
        let mut places = (links.clone().flat_map(|it| it.rooms))
            .chain(self.ice.iter().map(|it| it.room))
            .chain(self.files.iter().map(|it| it.room))
            .chain(self.remotes.iter().map(|it| it.room))
            .chain([self.cpu_room]);
        let mut numbers = (links.flat_map(|it| [it.strength, it.failures]))
            .chain(
                self.files
                    .iter()
                    .flat_map(|it| [it.mu, it.lock, it.failures]),
            )
            .chain(self.remotes.iter().map(|it| it.failures))
            .chain([self.cpus, self.wall, self.interface]);
        let mut all_names = (self.rooms.iter())
            .chain(self.ice.iter().map(|it| &it.name))
            .chain(self.files.iter().map(|it| &it.name))
            .chain(self.remotes.iter().map(|it| &it.name));
        self.fits()
            && places.all(|room| room < self.rooms.len())
            && numbers.all(|number| (0..=*Self::NUMBERS.end()).contains(&number))
            && all_names.all(|name| names::tidy(name).as_ref() == Ok(name))
    }

    /// The links of a room, each with its place among the fort's and the room that it leads to.
    pub fn exits(&self, room: usize) -> impl Iterator<Item = (usize, &Link, usize)> + Clone {
        let links = self.links.iter().enumerate();
        links.filter_map(move |(index, link)| Some((index, link, link.from(room)?)))
    }

    /// For each room, how many links away from `goal` it is, by way of the rooms that pass `may_cross`.
    pub fn distances(&self, goal: usize, may_cross: impl Fn(usize) -> bool) -> Vec<Option<usize>> {
        let mut distances = vec![None; self.rooms.len()];
        let mut waiting = VecDeque::from([(goal, 0)]);
        while let Some((room, distance)) = waiting.pop_front() {
            if distances[room].is_none() && (room == goal || may_cross(room)) {
                distances[room] = Some(distance);
                waiting.extend(self.exits(room).map(|(.., next)| (next, distance + 1)));
            }
        }
        distances
    }

    /// Where ICE goes on its way to a runner: through anything, but never outside.
    pub fn step_towards(&self, from: usize, runner: usize) -> usize {
        let distances = self.distances(runner, |room| room != OUTSIDE);
        let nearer = distances[from].and_then(|distance| distance.checked_sub(1));
        let mut next = self.exits(from).map(|(.., next)| next);
        next.find(|&next| next != OUTSIDE && nearer.is_some() && distances[next] == nearer)
            .unwrap_or(from)
    }

    /// The ICE in a room that is not out, strongest first, with its place among the fort's.
    pub fn ice_in(&self, room: usize) -> impl Iterator<Item = (usize, &Ice)> {
        let here = self.ice.iter().enumerate();
        here.filter(move |(_, ice)| ice.room == room && ice.program.strength > 0)
            .sorted_by_key(|(_, ice)| -ice.program.strength)
    }
}
