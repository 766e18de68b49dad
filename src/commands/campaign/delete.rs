//! `/campaign delete`, which asks first.

use crate::commands::{StoreAction, prelude::*};

options! {
    pub struct Delete {}
    pub struct ConfirmDelete {}
}

impl Command for Delete {
    const NAME: &'static str = "campaign delete";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if cx.id.is_none() {
            refuse!("campaign-none-yet");
        }
        let confirm = ConfirmDelete {}
            .button(t!("button-delete-for-good"))
            .danger();
        Ok(view::campaign::ask_to_delete(&cx.campaign)
            .button(confirm)
            .into())
    }
}

impl Command for ConfirmDelete {
    const NAME: &'static str = "delete-campaign";
    const WHO: Who = Who::Gm;
    const BUTTON: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        cx.store_action = Some(StoreAction::DeleteCampaign);
        Ok(view::campaign::deleted(&cx.caller.user).into())
    }
}
