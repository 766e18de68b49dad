//! Makes an implant of its description, such as `Right Cyberarm (rippers, HL 7)`.

use super::{
    Field, Lookup, Spec, armor, damage,
    list::{self, List},
    update, weapon,
};
use crate::{
    import::{
        note::{Guess, Remarks, Skip},
        value::{self, Expected, Value, excerpt},
    },
    rules::{
        Coverage, Humanity, Implant, Keyword, armor::ArmorImplant, host::Side, implant::Surgery,
        names,
    },
};
use itertools::Itertools;

/// What a name says.
pub struct Described<'a> {
    pub name: String,
    pub listed: Option<&'a Implant>,
    /// It is listed under another name.
    pub is_matched: bool,
    pub count: usize,
    pub side: Option<Side>,
    pub options: Vec<String>,
    pub spec: Spec,
    rest: Vec<String>,
}

fn side(word: &str) -> Option<Side> {
    match &*names::fold(word) {
        "right" | "r" | "rechts" | "rechter" | "rechtes" => Some(Side::Right),
        "left" | "l" | "links" | "linker" | "linkes" => Some(Side::Left),
        _ => None,
    }
}

/// Reads `HL 7.5`, `7.5 HL` or `HC 2d6`.
fn loss(detail: &str) -> Option<(Field, Value)> {
    let words = detail.split([' ', ':', '=']).filter(|it| !it.is_empty());
    let (first, second) = words.collect_tuple()?;
    [(first, second), (second, first)]
        .into_iter()
        .find_map(|(label, amount)| {
            let field = Field::parse(label).filter(|it| matches!(it, Field::Loss | Field::Lost))?;
            Some((field, Value::new(label, amount)))
        })
}

/// Whether a word begins the numbers of an implant's armor or weapon.
fn is_number(word: &str) -> bool {
    let folded = names::fold(word);
    let rating = folded
        .strip_prefix("sp")
        .is_some_and(|it| it.bytes().all(|b| b.is_ascii_digit()));
    rating || damage::has_dice(word)
}

impl<'a> Described<'a> {
    pub fn new(text: &str, lookup: &Lookup<'a>) -> Self {
        let listed = |name: &str| {
            let spellings = [name, name.trim_end_matches('s'), &format!("{name}s")];
            spellings
                .into_iter()
                .find_map(|it| lookup.implants.exact(it))
        };
        let (count, text) = list::counted(text);
        let (head, tail) = list::quoted(text).unwrap_or_else(|| {
            let marks = ["(", "[", ":", ",", " w/", " with ", " mit "].map(|mark| text.find(mark));
            let end = marks
                .into_iter()
                .flatten()
                .min()
                .filter(|_| listed(text).is_none());
            text.split_at(end.unwrap_or(text.len()))
        });
        let tail = ["w/", "with ", "mit ", ":", ","]
            .iter()
            .fold(tail.trim(), |it, mark| it.trim_start_matches(mark));
        let tail = tail
            .replace(['(', ')', '[', ']'], ",")
            .replace(" and ", ",")
            .replace(" & ", ",");
        let mut details = list::split(&tail)
            .into_iter()
            .map(String::from)
            .collect_vec();

        // A side, a location or numbers may stand beside the name: `Subdermal armor-Head SP10`.
        let mut words = head
            .split([' ', '-'])
            .filter(|it| !it.is_empty())
            .collect_vec();
        let mut name = head.trim().to_owned();
        if listed(head).is_none() {
            details.extend(
                words
                    .extract_if(.., |it| side(it).is_some())
                    .map(String::from),
            );
            let numbers = words
                .iter()
                .position(|it| is_number(it))
                .unwrap_or(words.len());
            let is_place = |&at: &usize| {
                listed(&words[..at].concat()).is_some()
                    && Coverage::parse(&words[at..numbers].join(" ")).is_ok()
            };
            let end = (1..numbers.min(8)).find(is_place).unwrap_or(numbers);
            details.extend(Some(words[end..].join(" ")).filter(|it| !it.is_empty()));
            if listed(&words[..end].concat()).is_some() {
                name = words[..end].join(" ");
            }
        }

        // Of the hosts, `Standard Cyberarm` is one, but neither `Cyberarm Holster` nor `Tool Arm`.
        let last = words.last().copied().unwrap_or_default();
        let is_it = |it: &&Implant| it.is.is_none() || last.len() > 5 && listed(last) == Some(it);
        let relative = || {
            lookup
                .implants
                .relative(&words.join(" "))
                .or(listed(last))
                // One that comes in levels is taken at its first.
                .or_else(|| listed(&format!("{name} 1")))
                .filter(is_it)
        };
        let exact = listed(&name);
        let mut described = Self {
            listed: exact.or_else(relative),
            is_matched: exact.is_none(),
            name,
            count,
            side: None,
            options: Vec::new(),
            spec: Spec::default(),
            rest: Vec::new(),
        };
        described.take(details, &|name| listed(name).is_some());
        described
    }

    fn take(&mut self, details: Vec<String>, is_listed: &dyn Fn(&str) -> bool) {
        let is_host = self.listed.is_some_and(|it| it.is.is_some());
        let mut numbers = Vec::new();
        for detail in details {
            if let Some(side) = side(&detail) {
                self.side = Some(side);
            } else if let Some((field, value)) = loss(&detail) {
                self.spec.set(field, value);
            } else if ["pair", "both", "paar", "x2"].contains(&&*names::fold(&detail))
                || is_host && detail == "2"
            {
                self.count = 2;
            } else if let Some(option) = self
                .options
                .last_mut()
                .filter(|_| detail.split(' ').next().is_some_and(is_number))
            {
                *option = format!("{option} ({detail})");
            } else if is_host || is_listed(&detail) && Coverage::parse(&detail).is_err() {
                self.options.push(detail);
            } else {
                numbers.push(detail);
            }
        }
        let numbers = numbers.join(" ");
        let is_armor =
            self.listed.is_some_and(|it| it.armor.is_some()) || numbers.split(' ').any(is_number);
        let mention = match () {
            _ if damage::has_dice(&numbers) => list::described(&numbers, List::Weapons),
            _ if is_armor => list::described(&numbers, List::Armor),
            _ => return self.rest.extend(Some(numbers).filter(|it| !it.is_empty())),
        };
        self.spec.fill_from(mention.spec);
        self.rest.extend(mention.rest);
    }

    /// The listed implant or one of this name, with whatever `stated` and its name say.
    pub fn implant(
        &self,
        stated: &Spec,
        lookup: &Lookup,
        remarks: &mut Remarks,
    ) -> Result<Implant, Skip> {
        let mut spec = stated.clone();
        spec.fill_from(self.spec.clone());
        let mut implant = match self.listed {
            Some(listed) => listed.clone(),
            None => Implant::unknown(Value::new("name", &self.name).name()?),
        };
        if self.listed.is_some() && self.is_matched {
            let (typed, name) = (excerpt(&self.name), implant.name.clone());
            remarks.add(Guess::Matched { typed, name });
        }
        remarks.leave_out(&self.rest.join(" "));
        update(
            &mut implant.price,
            remarks.optional(spec.take(Field::Cost).as_ref().map(Value::money)),
        );
        let loss = spec
            .get(Field::Loss)
            .map(|it| it.read(Expected::Humanity, |text| text.parse().ok()));
        update(&mut implant.loss, remarks.optional(loss));
        let surgery = |text: &str| Surgery::from_code(&names::fold(text));
        let surgery = spec
            .get(Field::Surgery)
            .map(|it| it.read(Expected::Surgery, surgery));
        update(&mut implant.surgery, remarks.optional(surgery));

        spec.take(Field::Name);
        spec.set(Field::Name, Value::new("name", &implant.name));
        let has_sp = armor::states_sp(&spec);
        match &mut implant.armor {
            Some(piece) if has_sp || spec.has(Field::Covers) => {
                armor::amend(piece, &spec, remarks)?
            }
            None if has_sp => {
                let mut piece = armor::read(&spec, lookup, remarks)?;
                piece.implant.get_or_insert(ArmorImplant::Subdermal);
                implant.armor = Some(piece.into());
            }
            _ => {}
        }
        match &mut implant.weapon {
            _ if !damage::has_dice(spec.text(Field::Damage)) => {}
            Some(weapon) => weapon::amend(weapon, spec, lookup, remarks)?,
            None => {
                if !spec.has(Field::Shots) {
                    spec.captions.push("melee".into());
                }
                implant.weapon = Some(weapon::read(spec, lookup, remarks)?.into());
            }
        }
        Ok(implant)
    }

    /// What it has cost its bearer, where that is stated.
    pub fn lost(&self, stated: &Spec, remarks: &mut Remarks) -> Option<Humanity> {
        let get = |field| stated.get(field).or(self.spec.get(field));
        let fixed = || get(Field::Loss)?.humanity().ok();
        remarks
            .optional(get(Field::Lost).map(Value::humanity))
            .or_else(fixed)
    }
}

/// A catalogue's implant, which keeps the name that the file gives it.
pub fn read(mut spec: Spec, lookup: &Lookup, remarks: &mut Remarks) -> Result<Implant, Skip> {
    let name = spec.get(Field::Name).ok_or(Skip::NoName)?.name()?;
    if let Some(lost) = spec
        .take(Field::Lost)
        .filter(|it| value::whole(&it.text) != Some(0))
    {
        spec.set(Field::Loss, lost);
    }
    let described = Described {
        rest: Vec::new(),
        ..Described::new(&name, lookup)
    };
    let mut implant = described.implant(&spec, lookup, remarks)?;
    if described.listed.is_none() {
        remarks.add(Guess::UnknownImplants(vec![name.clone()]));
    }
    if !names::same(&implant.name, &name) {
        (implant.name, implant.aliases) = (name, Vec::new());
    }
    Ok(implant)
}
