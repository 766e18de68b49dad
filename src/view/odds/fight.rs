//! The odds of a whole fight.

use super::{
    chart::{Bar, Chart},
    data::data,
    figures::{self, chances, decimal, percent},
};
use crate::{
    campaign::Campaign,
    odds::{Encounter, FightOdds, Method, Risk, Tactics},
    rules::Range,
    view::{
        Language, Message, Text,
        picture::{Picture, canvas::Colour},
        t,
    },
};
use itertools::Itertools;
use serde_json::{Value, json};

/// The chart has room for this many of each side.
const CHARTED: usize = 6;

/// `asked` is how many fights were wanted; a very large encounter gets fewer.
pub fn fight(
    campaign: &Campaign,
    encounter: &Encounter,
    odds: &FightOdds,
    asked: u32,
    language: Language,
) -> Message {
    let method = Method::Simulated {
        trials: odds.trials,
    };
    let [a, b] = odds.wins.map(percent);
    let title = t!("odds-fight-outcome", a = a, b = b);
    let length = t!(
        "odds-fight-rounds",
        mean = decimal(odds.rounds.mean(), 1),
        low = odds.rounds.quantile(0.05),
        high = odds.rounds.quantile(0.95),
    );
    let mut message = Message::new(title.clone()).line(length.clone());
    if odds.draw > 0.0 {
        message = message.line(t!(
            "odds-fight-draw",
            chance = percent(odds.draw),
            rounds = Encounter::MOST_ROUNDS
        ));
    }
    for (side, any_dead) in odds.any_dead.into_iter().enumerate() {
        let risks = odds
            .risks
            .iter()
            .filter(|risk| risk.side == side)
            .map(|risk| {
                let ends = ends(risk)
                    .into_iter()
                    .map(|(label, chance, _)| (label, chance));
                Text::join(": ", [(&campaign[risk.who]).into(), chances(ends)])
            });
        let heading = t!(
            "odds-fight-side",
            side = Text::bold(side_name(side)),
            chance = percent(any_dead)
        );
        message = message.line(heading).lines(risks);
    }
    let tactics = tactics(encounter.tactics);
    message
        .line(Text::small(Text::lines([tactics, figures::method(method)])))
        .data(data(&odds.rounds, method, own_data(campaign, odds)))
        .line((odds.trials < asked).then(|| t!("odds-fight-cut-short")))
        .picture(picture(campaign, odds, &title, &length, language))
}

pub(super) fn tactics(Tactics { range, mode }: Tactics) -> Text {
    let range = match range {
        Some(Range::Band(band)) => t!("odds-at-band", band = band),
        Some(Range::Metres(metres)) => t!("odds-from-metres", metres = metres),
        None => t!("odds-as-placed"),
    };
    t!("odds-fight-tactics", range = range, mode = mode)
}

fn own_data(campaign: &Campaign, odds: &FightOdds) -> Value {
    let characters = odds.risks.iter().map(|risk| {
        let side = ["a", "b"][risk.side];
        json!({ "name": campaign[risk.who].name, "side": side, "dead": risk.dead, "dying": risk.dying, "stunned": risk.stunned })
    });
    json!({ "side_a": odds.wins[0], "side_b": odds.wins[1], "draw": odds.draw, "characters": characters.collect_vec() })
}

fn side_name(side: usize) -> Text {
    t!("odds-side", side = Text::raw(["A", "B"][side]))
}

fn ends(risk: &Risk) -> [(Text, f64, Colour); 3] {
    [
        (t!("odds-dead"), risk.dead, Colour::RED),
        (t!("odds-dying"), risk.dying, Colour::AMBER),
        (t!("odds-stunned"), risk.stunned, Colour::LINE),
    ]
}

fn picture(
    campaign: &Campaign,
    odds: &FightOdds,
    title: &Text,
    length: &Text,
    language: Language,
) -> Picture {
    let mut chart = Chart::new(title, length, language);
    if let Some(any) = odds.risks.first() {
        chart.legend(
            ends(any)
                .into_iter()
                .map(|(label, _, colour)| (label, colour)),
        );
    }
    for (side, wins) in odds.wins.into_iter().enumerate() {
        let label = t!("odds-side-wins", side = side_name(side));
        let risks = odds.risks.iter().filter(|risk| risk.side == side);
        let worst = risks
            .sorted_by(|a, b| b.dead.total_cmp(&a.dead))
            .take(CHARTED)
            .map(|risk| Bar {
                label: (&campaign[risk.who]).into(),
                shares: ends(risk)
                    .map(|(_, chance, colour)| (chance, colour))
                    .to_vec(),
            });
        chart.bars(
            std::iter::once(Bar {
                label,
                shares: vec![(wins, Colour::CYAN)],
            })
            .chain(worst),
            38.0,
        );
    }
    if odds
        .risks
        .chunk_by(|a, b| a.side == b.side)
        .any(|side| side.len() > CHARTED)
    {
        chart.caption(&t!("odds-chart-worst", count = CHARTED));
    }
    chart.finish(&t!("odds-alt-fight", outcome = title.clone()))
}
