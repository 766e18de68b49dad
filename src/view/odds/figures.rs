//! Chances and means as people read them, and the line that says how they were found.

use crate::{
    odds::{Distribution, Method},
    view::{Text, dice::grouped, t},
};

/// `7.5`, with the language's decimal mark and no trailing zeros.
pub fn decimal(value: f64, places: usize) -> Text {
    let digits = format!("{:.places$}", value.abs());
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let fraction = fraction.trim_end_matches('0');
    let sign = if value < 0.0 && (whole, fraction) != ("0", "") {
        "-"
    } else {
        ""
    };
    let whole = Text::Raw(format!("{sign}{whole}").into());
    match fraction {
        "" => whole,
        _ => t!("number-decimal", whole = whole, fraction = fraction),
    }
}

/// A chance as a percentage. Only the impossible reads 0%, and only the certain 100%.
pub fn percent(chance: f64) -> Text {
    /// Sums of chances come out this close to 1 when they mean it.
    const ROUNDING: f64 = 1e-13;
    let number = match 100.0 * chance {
        _ if chance <= 0.0 => decimal(0.0, 0),
        _ if chance >= 1.0 - ROUNDING => decimal(100.0, 0),
        ..0.01 => Text::join("", [Text::from("<"), decimal(0.01, 2)]),
        99.99.. => Text::join("", [Text::from(">"), decimal(99.99, 2)]),
        number @ 1.0..99.0 => decimal(number, 1),
        number => decimal(number, 2),
    };
    t!("number-percent", number = number)
}

/// With its margin, where that shows.
pub fn mean(totals: &Distribution, method: Method) -> Text {
    let margin = method.margin_of_mean(totals.deviation());
    let margin = (margin >= 0.005).then(|| decimal(margin, 2));
    Text::join(" ± ", [decimal(totals.mean(), 2), margin.into()])
}

pub fn method(method: Method) -> Text {
    match method {
        Method::Exact { depth: None } => t!("odds-exact"),
        Method::Exact { depth: Some(depth) } => t!("odds-exact-to-depth", depth = depth),
        Method::Simulated { trials } => {
            t!(
                "odds-simulated",
                trials = grouped(trials),
                margin = decimal(100.0 * method.margin(), 1)
            )
        }
    }
}

/// `hit 60% · wound 12.5%`.
pub fn chances(labelled: impl IntoIterator<Item = (Text, f64)>) -> Text {
    let pair = |(label, chance)| Text::join(" ", [label, Text::bold(percent(chance))]);
    Text::join(" · ", labelled.into_iter().map(pair))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Language;

    #[test]
    fn rounding_never_makes_a_chance_impossible_or_certain() {
        let chances = [0.0, 1e-30, 0.00123, 0.125, 0.6, 0.9951, 1.0 - 1e-9, 1.0];
        let shown = chances.map(|chance| percent(chance).plain(Language::En));
        assert_eq!(
            shown,
            [
                "0%", "<0.01%", "0.12%", "12.5%", "60%", "99.51%", ">99.99%", "100%"
            ]
        );
        assert_eq!(percent(0.125).plain(Language::De), "12,5\u{a0}%");
    }

    #[test]
    fn a_mean_keeps_its_sign_unless_it_rounds_to_zero() {
        let shown = [-0.5, -0.001, 350.0].map(|mean| decimal(mean, 2).plain(Language::En));
        assert_eq!(shown, ["-0.5", "0", "350"]);
    }
}
