//! Words and pictures. Nothing outside this layer holds a sentence that users read.

pub mod armor;
mod call;
pub mod campaign;
pub mod catalog;
pub mod character;
pub mod checks;
pub mod combat;
pub mod dice;
mod effect;
mod events;
pub mod fight;
pub mod files;
pub mod gear;
mod gist;
pub mod help;
pub mod history;
mod hits;
pub mod inventory;
mod language;
pub mod life;
pub mod loot;
pub mod medicine;
mod message;
pub mod note;
pub mod odds;
pub mod pages;
pub mod panel;
pub mod picture;
mod refusals;
mod render;
pub mod rolls;
pub mod roster;
pub mod settings;
pub mod several;
pub mod sheet;
pub mod street;
pub mod tally;
mod terms;
mod text;
pub mod track;
pub mod tracker;
pub mod weapon;
pub mod working;

pub use call::{Call, Sealed};
pub use events::{narrate, save_name};
pub use gist::report;
pub use language::Language;
pub use message::{
    Button, ButtonStyle, Choice, Field, File, Form, Menu, Message, Panel, Refusal, Source, Tone,
};
pub use refusals::{Sought, impossible, miss};
pub use render::{CommandIds, Markup, Style};
pub use text::Text;
pub(crate) use text::t;
