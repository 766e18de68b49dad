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
        let message = Message::new(t!("campaign-started"))
            .line(t!("campaign-started-by", user = &cx.caller.user));
        Ok(message.tone(Tone::Good).into())
    }
}

impl Command for Gm {
    const NAME: &'static str = "campaign gm";
    const WHO: Who = Who::GmOrManager;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let mut gms: std::collections::BTreeSet<_> = cx.gms().cloned().collect();
        let line = match self.remove {
            true if gms.remove(&self.user) => t!("gm-removed", user = &self.user),
            true => refuse!("gm-is-not", user = &self.user),
            false if gms.insert(self.user.clone()) => t!("gm-added", user = &self.user),
            false => refuse!("gm-is-already", user = &self.user),
        };
        Limit::Gms.allows(gms.len())?;
        cx.campaign.gms = gms;
        // Someone who has lost Manage Server since must not redo it.
        cx.undoer = Undoer::Gm;
        let vacant = (!cx.has_gm()).then(|| t!("no-gm-yet"));
        Ok(Message::new(t!("gms-changed"))
            .line(line.clone())
            .line(vacant)
            .log(line)
            .into())
    }
}
