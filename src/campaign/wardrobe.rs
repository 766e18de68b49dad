//! The armor that someone owns, worn or stowed.

use super::Character;
use crate::rules::Armor;

impl Character {
    /// What is worn, from the inside out, and then what is stowed.
    pub fn wardrobe(&self) -> impl Iterator<Item = &Armor> + Clone {
        self.body.armor.pieces().iter().chain(&self.stowed)
    }

    /// Returns whether it is worn. A piece that does not go over the others is put away.
    pub fn wear_or_stow(&mut self, piece: Armor) -> bool {
        let fits = self.body.armor.put_on(piece.clone()).is_ok();
        self.stowed.extend((!fits).then_some(piece));
        fits
    }

    /// Repairs the pieces of this name, or with no name all of them.
    pub fn repair_armor(&mut self, name: Option<&str>) {
        let worn = self.body.armor.pieces_mut().iter_mut();
        for piece in worn.chain(&mut self.stowed) {
            if name.is_none_or(|name| name == piece.name) {
                piece.wear.clear();
            }
        }
    }
}
