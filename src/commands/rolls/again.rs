//! `/again`: repeats the caller's last roll or check.

use super::{check::Check, roll::Roll};
use crate::{
    commands::{Options, prelude::*},
    view::Call,
};

options! {
    pub struct Again {}
}

impl Command for Again {
    const NAME: &'static str = "again";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let last = cx
            .campaign
            .players
            .get(&cx.caller.user)
            .and_then(|player| player.last_roll.as_deref());
        match last.map(Call::decode) {
            Some(call) if call.name == Roll::NAME => Roll::read(&call, cx)?.run(cx),
            Some(call) if call.name == Check::NAME => Check::read(&call, cx)?.run(cx),
            _ => refuse!("again-nothing"),
        }
    }
}
