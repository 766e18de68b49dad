//! Finds gear and skills by name. A file names thousands, so the names are indexed once.

use crate::{
    campaign::Campaign,
    import::value::{excerpt, words},
    rules::{
        Ammo, Armor, Gear, Implant, Tables, Weapon,
        names::{self, Miss, Named},
    },
};
use std::{cell::RefCell, collections::HashMap};

/// How many different inexact names of one sort an import searches for.
const MAX_SEARCHES: usize = 200;
/// No name is longer, in bytes.
const MAX_BYTES: usize = 4 * names::MAX_LENGTH;

pub struct Lookup<'a> {
    pub tables: &'a Tables,
    pub weapons: Index<'a, Weapon>,
    pub armor: Index<'a, Armor>,
    pub ammo: Index<'a, Ammo>,
    pub implants: Index<'a, Implant>,
    pub gear: Index<'a, Gear>,
    skills: Searches,
    /// Every spelling of a skill or a style, and whether a subject may follow it.
    skill_names: HashMap<String, bool>,
}

pub struct Index<'a, T> {
    all: Vec<&'a T>,
    by_spelling: HashMap<String, &'a T>,
    /// The words of each built-in name.
    built_in: Vec<(Vec<String>, &'a T)>,
    searches: Searches,
}

/// The name that each typed text has led to.
#[derive(Default)]
struct Searches(RefCell<HashMap<String, Result<String, Miss>>>);

impl Searches {
    fn get(
        &self,
        typed: &str,
        most: usize,
        search: impl FnOnce() -> Result<String, Miss>,
    ) -> Result<String, Miss> {
        let mut done = self.0.borrow_mut();
        if !done.contains_key(typed) && (done.len() >= most || typed.len() > MAX_BYTES) {
            return Err(unknown(typed));
        }
        done.entry(typed.to_owned()).or_insert_with(search).clone()
    }
}

fn unknown(typed: &str) -> Miss {
    Miss::Unknown {
        typed: excerpt(typed),
        similar: Vec::new(),
    }
}

impl<'a, T: Named> Index<'a, T> {
    fn new(all: impl Iterator<Item = &'a T>, built_in: &'a [T]) -> Self {
        let all: Vec<_> = all.collect();
        // The first of a name wins, so it goes in last.
        let by_spelling = all
            .iter()
            .rev()
            .flat_map(|&thing| names::written(thing).map(move |s| (names::fold(s), thing)));
        let built_in = built_in
            .iter()
            .flat_map(|thing| names::written(thing).map(move |s| (words(s), thing)));
        Self {
            by_spelling: by_spelling.collect(),
            built_in: built_in.collect(),
            all,
            searches: Searches::default(),
        }
    }

    pub fn exact(&self, typed: &str) -> Option<&'a T> {
        (typed.len() <= MAX_BYTES).then(|| self.by_spelling.get(&names::fold(typed)).copied())?
    }

    /// The built-in item of this name, or else the one whose words are all in it.
    pub fn relative(&self, typed: &str) -> Option<&'a T> {
        let typed = words(typed);
        let (joined, built_in) = (typed.concat(), self.built_in.iter());
        let same = built_in.clone().find(|(words, _)| words.concat() == joined);
        let within = built_in.filter(|(words, _)| words.iter().all(|word| typed.contains(word)));
        same.or(within.max_by_key(|(words, _)| words.len()))
            .map(|&(_, thing)| thing)
    }

    /// By its name, its plural, a unique part, or as a longer name for a built-in item.
    pub fn find(&self, typed: &str) -> Result<&'a T, Miss> {
        let search = || {
            let find = |typed| names::find(typed, self.all.iter().copied());
            let found = find(typed).or_else(|miss| {
                let singular = typed
                    .strip_suffix(['s', 'n'])
                    .and_then(|typed| find(typed).ok());
                singular.or_else(|| self.relative(typed)).ok_or(miss)
            });
            found.map(|thing| thing.name().to_owned())
        };
        if let Some(exact) = self.exact(typed) {
            return Ok(exact);
        }
        let name = self.searches.get(typed, MAX_SEARCHES, search)?;
        self.exact(&name).ok_or_else(|| unknown(typed))
    }
}

impl<'a> Lookup<'a> {
    pub fn new(campaign: &'a Campaign, tables: &'a Tables) -> Self {
        let skills = tables
            .skills
            .iter()
            .flat_map(|s| names::written(s).map(|name| (name, s.subjects)));
        let styles = tables
            .styles
            .iter()
            .flat_map(names::written)
            .chain(
                tables
                    .skills
                    .iter()
                    .flat_map(|it| &it.well_known)
                    .map(String::as_str),
            )
            .map(|name| (name, false));
        Self {
            tables,
            weapons: Index::new(campaign.weapons(tables), &tables.weapons),
            armor: Index::new(campaign.armor(tables), &tables.armor),
            ammo: Index::new(campaign.ammo(tables), &tables.ammo),
            implants: Index::new(campaign.implants(tables), &tables.implants),
            gear: Index::new(campaign.gear(tables), &tables.gear),
            skills: Searches::default(),
            skill_names: skills
                .chain(styles)
                .map(|(name, subjects)| (names::fold(name), subjects))
                .collect(),
        }
    }

    /// A skill's name on the sheet.
    pub fn skill(&self, typed: &str) -> Result<String, Miss> {
        let search = || self.tables.skill(typed).map(|learned| learned.name);
        self.skills.get(typed, 10 * MAX_SEARCHES, search)
    }

    /// Whether this is a skill's whole name, and not just a part of one.
    pub fn is_skill(&self, typed: &str) -> bool {
        let words = words(typed);
        let takes_subject = |n: usize| self.skill_names.get(&words[..n].concat()) == Some(&true);
        self.skill_names.contains_key(&words.concat()) || (1..words.len().min(3)).any(takes_subject)
    }
}
