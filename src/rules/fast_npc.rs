//! An NPC of any role, rolled on the spot (Book).

use super::{
    Keyword, Stat, StatScale, Tables,
    creation::{CAREER_POINTS, reroll_until, share_out},
    names::Named,
    skill::{MAX_LEVEL, Role},
    template::Template,
};
use crate::dice::Source;
use itertools::Itertools;
use serde::Deserialize;
use std::collections::BTreeMap;

/// How many pick-up skills a veteran has.
const PICKUP_SKILLS: usize = 5;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Kit {
    up_to: i32,
    armor: Vec<String>,
    weapons: Vec<String>,
}

/// `config/fast_npcs.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FastTable {
    kit: Vec<Kit>,
    /// By role.
    kit_bonus: BTreeMap<String, i32>,
}

impl FastTable {
    fn kit(&self, role: &Role, dice: &mut dyn Source) -> Option<&Kit> {
        let total = dice.d(10) + self.kit_bonus.get(&role.name).unwrap_or(&0);
        self.kit.iter().find_or_last(|kit| total <= kit.up_to)
    }
}

#[derive(Debug, Clone)]
pub struct FastNpc<'a> {
    name: String,
    role: &'a Role,
    pub veteran: bool,
}

impl Named for FastNpc<'_> {
    fn name(&self) -> &str {
        &self.name
    }
}

/// Takes one of some things at random.
fn draw<T>(things: &mut Vec<T>, dice: &mut dyn Source) -> Option<T> {
    let sides = u32::try_from(things.len()).ok().filter(|&it| it > 0)?;
    Some(things.remove(dice.roll(sides) as usize - 1))
}

impl<'a> FastNpc<'a> {
    pub fn all(roles: &'a [Role]) -> impl Iterator<Item = Self> {
        let kinds = [("Random", false), ("Veteran", true)].into_iter();
        kinds
            .cartesian_product(roles)
            .map(|((word, veteran), role)| Self {
                name: format!("{word} {}", role.name),
                role,
                veteran,
            })
    }

    /// They are named after their role.
    pub fn roll(&self, scale: StatScale, tables: &Tables, dice: &mut dyn Source) -> Template {
        let mut stat = || scale.factor() * reroll_until(2..=10, || dice.d(6) + dice.d(6));
        let stats = Stat::ALL.iter().map(|&it| (it, stat())).collect();
        let career = self.role.skills.iter().cloned();
        let each = CAREER_POINTS / career.len().max(1) as i32;
        let mut skills: BTreeMap<_, _> = career.map(|it| (it, each.min(MAX_LEVEL))).collect();
        if self.veteran {
            skills.extend(self.pick_up(tables, dice));
        }
        let kit = tables.fast_npcs.kit(self.role, dice);
        let (armor, weapons) = kit
            .map(|kit| (kit.armor.clone(), kit.weapons.clone()))
            .unwrap_or_default();
        Template {
            name: self.role.name.clone(),
            role: Some(self.role.name.clone()),
            stats,
            skills,
            armor,
            weapons,
            ..Template::default()
        }
    }

    /// 2d10 points, evenly over random skills (ours).
    fn pick_up(&self, tables: &Tables, dice: &mut dyn Source) -> Vec<(String, i32)> {
        let points = dice.d(10) + dice.d(10);
        let plain = tables.skills.iter().filter(|skill| !skill.subjects);
        let mut open = plain
            .map(|skill| &skill.name)
            .filter(|name| !self.role.skills.contains(name) && !tables.is_ability(name))
            .collect_vec();
        let skills = (0..PICKUP_SKILLS).filter_map(|_| draw(&mut open, dice).cloned());
        let mut levels = [0; PICKUP_SKILLS];
        share_out(&mut levels, points, 0..=MAX_LEVEL);
        skills.zip(levels).filter(|&(_, level)| level > 0).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::{Rng, Scripted},
        rules::names,
    };
    use itertools::iproduct;

    #[test]
    fn a_role_adds_to_the_roll_for_its_kit() {
        let tables = Tables::built_in();
        let weapon = |(role, face)| {
            let role = names::exact(role, &tables.roles).unwrap();
            let kit = tables.fast_npcs.kit(role, &mut Scripted::new([face]));
            kit.unwrap().weapons[0].as_str()
        };
        assert_eq!(
            [("Media", 2), ("Cop", 2), ("Solo", 2), ("Solo", 10)].map(weapon),
            [
                "Federated Arms X-22",
                "Militech Arms Avenger",
                "Uzi Miniauto 9",
                "FN-RAL"
            ]
        );
    }

    #[test]
    fn whatever_the_dice_an_npc_keeps_to_the_rules() {
        let (tables, mut dice) = (Tables::built_in(), Rng::seeded(1));
        for (_, fast) in iproduct!(0..20, FastNpc::all(&tables.roles).collect_vec()) {
            let npc = fast.roll(StatScale::Ten, tables, &mut dice);
            assert!(npc.stats.values().all(|stat| (2..=10).contains(stat)));
            assert!(fast.role.skills.iter().all(|it| npc.skills[it] == 4));
            let pickup = npc.skills.values().sum::<i32>() - CAREER_POINTS;
            let allowed = if fast.veteran { 2..=20 } else { 0..=0 };
            assert!(allowed.contains(&pickup), "{npc:?}");
            let abilities = npc.skills.keys().filter(|it| tables.is_ability(it));
            assert_eq!(abilities.count(), 1);
            tables.armor_named(&npc.armor[0]);
            tables.weapon_named(&npc.weapons[0]);
        }
    }
}
