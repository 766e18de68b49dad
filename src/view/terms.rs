//! The tables' names and dice notation as a language writes them. What is stored stays English.

use super::Language;
use crate::rules::{names, rounds};
use fluent_bundle::FluentArgs;
use std::borrow::Cow;

impl Language {
    /// `Pistole` for `Handgun`. A name that the language files lack, such as a brand or a group's
    /// own, stays as it is, and so does a skill's subject.
    pub fn name(self, name: &str) -> Cow<'_, str> {
        if self == Self::En {
            return name.into();
        }
        let listed = |name| self.format(&format!("term-{}", names::fold(name)), &FluentArgs::new());
        let with_subject = || {
            let (skill, subject) = name.split_once(" (")?;
            Some(format!("{} ({subject}", listed(skill)?).into())
        };
        let of_rounds = || {
            let (size, kind) = rounds::split_name(name)?;
            let rounds = format!(
                "{size} {}",
                self.format("catalog-ammo", &FluentArgs::new())?
            );
            Some(match kind {
                Some(kind) => format!("{rounds} ({})", self.name(kind)).into(),
                None => rounds.into(),
            })
        };
        let found = listed(name).or_else(with_subject).or_else(of_rounds);
        found.unwrap_or(name.into())
    }

    /// `2W6+1` for `2d6+1`.
    pub fn dice(self, notation: &str) -> Cow<'_, str> {
        let letter = match self {
            Self::En => return notation.into(),
            Self::De => 'W',
        };
        let written = notation.char_indices().map(|(at, c)| {
            let is_a_die = c == 'd'
                && !notation[..at].ends_with(char::is_alphabetic)
                && notation[at + 1..].starts_with(|next: char| next.is_ascii_digit());
            if is_a_die { letter } else { c }
        });
        written.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Tables, names::Named};

    /// The keys that translate `things`, each checked to be understood when it is typed back.
    fn translated<T: Named>(things: &[T]) -> Vec<String> {
        let check = |thing: &T| {
            let german = Language::De.name(thing.name());
            let found = names::exact(&german, things).map(|found| found.name().to_owned());
            assert_eq!(found.as_deref(), Some(thing.name()), "{german}");
            format!("term-{}", names::fold(thing.name()))
        };
        things.iter().map(check).collect()
    }

    #[test]
    fn every_german_name_is_in_the_tables_and_can_be_typed() {
        let tables = Tables::built_in();
        let mut keys = [
            translated(&tables.skills),
            translated(&tables.armor),
            translated(&tables.weapons),
            translated(&tables.ammo),
            translated(&tables.gear),
            translated(&tables.modifiers),
            translated(&tables.cover),
            translated(&tables.objects),
            translated(&tables.roles),
            translated(&tables.templates),
            translated(&tables.implants),
            translated(&tables.hazards),
        ]
        .concat();
        let habits = &tables.effects.habits;
        let drugs = tables.gear.iter().filter_map(|it| it.on_use.as_deref());
        let boosts = tables.implants.iter().filter_map(|it| it.on_use.as_deref());
        let mut rows = vec![&habits.craving, &habits.withdrawal];
        rows.extend(drugs.chain(boosts).chain(&tables.hazards));
        while let Some(row) = rows.pop() {
            let words = [&row.name].into_iter().chain(&row.mood);
            keys.extend(words.map(|word| format!("term-{}", names::fold(word))));
            rows.extend(row.with.iter().chain(&row.one_of));
            let further = [&row.then, &row.halved, &row.each_turn];
            rows.extend(further.into_iter().filter_map(|it| it.as_deref()));
        }
        for style in &tables.styles {
            let skill = tables.skill(&style.name).unwrap().name;
            assert_eq!(
                tables.skill(&Language::De.name(&skill)).unwrap().name,
                skill
            );
            keys.push(format!("term-{}", names::fold(&skill)));
        }
        let lines = Language::De.source().lines();
        let terms = lines.filter_map(|line| Some(line.split_once(" = ")?.0));
        for term in terms.filter(|key| key.starts_with("term-")) {
            assert!(keys.iter().any(|key| key == term), "{term} names nothing");
        }
    }

    #[test]
    fn subjects_and_unlisted_names_stay() {
        let names = ["Handgun", "Expert (History)", "Armalite 44", "Мой нож"];
        assert_eq!(
            names.map(|name| Language::De.name(name)),
            ["Pistole", "Experte (History)", "Armalite 44", "Мой нож"]
        );
        assert_eq!(Language::En.name("Handgun"), "Handgun");
    }

    #[test]
    fn only_the_d_of_a_die_becomes_a_w() {
        assert_eq!(
            Language::De.dice("d10 + 4d6dl1 [3] + Dodge 2 + Droid2"),
            "W10 + 4W6dl1 [3] + Dodge 2 + Droid2"
        );
    }
}
