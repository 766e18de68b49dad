//! The grammar.
//!
//! ```text
//! line    = [count "#"] sum [label]
//! sum     = product {("+" | "-") product}
//! product = value {("*" | "/") value}
//! value   = ("+" | "-") value | "(" sum ")" | pool | number | name
//! pool    = [count] "d" (count | "%") {modifier}
//! ```
//!
//! [`foreign`] adds what other bots write.

use std::ops::Range;

use winnow::{
    Parser,
    ascii::digit1,
    combinator::{alt, opt, preceded, terminated},
    stream::{Location, Stream},
};

use super::{
    Error, Expr, MAX_DEPTH, MAX_DICE, MAX_LENGTH, MAX_REPEATS, MAX_SIDES, Names, Op, Parsed, Pool,
    Problem, foreign,
    foreign::modifier,
    label,
    modifier::{Counted, Modifier},
    respell,
    token::{self, Input, ParseError, Step, count, spaces, wrong_ahead, wrong_since},
};

/// Reads a line of dice notation, taking the values of any names from `names`.
pub fn parse(text: &str, names: Names<'_>) -> Result<Parsed, Error> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(Error::whole(Problem::TooLong, ""));
    }
    if text.chars().all(token::is_space) {
        return Err(Error::whole(Problem::Empty, ""));
    }
    let read = |text: &str| {
        Grammar {
            names,
            depth: 0,
            counted: Counted::AsHere,
        }
        .line(&mut Input::new(text))
    };
    let (problem, place, lines) = match read(text) {
        Ok(parsed) => return Ok(parsed),
        Err(ParseError::NoMatch) => return Err(Error::whole(Problem::MissingValue, text)),
        Err(ParseError::Wrong(problem, place)) => {
            let lines = respell::lines(problem, text, place.start);
            (problem, place, lines)
        }
        Err(ParseError::Respell(problem, place, spellings)) => {
            let line = |ours| format!("{}{ours}{}", &text[..place.start], &text[place.end..]);
            let lines = spellings.into_iter().map(line).collect();
            (problem, place, lines)
        }
    };
    let mut error = Error::new(problem, text, place);
    error.instead = lines;
    error.instead.retain(|line| read(line).is_ok());
    Err(error)
}

struct Grammar<'a> {
    names: Names<'a>,
    depth: usize,
    /// Of the latest pool.
    counted: Counted,
}

impl Grammar<'_> {
    fn line(&mut self, input: &mut Input<'_>) -> Step<Parsed> {
        spaces(input)?;
        let title = foreign::opening(input, self.names)?;
        let start = input.current_token_start();
        let repeat = opt(alt((terminated(count, (spaces, '#')), foreign::sets)))
            .parse_next(input)?
            .unwrap_or(1);
        if !(1..=MAX_REPEATS).contains(&repeat) {
            return Err(wrong_since(start, input, Problem::Repeats));
        }
        foreign::refuse_signed_die(input)?;
        let mut expr = self.sum(input)?;
        self.late_modifiers(input, &mut expr, start)?;
        if expr.dice() * u64::from(repeat) > u64::from(MAX_DICE) {
            return Err(wrong_since(start, input, Problem::TooManyDice));
        }
        let label = match (title, label::label(input, self.names)?) {
            (Some(title), Some(label)) => Some(format!("{title}: {label}")),
            (title, label) => title.or(label),
        };
        Ok(Parsed {
            repeat,
            expr,
            label,
        })
    }

    /// In `1d20 + 5 adv` there is only one pool that the modifier can be for.
    fn late_modifiers(&mut self, input: &mut Input<'_>, expr: &mut Expr, start: usize) -> Step<()> {
        if input.is_empty() {
            return Ok(());
        }
        let [pool] = &mut expr.pools()[..] else {
            return Ok(());
        };
        let successes = pool.successes;
        self.spaced_modifiers(input, pool)?;
        let place = start..input.current_token_start();
        pool.check()
            .map_err(|problem| ParseError::Wrong(problem, place.clone()))?;
        // Dice Maiden adds the 2 of `6d10 + 2 t7` to each die.
        let counts_late = pool.successes != successes;
        if counts_late || foreign::check(pool, self.counted, place.clone()).is_err() {
            return Err(ParseError::Respell(
                Problem::Foreign,
                place,
                vec![expr.to_string()],
            ));
        }
        Ok(())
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
        } else if let Some(value) =
            opt(|input: &mut Input<'_>| self.pool(input)).parse_next(input)?
        {
            Expr::Pool(value)
        } else if let Some(value) = opt(number).parse_next(input)? {
            value
        } else {
            self.name(input)?
        };
        opt(foreign::annotation).parse_next(input)?;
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

    fn pool(&mut self, input: &mut Input<'_>) -> Step<Pool> {
        let start = input.current_token_start();
        let mut pool = dice(input)?;
        self.counted = Counted::AsHere;
        loop {
            foreign::refuse_lone_face(input, pool.sides)?;
            let Some((modifier, place)) = opt(modifier.with_span()).parse_next(input)? else {
                break;
            };
            self.modify(&mut pool, modifier, &place)?;
        }
        self.spaced_modifiers(input, &mut pool)?;
        pool.check()
            .map_err(|problem| wrong_since(start, input, problem))?;
        foreign::check(&pool, self.counted, start..input.current_token_start())?;
        Ok(pool)
    }

    fn spaced_modifiers(&mut self, input: &mut Input<'_>, pool: &mut Pool) -> Step<()> {
        while let Some((modifiers, place)) = foreign::spaced(input, pool) {
            for modifier in modifiers {
                self.modify(pool, modifier, &place)?;
            }
        }
        Ok(())
    }

    fn modify(&mut self, pool: &mut Pool, modifier: Modifier, place: &Range<usize>) -> Step<()> {
        pool.modify(modifier, &mut self.counted)
            .map_err(|problem| ParseError::Wrong(problem, place.clone()))
    }

    fn name(&mut self, input: &mut Input<'_>) -> Step<Expr> {
        if !input.starts_with(char::is_alphabetic) {
            return Err(wrong_ahead(input, Problem::MissingValue));
        }
        let start = input.current_token_start();
        match token::name(input, self.names) {
            Ok((name, value)) => {
                input.next_slice(name.len());
                Ok(Expr::Name(name.into(), value))
            }
            // Dice Maiden's short form, as in `cpr + 5`.
            Err(tried) if tried.eq_ignore_ascii_case("cpr") => {
                input.next_slice(tried.len());
                let mut pool = Pool::plain(1, 10);
                for modifier in foreign::CPR {
                    self.modify(&mut pool, modifier, &(start..start))?;
                }
                Ok(Expr::Pool(pool))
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

/// A pool before its modifiers.
fn dice(input: &mut Input<'_>) -> Step<Pool> {
    let start = input.current_token_start();
    let dice = terminated(opt(count), token::die_letter).parse_next(input)?;
    let Some(sides) = opt(alt((count, '%'.value(100)))).parse_next(input)? else {
        // With no count in front, the letter may begin a name such as Dodge.
        return Err(match dice {
            Some(_) => wrong_since(start, input, Problem::MissingSides),
            None => ParseError::NoMatch,
        });
    };
    let pool = Pool::plain(dice.unwrap_or(1), sides);
    if pool.count > MAX_DICE {
        return Err(wrong_since(start, input, Problem::TooManyDice));
    } else if sides > MAX_SIDES {
        return Err(wrong_since(start, input, Problem::TooManySides));
    } else if pool.count == 0 || sides == 0 {
        return Err(wrong_since(start, input, Problem::Zero));
    }
    Ok(pool)
}
