//! Skills and roles.

use super::{
    Stat,
    names::{self, Miss, Named},
};
use serde::Deserialize;

pub const MAX_LEVEL: i32 = 10;

// The skills that a rule calls by name.
pub const ARCHERY: &str = "Archery";
pub const ATHLETICS: &str = "Athletics";
pub const BRAWLING: &str = "Brawling";
pub const DEMOLITIONS: &str = "Demolitions";
pub const DODGE: &str = "Dodge & Escape";
pub const AWARENESS: &str = "Awareness/Notice";
pub const DRIVING: &str = "Driving";
pub const INTERFACE: &str = "Interface";
pub const MOTORCYCLE: &str = "Motorcycle";
pub const PILOT: &str = "Pilot";
pub const FENCING: &str = "Fencing";
pub const FIRST_AID: &str = "First Aid";
pub const HANDGUN: &str = "Handgun";
pub const HEAVY_WEAPONS: &str = "Heavy Weapons";
pub const LANGUAGE: &str = "Language";
pub const MARTIAL_ART: &str = "Martial Art";
pub const MEDICAL_TECH: &str = "Medical Tech";
pub const MELEE: &str = "Melee";
pub const RIFLE: &str = "Rifle";
pub const STRENGTH_FEAT: &str = "Strength Feat";
pub const SUBMACHINEGUN: &str = "Submachinegun";
/// No skill, but listed among those that a special ability helps.
pub const FACEDOWN: &str = "Facedown";

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    /// None for an ability that is only ever a bonus to other rolls.
    pub stat: Option<Stat>,
    /// Learned once for each subject, as in `Expert (Games)`.
    #[serde(default)]
    pub subjects: bool,
    /// The subjects that go without its name, as `Japanese` does.
    #[serde(default)]
    pub well_known: Vec<String>,
    /// Fumbles on the combat table.
    #[serde(default)]
    pub combat: bool,
    /// It happens to a character, so a check of it is never one of their actions.
    #[serde(default)]
    pub reaction: bool,
    /// The skills to which this one is added.
    #[serde(default)]
    pub adds_to: Vec<String>,
    /// Those to which it is added only when something is at stake.
    #[serde(default)]
    pub adds_at_stake: Vec<String>,
}

impl Named for Skill {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Role {
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    /// The special ability first, then the other career skills.
    pub skills: Vec<String>,
    #[serde(default)]
    pub choice: SkillChoice,
}

/// Career skills in whose place others may be taken.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SkillChoice {
    pub instead_of: Vec<String>,
    pub skills: Vec<String>,
    /// Any skill of this stat will do.
    pub stat: Option<Stat>,
}

impl SkillChoice {
    pub fn allows(&self, skill: &Skill) -> bool {
        self.skills.contains(&skill.name) || self.stat.is_some() && self.stat == skill.stat
    }
}

impl Role {
    pub fn has_ability(&self, skill: &str) -> bool {
        self.skills.first().is_some_and(|ability| ability == skill)
    }
}

impl Named for Role {
    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> &[String] {
        &self.aliases
    }
}

/// A skill as a sheet writes it, with its subject if it has one.
#[derive(Debug, Clone)]
pub struct Learned<'a> {
    pub skill: &'a Skill,
    pub name: String,
}

impl<'a> Learned<'a> {
    pub fn new(skill: &'a Skill, subject: Option<&str>) -> Self {
        let name = match subject {
            Some(subject) => format!("{} ({subject})", skill.name),
            None => skill.name.clone(),
        };
        Self { skill, name }
    }

    /// Reads `Handgun`, `Expert (Games)`, `Language: German` or `Pilot AV`.
    pub fn parse(typed: &str, skills: &'a [Skill]) -> Result<Self, Miss> {
        let typed = names::one_line(typed);
        if let Some(skill) = names::exact(&typed, skills) {
            return Ok(Self::new(skill, None));
        }
        let well_known = |skill: &'a Skill| Some((skill, names::exact(&typed, &skill.well_known)?));
        if let Some((skill, subject)) = skills.iter().find_map(well_known) {
            return Ok(Self::new(skill, Some(subject)));
        }
        let breaks = typed.rmatch_indices([' ', ':', '(', '-']);
        let with_subject = breaks
            .map(|(at, _)| typed.split_at(at))
            .find_map(|(head, tail)| {
                let skill = names::exact(head, skills.iter().filter(|skill| skill.subjects))?;
                let subject = names::tidy(tail.trim_matches([' ', ':', '(', ')', '-'])).ok()?;
                Some(Self::new(skill, Some(&subject)))
            });
        match with_subject {
            Some(learned) => Ok(learned),
            None => names::find(&typed, skills).map(|skill| Self::new(skill, None)),
        }
    }
}

/// Splits `Expert (Games)` into the skill and its subject.
pub fn split_subject(name: &str) -> (&str, Option<&str>) {
    match name
        .strip_suffix(')')
        .and_then(|rest| rest.split_once(" ("))
    {
        Some((skill, subject)) => (skill, Some(subject)),
        None => (name, None),
    }
}
