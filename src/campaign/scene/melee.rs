//! Close combat: the opposed roll, and what each move does (Book).

use super::{Contest, Effort, Event, Hindrance, Impossible, Note, Scene, Strike, TypedHits};
use crate::{
    campaign::{Campaign, Carried, Character, CharacterId, Hold, Situation, Stance},
    dice::Formula,
    rules::{
        Cause, DamageKind, Location, Stat, Tables, Term,
        effect::{Inflicted, RollKind},
        melee::{DEFENCES, Move, PARRYING_WEAPON_SP, Style, THROWN},
        modifier::CALLED_SHOT,
        object::MELEE_DIFFICULTY,
        skill, stats,
    },
};

/// A move as it is declared.
#[derive(Debug, Clone)]
pub struct Melee {
    pub attacker: CharacterId,
    pub target: CharacterId,
    pub action: Move,
    /// Among the attacker's weapons, for [`Move::Weapon`].
    pub weapon: Option<usize>,
    /// Instead of the weapon's skill or the attacker's best.
    pub skill: Option<String>,
    pub called: Option<Location>,
    pub flank: bool,
    pub effort: Effort,
    pub roll: Option<i32>,
    pub defense: Option<i32>,
}

impl Melee {
    pub fn new(attacker: CharacterId, target: CharacterId, action: Move) -> Self {
        Self {
            attacker,
            target,
            action,
            weapon: None,
            skill: None,
            called: None,
            flank: false,
            effort: Effort::default(),
            roll: None,
            defense: None,
        }
    }
}

fn is_martial_art(name: &str) -> bool {
    skill::split_subject(name).0 == skill::MARTIAL_ART
}

impl Character {
    /// What they parry with takes this much off a hit.
    pub fn parry_sp(&self) -> i32 {
        let in_hand = |carried: &Carried| !carried.weapon.is_ranged() && !carried.dropped;
        if self.weapons.iter().any(in_hand) {
            PARRYING_WEAPON_SP
        } else {
            0
        }
    }

    /// The best of these skills and of their martial arts, counting each style's bonus.
    fn best_of<'a>(
        &'a self,
        skills: &[&'a str],
        bonus: impl Fn(&Style) -> i32,
        tables: &Tables,
    ) -> &'a str {
        let known = self.skill_levels().map(|(name, _)| name);
        let arts = known.filter(|name| is_martial_art(name));
        let worth = |name: &&str| self.skill(name) + tables.style_of(name).map_or(0, &bonus);
        // Of equals the last wins: a martial art, or else the first skill listed.
        skills
            .iter()
            .rev()
            .copied()
            .chain(arts)
            .max_by_key(worth)
            .unwrap_or(skill::BRAWLING)
    }

    /// What a martial art's style adds, for someone who has learned it.
    fn style_term(&self, skill: &str, bonus: impl Fn(&Style) -> i32, tables: &Tables) -> Term {
        let style = tables.style_of(skill).filter(|_| self.skill(skill) > 0);
        Cause::Style.term(style.map_or(0, bonus))
    }

    /// The skill with which they defend, and its style's term.
    fn defence(&self, tables: &Tables) -> (&str, Term) {
        let bonus = |style: &Style| match self.status.stance {
            Some(Stance::Dodge) => style.dodge,
            Some(Stance::Parry(_)) => style.block,
            None => 0,
        };
        let skill = self.best_of(&DEFENCES, bonus, tables);
        (skill, self.style_term(skill, bonus, tables))
    }
}

impl Campaign {
    fn melee_skill(&self, melee: &Melee, tables: &Tables) -> String {
        let attacker = &self[melee.attacker];
        let bonus = |style: &Style| style.bonus(melee.action);
        let skill = match (&melee.skill, melee.weapon, melee.action) {
            (Some(skill), ..) => skill,
            (_, Some(slot), _) => attacker.weapons[slot].weapon.skill(),
            (_, _, Move::Escape) => {
                attacker.best_of(&[skill::DODGE, skill::BRAWLING], bonus, tables)
            }
            _ => attacker.best_of(&[skill::BRAWLING], bonus, tables),
        };
        skill.to_owned()
    }

    /// The terms of the attacker, and of a defender who is not helpless. `kind` is a plain check
    /// for a roll that is no attack.
    pub fn melee_terms(
        &self,
        melee: &Melee,
        kind: RollKind,
        tables: &Tables,
    ) -> (Vec<Term>, Option<Vec<Term>>) {
        let (attacker, defender) = (&self[melee.attacker], &self[melee.target]);
        let skill = self.melee_skill(melee, tables);
        let carried = melee.weapon.map(|slot| &attacker.weapons[slot]);
        let attack = Situation {
            kind,
            against: Some(melee.target),
            circumstances: &[
                attacker.style_term(&skill, |style| style.bonus(melee.action), tables),
                Cause::Accuracy.term(carried.map_or(0, |carried| carried.weapon.accuracy)),
                Cause::CalledShot.term(melee.called.map_or(0, |_| CALLED_SHOT)),
            ],
            effort: Some(&melee.effort),
            more_actions: carried.is_some_and(|carried| carried.dropped).into(),
            ..Situation::check(melee.attacker, Stat::Ref, &skill)
        };
        let (skill, style) = defender.defence(tables);
        let defence = Situation {
            against: Some(melee.attacker),
            circumstances: &[style],
            ..Situation::check(melee.target, Stat::Ref, skill)
        };
        let defence = self
            .defends(melee.target)
            .then(|| self.terms(&defence, tables));
        (self.terms(&attack, tables), defence)
    }

    /// The dice of a move that does damage.
    pub fn melee_dice(&self, melee: &Melee) -> Option<Formula> {
        let weapon = melee
            .weapon
            .map(|slot| &self[melee.attacker].weapons[slot].weapon);
        weapon
            .map(|weapon| weapon.damage.clone())
            .or_else(|| self[melee.attacker].unarmed_damage(melee.action))
    }

    pub fn allows_melee(&self, melee: &Melee) -> Result<(), Impossible> {
        let &Melee {
            attacker: who,
            target,
            action,
            ..
        } = melee;
        self.affords(who, &melee.effort)?;
        if who == target {
            return Err(Impossible::OwnTarget);
        }
        match (action, melee.weapon) {
            (Move::Escape, _) => self.conscious(who)?,
            (_, Some(slot)) => drop(self.ready(who, slot)?),
            (_, None) => self.able(who)?,
        }
        let holder = |id| self.holder_of(id).map(|(holder, _)| holder);
        let needs_arms = !matches!(action, Move::Kick | Move::Sweep | Move::Escape);
        let is_a_blow = matches!(action, Move::Strike | Move::Kick | Move::Weapon);
        if let Some(barrier) = self.barrier_between(who, target) {
            return Err(Impossible::Barred { who, barrier });
        }
        match (action, holder(who), holder(target)) {
            _ if self[who].is_thing() => Err(Impossible::Hindered(who, Hindrance::IsThing)),
            _ if self[target].is_thing() && !is_a_blow => {
                Err(Impossible::Hindered(target, Hindrance::IsThing))
            }
            _ if needs_arms && self[who].arms().next().is_none() => Err(Impossible::NoArms(who)),
            (Move::Crush, ..) if self.melee_dice(melee).is_none() => {
                Err(Impossible::NoCyberarm(who))
            }
            (Move::Escape, holder, _) if holder != Some(target) => Err(Impossible::NotHeldBy {
                who,
                holder: target,
            }),
            (Move::Grapple, Some(holder), _) => Err(Impossible::Held { who, holder }),
            (Move::Grapple, _, Some(holder)) if holder != who => Err(Impossible::Held {
                who: target,
                holder,
            }),
            (_, _, holder) if action.needs_grapple() && holder != Some(who) => {
                Err(Impossible::NoGrapple {
                    who,
                    victim: target,
                })
            }
            (Move::Disarm, ..) if self.weapon_in_hand(target).is_none() => {
                Err(Impossible::NothingToDisarm(target))
            }
            _ => Ok(()),
        }
    }

    /// Of the weapons that pass `test`, the one last used, or else the first.
    pub fn usual_weapon(&self, who: CharacterId, test: impl Fn(&Carried) -> bool) -> Option<usize> {
        let used = self
            .last_used
            .get(&who)
            .map_or(&[][..], |last| &last.weapons);
        let fitting = self[who]
            .weapons
            .iter()
            .enumerate()
            .filter(|(_, carried)| test(carried));
        let recency = |name: &String| {
            used.iter()
                .position(|used| used == name)
                .unwrap_or(usize::MAX)
        };
        fitting
            .min_by_key(|(_, carried)| recency(&carried.weapon.name))
            .map(|(slot, _)| slot)
    }

    /// Declares a dodge or a parry for the round, or drops it.
    pub fn defend(&mut self, who: CharacterId, stance: Option<Stance>) -> Result<(), Impossible> {
        self.able(who)?;
        self.reveal(who);
        self[who].status.stance = stance;
        Ok(())
    }

    fn weapon_in_hand(&self, who: CharacterId) -> Option<usize> {
        self.usual_weapon(who, |carried| !carried.dropped && !carried.weapon.implant)
    }
}

impl Scene<'_> {
    /// Returns whether the move worked.
    pub fn melee(&mut self, melee: &Melee, typed: &mut TypedHits) -> Result<bool, Impossible> {
        self.close_in(melee)?;
        if self.campaign[melee.attacker].is_out() {
            return Ok(false);
        }
        let attacker = melee.attacker;
        let kind = if melee.action == Move::Escape {
            RollKind::Escape
        } else {
            RollKind::Melee
        };
        let terms = self.campaign.melee_terms(melee, kind, self.tables);
        self.spend_attack(attacker, melee.weapon, &melee.effort);
        let (won, fumbled) = self.oppose(melee, terms);
        if won {
            self.follow_through(melee, typed);
        } else if fumbled {
            self.fumble_attack(attacker, melee.weapon);
        }
        Ok(won)
    }

    /// Checks that a move is possible, and steps into reach for it, which may be through fire.
    pub(super) fn close_in(&mut self, melee: &Melee) -> Result<(), Impossible> {
        self.campaign.allows_melee(melee)?;
        match self.campaign.approach(melee.attacker, melee.target) {
            _ if melee.action == Move::Escape => Ok(()),
            Ok(Some(to)) => self.move_to(melee.attacker, to),
            near => near.map(drop),
        }
    }

    /// The opposed roll alone. Returns whether the attacker won, and whether they fumbled.
    pub(super) fn oppose(
        &mut self,
        melee: &Melee,
        (attack, defence): (Vec<Term>, Option<Vec<Term>>),
    ) -> (bool, bool) {
        let &Melee {
            attacker,
            target: defender,
            ..
        } = melee;
        self.campaign.reveal(defender);
        let attack = self.roll(attacker, attack, melee.roll);
        let defence = defence.map(|terms| self.roll(defender, terms, melee.defense));
        let contest = Contest {
            attacker,
            defender,
            attack,
            defence,
            difficulty: self.campaign[defender]
                .is_thing()
                .then(|| self.campaign.settings.shifted(MELEE_DIFFICULTY)),
        };
        let outcome = (contest.won(), contest.attack.die.fumble);
        self.events.push(Event::Contest(contest));
        outcome
    }

    fn follow_through(&mut self, melee: &Melee, typed: &mut TypedHits) {
        let &Melee {
            attacker, target, ..
        } = melee;
        let strike = self.melee_strike(melee);
        match melee.action {
            Move::Strike | Move::Kick | Move::Weapon => self.strike(&strike, 1, typed),
            Move::Crush => self.strike(
                &Strike {
                    parried: 0,
                    ..strike
                },
                1,
                typed,
            ),
            Move::Disarm => {
                if let Some(slot) = self.campaign.weapon_in_hand(target) {
                    self.campaign[target].weapons[slot].dropped = true;
                    self.note(target, Note::Dropped);
                }
            }
            Move::Sweep => {
                self.inflict(target, Inflicted::Swept, None);
                self.inflict(attacker, Inflicted::Opening, Some(target));
                self.note(target, Note::Prone);
            }
            Move::Grapple => self.take_hold(attacker, target, Hold::Grabbed),
            Move::Hold => self.take_hold(attacker, target, Hold::Pinned),
            Move::Throw => {
                self.campaign[attacker].status.grapple = None;
                self.strike(
                    &Strike {
                        parried: 0,
                        jolt: Some(THROWN),
                        ..strike
                    },
                    1,
                    typed,
                );
            }
            Move::Choke => {
                let Strike { bonus, kind, .. } = strike;
                self.take_hold(attacker, target, Hold::Choked { bonus, kind });
                self.choke(attacker, typed);
            }
            Move::Escape => self.release(target),
        }
    }

    fn melee_strike(&self, melee: &Melee) -> Strike {
        let attacker = &self.campaign[melee.attacker];
        let skill = self.campaign.melee_skill(melee, self.tables);
        let art = if is_martial_art(&skill) {
            attacker.skill(&skill)
        } else {
            0
        };
        let plain = match melee.weapon {
            Some(slot) => {
                Strike::with(&attacker.weapons[slot].weapon, melee.attacker, melee.target)
            }
            None => Strike {
                attacker: Some(melee.attacker),
                kind: if art > 0 || melee.action == Move::Crush {
                    DamageKind::Kill
                } else {
                    DamageKind::Bruise
                },
                ..Strike::new(
                    melee.target,
                    self.campaign.melee_dice(melee).unwrap_or(Formula::fixed(0)),
                )
            },
        };
        Strike {
            bonus: stats::melee_damage_modifier(attacker.strength(&self.campaign.settings)) + art,
            parried: match self.campaign[melee.target].status.stance {
                Some(Stance::Parry(sp)) => sp,
                _ => 0,
            },
            location: melee.called,
            flank: melee.flank || melee.called == Some(Location::Head),
            ..plain
        }
    }
}
