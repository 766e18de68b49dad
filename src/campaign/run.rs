//! A netrunner's run, from jacking in to its end. Durations are the last net turn that they hold for.

use super::WeakId;
use crate::rules::{
    names::{self, Named},
    net::{Class, Fort, OUTSIDE, Program},
    object::Kind,
    omit_defaults::is_default,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// The runner's own copy.
    #[serde_with(skip_apply)]
    pub fort: Fort,
    pub programs: Vec<Loaded>,
    pub room: usize,
    pub seen: BTreeSet<usize>,
    /// Counted from 1.
    pub turn: i32,
    /// A system that goes first has had its part of this net turn.
    pub begun: bool,
    pub acted: bool,
    pub moved: bool,
    /// The net turns that are over, of this turn of a fight.
    pub spent: i32,
    pub alarm: Option<Alert>,
    /// The GM plays the system.
    pub paused: bool,
    /// What a trace has to reach.
    pub trace: i32,
    pub traced: bool,
    pub stunned: i32,
    pub glued: i32,
    pub trapped: i32,
    /// For each CPU that has been hit.
    pub cpus_down: Vec<i32>,
    pub virus_in_deck: bool,
    pub virus_in_fort: bool,
    pub located: BTreeSet<WeakId>,
    /// In the order in which they were won.
    pub held: Vec<Controlled>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loaded {
    pub name: String,
    pub program: Program,
    #[serde(default, skip_serializing_if = "is_default")]
    pub running: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Alert {
    /// The system acts from the next one on.
    pub turn: i32,
    pub system_first: bool,
}

/// A remote that a runner controls, or could.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controlled {
    pub name: String,
    pub kind: Kind,
    /// Without one, its orders are only told.
    pub thing: Option<WeakId>,
    /// The system can take it back.
    pub in_fort: bool,
    /// It has had an order, so the next is an action.
    pub ordered: bool,
    /// It has had its order for this turn of the fight.
    pub busy: bool,
}

impl Named for Loaded {
    fn name(&self) -> &str {
        &self.name
    }
}

impl Named for Controlled {
    fn name(&self) -> &str {
        &self.name
    }
}

impl Run {
    /// Far beyond any real run, so that a duration can always be added.
    pub const LAST_TURN: i32 = 1_000_000;

    pub fn new(fort: Fort, programs: Vec<Loaded>) -> Self {
        Self {
            fort,
            programs,
            room: OUTSIDE,
            seen: BTreeSet::from([OUTSIDE]),
            turn: 1,
            begun: true,
            acted: true,
            moved: false,
            spent: 0,
            alarm: None,
            paused: false,
            trace: 0,
            traced: false,
            stunned: 0,
            glued: 0,
            trapped: 0,
            cpus_down: Vec::new(),
            virus_in_deck: false,
            virus_in_fort: false,
            located: BTreeSet::new(),
            held: Vec::new(),
        }
    }

    /// One that is loaded, and not out.
    pub fn program(&self, name: &str) -> Option<&Program> {
        let found = self.programs.iter().find(|it| it.name == name);
        found.map(|it| &it.program).filter(|it| it.strength > 0)
    }

    pub fn running(&self, class: Class) -> Option<&Loaded> {
        self.programs
            .iter()
            .find(|it| it.running && it.program.class == class)
    }

    pub fn holds(&self, name: &str) -> Option<&Controlled> {
        names::exact(name, &self.held)
    }

    /// Those that work.
    pub fn cpus(&self) -> i32 {
        let down = self.cpus_down.iter().filter(|&&last| self.turn <= last);
        (self.fort.cpus - down.count() as i32).max(0)
    }

    /// For this many turns after the present one. There are no more to take down than the fort has.
    pub fn take_cpu_down(&mut self, turns: i32) {
        self.cpus_down.push(self.turn + turns);
        self.cpus_down.sort_by(|a, b| b.cmp(a));
        self.cpus_down.truncate(self.fort.cpus as usize);
    }

    /// The net turn in which the runner's next action, or else their next move, would come.
    pub fn turn_of(&self, is_move: bool) -> i32 {
        self.turn + i32::from(if is_move { self.moved } else { self.acted })
    }

    /// The rooms that one open link leads to.
    pub fn ways(&self) -> impl Iterator<Item = usize> {
        let open = self
            .fort
            .exits(self.room)
            .filter(|(_, link, _)| link.is_open());
        open.map(|(.., room)| room)
    }

    /// What the runner calls a link of their room.
    pub fn number_of(&self, link: usize) -> usize {
        1 + self
            .fort
            .exits(self.room)
            .take_while(|&(index, ..)| index != link)
            .count()
    }

    /// The last turn of a duration that begins now. The turn under way counts if the runner has
    /// had none of it.
    pub fn after(&self, turns: i32) -> i32 {
        self.turn + turns - i32::from(!self.acted && !self.moved)
    }
}
