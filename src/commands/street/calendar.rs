//! `/calendar`.

use super::act::refusal;
use crate::{
    campaign::Campaign,
    commands::{medicine::ask_about_dying, prelude::*},
    rules::time::{DAY, HOUR, LONGEST, MINUTE, MOST_DAYS, Seconds},
    view::{conditions, street::calendar},
};

options! {
    pub struct Advance {
        days: Option<i32> = within(0..=MOST_DAYS),
        hours: Option<i32> = within(0..=1000),
        minutes: Option<i32> = within(0..=10_000),
        anyway: bool,
    }

    pub struct Show {}
}

impl Advance {
    fn seconds(&self, campaign: &Campaign) -> Result<Seconds, Refusal> {
        let parts = [(self.days, DAY), (self.hours, HOUR), (self.minutes, MINUTE)];
        let parts = parts.map(|(count, unit)| count.unwrap_or(0).unsigned_abs() * unit);
        let seconds = parts.into_iter().sum();
        if !(1..=LONGEST).contains(&seconds) {
            refuse!("calendar-how-long", most = MOST_DAYS);
        }
        match campaign.most_days_at_once() {
            most if seconds / DAY > most => refuse!("calendar-too-much", most = most),
            _ => Ok(seconds),
        }
    }

    /// None unless someone is dying, or could die of what is running.
    fn question(&self, cx: &Context<'_>, seconds: Seconds) -> Option<Message> {
        let confirm = Self {
            anyway: true,
            ..*self
        };
        let confirm = confirm.button(t!("calendar-button-anyway"));
        let everyone = cx.campaign.cast().map(|(id, _)| id);
        let question = ask_about_dying(cx, everyone, confirm.clone());
        let threatened = cx.campaign.ids_where(|it| it.is_threatened_within(seconds));
        if threatened.is_empty() {
            return question;
        }
        let confirm = question.is_none().then(|| confirm.danger());
        Some(conditions::threatened(question, &threatened, &cx.campaign).buttons(confirm))
    }
}

impl Command for Advance {
    const NAME: &'static str = "calendar advance";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let seconds = self.seconds(&cx.campaign)?;
        if let Some(question) = self.question(cx, seconds).filter(|_| !self.anyway) {
            return Ok(question.into());
        }
        let before = cx.campaign.clone();
        let (passages, events) = cx.play(|scene| scene.pass_time(seconds));
        let passages = passages.map_err(|why| refusal(cx, why))?;
        let message = calendar::passed(seconds, &passages, &cx.campaign);
        Ok(conditions::with_news(message, &before, &events, &cx.campaign).into())
    }
}

impl Command for Show {
    const NAME: &'static str = "calendar show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        Ok(calendar::today(&cx.campaign).into())
    }
}
