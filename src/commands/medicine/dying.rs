//! The question that is asked before time passes over someone who is dying.

use crate::{campaign::CharacterId, commands::prelude::*, view::Button};
use itertools::Itertools;

options! {
    pub struct StabilizeAll {}
}

/// None if none of these is dying. `anyway` goes on regardless.
pub fn ask_about_dying(
    cx: &Context<'_>,
    among: impl IntoIterator<Item = CharacterId>,
    anyway: Button,
) -> Option<Message> {
    let dying = among
        .into_iter()
        .filter(|&id| cx.campaign[id].is_in_danger(&cx.campaign.settings))
        .collect_vec();
    let buttons = [
        anyway.danger(),
        StabilizeAll {}.button(t!("button-stabilize-all")),
    ];
    (!dying.is_empty()).then(|| view::medicine::dying(&dying, &cx.campaign).buttons(buttons))
}

impl Command for StabilizeAll {
    const NAME: &'static str = "stabilize-all";
    const WHO: Who = Who::Gm;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let settings = cx.campaign.settings;
        for id in cx
            .campaign
            .ids_where(|character| character.is_in_danger(&settings))
        {
            cx.campaign[id].stabilize();
            cx.campaign[id].settle(&settings);
        }
        Ok(view::medicine::stabilized_all().into())
    }
}
