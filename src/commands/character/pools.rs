//! `/humanity` and `/luck`.

use crate::{commands::prelude::*, rules::Stat, view::working};

options! {
    pub struct Humanity {
        amount: String,
        character: Option<String> = suggest(suggest::own_character),
        restore: bool,
    }

    pub struct Luck {
        character: Option<String> = suggest(suggest::characters),
    }
}

impl Command for Humanity {
    const NAME: &'static str = "humanity";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.editable(self.character.as_deref())?;
        let dice = input::amount(&mut cx.dice, &self.amount)?;
        let throw = dice.roll(&mut cx.dice);
        let (points, settings) = (throw.total.max(0), cx.campaign.settings);
        let character = &mut cx.campaign[who];
        let change = if self.restore { -points } else { points };
        let lost_before = character.humanity_lost;
        character.humanity_lost =
            (character.humanity_lost + change).clamp(0, 10 * character.stats[Stat::Emp]);
        let emp = character.stat(Stat::Emp, &settings);
        let message = Message::new(t!(
            "humanity-title",
            name = &*character,
            points = character.humanity_lost.abs_diff(lost_before),
            restore = self.restore
        ))
        .line((!throw.faces.is_empty()).then(|| working::faces(&dice, &throw.faces)))
        .line(Text::join(
            " · ",
            [
                t!("sheet-humanity", humanity = character.humanity()),
                working::stat(&emp),
            ],
        ))
        .line((emp.value == 0).then(|| t!("humanity-gone", name = &*character)));
        Ok(message
            .private_if(character.is_npc())
            .data(json!({ "humanity": character.humanity(), "emp": emp.value }))
            .into())
    }
}

impl Command for Luck {
    const NAME: &'static str = "luck";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let ids = match &self.character {
            Some(typed) => cx.find_all(typed)?,
            None => cx.campaign.ids_where(|character| character.luck_spent > 0),
        };
        for &id in &ids {
            cx.campaign[id].luck_spent = 0;
        }
        let players = ids
            .iter()
            .map(|&id| &cx.campaign[id])
            .filter(|character| !character.is_npc());
        let lines = players
            .map(|character| t!("luck-line", name = character, luck = character.luck_left()));
        Ok(Message::new(t!("luck-refilled"))
            .lines(lines)
            .tone(Tone::Good)
            .into())
    }
}
