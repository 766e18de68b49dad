//! The odds of a roll, and of a check.

use super::{
    chart::Chart,
    data::data,
    figures::{self, chances, percent},
};
use crate::{
    campaign::Character,
    dice::Parsed,
    odds::{CheckOdds, Distribution, Method, RollOdds},
    rules::{Check, Die, Keyword, Settings, Term},
    view::{Language, Message, Text, picture::Picture, t, working},
};
use serde_json::json;

/// Too small to show in a percentage, and yet not nothing.
const RARE: f64 = 1e-12;

/// What a check has to beat.
pub enum Against<'a> {
    Number(i32),
    Rival(&'a Character),
    /// Nothing was named, so each usual difficulty is given with its chance.
    Each(Vec<(Text, f64)>),
}

pub fn roll(
    parsed: &Parsed,
    odds: &RollOdds,
    at_least: Option<i64>,
    language: Language,
) -> Message {
    let RollOdds { totals, method } = odds;
    let dice = Text::dice(&parsed.expr);
    let bounds = parsed.expr.bounds();
    // What is too rare to have been counted is still possible.
    let chance = |least| match bounds {
        Some((low, high)) if least <= low || least > high => totals.at_least(least),
        Some(_) => totals.at_least(least).clamp(RARE, 1.0 - RARE),
        None => totals.at_least(least).max(RARE),
    };
    let outcome = match at_least {
        Some(least) => t!(
            "odds-at-least",
            least = least,
            chance = percent(chance(least))
        ),
        None => t!("odds-on-average", mean = figures::mean(totals, *method)),
    };
    let range = bounds.map(|(low, high)| t!("odds-range", low = low, high = high));
    // Repeats would multiply a simulation's error far past its stated margin.
    let exactly = at_least.filter(|_| matches!(method, Method::Exact { .. }));
    let repeats = (parsed.repeat > 1).then(|| match exactly {
        Some(least) => {
            let once = chance(least);
            let any = 1.0 - (1.0 - once).powf(parsed.repeat.into());
            let chance = any.min(once.max(1.0 - RARE));
            t!(
                "odds-any-repeat",
                count = parsed.repeat,
                chance = percent(chance)
            )
        }
        None => t!("odds-each-repeat", count = parsed.repeat),
    });
    let own = json!({ "at_least": at_least.map(|least| totals.at_least(least)) });
    let title = match at_least {
        Some(_) => t!("odds-title-chance", outcome = outcome.clone()),
        None => t!("odds-title-mean", outcome = outcome.clone()),
    };
    let working = [
        Text::join(
            " ",
            [Text::code(dice.clone()), parsed.label.as_ref().into()],
        ),
        Text::join(" · ", [spread(totals, *method), range.into()]),
        figures::method(*method),
    ];
    Message::new(title)
        .data(data(totals, *method, own))
        .line(repeats)
        .line(Text::small(Text::lines(working)))
        .picture(picture(&dice, &outcome, totals, at_least, language))
}

pub fn check(
    roller: &Character,
    check: &Check,
    against: &Against<'_>,
    odds: &CheckOdds,
    settings: &Settings,
    language: Language,
) -> Message {
    let chance = percent(odds.success.unwrap_or(0.0));
    // Fumbles have the lowest totals, and fail whatever those are.
    let past_fumbles = (odds.fumble > 0.0).then(|| odds.totals.quantile(odds.fumble) + 1);
    let (outcome, marked, ladder) = match against {
        Against::Number(difficulty) => (
            t!(
                "odds-check-number",
                chance = chance,
                difficulty = *difficulty
            ),
            past_fumbles.max(Some((*difficulty).into())),
            None,
        ),
        Against::Rival(rival) => (
            t!("odds-check-rival", chance = chance, rival = *rival),
            None,
            None,
        ),
        Against::Each(ladder) => {
            let outcome = t!(
                "odds-on-average",
                mean = figures::mean(&odds.totals, odds.method)
            );
            (outcome, None, Some(chances(ladder.iter().cloned())))
        }
    };
    let own = json!({ "success": odds.success, "fumble": odds.fumble });
    let typed = check.die.faces.is_empty().then_some(check.die.total);
    let fumble = t!("odds-fumble", chance = percent(odds.fumble));
    let working = [
        sum_with_die(&check.terms, typed, settings),
        Text::join(" · ", [spread(&odds.totals, odds.method), fumble]),
        figures::method(odds.method),
    ];
    let title = t!("odds-title-check", name = roller, outcome = outcome.clone());
    Message::new(title.with("mean", ladder.is_some()))
        .data(data(&odds.totals, odds.method, own))
        .line(ladder)
        .line(Text::small(Text::lines(working)))
        .picture(picture(
            &roller.into(),
            &outcome,
            &odds.totals,
            marked,
            language,
        ))
}

/// `REF 8 + Handgun 6 + d10`.
pub(super) fn sum_with_die(terms: &[Term], typed: Option<i32>, settings: &Settings) -> Text {
    let die = typed.map_or(Text::dice(settings.dice.code()), |total| {
        working::die(&Die::typed(total, settings), settings)
    });
    Text::join(" + ", [working::terms(terms), die])
}

fn spread(totals: &Distribution, method: Method) -> Text {
    t!(
        "odds-spread",
        mean = figures::mean(totals, method),
        median = totals.quantile(0.5),
        low = totals.quantile(0.05),
        high = totals.quantile(0.95),
    )
}

fn picture(
    subject: &Text,
    outcome: &Text,
    totals: &Distribution,
    marked: Option<i64>,
    language: Language,
) -> Picture {
    let mut chart = Chart::new(subject, outcome, language);
    chart.columns(totals, marked, 280.0);
    chart.finish(&t!(
        "odds-alt-totals",
        outcome = outcome.clone(),
        subject = subject.clone()
    ))
}
