//! `/calendar`.

use super::act::act;
use crate::{
    commands::{medicine::ask_about_dying, prelude::*},
    view::street::calendar,
};

/// Ten years.
const MOST_DAYS: i32 = 3650;

options! {
    pub struct Advance {
        days: i32 = within(1..=MOST_DAYS),
        anyway: bool,
    }

    pub struct Show {}
}

impl Command for Advance {
    const NAME: &'static str = "calendar advance";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let confirm = Self {
            anyway: true,
            ..self
        }
        .button(t!("calendar-button-anyway"));
        let everyone = cx.campaign.cast().map(|(id, _)| id);
        if let Some(question) = ask_about_dying(cx, everyone, confirm).filter(|_| !self.anyway) {
            return Ok(question.into());
        }
        let days = u16::try_from(self.days).unwrap_or_default();
        let passages = act(cx, |scene| scene.campaign.advance(days, scene.tables))?;
        Ok(calendar::passed(days, &passages, &cx.campaign).into())
    }
}

impl Command for Show {
    const NAME: &'static str = "calendar show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        Ok(calendar::today(&cx.campaign).into())
    }
}
