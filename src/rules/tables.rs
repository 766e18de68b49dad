//! The numbers in `config/`: built into the program, and replaceable file by file.

use super::{
    Ammo, Armor, Gear, Weapon,
    condition::ConditionRow,
    cover::Material,
    effect_tables::Effects,
    fast_table::FastTable,
    implant::{Clinic, Implant},
    ip::Multipliers,
    lifepath,
    melee::Style,
    modifier::Modifier,
    names::{self, Miss},
    object::Object,
    rounds::Boxes,
    skill::{self, Learned, Role, Skill},
    social::Social,
    street::{self, Eurobucks, Incomes},
    template::Template,
    upkeep::Prices,
};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

#[derive(Debug)]
pub struct Tables {
    pub ammo: Vec<Ammo>,
    pub armor: Vec<Armor>,
    pub boxes: Boxes,
    pub clinic: Clinic,
    pub cover: Vec<Material>,
    pub effects: Effects,
    pub fast_npcs: FastTable,
    pub gear: Vec<Gear>,
    pub ip: Multipliers,
    pub hazards: Vec<ConditionRow>,
    pub implants: Vec<Implant>,
    pub lifepath: Vec<lifepath::Table>,
    pub modifiers: Vec<Modifier>,
    pub objects: Vec<Object>,
    pub prices: Prices,
    /// For players, by role.
    pub ready_made: Vec<Template>,
    pub roles: Vec<Role>,
    pub skills: Vec<Skill>,
    pub social: Social,
    pub styles: Vec<Style>,
    pub templates: Vec<Template>,
    pub wages: Incomes,
    pub weapons: Vec<Weapon>,
    pub street: street::Tables,
}

#[derive(Debug, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct TablesError {
    pub file: String,
    pub cause: toml::de::Error,
}

impl Tables {
    /// `read` is given each file's name and built-in text, and returns the text to use.
    pub fn load(read: &dyn Fn(&str, &'static str) -> String) -> Result<Self, TablesError> {
        macro_rules! read {
            ($parse:ident, $file:literal) => {
                $parse(
                    $file,
                    &read($file, include_str!(concat!("../../config/", $file))),
                )?
            };
        }
        let skills: Vec<Skill> = read!(list, "skills.toml");
        let cover: Vec<Material> = read!(list, "cover.toml");
        let effects: Effects = read!(table, "effects.toml");
        Ok(Self {
            ammo: read!(list, "ammo.toml"),
            armor: read!(list, "armor.toml"),
            boxes: read!(table, "ammo_boxes.toml"),
            clinic: read!(table, "clinic.toml"),
            effects: effects.with_abilities(&skills),
            fast_npcs: read!(table, "fast_npcs.toml"),
            ip: read!(table, "ip.toml"),
            gear: [
                read!(list, "gear.toml"),
                read!(list, "drugs.toml"),
                read!(list, "net.toml"),
                read!(list, "vehicles.toml"),
            ]
            .concat(),
            objects: Object::with_cover(read!(list, "objects.toml"), &cover),
            hazards: read!(list, "hazards.toml"),
            implants: read!(list, "cyberware.toml"),
            lifepath: read!(list, "lifepath.toml"),
            modifiers: read!(list, "modifiers.toml"),
            prices: read!(table, "prices.toml"),
            ready_made: read!(list, "characters.toml"),
            roles: read!(list, "roles.toml"),
            skills,
            cover,
            social: read!(table, "social.toml"),
            styles: read!(list, "martial_arts.toml"),
            templates: read!(list, "npcs.toml"),
            wages: read!(table, "wages.toml"),
            weapons: read!(list, "weapons.toml"),
            street: street::Tables::load(read)
                .map_err(|(file, cause)| TablesError { file, cause })?,
        })
    }

    /// Finds a skill as people type it. A martial art may go by its style alone.
    pub fn skill(&self, typed: &str) -> Result<Learned<'_>, Miss> {
        let plain = Learned::parse(typed, &self.skills);
        let style = match &plain {
            Ok(learned) => match skill::split_subject(&learned.name) {
                (skill::MARTIAL_ART, Some(style)) => names::find(style, &self.styles).ok(),
                _ => None,
            },
            // Sheets shorten it to `MA: Karate`.
            Err(_) => {
                let folded = names::fold(typed);
                let spellings = [Some(&*folded), folded.strip_prefix("ma")];
                let mut spellings = spellings.into_iter().flatten();
                spellings.find_map(|style| names::exact(style, &self.styles))
            }
        };
        match style.zip(self.skill_named(skill::MARTIAL_ART)) {
            Some((style, art)) => Ok(Learned::new(art, Some(&style.name))),
            None => plain,
        }
    }

    /// Each ready-made character with their role, by which they are asked for.
    pub fn ready_made_roles(&self) -> impl Iterator<Item = (&Template, &Role)> {
        let all = self.ready_made.iter();
        all.filter_map(|template| {
            Some((
                template,
                names::exact(template.role.as_ref()?, &self.roles)?,
            ))
        })
    }

    pub fn ready_made_of(&self, role: &Role) -> Option<&Template> {
        let mut all = self.ready_made_roles();
        Some(all.find(|(_, own)| own.name == role.name)?.0)
    }

    /// Whether a skill is some role's special ability.
    pub fn is_ability(&self, skill: &str) -> bool {
        self.roles.iter().any(|role| role.has_ability(skill))
    }

    /// The table's entry for a skill on a sheet.
    pub fn skill_named(&self, name: &str) -> Option<&Skill> {
        let (name, _) = skill::split_subject(name);
        self.skills.iter().find(|skill| skill.name == name)
    }

    /// What a job pays a month, to someone whose skills are given by `level`: the best that one of
    /// their special abilities earns.
    pub fn income(&self, level: impl Fn(&str) -> i32) -> Option<(&str, Eurobucks)> {
        let scales = [&self.wages, &self.street.incomes].into_iter();
        let earned = scales.flat_map(|scale| scale.earned(&level));
        earned.max_by_key(|&(_, eb)| eb)
    }

    /// The style of a martial art on a sheet.
    pub fn style_of(&self, skill: &str) -> Option<&Style> {
        match skill::split_subject(skill) {
            (skill::MARTIAL_ART, Some(name)) => self.styles.iter().find(|style| style.name == name),
            _ => None,
        }
    }
}

fn table<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, TablesError> {
    toml::from_str(text).map_err(|cause| TablesError {
        file: file.to_owned(),
        cause,
    })
}

/// Reads a file that holds lists of one kind of entry, under whatever keys.
fn list<T: DeserializeOwned>(file: &str, text: &str) -> Result<Vec<T>, TablesError> {
    let lists: BTreeMap<String, Vec<T>> = table(file, text)?;
    Ok(lists.into_values().flatten().collect())
}

#[cfg(test)]
impl Tables {
    pub fn built_in() -> &'static Self {
        static TABLES: std::sync::LazyLock<Tables> =
            std::sync::LazyLock::new(|| Tables::load(&|_, text| text.to_owned()).unwrap());
        &TABLES
    }

    pub fn armor_named(&self, name: &str) -> Armor {
        names::find(name, &self.armor).unwrap().clone()
    }

    pub fn weapon_named(&self, name: &str) -> Weapon {
        names::find(name, &self.weapons).unwrap().clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skills_are_found_as_people_write_them() {
        let cases = [
            ("handgun", "Handgun"),
            ("Awareness", "Awareness/Notice"),
            ("SMG", "Submachinegun"),
            ("Karate", "Martial Art (Karate)"),
            ("Martial Arts: Thai Kickboxing", "Martial Art (Thai Boxing)"),
            ("expert(Games)", "Expert (Games)"),
            ("Language Old Norse", "Language (Old Norse)"),
            ("MA: Karate", "Martial Art (Karate)"),
            ("japanese", "Language (Japanese)"),
            ("Erste Hilfe", "First Aid"),
        ];
        for (typed, name) in cases {
            assert_eq!(Tables::built_in().skill(typed).unwrap().name, name);
        }
    }

    #[test]
    fn the_tables_name_only_skills_that_exist() {
        let tables = Tables::built_in();
        let careers = tables.roles.iter().flat_map(|role| &role.skills);
        let helped = tables
            .skills
            .iter()
            .flat_map(|s| s.adds_to.iter().chain(&s.adds_at_stake));
        let templates = tables.templates.iter().flat_map(|t| t.skills.keys());
        let named = careers.chain(helped).chain(templates).map(String::as_str);
        for name in named.chain(tables.weapons.iter().map(Weapon::skill)) {
            assert!(
                tables.skill_named(name).is_some() || name == skill::FACEDOWN,
                "{name}"
            );
        }
        assert!(tables.roles.iter().all(|role| role.skills.len() == 10));
    }

    #[test]
    fn a_broken_replacement_is_named() {
        let read =
            |file: &str, text: &str| if file == "armor.toml" { "sp = [" } else { text }.to_owned();
        assert_eq!(Tables::load(&read).unwrap_err().file, "armor.toml");
    }
}
