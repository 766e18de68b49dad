//! A roll written out so that a player can check it: `4d6kh3 [6, 5, 3, (1)] + REF 8`.

use std::fmt::{self, Write};

use super::{
    Pool,
    roll::{Face, Node, Rolled, Then},
};

/// The most faces that one roll's working lists.
const FACES_SHOWN: usize = 100;

impl fmt::Display for Rolled {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Working {
            out,
            faces_left: FACES_SHOWN,
        }
        .write(self)
    }
}

struct Working<'a, 'f> {
    out: &'a mut fmt::Formatter<'f>,
    faces_left: usize,
}

impl Working<'_, '_> {
    fn write(&mut self, rolled: &Rolled) -> fmt::Result {
        match &rolled.node {
            Node::Number => fmt::Display::fmt(&rolled.total(), self.out),
            Node::Name(name) => write!(self.out, "{name} {}", rolled.total()),
            Node::Pool(pool, faces) => self.pool(pool, faces, rolled.total()),
            Node::Negated(inner) => {
                self.out.write_char('-')?;
                self.write(inner)
            }
            Node::Bracketed(inner) => {
                self.out.write_char('(')?;
                self.write(inner)?;
                self.out.write_char(')')
            }
            Node::Binary(op, sides) => {
                self.write(&sides[0])?;
                self.out.write_str(op.spaced())?;
                self.write(&sides[1])
            }
        }
    }

    /// A pool with too many faces gives its first few, and its value so that the sum still checks.
    fn pool(&mut self, pool: &Pool, faces: &[Face], value: i64) -> fmt::Result {
        const SAMPLE: usize = 10;
        let fits = faces.len() <= self.faces_left;
        let mut room = if fits {
            faces.len()
        } else {
            self.faces_left.min(SAMPLE)
        };
        self.faces_left -= room;
        fmt::Display::fmt(pool, self.out)?;
        self.out.write_str(" [")?;
        let mut separator = "";
        for die in faces.split_inclusive(|face| face.then == Then::Done) {
            let Some(left) = room.checked_sub(die.len()) else {
                return write!(self.out, "{separator}… = {value}]");
            };
            room = left;
            self.out.write_str(separator)?;
            self.die(pool, die)?;
            separator = ", ";
        }
        self.out.write_char(']')
    }

    fn die(&mut self, pool: &Pool, die: &[Face]) -> fmt::Result {
        let dropped = die.iter().any(|face| face.dropped);
        if dropped {
            self.out.write_char('(')?;
        }
        for face in die {
            fmt::Display::fmt(&face.value, self.out)?;
            let counts = !dropped && face.then != Then::Rerolled;
            if counts
                && pool
                    .successes
                    .is_some_and(|faces| faces.contains(face.value))
            {
                self.out.write_char('✓')?;
            }
            if counts && pool.fails_on(face.value) {
                self.out.write_char('✗')?;
            }
            match face.then {
                Then::Done => {}
                Then::Rerolled => self.out.write_char('→')?,
                Then::Exploded => self.out.write_char('+')?,
                Then::Imploded => self.out.write_char('-')?,
            }
        }
        if dropped {
            self.out.write_char(')')?;
        }
        Ok(())
    }
}
