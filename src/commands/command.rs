//! What it takes to be a command, and what one can answer.

use super::{Context, OptionSpec, Options, Query};
use crate::{
    campaign::{entity::EntityError, scene::Impossible},
    rules::keywords,
    view::{Button, Call, Form, Language, Message, Refusal, Text, t},
};

keywords! {
    pub enum Who("who") {
        Anyone = "anyone",
        /// Whoever owns the character concerned, or a GM. The handler checks it, by finding that
        /// character with [`Context::actor`] or [`Context::editable`].
        Owner = "owner",
        Gm = "gm",
        GmOrManager = "gm_or_manager",
    }
}

pub trait Command: Options {
    /// Such as `armor wear`. Buttons on old messages hold it, so it never changes.
    const NAME: &'static str;
    const WHO: Who;
    /// Only buttons, menus and forms call it.
    const BUTTON: bool = false;
    /// A button that saves something is spent by it, unless the command guards against a second
    /// press itself.
    const REUSABLE: bool = false;

    /// Changes `cx.campaign` freely: it is a copy, which a refusal throws away. A handler may be
    /// run again on fresher state, so it has no other effects.
    fn run(self, cx: &mut Context<'_>) -> Handled;

    fn call(&self) -> Call {
        let mut call = Call::new(Self::NAME);
        self.write(&mut call);
        call
    }

    fn button(&self, label: impl Into<Text>) -> Button {
        Button::new(label, self.call())
    }
}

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

/// Ends a handler with a refusal from the language files, written as for [`t!`].
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::view::Refusal::from($crate::view::t!($($message)+)).into())
    };
}
pub(crate) use refuse;

/// A command as data.
pub struct Spec {
    pub name: &'static str,
    pub who: Who,
    pub button: bool,
    pub reusable: bool,
    pub options: Vec<OptionSpec>,
    handler: fn(&mut Context<'_>) -> Handled,
}

impl Spec {
    pub fn of<C: Command>() -> Self {
        Self {
            name: C::NAME,
            who: C::WHO,
            button: C::BUTTON,
            reusable: C::REUSABLE,
            options: C::specs(),
            handler: |cx| C::read(cx.call, cx.upload)?.run(cx),
        }
    }

    pub fn option(&self, name: &str) -> Option<&OptionSpec> {
        self.options.iter().find(|option| option.name == name)
    }

    pub(super) fn run(&self, cx: &mut Context<'_>) -> Handled {
        match self.who {
            Who::Anyone | Who::Owner => {}
            Who::Gm => cx.require_gm()?,
            Who::GmOrManager if cx.caller.manages_server || cx.is_gm() => {}
            Who::GmOrManager => return Err(t!("only-gm-or-manager").into()),
        }
        (self.handler)(cx)
    }

    /// The command's own words for an option, or else those that many commands share.
    pub fn describe_option(&self, option: &OptionSpec) -> Text {
        let own = format!("{}.{}", description_key(self.name), option.name);
        Text::key(if Language::En.has(&own) {
            own
        } else {
            format!("opt-{}", option.name)
        })
    }
}

/// The description of a command, or of a group such as `armor`.
pub fn describe(name: &str) -> Text {
    Text::key(description_key(name))
}

fn description_key(name: &str) -> String {
    format!("cmd-{}", name.replace(' ', "-"))
}
