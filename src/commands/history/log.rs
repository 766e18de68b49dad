//! `/log`.

use super::words;
use crate::{campaign::journal::LogLine, commands::prelude::*};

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
        let Some(oldest) = page.last() else {
            return Ok(Message::new(t!("log-empty"))
                .private()
                .data(json!({ "entries": [] }))
                .into());
        };
        let line = |line: &LogLine| {
            let text = t!(
                "log-line",
                number = Text::code(line.seq),
                user = &line.user,
                what = words(line, cx),
                undone = line.undone.is_some()
            );
            Text::join(" ", [text, Text::Time(line.at)])
        };
        let older = (!more.is_empty()).then(|| {
            Self {
                before: oldest.seq.try_into().ok(),
            }
            .button(t!("button-older"))
        });
        let entries: Vec<_> = page.iter().map(|line| json!({ "entry": line.seq, "user": line.user, "undone": line.undone.is_some() })).collect();
        let message = Message::new(t!("log-title"))
            .lines(page.iter().rev().map(line))
            .buttons(older);
        Ok(message.private().data(json!({ "entries": entries })).into())
    }
}
