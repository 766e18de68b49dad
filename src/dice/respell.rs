//! Our spellings of what a bare `r`, `x` or comparison may have meant.

use super::{Problem, token::is_space};

/// Whole lines, for a `problem` that starts at byte `at` of `text`. Not all of them need be sound.
pub fn lines(problem: Problem, text: &str, at: usize) -> Vec<String> {
    let (before, rest) = text.split_at(at);
    let before = before.trim_end_matches(is_space);
    let skip = |marks: &[char]| rest.trim_start_matches(|c| marks.contains(&c) || is_space(c));
    // In Roll20, a comparison takes in its number.
    let comparison = |rest: &str| match rest.chars().next() {
        Some('<' | '≤') => "<=",
        Some('>' | '≥') => ">=",
        _ => "",
    };
    match problem {
        Problem::BareReroll => {
            let (kind, face) = (
                comparison(skip(&['r', 'R'])),
                skip(&['r', 'R', '<', '>', '=', '≤', '≥']),
            );
            ["ro", "rr"]
                .map(|reroll| format!("{before}{reroll}{kind}{face}"))
                .into()
        }
        Problem::BareComparison => {
            let face = skip(&['<', '>', '=', '≤', '≥']);
            vec![format!("{before}cs{}{face}", comparison(rest))]
        }
        Problem::BareX => {
            let rest = skip(&['x', 'X']);
            match rest.starts_with(|c: char| c.is_ascii_digit()) {
                true if before.chars().all(|c| c.is_ascii_digit()) => {
                    vec![format!("{before}#{rest}"), format!("{before}*{rest}")]
                }
                true => vec![format!("{before}*{rest}")],
                false => vec![format!("{before}! {rest}").trim_end().to_owned()],
            }
        }
        _ => Vec::new(),
    }
}
