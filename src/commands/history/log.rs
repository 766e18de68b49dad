//! `/log`.

use crate::commands::prelude::*;

const PAGE: usize = 15;

options! {
    pub struct Log {
        before: Option<i32> = within(1..=i32::MAX),
    }
}

impl Command for Log {
    const NAME: &'static str = "log";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let found = cx.log(self.before.map_or(i64::MAX, i64::from), PAGE as i64 + 1)?;
        let (page, more) = found.split_at(found.len().min(PAGE));
        let older = page.last().filter(|_| !more.is_empty()).map(|oldest| {
            let before = oldest.seq.try_into().ok();
            Self { before }.button(t!("button-older"))
        });
        Ok(view::history::log(page, cx.language())
            .buttons(older)
            .into())
    }
}
