//! A fort as a GM writes it, and as a generated one is printed.

use super::fort::{BadFort, File, Fort, Ice, Link, LinkKind, OUTSIDE, Remote};
use crate::rules::{Gear, Keyword, names, object::Kind};
use itertools::Itertools;
use std::{fmt, ops::RangeInclusive};

/// What is wrong with a fort, and where.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refused {
    pub statement: String,
    pub fault: BadFort,
}

/// Whether a fort's text can hold it.
pub(super) fn is_name(text: &str) -> bool {
    !text.contains([':', ',', ';', '#'])
}

fn name(text: &str) -> Result<String, BadFort> {
    names::tidy(text)
        .ok()
        .filter(|name| is_name(name))
        .ok_or(BadFort::Name)
}

fn number(text: &str, range: RangeInclusive<i32>) -> Result<i32, BadFort> {
    text.parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or(BadFort::Number)
}

/// The first word in lower case, and the rest.
fn word(text: &str) -> (String, &str) {
    let (first, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
    (first.to_lowercase(), rest)
}

/// Splits `fort Clinic: cpus 3, wall 4` into its first word, its subject and its items.
fn parts(statement: &str) -> (String, &str, impl Iterator<Item = (String, &str)>) {
    let (head, items) = statement.split_once(':').unwrap_or((statement, ""));
    let (verb, subject) = word(head);
    let items = items.split(',').filter(|item| !item.trim().is_empty());
    (verb, subject, items.map(word))
}

impl Fort {
    pub fn tidy_name(text: &str) -> Result<String, BadFort> {
        name(text)
    }

    /// Takes its ICE from the programs among `gear`.
    pub fn parse(text: &str, gear: &[&Gear]) -> Result<Self, Refused> {
        let lines = text
            .lines()
            .map(|line| line.split('#').next().unwrap_or(line));
        let statements = lines.flat_map(|line| line.split(';')).map(names::one_line);
        let statements = statements.filter(|it| !it.is_empty()).collect_vec();
        let at = |statement: &str| {
            let statement = statement.chars().take(2 * names::MAX_LENGTH).collect();
            move |fault| Refused { statement, fault }
        };
        let (heading, rest) = statements
            .split_first()
            .ok_or(BadFort::NoHeading)
            .map_err(at(""))?;
        let mut fort = Self::headed(heading).map_err(at(heading))?;
        // A link may come before its rooms.
        let (links, rooms): (Vec<_>, Vec<_>) = rest.iter().partition(|it| parts(it).0 == "link");
        for statement in &rooms {
            fort.add_room(statement, gear).map_err(at(statement))?;
        }
        for statement in links {
            fort.add_link(statement).map_err(at(statement))?;
        }
        let distances = fort.distances(OUTSIDE, |_| true);
        match distances.iter().position(Option::is_none) {
            Some(room) => Err(at(rooms[room - 1])(BadFort::Unlinked)),
            None if fort.cpu_room == OUTSIDE => Err(at(heading)(BadFort::Cpu)),
            None => Ok(fort),
        }
    }

    fn headed(statement: &str) -> Result<Self, BadFort> {
        let (verb, subject, items) = parts(statement);
        if verb != "fort" {
            return Err(BadFort::NoHeading);
        }
        let [mut cpus, mut wall, mut interface] = [None; 3];
        for (key, value) in items {
            let (field, range) = match &*key {
                "cpus" | "cpu" => (&mut cpus, Self::CPUS),
                "wall" => (&mut wall, Self::NUMBERS),
                "interface" => (&mut interface, Self::NUMBERS),
                _ => return Err(BadFort::UnknownWord),
            };
            if field.replace(number(value, range)?).is_some() {
                return Err(BadFort::Repeated);
            }
        }
        let (cpus, wall) = cpus.zip(wall).ok_or(BadFort::NoHeading)?;
        let fort = Self::new(name(subject)?, cpus, wall);
        Ok(Self {
            interface: interface.unwrap_or(fort.interface),
            ..fort
        })
    }

    /// A name that no room, file or remote has yet.
    fn new_name(&self, text: &str) -> Result<String, BadFort> {
        let name = name(text)?;
        let files = self.files.iter().map(|it| &it.name);
        let all = self
            .rooms
            .iter()
            .chain(files)
            .chain(self.remotes.iter().map(|it| &it.name));
        names::exact(&name, all).map_or(Ok(name), |_| Err(BadFort::Repeated))
    }

    fn add_room(&mut self, statement: &str, gear: &[&Gear]) -> Result<(), BadFort> {
        let (verb, subject, items) = parts(statement);
        match &*verb {
            "room" if subject.trim().contains(' ') => return Err(BadFort::Name),
            "room" => self.rooms.push(self.new_name(subject)?),
            "fort" => return Err(BadFort::Repeated),
            _ => return Err(BadFort::UnknownWord),
        }
        let room = self.rooms.len() - 1;
        for (key, value) in items {
            match &*key {
                "cpu" if !value.is_empty() => return Err(BadFort::UnknownWord),
                "cpu" if self.cpu_room != OUTSIDE => return Err(BadFort::Cpu),
                "cpu" => self.cpu_room = room,
                "ice" => {
                    let programs = gear.iter().filter(|it| it.program.is_some());
                    let found = names::exact(value, programs).ok_or(BadFort::NoIce)?;
                    let program = found.program.as_deref().filter(|it| it.is_ice());
                    let program = program.ok_or(BadFort::NoIce)?.clone();
                    self.ice.push(Ice {
                        room,
                        name: name(&found.name)?,
                        program,
                    });
                }
                "file" => self.add_file(room, value)?,
                "remote" => {
                    let (kind, rest) = word(value);
                    let kind = Kind::from_code(&kind).filter(|kind| kind.can_be_remote());
                    let kind = kind.ok_or(BadFort::UnknownWord)?;
                    self.remotes.push(Remote {
                        room,
                        name: self.new_name(rest)?,
                        kind,
                        failures: 0,
                    });
                }
                _ => return Err(BadFort::UnknownWord),
            }
            self.within_limits()?;
        }
        self.within_limits()
    }

    fn within_limits(&self) -> Result<(), BadFort> {
        self.fits().then_some(()).ok_or(BadFort::TooMany)
    }

    /// Reads `Patients mu 2 lock 5`.
    fn add_file(&mut self, room: usize, text: &str) -> Result<(), BadFort> {
        let (mut words, mut mu, mut lock) = (&text.split(' ').collect_vec()[..], None, None);
        while let [rest @ .., key, value] = words {
            let field = match &*key.to_lowercase() {
                "mu" => &mut mu,
                "lock" => &mut lock,
                _ => break,
            };
            if field.replace(number(value, Self::NUMBERS)?).is_some() {
                return Err(BadFort::Repeated);
            }
            words = rest;
        }
        if let [_, .., last] = words
            && ["mu", "lock"].contains(&&*last.to_lowercase())
        {
            return Err(BadFort::Number);
        }
        let name = self.new_name(&words.join(" "))?;
        self.files.push(File {
            room,
            name,
            mu: mu.unwrap_or(1),
            lock: lock.unwrap_or(0),
            failures: 0,
        });
        Ok(())
    }

    fn add_link(&mut self, statement: &str) -> Result<(), BadFort> {
        let (_, subject, items) = parts(statement);
        let find = |name| {
            self.rooms
                .iter()
                .position(|room| names::same(room, name))
                .ok_or(BadFort::UnknownRoom)
        };
        let [a, b] = subject
            .split_whitespace()
            .collect_array()
            .ok_or(BadFort::Link)?;
        let rooms = [find(a)?, find(b)?];
        let (kind, strength) = items.exactly_one().or(Err(BadFort::Link))?;
        let kind = LinkKind::from_code(&kind).ok_or(BadFort::UnknownWord)?;
        let strength = match (kind, strength) {
            _ if rooms[0] == rooms[1] => return Err(BadFort::Link),
            (_, "") => self.wall,
            (LinkKind::Open, _) => return Err(BadFort::Link),
            (_, typed) => number(typed, Self::NUMBERS)?,
        };
        self.links.push(Link::new(rooms, kind, strength));
        self.within_limits()
    }
}

impl fmt::Display for Fort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            name,
            cpus,
            wall,
            interface,
            ..
        } = self;
        write!(
            f,
            "fort {name}: cpus {cpus}, wall {wall}, interface {interface}"
        )?;
        for (room, name) in self.rooms.iter().enumerate().skip(1) {
            let cpu = (room == self.cpu_room).then(|| "cpu".to_owned());
            let ice = self
                .ice
                .iter()
                .filter(|it| it.room == room)
                .map(|it| format!("ice {}", it.name));
            let files = self.files.iter().filter(|it| it.room == room).map(|it| {
                let lock = (it.lock > 0).then(|| format!(" lock {}", it.lock));
                format!("file {} mu {}{}", it.name, it.mu, lock.unwrap_or_default())
            });
            let remotes = self.remotes.iter().filter(|it| it.room == room);
            let remotes = remotes.map(|it| format!("remote {} {}", it.kind.code(), it.name));
            match cpu
                .into_iter()
                .chain(ice)
                .chain(files)
                .chain(remotes)
                .join(", ")
            {
                nothing if nothing.is_empty() => write!(f, "\nroom {name}")?,
                items => write!(f, "\nroom {name}: {items}")?,
            }
        }
        for link in &self.links {
            let [a, b] = link.rooms.map(|room| &self.rooms[room]);
            match link.strength {
                0 => write!(f, "\nlink {a} {b}: open")?,
                strength => write!(f, "\nlink {a} {b}: {} {strength}", link.kind.code())?,
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{dice::Rng, rules::Tables};

    const CLINIC: &str = "fort Clinic: cpus 3, wall 4, interface 4
room Lobby: ice Watchdog, remote camera Cam 1
room Vault: cpu, ice Hellbolt, file Patients mu 2, file Bribes mu 1 lock 5
link outside Lobby: gate 3
link Lobby Vault: wall 4";

    fn parse(text: &str) -> Result<Fort, Refused> {
        Fort::parse(text, &Tables::built_in().gear.iter().collect_vec())
    }

    #[test]
    fn a_fort_reads_the_same_however_it_is_typed() {
        let untidy =
            "# a job\r\n\r\n FORT  Clinic :wall 4,CPUS 3 ; Link OUTSIDE lobby: Gate 3 # front
            room Lobby:ice watchdog,remote Camera Cam 1,;link Lobby Vault : wall
            room\tVault: CPU, ice HELLBOLT, file Patients MU 2, file Bribes lock 5";
        assert_eq!(parse(untidy).unwrap().to_string(), CLINIC);
    }

    #[test]
    fn a_bad_fort_is_refused_with_its_statement() {
        use BadFort::*;
        let cases = [
            ("cellar Pit", UnknownWord),
            ("room Pit: dog Rex", UnknownWord),
            ("room Pit: remote toaster Tim", UnknownWord),
            ("room Pit: ice Hammer", NoIce),
            ("room Pit: ice Hellbot", NoIce),
            ("room Pit: cpu", Cpu),
            ("room Pit", Unlinked),
            ("room Deep Pit", Name),
            ("room lobby", Repeated),
            ("room Outside", Repeated),
            ("room Pit: file patients", Repeated),
            ("room Pit: file Plans mu 11", Number),
            ("room Pit: file Plans lock", Number),
            ("fort Other: cpus 1, wall 1", Repeated),
            ("link Lobby Attic: open", UnknownRoom),
            ("link Lobby Lobby: open", BadFort::Link),
            ("link Lobby Vault", BadFort::Link),
            ("link Lobby Vault: open 3", BadFort::Link),
            ("link Lobby Vault: gate 0", Number),
        ];
        for (statement, fault) in cases {
            let refused = Refused {
                statement: statement.into(),
                fault,
            };
            assert_eq!(parse(&format!("{CLINIC}\n{statement}")), Err(refused));
        }
        let fault = |text: &str| parse(text).unwrap_err().fault;
        assert_eq!(
            [fault(""), fault("room A"), fault("fort A: cpus 2")],
            [NoHeading; 3]
        );
        assert_eq!(fault(&CLINIC.replace("cpus 3", "cpus 8")), Number);
        assert_eq!(fault(&CLINIC.replace("cpu, ", "")), Cpu);
        assert_eq!(
            fault(&format!(
                "{CLINIC}{}",
                "\nlink Lobby Vault: open".repeat(23)
            )),
            TooMany
        );
    }

    #[test]
    fn every_generated_fort_is_sound_can_be_entered_and_reads_back() {
        for (seed, cpus) in (0..200).cartesian_product(Fort::CPUS) {
            let gear = Tables::built_in().gear.iter();
            let fort = Fort::generate("Arasaka Tower".into(), cpus, gear, &mut Rng::seeded(seed));
            assert!(fort.is_sound(), "{fort}");
            assert!(
                fort.distances(OUTSIDE, |_| true)
                    .iter()
                    .all(Option::is_some)
            );
            assert_eq!(fort.rooms.len() as i32, cpus + 3);
            assert!((cpus + 1..=cpus + 6).contains(&(fort.ice.len() as i32)));
            assert_eq!((fort.ice[0].room, &*fort.ice[0].name), (1, "Watchdog"));
            assert_eq!(parse(&fort.to_string()), Ok(fort));
        }
    }

    #[test]
    fn ice_takes_the_first_shortest_way_and_never_goes_outside() {
        let ring = "fort R: cpus 1, wall 1; room A: cpu; room B; room C; room D
            link outside A: open; link outside D: open; link A C: wall; link A B: open
            link B D: gate; link C D: gate";
        let fort = parse(ring).unwrap();
        assert_eq!(
            [4, OUTSIDE, 1].map(|runner| fort.step_towards(1, runner)),
            [3, 1, 1]
        );
    }
}
