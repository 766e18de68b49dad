//! Earning and spending improvement points.

use crate::{
    campaign::{Character, Limit},
    rules::{
        Tables,
        ip::{LESSON, MAX_IP, STUDY_LEVEL},
        skill::MAX_LEVEL,
    },
};
use itertools::Itertools;
use std::cmp::Reverse;

const TEACHING: &str = "Teaching";

/// The next level of a skill.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Level {
    pub level: i32,
    pub cost: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum IpError {
    Dead,
    Chipped,
    Mastered,
    AnothersAbility,
    TooFew {
        needed: i32,
        has: i32,
    },
    TooMany,
    NothingToStudy,
    NoLesson,
    TeacherNoBetter,
    /// With the level that they can teach up to.
    BeyondTeacher(i32),
    Limit(Limit),
}

impl Character {
    /// Without a role, an ability that is on the sheet counts as their own.
    fn is_anothers_ability(&self, skill: &str, tables: &Tables) -> bool {
        let role = self.listed_role(tables);
        let is_own = role.map_or(self.skill(skill) > 0, |role| role.has_ability(skill));
        !is_own && tables.is_ability(skill)
    }

    pub fn next_level(&self, skill: &str, tables: &Tables) -> Result<Level, IpError> {
        let present = self.skill(skill);
        if self.body.dead {
            return Err(IpError::Dead);
        } else if self.chip(skill).is_some() {
            return Err(IpError::Chipped);
        } else if present >= MAX_LEVEL {
            return Err(IpError::Mastered);
        } else if self.is_anothers_ability(skill, tables) {
            return Err(IpError::AnothersAbility);
        }
        Ok(Level {
            level: present + 1,
            cost: tables.ip.cost(skill, present, present + 1),
        })
    }

    /// The levels that they have the IP for: first where a skill has its own, then the highest.
    pub fn affordable(&self, tables: &Tables) -> Vec<(&str, Level)> {
        let skills = self.ip.skills.keys().chain(self.skills.keys()).unique();
        let levels =
            skills.filter_map(|skill| Some((&**skill, self.next_level(skill, tables).ok()?)));
        levels
            .filter(|(skill, next)| self.ip.available(skill) >= next.cost)
            .sorted_by_key(|&(skill, next)| Reverse((self.ip.held(Some(skill)), next.level)))
            .collect()
    }

    /// Gives IP for a skill, or with none for the pool. Negative points are taken away.
    pub fn award(
        &mut self,
        skill: Option<&str>,
        points: i32,
        tables: &Tables,
    ) -> Result<(), IpError> {
        if let Some(skill) = skill.filter(|_| points > 0) {
            self.next_level(skill, tables)?;
        }
        let has = self.ip.held(skill);
        let skills = self.ip.skills.len() + usize::from(skill.is_some() && has == 0);
        Limit::Skills.allows(skills).map_err(IpError::Limit)?;
        match has + points {
            ..0 => {
                return Err(IpError::TooFew {
                    needed: -points,
                    has,
                });
            }
            total if total > MAX_IP => return Err(IpError::TooMany),
            total => self.ip.set(skill, total),
        }
        Ok(())
    }

    pub fn improve(&mut self, skill: &str, tables: &Tables) -> Result<Level, IpError> {
        let next = self.next_level(skill, tables)?;
        if !self.ip.spend(skill, next.cost) {
            return Err(IpError::TooFew {
                needed: next.cost,
                has: self.ip.available(skill),
            });
        }
        self.learn(skill, next.level).map_err(IpError::Limit)?;
        Ok(next)
    }

    /// Passes if this teacher can give them a lesson that is worth these points.
    pub fn can_learn_from(&self, teacher: &Self, skill: &str, points: i32) -> Result<(), IpError> {
        let (own, theirs) = (self.skill(skill), teacher.skill(skill));
        let most = (theirs + teacher.skill(TEACHING)) / 2;
        if !(1..=LESSON).contains(&points) {
            Err(IpError::NoLesson)
        } else if theirs <= own {
            Err(IpError::TeacherNoBetter)
        } else if most <= own {
            Err(IpError::BeyondTeacher(most))
        } else {
            Ok(())
        }
    }

    /// The days of study that a skill still has to give.
    fn study_left(&self, skill: &str, tables: &Tables) -> i32 {
        let needed = tables.ip.cost(skill, self.skill(skill), STUDY_LEVEL);
        (needed - self.ip.held(Some(skill))).max(0)
    }

    /// Returns for how many days it will go on.
    pub fn begin_study(&mut self, skill: &str, tables: &Tables) -> Result<i32, IpError> {
        self.next_level(skill, tables)?;
        self.ip.studying = Some(skill.into());
        let days = self.study_left(skill, tables);
        (days > 0).then_some(days).ok_or(IpError::NothingToStudy)
    }

    /// Studies for some days, or until there is no more to be had. Returns the IP.
    pub(in crate::campaign) fn study(&mut self, days: i32, tables: &Tables) -> i32 {
        let Some(skill) = self.ip.studying.take() else {
            return 0;
        };
        let left = self.study_left(&skill, tables);
        let gained = left.min(days);
        if self.award(Some(&skill), gained, tables).is_err() {
            return 0;
        }
        self.ip.studying = (gained < left).then_some(skill);
        gained
    }
}
