//! Mistakes in dice notation, in words, with the place marked.

use super::{Refusal, Text, t};
use crate::dice::{self, Formula, Problem};

/// The characters shown of the place, and on either side of it.
const CONTEXT: usize = 30;

impl From<dice::Error> for Refusal {
    fn from(error: dice::Error) -> Self {
        explain(&error).into()
    }
}

/// The cause and the fix, and under them the text with its mistake between `»` and `«`.
pub fn explain(error: &dice::Error) -> Text {
    let (before, at, after) = error.split();
    let before = match before.char_indices().nth_back(CONTEXT) {
        Some((cut, _)) => format!("…{}", &before[cut..]),
        None => before.to_owned(),
    };
    let place = match (before.as_str(), at, after) {
        ("", _, "") => shortened(at),
        (_, "", _) => format!("{before} »?« {}", shortened(after)),
        _ => format!("{before}»{}«{}", shortened(at), shortened(after)),
    };
    let instead = error.instead.iter().map(|line| Text::code(line.trim()));
    let instead =
        (!error.instead.is_empty()).then(|| t!("dice-instead", lines = Text::join(" · ", instead)));
    Text::lines([
        cause(error.problem),
        Text::code(place.trim()),
        instead.into(),
    ])
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

fn cause(problem: Problem) -> Text {
    match problem {
        Problem::Empty => t!("dice-error-empty"),
        Problem::TooLong => t!("dice-error-too-long", most = dice::MAX_LENGTH),
        Problem::TooDeep => t!("dice-error-too-deep", most = dice::MAX_DEPTH),
        Problem::TooManyDice => t!("dice-error-too-many-dice", most = grouped(dice::MAX_DICE)),
        Problem::TooManySides => t!("dice-error-too-many-sides", most = grouped(dice::MAX_SIDES)),
        Problem::Repeats => t!("dice-error-repeats", most = dice::MAX_REPEATS),
        Problem::Overflow => t!("dice-error-overflow"),
        Problem::DivisionByZero => t!("dice-error-division-by-zero"),
        Problem::MissingValue => t!("dice-error-missing-value"),
        Problem::MissingSides => t!("dice-error-missing-sides"),
        Problem::Zero => t!("dice-error-zero"),
        Problem::MissingFaces => t!("dice-error-missing-faces"),
        Problem::Unclosed => t!("dice-error-unclosed"),
        Problem::Unopened => t!("dice-error-unopened"),
        Problem::Fraction => t!("dice-error-fraction"),
        Problem::UnknownName => t!("dice-error-unknown-name"),
        Problem::UnknownModifier => t!("dice-error-unknown-modifier"),
        Problem::RepeatedModifier => t!("dice-error-repeated-modifier"),
        Problem::Keep => t!("dice-error-keep"),
        Problem::Endless => t!("dice-error-endless"),
        Problem::BareReroll => t!("dice-error-bare-reroll"),
        Problem::BareX => t!("dice-error-bare-x"),
        Problem::BareComparison => t!("dice-error-bare-comparison"),
        Problem::Ambiguous => t!("dice-error-ambiguous"),
        Problem::Foreign => t!("dice-error-foreign"),
        Problem::Mismatched => t!("dice-error-mismatched"),
        Problem::Leftover => t!("dice-error-leftover"),
        Problem::NotAFormula => t!("dice-error-not-a-formula"),
        Problem::FormulaTooBig => t!(
            "dice-error-formula-too-big",
            dice = Formula::MAX_DICE,
            sides = Formula::MAX_SIDES,
            bonus = grouped(Formula::MAX_CONSTANT.unsigned_abs()),
        ),
    }
}

/// A count with its thousands set apart, as the language does it.
pub fn grouped(count: u32) -> Text {
    match count / 1000 {
        0 => count.into(),
        thousands => t!(
            "number-thousands",
            thousands = grouped(thousands),
            rest = format!("{:03}", count % 1000)
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Language;

    fn words(text: &str, language: Language) -> String {
        explain(&dice::parse(text, &|_| None).unwrap_err()).plain(language)
    }

    #[test]
    fn the_place_is_marked() {
        let long = format!("{0}1 2d6 {0}", "1+".repeat(100));
        let cut = format!("`…{}1 »2d6« {}1…`", &"1+".repeat(15)[1..], "1+".repeat(14));
        for (text, place) in [
            ("1d10 +", "`1d10 + »?«`"),
            ("1d10 2d6", "`1d10 »2d6«`"),
            ("1d1!", "`1d1!`"),
            (&long, &cut),
        ] {
            assert_eq!(words(text, Language::En).lines().last(), Some(place));
        }
    }

    #[test]
    fn a_limit_is_named() {
        assert!(words("1d9999999", Language::En).contains("1,000,000"));
        assert!(words("99999d6", Language::De).contains("10.000"));
    }
}
