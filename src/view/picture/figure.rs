//! A body seen from the front, with each location's armor and state.

use super::canvas::{Canvas, Colour, Pen, Point};
use crate::{
    rules::{ArmorScale, Body, Keyword, Limb, Location},
    view::{Language, Text, t},
};

pub const WIDTH: f32 = 300.0;
pub const HEIGHT: f32 = 420.0;

/// The SP at which a location is drawn as bright as it gets.
const HEAVY: f32 = 30.0;

/// A location's outline, and the baseline of its number. The figure's right is the viewer's left.
fn shape(location: Location) -> (Vec<Point>, Point) {
    const HEAD: &[Point] = &[
        (128.0, 0.0),
        (172.0, 0.0),
        (188.0, 16.0),
        (188.0, 58.0),
        (168.0, 82.0),
        (132.0, 82.0),
        (112.0, 58.0),
        (112.0, 16.0),
    ];
    const TORSO: &[Point] = &[
        (112.0, 90.0),
        (188.0, 90.0),
        (216.0, 100.0),
        (216.0, 160.0),
        (204.0, 208.0),
        (212.0, 242.0),
        (88.0, 242.0),
        (96.0, 208.0),
        (84.0, 160.0),
        (84.0, 100.0),
    ];
    const ARM: &[Point] = &[
        (76.0, 100.0),
        (76.0, 170.0),
        (62.0, 246.0),
        (42.0, 272.0),
        (16.0, 268.0),
        (2.0, 240.0),
        (12.0, 130.0),
        (36.0, 106.0),
    ];
    const LEG: &[Point] = &[
        (86.0, 250.0),
        (146.0, 250.0),
        (144.0, 330.0),
        (132.0, 396.0),
        (132.0, 420.0),
        (64.0, 420.0),
        (82.0, 396.0),
        (76.0, 310.0),
    ];
    let (outline, label) = match location {
        Location::Head => (HEAD, (150.0, 52.0)),
        Location::Torso => (TORSO, (150.0, 172.0)),
        Location::RightArm | Location::LeftArm => (ARM, (41.0, 176.0)),
        Location::RightLeg | Location::LeftLeg => (LEG, (111.0, 316.0)),
    };
    let left = matches!(location, Location::LeftArm | Location::LeftLeg);
    let turn = |(x, y): Point| (if left { WIDTH - x } else { x }, y);
    (outline.iter().copied().map(turn).collect(), turn(label))
}

/// Worn armor has its SP as new under the number, and a cyberlimb its lost structure points.
pub fn draw(
    canvas: &mut Canvas,
    (left, top): Point,
    body: &Body,
    scale: ArmorScale,
    language: Language,
) {
    canvas.text(
        (left + 4.0, top + 22.0),
        &t!("picture-sp").plain(language),
        Pen::LABEL,
    );
    for (x, side) in [
        (30.0, t!("picture-right")),
        (WIDTH - 30.0, t!("picture-left")),
    ] {
        canvas.text(
            (left + x, top + HEIGHT - 4.0),
            &side.plain(language),
            Pen::LABEL.centred(),
        );
    }
    let mut unworn = body.armor.clone();
    for piece in unworn.pieces_mut() {
        piece.wear.clear();
    }
    for &location in Location::ALL {
        let (outline, (x, y)) = shape(location);
        let outline: Vec<_> = outline.iter().map(|(x, y)| (left + x, top + y)).collect();
        let (x, mut y) = (left + x, top + y);
        let limb = body.limbs[location];
        if body.is_gone(location) {
            canvas.polygon(&outline, Colour::PLATE, Colour::RED);
            canvas.line(
                &[(x - 18.0, y - 26.0), (x + 18.0, y + 18.0)],
                7.0,
                Colour::RED,
            );
            canvas.line(
                &[(x + 18.0, y - 26.0), (x - 18.0, y + 18.0)],
                7.0,
                Colour::RED,
            );
            continue;
        }

        let sp = body.armor.sp(location, scale, None).0;
        let strength = (sp as f32 / HEAVY).min(1.0);
        let (fill, edge, ink) = match sp {
            0 => (Colour::PANEL, Colour::LINE, Colour::MUTED),
            _ => (
                Colour::PANEL.towards(Colour::CYAN, 0.08 + 0.27 * strength),
                Colour::CYAN,
                Colour::TEXT,
            ),
        };
        canvas.polygon(&outline, fill, edge);

        let new = unworn.sp(location, scale, None).0;
        let mut notes = Vec::from_iter((sp < new).then(|| (format!("/{new}"), Colour::AMBER)));
        if let Limb::Cyber(damage) = limb {
            let colour = if body.works(location) {
                Colour::TEXT
            } else {
                Colour::RED
            };
            notes.push((format!("⚙{damage}"), colour));
        }
        y -= 10.0 * notes.len() as f32;
        let (size, room) = if location == Location::Torso {
            (54.0, 110.0)
        } else {
            (36.0, 58.0)
        };
        canvas.text(
            (x, y),
            &sp.to_string(),
            Pen::new(size, ink).bold().centred().within(room),
        );
        for (note, colour) in notes {
            y += 27.0;
            canvas.text((x, y), &note, Pen::new(24.0, colour).bold().centred());
        }
    }
}

/// The same in words, for a picture's alt text.
pub fn describe(body: &Body, scale: ArmorScale) -> Text {
    Text::list(
        Location::ALL
            .iter()
            .map(|&location| match body.is_gone(location) {
                true => t!("picture-lost", location = location),
                false => Text::join(
                    " ",
                    [
                        location.into(),
                        Text::from(body.armor.sp(location, scale, None).0),
                    ],
                ),
            }),
    )
}
