//! One implant in a body.

use super::Carried;
use crate::rules::{
    Armor, Humanity, Implant, Location, host::Site, names::Named, omit_defaults::is_default,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Installed {
    /// A copy, so that changing the catalogue changes nobody's body.
    #[serde_with(skip_apply)]
    pub implant: Arc<Implant>,
    pub loss: Humanity,
    /// The host that it is, or is in.
    pub site: Option<Site>,
    pub growing: Option<Growing>,
    pub used_today: i32,
}

/// How far an implant has come since its surgery.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Growing {
    pub days: i32,
    pub days_a_step: i32,
}

impl Named for Installed {
    fn name(&self) -> &str {
        &self.implant.name
    }

    fn aliases(&self) -> &[String] {
        &self.implant.aliases
    }
}

impl Installed {
    /// One that works at once.
    pub fn new(implant: Implant, site: Option<Site>, loss: Humanity) -> Self {
        Self {
            implant: implant.into(),
            loss,
            site,
            growing: None,
            used_today: 0,
        }
    }

    fn steps(&self) -> i32 {
        self.implant.grows.as_ref().map_or(1, |grows| grows.steps)
    }

    /// Until it has its full effect.
    pub fn days_left(&self) -> Option<i32> {
        let growing = self.growing?;
        Some(self.steps() * growing.days_a_step - growing.days)
    }

    /// As much of a number as has grown in.
    pub fn share(&self, of: i32) -> i32 {
        self.growing.map_or(of, |growing| {
            of * (growing.days / growing.days_a_step) / self.steps()
        })
    }

    pub(super) fn has_begun(&self) -> bool {
        self.growing.is_none_or(|it| it.days >= it.days_a_step)
    }

    pub fn is_host(&self) -> bool {
        self.implant.is.is_some()
    }

    pub fn limb(&self) -> Option<Location> {
        self.site?.location()
    }

    /// Whether a piece is the armor that it has brought.
    pub fn brought(&self, piece: &Armor) -> bool {
        let own = self.implant.armor.as_ref();
        own.is_some_and(|own| own.name == piece.name && piece.implant.is_some())
            && self.limb().is_none_or(|limb| piece.covers(limb))
    }

    /// Whether a weapon is the one that it has brought, which may have been numbered.
    pub fn armed_with(&self, carried: &Carried) -> bool {
        let own = self.implant.weapon.as_ref();
        own.is_some_and(|own| carried.weapon.implant && carried.name().starts_with(&own.name))
    }

    pub(super) fn armor(&self) -> Option<Armor> {
        let mut piece = *self.implant.armor.clone()?;
        for (location, sp) in &mut piece.sp {
            let is_there = self.limb().is_none_or(|limb| limb == location);
            *sp = if is_there { self.share(*sp) } else { 0 };
        }
        (piece.rating() > 0).then_some(piece)
    }
}
