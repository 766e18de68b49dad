//! `/effect add`.

use super::changes;
use crate::{
    campaign::{Item, Limit, scene::Exposure},
    commands::{Suggestion, prelude::*, shared::several},
    rules::{condition::ConditionRow, names},
    view::{Sought, conditions, effect},
};

options! {
    pub struct Add {
        name: String = suggest(suggest_listed),
        character: Vec<Actor>,
        changes: Option<String>,
        until: Option<String> = suggest(changes::suggest_end),
        distance: Option<i32> = within(1..=300),
        location: Option<String> = suggest(suggest::location),
        roll: Option<i32> = within(1..=10),
        damage: Option<String>,
    }
}

/// The hazards, which anyone can see at work, and then what the drugs do.
fn listed<'a>(cx: &'a Context<'_>) -> impl Iterator<Item = (bool, &'a ConditionRow)> {
    let hazards = cx.campaign.hazards(cx.tables).map(|row| (true, row));
    let drugs = cx.campaign.gear(cx.tables);
    hazards.chain(drugs.filter_map(|it| Some((false, it.on_use.as_deref()?))))
}

fn suggest_listed(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let note = |(_, row): &(bool, &ConditionRow)| effect::row(row).plain(cx.language());
    let mut found = suggest::translated(cx, suggest::noted(typed, listed(cx), note));
    if !found.iter().any(|it| names::same(&it.value, typed)) {
        found.truncate(suggest::MOST - 1);
        found.extend(suggest::as_typed(typed.trim(), Vec::new()));
    }
    found
}

impl Add {
    /// The condition, and whether it is overt.
    fn row(&self, cx: &mut Context<'_>) -> Result<(bool, ConditionRow), Abort> {
        let (overt, mut row) = match &self.changes {
            Some(typed) => (false, changes::read(cx.tables, &self.name, typed)?),
            None => names::find(&self.name, listed(cx))
                .map(|(overt, row)| (overt, row.clone()))
                .map_err(|miss| view::miss(miss, Sought::Hazard))?,
        };
        let name = Text::name(&row.name);
        let options = [
            ("until", self.until.is_some() && row.is_momentary()),
            ("roll", self.roll.is_some() && row.save.is_none()),
            ("damage", self.damage.is_some() && row.damage.is_empty()),
            (
                "distance",
                self.distance.is_some() && row.per_metres.is_none(),
            ),
            ("location", self.location.is_some() && !row.is_local()),
        ];
        if let Some((option, _)) = options.into_iter().find(|&(_, is_idle)| is_idle) {
            refuse!(
                "effect-idle-option",
                what = name,
                option = Text::code(option)
            );
        }
        if let Some(until) = &self.until {
            changes::end(&mut row, until)?;
        }
        match self.distance {
            Some(metres) => row.fall(metres),
            None if row.per_metres.is_some() => refuse!("effect-how-far", what = name),
            None => {}
        }
        let typed = input::typed_hits(cx, self.damage.as_deref(), None, &row.damage)?.damage;
        // The last dice repeat, so they stay behind what was typed for the first turns.
        let rest = row
            .damage
            .split_off(typed.len().min(row.damage.len().saturating_sub(1)));
        row.damage = match row.is_local() && !typed.is_empty() {
            true => typed,
            false => [typed, rest].concat(),
        };
        Item::Hazard(row.clone()).verify()?;
        Ok((overt, row))
    }
}

impl Command for Add {
    const NAME: &'static str = "effect add";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (overt, row) = self.row(cx)?;
        let how = Exposure {
            overt,
            to_scale: self.changes.is_some(),
            save: input::plain_d10s(cx, self.roll, 1)?,
            location: self.location.as_deref().map(input::location).transpose()?,
            ..Exposure::default()
        };
        let everyone = ids(&self.character);
        let is_open = overt && everyone.iter().any(|&who| !cx.campaign[who].hidden);
        let (done, left_out) = several::each(cx, &everyone, |cx, who| {
            if !overt {
                Editable::check(cx, who)?;
            }
            cx.campaign.alive(who)?;
            let others = cx.campaign[who].status.named();
            let others = others.filter(|&(name, _)| name != row.name || row.separate);
            Limit::Effects.allows(others.count() + 1)?;
            if is_open || !row.damage.is_empty() {
                cx.campaign.reveal(who);
            }
            Ok((who, cx.play(|scene| scene.dose(who, &row, &how)).1))
        })?;
        let (who, events): (Vec<_>, Vec<_>) = done.into_iter().unzip();
        let events = events.concat();
        let message = conditions::added((&row.name, overt), &who, &events, &cx.campaign)
            .line(view::several::left_out(&left_out, &cx.campaign));
        Ok(report::offer(cx, message, &events).into())
    }
}
