//! `/campaign start` and `/campaign gm`.

use crate::{
    campaign::{Limit, UserId, journal::Undoer},
    commands::{START_AS_GM, prelude::*},
};

options! {
    pub struct Start {}

    pub struct Gm {
        user: UserId,
        remove: bool,
    }
}

impl Command for Start {
    const NAME: &'static str = START_AS_GM;
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if cx.has_gm() && !cx.is_gm() {
            refuse!("campaign-has-gm", gms = Text::list(cx.gms()));
        }
        cx.campaign.gms.insert(cx.caller.user.clone());
        Ok(view::campaign::started(&cx.caller.user).into())
    }
}

impl Command for Gm {
    const NAME: &'static str = "campaign gm";
    const WHO: Who = Who::GmOrManager;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let mut gms: std::collections::BTreeSet<_> = cx.gms().cloned().collect();
        if self.remove && !gms.remove(&self.user) {
            refuse!("gm-is-not", user = &self.user);
        } else if !self.remove && !gms.insert(self.user.clone()) {
            refuse!("gm-is-already", user = &self.user);
        }
        Limit::Gms.allows(gms.len())?;
        cx.campaign.gms = gms;
        // Someone who has lost Manage Server since must not redo it.
        cx.undoer = Undoer::Gm;
        Ok(view::campaign::gms_changed(&self.user, self.remove, cx.has_gm()).into())
    }
}
