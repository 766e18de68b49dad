//! What nearly every command's file needs.

pub(crate) use super::{
    framework::{
        Abort, Access, Actor, Buildable, Command, Context, Editable, Handled, Known, Readable,
        Spec, Spender, Target, Thing, Unit, Who, ids, options, reference, refuse,
    },
    shared::{input, lookup, report, stand_in, suggest},
};
pub(crate) use crate::view::{self, Message, Refusal, Text, t};
