//! How armor layers add up, step by step at the location that has the most.

use super::{
    Picture,
    canvas::{Canvas, Colour, MARGIN, Pen, TOP, WIDTH},
    figure,
};
use crate::{
    rules::{Body, Keyword, Location, Outfit, Settings, StoppingPower},
    view::{Language, Text, t},
};
use std::cmp::Reverse;

/// Where the column beside the figure begins.
const COLUMN: f32 = MARGIN + figure::WIDTH + 28.0;
const RIGHT: f32 = WIDTH - MARGIN;
/// The length of the longest bar, which leaves room for its total.
const LONGEST: f32 = RIGHT - COLUMN - 104.0;
const BAR: f32 = 46.0;
const ROW: f32 = 118.0;

pub fn layers(outfit: &Outfit, settings: &Settings, language: Language) -> Picture {
    let scale = settings.armor_scale;
    let depth = |&location: &Location| {
        Reverse((
            outfit.at(location).count(),
            outfit.sp(location, scale, None),
            location == Location::Torso,
        ))
    };
    let location = Location::ALL
        .iter()
        .copied()
        .min_by_key(depth)
        .unwrap_or(Location::Torso);
    let total = outfit.sp(location, scale, None).0;

    let title = t!("picture-layers", sp = total).plain(language);
    let subtitle = t!("picture-inside-out", location = location).plain(language);
    let (penalty, colour) = match outfit.ref_penalty() {
        0 => (Text::raw("±0"), Colour::CYAN),
        penalty => (Text::signed(-penalty), Colour::AMBER),
    };
    let badge = t!("picture-ref", amount = penalty).plain(language);
    let mut canvas = Canvas::with_badge(&title, &subtitle, &badge, colour);
    let body = Body {
        armor: outfit.clone(),
        ..Body::default()
    };
    figure::draw(&mut canvas, (MARGIN, TOP), &body, scale, language);

    let (mut y, mut inner) = (TOP, StoppingPower::NONE);
    for (piece, sp) in outfit
        .at(location)
        .zip(outfit.layers(location, scale, None))
    {
        // A layer that was given as a bare SP already has that for its name.
        let own = Some(t!("gear-sp", sp = sp.0).plain(language))
            .filter(|own| *own != piece.name)
            .unwrap_or_default();
        let taken = canvas.text(
            (RIGHT, y + 28.0),
            &own,
            Pen::new(28.0, Colour::MUTED).right(),
        );
        canvas.text(
            (COLUMN, y + 28.0),
            &language.name(&piece.name),
            Pen::new(28.0, Colour::TEXT)
                .bold()
                .within(RIGHT - COLUMN - taken - 16.0),
        );
        step(
            &mut canvas,
            y + 42.0,
            inner,
            sp,
            LONGEST / total.max(1) as f32,
        );
        (y, inner) = (y + ROW, inner.combine(sp));
    }

    let bottom = TOP + figure::HEIGHT;
    let mut x = COLUMN;
    for (colour, label) in [
        (Colour::CYAN, t!("picture-higher")),
        (Colour::AMBER, t!("picture-bonus")),
    ] {
        canvas.rect((x, bottom - 56.0), (20.0, 20.0), colour);
        x += 52.0
            + canvas.text(
                (x + 28.0, bottom - 38.0),
                &label.plain(language),
                Pen::LABEL,
            );
    }
    let costs = t!(
        "picture-ref-costs",
        ev = outfit.encumbrance(),
        layering = outfit.layering_penalty()
    );
    canvas.text(
        (COLUMN, bottom - 2.0),
        &costs.plain(language),
        Pen::LABEL.within(RIGHT - COLUMN),
    );

    let alt = t!(
        "picture-layers-alt",
        armor = figure::describe(&body, scale),
        penalty = outfit.ref_penalty()
    );
    canvas.finish("layers", &alt.plain(language), bottom + 32.0)
}

/// The higher SP, the bonus for the other, and what they come to. `unit` is the length of 1 SP.
fn step(canvas: &mut Canvas, y: f32, inner: StoppingPower, outer: StoppingPower, unit: f32) {
    let (higher, bonus) = (inner.max(outer).0, inner.bonus(outer));
    let mut x = COLUMN;
    for (value, label, colour) in [
        (higher, higher.to_string(), Colour::CYAN),
        (bonus, format!("+{bonus}"), Colour::AMBER),
    ] {
        if value > 0 {
            let pen = Pen::new(28.0, Colour::PLATE).bold().centred();
            let length = (unit * value as f32).max(pen.measure(&label) + 8.0);
            canvas.rect((x, y), (length, BAR), colour);
            canvas.text((x + length / 2.0, y + 33.0), &label, pen);
            x += length + 3.0;
        }
    }
    if inner != StoppingPower::NONE {
        canvas.text(
            (x + 10.0, y + 36.0),
            &format!("= {}", higher + bonus),
            Pen::new(36.0, Colour::TEXT).bold().within(WIDTH - x - 20.0),
        );
    }
}
