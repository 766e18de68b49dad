//! Damage as lists write it: `2d6+3 (10mm)`, `2d6*`, `1/2d6`, `4/3/2d6`, `4d10HEAT`.

use crate::dice::Formula;
use itertools::Itertools;

/// No formula is longer, in characters.
const MAX_DICE: usize = 80;

#[derive(Debug, PartialEq, Eq)]
pub struct Damage {
    pub dice: Formula,
    /// A `*` follows the dice.
    pub is_blade: bool,
    /// Its multiplier could also be meant for the whole sum, or be a number of hits.
    pub is_doubtful: bool,
    /// Other dice that follow, such as those at longer range.
    pub others: Vec<Formula>,
    /// What is left, cut at its brackets.
    pub parts: Vec<String>,
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Whether anything in it looks like dice. `W8` alone is more likely a model than a die.
pub fn has_dice(text: &str) -> bool {
    let mut triples = text.chars().tuple_windows();
    triples.any(|(count, d, sides)| {
        (is_digit(count) || count == '½') && "dDwW".contains(d) && is_digit(sides)
    })
}

/// Spells out what lists shorten: `1/2d6` is half a die, `4/3/2d6` three sets of dice, and
/// `9mm (2d6+1)` has its dice last.
fn spelled_out(text: &str) -> String {
    if let Some((round, bracketed)) = text.split_once('(').filter(|(it, _)| !has_dice(it))
        && let Some(dice) = bracketed.trim_end().strip_suffix(')')
        && has_dice(dice)
        && round.contains(|c: char| c.is_alphabetic() || c == '.')
    {
        return format!("{dice} ({})", round.trim());
    }
    let text = text.trim().replacen('½', "1/2", 1);
    let (counts, die) = text.split_at(text.find(|c| !is_digit(c) && c != '/').unwrap_or(0));
    let Some(sides) = die
        .trim_start()
        .strip_prefix(['d', 'D', 'w', 'W'])
        .filter(|_| counts.contains('/'))
    else {
        return text;
    };
    let (sides, rest) = sides.split_at(sides.find(|c| !is_digit(c)).unwrap_or(sides.len()));
    match counts {
        "1/2" | "1/3" => format!("1d{sides}{}{rest}", &counts[1..]),
        _ if counts.split('/').any(str::is_empty) => text,
        _ => {
            // The constant of `4/3/2d6+1` goes with each.
            let end = rest.find(|c| !is_digit(c) && c != '+' && c != '-');
            let (constant, rest) = rest.split_at(end.unwrap_or(rest.len()));
            let mut sets = counts
                .split('/')
                .map(|count| format!("{count}d{sides}{constant}"));
            sets.join("/") + rest
        }
    }
}

/// The longest formula that a text begins with, unless what follows would have changed it.
fn leading(text: &str) -> Option<(Formula, &str, &str)> {
    let dicey = |c: char| is_digit(c) || c.is_whitespace() || "dDwWxX×*+-−–/()".contains(c);
    let start = text
        .char_indices()
        .take(MAX_DICE)
        .take_while(|&(_, c)| dicey(c));
    let ends = start
        .filter(|&(_, c)| is_digit(c) || c == ')')
        .map(|(at, _)| at + 1);
    let (dice, written, rest) = ends.collect_vec().into_iter().rev().find_map(|end| {
        let (written, rest) = text.split_at(end);
        let is_measure = rest.starts_with(['m', 'M']) && !rest.to_lowercase().starts_with("mono");
        let mut after = rest.chars();
        let is_count =
            after.next().is_some_and(|c| "dDwW".contains(c)) && after.next().is_some_and(is_digit);
        let dice: Formula = written.replace(['x', 'X'], "*").parse().ok()?;
        (!rest.starts_with(is_digit) && !is_measure && !is_count).then_some((dice, written, rest))
    })?;
    let after = |signs: &[char]| rest.trim_start().strip_prefix(signs).map(str::trim_start);
    let is_unfinished = after(&['+', '-', '−', '–', '×'])
        .is_some_and(|it| it.starts_with(is_digit))
        || rest
            .strip_prefix(['.', ',', '*', 'x', 'X'])
            .is_some_and(|it| it.starts_with(is_digit))
        || after(&['/'])
            .is_some_and(|it| it.starts_with(is_digit) && !it.contains(char::is_alphabetic));
    // A bare number that goes on is a calibre, a span or a date.
    let is_no_amount = dice.sides().is_none()
        && (text.contains('-') || rest.contains(is_digit) || rest.starts_with(char::is_alphabetic));
    (dice.max() > 0 && !is_unfinished && !is_no_amount).then_some((dice, written, rest))
}

/// None if it does not begin with dice that can be rolled as they stand.
pub fn read(text: &str) -> Option<Damage> {
    let text = spelled_out(text);
    let (dice, written, rest) = leading(&text)?;
    let (is_blade, mut rest) = rest
        .strip_prefix('*')
        .map_or((false, rest), |rest| (true, rest));
    let mut others = Vec::new();
    while let Some((other, _, after)) = rest.trim_start().strip_prefix('/').and_then(leading)
        && other.sides().is_some()
    {
        others.push(other);
        rest = after;
    }
    let is_multiplied = written.contains(['*', '×', 'x', 'X']);
    let is_plain = !written.contains(['+', '-', '−', '–', ' ', 'x', 'X']);
    let rest = rest.replace(", ", ";");
    let parts = rest.split(['(', ')', '[', ']', ';']).map(str::trim);
    Some(Damage {
        dice,
        is_blade,
        is_doubtful: is_multiplied && !is_plain,
        others,
        parts: parts
            .filter(|it| !it.is_empty())
            .map(String::from)
            .collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dice_are_split_from_what_follows_them() {
        for (text, dice, rest) in [
            ("2D6+1D3+1", "2d6+1d3+1", ""),
            ("3D6 AP", "3d6", "AP"),
            ("4d10HEAT", "4d10", "HEAT"),
            ("2W6 + 1 (9mm)", "2d6+1", "9mm"),
            ("2d6+1 9mm", "2d6+1", "9mm"),
            ("9mm (2d6+1)", "2d6+1", "9mm"),
            ("4d6/3d6/2d6", "4d6", ""),
            ("4/3/2d6+1 (00)", "4d6+1", "00"),
            ("1d6/2", "1d3", ""),
            ("1/2d6+1", "1d3+1", ""),
            ("½D6", "1d3", ""),
            ("1d6x10", "1d6*10", ""),
            ("2d6*2", "2d6*2", ""),
            ("2d6+3 (5m)", "2d6+3", "5m"),
            ("3d6~", "3d6", "~"),
        ] {
            let damage = read(text).expect(text);
            assert_eq!(
                (damage.dice.to_string(), damage.parts.concat()),
                (dice.into(), rest.into()),
                "{text}"
            );
        }
    }

    #[test]
    fn dice_are_never_cut_short() {
        let odd = [
            "200d6",
            "2d6+1,5",
            "3d6/2",
            "2d6-4d6",
            "2d6*1.5",
            "2020-08-10",
            "12ga",
            "0",
            "varies",
        ];
        for text in odd {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
