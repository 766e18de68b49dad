//! Netrunning: decks and programs (Book), and data forts as rooms (ours).

mod deck;
mod fort;
mod generate;
mod program;
mod text;

pub use deck::Deck;
pub use fort::{Fort, Ice, Link, LinkKind, OUTSIDE};
pub use program::{Alarm, Class, Payload, Program};
pub use text::Refused;

/// The highest d10 on which jacking out works.
pub const JACK_OUT: i32 = 8;
/// The metres within which a remote can be located.
pub const LOCATE: i32 = 400;
/// This many failures at one link, lock or remote raise the alarm.
pub const FAILURES: i32 = 3;
/// The difficulty of ignoring a speaker.
pub const SPEAKER: i32 = 15;
/// The security and the trace value of a long-distance link, unless the GM names others.
pub const LINK: i32 = 2;
