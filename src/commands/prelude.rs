//! What nearly every command's file needs.

pub(crate) use super::{
    Abort, Command, Context, Handled, Spec, Who, options, reference, refuse, suggest,
};
pub(crate) use crate::view::{self, Message, Refusal, Text, Tone, t};
pub use serde_json::json;
