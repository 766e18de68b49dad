//! Gives implants and chips to a character who is being imported. They work at once, and no rule
//! on hosts or slots keeps one out.

use super::fitter::Fitter;
use crate::{
    campaign::{Chip, Installed, Limit, sheet},
    import::{
        gear::{Field, Lookup, Spec, implant::Described},
        note::{Guess, Omission, Skip},
        sheet::Owned,
        value::{Value, excerpt},
    },
    rules::{
        Armor, Humanity, Implant,
        host::Site,
        implant::{MAX_CHIP, PRACTICE},
        names,
        skill::MAX_LEVEL,
    },
};
use itertools::Itertools;

const CHIP_WORDS: [&str; 7] = [
    "chip",
    "chips",
    "chipped",
    "skillchip",
    "skillsoft",
    "aptr",
    "mram",
];

/// Reads `Rifle chip +2` or `Japanese 3 (chipped)`, as a skill with its level.
pub fn chip(text: &str, lookup: &Lookup) -> Option<Value> {
    let is_mark = |word: &&str| CHIP_WORDS.contains(&&*names::fold(word));
    let (marks, words): (Vec<_>, Vec<_>) = text.split(' ').partition(is_mark);
    let words = Some(words.join(" ")).filter(|_| !marks.is_empty())?;
    let (skill, level) = sheet::pairs(&words).ok()?.into_iter().exactly_one().ok()?;
    lookup
        .skill(skill)
        .ok()
        .map(|skill| Value::new(skill, level))
}

/// Whether an entry is a known implant by its very name.
pub fn is_listed(text: &str, lookup: &Lookup) -> bool {
    let described = Described::new(text, lookup);
    described.listed.is_some() && !described.is_matched
}

pub fn named(text: &str) -> Owned {
    let mut owned = Owned::default();
    owned.spec.set(Field::Name, Value::new("name", text));
    owned
}

/// Hosts that name their side come first, then the other hosts, and then the rest.
pub fn rank(text: &str, lookup: &Lookup) -> (bool, bool) {
    let described = Described::new(text, lookup);
    let is_host = described.listed.is_some_and(|it| it.is.is_some());
    (!is_host, is_host && described.side.is_none())
}

impl Fitter<'_> {
    pub fn implant(&mut self, owned: Owned) -> Result<(), Skip> {
        self.fit(&owned.spec, &owned.options, None)
    }

    /// `host` is the site of the implant in whose brackets it stands.
    fn fit(&mut self, spec: &Spec, options: &[Spec], host: Option<Site>) -> Result<(), Skip> {
        let described = Described::new(spec.text(Field::Name), self.lookup);
        let mut implant = described.implant(spec, self.lookup, self.remarks)?;
        self.take_listed_armor(&mut implant);
        let mut lost = described.lost(spec, self.remarks);
        self.lacks_loss |= lost.is_none();
        if described.listed.is_none() {
            self.unknown.push(implant.name.clone());
        }
        // `Cyberlegs` are two. Any other plural, such as `Cyberoptics`, is just how it is said.
        let is_pair = implant.is.is_some() && names::fold(&described.name).ends_with("legs")
            || names::same(&described.name, "Cyberarms");
        let count = described
            .count
            .max(1 + usize::from(is_pair && described.side.is_none()))
            .min(4);
        let is_wanted = |site: Site| match (host, described.side) {
            (Some(host), _) if implant.is.is_none() => site == host,
            (_, Some(side)) => site.side == side || !site.host.comes_in_pairs(),
            _ => true,
        };
        let mut first = None;
        for _ in 0..count {
            let site = self.character.site_anyway(&implant, is_wanted);
            let installed = Installed::new(implant.clone(), site, lost.take().unwrap_or_default());
            let is_surplus = implant.is.is_some() && site.is_none();
            if is_surplus || self.character.implant(installed).is_err() {
                self.remarks.add(Omission::NoRoom(implant.name.clone()));
            }
            first = first.or(site);
        }
        let bracketed = described
            .options
            .iter()
            .map(|it| named(&excerpt(it)).spec)
            .collect_vec();
        for option in bracketed.iter().chain(options).take(Limit::Implants.most()) {
            self.fit(option, &[], first.filter(|_| implant.is.is_some()))?;
        }
        Ok(())
    }

    /// Skinweave is often listed twice, as cyberware and as armor with its SP.
    fn take_listed_armor(&mut self, implant: &mut Implant) {
        let Some(own) = &mut implant.armor else {
            return;
        };
        let is_it = |piece: &Armor| {
            piece.implant == own.implant && piece.coverage().iter().any(|it| own.covers(it))
        };
        if let Some(at) = self
            .to_wear
            .iter()
            .position(is_it)
            .filter(|_| implant.host.is_none())
        {
            **own = self.to_wear.remove(at);
        }
    }

    /// A level that no chip has is taken as learned.
    pub fn chips(&mut self, chips: Vec<(Value, bool)>) {
        for (value, slotted) in chips.into_iter().sorted_by_key(|(_, slotted)| !slotted) {
            let Some(level @ 1..) = self.remarks.optional(Some(value.whole(0..=MAX_LEVEL))) else {
                continue;
            };
            let name = self.lookup.skill(&value.label);
            let name = name.map_err(|miss| self.remarks.add(Omission::Skill(miss)));
            let Some(learned) = name.ok().and_then(|it| self.lookup.tables.skill(&it).ok()) else {
                continue;
            };
            if level > MAX_CHIP && slotted && self.character.learn(&learned.name, level).is_ok() {
                self.remarks
                    .read_as(&value, format!("{} {level}", learned.name));
            } else if level > MAX_CHIP
                || Limit::Chips.allows(self.character.chips.len() + 1).is_err()
            {
                self.remarks.add(Omission::NoRoom(learned.name));
            } else if self
                .character
                .chips
                .iter()
                .all(|it| *it.skill != learned.name)
            {
                let new = Chip::new(&learned, level);
                let practice = new.practice.map(|_| MAX_CHIP * PRACTICE);
                self.character.chips.push(Chip {
                    slotted,
                    practice,
                    ..new
                });
            }
        }
        let mut slotted = self.character.chips.iter().filter(|it| it.slotted);
        let is_idle = slotted.any(|it| self.character.chip(&it.skill).is_none());
        let sockets = self.lookup.tables.implants.iter().filter(|it| it.chips > 0);
        if let Some(socket) = sockets.max_by_key(|it| it.chips).filter(|_| is_idle)
            && self.character.fit(socket.clone(), Humanity::ZERO).is_ok()
        {
            self.remarks.add(Guess::Socket);
        }
    }
}
