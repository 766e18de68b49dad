//! Attacks.

use super::Spec;

pub fn specs() -> Vec<Spec> {
    Vec::new()
}

pub fn refusal(
    why: crate::campaign::scene::Impossible,
    campaign: &crate::campaign::Campaign,
) -> crate::view::Refusal {
    crate::view::impossible(why, campaign)
}
