//! The wound track: four boxes a level, or a grid of sixteen cells where bruise is in play.

use super::canvas::{Canvas, Colour, MARGIN, Pen, Point, SMALL, WIDTH};
use crate::{
    rules::{DamageModel, Harm, Wound, wounds::TRACK},
    view::{Language, Text, t},
};

const LEVELS: i32 = TRACK / 4;
const CELL: f32 = 19.0;
const LEVEL: f32 = 4.0 * CELL;
const STEP: f32 = (WIDTH - 2.0 * MARGIN - LEVEL) / (LEVELS - 1) as f32;

/// Returns where the space under it begins.
pub fn draw(
    canvas: &mut Canvas,
    top: f32,
    harm: Harm,
    model: DamageModel,
    language: Language,
) -> f32 {
    let grids = model == DamageModel::KillBruise || harm.bruise > 0;
    let height = if grids { LEVEL } else { 2.0 * CELL };
    let boxes = top + 32.0;
    for level in 0..LEVELS {
        let left = (MARGIN + STEP * level as f32).round();
        let wound = Wound::at(4 * level + 1);
        let label = match wound {
            Wound::Mortal(level) => t!("picture-mortal", level = i32::from(level)),
            other => Text::from(other),
        };
        let pen = match wound == Wound::at(harm.points()) {
            true => Pen::new(SMALL - 2.0, Colour::TEXT).bold(),
            false => Pen::new(SMALL - 2.0, Colour::MUTED),
        };
        canvas.text(
            (left + LEVEL / 2.0, top + 22.0),
            &label.plain(language),
            pen.centred(),
        );
        for column in 0..4 {
            let (x, point) = (left + CELL * column as f32, 4 * level + column);
            if point < harm.kill {
                kill(canvas, (x, boxes), height);
            } else if grids {
                for row in 0..4 {
                    cell(
                        canvas,
                        (x, boxes + CELL * row as f32),
                        4 * (point - harm.kill) + row < harm.bruise,
                    );
                }
            } else {
                canvas.rect((x, boxes), (CELL - 3.0, height - 3.0), empty());
            }
        }
    }
    if !grids {
        return boxes + height;
    }
    let (y, pen) = (boxes + height + 12.0, Pen::new(SMALL, Colour::TEXT));
    kill(canvas, (MARGIN, y), 30.0);
    let kill = t!("picture-kill", kill = harm.kill).plain(language);
    let x = MARGIN + 56.0 + canvas.text((MARGIN + 26.0, y + 22.0), &kill, pen);
    cell(canvas, (x, y + 5.0), true);
    canvas.text(
        (x + 26.0, y + 22.0),
        &t!("picture-bruise", bruise = harm.bruise).plain(language),
        pen,
    );
    y + 28.0
}

fn empty() -> Colour {
    Colour::PANEL.towards(Colour::LINE, 0.4)
}

/// Kill is a solid bar and bruise a diamond, so that telling them apart needs no colour.
fn kill(canvas: &mut Canvas, corner: Point, height: f32) {
    canvas.rect(corner, (CELL - 3.0, height - 3.0), Colour::RED);
}

fn cell(canvas: &mut Canvas, (x, y): Point, bruised: bool) {
    let (side, half) = (CELL - 3.0, (CELL - 3.0) / 2.0);
    canvas.rect((x, y), (side, side), empty());
    if bruised {
        let diamond = [
            (x + half, y),
            (x + side, y + half),
            (x + half, y + side),
            (x, y + half),
        ];
        canvas.polygon(&diamond, Colour::AMBER, Colour::AMBER);
    }
}
