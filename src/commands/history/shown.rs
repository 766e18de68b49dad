//! Buttons that show a message again, to other readers or in full.

use crate::{
    commands::{Query, prelude::*},
    view::{Button, Call, Sealed, history},
};

pub const DETAILS: &str = "details";

options! {
    /// With no `entry`, its button holds the message.
    pub struct Details {
        entry: Option<i32> = within(1..=i32::MAX),
    }
    pub struct Reveal {}
    pub struct ViewBlind {}
}

/// A button that holds what a message says.
fn holding(title: &Text, lines: Vec<Text>, label: Text, call: Call) -> Button {
    let (title, body) = (title.clone(), Text::lines(lines));
    Button::new(label, call.seal(Sealed::Text { title, body }))
}

fn held(cx: &Context<'_>) -> Result<Message, Abort> {
    unsealed(cx.call.sealed.as_ref())
}

fn unsealed(sealed: Option<&Sealed>) -> Result<Message, Abort> {
    match sealed {
        Some(Sealed::Text { title, body }) => Ok(Message::new(title.clone()).line(body.clone())),
        Some(Sealed::Resume { .. }) | None => refuse!("button-unknown"),
    }
}

impl Details {
    pub fn of(message: &mut Message) -> Button {
        let lines = message.lines.iter_mut().map(Text::take_details).collect();
        holding(
            &message.title,
            lines,
            t!("button-details"),
            Self { entry: None }.call(),
        )
        .spare()
    }

    /// For the public reply to the command of this number in the log.
    pub fn of_entry(seq: i64) -> Button {
        Self {
            entry: seq.try_into().ok(),
        }
        .button(t!("button-details"))
    }
}

impl Command for Details {
    const NAME: &'static str = DETAILS;
    const WHO: Who = Who::Anyone;
    const BUTTON: bool = true;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let message = match (self.entry, &cx.facts.details) {
            (None, _) => held(cx)?,
            (Some(seq), None) => return Err(Query::Details(seq.into()).into()),
            (Some(_), Some(None)) => refuse!("apps-no-details"),
            (Some(_), Some(sealed)) => unsealed(sealed.as_ref())?,
        };
        Ok(history::details(message, cx.is_gm()).into())
    }
}

impl Command for Reveal {
    const NAME: &'static str = "reveal";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let message = held(cx)?;
        if cx.call.get("by") != Some(&cx.caller.user.0) {
            refuse!("reveal-not-yours");
        }
        Ok(history::revealed(message).into())
    }
}

impl Command for ViewBlind {
    const NAME: &'static str = "view";
    const WHO: Who = Who::Gm;
    const BUTTON: bool = true;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        Ok(history::in_full(held(cx)?).into())
    }
}

/// Who gets to see a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Concealment {
    Open,
    /// The caller, until they reveal it.
    Secret,
    /// The GM.
    Blind,
}

impl Concealment {
    pub fn of(secret: bool, blind: bool) -> Result<Self, Refusal> {
        match (secret, blind) {
            (false, false) => Ok(Self::Open),
            (true, false) => Ok(Self::Secret),
            (false, true) => Ok(Self::Blind),
            (true, true) => refuse!("secret-and-blind"),
        }
    }

    pub fn apply(self, message: Message, cx: &Context<'_>) -> Message {
        match self {
            Self::Open => message.logged(),
            Self::Secret => {
                let reveal = holding(
                    &message.title,
                    message.lines.clone(),
                    t!("button-reveal"),
                    Reveal {}.call().with("by", &cx.caller.user),
                );
                history::secret_roll(message).button(reveal)
            }
            Self::Blind => {
                let call = ViewBlind {}.call();
                let view = holding(&message.title, message.lines, t!("button-view"), call);
                history::blind_roll(&cx.caller.user).button(view)
            }
        }
    }
}
