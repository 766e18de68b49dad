//! A character at a glance. It shows every number, so an NPC's is for a GM's eyes only.

use super::{
    Picture,
    canvas::{Canvas, Colour, MARGIN, Pen, SMALL, TOP, WIDTH},
    figure, track,
};
use crate::{
    campaign::{Carried, Character},
    rules::{Humanity, Keyword, SaveKind, Settings, Stat, Wound},
    view::{Language, Text, gear, implant, t},
};
use itertools::Itertools;

/// Where the column beside the figure begins.
const COLUMN: f32 = MARGIN + figure::WIDTH + 28.0;
const RIGHT: f32 = WIDTH - MARGIN;
const GAP: f32 = 8.0;
const TILE: (f32, f32) = ((RIGHT - COLUMN - 2.0 * GAP) / 3.0, 54.0);
const WEAPON_ROW: f32 = 46.0;
const WEAPON_ROWS: usize = 4;
const SKILL_ROW: f32 = 34.0;
/// The most implants, and the most running effects, that are named.
const NAMED: usize = 12;

pub fn card(character: &Character, settings: &Settings, language: Language) -> Picture {
    let wound = character.body.wound();
    let colour = match wound {
        Wound::Unhurt => Colour::CYAN,
        Wound::Light | Wound::Serious => Colour::AMBER,
        Wound::Critical | Wound::Mortal(_) | Wound::Dead => Colour::RED,
    };
    let badge = Text::from(wound).plain(language).to_uppercase();
    let subtitle = subtitle(character, settings).plain(language);
    let mut canvas = Canvas::with_badge(&character.name, &subtitle, &badge, colour);

    figure::draw(
        &mut canvas,
        (MARGIN, TOP),
        &character.body,
        settings.armor_scale,
        language,
    );
    let y = stats(&mut canvas, character, settings, language);
    let y = canvas.chips(
        (COLUMN, y + 6.0),
        &effects(character, settings, language),
        Colour::AMBER,
    );
    let y = weapons(&mut canvas, y, character, settings, language);
    skills(&mut canvas, y, character, language);
    let y = y.max(TOP + figure::HEIGHT);
    let y = track::draw(
        &mut canvas,
        y + 18.0,
        character.body.wounds,
        settings.damage,
        language,
    );

    let running = character.status.named().map(|(name, _)| name).unique();
    let rows = [
        (labels(running.map(Text::name), language), Colour::AMBER),
        (labels(implant::names(character), language), Colour::CYAN),
    ];
    let rows = rows.iter().filter(|(labels, _)| !labels.is_empty());
    let y = rows.fold(y, |y, (labels, colour)| {
        canvas.chips((MARGIN, y + 18.0), labels, *colour) - 10.0
    });

    let armor = figure::describe(&character.body, settings.armor_scale);
    let alt = t!(
        "picture-card-alt",
        name = character,
        wound = wound,
        points = character.body.points(),
        armor = armor
    );
    canvas.finish("card", &alt.plain(language), y + 28.0)
}

fn labels(names: impl Iterator<Item = Text>, language: Language) -> Vec<String> {
    let mut names = names.collect_vec();
    if names.len() > NAMED {
        let more = t!("picture-more-weapons", count = names.len() - NAMED + 1);
        names.splice(NAMED - 1.., [more]);
    }
    names.iter().map(|name| name.plain(language)).collect()
}

fn subtitle(character: &Character, settings: &Settings) -> Text {
    let (points, alive) = (character.body.points(), !character.body.dead);
    let parts = [
        character.role.as_ref().map(Text::name),
        Some(t!("picture-btm", btm = character.btm(settings))),
        (character.humanity_lost > Humanity::ZERO)
            .then(|| t!("sheet-humanity", humanity = character.humanity())),
        (points > 0).then(|| t!("picture-points", points = points)),
        (alive && character.status.stunned).then(|| t!("picture-stunned")),
        (alive && character.status.stabilized).then(|| t!("picture-stabilized")),
    ];
    Text::join(" · ", parts)
}

/// A lowered stat has the sheet's number beside it. Returns where the space under them begins.
fn stats(
    canvas: &mut Canvas,
    character: &Character,
    settings: &Settings,
    language: Language,
) -> f32 {
    let mut y = TOP;
    for row in Stat::ALL.chunks(3) {
        for (column, &stat) in row.iter().enumerate() {
            let x = COLUMN + (TILE.0 + GAP) * column as f32;
            let effective = character.stat(stat, settings);
            let value = if stat == Stat::Luck {
                character.luck_left()
            } else {
                effective.value
            };
            let lowered = value < effective.sheet;
            canvas.panel(
                (x, y),
                TILE,
                Colour::PANEL,
                if lowered {
                    Colour::AMBER
                } else {
                    Colour::PANEL
                },
            );
            let label = canvas.text(
                (x + 10.0, y + 37.0),
                &Text::from(stat).plain(language),
                Pen::LABEL,
            );
            let mut right = x + TILE.0 - 12.0;
            if lowered {
                right -= canvas.text(
                    (right, y + 39.0),
                    &format!("/{}", effective.sheet),
                    Pen::LABEL.right(),
                );
            }
            let pen = Pen::new(36.0, if lowered { Colour::AMBER } else { Colour::TEXT })
                .bold()
                .right();
            canvas.text(
                (right, y + 39.0),
                &value.to_string(),
                pen.within((right - x - label - 12.0).max(36.0)),
            );
        }
        y += TILE.1 + GAP;
    }
    y
}

/// What armor and wounds do to the character's rolls.
fn effects(character: &Character, settings: &Settings, language: Language) -> Vec<String> {
    if character.body.dead {
        return Vec::new();
    }
    let save = |kind: SaveKind| {
        kind.modifier(character.body.points(), settings.damage)
            .map(Text::signed)
    };
    let loss = |amount: i32| (amount > 0).then(|| Text::signed(-amount));
    let effects = [
        loss(character.body.armor.ref_penalty())
            .map(|amount| t!("picture-armor-penalty", amount = amount)),
        loss(character.skill_penalty(settings))
            .map(|amount| t!("picture-skill-penalty", amount = amount)),
        save(SaveKind::Stun).map(|amount| t!("picture-stun-save", amount = amount)),
        save(SaveKind::Death).map(|amount| t!("picture-death-save", amount = amount)),
    ];
    effects
        .iter()
        .flatten()
        .map(|effect| effect.plain(language))
        .collect()
}

fn weapons(
    canvas: &mut Canvas,
    mut y: f32,
    character: &Character,
    settings: &Settings,
    language: Language,
) -> f32 {
    let all = character.weapons.len();
    let shown = if all > WEAPON_ROWS {
        WEAPON_ROWS - 1
    } else {
        all
    };
    for carried in &character.weapons[..shown] {
        weapon(canvas, y, carried, settings, language);
        y += WEAPON_ROW;
    }
    if shown < all {
        canvas.text(
            (COLUMN, y + 28.0),
            &t!("picture-more-weapons", count = all - shown).plain(language),
            Pen::LABEL,
        );
        y += 34.0;
    }
    y
}

/// Its name and what is in it, over a bar for the magazine.
fn weapon(canvas: &mut Canvas, y: f32, carried: &Carried, settings: &Settings, language: Language) {
    let (rounds, shots) = (carried.rounds_left(settings), carried.weapon.shots);
    let (state, colour) = match rounds {
        _ if carried.dropped => (t!("gear-dropped").plain(language), Colour::RED),
        _ if carried.jam.is_some() => (t!("gear-jammed").plain(language), Colour::RED),
        Some(left) => (
            format!("{left}/{shots}"),
            if left == 0 { Colour::RED } else { Colour::TEXT },
        ),
        None => (gear::damage(&carried.weapon).plain(language), Colour::MUTED),
    };
    let width = RIGHT - COLUMN;
    let taken = canvas.text(
        (RIGHT, y + 28.0),
        &state,
        Pen::new(SMALL + 2.0, colour)
            .bold()
            .right()
            .within(width / 2.0),
    );
    canvas.text(
        (COLUMN, y + 28.0),
        &language.name(&carried.weapon.name),
        Pen::new(SMALL + 2.0, Colour::TEXT).within(width - taken - 16.0),
    );
    canvas.rect(
        (COLUMN, y + 37.0),
        (width, if rounds.is_some() { 6.0 } else { 2.0 }),
        Colour::PANEL,
    );
    if let Some(left @ 1..) = rounds {
        canvas.rect(
            (COLUMN, y + 37.0),
            (width * (left as f32 / shots as f32).min(1.0), 6.0),
            Colour::CYAN,
        );
    }
}

/// The best skills, as many as there is room for beside the figure.
fn skills(canvas: &mut Canvas, top: f32, character: &Character, language: Language) {
    let rows = ((TOP + figure::HEIGHT - top) / SKILL_ROW) as usize;
    let best = character.skill_levels().sorted_by_key(|&(_, level)| -level);
    let width = (RIGHT - COLUMN - 32.0) / 2.0;
    for (index, (name, level)) in best.take(2 * rows).enumerate() {
        let x = if index % 2 == 0 {
            COLUMN
        } else {
            RIGHT - width
        };
        let y = top + SKILL_ROW * (index / 2 + 1) as f32;
        canvas.text(
            (x, y),
            &language.name(name),
            Pen::LABEL.within(width - 40.0),
        );
        canvas.text(
            (x + width, y),
            &level.to_string(),
            Pen::new(SMALL + 2.0, Colour::TEXT).bold().right(),
        );
    }
}
