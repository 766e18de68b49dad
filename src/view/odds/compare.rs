//! One shot worked out two ways, side by side.

use super::{
    chart::{Bar, Chart},
    figures::{self, percent},
    shot::{Basis, events, footnotes, levels, shot_data, target},
};
use crate::{
    campaign::Campaign,
    odds::ShotOdds,
    rules::{Keyword, Outfit, Setting, Settings},
    view::{Language, Message, Text, picture::canvas::Colour, t},
};
use serde_json::json;

const COLOURS: [Colour; 2] = [Colour::CYAN, Colour::AMBER];

pub struct Column {
    /// What sets it apart from the other.
    pub label: Text,
    pub campaign: Campaign,
    pub basis: Basis,
    pub odds: ShotOdds,
}

/// A preset's name, or else the settings in which these differ from the others.
fn rules_label(settings: Settings, other: Settings) -> Text {
    let differing = Setting::ALL
        .iter()
        .filter(|&&setting| settings.get(setting) != other.get(setting));
    match settings.preset() {
        Some(preset) if other.preset() != Some(preset) => preset.into(),
        _ => Text::list(
            differing.map(|&setting| format!("{}={}", setting.code(), settings.get(setting))),
        ),
    }
}

/// The outfit that was named for a target, or else what they were left in.
pub fn worn(named: Option<&Outfit>, sp: Option<i32>) -> Text {
    match (named, sp) {
        (Some(outfit), _) => Text::list(outfit.pieces().iter().map(|it| Text::name(&it.name))),
        (None, Some(sp)) => t!("gear-sp", sp = sp),
        (None, None) => t!("odds-armor-as-worn"),
    }
}

/// `weapon` and `armor` are given where the columns differ in them.
pub fn label(own: Settings, other: Settings, weapon: Option<&str>, armor: Option<Text>) -> Text {
    let rules = (own != other).then(|| rules_label(own, other));
    Text::list([rules, weapon.map(Text::from), armor])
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
    let notes = footnotes(columns.iter().map(|column| &column.odds));
    let [a, b] = [first, second].map(|column| shot_data(&column.campaign, &column.odds));
    let exact = a["exact"] == true && b["exact"] == true;
    message
        .data(json!({ "exact": exact, "first": a, "second": b }))
        .line(points)
        .line(Text::small(Text::lines(workings.chain(notes))))
        .picture(chart.finish(&t!("odds-alt-shot", outcome = title)))
}
