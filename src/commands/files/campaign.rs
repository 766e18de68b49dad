//! `/campaign export` and `/campaign import`.

use crate::{
    campaign::Campaign,
    commands::{Upload, prelude::*},
    import::{self, Document, Export},
};

options! {
    pub struct ExportCampaign {}

    pub struct ImportCampaign {
        file: Upload,
    }
}

impl Command for ExportCampaign {
    const NAME: &'static str = "campaign export";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let message = summary(t!("exported-campaign"), &cx.campaign)
            .line(t!("exported-campaign-use"))
            .line((!cx.campaign.showdowns.is_empty()).then(|| t!("exported-showdowns")))
            .file(
                "campaign.json",
                Export::of_campaign(&cx.campaign).to_json()?,
            );
        Ok(message.private().into())
    }
}

impl Command for ImportCampaign {
    const NAME: &'static str = "campaign import";
    /// Where nobody is GM yet, anyone may, and becomes one.
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if cx.has_gm() {
            cx.require_gm()?;
        }
        if !cx.campaign.is_empty() {
            refuse!("import-not-empty");
        }
        let restored = import::campaign(
            &Document::open(&self.file.bytes)?,
            &cx.campaign,
            &cx.caller.channel,
        )?;
        cx.campaign = restored.campaign;
        cx.campaign.gms.insert(cx.caller.user.clone());
        let (fights, ended) = (cx.campaign.fights.len(), restored.ended_fights);
        let message = summary(t!("imported-campaign"), &cx.campaign)
            .line(t!("imported-campaign-by", user = &cx.caller.user))
            .line((fights > 0).then(|| t!("imported-fight", ended = ended)));
        Ok(message.tone(Tone::Good).into())
    }
}

/// Counts only what players may know of, since an import is announced to all.
fn summary(title: Text, campaign: &Campaign) -> Message {
    let players = campaign.ids_where(|character| !character.is_npc()).len();
    let npcs = campaign
        .ids_where(|character| character.is_npc() && !character.hidden)
        .len();
    let items = campaign.catalog.len();
    Message::new(title)
        .line(t!(
            "campaign-holds",
            players = players,
            npcs = npcs,
            items = items
        ))
        .data(json!({ "characters": campaign.characters.len(), "items": items }))
}
