//! How many of an NPC make an easy, an even and a deadly fight.

use super::{
    chart::{Bar, Chart},
    fight::tactics,
    figures::{self, chances, percent},
};
use crate::{
    campaign::Campaign,
    odds::{Balance, FightOdds, Method, Risk, Tactics},
    rules::Keyword,
    view::{
        Language, Message, Text,
        picture::{Picture, canvas::Colour},
        t,
    },
};
use itertools::Itertools;
use serde_json::{Value, json};

fn party(odds: &FightOdds) -> impl Iterator<Item = &Risk> {
    odds.risks.iter().filter(|risk| risk.side == 0)
}

/// `npc` is the name of whom they fight.
pub fn balance(
    npc: &str,
    balance: &Balance,
    how: Tactics,
    campaign: &Campaign,
    language: Language,
) -> Message {
    let grades = balance
        .graded()
        .map(|(grade, row)| t!("balance-grade", count = row.count, grade = grade));
    let title = match Text::list(grades) {
        none if none == Text::EMPTY => t!("balance-none", name = Text::name(npc)),
        grades => Text::join(": ", [Text::name(npc), grades]),
    };
    let lines = balance.graded().map(|(grade, row)| {
        let deaths =
            party(&row.odds).map(|risk| (Text::from(&campaign[risk.who]), risk.dead + risk.dying));
        let [win, loss] = row.odds.wins.map(percent);
        Text::lines([
            t!(
                "balance-row",
                grade = Text::bold(t!("balance-grade", count = row.count, grade = grade)),
                win = win,
                loss = loss
            ),
            t!("balance-deaths", deaths = chances(deaths)),
        ])
    });
    let stalls = balance.0.iter().find(|row| row.odds.draw >= 0.5);
    let stalls = stalls.map(|row| {
        t!(
            "balance-stalls",
            count = row.count,
            chance = percent(row.odds.draw)
        )
    });
    let trials = balance.graded().map(|(_, row)| row.odds.trials).min();
    let meaning = t!(
        "balance-meaning",
        easy = percent(Balance::EASY),
        deadly = percent(Balance::DEADLY)
    );
    let method = trials.map(|trials| figures::method(Method::Simulated { trials }));
    Message::new(title.clone())
        .lines(lines)
        .line(stalls)
        .line(Text::small(Text::lines([
            meaning,
            tactics(how),
            method.into(),
        ])))
        .data(data(balance, campaign))
        .picture(picture(&title, balance, language))
}

fn data(balance: &Balance, campaign: &Campaign) -> Value {
    let rows = balance.0.iter().map(|row| {
        let characters = party(&row.odds).map(|risk| json!({ "name": campaign[risk.who].name, "dead": risk.dead, "dying": risk.dying }));
        json!({
            "count": row.count,
            "win": row.odds.wins[0],
            "loss": row.odds.wins[1],
            "grade": row.grade.map(Keyword::code),
            "trials": row.odds.trials,
            "characters": characters.collect_vec(),
        })
    });
    json!({ "rows": rows.collect_vec() })
}

fn picture(title: &Text, balance: &Balance, language: Language) -> Picture {
    let mut chart = Chart::new(title, &t!("balance-chart"), language);
    let colours = [Colour::CYAN, Colour::LINE, Colour::RED];
    chart.legend(
        [
            t!("balance-wins"),
            t!("balance-undecided"),
            t!("balance-loses"),
        ]
        .into_iter()
        .zip(colours),
    );
    let bars = balance.0.iter().map(|row| Bar {
        label: Text::join(" ", [Text::from(row.count), row.grade.into()]),
        shares: [row.odds.wins[0], row.odds.draw, row.odds.wins[1]]
            .into_iter()
            .zip(colours)
            .collect(),
    });
    chart.bars(bars, 38.0);
    chart.finish(title)
}
