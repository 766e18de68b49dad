//! The words of a fight's live panel. It is public, so it has no numbers of any NPC.

use super::{Message, Text, driving, gear, net, t, things, track};
use crate::{
    campaign::{
        Campaign, Character, CharacterId, Combatant, Fight, Progress, Range,
        scene::{Impossible, Intent, Way},
    },
    odds,
    rules::{CheckDice, FireMode, Tables, Wound, check::sum, effect::RollKind},
};
use itertools::Itertools;

/// With more lines than this, the order is shown from the present turn on.
const LINES: usize = 24;
const CLOUDS: usize = 5;

pub fn message(fight: &Fight, campaign: &Campaign, tables: &Tables) -> Message {
    let zones = fight.zones.iter().map(|zone| {
        t!(
            "panel-zone",
            name = &campaign[zone.shooter],
            from = zone.from,
            to = zone.to,
            number = zone.number
        )
    });
    let clouds = fight.clouds.iter().map(|cloud| {
        t!(
            "panel-cloud",
            gas = Text::name(&cloud.hazard),
            from = cloud.from,
            to = cloud.to,
            round = cloud.last_round
        )
    });
    let up = fight.current.map(|who| name(who, campaign));
    let title = match up {
        Some(name) => t!("tracker-title", round = fight.round, name = name),
        None => t!("tracker-title-nobody", round = fight.round),
    };
    Message::new(title)
        .line(order(fight, campaign))
        .line(things::on_the_line(fight, campaign))
        .lines(zones.chain(clouds.take(CLOUDS)))
        .lines(fight.current.map(|who| driving::outlook(who, campaign)))
        .line(next(fight, campaign, tables))
}

/// A squad's name, for one of its members.
pub fn name(who: CharacterId, campaign: &Campaign) -> Text {
    let character = &campaign[who];
    character
        .squad
        .as_ref()
        .map_or_else(|| character.into(), Text::from)
}

fn order(fight: &Fight, campaign: &Campaign) -> Text {
    let turns = fight
        .order
        .chunk_by(|a, b| campaign.act_together(a.id, b.id))
        .collect_vec();
    let is_up = |turn: &&[Combatant]| turn.iter().any(|member| fight.current == Some(member.id));
    let first = turns.iter().position(is_up).filter(|_| turns.len() > LINES);
    let shown = turns
        .iter()
        .cycle()
        .skip(first.unwrap_or(0))
        .take(turns.len().min(LINES));
    let more =
        (turns.len() > LINES).then(|| Text::small(t!("panel-more", count = turns.len() - LINES)));
    Text::lines(
        shown
            .map(|turn| line(turn, is_up(turn), campaign))
            .chain(more),
    )
}

pub fn glance(character: &Character) -> Text {
    Text::raw(match character.body.wound() {
        Wound::Dead => "💀",
        _ if character.is_out() => "💤",
        Wound::Unhurt if character.is_thing() && character.body.sdp_lost > 0 => "🟨",
        Wound::Unhurt => "🟩",
        Wound::Light | Wound::Serious => "🟨",
        Wound::Critical => "🟧",
        Wound::Mortal(_) => "🟥",
    })
}

fn line(turn: &[Combatant], is_up: bool, campaign: &Campaign) -> Text {
    let lead = &turn[0];
    let members = || turn.iter().map(|member| &campaign[member.id]);
    let living = || {
        turn.iter()
            .map(|member| member.id)
            .filter(|&id| !campaign[id].body.dead)
    };
    let name = name(lead.id, campaign);
    let head = [
        Text::code(Text::Raw(format!("{:>2}", lead.initiative()).into())),
        Text::join("", members().map(glance)),
        if is_up {
            Text::join(" ", [Text::bold(name), Text::raw("◀")])
        } else {
            name
        },
    ];
    let place = living()
        .filter_map(|id| campaign.place_of(id))
        .minmax()
        .into_option();
    let place =
        place.map(|(from, to)| t!("panel-place", from = from, to = to, spread = from != to));
    let state = match members().exactly_one() {
        Ok(one) if one.body.dead => Text::EMPTY,
        Ok(one) => Text::list([
            (one.body.wound() != Wound::Unhurt)
                .then(|| track::wound(one))
                .into(),
            track::marks(one, &campaign.settings)
                .filter(|_| !one.is_npc())
                .into(),
            track::conditions(lead.id, campaign),
        ]),
        Err(_) => track::shared_conditions(&living().collect_vec(), campaign),
    };
    let waiting = (lead.progress == Progress::Waiting).then(|| t!("tracker-waiting"));
    Text::join(
        " · ",
        [Text::join(" ", head), place.into(), state, waiting.into()],
    )
}

/// What the turn holds: a save that is owed, or the attack that one press would make.
fn next(fight: &Fight, campaign: &Campaign, tables: &Tables) -> Text {
    let Some(who) = fight.current else {
        return Text::EMPTY;
    };
    let character = &campaign[who];
    let heading = |text| Text::join("", [Text::raw("\n"), Text::bold(text)]);
    if !character.status.owed.is_empty() {
        return heading(t!("panel-owes", name = character));
    } else if let Some(run) = campaign.runs.get(&who) {
        return Text::join("", [Text::raw("\n"), net::room(who, run, campaign)]);
    }
    let way = campaign.usual_way(who);
    if character.is_npc() {
        let able = campaign
            .squad_of(fight, who)
            .into_iter()
            .filter(|&id| !campaign[id].is_out());
        let ways = able.map(|id| self::way(id, campaign.usual_way(id), campaign));
        let ways = Text::list(ways.dedup().take(3));
        // The title of a long order is off the screen.
        return Text::small(t!("panel-in-hand", name = name(who, campaign), ways = ways));
    }
    let Some(target) = campaign.usual_target(who) else {
        return heading(t!("panel-no-threat"));
    };
    let rounds = way
        .weapon()
        .and_then(|slot| gear::rounds(&character.weapons[slot], &campaign.settings));
    let pace = campaign
        .pace(who)
        .ok()
        .map(|(_, pace)| t!("panel-pace", step = pace.step));
    let notes = [
        (character.status.actions > 0)
            .then(|| t!("panel-actions", count = character.status.actions)),
        pace,
    ];
    Text::lines([
        heading(t!(
            "panel-next",
            way = self::way(who, way, campaign),
            target = &campaign[target]
        )),
        Text::join(
            " · ",
            [Some(prospect(who, way, target, campaign, tables).1), rounds],
        ),
        Text::small(Text::join(" · ", notes)),
    ])
}

/// `Uzi, burst`, `Knife` or `kick`.
pub fn way(who: CharacterId, way: Way, campaign: &Campaign) -> Text {
    let weapon = way.weapon().map(|slot| &campaign[who].weapons[slot].weapon);
    let how = match way {
        Way::Shoot(_, mode)
            if mode != FireMode::Single || weapon.is_some_and(|gun| gun.automatic) =>
        {
            mode.into()
        }
        Way::Shoot(..) | Way::Wield(_) => Text::EMPTY,
        Way::Unarmed(action) => t!("panel-unarmed", action = action),
    };
    Text::list([weapon.map(|weapon| Text::name(&weapon.name)).into(), how])
}

/// A way as its menu has it, with the rounds left.
pub fn way_label(who: CharacterId, chosen: Way, campaign: &Campaign) -> Text {
    let carried = chosen.weapon().map(|slot| &campaign[who].weapons[slot]);
    let rounds = carried.and_then(|carried| gear::rounds(carried, &campaign.settings));
    Text::join(" · ", [Some(way(who, chosen, campaign)), rounds])
}

/// `Ganger 1 · 20 m, close · 90%`. `open` says that the attacker's numbers may be shown.
pub fn target_label(
    who: CharacterId,
    target: CharacterId,
    open: bool,
    campaign: &Campaign,
    tables: &Tables,
) -> Text {
    let outlook = match open {
        true => prospect(who, campaign.usual_way(who), target, campaign, tables).0,
        false => campaign
            .distance(who, target)
            .map(|metres| t!("metres", metres = metres))
            .into(),
    };
    let stunned = campaign[target]
        .status
        .stunned
        .then(|| t!("condition-stunned"));
    Text::join(
        " · ",
        [Text::from(&campaign[target]), outlook, stunned.into()],
    )
}

/// How an attack would go, in a few words and in a line. A defender's roll stays out of it, since
/// it would give an NPC's numbers away.
fn prospect(
    who: CharacterId,
    way: Way,
    target: CharacterId,
    campaign: &Campaign,
    tables: &Tables,
) -> (Text, Text) {
    let dice = Text::dice(if campaign.settings.dice == CheckDice::D10 {
        "d10"
    } else {
        "2d10"
    });
    let in_metres = |metres| t!("metres", metres = metres);
    let (metres, outlook) = match way.at(who, target) {
        Intent::Shot(shot) => {
            let metres = match campaign.range(who, target) {
                Range::Metres(metres) => Some(in_metres(metres)),
                Range::Band(_) => None,
            };
            let outlook = campaign.plan(shot, tables).map(|plan| {
                let volley = &plan.volleys[0];
                let chance = super::odds::percent(odds::chance(
                    volley.terms.clone(),
                    volley.difficulty,
                    &campaign.settings,
                ));
                let chance = t!("panel-chance", chance = chance);
                let roll = t!(
                    "panel-roll",
                    dice = dice,
                    bonus = Text::signed(sum(&volley.terms)),
                    difficulty = volley.difficulty
                );
                let allies = campaign
                    .caught(who, volley, None)
                    .into_iter()
                    .filter(|&id| id != target && !campaign[id].is_npc());
                let allies = allies.map(|id| &campaign[id]).collect_vec();
                let warning =
                    (!allies.is_empty()).then(|| t!("panel-catches", names = Text::list(allies)));
                let barrier = campaign
                    .barrier_between(who, target)
                    .map(|id| t!("panel-barrier", name = &campaign[id]));
                (
                    Text::from(volley.band),
                    Text::join(" · ", [Some(chance.clone()), barrier.clone()]),
                    Text::join(" · ", [Some(roll), Some(chance), barrier, warning]),
                )
            });
            (metres, outlook)
        }
        Intent::Melee(melee) => {
            let outlook = campaign
                .allows_melee(&melee)
                .and_then(|()| campaign.approach(who, target))
                .map(|step| {
                    let (terms, _) = campaign.melee_terms(&melee, RollKind::Melee, tables);
                    let roll = t!(
                        "panel-opposed",
                        dice = dice,
                        bonus = Text::signed(sum(&terms))
                    );
                    (step.map(|_| t!("panel-steps-up")).into(), Text::EMPTY, roll)
                });
            (campaign.distance(who, target).map(in_metres), outlook)
        }
    };
    let (band, brief, full) = outlook.unwrap_or_else(|why| {
        let why = t!(
            "panel-cannot",
            why = Text::raw(match why {
                Impossible::Empty { .. } | Impossible::TooFewRounds { .. } => "empty",
                Impossible::UsedUp { .. } | Impossible::NoRounds { .. } => "out",
                Impossible::Jammed { .. } => "jammed",
                Impossible::OutOfRange { .. } | Impossible::OutOfReach { .. } => "far",
                _ => "other",
            })
        );
        (Text::EMPTY, why.clone(), why)
    });
    let range = Text::list([metres.into(), band]);
    (
        Text::join(" · ", [range.clone(), brief]),
        Text::join(": ", [range, full]),
    )
}

/// `Step to 6 m · 24 m from Ganger 1`.
pub fn move_label(to: i32, runs: bool, near: Option<(&Character, i32)>) -> Text {
    let near = near.map(|(character, metres)| t!("panel-from", metres = metres, name = character));
    Text::join(" · ", [Some(t!("panel-move", to = to, runs = runs)), near])
}

/// Goes with a menu of an NPC's ways to attack, which only the GM may see.
pub fn armed(who: CharacterId, campaign: &Campaign, tables: &Tables) -> Message {
    let chosen = way_label(who, campaign.usual_way(who), campaign);
    let threats = campaign
        .targets(who)
        .into_iter()
        .filter(|&id| campaign.threatens(who, id));
    Message::new(Text::join(": ", [name(who, campaign), chosen]))
        .lines(
            threats
                .take(LINES)
                .map(|id| target_label(who, id, true, campaign, tables)),
        )
        .private()
}

/// Goes with a menu of an NPC's moves, whose lengths would give their MA away.
pub fn where_to(who: CharacterId, campaign: &Campaign) -> Message {
    Message::new(t!("panel-where-to", name = name(who, campaign))).private()
}

/// Goes with a menu of targets for each way to attack.
pub fn whom(who: CharacterId, gun: Option<usize>, campaign: &Campaign) -> Message {
    let character = &campaign[who];
    Message::new(t!("attack-whom", name = character))
        .line(gun.map(|slot| gear::carried(&character.weapons[slot], &campaign.settings)))
        .private()
}

/// A reply as one part of a turn, in the form in which a campaign's panel keeps it.
pub fn part(message: &Message) -> String {
    let part = Text::lines([
        Text::bold(message.title.clone()),
        Text::lines(message.lines.clone()),
    ]);
    serde_json::to_string(&part).expect("text is stored as JSON")
}

/// The parts of a turn so far.
pub fn story(parts: &[String]) -> Text {
    Text::lines(
        parts
            .iter()
            .filter_map(|part| serde_json::from_str::<Text>(part).ok()),
    )
}

/// The reply that ends a turn, with the parts that came before it.
pub fn whole_turn(who: &Character, parts: &[String], last: Message) -> Message {
    let own = (!last.redundant).then(|| Text::bold(last.title.clone()));
    let log = last.log.clone().or(Some(last.title.clone()));
    Message {
        title: t!("net-turn-title", name = who),
        redundant: false,
        log,
        ..last
    }
    .lead(own)
    .lead(story(parts))
}
