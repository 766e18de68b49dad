//! Rolling a stun or death save (Book, and Realityhack's 2d10).

use super::{DamageModel, SaveKind, Term, check::sum};
use crate::dice::Source;
use smallvec::SmallVec;

/// A save that is about to be rolled.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Save {
    pub kind: SaveKind,
    pub model: DamageModel,
    /// BODY, and then what effects add to the number to roll under.
    pub terms: Vec<Term>,
    pub modifier: i32,
    /// How much harder a throw or a fall makes it.
    pub penalty: i32,
}

impl Save {
    /// The highest roll that passes.
    pub fn number(&self) -> i32 {
        match self.model {
            DamageModel::Book => sum(&self.terms) + self.modifier - self.penalty,
            DamageModel::KillBruise => sum(&self.terms) - self.modifier - self.penalty,
        }
    }

    pub fn roll(&self, typed: Option<i32>, dice: &mut dyn Source) -> SaveRoll {
        let count = if typed.is_some() {
            0
        } else {
            self.model.save_dice()
        };
        let faces: SmallVec<_> = (0..count).map(|_| dice.roll(10) as u8).collect();
        let total = typed.unwrap_or_else(|| faces.iter().copied().map(i32::from).sum());
        SaveRoll {
            save: self.clone(),
            faces,
            total,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SaveRoll {
    pub save: Save,
    /// Empty when a player typed the total.
    pub faces: SmallVec<[u8; 8]>,
    pub total: i32,
}

impl SaveRoll {
    pub fn passed(&self) -> bool {
        self.total <= self.save.number()
    }
}

#[cfg(test)]
mod tests {
    use super::{DamageModel::*, *};
    use crate::{dice::Scripted, rules::Cause};

    #[test]
    fn a_tie_passes() {
        let book = Save {
            kind: SaveKind::Death,
            model: Book,
            terms: vec![Cause::Base.term(8)],
            modifier: -1,
            penalty: 0,
        };
        assert!(book.roll(None, &mut Scripted::new([7])).passed());
        assert!(!book.roll(None, &mut Scripted::new([8])).passed());
        let hack = Save {
            model: KillBruise,
            modifier: -8,
            ..book
        };
        assert!(hack.roll(None, &mut Scripted::new([8, 8])).passed());
        assert!(!hack.roll(None, &mut Scripted::new([8, 9])).passed());
    }
}
