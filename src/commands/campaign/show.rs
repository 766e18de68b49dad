//! `/campaign show`.

use crate::{commands::prelude::*, rules::Keyword};

options! {
    pub struct Show {}
}

impl Command for Show {
    const NAME: &'static str = "campaign show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let campaign = &cx.campaign;
        if !campaign.bookkeeping.founded {
            return Ok(Message::new(t!("campaign-none"))
                .line(t!("campaign-none-yet"))
                .private()
                .into());
        }
        let channels = cx
            .neighbours()?
            .iter()
            .filter(|(id, _)| Some(*id) == cx.id)
            .flat_map(|(_, channels)| channels);
        let channels: Vec<_> = channels.collect();
        let players = campaign.ids_where(|character| !character.is_npc()).len();
        let npcs = campaign
            .ids_where(|character| character.is_npc() && !character.hidden)
            .len();
        let preset = campaign.settings.preset();
        let message = Message::new(t!("campaign-title"))
            .line(if cx.has_gm() {
                t!("campaign-gms", gms = Text::list(cx.gms()))
            } else {
                t!("no-gm-yet")
            })
            .line(
                (!channels.is_empty())
                    .then(|| t!("campaign-channels", channels = Text::list(channels))),
            )
            .line(t!(
                "campaign-rules",
                rules = preset.map_or(t!("preset-mixed"), Text::from)
            ))
            .line(t!(
                "campaign-holds",
                players = players,
                npcs = npcs,
                items = campaign.catalog.len()
            ));
        let gms: Vec<_> = cx.gms().collect();
        Ok(message
            .data(json!({ "gms": gms, "characters": players, "preset": preset.map(Keyword::code) }))
            .into())
    }
}
