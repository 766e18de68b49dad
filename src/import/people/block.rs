//! The grammar of pasted stat blocks: finds each block's name, numbers and lists.

use crate::{
    import::{
        gear::damage,
        note::Origin,
        sheet::{Number, Part, Sheet},
        value::{Value, excerpt},
    },
    rules::{Stat, names},
};
use itertools::Itertools;
use winnow::{
    Parser, Result,
    ascii::{alpha1, digit1, space0},
    combinator::{alt, not, opt, repeat},
    token::{one_of, take_while},
};

const MAX_LABEL: usize = 24;
/// The words that make a skill of a `Tech` after them.
const TECH_SKILLS: [&str; 6] = ["aero", "av", "basic", "cyber", "gyro", "medical"];

/// What the text after a label is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Section {
    Name,
    Role,
    Stats,
    Skills,
    Armor,
    Weapons,
    /// Weapons and armor may be among it.
    Gear,
    Cyberware,
    Chips,
    Notes,
}

fn section(label: &str) -> Option<Section> {
    Some(match names::fold(label).as_str() {
        "name" | "handle" => Section::Name,
        "role" | "rolle" | "class" => Section::Role,
        "stats" | "attributes" | "attribute" | "werte" => Section::Stats,
        "skills" | "skill" | "ability" | "specialability" | "specialabilities" | "fertigkeiten"
        | "fahigkeiten" | "spezialfahigkeit" => Section::Skills,
        "armor" | "armour" | "rustung" | "ruestung" | "panzerung" => Section::Armor,
        "weapons" | "weapon" | "guns" | "waffen" | "waffe" => Section::Weapons,
        "cyberware" | "cybernetics" | "implants" => Section::Cyberware,
        "chips" | "chipware" | "skillchips" => Section::Chips,
        "gear" | "equipment" | "possessions" | "inventory" | "ausrustung" => Section::Gear,
        "notes" | "note" | "description" | "background" | "tactics" | "notizen"
        | "beschreibung" => Section::Notes,
        _ => return None,
    })
}

/// A stretch of one line.
#[derive(Debug)]
enum Piece<'a> {
    Label(Section),
    Number(Number, Value),
    Text(&'a str),
}

/// `REF 8`, `REF8`, `BODY: 9`, `EMP=6/4`, `REF 8 (10)`, `EB 1,500`.
fn named_number<'a>(input: &mut &'a str) -> Result<(&'a str, &'a str)> {
    let name = take_while(1.., char::is_alphabetic).parse_next(input)?;
    (opt('.'), space0, opt(alt((":", "=", "- ", "– "))), space0).parse_next(input)?;
    let number = || {
        (
            opt(one_of(['+', '-', '−'])),
            digit1,
            repeat::<_, _, (), _, _>(0.., (one_of(['.', ',']), digit1)),
            repeat::<_, _, (), _, _>(0.., (' ', digit1.verify(|group: &str| group.len() == 3))),
            opt((one_of(['k', 'K', 'M']), not(alpha1))),
        )
    };
    let second = alt((
        (space0, '/', space0, number()).void(),
        (space0, one_of(['(', '[']), number(), one_of([')', ']'])).void(),
    ));
    let mut value = alt((
        (number(), opt(second)).take(),
        (one_of(['(', '[']), number(), one_of([')', ']'])).take(),
    ));
    Ok((name, value.parse_next(input)?))
}

fn number(text: &str) -> Option<(Piece<'_>, &str)> {
    let mut rest = text;
    let (name, digits) = named_number(&mut rest).ok()?;
    let value = Value::new(name, digits);
    Some((Piece::Number(Number::parse(name)?, value), rest))
}

/// A label of one or two words, and the text after it.
fn label<'a>(text: &'a str, before: &str, within: Section) -> Option<(Section, &'a str)> {
    let start = || text.char_indices().take(MAX_LABEL);
    let colon = start().find(|&(_, c)| c == ':' || c == '=');
    let marked = colon.and_then(|(at, _)| Some((section(&text[..at])?, &text[at + 1..])));
    let found = marked.or_else(|| {
        let end = start()
            .find(|&(_, c)| c == ' ')
            .map_or(text.len(), |(at, _)| at);
        let found = section(text.get(..end).filter(|word| word.len() < MAX_LABEL)?)?;
        let rest = text[end..].trim_start_matches([' ', '-', '–']);
        stands_without_colon(found, before, rest, within).then_some((found, rest))
    })?;
    // `Heavy Weapons: 4` is a skill, and `Subdermal Armor: 18` a piece of armor.
    (!ends_in(
        before,
        &["heavy", "hvy", "hvy.", "schwere", "subdermal", "no"],
    ))
    .then_some(found)
}

fn ends_in(text: &str, words: &[&str]) -> bool {
    let last = text
        .trim_end()
        .rsplit(|c: char| !c.is_alphabetic() && c != '.')
        .next();
    last.is_some_and(|last| words.iter().any(|word| word.eq_ignore_ascii_case(last)))
}

/// A bare label has a line to itself, or opens a list at the start of a line or after a number.
fn stands_without_colon(found: Section, before: &str, rest: &str, within: Section) -> bool {
    use Section::*;
    let opens_list = matches!(found, Skills | Armor | Weapons) && !matches!(within, Name | Notes);
    let after_number = before
        .trim_end_matches([' ', ',', ';', '.', '|'])
        .ends_with(|c: char| c.is_ascii_digit());
    found != within
        && match before {
            "" => rest.is_empty() || opens_list,
            _ => {
                opens_list
                    && (after_number && !matches!(within, Gear | Cyberware)
                        || (within, found) == (Armor, Weapons))
            }
        }
}

/// Cuts a line into pieces. Numbers count only outside the lists, since `Min BODY 8` is no stat.
fn pieces<'a>(line: &'a str, within: &mut Section) -> Vec<Piece<'a>> {
    let (mut found, mut start, mut at) = (Vec::new(), 0, 0);
    while let Some(next) = line[at..]
        .find(char::is_alphabetic)
        .map(|offset| at + offset)
    {
        let (before, text) = line.split_at(next);
        let opens = before[start..].trim_end().ends_with(['.', ';', '|']) || before.is_empty();
        let is_stat = |(piece, _): &(Piece, &str)| match piece {
            Piece::Number(number, _)
                if number.stat() == Some(Stat::Tech) && ends_in(before, &TECH_SKILLS) =>
            {
                false
            }
            _ if matches!(within, Section::Name | Section::Role | Section::Stats) => true,
            Piece::Number(number, value) if number.stat().is_some() => {
                opens && (value.label != "Body" || *within != Section::Armor)
            }
            _ => {
                before.is_empty()
                    && (*within != Section::Armor || !matches!(piece, Piece::Number(Number::Sp, _)))
            }
        };
        let labelled =
            || label(text, before, *within).map(|(section, rest)| (Piece::Label(section), rest));
        let Some((piece, rest)) = number(text).filter(is_stat).or_else(labelled) else {
            at = line.len() - text.trim_start_matches(char::is_alphabetic).len();
            continue;
        };
        *within = if let Piece::Label(section) = piece {
            section
        } else {
            Section::Stats
        };
        found.extend([Piece::Text(&before[start..]), piece]);
        at = line.len() - rest.len();
        start = at;
    }
    found.push(Piece::Text(&line[start..]));
    found.retain(|piece| !matches!(piece, Piece::Text(text) if names::fold(text).is_empty()));
    found
}

/// Takes off the stars of Markdown. One that multiplies, or that follows dice and closes no
/// emphasis, is data.
fn without_emphasis(line: &str) -> String {
    let line = line.replace("\\*", "*");
    let (mut plain, mut rest, mut is_italic) = (String::new(), line.as_str(), false);
    while let Some((text, stars)) = rest.find('*').map(|at| rest.split_at(at)) {
        plain += text;
        rest = stars.trim_start_matches('*');
        let is_odd = (stars.len() - rest.len()) % 2 == 1;
        let last = plain
            .trim_end()
            .rsplit([' ', '(', '/', ','])
            .next()
            .unwrap_or("");
        let is_digit = |c: char| c.is_ascii_digit();
        let follows_dice = last.ends_with(|c| is_digit(c) || c == ')') && damage::has_dice(last);
        let is_tight = !plain.ends_with(' ');
        let multiplies = match is_tight {
            true => last.ends_with(|c| is_digit(c) || c == ')') && rest.starts_with(is_digit),
            false => follows_dice && rest.trim_start().starts_with(is_digit),
        };
        let is_bullet = plain.trim().is_empty() && rest.starts_with(' ');
        if is_odd && (multiplies || follows_dice && is_tight && !is_italic) {
            plain.push('*');
        } else if is_odd && !is_bullet {
            is_italic = !is_italic;
        }
    }
    plain + rest
}

/// Takes off Markdown, and turns a row of stat names over a row of numbers into pairs.
fn plain_lines(text: &str) -> Vec<String> {
    let text = text.replace("\\n", "\n").replace('`', "").replace("__", "");
    let lines = text
        .split(['\n', '\r'])
        .map(without_emphasis)
        .map(|line| names::one_line(line.trim_start_matches(['#', '>', '-', '•', ' '])));
    let is_rule = |line: &String| line.contains("--") && names::fold(line).is_empty();
    let mut lines = lines.filter(|line| !is_rule(line)).collect_vec();
    for at in 1..lines.len() {
        let cells = |line: &str| {
            line.split([' ', '|'])
                .filter(|cell| !cell.is_empty())
                .map(str::to_owned)
                .collect_vec()
        };
        let (heads, numbers) = (cells(&lines[at - 1]), cells(&lines[at]));
        if heads.len() > 1
            && heads.len() == numbers.len()
            && heads.iter().all(|head| Number::parse(head).is_some())
        {
            lines[at - 1] = heads.iter().interleave(&numbers).join(" ");
            lines[at].clear();
        }
    }
    // `Tech 1` above a row of stats with a TECH of its own is a name. A no-break space keeps it one.
    for at in 0..lines.len() {
        let restated = |stat| {
            lines[at + 1..]
                .iter()
                .take(3)
                .map(|line| stats_in(line))
                .any(|row| row.len() > 1 && row.contains(&stat))
        };
        if let Some((Piece::Number(number, _), "")) = number(&lines[at])
            && number.stat().is_some_and(restated)
            && (at == 0 || stats_in(&lines[at - 1]).is_empty())
        {
            lines[at] = lines[at].replace(' ', "\u{a0}");
        }
    }
    lines
}

fn stats_in(line: &str) -> Vec<Stat> {
    let pieces = pieces(line, &mut Section::Name);
    let stat = |piece| match piece {
        Piece::Number(number, _) => number.stat(),
        _ => None,
    };
    pieces.into_iter().filter_map(stat).collect()
}

/// The lines on which blocks start: a stat that comes again belongs to the next character.
fn starts(lines: &[String]) -> Vec<usize> {
    let (mut starts, mut seen, mut last) = (vec![0], Vec::new(), 0);
    for (at, line) in lines.iter().enumerate() {
        let stats = stats_in(line);
        // One stat in the middle of a line may be the end of a skill's name.
        if stats.len() < 2 && (stats.is_empty() || number(line).is_none()) {
            continue;
        }
        if stats.iter().any(|stat| seen.contains(stat)) && seen.len() > 1 {
            starts.push(heading(lines, last + 1, at));
            seen.clear();
        }
        seen.extend(stats);
        last = at;
    }
    starts
}

/// Where the name of the block whose stats are on line `stats` stands, not above line `top`.
fn heading(lines: &[String], top: usize, stats: usize) -> usize {
    let first = |at: usize| pieces(&lines[at], &mut Section::Name).into_iter().next();
    if matches!(
        first(stats),
        Some(Piece::Text(_) | Piece::Label(Section::Name))
    ) {
        return stats;
    }
    let filled = (top..stats).rev().skip_while(|&at| lines[at].is_empty());
    let above = filled.take_while(|&at| {
        matches!(
            first(at),
            Some(Piece::Text(_) | Piece::Label(Section::Name | Section::Role | Section::Stats))
        )
    });
    let above = above.collect_vec();
    let after_gap = above.last().filter(|&&at| lines[at - 1].is_empty());
    let labelled = above
        .iter()
        .find(|&&at| matches!(first(at), Some(Piece::Label(Section::Name))));
    let nearest = above
        .iter()
        .find(|&&at| matches!(first(at), Some(Piece::Text(_))));
    labelled.or(after_gap).or(nearest).copied().unwrap_or(stats)
}

/// The blocks in a text. One without any stat or skill is none.
pub fn read(text: &str) -> Vec<Sheet> {
    let lines = plain_lines(text);
    let bounds = starts(&lines)
        .into_iter()
        .chain([lines.len()])
        .tuple_windows();
    bounds
        .filter_map(|(start, end)| block(&lines[start..end]))
        .collect()
}

fn block(lines: &[String]) -> Option<Sheet> {
    let (mut parts, mut within) = (Vec::<(Part, Value)>::new(), Section::Name);
    for line in lines.iter().filter(|line| !line.is_empty()) {
        let mut current = within;
        for piece in pieces(line, &mut within) {
            match piece {
                Piece::Label(section) => current = section,
                Piece::Number(number, value) => {
                    current = Section::Stats;
                    parts.push((Part::Number(number), value));
                }
                Piece::Text(text) => {
                    let titled = parts.iter().any(|(part, _)| *part == Part::Title);
                    let (part, label) = match current {
                        Section::Name if !titled => (Part::Title, "Name"),
                        Section::Role => (Part::Role, "Role"),
                        Section::Name | Section::Stats => (Part::Loose, ""),
                        Section::Skills => (Part::Skills, ""),
                        Section::Armor => (Part::Armor, ""),
                        Section::Weapons => (Part::Weapons, ""),
                        Section::Gear => (Part::Gear, ""),
                        Section::Cyberware => (Part::Cyberware, ""),
                        Section::Chips => (Part::Chips, ""),
                        Section::Notes => (Part::Notes, ""),
                    };
                    let text = text.trim_matches([' ', ',', ';', ':', '|', '/', '-', '–', '—']);
                    match parts.last_mut() {
                        Some((last, list)) if *last == part && label.is_empty() => {
                            list.text.extend(["\n", text])
                        }
                        _ => parts.push((part, Value::new(label, text))),
                    }
                }
            }
        }
        if within == Section::Role {
            within = Section::Name;
        }
    }
    let counts = |(part, _): &(Part, Value)| {
        matches!(part, Part::Number(number) if number.stat().is_some()) || *part == Part::Skills
    };
    let title = parts.iter().find(|(part, _)| *part == Part::Title);
    let origin = Origin {
        name: title
            .map(|(_, title)| excerpt(&title.text))
            .unwrap_or_default(),
        ..Origin::default()
    };
    parts.iter().any(counts).then(|| Sheet {
        origin,
        parts,
        layered: true,
        ..Sheet::default()
    })
}
