//! An NPC of any role, rolled on the spot (Book).

use super::{
    Humanity, Implant, Keyword, Stat, StatScale, Tables,
    creation::{CAREER_POINTS, reroll_until, share_out},
    names::{self, Named},
    skill::{MAX_LEVEL, Role},
    template::Template,
};
use crate::dice::Source;
use itertools::Itertools;
use std::collections::BTreeMap;

/// How many pick-up skills a veteran has.
const PICKUP_SKILLS: usize = 5;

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
        let stats: BTreeMap<_, _> = Stat::ALL.iter().map(|&it| (it, stat())).collect();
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
            cyberware: self.cyberware(stats[&Stat::Emp], tables, dice),
            stats,
            skills,
            armor,
            weapons,
            ..Template::default()
        }
    }

    /// Ours: hosts come free, a second of one group is a repeat, and a point of EMP is left.
    fn cyberware(
        &self,
        emp: i32,
        tables: &Tables,
        dice: &mut dyn Source,
    ) -> Vec<(String, Humanity)> {
        let table = &tables.fast_npcs;
        let listed = |name: &String| names::exact(name, &tables.implants);
        let rows = table.cyberware.iter();
        let mut open = rows
            .map(|row| row.iter().filter_map(listed).collect_vec())
            .collect_vec();
        let rolls =
            table.cyberware_rolls + table.cyberware_bonus.get(&self.role.name).unwrap_or(&0);
        let mut implants: Vec<&Implant> = Vec::new();
        for _ in 0..rolls {
            implants.extend(draw(&mut open, dice).unwrap_or_default());
            let groups = implants.iter().filter_map(|it| it.group.as_ref());
            let is_rival =
                |it: &&Implant| groups.clone().any(|group| it.group.as_ref() == Some(group));
            open.retain(|row| !row.iter().any(is_rival));
        }
        let mut left = Humanity::points(10 * (emp - 1));
        let with_loss = |implant: &Implant| {
            let loss = implant.loss.roll(dice).0.min(left);
            left = left - loss;
            (implant.name.clone(), loss)
        };
        let each_once = implants.into_iter().unique_by(|it| &it.name);
        each_once.map(with_loss).collect()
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
    use crate::dice::{Rng, Scripted};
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
            let (names, losses): (Vec<_>, Vec<_>) = npc.cyberware.iter().cloned().unzip();
            assert!(losses.into_iter().sum::<Humanity>().in_emp() < npc.stats[&Stat::Emp]);
            let has = |name: &str| names.iter().any(|it| it == name);
            assert!(names.len() >= if fast.role.name == "Solo" { 5 } else { 2 });
            assert!(names.iter().all_unique() && !(has("Kerenzikov 1") && has("Sandevistan")));
            tables.armor_named(&npc.armor[0]);
            tables.weapon_named(&npc.weapons[0]);
        }
    }
}
