//! What commands are made of. It knows of none of them.

pub mod characters;
mod command;
mod context;
mod options;
mod outcome;
pub mod suggestion;

pub use characters::{
    Access, Actor, Editable, Known, Readable, Spender, ids, reference, squad_reference,
};
pub use command::{Command, Spec, Who, describe};
pub use context::{Caller, Context, Dice, Facts, Query, START_AS_GM, StoreAction, Upload, Via};
pub(crate) use options::options;
pub use options::*;
pub(crate) use outcome::refuse;
pub use outcome::{Abort, Handled, Job, Outcome};
pub use suggestion::{Suggestion, list};
