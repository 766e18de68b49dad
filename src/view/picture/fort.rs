//! A data fort: its rooms down the picture, and the links between them in lanes at the side.

use super::{
    Picture,
    canvas::{Canvas, Colour, MARGIN, Pen, TOP, WIDTH},
};
use crate::{
    rules::net::{Link, LinkKind},
    view::{Language, Text, t},
};
use itertools::Itertools;

const LINE: f32 = 34.0;
const GAP: f32 = 22.0;
/// The most width that the lanes take together.
const LANES: f32 = 240.0;

/// A room that is to be drawn.
pub struct Room {
    /// Among the fort's.
    pub index: usize,
    pub name: Text,
    /// Lists whose parts are set apart by ` · `.
    pub lines: [Text; 2],
    pub is_here: bool,
    pub is_seen: bool,
}

/// Of the `links`, those between two of the `rooms` are drawn.
pub fn fort(title: &Text, rooms: &[Room], links: &[Link], language: Language) -> Picture {
    let place = |room| rooms.iter().position(|it| it.index == room);
    let links = links
        .iter()
        .filter_map(|link| Some((link, [place(link.rooms[0])?, place(link.rooms[1])?])));
    let links = links.collect_vec();
    let lane = (LANES / links.len() as f32).min(22.0);
    let left = MARGIN + 12.0 + lane * links.len() as f32;
    let (title, width) = (title.plain(language), WIDTH - MARGIN - left);
    let mut canvas = Canvas::new(&title, &t!("fort-legend").plain(language));
    let (mut y, mut boxes) = (TOP, Vec::new());
    for room in rooms {
        let pens = [Pen::new(26.0, Colour::TEXT), Pen::LABEL];
        let lines = room.lines.iter().zip(pens).flat_map(|(line, pen)| {
            let rows = wrapped(&line.plain(language), pen, width - 40.0);
            rows.into_iter()
                .map(move |row| (row, pen.within(width - 40.0)))
        });
        let lines = lines.collect_vec();
        let height = 62.0 + LINE * lines.len() as f32;
        let colour = match room {
            Room { is_here: true, .. } => Colour::CYAN,
            Room { is_seen: true, .. } => Colour::TEXT,
            _ => Colour::MUTED,
        };
        canvas.panel(
            (left, y),
            (width, height),
            Colour::PANEL,
            if room.is_here { colour } else { Colour::LINE },
        );
        canvas.text(
            (left + 20.0, y + 40.0),
            &room.name.plain(language),
            Pen::new(30.0, colour).bold().within(width - 40.0),
        );
        for (row, (text, pen)) in lines.iter().enumerate() {
            canvas.text(
                (left + 20.0, y + 40.0 + LINE * (row + 1) as f32),
                text,
                *pen,
            );
        }
        boxes.push((y, height));
        y += height + GAP;
    }
    for (index, &(link, ends)) in links.iter().enumerate() {
        // Each link of a room leaves it at a height of its own.
        let [from, to] = ends.map(|room| {
            let own = || links.iter().positions(|(_, ends)| ends.contains(&room));
            let share =
                (own().filter(|&other| other <= index).count() as f32) / (own().count() + 1) as f32;
            boxes[room].0 + boxes[room].1 * share
        });
        let x = left - 12.0 - lane * (index as f32 + 0.5);
        let (thickness, colour) = match link.kind {
            _ if link.is_open() => (4.0, Colour::CYAN),
            LinkKind::Wall => (9.0, Colour::RED),
            LinkKind::Gate | LinkKind::Open => (6.0, Colour::AMBER),
        };
        canvas.line(
            &[(left, from), (x, from), (x, to), (left, to)],
            thickness,
            colour,
        );
    }
    let names = rooms
        .iter()
        .map(|room| room.name.plain(language))
        .join(", ");
    canvas.finish("fort", &format!("{title}: {names}"), y + MARGIN - GAP)
}

/// Breaks a list between its parts.
fn wrapped(list: &str, pen: Pen, width: f32) -> Vec<String> {
    let parts = list
        .split(" · ")
        .filter(|part| !part.is_empty())
        .map(str::to_owned);
    let join = |row: String, part: String| match format!("{row} · {part}") {
        both if pen.within(f32::MAX).measure(&both) <= width => Ok(both),
        _ => Err((row, part)),
    };
    parts.coalesce(join).collect()
}
