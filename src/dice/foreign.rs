//! The notations of Dice Maiden, Avrae and Roll20. Each is taken where it has one meaning that we
//! can roll, and refused otherwise, so that none of it passes for a label.

use std::ops::Range;

use winnow::{
    Parser,
    ascii::{Caseless, alpha1, digit1},
    combinator::{alt, delimited, eof, not, opt, peek, preceded, repeat, terminated},
    stream::Stream,
    token::{one_of, take_till, take_while},
};

use super::{
    Names, Pool, Problem,
    modifier::{self, Counted, Modifier},
    pool::{Cut, Faces, Reroll},
    token::{
        self, Input, ParseError, Step, count, is_space, spaces, starts, word_end, wrong_ahead,
    },
};

/// Dice Maiden's games, flags and modifiers that nothing here rolls, without their numbers.
const UNEQUALLED: [&str; 42] = [
    "alien",
    "aliens",
    "b",
    "bnw",
    "c",
    "cd",
    "cod",
    "conan",
    "cs",
    "dheart",
    "dn",
    "ds",
    "ess",
    "ex",
    "fitd",
    "fudge",
    "gb",
    "gbs",
    "hsh",
    "hsk",
    "hsn",
    "km",
    "lf",
    "mm",
    "mnm",
    "ms",
    "nr",
    "ol",
    "p",
    "plot",
    "s",
    "shadowrun",
    "sil",
    "sr",
    "sw",
    "tdh",
    "ul",
    "vtm",
    "wit",
    "wng",
    "ww",
    "wwc",
];

/// What Cyberpunk Red does with its d10.
pub const CPR: [Modifier; 2] = [once_from(None), Modifier::Implode(1)];

const fn once_from(face: Option<u32>) -> Modifier {
    explode_from(face, true)
}

const fn explode_from(face: Option<u32>, once: bool) -> Modifier {
    Modifier::Explode {
        faces: match face {
            Some(face) => Some(Faces::AtLeast(face)),
            None => None,
        },
        once,
        counted: Counted::OneByOne,
    }
}

/// A keyword with its number.
fn numbered<'a>(keyword: &'static str) -> impl Parser<Input<'a>, u32, ParseError> {
    preceded(Caseless(keyword), count)
}

/// A keyword whose number may be left out.
fn maybe_numbered<'a>(keyword: &'static str) -> impl Parser<Input<'a>, Option<u32>, ParseError> {
    preceded(
        Caseless(keyword),
        alt((count.map(Some), word_end.value(None))),
    )
}

fn reroll(faces: fn(u32) -> Faces, once: bool) -> impl Fn(u32) -> Modifier {
    move |face| {
        Modifier::Reroll(Reroll {
            faces: faces(face),
            once,
        })
    }
}

/// In our notation or another bot's.
pub fn modifier(input: &mut Input<'_>) -> Step<Modifier> {
    peek(one_of(|c: char| c == '!' || c.is_ascii_alphabetic())).parse_next(input)?;
    alt((modifier::own, theirs)).parse_next(input)
}

/// A modifier that only one of the bots has, and Avrae's `e`.
fn theirs(input: &mut Input<'_>) -> Step<Modifier> {
    let avrae = alt((
        numbered("ph").map(|n| Modifier::Cut(Cut::DropHighest(n))),
        numbered("pl").map(|n| Modifier::Cut(Cut::DropLowest(n))),
        preceded(Caseless("e"), modifier::faces).map(|faces| Modifier::Explode {
            faces: Some(match faces {
                Faces::Above(face) => Faces::AtLeast(face.saturating_add(1)),
                Faces::Below(face) => Faces::AtMost(face.saturating_sub(1)),
                other => other,
            }),
            once: false,
            counted: Counted::OneByOne,
        }),
    ));
    let rerolls = alt((
        numbered("irg").map(reroll(Faces::AtLeast, false)),
        numbered("ir").map(reroll(Faces::AtMost, false)),
        numbered("rg").map(reroll(Faces::AtLeast, true)),
    ));
    let counts = alt((
        numbered("tl").map(|face| Modifier::Successes(Faces::AtMost(face))),
        numbered("t").map(|face| Modifier::Successes(Faces::AtLeast(face))),
        alt((numbered("f"), numbered("f<"))).map(Modifier::Failures),
    ));
    alt((
        avrae,
        rerolls,
        counts,
        maybe_numbered("ie").map(|face| explode_from(face, false)),
        maybe_numbered("i").map(|face| Modifier::Implode(face.unwrap_or(1))),
        maybe_numbered("adv").map(|n| Modifier::Advantage(Cut::DropLowest(n.unwrap_or(1)))),
        maybe_numbered("dis").map(|n| Modifier::Advantage(Cut::DropHighest(n.unwrap_or(1)))),
    ))
    .parse_next(input)
}

/// Refuses `1d10e8`, which explodes on an 8 in Avrae, and once on 8 or more in Dice Maiden.
pub fn refuse_lone_face(input: &Input<'_>, sides: u32) -> Step<()> {
    match numbered("e").with_span().parse_next(&mut input.clone()) {
        Ok((face, place)) if face < sides => {
            let meanings = vec![format!("!{face}"), format!("!o>={face}")];
            Err(ParseError::Respell(Problem::Ambiguous, place, meanings))
        }
        _ => Ok(()),
    }
}

/// One word of modifiers. Apart from the dice, `e` and `r` are Dice Maiden's.
fn word(input: &mut Input<'_>) -> Step<Vec<Modifier>> {
    let one = alt((
        maybe_numbered("e").map(once_from),
        numbered("r").map(reroll(Faces::AtMost, true)),
        preceded(not('!'), modifier),
    ));
    let all = alt((Caseless("cpr").value(CPR.to_vec()), repeat(1.., one)));
    terminated(all, word_end).parse_next(input)
}

/// The next word, if it is modifiers for `pool` that a space sets apart from it.
pub fn spaced(input: &mut Input<'_>, pool: &Pool) -> Option<(Vec<Modifier>, Range<usize>)> {
    let mut rest = *input;
    let mut next = preceded(take_while(1.., is_space), word.with_taken().with_span());
    let ((modifiers, text), place) = next.parse_next(&mut rest).ok()?;
    // `4d6 d1` drops a die, but `8d6 d6` lacks a plus.
    let is_a_die = numbered("d")
        .parse_next(&mut Input::new(text))
        .is_ok_and(|n| n >= pool.count.min(4));
    (!is_a_die && is_notation(text, &rest, pool.sides)).then(|| {
        *input = rest;
        (modifiers, place)
    })
}

/// Whether a word that could be notation is meant as such, and is not the start of `I shoot`,
/// `CPR on Razor` or `T800`.
fn is_notation(word: &str, after: &Input<'_>, sides: u32) -> bool {
    let number = word
        .split(|c: char| !c.is_ascii_digit())
        .find(|digits| !digits.is_empty());
    if let Some(number) = number {
        return !word.starts_with(char::is_uppercase)
            || number.parse().is_ok_and(|n: u32| n <= sides);
    }
    let arithmetic = (token::operator, spaces, alt((digit1.void(), token::dice)));
    let more = alt((
        eof.void(),
        one_of(['!', ';', ')', '#']).void(),
        arithmetic.void(),
        (alpha1, digit1).void(),
    ));
    let ends = starts(after, (take_while(1.., is_space), token::operator));
    is_advantage(word) || ends || starts(after, (spaces, more))
}

/// Avrae looks for these anywhere in a line.
fn is_advantage(word: &str) -> bool {
    matches!(word, "adv" | "dis")
}

/// Refuses a label that is notation which could not be rolled.
pub fn refuse_words(input: &Input<'_>) -> Step<()> {
    let mut after = *input;
    let first: &str = take_while(0.., char::is_alphanumeric).parse_next(&mut after)?;
    let stem = first
        .split(|c: char| c.is_ascii_digit())
        .next()
        .unwrap_or(first);
    let is_known = |word: &&str| word.eq_ignore_ascii_case(stem);
    // `t7ds10` starts as something that we have, and ends as something else.
    let starts_well = stem.len() < first.len() && starts(input, modifier);
    if is_notation(first, &after, 0) {
        if starts(input, word) {
            return Err(wrong_ahead(input, Problem::UnknownModifier));
        } else if starts_well || UNEQUALLED.iter().any(is_known) {
            return Err(wrong_ahead(input, Problem::Foreign));
        }
    }
    if !input.starts_with(['#', ':']) {
        let mut rest = *input;
        for word in input.split_inclusive(is_space) {
            if is_advantage(word.trim_end_matches(is_space)) {
                return Err(wrong_ahead(&rest, Problem::UnknownModifier));
            }
            rest.next_slice(word.len());
        }
    }
    Ok(())
}

/// Refuses an explosion that would be counted otherwise here than in the bot that it comes from.
pub fn check(pool: &Pool, counted: Counted, place: Range<usize>) -> Step<()> {
    let differs = match counted {
        Counted::AsHere => false,
        Counted::OneByOne => !pool.cuts.is_empty(),
        Counted::AsOneDie => pool.successes.is_some(),
    };
    if differs {
        return Err(ParseError::Respell(
            Problem::Foreign,
            place,
            vec![pool.to_string()],
        ));
    }
    Ok(())
}

/// What may stand before the dice: a pasted `/r` or `!roll`, and Dice Maiden's `(Attack)`, which
/// is the label.
pub fn opening(input: &mut Input<'_>, names: Names<'_>) -> Step<Option<String>> {
    if !input.starts_with(['/', '!', '(']) {
        return Ok(None);
    }
    let command = (
        one_of(['/', '!']),
        alt(("roll", "r")),
        take_while(1.., is_space),
    );
    opt(command).parse_next(input)?;
    let words = take_while(1.., |c: char| c.is_alphabetic() || " '’&".contains(c));
    let label = delimited(
        '(',
        words,
        (')', spaces, peek(alt((digit1.void(), token::dice)))),
    );
    let label = label
        .map(str::trim)
        .verify(|label: &str| !label.is_empty() && names(label).is_none());
    opt(label.map(str::to_owned)).parse_next(input)
}

/// Refuses `+d20` and `-d20`, which are Dice Maiden's advantage and disadvantage.
pub fn refuse_signed_die(input: &Input<'_>) -> Step<()> {
    let mut signed = (one_of(['+', '-']), one_of(['d', 'D']), alt((digit1, "%"))).with_span();
    let Ok(((sign, _, sides), place)) = signed.parse_next(&mut input.clone()) as Step<_> else {
        return Ok(());
    };
    let meanings = match sign {
        '+' => [format!("2d{sides}kh1"), format!("1d{sides}")],
        _ => [format!("2d{sides}kl1"), format!("-1d{sides}")],
    };
    Err(ParseError::Respell(
        Problem::Ambiguous,
        place,
        meanings.into(),
    ))
}

/// The 6 of Dice Maiden's `6 4d6`.
pub fn sets(input: &mut Input<'_>) -> Step<u32> {
    let dice = peek((peek(digit1), token::dice));
    terminated(
        count.verify(|sets| (2..=20).contains(sets)),
        (take_while(1.., is_space), dice),
    )
    .parse_next(input)
}

/// The `[fire]` of `1d6[fire] + 2`. At the end of a line it is a label like any other.
pub fn annotation(input: &mut Input<'_>) -> Step<()> {
    let words = take_till(1.., [']', '['])
        .verify(|words: &str| !words.contains(|c: char| c.is_ascii_digit() || c == '+'));
    let more = peek((spaces, alt((token::operator.void(), ')'.void()))));
    (spaces, '[', words, ']', more).void().parse_next(input)
}

/// The `!` of Dice Maiden's `2d6 ! fire`.
pub fn comment_mark(input: &mut Input<'_>) -> Step<()> {
    let gap = || take_while(1.., is_space);
    (gap(), '!', gap(), peek(one_of(char::is_alphabetic)))
        .void()
        .parse_next(input)
}
