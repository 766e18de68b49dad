//! The numbers that implants and conditions set, multiply and add to, in that order (ours).

use super::Character;
use crate::{
    dice::Formula,
    rules::{
        Label, Settings, Stat, Term, check,
        effect::{Effect, On},
        melee::Move,
        movement::RUN,
        names::Named,
    },
};
use itertools::Itertools;
use rust_decimal::Decimal;

/// No effect takes a number beyond this many of its units.
const MOST: i32 = 100;

/// What one part of an effect makes of a value.
type Step<'a> = dyn Fn(&Effect, i32) -> i32 + 'a;

impl Character {
    /// What each source changes a quantity by. `base` and the result count in `parts` of a unit.
    pub(super) fn changes(&self, on: &On, base: i32, parts: i32, settings: &Settings) -> Vec<Term> {
        if self.implants.is_empty() && self.status.conditions.is_empty() {
            return Vec::new();
        }
        let scale = match on.is_on_stat_scale() {
            true => settings.stat_scale.factor(),
            false => 1,
        };
        let implants = self.implant_effects(|effect| effect.on == *on);
        let implants = implants.map(|(installed, effect)| {
            let grown = Effect {
                add: installed.share(effect.add),
                ..effect.clone()
            };
            (Label::Named(installed.name().into()), grown.scaled(scale))
        });
        let conditions = self.status.conditions.iter().flat_map(|condition| {
            let effects = condition.row.effects.iter().filter(|it| it.on == *on);
            effects.map(|effect| (condition.label.clone(), effect.clone()))
        });
        let sources = implants.chain(conditions).collect_vec();
        let steps: [&Step<'_>; 3] = [
            &|effect, value| effect.set.map_or(value, |set| parts * i32::from(set)),
            &|effect, value| effect.times.of(value),
            &|effect, value| value + parts * effect.add,
        ];
        let (mut terms, mut value) = (Vec::new(), base);
        for (step, (label, effect)) in steps.iter().cartesian_product(&sources) {
            let change = step(effect, value).min(parts * MOST) - value;
            value += change;
            terms.extend((change != 0).then(|| Term {
                label: label.clone(),
                value: change,
            }));
        }
        terms
    }

    fn changed(&self, on: &On, base: i32, parts: i32, settings: &Settings) -> i32 {
        (base + check::sum(&self.changes(on, base, parts, settings))).max(0)
    }

    /// What a frame or the like makes them stronger by than their BODY.
    pub fn extra_strength(&self, settings: &Settings) -> Vec<Term> {
        let body = self.stat(Stat::Body, settings).value;
        self.changes(&On::Strength, body, 1, settings)
    }

    /// What they carry and hit with, as it enters a table.
    pub fn strength(&self, settings: &Settings) -> i32 {
        let body = self.stat(Stat::Body, settings).value;
        let strength = self.changed(&On::Strength, body, 1, settings);
        settings.stat_scale.for_tables(strength)
    }

    /// In metres a round.
    pub fn run(&self, settings: &Settings) -> i32 {
        RUN * self.table_stat(Stat::Ma, settings)
    }

    /// In metres, from a run-up.
    pub fn leap(&self, settings: &Settings) -> Decimal {
        let centimetres = self.changed(&On::Leap, 25 * self.run(settings), 100, settings);
        Decimal::new(centimetres.into(), 2).normalize()
    }

    /// The half points that heal in a day. Nothing speeds up the untreated.
    pub fn healing(&self, settings: &Settings) -> i32 {
        self.care.rate().map_or(0, |(treatment, boosts)| {
            self.changed(&On::Healing, treatment, 2, settings) + boosts
        })
    }

    /// The dice of an unarmed move that does damage, with their best limb for it.
    pub fn unarmed_damage(&self, action: Move) -> Option<Formula> {
        let Some((host, dice)) = action.cyberlimb() else {
            return action.damage();
        };
        let limbs = host.sites().filter(|&site| self.host_runs(site));
        let factors = limbs.map(|site| {
            let options = self.implants.iter().filter(|it| it.site == Some(site));
            options.filter_map(|it| it.implant.dice).max().unwrap_or(1)
        });
        let best = factors.max().map(|by| dice.scale_dice(by.into(), 1));
        best.or_else(|| action.damage())
    }
}
