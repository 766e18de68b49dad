//! `/life upkeep`.

use crate::{
    campaign::CharacterId,
    commands::{Suggestion, list, parse_keyword, prelude::*},
    rules::{
        Keyword,
        street::Eurobucks,
        upkeep::{District, Food, Housing, MAX_ROOMS, Service, Upkeep},
    },
    view::life::living,
};
use std::collections::BTreeSet;

options! {
    pub struct Live {
        character: Vec<Readable>,
        ..changes: Changes,
    }

    #[derive(Default)]
    pub struct Changes {
        housing: Option<Housing>,
        rooms: Option<i32> = within(1..=MAX_ROOMS.cast_signed()),
        zone: Option<District>,
        food: Option<Food>,
        services: Option<String> = suggest(suggest_services),
        repay: bool,
        debt: Option<String> = gm_only(),
    }
}

fn suggest_services(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    suggest::listed(typed, |last| suggest::words::<Service>(cx, last))
}

fn services(typed: &str) -> Result<BTreeSet<Service>, Refusal> {
    // A word for no food is one for no services too, in every language.
    let named = list(typed).filter(|part| parse_keyword(part) != Some(Food::None));
    let read = |part: &str| {
        let names = Text::list(Service::ALL.iter().copied());
        parse_keyword(part)
            .ok_or_else(|| t!("upkeep-unknown-service", typed = part, names = names).into())
    };
    named.map(read).collect()
}

impl Changes {
    fn applied_to(&self, old: &Upkeep) -> Result<Upkeep, Refusal> {
        let housing = self.housing.unwrap_or(old.housing);
        let rooms = match (housing.has_rooms(), self.rooms) {
            (true, Some(rooms)) => rooms.unsigned_abs(),
            (true, None) => old.rooms.max(1),
            (false, Some(_)) => refuse!("upkeep-no-rooms"),
            (false, None) => 0,
        };
        let debt = self.debt.as_deref().map_or(Ok(old.debt), str::parse)?;
        if debt < Eurobucks::ZERO {
            refuse!("upkeep-negative-debt");
        }
        let chosen = self.services.as_deref().map(services).transpose()?;
        Ok(Upkeep {
            housing,
            rooms,
            zone: self.zone.unwrap_or(old.zone),
            food: self.food.unwrap_or(old.food),
            services: chosen.unwrap_or_else(|| old.services.clone()),
            debt,
        })
    }

    /// Returns what was repaid.
    fn make(&self, cx: &mut Context<'_>, who: CharacterId) -> Result<Eurobucks, Refusal> {
        if *self == Self::default() {
            return Ok(Eurobucks::ZERO);
        }
        Spender::check(cx, who)?;
        cx.campaign[who].upkeep = self.applied_to(&cx.campaign[who].upkeep)?;
        Ok(match self.repay {
            true => cx.campaign.repay(who),
            false => Eurobucks::ZERO,
        })
    }
}

impl Command for Live {
    const NAME: &'static str = "life upkeep";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let mut repaid = Vec::new();
        for &Readable(who) in &self.character {
            repaid.push((who, self.changes.make(cx, who)?));
        }
        if self.changes.repay && repaid.iter().all(|&(_, eb)| eb == Eurobucks::ZERO) {
            refuse!("upkeep-nothing-to-repay");
        }
        let can_repay = matches!(self.character[..], [Readable(who)]
            if cx.campaign[who].upkeep.debt.min(cx.campaign[who].money) > Eurobucks::ZERO);
        let changes = Changes {
            repay: true,
            ..Changes::default()
        };
        let repay = Self { changes, ..self }.button(t!("upkeep-button-repay"));
        let message = living::upkeeps(&repaid, &cx.campaign, cx.tables);
        Ok(message.buttons(can_repay.then_some(repay)).into())
    }
}
