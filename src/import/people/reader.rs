//! Makes a character of what a file says about one.

use super::{chrome, kit::Kit};
use crate::{
    campaign::{
        Character,
        sheet::{self, SheetError},
    },
    import::{
        gear::{Field, Lookup, list},
        note::{Guess, Omission, Remarks, Skip},
        sheet::{Number, Part, Sheet},
        value::{self, BadValue, Expected, Value, excerpt},
    },
    rules::{
        Harm, Humanity, Keyword, Settings, Stat, effect::On, ip::MAX_IP, names, skill::MAX_LEVEL,
        stats,
    },
};

const MAX_WOUNDS: i32 = 200;

impl Sheet {
    /// The character, without an owner, and whether the file calls it an NPC.
    pub fn read(
        self,
        lookup: &Lookup,
        settings: &Settings,
        remarks: &mut Remarks,
    ) -> Result<(Character, bool), Skip> {
        let mut reader = Reader {
            character: Character::default(),
            npc: false,
            stated: Vec::new(),
            modified: Vec::new(),
            lookup,
            settings,
            remarks,
        };
        let mut kit = Kit::new(self.owned, self.untracked, self.layered);
        for (part, value) in &self.parts {
            match *part {
                Part::Armor | Part::Weapons | Part::Gear | Part::Cyberware => kit.add(*part, value),
                Part::Chips | Part::Chip { .. } | Part::Detail(_) => kit.add(*part, value),
                Part::Skills => {
                    for text in list::split(&value.text) {
                        match chrome::chip(text, lookup) {
                            Some(chip) => kit.add(Part::Chip { slotted: true }, &chip),
                            None => reader.skills(value, text),
                        }
                    }
                }
                Part::Number(Number::Sp) => kit.add(Part::Detail(Field::Sp), value),
                part => reader.part(part, value)?,
            }
        }
        reader.take_kit(kit);
        Ok(reader.finish())
    }
}

struct Reader<'a> {
    character: Character,
    npc: bool,
    stated: Vec<Stat>,
    /// Each with its base.
    modified: Vec<(Stat, i32)>,
    lookup: &'a Lookup<'a>,
    settings: &'a Settings,
    remarks: &'a mut Remarks,
}

impl Reader<'_> {
    fn part(&mut self, part: Part, value: &Value) -> Result<(), Skip> {
        match part {
            Part::Name => self.character.name = value.name()?,
            Part::Title => self.title(value)?,
            Part::Role => {
                let role = value.read(Expected::Role, |text| {
                    names::find(text, &self.lookup.tables.roles).ok()
                });
                self.character.role = self
                    .remarks
                    .optional(Some(role))
                    .map(|role| role.name.clone());
            }
            Part::Npc => {
                self.npc = match names::fold(&value.text).as_str() {
                    "npc" | "nsc" => true,
                    "pc" | "sc" => false,
                    _ => value.flag()?,
                }
            }
            Part::Number(number) => self.number(number, value)?,
            Part::Stats => {
                let pairs = sheet::pairs(&value.text).map_err(|_| value.bad(Expected::Stats))?;
                for (name, text) in pairs {
                    let number = Number::parse(name).ok_or_else(|| value.bad(Expected::Stats))?;
                    self.number(
                        number,
                        &Value {
                            label: name.into(),
                            ..value.with(text)
                        },
                    )?;
                }
            }
            Part::Skill => self.skill(value),
            Part::SkillIp => {
                let points = self.remarks.optional(Some(value.whole(0..=MAX_IP)));
                if let Some(points @ 1..) = points
                    && let Ok(skill) = self.lookup.skill(&value.label)
                {
                    self.character.ip.skills.insert(skill.into(), points);
                }
            }
            Part::Loose => value.text.lines().for_each(|line| self.loose(value, line)),
            _ => self.remarks.leave_out(&value.text),
        }
        Ok(())
    }

    /// `Razor`, `Razor (Solo)`, `Razor, Solo`.
    fn title(&mut self, value: &Value) -> Result<(), BadValue> {
        let split = value
            .text
            .rsplit_once(['(', ',', '-', '–', '—', '/', '|', ';', '[']);
        let name = match split
            .filter(|(name, role)| !names::fold(name).is_empty() && self.take_role(role))
        {
            Some((name, _)) => name,
            None => &value.text,
        };
        self.character.name = value.with(name).name()?;
        Ok(())
    }

    fn take_role(&mut self, text: &str) -> bool {
        let role =
            names::exact(text, &self.lookup.tables.roles).filter(|_| self.character.role.is_none());
        role.map(|role| self.character.role = Some(role.name.clone()))
            .is_some()
    }

    fn loose(&mut self, value: &Value, line: &str) {
        let names_skills =
            |pairs: Vec<(&str, &str)>| pairs.iter().all(|(name, _)| self.lookup.is_skill(name));
        if sheet::pairs(line).is_ok_and(names_skills) {
            self.skills(value, line);
        } else if !self.take_role(line) {
            self.remarks.leave_out(line);
        }
    }

    /// A bad stat is an error. Any other bad number is left out with a remark.
    fn number(&mut self, number: Number, value: &Value) -> Result<(), Skip> {
        let set = self.set(number, value);
        let Some(stat) = number.stat() else {
            self.remarks.optional(Some(set));
            return Ok(());
        };
        set?;
        if self.stated.contains(&stat) {
            return Err(Skip::StatTwice(stat));
        }
        self.stated.push(stat);
        if value.text.contains(['/', '(']) {
            let base = value.text.split(['/', '(']).find_map(value::whole);
            self.modified.extend(base.map(|base| (stat, base)));
        }
        Ok(())
    }

    fn set(&mut self, number: Number, value: &Value) -> Result<(), BadValue> {
        let character = &mut self.character;
        match number {
            Number::Wounds => character
                .body
                .mark(Harm::new(value.whole(0..=MAX_WOUNDS)?, 0)),
            Number::Bruise => character
                .body
                .mark(Harm::new(0, value.whole(0..=4 * MAX_WOUNDS)?)),
            Number::HumanityLost => character.humanity_lost = value.humanity()?,
            Number::Ip => character.ip.pool = value.whole(0..=MAX_IP)?,
            Number::Field(sheet::Field::Money) => character.money = value.money()?,
            Number::Field(sheet::Field::Income) => character.income = value.money()?,
            Number::Field(field) => {
                // What is no number gets the field's own range in its error.
                let plain = value
                    .modified(i32::MIN..=i32::MAX)
                    .map(|n| n.to_string())
                    .unwrap_or_default();
                if let Err(SheetError::OutOfRange { range, .. }) =
                    character.set_field(field, &value.label, &plain, self.settings)
                {
                    return Err(value.bad(Expected::Whole(range)));
                }
            }
            Number::Sp | Number::Derived => {}
        }
        Ok(())
    }

    fn skills(&mut self, list: &Value, text: &str) {
        let follows_level = |(level, number): &(&str, &str)| {
            level.trim_end().ends_with(|c: char| c.is_ascii_digit())
                && value::whole(number).is_some()
        };
        let bracketed = text
            .strip_suffix(')')
            .and_then(|text| text.rsplit_once('('));
        let (levels, after) = bracketed.filter(follows_level).unwrap_or((text, ""));
        // `Handgun 6 (+1)` ends in a bonus, but `Handgun +6 (14)` in the total with the stat.
        let has_bonus = after.starts_with(['+', '-']) && !levels.contains('+');
        let Ok(pairs) = sheet::pairs(levels) else {
            return self.remarks.leave_out(text);
        };
        for (at, &(name, level)) in pairs.iter().enumerate() {
            let level = match has_bonus && at + 1 == pairs.len() {
                true => format!("{level} ({after})"),
                false => level.to_owned(),
            };
            self.skill(&Value {
                label: excerpt(name),
                ..list.with(level)
            });
        }
    }

    fn skill(&mut self, value: &Value) {
        let Some(level @ 1..) = self.remarks.optional(Some(value.modified(0..=MAX_LEVEL))) else {
            return;
        };
        // A header may name the skill's stat: `Handgun (REF)`.
        let plain = value
            .label
            .split_once('(')
            .filter(|(_, stat)| Stat::parse(stat).is_some());
        match self
            .lookup
            .skill(plain.map_or(&value.label, |(name, _)| name))
        {
            Ok(name) if self.character.natural_skill(&name) == level => {}
            Ok(name) if self.character.skills.contains_key(name.as_str()) => self
                .remarks
                .leave_out(&format!("{} {}", value.label, value.text)),
            Ok(name) if self.character.learn(&name, level).is_ok() => {}
            Ok(name) => {
                self.character.skills.remove(name.as_str());
                self.remarks.add(Omission::NoRoom(name));
            }
            Err(miss) => self.remarks.add(Omission::Skill(miss)),
        }
    }

    /// A stated total of lost Humanity beats the sum. What a modified stat has counted already is
    /// taken out of it again, since implants and their loss now count by themselves.
    fn take_kit(&mut self, kit: Kit) {
        let (stated, character) = (self.character.humanity_lost, &mut self.character);
        let has_losses = kit.hand_to(character, self.lookup, self.remarks);
        let sum: Humanity = character.implants.iter().map(|it| it.loss).sum();
        character.humanity_lost = if stated > Humanity::ZERO {
            stated
        } else {
            sum.min(Humanity::MAX)
        };
        if !has_losses && stated == Humanity::ZERO {
            self.remarks.add(Guess::NoLoss);
        }
        let mut on_top = Vec::new();
        for &stat in Stat::ALL {
            let effects = character.implant_effects(|effect| effect.on == On::Stat(stat));
            let bonus =
                self.settings.stat_scale.factor() * effects.map(|(_, it)| it.add).sum::<i32>();
            let lost = if stat == Stat::Emp {
                character.humanity_lost.in_emp()
            } else {
                0
            };
            let now = character.stats[stat];
            match self.modified.iter().find(|(it, _)| *it == stat) {
                Some(&(_, base)) => {
                    let (least, most) = self.settings.stat_scale.range().into_inner();
                    let own = (now - bonus + lost).clamp(base.min(now), base.max(now));
                    character.stats[stat] = own.clamp(least, most);
                }
                None if bonus != 0 => on_top.push(stat),
                None => {}
            }
        }
        if !on_top.is_empty() {
            self.remarks.add(Guess::OnTop(on_top));
        }
    }

    fn finish(mut self) -> (Character, bool) {
        let missing: Vec<_> = Stat::ALL
            .iter()
            .copied()
            .filter(|stat| !self.stated.contains(stat))
            .collect();
        if !missing.is_empty() {
            self.remarks.add(Guess::AverageStats(missing));
        }
        if !self.modified.is_empty() {
            self.remarks.add(Guess::ModifiedStats(
                self.modified.iter().map(|&(stat, _)| stat).collect(),
            ));
        }
        // A BTM that only repeats the table should go on following BODY.
        let by_table = stats::btm(self.character.table_stat(Stat::Body, self.settings));
        self.character.btm.take_if(|btm| *btm == by_table);
        (self.character, self.npc)
    }
}
