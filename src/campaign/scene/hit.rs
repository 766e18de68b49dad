//! Hits arriving: through a shield, cover, armor and BTM, and then the saves that they call for.

use super::{Event, Exposure, Landed, Motion, Note, Origin, Rolled, Scene, Struck};
use crate::{
    campaign::{Campaign, CharacterId, Owed, Shelter, Shelters},
    dice::{Formula, Source, Throw},
    rules::{
        Blow, DamageKind, Location, Penetration, SaveKind, StoppingPower, Weapon, body::Trauma,
    },
};

/// Hits of one kind on their way to one target.
#[derive(Debug, Clone)]
pub struct Strike {
    pub attacker: Option<CharacterId>,
    pub target: CharacterId,
    pub damage: Formula,
    pub origin: Origin,
    pub bonus: i32,
    pub parried: i32,
    pub kind: DamageKind,
    pub penetration: Penetration,
    /// Where no d10 decides.
    pub location: Option<Location>,
    pub blast: bool,
    pub flank: bool,
    /// Passes armor, cover and a shield alike.
    pub past_armor: bool,
    /// Forces a stun save that is this much harder, even if it does no damage.
    pub jolt: Option<i32>,
    /// By a save.
    pub halved: bool,
    /// What a hit exposes its victim to, by name.
    pub hazard: Option<String>,
    /// The objects in its way. None leaves them to where the attacker is.
    pub shelters: Option<Shelters>,
}

impl Strike {
    pub fn new(target: CharacterId, damage: Formula) -> Self {
        Self {
            attacker: None,
            target,
            damage,
            origin: Origin::Dice,
            bonus: 0,
            parried: 0,
            kind: DamageKind::Kill,
            penetration: Penetration::default(),
            location: None,
            blast: false,
            flank: false,
            past_armor: false,
            jolt: None,
            halved: false,
            hazard: None,
            shelters: None,
        }
    }

    pub fn with(weapon: &Weapon, attacker: CharacterId, target: CharacterId) -> Self {
        Self {
            attacker: Some(attacker),
            kind: weapon.damage_kind,
            penetration: weapon.penetration(),
            location: weapon.blast.map(|_| Location::Torso),
            blast: weapon.blast.is_some(),
            hazard: weapon.hazard.clone(),
            ..Self::new(target, weapon.damage.clone())
        }
    }

    /// What one hit rolls, given the damage that was typed for it. Point blank takes the most
    /// that any dice can do.
    pub fn dice(&self, typed: Option<Formula>) -> (Formula, Origin) {
        match typed {
            None => (self.damage.clone(), self.origin),
            Some(number) if number.as_fixed().is_some() => (number, Origin::Typed),
            Some(dice) if self.origin == Origin::PointBlank => {
                (Formula::fixed(dice.max()), self.origin)
            }
            Some(dice) => (dice, Origin::Dice),
        }
    }

    /// The human shield that is in the way. A shield does not stand between itself and its holder.
    pub fn shield(&self, campaign: &Campaign) -> Option<CharacterId> {
        let in_the_way = |&shield: &CharacterId| {
            !self.flank && !self.past_armor && self.attacker != Some(shield)
        };
        campaign[self.target].status.shield().filter(in_the_way)
    }

    /// Where one hit lands. A thing has no locations.
    pub fn locate(
        &self,
        campaign: &Campaign,
        typed: Option<Location>,
        dice: &mut dyn Source,
    ) -> Location {
        let whole = campaign[self.target].is_thing().then_some(Location::Torso);
        whole
            .or(self.location)
            .or(typed)
            .unwrap_or_else(|| Location::roll(dice))
    }

    pub fn shelters(&self, campaign: &Campaign) -> Shelters {
        let as_placed = || campaign.shelters(self.target, self.attacker, None);
        self.shelters.clone().unwrap_or_else(as_placed)
    }

    /// What a near miss of the target's head becomes, if there is a shield to take it.
    pub fn grazing(&self, campaign: &Campaign) -> Option<Self> {
        let grazing = Self {
            flank: false,
            ..self.clone()
        };
        grazing.shield(campaign).map(|_| grazing)
    }

    pub fn blow(&self, damage: i32, location: Location) -> Blow {
        Blow {
            damage,
            kind: self.kind,
            penetration: self.penetration,
            location,
            blast: self.blast,
        }
    }
}

/// Damage and locations from real dice. One value goes for every hit; a list is used up hit by
/// hit, and the rest is rolled.
#[derive(Debug, Clone, Default)]
pub struct TypedHits {
    pub damage: Vec<Formula>,
    pub locations: Vec<Location>,
    pub used: usize,
}

impl TypedHits {
    fn next(&mut self) -> (Option<Formula>, Option<Location>) {
        fn pick<T: Clone>(values: &[T], index: usize) -> Option<T> {
            values
                .get(if values.len() == 1 { 0 } else { index })
                .cloned()
        }
        self.used += 1;
        (
            pick(&self.damage, self.used - 1),
            pick(&self.locations, self.used - 1),
        )
    }
}

impl Campaign {
    /// Resolves one hit. It takes no dice, so the odds can feed it every possible roll.
    pub fn land(
        &mut self,
        target: CharacterId,
        blow: Blow,
        flank: bool,
        shelters: &[Shelter],
    ) -> Landed {
        let settings = self.settings;
        let held = self[target].status.shield().filter(|_| !flank);
        let shield = held.map(|id| {
            let victim = &mut self[id];
            victim
                .as_shield(&settings)
                .take(&mut victim.body, &blow, &settings)
        });
        let shelter = self.best_shelter(target, blow.location, shelters);
        let character = &mut self[target];
        if shield.is_some_and(|shield| shield.sdp_left == 0) {
            character.status.grapple = None;
        }
        let reaching = shield.map_or(Some(blow.damage), |shield| {
            (shield.through > 0).then_some(shield.through)
        });
        let btm = character.btm(&settings);
        let blow_of = |damage| Blow { damage, ..blow };
        let hit = reaching.map(|damage| {
            character
                .body
                .take(blow_of(damage), shelter.map(|(_, sp)| sp), btm, &settings)
        });
        // A blast hits an object once, and not for each person behind it.
        let shelter = shelter
            .zip(reaching)
            .filter(|_| !blow.blast)
            .map(|((object, _), damage)| {
                let hit = self[object].body.take(blow_of(damage), None, 0, &settings);
                (object, hit.structure.unwrap_or(0))
            });
        Landed {
            location: blow.location,
            shield,
            shelter,
            hit,
        }
    }

    /// The object that covers a location best, unless other cover does better.
    fn best_shelter(
        &self,
        target: CharacterId,
        location: Location,
        shelters: &[Shelter],
    ) -> Option<(CharacterId, StoppingPower)> {
        let standing = shelters
            .iter()
            .filter(|it| it.covers.contains(location) && !self[it.object].body.dead);
        let best = standing
            .filter_map(|it| Some((it.object, self[it.object].body.frame?.sp)))
            .max_by_key(|&(_, sp)| sp);
        best.filter(|&(_, sp)| {
            Some(sp) >= self[target].body.cover.and_then(|cover| cover.at(location))
        })
    }

    fn land_past_armor(&mut self, target: CharacterId, blow: Blow, btm: i32) -> Landed {
        let settings = self.settings;
        Landed {
            location: blow.location,
            shield: None,
            shelter: None,
            hit: Some(self[target].body.take_past_armor(blow, btm, &settings)),
        }
    }
}

/// What an attack did to one person, as far as saves go.
#[derive(Debug, Clone, Copy, Default)]
pub struct Toll {
    pub wounded: bool,
    pub lost_limb: bool,
    /// With how much harder the stun save is.
    pub shock: Option<i32>,
}

impl Toll {
    /// One save of each kind for a whole attack, at the final level (ours). Each is rolled only
    /// if the wounds call for it.
    pub fn saves(self) -> impl Iterator<Item = Owed> {
        let death = Owed {
            limb: self.lost_limb,
            ..SaveKind::Death.into()
        };
        let stun = self.shock.map(|penalty| Owed {
            penalty,
            ..SaveKind::Stun.into()
        });
        self.wounded.then_some(death).into_iter().chain(stun)
    }
}

impl Struck {
    pub fn toll(&self) -> Toll {
        Toll {
            wounded: !self.marked().is_none(),
            lost_limb: self
                .on_target()
                .any(|hit| hit.trauma == Some(Trauma::LimbLost)),
            shock: self.on_target().any(|hit| hit.steps.shock).then_some(0),
        }
    }

    fn shields_toll(&self) -> Toll {
        Toll {
            wounded: self.on_shield().any(|hit| !hit.marked.is_none()),
            lost_limb: false,
            shock: self
                .on_shield()
                .any(|hit| hit.damage > hit.sp.0)
                .then_some(0),
        }
    }
}

impl Scene<'_> {
    pub fn strike(&mut self, strike: &Strike, count: i32, typed: &mut TypedHits) {
        let has_hit = strike.hazard.is_none() || strike.damage.max() > 0;
        if has_hit {
            self.land_hits(strike, count, typed);
        }
        if let Some(hazard) = strike.hazard.as_ref().filter(|_| count > 0) {
            let how = Exposure {
                has_hit,
                location: strike.location,
                ..Exposure::overt()
            };
            self.campaign.reveal(strike.target);
            self.expose(strike.target, hazard, &how);
        }
    }

    fn land_hits(&mut self, strike: &Strike, count: i32, typed: &mut TypedHits) {
        let (target, shield) = (strike.target, strike.shield(self.campaign));
        let living = self.living(target, shield);
        let shelters = strike.shelters(self.campaign);
        let hits = (0..count)
            .map(|_| self.one_hit(strike, (shield.is_none(), &shelters), typed))
            .collect();
        let struck = Struck {
            attacker: strike.attacker,
            target,
            shield,
            locations_typed: strike.location.is_none() && !typed.locations.is_empty(),
            hits,
        };
        let shaken = self.campaign.shaken_by(&struck);
        self.aftermath(struck, living, strike.jolt);
        shaken
            .into_iter()
            .for_each(|vehicle| self.keep_control(vehicle));
    }

    /// A fixed injury that passes armor, and is lessened by `btm` alone.
    pub(super) fn injure(&mut self, target: CharacterId, blow: Blow, btm: i32) {
        let living = self.living(target, None);
        let landed = self.campaign.land_past_armor(target, blow, btm);
        self.unrolled_hit(target, (blow.damage, Origin::Injury), landed, living);
    }

    /// Damage from a crash or the Net, which armor is no help against. Returns what of it got past a thing's SP.
    pub(super) fn batter(&mut self, target: CharacterId, damage: i32) -> i32 {
        let (living, blow) = (
            self.living(target, None),
            Blow::bullet(damage, Location::Torso),
        );
        let landed = match self.campaign[target].is_thing() {
            true => self.campaign.land(target, blow, true, &[]),
            false => self.campaign.land_past_armor(
                target,
                blow,
                self.campaign[target].btm(&self.campaign.settings),
            ),
        };
        let through = landed.hit.as_ref().and_then(|hit| hit.structure);
        self.unrolled_hit(target, (damage, Origin::Dice), landed, living);
        through.unwrap_or(0)
    }

    fn unrolled_hit(
        &mut self,
        target: CharacterId,
        (total, origin): (i32, Origin),
        landed: Landed,
        living: [Option<CharacterId>; 2],
    ) {
        let rolled = Rolled {
            formula: Formula::fixed(total),
            throw: Throw {
                faces: Default::default(),
                total,
            },
            origin,
            bonus: 0,
            parried: 0,
            halved: false,
        };
        let hits = vec![(rolled, landed)];
        let struck = Struck {
            attacker: None,
            target,
            shield: None,
            locations_typed: false,
            hits,
        };
        self.aftermath(struck, living, None);
    }

    fn living(&self, target: CharacterId, shield: Option<CharacterId>) -> [Option<CharacterId>; 2] {
        [Some(target), shield].map(|id| id.filter(|&id| !self.campaign[id].body.dead))
    }

    fn one_hit(
        &mut self,
        strike: &Strike,
        (flank, shelters): (bool, &[Shelter]),
        typed: &mut TypedHits,
    ) -> (Rolled, Landed) {
        let (damage, location) = typed.next();
        let location = strike.locate(self.campaign, location, self.dice);
        let (formula, origin) = strike.dice(damage);
        let rolled = Rolled {
            throw: formula.roll(self.dice),
            formula,
            origin,
            bonus: strike.bonus,
            parried: strike.parried,
            halved: strike.halved,
        };
        let blow = strike.blow(rolled.total(), location);
        let landed = if strike.past_armor {
            let btm = self.campaign[strike.target].btm(&self.campaign.settings);
            self.campaign.land_past_armor(strike.target, blow, btm)
        } else {
            self.campaign.land(strike.target, blow, flank, shelters)
        };
        (rolled, landed)
    }

    fn aftermath(
        &mut self,
        struck: Struck,
        [target, shield]: [Option<CharacterId>; 2],
        jolt: Option<i32>,
    ) {
        let (holder, toll, shields_toll) = (struck.target, struck.toll(), struck.shields_toll());
        let shield_gone = struck.on_shield().any(|hit| hit.sdp_left == 0);
        self.campaign.reveal(holder);
        let mut absorbed: Vec<(CharacterId, i32)> = Vec::new();
        for (object, lost) in struck.hits.iter().filter_map(|(_, landed)| landed.shelter) {
            match absorbed.iter_mut().find(|(id, _)| *id == object) {
                Some((_, sum)) => *sum += lost,
                None => absorbed.push((object, lost)),
            }
        }
        self.events.push(Event::Struck(struck));
        for (object, lost) in absorbed.into_iter().filter(|&(_, lost)| lost > 0) {
            self.campaign.reveal(object);
            self.events
                .push(Event::Motion(object, Motion::Absorbed(lost)));
            self.suffer(object, Toll::default());
        }
        if let Some(shield) = shield {
            self.suffer(shield, shields_toll);
        }
        if shield_gone {
            self.note(holder, Note::ShieldGone);
        }
        if let Some(target) = target {
            self.suffer(
                target,
                Toll {
                    shock: jolt.or(toll.shock),
                    ..toll
                },
            );
        }
    }

    fn suffer(&mut self, who: CharacterId, toll: Toll) {
        let character = &mut self.campaign[who];
        if character.is_thing() {
            if character.body.dead {
                self.destroy(who);
            }
            return;
        } else if character.body.dead {
            return self.die(who);
        }
        if toll.wounded {
            character.status.stabilized = false;
            character.care.treatment = None;
        }
        for owed in toll.saves() {
            let character = &self.campaign[who];
            if !character.body.dead && (owed.kind == SaveKind::Death || !character.status.stunned) {
                self.call_for(who, owed);
            }
        }
    }
}
