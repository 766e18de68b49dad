//! What commands are made of. It knows of none of them.

mod characters;
mod command;
mod context;
mod labels;
mod naming;
mod options;
mod outcome;
pub mod suggestion;
pub mod viewpoint;

pub use characters::{
    Access, Actor, Buildable, Editable, Known, READY_MADE, Readable, Spender, Target, Thing, Unit,
    ids, no_character,
};
pub use command::{Command, Spec, Who, describe};
pub use context::{Caller, Context, Dice, Facts, Query, START_AS_GM, StoreAction, Upload, Via};
pub use naming::{Group, reference, squad_reference};
pub(crate) use options::options;
pub use options::*;
pub(crate) use outcome::refuse;
pub use outcome::{Abort, Handled, Job, Outcome};
pub use suggestion::{Suggestion, list};
