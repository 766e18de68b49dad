//! `/effect list`.

use super::{end::resist_button, using::use_button};
use crate::commands::prelude::*;

options! {
    pub struct List {
        character: Readable,
    }
}

impl Command for List {
    const NAME: &'static str = "effect list";
    const WHO: Who = Who::Anyone;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (Readable(who), campaign) = (self.character, &cx.campaign);
        let offers = [resist_button(campaign, who), use_button(campaign, who)];
        let offers = offers.into_iter().flatten().filter(|_| cx.owns(who));
        Ok(view::pages::condition(who, campaign, cx.tables)
            .buttons(offers)
            .into())
    }
}
