//! What may follow a pool of dice with no space, such as `!` or `kh3`.

use winnow::{
    Parser,
    ascii::Caseless,
    combinator::{alt, opt, preceded},
    stream::Location,
    token::one_of,
};

use super::{
    MAX_DICE, Pool, Problem,
    pool::{Cut, Explode, Faces, Reroll},
    token::{Input, ParseError, Step, count, wrong_since},
};

#[derive(Clone, Copy)]
pub enum Modifier {
    /// With no faces, the highest explodes.
    Explode {
        faces: Option<Faces>,
        once: bool,
        counted: Counted,
    },
    Implode(u32),
    Reroll(Reroll),
    Cut(Cut),
    /// Adds as many dice as the cut drops.
    Advantage(Cut),
    Successes(Faces),
    Failures(u32),
}

/// How the bot whose notation this is counts the throws of an explosion.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Counted {
    /// As one die to keep or drop, and one by one for successes.
    #[default]
    AsHere,
    OneByOne,
    AsOneDie,
}

impl Pool {
    /// `counted` remembers whose explosion it is, to check it against their counting.
    pub(super) fn modify(
        &mut self,
        modifier: Modifier,
        counted: &mut Counted,
    ) -> Result<(), Problem> {
        let repeated = match modifier {
            Modifier::Explode {
                faces,
                once,
                counted: theirs,
            } => {
                let highest = |faces: &Faces| *faces == Faces::AtLeast(self.sides);
                let faces = faces.filter(|faces| !highest(faces));
                let faces = faces.unwrap_or(Faces::Exactly(self.sides));
                *counted = theirs;
                self.explode.replace(Explode { faces, once }).is_some()
            }
            Modifier::Implode(face) => self.implode.replace(face).is_some(),
            Modifier::Reroll(reroll) => self.reroll.replace(reroll).is_some(),
            Modifier::Successes(faces) => self.successes.replace(faces).is_some(),
            Modifier::Failures(face) => self.failures.replace(face).is_some(),
            Modifier::Cut(cut) => {
                self.cuts.push(cut);
                false
            }
            Modifier::Advantage(cut) => {
                let (Cut::DropLowest(more)
                | Cut::DropHighest(more)
                | Cut::KeepLowest(more)
                | Cut::KeepHighest(more)) = cut;
                self.count = self.count.saturating_add(more);
                self.cuts.push(cut);
                // Dice Maiden cancels one against the other.
                self.cuts.len() > 1
            }
        };
        if repeated {
            Err(Problem::RepeatedModifier)
        } else if self.count > MAX_DICE {
            Err(Problem::TooManyDice)
        } else {
            Ok(())
        }
    }
}

/// In our own notation.
pub fn own(input: &mut Input<'_>) -> Step<Modifier> {
    let reroll = |once| move |faces| Modifier::Reroll(Reroll { faces, once });
    alt((
        explosion,
        with_faces("ro").map(reroll(true)),
        with_faces("rr").map(reroll(false)),
        with_faces("cs").map(Modifier::Successes),
        cut.map(Modifier::Cut),
    ))
    .parse_next(input)
}

/// `!`, `!o`, `!>=8` and Roll20's `!!`. As in Roll20, `!>8` takes in the 8.
fn explosion(input: &mut Input<'_>) -> Step<Modifier> {
    let second = preceded('!', opt(one_of(['!', 'o', 'O']))).parse_next(input)?;
    let faces = opt(faces).parse_next(input)?.map(|faces| match faces {
        Faces::Above(face) => Faces::AtLeast(face),
        Faces::Below(face) => Faces::AtMost(face),
        other => other,
    });
    Ok(Modifier::Explode {
        faces,
        once: matches!(second, Some('o' | 'O')),
        counted: match second {
            Some('!') => Counted::AsOneDie,
            _ => Counted::AsHere,
        },
    })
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
        let kind = comparison(input)?;
        let face = opt(count).parse_next(input)?;
        face.map(kind)
            .ok_or_else(|| wrong_since(start, input, Problem::MissingFaces))
    }
}

pub fn faces(input: &mut Input<'_>) -> Step<Faces> {
    (comparison, count)
        .map(|(kind, face)| kind(face))
        .parse_next(input)
}

fn comparison(input: &mut Input<'_>) -> Step<fn(u32) -> Faces> {
    alt((
        alt(("<=", "≤")).value(Faces::AtMost as fn(u32) -> Faces),
        alt((">=", "≥")).value(Faces::AtLeast as _),
        '<'.value(Faces::Below as _),
        '>'.value(Faces::Above as _),
        opt('=').value(Faces::Exactly as _),
    ))
    .parse_next(input)
}
