//! What follows an expression. Words are its label; whatever might have been meant to count
//! is refused, because a roll that quietly drops a bonus is worse than no roll.

use winnow::{
    Parser,
    ascii::digit1,
    combinator::{alt, opt, repeat},
    stream::Stream,
    token::{one_of, take_while},
};

use super::{
    Names, Op, Problem, foreign,
    foreign::modifier,
    token::{self, Input, Step, dice, is_space, spaces, starts, word_end, wrong_ahead},
};

pub fn label(input: &mut Input<'_>, names: Names<'_>) -> Step<Option<String>> {
    if input.is_empty() {
        return Ok(None);
    }
    if opt(foreign::comment_mark).parse_next(input)?.is_none() {
        refuse_notation(input)?;
        foreign::refuse_words(input)?;
    }
    take_while(0.., |c| is_space(c) || matches!(c, '#' | ':' | ',' | ';')).parse_next(input)?;
    if starts(
        input,
        (
            take_while(0.., ['(', '[']),
            alt((dice, (digit1, word_end).void())),
        ),
    ) {
        return Err(wrong_ahead(input, Problem::Leftover));
    }
    let label = input.trim_end_matches(is_space);
    let mut word_start = 0;
    for (at, c) in label.char_indices() {
        let mut rest = *input;
        rest.next_slice(at);
        let word_before = &label[word_start..at];
        if (word_before.is_empty() && starts(&rest, dice))
            || is_arithmetic(word_before, rest, names)
        {
            return Err(wrong_ahead(&rest, Problem::Leftover));
        }
        if !c.is_alphanumeric() {
            word_start = at + c.len_utf8();
        }
    }
    Ok((!label.is_empty()).then(|| label.to_owned()))
}

/// Refuses other bots' notation, and ours out of place, straight after a value. Skips spaces.
pub fn refuse_notation(input: &mut Input<'_>) -> Step<()> {
    let attached = !input.starts_with(is_space);
    spaces(input)?;
    let comparison = || one_of(['<', '>', '=', '≤', '≥']);
    let modifiers = repeat(1.., modifier).map(|()| ()).take();
    // `I shoot` and `e-mail` are words, and `T800` is a model.
    let modifiers =
        modifiers.verify(|word: &str| word.starts_with(['k', 'K', 'd', 'D', 'r', 'R', 'c', 'C']));
    // Apart from the dice and with no number after it, the letter is a word: X-22, R&D.
    let bare = |letter: [char; 2]| {
        let number = alt((dice, (digit1, word_end).void()));
        starts(input, (one_of(letter), opt(comparison()), spaces, number))
            || (attached && starts(input, (one_of(letter), word_end)))
    };
    let problem = if bare(['r', 'R']) {
        Problem::BareReroll
    } else if bare(['x', 'X']) {
        Problem::BareX
    } else if starts(input, (comparison(), opt('='), spaces, digit1)) {
        Problem::BareComparison
    } else if attached && starts(input, (one_of(['.', ',']), digit1, word_end)) {
        Problem::Fraction
    } else if input.starts_with(')') {
        Problem::Unopened
    } else if starts(input, dice) || input.starts_with(['^', '%']) {
        Problem::Leftover
    } else if (attached && input.starts_with(char::is_alphanumeric))
        || input.starts_with('!')
        || starts(input, (modifiers, word_end))
    {
        Problem::UnknownModifier
    } else {
        return Ok(());
    };
    Err(wrong_ahead(input, problem))
}

/// Whether `rest` starts with an operator that is more than punctuation.
fn is_arithmetic(word_before: &str, mut rest: Input<'_>, names: Names<'_>) -> bool {
    let Ok(op) = token::operator(&mut rest) else {
        return false;
    };
    let model_number = op == Op::Subtract
        && word_before.ends_with(char::is_uppercase)
        && rest.starts_with(|c: char| c.is_ascii_digit())
        && names(word_before).is_none();
    if model_number {
        // AK-47, MP-2013
        return false;
    }
    let operand = rest.trim_start_matches(|c| is_space(c) || c == '(');
    operand.starts_with(|c: char| c.is_ascii_digit())
        || match op {
            Op::Add => operand.starts_with(char::is_alphabetic),
            // Awareness/Notice and hand-to-hand are words.
            _ => word_before.is_empty() && token::name(operand, names).is_ok(),
        }
}
