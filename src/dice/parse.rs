//! The grammar.
//!
//! ```text
//! line    = [count "#"] sum [label]
//! sum     = product {("+" | "-") product}
//! product = value {("*" | "/") value}
//! value   = ("+" | "-") value | "(" sum ")" | pool | number | name
//! pool    = [count] "d" (count | "%") {modifier}
//! ```

use winnow::Parser;
use winnow::ascii::digit1;
use winnow::combinator::{alt, opt, preceded, terminated};
use winnow::stream::{Location, Stream};

use super::modifier::{Modifier, modifier};
use super::token::{self, Input, ParseError, Step, count, spaces, wrong_ahead, wrong_since};
use super::{Error, Expr, Names, Op, Parsed, Pool, Problem, label};
use super::{MAX_DEPTH, MAX_DICE, MAX_LENGTH, MAX_REPEATS, MAX_SIDES};

/// Reads a line of dice notation, taking the values of any names from `names`.
pub fn parse(text: &str, names: Names<'_>) -> Result<Parsed, Error> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(Error::whole(Problem::TooLong, ""));
    }
    if text.chars().all(token::is_space) {
        return Err(Error::whole(Problem::Empty, ""));
    }
    let mut grammar = Grammar { names, depth: 0 };
    grammar
        .line(&mut Input::new(text))
        .map_err(|stop| match stop {
            ParseError::Wrong(problem, place) => Error::new(problem, text, place),
            ParseError::NoMatch => Error::whole(Problem::MissingValue, text),
        })
}

struct Grammar<'a> {
    names: Names<'a>,
    depth: usize,
}

impl Grammar<'_> {
    fn line(&mut self, input: &mut Input<'_>) -> Step<Parsed> {
        spaces(input)?;
        let start = input.current_token_start();
        let repeat = opt(terminated(count, (spaces, '#')))
            .parse_next(input)?
            .unwrap_or(1);
        if !(1..=MAX_REPEATS).contains(&repeat) {
            return Err(wrong_since(start, input, Problem::Repeats));
        }
        let expr = self.sum(input)?;
        if expr.dice() * u64::from(repeat) > u64::from(MAX_DICE) {
            return Err(wrong_since(start, input, Problem::TooManyDice));
        }
        let label = label::label(input, self.names)?;
        Ok(Parsed {
            repeat,
            expr,
            label,
        })
    }

    fn sum(&mut self, input: &mut Input<'_>) -> Step<Expr> {
        self.chain(input, [Op::Add, Op::Subtract], Self::product)
    }

    fn product(&mut self, input: &mut Input<'_>) -> Step<Expr> {
        self.chain(input, [Op::Multiply, Op::Divide], Self::value)
    }

    /// Operands joined from the left by either of `ops`.
    fn chain(
        &mut self,
        input: &mut Input<'_>,
        ops: [Op; 2],
        operand: fn(&mut Self, &mut Input<'_>) -> Step<Expr>,
    ) -> Step<Expr> {
        let mut joint = opt(preceded(
            spaces,
            token::operator.verify(|op| ops.contains(op)),
        ));
        let mut left = operand(self, input)?;
        while let Some(op) = joint.parse_next(input)? {
            left = Expr::Binary(op, Box::new([left, operand(self, input)?]));
        }
        Ok(left)
    }

    fn value(&mut self, input: &mut Input<'_>) -> Step<Expr> {
        let mut negative = false;
        let sign = token::operator.verify(|op| matches!(op, Op::Add | Op::Subtract));
        let mut sign = preceded(spaces, opt(sign));
        while let Some(op) = sign.parse_next(input)? {
            negative ^= op == Op::Subtract;
        }
        let value = if input.starts_with('(') {
            self.bracketed(input)?
        } else if let Some(value) = opt(alt((pool.map(Expr::Pool), number))).parse_next(input)? {
            value
        } else {
            self.name(input)?
        };
        Ok(if negative {
            Expr::Negated(Box::new(value))
        } else {
            value
        })
    }

    fn bracketed(&mut self, input: &mut Input<'_>) -> Step<Expr> {
        let opening = '('.span().parse_next(input)?;
        if self.depth == MAX_DEPTH {
            return Err(ParseError::Wrong(Problem::TooDeep, opening));
        }
        self.depth += 1;
        let inner = self.sum(input)?;
        self.depth -= 1;
        if opt((spaces, ')')).parse_next(input)?.is_some() {
            return Ok(Expr::Bracketed(Box::new(inner)));
        }
        if !input.contains(')') {
            return Err(ParseError::Wrong(Problem::Unclosed, opening));
        }
        label::refuse_notation(input)?;
        Err(wrong_ahead(input, Problem::Leftover))
    }

    fn name(&self, input: &mut Input<'_>) -> Step<Expr> {
        if !input.starts_with(char::is_alphabetic) {
            return Err(wrong_ahead(input, Problem::MissingValue));
        }
        let start = input.current_token_start();
        match token::name(input, self.names) {
            Ok((name, value)) => {
                input.next_slice(name.len());
                Ok(Expr::Name(name.into(), value))
            }
            Err(tried) => Err(ParseError::Wrong(
                Problem::UnknownName,
                start..start + tried.len(),
            )),
        }
    }
}

fn number(input: &mut Input<'_>) -> Step<Expr> {
    let (digits, place) = digit1.with_span().parse_next(input)?;
    digits
        .parse()
        .map(Expr::Number)
        .map_err(|_| ParseError::Wrong(Problem::Overflow, place))
}

fn pool(input: &mut Input<'_>) -> Step<Pool> {
    let start = input.current_token_start();
    let dice = terminated(opt(count), token::die_letter).parse_next(input)?;
    let Some(sides) = opt(alt((count, '%'.value(100)))).parse_next(input)? else {
        // With no count in front, the letter may begin a name such as Dodge.
        return Err(match dice {
            Some(_) => wrong_since(start, input, Problem::MissingSides),
            None => ParseError::NoMatch,
        });
    };
    let mut pool = Pool::plain(dice.unwrap_or(1), sides);
    if pool.count > MAX_DICE {
        return Err(wrong_since(start, input, Problem::TooManyDice));
    } else if sides > MAX_SIDES {
        return Err(wrong_since(start, input, Problem::TooManySides));
    } else if pool.count == 0 || sides == 0 {
        return Err(wrong_since(start, input, Problem::Zero));
    }
    while let Some((modifier, place)) = opt(modifier.with_span()).parse_next(input)? {
        let repeated = match modifier {
            Modifier::Explode => std::mem::replace(&mut pool.explode, true),
            Modifier::Reroll(reroll) => pool.reroll.replace(reroll).is_some(),
            Modifier::Successes(faces) => pool.successes.replace(faces).is_some(),
            Modifier::Cut(cut) => {
                pool.cuts.push(cut);
                false
            }
        };
        if repeated {
            return Err(ParseError::Wrong(Problem::RepeatedModifier, place));
        }
    }
    pool.check()
        .map_err(|problem| wrong_since(start, input, problem))?;
    Ok(pool)
}
