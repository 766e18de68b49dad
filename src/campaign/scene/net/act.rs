//! What a runner can do with an action.

use crate::{
    campaign::{CharacterId, scene::Steer},
    dice::Formula,
    rules::{keywords, object::Door},
};

/// Programs, files and remotes go by name, since the system may take one away before the action comes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Act {
    /// A controller may come with its first order.
    Run {
        program: String,
        mark: Option<Mark>,
        order: Option<Order>,
    },
    File(FileAction, String),
    Locate,
    Order(String, Order),
    Link {
        security: i32,
        trace: i32,
    },
    /// Lets a net turn pass, or all those that a stun takes.
    Wait,
    JackOut,
}

/// What a program is run against. Links and ICE go by their place among the fort's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Mark {
    Link(usize),
    Ice(usize),
    File(String),
    Remote(String),
    System,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Door(Door),
    /// To watch, distract, shoot or ram someone. With nobody, the order is only told.
    At(Option<CharacterId>),
    Steer(Steer),
}

keywords! {
    #[derive(Default)]
    pub enum FileAction("file-action") {
        Read = "read",
        #[default]
        Copy = "copy",
        Edit = "edit",
        Erase = "erase",
    }
}

/// What real dice showed, and the Luck that is spent.
#[derive(Debug, Clone, Default)]
pub struct NetDice {
    pub roll: Option<i32>,
    pub defense: Option<i32>,
    pub damage: Option<Formula>,
    pub luck: i32,
}
