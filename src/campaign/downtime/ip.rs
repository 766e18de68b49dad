//! Earning and spending improvement points.

use crate::{
    campaign::Character,
    rules::{Tables, ip::STUDY_LEVEL},
};

impl Character {
    /// The days of study that a skill still has to give.
    pub fn study_left(&self, skill: &str, tables: &Tables) -> i32 {
        let needed = tables.ip.cost(skill, self.skill(skill), STUDY_LEVEL);
        (needed - self.ip.held(Some(skill))).max(0)
    }

    /// Studies for some days, or until there is no more to be had. Returns the IP.
    pub(in crate::campaign) fn study(&mut self, days: i32, tables: &Tables) -> i32 {
        let Some(skill) = self.ip.studying.take() else {
            return 0;
        };
        let left = self.study_left(&skill, tables);
        let gained = left.min(days);
        let held = self.ip.held(Some(&skill));
        self.ip.set(Some(&skill), held + gained);
        self.ip.studying = (gained < left).then_some(skill);
        gained
    }
}
