//! Spreadsheets with a character in each row.

use crate::{
    import::{
        Error,
        file::{
            Grid,
            table::{self, Heading, Layout},
        },
        gear::{Field, Lookup},
        note::{Notes, Skip},
        sheet::{Number, Part, Sheet},
    },
    rules::names,
};

/// The sheets in these tables, or `None` if there is no table of characters.
pub fn in_tables(
    grids: &[Grid],
    lookup: &Lookup,
    notes: &mut Notes,
) -> Result<Option<Vec<Sheet>>, Error> {
    let Some(entries) = table::entries(&CharacterTable(lookup), grids, notes)? else {
        return Ok(None);
    };
    let mut sheets = Vec::new();
    for table::Entry { origin, values, .. } in entries {
        if origin.name.is_empty() {
            notes.add(&origin, Skip::NoName);
        } else if values.iter().all(|(part, _)| *part == Part::Name) {
            notes.add(&origin, Skip::NoNumbers);
        } else {
            sheets.push(Sheet {
                origin,
                parts: values,
                layered: true,
                ..Sheet::default()
            });
        }
    }
    Ok(Some(sheets))
}

pub fn is_header(cell: &str) -> bool {
    cell.len() < table::MAX_HEADER && plain_column(cell).is_some()
}

/// What a header means, unless it is a skill's name.
pub fn plain_column(header: &str) -> Option<Part> {
    use Field::*;
    // Lists may take several columns: `Weapon 1`, `Weapon 2`.
    Some(
        match names::fold(header).trim_end_matches(|c: char| c.is_ascii_digit()) {
            "name" | "handle" | "character" | "charactername" | "npcname" | "charakter"
            | "figur" => Part::Name,
            "role" | "rolle" | "class" | "klasse" => Part::Role,
            "npc" | "nsc" => Part::Npc,
            "stats" | "attributes" | "attribute" | "werte" => Part::Stats,
            "skills" | "skill" | "fertigkeiten" | "fahigkeiten" => Part::Skills,
            "armor" | "armour" | "rustung" | "ruestung" | "panzerung" => Part::Armor,
            "weapons" | "weapon" | "gun" | "guns" | "waffen" | "waffe" => Part::Weapons,
            "cyberware" | "cybernetics" | "implants" => Part::Cyberware,
            "chips" | "chipware" => Part::Chips,
            "gear" | "equipment" | "inventory" | "ausrustung" => Part::Gear,
            _ => match (Number::parse(header), Field::parse(header)) {
                (Some(number), _) => Part::Number(number),
                (
                    _,
                    Some(field @ (Damage | Accuracy | Shots | Rof | Range | SpAt(_) | Covers | Ev)),
                ) => Part::Detail(field),

                _ => return None,
            },
        },
    )
}

struct CharacterTable<'a>(&'a Lookup<'a>);

impl Layout for CharacterTable<'_> {
    type Column = Part;
    const NAME: Part = Part::Name;

    fn column(&self, header: &str) -> Option<Part> {
        plain_column(header).or_else(|| self.0.is_skill(header).then_some(Part::Skill))
    }

    fn settle(&self, headings: &mut [Heading<Part>]) -> bool {
        if !headings
            .iter()
            .any(|heading| heading.column == Some(Part::Name))
            && let Some(npc) = headings
                .iter_mut()
                .find(|heading| heading.column == Some(Part::Npc))
        {
            npc.column = Some(Part::Name);
        }
        table::drop_repeats(headings, |part| {
            matches!(
                part,
                Part::Skill
                    | Part::Skills
                    | Part::Armor
                    | Part::Weapons
                    | Part::Gear
                    | Part::Cyberware
            )
        });
        let count = |test: fn(Part) -> bool| {
            headings
                .iter()
                .filter_map(|h| h.column)
                .filter(|&part| test(part))
                .count()
        };
        let stats = count(|part| matches!(part, Part::Number(number) if number.stat().is_some()));
        let abilities = count(|part| matches!(part, Part::Stats | Part::Skill | Part::Skills));
        // A list of gear may have a column `Body` or `Skill` too.
        let gear = count(|part| matches!(part, Part::Detail(_) | Part::Number(Number::Sp)));
        stats >= 2 || stats + abilities > 0 && gear == 0
    }
}
