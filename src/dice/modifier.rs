//! What may follow a pool of dice, such as `!` or `kh3`.

use winnow::Parser;
use winnow::ascii::Caseless;
use winnow::combinator::{alt, opt, peek};
use winnow::stream::Location;
use winnow::token::one_of;

use super::Problem;
use super::pool::{Cut, Faces, Reroll};
use super::token::{Input, ParseError, Step, count, wrong_since};

#[derive(Clone)]
pub enum Modifier {
    Explode,
    Reroll(Reroll),
    Cut(Cut),
    Successes(Faces),
}

pub fn modifier(input: &mut Input<'_>) -> Step<Modifier> {
    peek(one_of(|c: char| c == '!' || c.is_ascii_alphabetic())).parse_next(input)?;
    let reroll = |once| move |faces| Modifier::Reroll(Reroll { faces, once });
    alt((
        '!'.value(Modifier::Explode),
        with_faces("ro").map(reroll(true)),
        with_faces("rr").map(reroll(false)),
        with_faces("cs").map(Modifier::Successes),
        cut.map(Modifier::Cut),
    ))
    .parse_next(input)
}

fn cut(input: &mut Input<'_>) -> Step<Cut> {
    let kind = alt((
        Caseless("kl").value(Cut::KeepLowest as fn(u32) -> Cut),
        alt((Caseless("kh"), Caseless("k"))).value(Cut::KeepHighest as _),
        Caseless("dh").value(Cut::DropHighest as _),
        alt((Caseless("dl"), Caseless("d"))).value(Cut::DropLowest as _),
    ))
    .parse_next(input)?;
    match opt(count).parse_next(input)? {
        Some(n) => Ok(kind(n)),
        // The start of a word, as in `2d6damage`, and not of the next modifier.
        None if input.starts_with(|c: char| c.is_alphabetic() && !"cCrR".contains(c)) => {
            Err(ParseError::NoMatch)
        }
        None => Ok(kind(1)),
    }
}

/// `keyword` and the faces that it applies to.
fn with_faces<'a>(keyword: &'static str) -> impl Parser<Input<'a>, Faces, ParseError> {
    move |input: &mut Input<'a>| {
        let start = input.current_token_start();
        Caseless(keyword).parse_next(input)?;
        if input.starts_with(char::is_alphabetic) {
            return Err(ParseError::NoMatch);
        }
        let kind = alt((
            alt(("<=", "≤")).value(Faces::AtMost as fn(u32) -> Faces),
            alt((">=", "≥")).value(Faces::AtLeast as _),
            '<'.value(Faces::Below as _),
            '>'.value(Faces::Above as _),
            opt('=').value(Faces::Exactly as _),
        ))
        .parse_next(input)?;
        let face = opt(count).parse_next(input)?;
        face.map(kind)
            .ok_or_else(|| wrong_since(start, input, Problem::MissingFaces))
    }
}
