//! `/save`, and the button on a hit that calls for one.

use crate::commands::shared::calls::Save;
use crate::{
    commands::{Via, prelude::*},
    rules::{Keyword, SaveKind},
};

impl Command for Save {
    const NAME: &'static str = "save";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = self.character.id();
        let owes = |cx: &Context<'_>, kind| {
            cx.campaign[who]
                .status
                .owed
                .iter()
                .any(|owed| owed.kind == kind)
        };
        if cx.via == Via::Press && !owes(cx, self.kind) {
            refuse!("save-made-already", name = &cx.campaign[who]);
        }
        // In a fight the start of each turn brings the one try to come round.
        let is_extra_try =
            self.kind == SaveKind::Stun && cx.campaign[who].status.stunned && !owes(cx, self.kind);
        if is_extra_try && cx.campaign.fight_of(who).is_some() {
            cx.require_gm_for(t!("save-once-a-turn", name = &cx.campaign[who]))?;
        }
        let roll = input::plain_d10s(cx, self.roll, cx.campaign.settings.damage.save_dice())?;
        let (passed, events) = cx.play(|scene| scene.save(who, self.kind, roll));
        let passed = passed?;
        let still_owed = SaveKind::ALL.iter().filter(|&&kind| owes(cx, kind));
        let buttons = still_owed.map(|&kind| {
            Self {
                kind,
                character: Actor(who),
                roll: None,
            }
            .button(view::save_name(kind))
            .primary()
            .spare()
        });
        let message = view::combat::save(who, self.kind, passed, &events, &cx.campaign);
        let message = report::offer(cx, message, &events).buttons(buttons);
        Ok(message.buttons(report::next_button(cx, who)).into())
    }
}
