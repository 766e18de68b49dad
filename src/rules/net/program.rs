//! A program as data. `config/net.toml` explains each field.

use crate::{
    dice::Formula,
    rules::{keywords, object::Kind, omit_defaults::is_default},
};
use serde::{Deserialize, Serialize};

keywords! {
    #[derive(Default)]
    pub enum Class("program-class") {
        Intrusion = "intrusion",
        Decryption = "decryption",
        Detection = "detection",
        Stealth = "stealth",
        Protection = "protection",
        AntiIc = "anti_ic",
        AntiSystem = "anti_system",
        AntiPersonnel = "anti_personnel",
        Controller = "controller",
        /// It takes memory, and the GM says what it does.
        #[default]
        Utility = "utility",
    }

    /// What a detection, anti-system or anti-personnel program does when it wins.
    pub enum Payload("payload") {
        Scan = "scan",
        Trace = "trace",
        TraceAndDump = "trace_and_dump",
        Flatline = "flatline",
        Wipe = "wipe",
        Virus = "virus",
        CrashDeck = "crash_deck",
        CrashCpu = "crash_cpu",
        Damage = "damage",
        Brainwipe = "brainwipe",
        Stun = "stun",
        Glue = "glue",
        Trap = "trap",
        Knockout = "knockout",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alarm {
    Always,
    Never,
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Program {
    pub class: Class,
    /// In a run, what is left of it.
    pub strength: i32,
    pub dice: Option<Formula>,
    pub does: Option<Payload>,
    pub alarm: Option<Alarm>,
    pub moves: bool,
    pub on_gates: Option<i32>,
    pub only_against: Vec<String>,
    pub absorbs: i32,
    pub controls: Vec<Kind>,
}

impl Program {
    /// Whether a fort has a use for it.
    pub fn is_ice(&self) -> bool {
        use Class::*;
        matches!(self.class, Detection | AntiIc | AntiSystem | AntiPersonnel)
            && !matches!(self.does, Some(Payload::Scan | Payload::CrashCpu))
    }

    /// Whether it goes on running once it is started.
    pub fn stays_on(&self) -> bool {
        matches!(self.class, Class::Stealth | Class::Protection)
    }

    /// A decryption program may be better at a link, which is a gate, than at a file.
    pub fn strength_against(&self, is_link: bool) -> i32 {
        self.on_gates.filter(|_| is_link).unwrap_or(self.strength)
    }

    /// What it adds to a runner's defence against a program.
    pub fn protects_from(&self, attacker: &str) -> i32 {
        let is_meant =
            self.only_against.is_empty() || self.only_against.iter().any(|it| it == attacker);
        if is_meant { self.strength } else { 0 }
    }
}
