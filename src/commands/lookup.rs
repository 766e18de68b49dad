//! Finding the characters and gear that a command names, as far as the caller may.

use super::{Command, Context, campaign::Start, refuse};
use crate::{
    campaign::{Carried, Character, CharacterId, Limit, UserId},
    rules::{
        Ammo, Sheets, Weapon,
        names::{self, Miss},
        skill::Learned,
    },
    view::{self, Refusal, Sought, t},
};
use itertools::Itertools;

/// How a button names a character: by id, which outlasts a change of name.
pub fn reference(id: CharacterId) -> String {
    format!("#{id}")
}

/// Splits a list on commas, without empty parts.
pub fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';'])
        .map(str::trim)
        .filter(|part| !part.is_empty())
}

/// Reads `Ganger 1-5` as the five names.
fn numbered_range(part: &str) -> Option<impl Iterator<Item = String>> {
    let (head, last) = part.rsplit_once(['-', '–'])?;
    let head = head.trim_end();
    let stem = head.trim_end_matches(|c: char| c.is_ascii_digit());
    let (first, last): (u32, u32) = (head[stem.len()..].parse().ok()?, last.trim().parse().ok()?);
    (first <= last).then(|| (first..=last).map(move |number| format!("{stem}{number}")))
}

impl Context<'_> {
    pub fn gms(&self) -> impl Iterator<Item = &UserId> {
        let default = self
            .caller
            .default_gm
            .iter()
            .filter(|_| self.campaign.gms.is_empty());
        self.campaign.gms.iter().chain(default)
    }

    pub fn has_gm(&self) -> bool {
        self.gms().next().is_some()
    }

    pub fn require_gm(&self) -> Result<(), Refusal> {
        self.require_gm_for(t!("only-gm"))
    }

    /// With no GM yet, the refusal offers to become one.
    pub fn require_gm_for(&self, reason: view::Text) -> Result<(), Refusal> {
        if self.is_gm() {
            Ok(())
        } else if self.has_gm() {
            Err(reason.into())
        } else {
            let refusal = Refusal::from(view::Text::lines([reason, t!("no-gm-yet")]));
            Err(refusal.button(Start {}.button(t!("button-start-as-gm")).primary()))
        }
    }

    /// The characters of whom the caller knows.
    pub fn visible(&self) -> impl DoubleEndedIterator<Item = (CharacterId, &Character)> + Clone {
        let gm = self.is_gm();
        self.campaign
            .cast()
            .filter(move |(_, character)| gm || !character.hidden)
    }

    pub fn owns(&self, id: CharacterId) -> bool {
        self.campaign[id].owner.as_ref() == Some(&self.caller.user) || self.is_gm()
    }

    /// Any character of whom the caller knows, by name or [`reference`].
    pub fn find(&self, typed: &str) -> Result<CharacterId, Refusal> {
        if let Some(wanted) = typed
            .strip_prefix('#')
            .and_then(|id| id.parse::<CharacterId>().ok())
        {
            let found = self.visible().map(|(id, _)| id).find(|&id| id == wanted);
            return found.ok_or_else(|| t!("character-gone").into());
        }
        if let Some(id) = self.called(typed) {
            return Ok(id);
        } else if numbered_range(typed).is_some() {
            refuse!("one-character-only", typed = typed);
        }
        let found = names::find(typed, self.visible());
        found
            .map(|(id, _)| id)
            .map_err(|miss| view::miss(miss, Sought::Character))
    }

    /// Punctuation counts here, or `Ganger 1-5` would be Ganger 15.
    fn called(&self, typed: &str) -> Option<CharacterId> {
        let wanted = names::one_line(typed).to_lowercase();
        self.visible()
            .find(|(_, character)| character.name.to_lowercase() == wanted)
            .map(|(id, _)| id)
    }

    /// A list such as `Nelly, Ganger 1-5`, each character once.
    pub fn find_all(&self, typed: &str) -> Result<Vec<CharacterId>, Refusal> {
        if self.called(typed).is_some() || list(typed).next().is_none() {
            return Ok(vec![self.find(typed)?]);
        }
        let mut found = Vec::new();
        for part in list(typed) {
            let names = match numbered_range(part).filter(|_| self.called(part).is_none()) {
                Some(names) => names.take(Limit::Combatants.most() + 1).collect(),
                None => vec![part.to_owned()],
            };
            for name in names {
                found.push(self.find(&name)?);
                Limit::Combatants.allows(found.len())?;
            }
        }
        Ok(found.into_iter().unique().collect())
    }

    /// The NPC whose turn it is, for a GM in a fight; or else the caller's active character.
    pub fn usual_character(&self) -> Option<CharacterId> {
        let current = self
            .campaign
            .fights
            .get(&self.caller.channel)
            .and_then(|fight| fight.current);
        let npc_up = current.filter(|&id| self.is_gm() && self.campaign[id].is_npc());
        npc_up.or_else(|| {
            self.campaign
                .active_character(&self.caller.user, self.is_gm())
        })
    }

    /// The character named, or else the caller's usual one.
    pub fn subject(&self, typed: Option<&str>) -> Result<CharacterId, Refusal> {
        match typed {
            Some(typed) => self.find(typed),
            None => self
                .usual_character()
                .ok_or_else(|| t!("no-character", gm = self.is_gm()).into()),
        }
    }

    /// A subject as whom the caller may act.
    pub fn actor(&self, typed: Option<&str>) -> Result<CharacterId, Refusal> {
        let id = self.subject(typed)?;
        self.require_owner(id)?;
        Ok(id)
    }

    pub fn require_owner(&self, id: CharacterId) -> Result<(), Refusal> {
        match &self.campaign[id] {
            _ if self.owns(id) => Ok(()),
            npc if npc.is_npc() => self.require_gm_for(t!("not-yours-npc", name = npc)),
            other => self.require_gm_for(t!("not-yours", name = other)),
        }
    }

    /// A subject whose sheet, gear, money and wounds the caller may change.
    pub fn editable(&self, typed: Option<&str>) -> Result<CharacterId, Refusal> {
        let id = self.actor(typed)?;
        if self.campaign.settings.sheets == Sheets::Locked {
            self.require_gm_for(t!("sheets-are-locked"))?;
        }
        Ok(id)
    }

    /// A subject whose numbers the caller may see. A reply that shows an NPC's must be private.
    pub fn readable(&self, typed: Option<&str>) -> Result<CharacterId, Refusal> {
        let id = self.subject(typed)?;
        if !self.knows(&self.campaign[id]) {
            refuse!("npc-numbers-hidden", name = &self.campaign[id]);
        }
        Ok(id)
    }

    /// The place of a weapon that someone carries. With no name it is the last one used of those
    /// that pass `usual`.
    pub fn carried(
        &self,
        who: CharacterId,
        typed: Option<&str>,
        usual: impl Fn(&Carried) -> bool,
    ) -> Result<usize, Refusal> {
        let character = &self.campaign[who];
        let Some(typed) = typed else {
            return self
                .campaign
                .usual_weapon(who, usual)
                .ok_or_else(|| t!("no-weapon", name = character).into());
        };
        let found = names::find(typed, character.weapons.iter().enumerate());
        found
            .map(|(slot, _)| slot)
            .map_err(|miss| view::miss(miss, Sought::CarriedWeapon))
    }

    /// A skill as people type it. What is on `who`'s sheet comes first where a part is ambiguous.
    pub fn skill(&self, who: Option<CharacterId>, typed: &str) -> Result<Learned<'_>, Refusal> {
        let sheet = who
            .into_iter()
            .flat_map(|who| self.campaign[who].skills.keys())
            .map(|name| &**name);
        let own = names::find(typed, sheet).map(|name| {
            Some(Learned {
                skill: self.tables.skill_named(name)?,
                name: name.to_owned(),
            })
        });
        let lacks_subject =
            |listed: &Learned<'_>| listed.skill.subjects && listed.name == listed.skill.name;
        match (self.tables.skill(typed), own) {
            (Ok(listed), Ok(Some(own))) if listed.skill.name == own.skill.name => Ok(own),
            (Ok(listed), Err(miss @ Miss::Ambiguous { .. })) if lacks_subject(&listed) => {
                Err(view::miss(miss, Sought::Skill))
            }
            (Ok(listed), _) | (Err(_), Ok(Some(listed))) => Ok(listed),
            (Err(miss), _) => Err(view::miss(miss, Sought::Skill)),
        }
    }

    pub fn ammo(&self, typed: &str) -> Result<&Ammo, Refusal> {
        names::find(typed, self.campaign.ammo(self.tables))
            .map_err(|miss| view::miss(miss, Sought::Ammo))
    }

    pub fn catalog_weapon(&self, typed: &str) -> Result<&Weapon, Refusal> {
        names::find(typed, self.campaign.weapons(self.tables))
            .map_err(|miss| view::miss(miss, Sought::Weapon))
    }

    /// For a calculator: a weapon of the caller's usual character, or else the catalogue's.
    pub fn any_weapon(&self, typed: &str) -> Result<&Weapon, Refusal> {
        let own = self
            .usual_character()
            .map(|id| &self.campaign[id])
            .filter(|c| !c.is_npc());
        let carried = own.and_then(|character| names::find(typed, &character.weapons).ok());
        match (
            carried,
            names::exact(typed, self.campaign.weapons(self.tables)),
        ) {
            (Some(carried), listed)
                if listed.is_none() || names::same(&carried.weapon.name, typed) =>
            {
                Ok(&carried.weapon)
            }
            _ => self.catalog_weapon(typed),
        }
    }
}
