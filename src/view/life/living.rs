//! Jobs and upkeep.

use crate::{
    campaign::{Campaign, Character, CharacterId, street::Calendar},
    rules::{
        Tables,
        street::Eurobucks,
        upkeep::{Food, Housing, Upkeep},
    },
    view::{Message, Text, several, street::money::debt, t},
};
use itertools::Itertools;
use serde_json::json;

/// What a month brings and costs, and when.
fn outlook(character: &Character, campaign: &Campaign, tables: &Tables) -> Text {
    let (income, upkeep) = (
        character.monthly_income(tables),
        tables.prices.monthly(&character.upkeep),
    );
    Text::small(t!(
        "upkeep-outlook",
        income = income,
        upkeep = upkeep,
        left = income.saturating_add(-upkeep),
        days = campaign.calendar.days_left_of(Calendar::MONTH)
    ))
}

fn work(character: &Character, tables: &Tables) -> Text {
    match character.has_work(tables) {
        true => t!(
            "job-earns",
            name = character,
            amount = character.wage(tables)
        ),
        false => t!("job-none", name = character),
    }
}

fn job(character: &Character, campaign: &Campaign, tables: &Tables) -> Message {
    let has_work = character.has_work(tables);
    let basis = match tables.income(|ability| character.skill(ability)) {
        None => Some(t!("job-no-ability")),
        Some((_, eb)) if !has_work => Some(t!("job-would-pay", amount = eb)),
        Some(_) => None,
    };
    Message::new(work(character, tables))
        .lines([basis, Some(outlook(character, campaign, tables))])
        .private_if(character.is_npc())
        .data(json!({ "employed": has_work, "income": character.monthly_income(tables) }))
}

pub fn jobs(characters: &[CharacterId], campaign: &Campaign, tables: &Tables) -> Message {
    let replies = characters
        .iter()
        .map(|&who| (who, job(&campaign[who], campaign, tables)));
    let brief = |who| work(&campaign[who], tables);
    several::gather(t!("job-several"), replies.collect(), brief, campaign)
}

/// A line for each thing that is paid for.
fn bills(upkeep: &Upkeep, tables: &Tables) -> Vec<Text> {
    let prices = &tables.prices;
    let home = t!(
        "upkeep-home",
        housing = upkeep.housing,
        rooms = upkeep.rooms,
        zone = upkeep.zone
    );
    let home = (upkeep.housing != Housing::None).then(|| (home, prices.rent(upkeep)));
    let food = (upkeep.food != Food::None).then(|| (upkeep.food.into(), prices.food(upkeep.food)));
    let services = upkeep
        .services
        .iter()
        .filter(|&&service| upkeep.has(service));
    let services = services.map(|&service| (service.into(), prices.service(service)));
    let all = home.into_iter().chain(food).chain(services);
    all.map(|(what, eb): (Text, _)| Text::join(": ", [what, eb.into()]))
        .collect()
}

fn cost(character: &Character, tables: &Tables) -> Text {
    t!(
        "upkeep-title",
        name = character,
        amount = tables.prices.monthly(&character.upkeep)
    )
}

/// Each character comes with what they have just repaid.
pub fn upkeeps(
    characters: &[(CharacterId, Eurobucks)],
    campaign: &Campaign,
    tables: &Tables,
) -> Message {
    let replies = characters.iter().map(|&(who, repaid)| {
        let character = &campaign[who];
        let (upkeep, bills) = (&character.upkeep, bills(&character.upkeep, tables));
        let cost = cost(character, tables);
        let message = match repaid {
            Eurobucks::ZERO => Message::new(cost),
            _ => Message::new(t!("upkeep-repaid", name = character, amount = repaid)).line(cost),
        };
        let message = message
            .line(bills.is_empty().then(|| t!("upkeep-hint")))
            .lines(bills)
            .line(debt(character).map(|debt| Text::bold(Text::join(" ", [character.into(), debt]))))
            .line(outlook(character, campaign, tables))
            .private_if(character.is_npc())
            .data(json!({ "upkeep": tables.prices.monthly(upkeep), "debt": upkeep.debt, "eb": character.money }));
        (who, message)
    });
    let brief = |who| {
        Text::join(
            " · ",
            [Some(cost(&campaign[who], tables)), debt(&campaign[who])],
        )
    };
    several::gather(t!("upkeep-several"), replies.collect_vec(), brief, campaign)
}
