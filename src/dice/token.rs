//! The smallest pieces of the notation, and the error that its parsers share.

use std::ops::Range;

use winnow::{
    LocatingSlice, Parser,
    ascii::{digit0, digit1},
    combinator::{alt, dispatch, empty, fail, not, peek},
    error::ParserError,
    stream::{Location, Stream},
    token::{any, one_of},
};

use super::{Op, Problem};

pub type Input<'a> = LocatingSlice<&'a str>;
pub type Step<T> = Result<T, ParseError>;

/// Why a parser gave no value.
#[derive(Debug)]
pub enum ParseError {
    /// The text is something else: try the next alternative.
    NoMatch,
    /// The text is wrong at these bytes: try nothing more.
    Wrong(Problem, Range<usize>),
    /// The same, with what could stand in the place of those bytes.
    Respell(Problem, Range<usize>, Vec<String>),
}

impl ParserError<Input<'_>> for ParseError {
    type Inner = Self;

    fn from_input(_: &Input<'_>) -> Self {
        Self::NoMatch
    }

    fn is_backtrack(&self) -> bool {
        matches!(self, Self::NoMatch)
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

/// Blames what was read since `start`.
pub fn wrong_since(start: usize, input: &Input<'_>, problem: Problem) -> ParseError {
    ParseError::Wrong(problem, start..input.current_token_start())
}

/// Blames the text from here to the next space.
pub fn wrong_ahead(input: &Input<'_>, problem: Problem) -> ParseError {
    let start = input.current_token_start();
    let length = input.find(is_space).unwrap_or(input.len());
    ParseError::Wrong(problem, start..start + length)
}

/// Pasted text brings no-break and zero-width spaces with it.
pub fn is_space(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}

#[inline]
pub fn spaces(input: &mut Input<'_>) -> Step<()> {
    input.next_slice(input.len() - input.trim_start_matches(is_space).len());
    Ok(())
}

/// The `d` of `2d6`, or the German `w`.
pub fn die_letter(input: &mut Input<'_>) -> Step<()> {
    one_of(['d', 'D', 'w', 'W']).void().parse_next(input)
}

/// `2d6` or `d%`, whatever follows it.
pub fn dice(input: &mut Input<'_>) -> Step<()> {
    (digit0, die_letter, alt((digit1, "%")))
        .void()
        .parse_next(input)
}

pub fn word_end(input: &mut Input<'_>) -> Step<()> {
    not(one_of(char::is_alphanumeric)).parse_next(input)
}

pub fn starts<'a, T>(input: &Input<'a>, parser: impl Parser<Input<'a>, T, ParseError>) -> bool {
    peek(parser).parse_next(&mut input.clone()).is_ok()
}

/// Phones and word processors turn a minus into any of several dashes.
pub fn operator(input: &mut Input<'_>) -> Step<Op> {
    dispatch! { any;
        '+' | '＋' => empty.value(Op::Add),
        '-' | '−' | '\u{2010}'..='\u{2015}' | '－' => empty.value(Op::Subtract),
        '*' | '×' | '·' => empty.value(Op::Multiply),
        '/' | '÷' => empty.value(Op::Divide),
        _ => fail,
    }
    .parse_next(input)
}

/// Digits as a count. A huge one saturates, and is refused by the limit on what it counts.
pub fn count(input: &mut Input<'_>) -> Step<u32> {
    digit1
        .map(|digits: &str| digits.parse().unwrap_or(u32::MAX))
        .parse_next(input)
}

/// The longest name on the sheet that `text` starts with, and its value. Failing that, the
/// words that were tried.
pub fn name<'a>(text: &'a str, names: super::Names<'_>) -> Result<(&'a str, i32), &'a str> {
    const MOST_WORDS: usize = 8;
    let mut ends = Vec::new();
    let mut open = 0_u32;
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        let word_follows = text[end..].starts_with(char::is_alphanumeric);
        // Skills hold punctuation: Dodge & Escape, Awareness/Notice, Pilot (Gyro). Arithmetic
        // is never offered, since a sheet may well ignore punctuation when it matches.
        match c {
            _ if c.is_alphanumeric() && (word_follows || open > 0) => {}
            _ if c.is_alphanumeric() => ends.push(end),
            '(' => open += 1,
            ')' if open > 0 => {
                open -= 1;
                ends.push(end);
            }
            '/' | '-'
                if ends.last() == Some(&at) && text[end..].starts_with(char::is_alphabetic) => {}
            '&' | ':' | '.' | '_' | '\'' | '’' => {}
            _ if is_space(c) => {}
            _ => break,
        }
        if ends.len() == MOST_WORDS {
            break;
        }
    }
    let mut longest_first = ends.iter().rev().map(|&end| &text[..end]);
    let tried = &text[..ends.last().copied().unwrap_or(0)];
    longest_first
        .find_map(|name| Some((name, names(name)?)))
        .ok_or(tried)
}
