//! What can be wrong with dice notation, and where.

use std::ops::Range;

/// A mistake in dice notation, or a roll that could not be finished.
///
/// Its `Display` is for logs and for hosts' data files; players get the words of `view`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem} in `{text}`")]
pub struct Error {
    pub problem: Problem,
    text: Box<str>,
    place: Range<usize>,
    /// The line in our notation, once for each thing that it may have meant.
    pub instead: Vec<String>,
}

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("nothing to roll")]
    Empty,
    #[error("too many characters")]
    TooLong,
    #[error("too many levels of brackets")]
    TooDeep,
    #[error("too many dice")]
    TooManyDice,
    #[error("too many sides")]
    TooManySides,
    #[error("too few or too many repeats")]
    Repeats,
    #[error("a number too large to work with")]
    Overflow,
    #[error("a division by zero")]
    DivisionByZero,
    #[error("a number, dice or a name is missing")]
    MissingValue,
    #[error("dice without a number of sides")]
    MissingSides,
    #[error("no dice, or dice with no sides")]
    Zero,
    #[error("a reroll or a count that names no faces")]
    MissingFaces,
    #[error("a bracket that is not closed")]
    Unclosed,
    #[error("a bracket that was not opened")]
    Unopened,
    #[error("a number that is not whole")]
    Fraction,
    #[error("an unknown name")]
    UnknownName,
    #[error("an unknown or misplaced dice modifier")]
    UnknownModifier,
    #[error("the same modifier twice")]
    RepeatedModifier,
    #[error("a keep or drop that leaves no dice, or wants more than are rolled")]
    Keep,
    #[error("dice that would be rolled for ever")]
    Endless,
    #[error("a bare r")]
    BareReroll,
    #[error("a bare x")]
    BareX,
    #[error("a bare comparison")]
    BareComparison,
    #[error("notation that other bots read in different ways")]
    Ambiguous,
    #[error("another bot's notation that has no equal here")]
    Foreign,
    #[error("modifiers that do not go together")]
    Mismatched,
    #[error("dice or arithmetic left over")]
    Leftover,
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
            instead: Vec::new(),
        }
    }

    /// A problem with `text` as a whole.
    pub fn whole(problem: Problem, text: &(impl ToString + ?Sized)) -> Self {
        let text = text.to_string();
        Self::new(problem, &text, 0..text.len())
    }

    /// The text before the place, at it, and after it. The middle is empty where something is missing.
    pub fn split(&self) -> (&str, &str, &str) {
        let (before, rest) = self.text.split_at(self.place.start);
        let (at, after) = rest.split_at(self.place.len());
        (before, at, after)
    }
}
