//! What can be wrong with dice notation, and where.

use std::ops::Range;

/// A mistake in dice notation, or a roll that could not be finished.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem} in `{text}`")]
pub struct Error {
    pub problem: Problem,
    text: Box<str>,
    place: Range<usize>,
}

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("damage must be plain dice and a number, such as 2d6+1")]
    NotAFormula,
    #[error("more dice, sides or bonus than damage may have")]
    FormulaTooBig,
}

impl Error {
    pub(super) fn new(problem: Problem, text: &str, place: Range<usize>) -> Self {
        let text = text.into();
        Self {
            problem,
            text,
            place,
        }
    }
}
