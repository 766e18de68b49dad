//! What a handler can answer.

use super::Query;
use crate::{
    campaign::{entity::EntityError, scene::Impossible},
    view::{Form, Message, Refusal},
};

pub type Handled = Result<Outcome, Abort>;

pub enum Outcome {
    Message(Box<Message>),
    Form(Form),
    /// Slow work on a copy of the campaign. It saves nothing.
    Later(Job),
}

pub struct Job {
    /// Fixed before the work starts, and so also for its refusal.
    pub private: bool,
    pub work: Box<dyn FnOnce() -> Result<Message, Refusal> + Send + Sync>,
}

impl From<Message> for Outcome {
    fn from(message: Message) -> Self {
        Self::Message(Box::new(message))
    }
}

impl From<Form> for Outcome {
    fn from(form: Form) -> Self {
        Self::Form(form)
    }
}

/// Why a handler ended early.
#[derive(Debug)]
pub enum Abort {
    Refused(Refusal),
    Impossible(Impossible),
    /// It will be run again with the answer.
    Needs(Query),
    Fault(EntityError),
}

impl<E: Into<Refusal>> From<E> for Abort {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

impl From<Impossible> for Abort {
    fn from(why: Impossible) -> Self {
        Self::Impossible(why)
    }
}

impl From<Query> for Abort {
    fn from(query: Query) -> Self {
        Self::Needs(query)
    }
}

/// Ends a handler with a refusal from the language files, written as for [`t!`].
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::view::Refusal::from($crate::view::t!($($message)+)).into())
    };
}
pub(crate) use refuse;
