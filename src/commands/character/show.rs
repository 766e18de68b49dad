//! `/character show`, and the Card button.

use crate::commands::shared::calls::Show;
use crate::{
    commands::{Via, prelude::*},
    view::{picture, sheet, track},
};

impl Command for Show {
    const NAME: &'static str = "character show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let id = cx.subject(self.name.as_deref())?;
        let character = &cx.campaign[id];
        let message = Message::new(character)
            .private_if(character.is_npc() || cx.via == Via::Press)
            .data(sheet::data(id, &cx.campaign, |character| {
                cx.knows(character)
            }));
        if !cx.knows(character) {
            return Ok(message
                .line(track::state(id, &cx.campaign, false))
                .line(t!("npc-numbers-hidden", name = character))
                .into());
        }
        let card = picture::card(character, &cx.campaign.settings, cx.language());
        Ok(message
            .lines(sheet::lines(id, &cx.campaign, cx.tables))
            .picture(card)
            .into())
    }
}
