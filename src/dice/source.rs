//! Where faces come from. Whatever rolls is handed a [`Source`]; there is no global generator.

use rand::{Rng as _, SeedableRng, rngs::ChaCha8Rng};

/// A supply of die faces.
pub trait Source {
    /// One die: a face from 1 to `sides`.
    fn roll(&mut self, sides: u32) -> u32;

    /// [`Source::roll`], signed for arithmetic with modifiers.
    fn d(&mut self, sides: u32) -> i32 {
        i32::try_from(self.roll(sides)).unwrap_or(i32::MAX)
    }
}

/// Fair dice from a ChaCha stream.
#[derive(Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// Dice that nobody can predict, keyed from the operating system's entropy.
    #[allow(clippy::disallowed_methods, reason = "only a front end calls this")]
    pub fn from_os() -> Self {
        Self(rand::make_rng())
    }

    /// Dice that fall the same way for the same seed, on every platform.
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A seed for another generator.
    pub fn next_seed(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// The copy rolls what the original would roll next.
impl Clone for Rng {
    fn clone(&self) -> Self {
        Self(ChaCha8Rng::deserialize_state(&self.0.serialize_state()))
    }
}

impl Source for Rng {
    // Lemire's multiply-and-reject. `random_range` is slightly biased by default and may change
    // between releases, which would change what every seeded script rolls.
    #[inline]
    fn roll(&mut self, sides: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(sides);
            let (face, rest) = ((product >> 32) as u32, product as u32);
            if rest >= sides || rest >= sides.wrapping_neg() % sides {
                return face + 1;
            }
        }
    }
}

/// Dice that show the given faces in order.
#[cfg(test)]
#[derive(Clone, Debug)]
pub struct Scripted(std::collections::VecDeque<u32>);

#[cfg(test)]
impl Scripted {
    pub fn new(faces: impl IntoIterator<Item = u32>) -> Self {
        Self(faces.into_iter().collect())
    }

    /// Whether every face has been rolled.
    pub fn is_spent(&self) -> bool {
        self.0.is_empty()
    }
}

#[cfg(test)]
impl Source for Scripted {
    fn roll(&mut self, sides: u32) -> u32 {
        let face = self.0.pop_front();
        let face = face.unwrap_or_else(|| panic!("the script has no face left for a d{sides}"));
        assert!((1..=sides).contains(&face), "a d{sides} has no {face}");
        face
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faces(rng: &mut Rng) -> Vec<u32> {
        (0..100).map(|_| rng.roll(100)).collect()
    }

    #[test]
    fn a_seed_fixes_the_faces() {
        assert_eq!(faces(&mut Rng::seeded(1)), faces(&mut Rng::seeded(1)));
        assert_ne!(faces(&mut Rng::seeded(1)), faces(&mut Rng::seeded(2)));
        assert_ne!(faces(&mut Rng::from_os()), faces(&mut Rng::from_os()));
    }

    #[test]
    fn a_copy_carries_on_from_the_same_place() {
        let mut rng = Rng::seeded(3);
        rng.roll(6);
        assert_eq!(faces(&mut rng.clone()), faces(&mut rng));
    }

    #[test]
    fn a_d10_is_fair() {
        let mut rng = Rng::seeded(4);
        let mut seen = [0.0_f64; 10];
        for _ in 0..100_000 {
            seen[rng.roll(10) as usize - 1] += 1.0;
        }
        let chi_squared: f64 = seen.iter().map(|n| (n - 1e4).powi(2) / 1e4).sum();
        // The 99.9th percentile at nine degrees of freedom.
        assert!(chi_squared < 27.9, "{seen:?}");
    }
}
