//! `/save`, and the button on a hit that calls for one.

use crate::{
    campaign::{CharacterId, scene::Event},
    commands::{
        Via,
        prelude::*,
        shared::{calls::Save, several},
    },
    rules::{Keyword, SaveKind},
};
use itertools::Itertools;

fn owes(cx: &Context<'_>, who: CharacterId, kind: SaveKind) -> bool {
    cx.campaign[who]
        .status
        .owed
        .iter()
        .any(|owed| owed.kind == kind)
}

impl Save {
    /// Whether they passed, and what happened.
    fn roll(&self, cx: &mut Context<'_>, who: CharacterId) -> Result<(bool, Vec<Event>), Abort> {
        let is_owed = owes(cx, who, self.kind);
        if cx.via == Via::Press && !is_owed {
            refuse!("save-made-already", name = &cx.campaign[who]);
        }
        // In a fight the start of each turn brings the one try to come round.
        let is_extra_try =
            self.kind == SaveKind::Stun && cx.campaign[who].status.stunned && !is_owed;
        if is_extra_try && cx.campaign.fight_of(who).is_some() {
            cx.require_gm_for(t!("save-once-a-turn", name = &cx.campaign[who]))?;
        }
        let roll = input::plain_d10s(cx, self.roll, cx.campaign.settings.damage.save_dice())?;
        let effort = input::plain_effort(cx.tables, self.modifier.as_deref(), None, false)?;
        let (passed, events) = cx.play(|scene| scene.save(who, self.kind, effort.modifiers, roll));
        Ok((passed?, events))
    }
}

impl Command for Save {
    const NAME: &'static str = "save";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let mut events = Vec::new();
        let (saves, left_out) = several::each(cx, &ids(&self.character), |cx, who| {
            let (passed, happened) = self.roll(cx, who)?;
            events.extend(happened);
            Ok((who, passed))
        })?;
        let message = view::combat::save(&saves, self.kind, &events, &cx.campaign)
            .line(view::several::left_out(&left_out, &cx.campaign));
        let message = report::offer(cx, message, &events);
        let Ok(&(who, _)) = saves.iter().exactly_one() else {
            return Ok(message.into());
        };
        let still_owed = SaveKind::ALL.iter().filter(|&&kind| owes(cx, who, kind));
        let buttons = still_owed.map(|&kind| {
            Self::of(who, kind)
                .button(view::save_name(kind))
                .primary()
                .spare()
        });
        Ok(message
            .buttons(buttons)
            .buttons(report::next_button(cx, who))
            .into())
    }
}
