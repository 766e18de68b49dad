//! The wound track and a character's condition, in text.

use super::{Text, effect, t, working};
use crate::{
    campaign::{Campaign, Character, CharacterId, Condition, Hold, Stance},
    rules::{
        DamageModel, Harm, Label, Limb, Location, Settings, Wound, effect::Inflicted,
        object::Structure, wounds::TRACK,
    },
};
use itertools::Itertools;

/// Five wound levels side by side fit a phone.
const BOXES_A_ROW: i32 = 20;
/// A line names this many of someone's running effects.
const EFFECTS: usize = 4;

/// `3 damage`, or `2 kill, 11 bruise`.
pub fn harm(harm: Harm, settings: &Settings) -> Text {
    match (harm.kill, harm.bruise) {
        (kill, 0) if settings.damage == DamageModel::Book || kill == 0 => {
            t!("harm-damage", points = kill)
        }
        (kill, bruise) => Text::list([
            (kill > 0).then(|| t!("harm-kill", kill = kill)),
            (bruise > 0).then(|| t!("harm-bruise", bruise = bruise)),
        ]),
    }
}

/// The wound level. An NPC's degree of Mortal would tell its points too closely.
pub fn wound(character: &Character) -> Text {
    match character.body.wound() {
        _ if let Some(frame) = character.body.frame => damage(character, frame),
        mortal @ Wound::Mortal(_) => Text::numbers_of(character, mortal, t!("wound-mortal-any")),
        other => other.into(),
    }
}

/// What is left of an object or a vehicle.
fn damage(thing: &Character, frame: Structure) -> Text {
    let left = frame.sdp - thing.body.sdp_lost;
    let words = match left {
        0 => return t!("thing-destroyed"),
        _ if left == frame.sdp => t!("thing-whole"),
        _ if 2 * left > frame.sdp => t!("thing-damaged"),
        _ => t!("thing-failing"),
    };
    Text::numbers_of(thing, t!("thing-sdp", left = left, full = frame.sdp), words)
}

/// What is on the track.
pub fn marks(character: &Character, settings: &Settings) -> Option<Text> {
    let wounds = character.body.wounds;
    let points = (wounds.bruise > 0).then(|| t!("harm-points", points = wounds.points()));
    (!wounds.is_none()).then(|| Text::join(" = ", [harm(wounds, settings), points.into()]))
}

/// A box for each point; where bruise is in play, a column of four cells, with kill first.
pub fn drawing(wounds: Harm, settings: &Settings) -> Text {
    let height = if settings.damage == DamageModel::KillBruise || wounds.bruise > 0 {
        4
    } else {
        1
    };
    let cell = |column: i32, row: i32| match column - wounds.kill {
        ..0 => 'X',
        past_kill if 4 * past_kill + row < wounds.bruise => 'o',
        _ => '.',
    };
    let reached = wounds.kill + (wounds.bruise + 3) / 4;
    let starts = (0..TRACK)
        .step_by(BOXES_A_ROW as usize)
        .filter(|&start| start == 0 || start < reached);
    let lines = starts.flat_map(|start| {
        let level = move |first: i32, row| {
            (first..first + 4)
                .map(|column| cell(column, row))
                .collect::<String>()
        };
        let row = move |row| {
            Text::Raw(
                (start..start + BOXES_A_ROW)
                    .step_by(4)
                    .map(|first| level(first, row))
                    .join(" ")
                    .into(),
            )
        };
        let heading = if start == 0 {
            t!("track-heading")
        } else {
            t!("track-heading-mortal")
        };
        std::iter::once(heading).chain((0..height).map(row))
    });
    Text::block(Text::lines(
        lines.chain((height > 1).then(|| t!("track-legend"))),
    ))
}

/// `Nelly: Serious, 7 damage, stunned`, with the track under it if `draw` is set.
pub fn state(id: CharacterId, campaign: &Campaign, draw: bool) -> Text {
    let (character, settings) = (&campaign[id], &campaign.settings);
    let numbers =
        |text: Option<Text>| text.map(|text| Text::numbers_of(character, text, Text::EMPTY));
    let summary = Text::list([
        Text::bold(wound(character)),
        numbers(marks(character, settings)).into(),
        conditions(id, campaign),
    ]);
    let drawn = (draw && !character.body.dead && !character.body.wounds.is_none())
        .then(|| drawing(character.body.wounds, settings));
    Text::lines([
        Text::join(": ", [character.into(), summary]),
        numbers(drawn).into(),
    ])
}

/// All that is the matter with someone besides their wounds.
pub fn conditions(id: CharacterId, campaign: &Campaign) -> Text {
    let character = &campaign[id];
    let status = &character.status;
    let flags = [
        (status.stunned, t!("condition-stunned")),
        (
            character.is_dying(&campaign.settings),
            t!("condition-dying"),
        ),
        (
            status.stabilized && !character.body.dead,
            t!("condition-stabilized"),
        ),
        (status.aim > 0, t!("condition-aiming", rounds = status.aim)),
        (!status.owed.is_empty(), t!("condition-owes-save")),
        (
            character
                .weapons
                .iter()
                .any(|carried| carried.jam.is_some()),
            t!("condition-jammed"),
        ),
    ];
    let stance = status.stance.map(|stance| match stance {
        Stance::Dodge => t!("condition-dodging"),
        Stance::Parry(_) => t!("condition-parrying"),
    });
    let cover = character.body.cover.map(|cover| {
        Text::numbers_of(
            character,
            t!("condition-cover-sp", sp = cover.sp.0),
            t!("condition-cover"),
        )
    });
    let behind = character
        .behind
        .map(|it| t!("condition-behind", name = &campaign[it.object]));
    let seat = character.seat.map(|it| {
        t!(
            "condition-aboard",
            name = &campaign[it.vehicle],
            drives = it.drives
        )
    });
    let runner = campaign
        .controller(id)
        .map(|runner| t!("condition-controlled", name = &campaign[runner]));
    let in_net = campaign
        .runs
        .contains(&id)
        .then(|| t!("condition-jacked-in"));
    let holding = status
        .grapple
        .map(|grapple| hold(grapple.hold, "holding", &campaign[grapple.victim]));
    let held = campaign
        .holder_of(id)
        .map(|(holder, how)| hold(how, "held", &campaign[holder]));
    let inflicted = status.conditions.iter().filter(|it| it.name().is_none());
    let inflicted = inflicted.map(|condition| match (&condition.label, condition.other) {
        (Label::Inflicted(Inflicted::Cowed), Some(winner)) => {
            t!("condition-cowed", name = &campaign[winner])
        }
        (Label::Inflicted(Inflicted::Prone), _) => t!("condition-prone"),
        (Label::Inflicted(Inflicted::Swept), _) => t!("condition-swept"),
        (Label::Inflicted(Inflicted::Opening), Some(other)) => {
            t!("condition-opening", name = &campaign[other])
        }
        (Label::Inflicted(Inflicted::Embarrassed), _) => t!("condition-embarrassed"),
        (
            Label::Inflicted(
                kind @ (Inflicted::Watched | Inflicted::Distracted | Inflicted::Crashed),
            ),
            _,
        ) => (*kind).into(),
        (label, _) => Text::numbers_of(character, working::label(label), Text::EMPTY),
    });
    let limbs = character
        .body
        .limbs
        .iter()
        .filter_map(|(location, &state)| limb(character, location, state));
    let flags = flags
        .into_iter()
        .filter_map(|(set, text)| set.then_some(text));
    Text::list(
        flags
            .chain(
                [stance, cover, behind, seat, runner, in_net, holding, held]
                    .into_iter()
                    .flatten(),
            )
            .chain(inflicted)
            .chain([effects(id, campaign)])
            .chain(limbs),
    )
}

/// The effects that end soonest, with their time. Players see of an NPC's only what is overt.
fn effects(id: CharacterId, campaign: &Campaign) -> Text {
    let character = &campaign[id];
    let running = character.status.named().filter(|(_, it)| !it.is_for_good());
    let running = running.sorted_by_key(|(_, it)| (it.timer.is_none(), it.timer));
    let running = running.unique_by(|&(name, _)| name).collect_vec();
    let timed = running.iter().take(EFFECTS).map(|(name, it)| {
        let left = it.timer.map(|timer| effect::time_left(timer, id, campaign));
        Text::join(" ", [Text::name(name), left.map(working::bracketed).into()])
    });
    let more = (running.len() > EFFECTS).then_some(Text::raw("…"));
    match running.is_empty() || character.body.dead {
        true => Text::EMPTY,
        false => {
            let overt = overt(character).take(EFFECTS).map(Text::name);
            Text::numbers_of(character, Text::list(timed.chain(more)), Text::list(overt))
        }
    }
}

fn overt(character: &Character) -> impl Iterator<Item = &str> {
    let is_overt = |it: &Condition| it.overt && !it.is_for_good();
    let named = character.status.named().filter(move |(_, it)| is_overt(it));
    named.map(|(name, _)| name).unique()
}

/// Of a squad, what a glance at its wounds does not tell.
pub fn shared_conditions(members: &[CharacterId], campaign: &Campaign) -> Text {
    let some = |what: Text, test: &dyn Fn(&Character) -> bool| match members
        .iter()
        .filter(|&&id| test(&campaign[id]))
        .count()
    {
        0 => None,
        count if count == members.len() => Some(what),
        count => Some(Text::join(" ", [count.into(), what])),
    };
    let hazards = members.iter().flat_map(|&id| overt(&campaign[id])).unique();
    let hazards = hazards
        .take(EFFECTS)
        .map(|name| some(Text::name(name), &|c| overt(c).contains(&name)));
    Text::list([
        some(t!("condition-dying"), &|c| c.is_dying(&campaign.settings)),
        some(t!("condition-owes-save"), &|c| !c.status.owed.is_empty()),
        some(t!("condition-prone"), &|c| c.status.has(Inflicted::Prone)),
        some(t!("condition-cover"), &|c| c.is_in_cover()),
        Some(Text::list(hazards)),
    ])
}

fn hold(hold: Hold, side: &str, other: &Character) -> Text {
    let kind = match hold {
        Hold::Grabbed => "grabbed",
        Hold::Shield => "shield",
        Hold::Pinned => "pinned",
        Hold::Choked { .. } => "choked",
    };
    Text::key(format!("condition-{side}"))
        .with("hold", Text::raw(kind))
        .with("name", other)
}

fn limb(character: &Character, location: Location, limb: Limb) -> Option<Text> {
    let words = match limb {
        Limb::Flesh => return None,
        _ if character.body.is_gone(location) => {
            return Some(t!("limb-lost", location = location));
        }
        _ => t!(
            "limb-cyber",
            location = location,
            works = character.works(location)
        ),
    };
    let structure = match limb {
        Limb::Cyber(lost @ 1..) => Some(Text::numbers_of(
            character,
            t!("limb-structure", lost = lost),
            Text::EMPTY,
        )),
        _ => None,
    };
    Some(Text::join(" ", [words, structure.into()]))
}

/// How someone is holding up as a shield.
pub fn shield(victim: &Character, settings: &Settings) -> Text {
    let shield = victim.as_shield(settings);
    let (sdp, full) = (shield.sdp(&victim.body), shield.full_sdp());
    let words = match sdp {
        0 => t!("shield-spent"),
        _ if sdp == full => t!("shield-whole"),
        _ if 2 * sdp > full => t!("shield-holed"),
        _ => t!("shield-failing"),
    };
    let sp = shield.sp(&victim.body, Default::default(), settings);
    t!(
        "shield-state",
        name = victim,
        state = Text::numbers_of(
            victim,
            t!("shield-numbers", sp = sp.0, sdp = sdp, full = full),
            words
        )
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::testing::realityhack, view::Language};

    #[test]
    fn kill_fills_columns_and_bruise_fills_cells_downwards() {
        let drawn = drawing(Harm::new(3, 6), &realityhack()).plain(Language::En);
        let rows: Vec<_> = drawn.lines().skip(1).take(4).map(|row| &row[..9]).collect();
        assert_eq!(rows, ["XXXo o...", "XXXo o...", "XXXo ....", "XXXo ...."]);
    }

    #[test]
    fn the_book_has_one_row_and_shows_the_second_half_once_reached() {
        let lines = |kill| {
            drawing(Harm::new(kill, 0), &Settings::default())
                .plain(Language::En)
                .lines()
                .count()
        };
        assert_eq!([20, 21].map(lines), [2, 4]);
    }
}
