//! Characters coming, going and being found.

use super::{Campaign, Carried, ChannelId, Character, CharacterId, Fight, Hold, Limit, UserId};
use crate::rules::{
    AmmoTracking, Tables,
    names::{self, BadName, Miss},
    rounds::MAGAZINES,
    template::Template,
};
use std::{
    collections::HashSet,
    ops::{Index, IndexMut},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RosterError {
    BadName(BadName),
    Taken(String),
    Limit(Limit),
}

/// Ids come from a look-up or from the campaign's own state, which [`Campaign::remove`] and
/// [`Campaign::verify`] keep free of dangling ones. So indexing cannot miss.
impl Index<CharacterId> for Campaign {
    type Output = Character;

    fn index(&self, id: CharacterId) -> &Character {
        self.characters.get(&id).expect("an id of this campaign")
    }
}

impl IndexMut<CharacterId> for Campaign {
    fn index_mut(&mut self, id: CharacterId) -> &mut Character {
        self.characters
            .get_mut(&id)
            .expect("an id of this campaign")
    }
}

impl Campaign {
    /// The people, oldest first.
    pub fn cast(&self) -> impl DoubleEndedIterator<Item = (CharacterId, &Character)> + Clone {
        self.everything()
            .filter(|(_, character)| !character.is_thing())
    }

    /// People, objects and vehicles, oldest first.
    pub fn everything(&self) -> impl DoubleEndedIterator<Item = (CharacterId, &Character)> + Clone {
        let real = self.characters.iter().filter(|(id, _)| !id.is_stand_in());
        real.map(|(&id, character)| (id, character))
    }

    pub fn ids_where(&self, test: impl Fn(&Character) -> bool) -> Vec<CharacterId> {
        let matching = self.cast().filter(|(_, character)| test(character));
        matching.map(|(id, _)| id).collect()
    }

    /// Makes typed text a name that nobody but `bearer` has.
    pub fn free_name(
        &self,
        typed: &str,
        bearer: Option<CharacterId>,
    ) -> Result<String, RosterError> {
        let name = names::tidy(typed).map_err(RosterError::BadName)?;
        match names::exact(&name, self.everything()) {
            Some((id, _)) if Some(id) != bearer => Err(RosterError::Taken(name)),
            _ => Ok(name),
        }
    }

    /// Renames the hidden NPC who has this name, if one has. Refusing it to a player would tell
    /// them who is waiting.
    pub fn vacate_name(&mut self, name: &str) {
        let hidden = self.everything().filter(|(_, character)| character.hidden);
        let Some((id, npc)) = names::exact(name, hidden) else {
            return;
        };
        let marked = format!("NPC {}", npc.name);
        let is_taken = |name: &str| names::exact(name, self.everything()).is_some();
        self[id].name = self
            .free_name(&marked, None)
            .unwrap_or_else(|_| names::numbered(&marked, 2, is_taken));
    }

    /// Adds a character, who becomes their owner's active one.
    pub fn add(&mut self, mut character: Character) -> Result<CharacterId, RosterError> {
        character.name = self.free_name(&character.name, None)?;
        Limit::Characters
            .allows(self.characters.len() + 1)
            .map_err(RosterError::Limit)?;
        if let Some(owner) = &character.owner {
            self.players.or_default(owner.clone()).active = None;
        }
        let id = CharacterId(self.next_id());
        self.characters.insert(id, character);
        Ok(id)
    }

    /// Adds hidden NPCs under one name, by default that of the first. They are numbered, unless
    /// one alone is given a free name.
    pub fn spawn(
        &mut self,
        npcs: Vec<Character>,
        name: Option<&str>,
        as_squad: bool,
    ) -> Result<Vec<CharacterId>, RosterError> {
        let (Some(first), count) = (npcs.first(), npcs.len()) else {
            return Ok(Vec::new());
        };
        let stem = names::tidy(name.unwrap_or(first.stem())).map_err(RosterError::BadName)?;
        let mut taken: HashSet<_> = self
            .everything()
            .map(|(_, c)| names::fold(&c.name))
            .collect();
        let squad = as_squad.then(|| self.free_squad_name(&stem));
        let one = |npc: Character| {
            let is_taken = |name: &str| taken.contains(&names::fold(name));
            let name = match count == 1 && name.is_some() && !is_taken(&stem) {
                true => stem.clone(),
                false => names::numbered(&stem, 1, is_taken),
            };
            taken.insert(names::fold(&name));
            self.add(Character {
                name,
                hidden: true,
                spawned: true,
                squad: squad.clone(),
                ..npc
            })
        };
        npcs.into_iter().map(one).collect()
    }

    /// Deletes a character, and every mention of them.
    pub fn remove(&mut self, id: CharacterId) {
        // It may have gone with its owner.
        if !self.characters.contains(&id) {
            return;
        }
        self.leave_street(id);
        self.occupants(id)
            .into_iter()
            .for_each(|who| self.unseat(who));
        self.uncover(id);
        self.release_thing(id);
        // Their vehicles go with them, but not from under anyone.
        for vehicle in self.vehicles_of(id).map(|(it, _)| it).collect::<Vec<_>>() {
            self[id].seat = None;
            match self.is_in_use(vehicle) {
                true => self.assign(vehicle, None),
                false => self.remove(vehicle),
            }
        }
        for fight in self.fights.values_mut() {
            fight.remove(id);
        }
        if let Some((holder, _)) = self.holder_of(id) {
            self[holder].status.grapple = None;
        }
        self.lift_from_all(|condition| condition.other == Some(id));
        self.characters.remove(&id);
        self.positions.remove(&id);
        self.recaps.remove(&id);
        self.runs.remove(&id);
        self.last_used.remove(&id);
    }

    /// Removes all that the campaign holds of a user.
    pub fn erase(&mut self, user: &UserId) {
        for id in self.ids_where(|character| character.owner.as_ref() == Some(user)) {
            self.remove(id);
        }
        self.gms.remove(user);
        self.players.remove(user);
        // Their working names characters and owners.
        self.called = Default::default();
        self.panels
            .values_mut()
            .for_each(|panel| panel.story.clear());
    }

    /// The character that a user chose, or else their newest. A GM may choose anyone.
    pub fn active_character(&self, user: &UserId, gm: bool) -> Option<CharacterId> {
        let owns = |character: &Character| character.owner.as_ref() == Some(user);
        let chosen = self.players.get(user).and_then(|player| player.active);
        let chosen = chosen.and_then(|id| id.upgrade(&self.characters));
        let chosen = chosen.filter(|&id| gm || owns(&self[id]));
        chosen.or_else(|| {
            self.cast()
                .rfind(|(_, character)| owns(character))
                .map(|(id, _)| id)
        })
    }

    /// Who has this character in a grapple, and how.
    pub fn holder_of(&self, victim: CharacterId) -> Option<(CharacterId, Hold)> {
        self.characters.iter().find_map(|(&id, character)| {
            let grapple = character
                .status
                .grapple
                .filter(|grapple| grapple.victim == victim)?;
            Some((id, grapple.hold))
        })
    }

    /// A character is in one fight at most.
    pub fn fight_of(&self, id: CharacterId) -> Option<(&ChannelId, &Fight)> {
        self.fights.iter().find(|(_, fight)| fight.has(id))
    }

    pub fn reveal(&mut self, id: CharacterId) {
        if self[id].hidden {
            self[id].hidden = false;
        }
    }

    /// An NPC as a template describes it, with gear from this campaign's catalogue.
    pub fn equip(&self, template: &Template, tables: &Tables) -> Result<Character, Miss> {
        let mut npc = Character::new(&template.name, None);
        npc.role.clone_from(&template.role);
        npc.stats
            .extend(template.stats.iter().map(|(&stat, &value)| (stat, value)));
        npc.skills = template
            .skills
            .iter()
            .map(|(name, &level)| (name.as_str().into(), level))
            .collect();
        (npc.boost, npc.reputation) = (template.boost, template.reputation);
        npc.money = template.money;
        for name in &template.armor {
            let piece = names::find(name, self.armor(tables))?;
            // A group's own piece of that name may not fit over the others.
            if npc.body.armor.put_on(piece.clone()).is_err() {
                npc.stowed.push(piece.clone());
            }
        }
        for name in &template.weapons {
            npc.weapons.push(Carried::new(
                names::find(name, self.weapons(tables))?.clone(),
            ));
        }
        for (name, loss) in &template.cyberware {
            _ = npc.fit(names::find(name, self.implants(tables))?.clone(), *loss);
        }
        for (name, &count) in &template.gear {
            // What is past a limit is left behind.
            _ = npc.stock_up(names::find(name, self.gear(tables))?.clone(), count);
        }
        if self.settings.ammo == AmmoTracking::Stock {
            for Carried { weapon, .. } in npc.weapons.clone() {
                let rounds = MAGAZINES * weapon.shots * i32::from(weapon.takes_rounds());
                _ = npc.stock_up(tables.boxes.for_weapon(&weapon), rounds);
            }
        }
        if let Some(first) = npc.weapons.first_mut() {
            first.fittings.extend(&template.fittings);
        }
        Ok(npc)
    }
}
