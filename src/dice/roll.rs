//! The rolled tree: an expression with every face that fell.

use smallvec::SmallVec;

use super::{Error, Expr, MAX_DICE, Op, Parsed, Pool, Problem, Source};

/// One roll of an expression. It displays as its working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolled {
    total: i64,
    pub(super) node: Node,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Node {
    Number,
    Name(Box<str>),
    Pool(Pool, Vec<Face>),
    Negated(Box<Rolled>),
    Bracketed(Box<Rolled>),
    Binary(Op, Box<[Rolled; 2]>),
}

/// One throw. A die is a run of these, up to the one that is [`Then::Done`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Face {
    pub value: u32,
    pub then: Then,
    pub dropped: bool,
    /// It follows an implosion.
    pub subtracted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Then {
    Done,
    Rerolled,
    Exploded,
    Imploded,
}

impl Rolled {
    pub fn total(&self) -> i64 {
        self.total
    }
}

impl Parsed {
    /// Rolls each repeat. They share one budget of [`MAX_DICE`], which ends any chain of rerolls.
    pub fn roll(&self, source: &mut dyn Source) -> Result<Vec<Rolled>, Error> {
        let mut roller = Roller {
            source,
            budget: MAX_DICE,
        };
        let rolls = (0..self.repeat).map(|_| roller.expr(&self.expr));
        rolls
            .collect::<Result<_, _>>()
            .map_err(|problem| Error::whole(problem, &self.expr))
    }
}

struct Roller<'a> {
    source: &'a mut dyn Source,
    budget: u32,
}

impl Roller<'_> {
    fn expr(&mut self, expr: &Expr) -> Result<Rolled, Problem> {
        let (total, node) = match expr {
            Expr::Number(n) => (*n, Node::Number),
            Expr::Name(name, n) => ((*n).into(), Node::Name(name.clone())),
            Expr::Pool(pool) => return self.pool(pool),
            Expr::Negated(inner) => {
                let inner = self.expr(inner)?;
                (
                    Op::Subtract.apply(0, inner.total)?,
                    Node::Negated(Box::new(inner)),
                )
            }
            Expr::Bracketed(inner) => {
                let inner = self.expr(inner)?;
                (inner.total, Node::Bracketed(Box::new(inner)))
            }
            Expr::Binary(op, sides) => {
                let sides = Box::new([self.expr(&sides[0])?, self.expr(&sides[1])?]);
                (
                    op.apply(sides[0].total, sides[1].total)?,
                    Node::Binary(*op, sides),
                )
            }
        };
        Ok(Rolled { total, node })
    }

    fn pool(&mut self, pool: &Pool) -> Result<Rolled, Problem> {
        let mut faces = Vec::with_capacity(pool.count as usize);
        for _ in 0..pool.count {
            self.die(pool, &mut faces)?;
        }
        if !pool.cuts.is_empty() {
            drop_dice(pool, &mut faces);
        }
        let counted = faces
            .iter()
            .filter(|face| !face.dropped && face.then != Then::Rerolled);
        let sign = |face: &Face| if face.subtracted { -1 } else { 1 };
        let total = counted
            .map(|face| sign(face) * pool.score(face.value))
            .sum();
        Ok(Rolled {
            total,
            node: Node::Pool(pool.clone(), faces),
        })
    }

    fn die(&mut self, pool: &Pool, faces: &mut Vec<Face>) -> Result<(), Problem> {
        // What came of the last throw, and of the last one that stood.
        let (mut then, mut stood) = (Then::Done, Then::Done);
        loop {
            self.budget = self.budget.checked_sub(1).ok_or(Problem::TooManyDice)?;
            let value = self.source.roll(pool.sides);
            let reroll = pool
                .reroll
                .filter(|reroll| !(reroll.once && then == Then::Rerolled));
            then = if reroll.is_some_and(|reroll| reroll.faces.contains(value)) {
                Then::Rerolled
            } else if stood == Then::Imploded || stood == Then::Exploded && pool.explodes_once() {
                Then::Done
            } else if stood == Then::Done && pool.implodes_on(value) {
                Then::Imploded
            } else if pool.explodes_on(value) {
                Then::Exploded
            } else {
                Then::Done
            };
            faces.push(Face {
                value,
                then,
                dropped: false,
                subtracted: stood == Then::Imploded,
            });
            match then {
                Then::Done => return Ok(()),
                Then::Rerolled => {}
                Then::Exploded | Then::Imploded => stood = then,
            }
        }
    }
}

/// Marks the dice outside the kept ranks. An exploded die ranks by its whole chain.
fn drop_dice(pool: &Pool, faces: &mut [Face]) {
    let dice = faces.split_inclusive_mut(|face| face.then == Then::Done);
    let mut dice: SmallVec<[&mut [Face]; 16]> = dice.collect();
    dice.sort_by_key(|die| {
        let standing = die.iter().filter(|face| face.then != Then::Rerolled);
        standing.map(|face| u64::from(face.value)).sum::<u64>()
    });
    let kept = pool.kept();
    for (rank, die) in (0..).zip(dice) {
        for face in die {
            face.dropped = !kept.contains(&rank);
        }
    }
}
