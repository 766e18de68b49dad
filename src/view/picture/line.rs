//! Who stands where on a fight's line. It runs down the picture, as a phone's screen does.

use super::{
    Picture,
    canvas::{Canvas, Colour, MARGIN, Pen, TOP, WIDTH},
};
use crate::{
    campaign::{Campaign, CharacterId, Fight},
    view::{Language, Text, t, track},
};
use itertools::Itertools;

const AXIS: f32 = MARGIN + 170.0;
const NAMES: f32 = AXIS + 44.0;
const ROW: f32 = 46.0;
/// The gaps between places take this much height in all, shared out by their metres.
const GAPS: f32 = 320.0;

pub fn line(fight: &Fight, campaign: &Campaign, language: Language) -> Picture {
    let placed = fight
        .members()
        .filter_map(|id| Some((campaign.place_of(id)?, id)));
    let ends = fight.zones.iter().flat_map(|zone| [zone.from, zone.to]);
    let mut places = placed.into_group_map();
    ends.for_each(|at| _ = places.entry(at).or_default());
    let span = places
        .keys()
        .minmax()
        .into_option()
        .map_or(0, |(first, last)| last - first);
    let metres = |metres: i32| t!("metres", metres = metres).plain(language);
    let title = t!("map-title").plain(language);
    let mut canvas = Canvas::new(
        &title,
        &t!("map-round", round = fight.round).plain(language),
    );
    let (mut y, mut previous) = (TOP + ROW / 2.0, None);
    for (&at, here) in places.iter().sorted() {
        if let Some((before, above)) = previous {
            let gap = ROW / 2.0 + GAPS * (at - before) as f32 / span as f32;
            y += gap;
            let under_fire = fight
                .zones
                .iter()
                .any(|zone| zone.from <= before && at <= zone.to);
            let (width, colour) = if under_fire {
                (14.0, Colour::AMBER)
            } else {
                (4.0, Colour::LINE)
            };
            canvas.line(&[(AXIS, above + 12.0), (AXIS, y - 12.0)], width, colour);
            if gap > 1.5 * ROW {
                let gap_label = format!("↕ {}", metres(at - before));
                canvas.text((NAMES, y - gap / 2.0 - ROW / 4.0), &gap_label, Pen::LABEL);
            }
        }
        canvas.text(
            (AXIS - 28.0, y + 10.0),
            &metres(at),
            Pen::new(28.0, Colour::TEXT).right(),
        );
        let diamond = [
            (AXIS, y - 12.0),
            (AXIS + 12.0, y),
            (AXIS, y + 12.0),
            (AXIS - 12.0, y),
        ];
        canvas.polygon(&diamond, Colour::TEXT, Colour::TEXT);
        previous = Some((at, y));
        for &id in here {
            person(&mut canvas, y + 10.0, id, campaign, language);
            y += ROW;
        }
    }
    let alt = places
        .iter()
        .sorted()
        .filter(|(_, here)| !here.is_empty())
        .map(|(&at, here)| {
            format!(
                "{}: {}",
                metres(at),
                here.iter().map(|&id| &campaign[id].name).join(", ")
            )
        });
    canvas.finish("line.png", &alt.collect_vec().join("; "), y + MARGIN)
}

fn person(canvas: &mut Canvas, y: f32, id: CharacterId, campaign: &Campaign, language: Language) {
    let character = &campaign[id];
    let colour = match character.is_npc() {
        _ if character.is_out() => Colour::MUTED,
        _ if character.is_thing() => Colour::AMBER,
        true => Colour::RED,
        false => Colour::CYAN,
    };
    let name = format!(
        "{}{}",
        character.name,
        if campaign.is_up(id) { " ◀" } else { "" }
    );
    let room = WIDTH - MARGIN - NAMES;
    let taken = canvas.text(
        (NAMES, y),
        &name,
        Pen::new(30.0, colour).bold().within(0.6 * room),
    );
    let hurt = character.body.dead
        || !character.body.wounds.is_none()
        || character.is_thing() && character.body.sdp_lost > 0;
    let state = Text::list([
        hurt.then(|| track::wound(character)).into(),
        track::conditions(id, campaign),
    ]);
    canvas.text(
        (NAMES + taken + 16.0, y),
        &state.plain(language),
        Pen::LABEL.within(room - taken - 16.0),
    );
}
