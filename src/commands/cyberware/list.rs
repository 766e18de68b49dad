//! `/cyberware list`.

use crate::commands::{effects::use_button, prelude::*};

options! {
    pub struct List {
        character: Readable,
    }
}

impl Command for List {
    const NAME: &'static str = "cyberware list";
    const WHO: Who = Who::Anyone;
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Readable(who) = self.character;
        let offer = use_button(&cx.campaign, who).filter(|_| cx.owns(who));
        Ok(view::cyberware::list(who, &cx.campaign)
            .buttons(offer)
            .into())
    }
}
