//! `/campaign export` and `/campaign import`.

use crate::{
    commands::{Upload, prelude::*},
    import::{self, Document},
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
        let (name, file) = import::campaign_file(&cx.campaign)?;
        Ok(view::files::campaign::exported(&cx.campaign, name, file).into())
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
        let user = &cx.caller.user;
        Ok(view::files::campaign::imported(&cx.campaign, user, restored.ended_fights).into())
    }
}
