//! What becomes of a target once the hits are in and the saves are rolled.

use std::collections::BTreeMap;

use super::{
    Distribution,
    every_roll::chance_that,
    outcome::{Marks, Unit},
};
use crate::{
    campaign::{Campaign, CharacterId, scene::Toll},
    rules::{Body, SaveKind, Tables, Wound},
};

#[derive(Clone, Debug)]
pub struct Fate {
    /// The points added, with every round resolved even if an earlier one kills.
    pub points: Distribution,
    /// The track gets any mark, even bruise short of a point.
    pub wound: f64,
    /// The level afterwards. Dead includes a failed death save.
    pub levels: BTreeMap<Wound, f64>,
    /// Alive, but knocked out. `None` for a target with no BODY to save with.
    pub stun: Option<f64>,
    /// A limb is lost, or a cyberlimb wrecked.
    pub maim: f64,
}

impl Fate {
    pub fn kill(&self) -> f64 {
        self.levels.get(&Wound::Dead).copied().unwrap_or(0.0)
    }

    /// Its points are SDP, and it is dead once all that were `left` are gone.
    fn of_thing(points: Distribution, left: i32) -> Self {
        let destroyed = points.at_least(left.into());
        let levels = [(Wound::Unhurt, 1.0 - destroyed), (Wound::Dead, destroyed)];
        Self {
            wound: points.at_least(1),
            levels: levels
                .into_iter()
                .filter(|&(_, chance)| chance > 0.0)
                .collect(),
            points,
            stun: None,
            maim: 0.0,
        }
    }

    pub(super) fn of(
        campaign: &Campaign,
        who: CharacterId,
        outcomes: impl Iterator<Item = (Marks, i64, f64)>,
        unit: Unit,
        tables: &Tables,
    ) -> Self {
        if let Some(left) = campaign[who].body.sdp() {
            return Self::of_thing(
                outcomes
                    .map(|(_, lost, chance)| (lost.min(left.into()), chance))
                    .collect(),
                left,
            );
        }
        // A stand-in has no BODY to save with.
        let (target, rolls_saves) = (&campaign[who], !who.is_stand_in());
        let mut hurt = campaign.clone();
        let mut failures = BTreeMap::new();
        let (mut points, mut levels) = (Vec::new(), BTreeMap::new());
        let (mut wound, mut stun, mut maim) = (0.0, 0.0, 0.0);
        for (marks, units, chance) in outcomes {
            hurt[who].body = Body {
                wounds: target.body.wounds,
                dead: target.body.dead || marks.lost_head,
                ..Body::default()
            };
            hurt[who].body.mark(unit.harm(units));
            let after = &hurt[who];
            points.push(((after.body.points() - target.body.points()).into(), chance));
            wound += chance * f64::from(units > 0);
            maim += chance * f64::from(marks.lost_limb || marks.wrecked_cyberlimb);

            let toll = Toll {
                wounded: units > 0,
                lost_limb: marks.lost_limb,
                shock: marks.shock.then_some(0),
            };
            let mut alive = chance * f64::from(!after.body.dead);
            let saves = toll.saves().filter(|_| rolls_saves && !after.body.dead);
            for save in saves.filter_map(|owed| hurt.save(who, owed, tables)) {
                let fails = failures.entry(save.number());
                let fails =
                    *fails.or_insert_with(|| chance_that(|dice| !save.roll(None, dice).passed()));
                match save.kind {
                    SaveKind::Death => alive *= 1.0 - fails,
                    SaveKind::Stun if target.status.stunned => {}
                    SaveKind::Stun => stun += alive * fails,
                }
            }
            *levels.entry(after.body.wound()).or_insert(0.0) += alive;
            *levels.entry(Wound::Dead).or_insert(0.0) += chance - alive;
        }
        levels.retain(|_, chance| *chance > 0.0);
        levels
            .values_mut()
            .for_each(|chance| *chance = chance.min(1.0));
        Self {
            points: points.into_iter().collect(),
            wound: wound.min(1.0),
            levels,
            stun: rolls_saves.then_some(stun.min(1.0)),
            maim: maim.min(1.0),
        }
    }
}
