//! A character's whole sheet, laid out to print.

use super::{
    canvas::Point,
    font::Weight,
    pdf::{A4, Pages},
};
use crate::{
    campaign::{Campaign, Character, CharacterId},
    rules::{Keyword, Location, Settings, Stat, Tables, Wound, wounds::TRACK},
    view::{Language, Text, effect, gear, implant, inventory, life, note, sheet, t, working},
};
use itertools::Itertools;

const MARGIN: f32 = 36.0;
const WIDTH: f32 = A4.0 - 2.0 * MARGIN;
const GUTTER: f32 = 14.0;
const COLUMNS: usize = 3;
const COLUMN: f32 = (WIDTH + GUTTER) / COLUMNS as f32 - GUTTER;
/// Where the columns begin on the first page.
const TOP: f32 = 222.0;
/// The type gets smaller until all is on one page. What is left at the last size runs on.
const SIZES: [f32; 5] = [9.5, 8.5, 7.5, 6.5, 5.5];
const LEADING: f32 = 1.3;

struct Line {
    text: String,
    weight: Weight,
    indent: f32,
}

struct Printer<'a> {
    pages: &'a mut Pages,
    language: Language,
}

/// Each sheet is given with what its reader may know of it.
pub fn printout(
    sheets: &[(CharacterId, &Character)],
    campaign: &Campaign,
    tables: &Tables,
    language: Language,
) -> Vec<u8> {
    let mut pages = Pages::default();
    for &(id, character) in sheets {
        pages.turn();
        let mut printer = Printer {
            pages: &mut pages,
            language,
        };
        printer.head(character, &campaign.settings);
        printer.columns(&sections(id, character, campaign, tables));
    }
    pages.finish()
}

fn sections(
    id: CharacterId,
    character: &Character,
    campaign: &Campaign,
    tables: &Tables,
) -> Vec<(Text, Vec<Text>)> {
    let settings = &campaign.settings;
    let skills = character.skill_levels().sorted().map(|(name, level)| {
        let total = campaign.skill_total(id, name, tables).map(Text::signed);
        Text::join(
            " ",
            [
                Text::name(name),
                level.into(),
                total.map(working::bracketed).into(),
            ],
        )
    });
    let implants = character.implants.iter().map(|it| {
        let does = [
            implant::does(&it.implant),
            implant::state(it, character).into(),
        ];
        let loss = working::bracketed(Text::from(it.loss));
        Text::join(" ", [implant::name(it), loss, Text::list(does)])
    });
    let weapons = character
        .weapons
        .iter()
        .map(|it| gear::carried(it, settings));
    let armor = |pieces: &[_]| pieces.iter().map(|it| gear::armor(it, settings)).collect();
    let stacks = |stashed| inventory::in_brief(character, stashed).into_iter();
    let running = character.status.conditions.iter();
    let running = running.map(|it| {
        Text::join(
            ": ",
            [working::label(&it.label), effect::running(it, id, campaign)],
        )
    });
    let habits = character.addictions.iter().map(sheet::addiction);
    let ip = life::ip::shown(character, tables);
    let has_ip = character.ip.pool > 0 || !character.ip.skills.is_empty();
    let earned = ip
        .lines
        .split_last()
        .map_or(&[][..], |(_hint, earned)| earned);
    vec![
        (t!("sheet-skills"), skills.collect()),
        (
            ip.title.clone(),
            earned.iter().filter(|_| has_ip).cloned().collect(),
        ),
        (t!("sheet-weapons"), weapons.collect()),
        (t!("sheet-armor"), armor(character.body.armor.pieces())),
        (t!("sheet-stowed"), armor(&character.stowed)),
        (t!("sheet-page-cyberware"), implants.collect()),
        (
            t!("sheet-chips"),
            character.chips.iter().map(implant::chip).collect(),
        ),
        (
            t!("sheet-page-gear"),
            stacks(false)
                .chain([inventory::load(character, settings)])
                .collect(),
        ),
        (t!("gear-stash"), stacks(true).collect()),
        (
            t!("sheet-page-condition"),
            running
                .chain(habits)
                .chain([sheet::health(id, campaign, tables)])
                .collect(),
        ),
        (
            t!("sheet-page-notes"),
            character.notes.iter().map(note::words).collect(),
        ),
    ]
}

/// Breaks between words, and within one that is wider than a line.
fn wrap(text: &str, weight: Weight, size: f32, room: f32) -> Vec<Line> {
    let (text, mut lines) = (weight.drawable(text), Vec::new());
    let mut rest = text.as_str();
    while !rest.is_empty() {
        let (indent, mut width) = (if lines.is_empty() { 0.0 } else { size }, 0.0);
        let over = rest.char_indices().find(|&(at, letter)| {
            width += size * weight.width(letter.encode_utf8(&mut [0; 4]));
            at > 0 && indent + width > room
        });
        let end = over.map_or(rest.len(), |(at, _)| rest[..at].rfind(' ').unwrap_or(at));
        let text = rest[..end].to_owned();
        lines.push(Line {
            text,
            weight,
            indent,
        });
        rest = rest[end..].trim_start();
    }
    lines
}

impl Printer<'_> {
    /// Shrinks the type until it fits.
    fn within(
        &mut self,
        (x, y): Point,
        text: &Text,
        (size, room): Point,
        weight: Weight,
        centred: bool,
    ) {
        let text = weight.drawable(&text.plain(self.language));
        let size = size.min(room / weight.width(&text).max(f32::EPSILON));
        let spare = if centred {
            room - size * weight.width(&text)
        } else {
            0.0
        };
        self.pages.text((x + spare / 2.0, y), &text, size, weight);
    }

    /// A row of boxes, each with a label over a value.
    fn boxes(&mut self, top: f32, cells: &[(Text, Text)]) {
        let width = WIDTH / cells.len() as f32;
        for (at, (label, value)) in cells.iter().enumerate() {
            let (x, room) = (MARGIN + width * at as f32, width - 6.0);
            self.pages.frame((x, top), (width, 12.0), 0.1);
            self.pages.frame((x, top + 12.0), (width, 22.0), 0.0);
            self.within(
                (x + 3.0, top + 9.0),
                label,
                (7.5, room),
                Weight::Regular,
                true,
            );
            self.within(
                (x + 3.0, top + 28.0),
                value,
                (13.0, room),
                Weight::Bold,
                true,
            );
        }
    }

    fn head(&mut self, character: &Character, settings: &Settings) {
        let title = Text::join(
            " · ",
            [
                Text::from(character),
                character.role.as_ref().map(Text::name).into(),
            ],
        );
        self.within((MARGIN, 56.0), &title, (22.0, WIDTH), Weight::Bold, false);
        let facts = sheet::facts(character, settings);
        self.within((MARGIN, 72.0), &facts, (9.0, WIDTH), Weight::Regular, false);

        let stats = Stat::ALL.iter().map(|&stat| {
            let (own, now) = (character.stats[stat], character.stat(stat, settings).value);
            (
                stat.into(),
                Text::join(" / ", [own, now].into_iter().dedup()),
            )
        });
        let btm = (Text::raw("BTM"), character.btm(settings).into());
        self.boxes(82.0, &stats.chain([btm]).collect_vec());

        let sp = character.body.armor.sp_by_location(settings.armor_scale);
        let locations = Location::ALL.iter().map(|&location| {
            let label = t!("printout-sp", location = location);
            (label, sp[location].0.into())
        });
        self.boxes(124.0, &locations.collect_vec());

        let levels = (0..TRACK / 4).map(|level| (Wound::at(4 * level + 1).into(), Text::EMPTY));
        self.boxes(166.0, &levels.collect_vec());
        let (harm, step) = (character.body.wounds, WIDTH / (TRACK / 4) as f32);
        for point in 0..TRACK {
            let x = MARGIN + step * (point / 4) as f32 + 3.5 + 11.7 * (point % 4) as f32;
            let shade = match point {
                _ if point < harm.kill => 0.85,
                _ if point < harm.points() => 0.35,
                _ => 0.0,
            };
            self.pages.frame((x, 184.0), (10.0, 10.0), shade);
        }
    }

    fn lines(&self, sections: &[(Text, Vec<Text>)], size: f32) -> Vec<Line> {
        let mut lines = Vec::new();
        let set = |text: &Text, weight| {
            let plain = text.plain(self.language);
            plain
                .lines()
                .flat_map(|it| wrap(it, weight, size, COLUMN))
                .collect_vec()
        };
        for (heading, entries) in sections {
            let body = entries
                .iter()
                .flat_map(|it| set(it, Weight::Regular))
                .collect_vec();
            if !body.is_empty() {
                lines.extend(set(heading, Weight::Bold).into_iter().chain(body));
            }
        }
        lines
    }

    fn columns(&mut self, sections: &[(Text, Vec<Text>)]) {
        let tried = SIZES
            .iter()
            .map(|&size| (size, place(self.lines(sections, size), size)));
        let fits = |(_, placed): &(f32, Vec<(usize, f32, Line)>)| {
            placed.last().is_none_or(|&(column, ..)| column < COLUMNS)
        };
        let Some((size, placed)) = tried.find_or_last(fits) else {
            return;
        };
        let mut page = 0;
        for (column, y, line) in placed {
            if column / COLUMNS > page {
                page += 1;
                self.pages.turn();
            }
            let x = MARGIN + (COLUMN + GUTTER) * (column % COLUMNS) as f32 + line.indent;
            self.pages.text((x, y), &line.text, size, line.weight);
        }
    }
}

/// Gives each line a column, counted over all pages, and a baseline. A heading has a gap above it,
/// and is not the last line of its column.
fn place(lines: Vec<Line>, size: f32) -> Vec<(usize, f32, Line)> {
    let (mut column, mut y, step) = (0, TOP - 2.0 * LEADING * size, LEADING * size);
    let place = |line: Line| {
        let extra = if line.weight == Weight::Bold {
            step
        } else {
            0.0
        };
        y += step + extra;
        if y + extra > A4.1 - MARGIN {
            column += 1;
            y = if column < COLUMNS { TOP } else { MARGIN + size };
        }
        (column, y, line)
    };
    lines.into_iter().map(place).collect()
}
