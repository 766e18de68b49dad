//! `/life job`.

use crate::{commands::prelude::*, rules::upkeep::Job, view::life::living};

options! {
    pub struct Employ {
        character: Vec<Readable>,
        status: Option<Job> = gm_only(),
    }
}

impl Command for Employ {
    const NAME: &'static str = "life job";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let characters = ids(&self.character);
        if let Some(job) = self.status {
            for &who in &characters {
                cx.campaign.alive(who)?;
                cx.campaign[who].job = Some(job);
            }
        }
        let (job, label) = match characters
            .iter()
            .all(|&who| cx.campaign[who].has_work(cx.tables))
        {
            true => (Job::Unemployed, t!("job-button-fire")),
            false => (Job::Employed, t!("job-button-hire")),
        };
        let may_change = cx.is_gm() && self.status.is_none();
        let change = Self {
            status: Some(job),
            ..self
        };
        let message = living::jobs(&characters, &cx.campaign, cx.tables);
        Ok(message
            .buttons(may_change.then(|| change.button(label)))
            .into())
    }
}
