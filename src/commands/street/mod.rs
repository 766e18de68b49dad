//! Life between fights.

use super::Spec;

pub fn specs() -> Vec<Spec> {
    Vec::new()
}
