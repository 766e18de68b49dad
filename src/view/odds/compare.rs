//! One shot worked out two ways, side by side.

use super::chart::{Bar, Chart};
use super::figures::{self, percent};
use super::shot::{Basis, events, footnotes, levels, target};
use crate::campaign::Campaign;
use crate::odds::ShotOdds;
use crate::view::picture::canvas::Colour;
use crate::view::{Language, Message, Text, t};

const COLOURS: [Colour; 2] = [Colour::CYAN, Colour::AMBER];

pub struct Column {
    /// What sets it apart from the other.
    pub label: Text,
    pub campaign: Campaign,
    pub basis: Basis,
    pub odds: ShotOdds,
}

pub fn compare(columns: &[Column; 2], language: Language) -> Message {
    let [first, second] = columns;
    let both = |figure: &dyn Fn(&ShotOdds) -> Text| {
        Text::join(
            " → ",
            columns
                .iter()
                .map(|column| Text::bold(figure(&column.odds))),
        )
    };
    let labels = Text::join(" → ", columns.iter().map(|column| column.label.clone()));
    let title = t!(
        "odds-compare-outcome",
        first = first.label.clone(),
        first_chance = percent(first.odds.fate.wound),
        second = second.label.clone(),
        second_chance = percent(second.odds.fate.wound),
    );
    let points = t!(
        "odds-chart-points",
        points = both(&|odds| figures::mean(&odds.fate.points, odds.method))
    );

    let mut chart = Chart::new(
        &target(&first.campaign, first.odds.target),
        &points,
        language,
    );
    chart.legend(
        columns
            .iter()
            .map(|column| column.label.clone())
            .zip(COLOURS),
    );
    let mut message = Message::new(title.clone()).line(labels);
    for ((label, a, _), (_, b, _)) in events(&first.odds).into_iter().zip(events(&second.odds)) {
        let chances = Text::join(" → ", [a, b].map(|chance| Text::bold(percent(chance))));
        message = message.line(Text::join(" ", [label.clone(), chances]));
        let bars = [(label, a), (Text::EMPTY, b)].into_iter().zip(COLOURS);
        chart.bars(
            bars.map(|((label, chance), colour)| Bar {
                label,
                shares: vec![(chance, colour)],
            }),
            36.0,
        );
    }
    let workings = columns.iter().map(|column| {
        let lines = column
            .basis
            .lines(&column.campaign)
            .into_iter()
            .chain([levels(&column.odds.fate)]);
        Text::join(": ", [Text::bold(column.label.clone()), Text::lines(lines)])
    });
    message
        .line(points)
        .lines(workings)
        .lines(footnotes(columns.iter().map(|column| &column.odds)))
        .picture(chart.finish(&t!("odds-alt-shot", outcome = title)))
}
