//! What it takes to be a command.

use super::{Context, Handled, OptionSpec, Options};
use crate::{
    rules::keywords,
    view::{Button, Call, Language, Text, t},
};

keywords! {
    pub enum Who("who") {
        Anyone = "anyone",
        /// Whoever owns the character concerned, or a GM. An option of type `Actor`, `Spender`
        /// or `Editable` checks that as it is read.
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
    /// It only asks what would happen, so anyone may ask about a flank, or as any character whose
    /// numbers they know.
    const SUPPOSES: bool = false;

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
            handler: |cx| {
                cx.supposing = C::SUPPOSES;
                C::read(cx.call, cx)?.run(cx)
            },
        }
    }

    pub fn option(&self, name: &str) -> Option<&OptionSpec> {
        self.options.iter().find(|option| option.name == name)
    }

    pub fn run(&self, cx: &mut Context<'_>) -> Handled {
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
