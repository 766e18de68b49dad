//! `/character check`.

use super::build::Build;
use crate::commands::prelude::*;

options! {
    pub struct Check {
        name: Vec<Readable>,
        waive: Option<bool> = gm_only(),
    }
}

impl Command for Check {
    const NAME: &'static str = "character check";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let characters = ids(&self.name);
        for &who in &characters {
            // A sheet with no record of its creation lists nothing, so it has nothing to waive.
            let character = &cx.campaign[who];
            let changes = |&waive: &bool| !waive || character.creation.is_some();
            if let Some(waive) = self.waive.filter(changes) {
                cx.campaign[who].creation_mut().waived = waive;
            }
        }
        let message = view::budgets::checked(&characters, &cx.campaign, cx.tables);
        let advised = characters.into_iter().filter(|&who| {
            let character = &cx.campaign[who];
            let is_shown = message.private || !character.is_npc();
            is_shown
                && !character
                    .advice(&cx.campaign.settings, cx.tables)
                    .is_empty()
        });
        let advised: Vec<_> = advised.collect();
        let build = match advised[..] {
            [who] => Some(
                Build {
                    name: Some(Actor(who)),
                }
                .button(t!("build-button-mend")),
            ),
            _ => None,
        };
        let waive = Self {
            name: advised.iter().copied().map(Readable).collect(),
            waive: Some(true),
        };
        let waive = (!advised.is_empty()).then(|| waive.button(t!("budgets-button-waive")));
        Ok(message.buttons(build).buttons(waive).into())
    }
}
