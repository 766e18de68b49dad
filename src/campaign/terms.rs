//! The one place where a roll's terms are added up, and where conditions come and go.

use super::{Campaign, CharacterId, Condition, Stance};
use crate::rules::{
    Cause, Fitting, Label, Stat, Tables, Term, check,
    effect::{self, Declared, Effect, Roll, RollKind, Tag, Until},
    modifier::EXTRA_ACTION,
    movement::RUNNING,
    names::Named,
    object,
    skill::STRENGTH_FEAT,
};
use smallvec::SmallVec;

/// What a player adds to a roll.
#[derive(Debug, Clone, Default)]
pub struct Effort {
    pub modifiers: Vec<Term>,
    pub luck: i32,
    /// It counts as no action.
    pub free: bool,
}

impl Effort {
    pub fn new(modifiers: Vec<Term>, luck: Option<i32>, free: bool) -> Self {
        Self {
            modifiers,
            luck: luck.unwrap_or(0),
            free,
        }
    }

    /// A tag is named among the modifiers, as a term of 0.
    fn tags(&self) -> impl Iterator<Item = Tag> {
        self.modifiers.iter().filter_map(|term| match term.label {
            Label::Tag(tag) => Some(tag),
            _ => None,
        })
    }
}

/// A roll that is about to be made.
#[derive(Debug, Clone, Copy)]
pub struct Situation<'a> {
    pub who: CharacterId,
    pub kind: RollKind,
    pub stat: Stat,
    pub skill: Option<&'a str>,
    /// Stat + skill, for someone who is only a number.
    pub base: Option<i32>,
    pub against: Option<CharacterId>,
    pub at_stake: bool,
    /// What the rule at hand adds, such as a weapon's accuracy.
    pub circumstances: &'a [Term],
    /// Those of the weapon in use.
    pub fittings: &'a [Fitting],
    /// None for a reaction.
    pub effort: Option<&'a Effort>,
    /// Besides those taken in this round: 1 to pick a weapon up, or -1 to go on with the last.
    pub more_actions: i32,
}

impl<'a> Situation<'a> {
    /// A reaction on the bare stat, against nobody.
    pub fn new(who: CharacterId, kind: RollKind, stat: Stat) -> Self {
        Self {
            who,
            kind,
            stat,
            skill: None,
            base: None,
            against: None,
            at_stake: false,
            circumstances: &[],
            fittings: &[],
            effort: None,
            more_actions: 0,
        }
    }

    /// Likewise, on a skill.
    pub fn check(who: CharacterId, stat: Stat, skill: &'a str) -> Self {
        Self {
            skill: Some(skill),
            ..Self::new(who, RollKind::Check, stat)
        }
    }
}

impl Campaign {
    /// All that is added to the die. The stat comes first, and then the skill; those two are
    /// there even at 0.
    pub fn terms(&self, situation: &Situation<'_>, tables: &Tables) -> Vec<Term> {
        let &Situation { who, kind, .. } = situation;
        let (character, settings) = (&self[who], &self.settings);
        let tags: SmallVec<[_; 4]> = situation
            .effort
            .into_iter()
            .flat_map(Effort::tags)
            .collect();
        let roll = Roll {
            kind,
            stat: situation.stat,
            skill: situation.skill,
            action: situation.effort.is_some_and(|effort| !effort.free),
            at_stake: situation.at_stake,
            against_other: false,
            incoming: false,
            tags: &tags,
            fittings: situation.fittings,
        };
        let mut failure = None;
        let mut terms = Vec::with_capacity(8);
        let built_in = if kind == RollKind::Initiative {
            object::INITIATIVE
        } else {
            object::GUNNERY
        };
        match situation.base.or(character.is_thing().then_some(built_in)) {
            Some(base) => terms.push(Cause::Base.term(base)),
            None => {
                terms.push(character.stat(roll.stat, settings).into());
                terms.extend(roll.skill.map(|skill| character.skill_term(skill)));
            }
        }
        let mut add = |value, label: &dyn Fn() -> Label| {
            if value != 0 {
                let label = label();
                terms.push(Term { label, value });
            }
        };
        for (name, effects) in &tables.effects.abilities {
            let for_each_level = effect::sum(effects, &roll);
            if for_each_level != 0 {
                let value = for_each_level * character.skill(name);
                add(value, &|| Label::Skill(name.clone()));
            }
        }
        if kind.is_check() {
            add(-character.skill_penalty(settings), &|| Cause::Wounds.into());
        } else if kind == RollKind::Initiative {
            add(character.boost, &|| Cause::Cyberware.into());
        }
        if !character.implants.is_empty() {
            for (installed, effect) in character.implant_effects(|it| it.applies_to(&roll)) {
                let label = || Label::Named(installed.name().into());
                add(installed.share(effect.add), &label);
                failure = failure.or(effect.fails.then(label));
            }
        }
        if roll.skill == Some(STRENGTH_FEAT) {
            for term in character.extra_strength(settings) {
                add(term.value, &|| term.label.clone());
            }
        }
        for &tag in tags.iter().filter(|&&tag| character.ignores(tag).is_none()) {
            let effects = tables.effects.tags.get(&tag).map_or(&[][..], Vec::as_slice);
            add(effect::sum(effects, &roll), &|| Label::Tag(tag));
        }
        for term in situation.circumstances {
            add(term.value, &|| term.label.clone());
        }
        if let (Some(target), RollKind::Shot(_) | RollKind::Melee) = (situation.against, kind) {
            for term in self.bulk(target) {
                add(term.value, &|| term.label.clone());
            }
        }
        for &fitting in situation.fittings {
            let value = effect::sum(&tables.effects.fittings[fitting], &roll);
            add(value, &|| Label::Fitting(fitting));
        }
        if roll.action && self.fight_of(who).is_some() {
            let earlier = character.status.actions + situation.more_actions;
            add(EXTRA_ACTION * earlier, &|| Cause::ExtraActions.into());
        }
        let target = situation.against.map(|target| (target, Some(who), true));
        for (bearer, opponent, incoming) in [Some((who, situation.against, false)), target]
            .into_iter()
            .flatten()
        {
            for (label, effects, other) in self.effects_on(bearer, tables) {
                let roll = Roll {
                    against_other: other.is_some() && other == opponent,
                    incoming,
                    ..roll
                };
                add(effect::sum(effects, &roll), &|| label.clone());
                if effects.iter().any(|it| it.fails && it.applies_to(&roll)) {
                    failure = Some(label.clone());
                }
            }
        }
        if let Some(effort) = situation.effort {
            // The action of a run has already cost what running does.
            let is_paid = |term: &&Term| {
                matches!(&term.label, Label::Named(name) if &**name == RUNNING)
                    && self.position(who).is_some_and(|position| position.ran)
            };
            for term in effort.modifiers.iter().filter(|term| !is_paid(term)) {
                add(term.value, &|| term.label.clone());
            }
            add(effort.luck, &|| Cause::Luck.into());
        }
        terms.extend(failure.map(|label| Term {
            label: Label::Fails(label.into()),
            value: 0,
        }));
        terms
    }

    /// The skills on a sheet that can be rolled, best first, each with all that a plain check of it
    /// adds to the die.
    pub fn skill_totals(&self, who: CharacterId, tables: &Tables) -> Vec<(&str, i32)> {
        let skills = self[who].skill_levels();
        let mut totals: Vec<_> = skills
            .filter_map(|(name, _)| Some((name, self.skill_total(who, name, tables)?)))
            .collect();
        totals.sort_by_key(|&(_, total)| -total);
        totals
    }

    /// None for a skill that is not rolled.
    pub fn skill_total(&self, who: CharacterId, skill: &str, tables: &Tables) -> Option<i32> {
        let situation = Situation::check(who, tables.skill_named(skill)?.stat?, skill);
        Some(check::sum(&self.terms(&situation, tables)))
    }

    pub fn stat_total(&self, who: CharacterId, stat: Stat, tables: &Tables) -> i32 {
        check::sum(&self.terms(&Situation::new(who, RollKind::Check, stat), tables))
    }

    /// What someone has declared for this round, and their conditions with whoever caused each.
    pub fn effects_on<'a>(
        &'a self,
        who: CharacterId,
        tables: &'a Tables,
    ) -> impl Iterator<Item = (&'a Label, &'a [Effect], Option<CharacterId>)> {
        static DECLARED: [Label; 3] = [
            Label::Declared(Declared::Defending),
            Label::Declared(Declared::Dodged),
            Label::Declared(Declared::FastDraw),
        ];
        let status = &self[who].status;
        let combatant = self.fights.values().find_map(|fight| fight.get(who));
        let holding = [
            status.stance.is_some(),
            status.stance == Some(Stance::Dodge),
            combatant.is_some_and(|combatant| combatant.haste.fast_draw),
        ];
        let declared = DECLARED
            .iter()
            .zip(tables.effects.declarations.values())
            .zip(holding);
        let declared = declared
            .filter_map(|((label, effects), holds)| holds.then_some((label, &effects[..], None)));
        let conditions = status.conditions.iter();
        declared.chain(conditions.map(|it| (&it.label, &it.row.effects[..], it.other)))
    }

    /// Removes the conditions of `who` that last until this.
    pub fn expire(&mut self, who: CharacterId, passed: Until) {
        self.lift(who, |condition| condition.row.until.contains(&passed));
    }

    /// Removes the conditions of `who` that a roll with these terms has used up.
    pub fn rolled(&mut self, who: CharacterId, terms: &[Term]) {
        self.lift(who, |condition| {
            condition.row.until.contains(&Until::NextRoll) && condition.changed(terms)
        });
    }

    pub fn lift(&mut self, who: CharacterId, test: impl Fn(&Condition) -> bool) {
        // Writing to a character copies them.
        if self[who].status.conditions.iter().any(&test) {
            let conditions = &mut self[who].status.conditions;
            conditions.retain(|condition| !test(condition));
        }
    }

    pub fn lift_from_all(&mut self, test: impl Fn(&Condition) -> bool) {
        let bearers = self
            .characters
            .iter()
            .filter(|(_, it)| it.status.conditions.iter().any(&test));
        for who in bearers.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.lift(who, &test);
        }
    }
}
