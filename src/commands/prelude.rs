//! What nearly every command's file needs.

pub(crate) use super::{
    Command, Context, Handled, Spec, Stop, Who, options, reference, refuse, suggest,
};
pub(crate) use crate::view::{self, Message, Refusal, Text, Tone, t};
pub use serde_json::json;
