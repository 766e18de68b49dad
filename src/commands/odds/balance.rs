//! `/odds balance`.

use super::{
    fight::{fighters, side},
    job::later,
};
use crate::{
    campaign::Limit,
    commands::{fight::Spawn, prelude::*, shared::models},
    odds::{self, Grade, Tactics},
    rules::FireMode,
};

options! {
    pub struct Balance {
        template: String = suggest(models::suggest),
        side_a: Option<String> = suggest(fighters),
        range: Option<String> = suggest(suggest::range),
        mode: Option<FireMode>,
    }
}

impl Command for Balance {
    const NAME: &'static str = "odds balance";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let party = side(cx, self.side_a.as_deref().unwrap_or("party"))?;
        Limit::Combatants.allows(party.len() + 1)?;
        let tactics = Tactics {
            range: Some(
                self.range
                    .as_deref()
                    .map(input::range)
                    .transpose()?
                    .unwrap_or_default(),
            ),
            mode: self.mode.unwrap_or(FireMode::Burst),
        };
        let model = models::find(cx, &self.template)?;
        let (name, in_fight) = (
            model.name().to_owned(),
            Limit::Combatants.most() - party.len(),
        );
        let room = in_fight
            .min(Limit::Characters.most() - cx.campaign.characters.len())
            .max(1);
        let npcs = model.spawn(cx, None, room as i32, false)?;
        let (campaign, tables) = (cx.campaign.clone(), cx.tables.clone());
        later(cx, true, move |rng, language| {
            let balance = odds::Balance::of(&campaign, [&party, &npcs], tactics, &tables, rng);
            let balance = balance.map_err(|why| view::impossible(why, &campaign))?;
            let buttons = balance.graded().map(|(grade, row)| {
                let spawn = Spawn {
                    template: name.clone(),
                    count: Some(row.count as i32),
                    name: None,
                    squad: row.count > 1,
                };
                let button = spawn.button(t!("button-spawn", count = row.count, grade = grade));
                if grade == Grade::Even {
                    button.primary()
                } else {
                    button
                }
            });
            Ok(view::odds::balance(&name, &balance, tactics, &campaign, language).buttons(buttons))
        })
    }
}
