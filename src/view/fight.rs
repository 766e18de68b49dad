//! A fight's comings and goings, and the GM's side of it.

use super::{
    Language, Message, Text, Tone, conditions, events, gear, panel, picture, report, sheet, t,
    things, track, tracker,
};
use crate::{
    campaign::{Campaign, Character, CharacterId, Fight, Haste, Prepared, scene::Event},
    rules::{Cover, Settings, Stat, Wound},
};
use itertools::Itertools;
use serde_json::json;

/// How many new NPCs get a line of their own.
const SPAWNED_LINES: usize = 12;

fn names(ids: &[CharacterId], campaign: &Campaign) -> Text {
    Text::list(ids.iter().map(|&id| &campaign[id]))
}

/// The tracker, under a line of news that also goes into the log, and that a phone leads with.
fn with_news(news: Text, fight: &Fight, events: &[Event], campaign: &Campaign) -> Message {
    let tracker = tracker::message(fight, events, campaign);
    let title = Text::short(news.clone(), tracker::title(fight, campaign));
    Message {
        title,
        redundant: false,
        ..tracker
    }
    .lead(Text::short(Text::EMPTY, news.clone()))
    .log(tracker::log_line(news, events, campaign))
}

pub fn started(fight: &Fight, events: &[Event], campaign: &Campaign) -> Message {
    let no_npcs = fight.ids().all(|id| !campaign[id].is_npc());
    tracker::message(fight, events, campaign)
        .line(no_npcs.then(|| Text::short(Text::EMPTY, t!("fight-add-more"))))
        .log(tracker::log_line(t!("fight-started"), events, campaign))
}

pub fn joined(
    ids: &[CharacterId],
    fight: &Fight,
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let news = t!(
        "fight-joined",
        names = names(ids, campaign),
        count = ids.len()
    );
    with_news(news, fight, events, campaign)
}

pub fn left(ids: &[CharacterId], fight: &Fight, events: &[Event], campaign: &Campaign) -> Message {
    let news = t!(
        "fight-left",
        names = names(ids, campaign),
        count = ids.len()
    );
    with_news(news, fight, events, campaign)
}

pub fn ended(fight: &Fight, campaign: &Campaign) -> Message {
    let hurt = fight
        .ids()
        .filter(|&id| campaign[id].is_out() || !campaign[id].body.wounds.is_none());
    Message::new(t!("fight-ended", rounds = fight.round))
        .lines(hurt.map(|id| track::state(id, campaign, false)))
        .line(conditions::still_running(fight.ids(), campaign))
}

/// `now` says that it counts for this round, and `fight` is one here whose order it has changed.
pub fn hurried(
    character: &Character,
    (haste, roll): (Haste, Option<i32>),
    now: bool,
    fight: Option<&Fight>,
    events: &[Event],
    campaign: &Campaign,
) -> Message {
    let what = Text::list([
        roll.map(|total| t!("die-typed", dice = Text::dice("d10"), total = total)),
        (haste.bonus != 0).then(|| Text::signed(haste.bonus)),
        haste.fast_draw.then(|| t!("initiative-fast-draw")),
    ]);
    let news = t!(
        "initiative-declared",
        name = character,
        what = what,
        now = now
    );
    let Some(fight) = fight else {
        let reply = Message::new(news).private_if(character.is_npc());
        return tracker::announce(reply, events, campaign);
    };
    let news = Text::numbers_of(character, news, t!("initiative-changed", name = character));
    with_news(news, fight, events, campaign)
}

pub fn cover(ids: &[CharacterId], cover: Option<Cover>, campaign: &Campaign) -> Message {
    let mut people = ids.iter().map(|&id| &campaign[id]);
    let title = t!(
        "cover-title",
        names = names(ids, campaign),
        count = ids.len(),
        covered = cover.is_some()
    );
    let line = cover.map(|Cover { sp, covers }| {
        let numbers = t!("cover-numbers", sp = sp.0, covers = gear::coverage(covers));
        match people.clone().any(Character::is_npc) {
            true => Text::secret(numbers, t!("cover-words", covers = gear::coverage(covers))),
            false => numbers,
        }
    });
    Message::new(title)
        .line(line.map(Text::small))
        .private_if(people.any(|character| character.hidden))
}

/// They are all alike, and there is at least one.
fn outline(npc: &Character, settings: &Settings) -> [Text; 4] {
    let weapons = npc.weapons.iter().map(|it| gear::carried(it, settings));
    [
        sheet::stats(npc, settings),
        sheet::skills(npc),
        sheet::protection(npc, settings),
        Text::list(weapons),
    ]
}

/// What matters most in a fight, for one of several who differ.
fn in_brief(npc: &Character, settings: &Settings) -> Text {
    let stats = [Stat::Ref, Stat::Body].map(|stat| {
        let value = npc.stat(stat, settings).value;
        Text::join(" ", [Text::from(stat), value.into()])
    });
    let armor = npc.body.armor.pieces().iter().map(|it| &it.name);
    let kit = armor.chain(npc.weapons.iter().map(|it| &it.weapon.name));
    let kit = Text::list(kit.map(Text::name));
    Text::join(" · ", [Text::bold(npc), Text::list(stats), kit])
}

pub fn spawned(ids: &[CharacterId], campaign: &Campaign) -> Message {
    let (npcs, settings) = (ids.iter().map(|&id| &campaign[id]), &campaign.settings);
    let names = npcs.clone().map(|npc| &npc.name).collect_vec();
    let lines = match npcs.clone().map(|npc| npc.stats).all_equal() {
        true => outline(&campaign[ids[0]], settings).to_vec(),
        false => {
            let more = (ids.len() > SPAWNED_LINES).then(|| Text::command("npc list"));
            let listed = npcs.take(SPAWNED_LINES).map(|npc| in_brief(npc, settings));
            listed.chain(more).collect()
        }
    };
    Message::new(t!(
        "spawned",
        count = ids.len(),
        first = names[0],
        last = names[ids.len() - 1]
    ))
    .lines(lines)
    .line(t!("spawned-hidden"))
    .private()
    .data(json!({ "names": names }))
}

pub fn revealed(ids: &[CharacterId], hidden: bool, campaign: &Campaign) -> Message {
    Message::new(t!(
        "npc-revealed",
        names = names(ids, campaign),
        hidden = hidden
    ))
    .private_if(hidden)
}

/// Goes with a menu of the NPCs who might join a fight that has begun with the party alone.
pub fn who_else(events: &[Event], campaign: &Campaign) -> Message {
    let question = Message::new(t!("fight-who-else"))
        .line(t!("fight-who-else-hint"))
        .log(t!("fight-started"));
    tracker::announce(question.private(), events, campaign)
}

/// For those who were taken out of a fight in another channel.
pub fn left_elsewhere(ids: &[CharacterId], campaign: &Campaign) -> Message {
    Message::new(t!(
        "fight-left-elsewhere",
        names = names(ids, campaign),
        count = ids.len()
    ))
}

/// Asked before a turn passes over a save.
pub fn save_first(character: &Character) -> Message {
    Message::new(t!("panel-owes", name = character))
        .line(t!("save-first"))
        .tone(Tone::Warning)
        .private()
}

pub fn aimed(character: &Character) -> Message {
    Message::new(t!("aim-title", name = character))
        .line(Text::small(t!("aim-effect", bonus = character.status.aim)))
}

pub fn placed(ids: &[CharacterId], at: i32, campaign: &Campaign) -> Message {
    Message::new(t!(
        "place-title",
        names = names(ids, campaign),
        count = ids.len(),
        at = at
    ))
    .data(json!({ "position": at }))
}

/// There is at least one mover, and one event.
pub fn moved(movers: &[CharacterId], events: &[Event], campaign: &Campaign) -> Message {
    let lead = events
        .iter()
        .find(|event| matches!(event, Event::Moved { .. }))
        .unwrap_or(&events[0]);
    let rest = events
        .iter()
        .filter(|&event| movers.len() > 1 || !std::ptr::eq(event, lead))
        .cloned()
        .collect_vec();
    let title = match (movers, lead) {
        ([_], Event::Moved { who, to, ran, .. }) => {
            t!("move-title", name = &campaign[*who], to = *to, ran = *ran)
        }
        ([_], other) => events::tell(other, campaign),
        _ => t!("move-title-several", count = movers.len()),
    };
    let ran = events
        .iter()
        .any(|event| matches!(event, Event::Moved { ran: true, .. }));
    report(title, Tone::Neutral, &rest, campaign)
        .line(ran.then(|| Text::small(t!("move-run-cost"))))
        .data(json!({ "position": campaign.place_of(movers[0]) }))
}

/// Who stands where, in words and as a picture.
pub fn map(fight: &Fight, campaign: &Campaign, language: Language) -> Message {
    let placed = fight
        .members()
        .filter_map(|id| Some((campaign.place_of(id)?, id)))
        .sorted()
        .chunk_by(|&(at, _)| at);
    let lines = placed.into_iter().map(|(at, here)| {
        let here = names(&here.map(|(_, id)| id).collect_vec(), campaign);
        Text::join(": ", [Text::bold(t!("metres", metres = at)), here])
    });
    Message::new(t!("map-title"))
        .lines(lines)
        .picture(picture::line(fight, campaign, language))
        .private()
}

pub fn squad(ids: &[CharacterId], name: Option<&str>, campaign: &Campaign) -> Message {
    let title = match name {
        Some(name) => t!("squad-title", name = name, count = ids.len()),
        None => t!("squad-dissolved", count = ids.len()),
    };
    Message::new(title)
        .line(Text::small(names(ids, campaign)))
        .private()
}

/// `4 Ganger · 30 m · in cover (SP 10)`, a line for each group.
pub fn groups(prepared: &Prepared) -> Text {
    Text::lines(prepared.groups.iter().map(|group| {
        Text::join(
            " · ",
            [
                Some(Text::join(
                    " ",
                    [Text::from(group.count), Text::name(&group.template)],
                )),
                group.at.map(|at| t!("metres", metres = at)),
                group
                    .cover
                    .map(|cover| t!("condition-cover-sp", sp = cover.sp.0)),
            ],
        )
    }))
}

pub fn prepared(prepared: &Prepared) -> Message {
    Message::new(t!("prepare-title", name = &prepared.name))
        .line(groups(prepared))
        .line(Text::small(t!("prepare-hint")))
        .private()
}

pub fn unprepared(prepared: &Prepared) -> Message {
    Message::new(t!("prepare-dropped", name = &prepared.name)).private()
}

/// The GM's NPCs, a squad on one line, and the prepared scenes.
pub fn roster(campaign: &Campaign) -> Message {
    let npcs = campaign.ids_where(Character::is_npc);
    let turns = npcs
        .iter()
        .copied()
        .into_group_map_by(|&id| campaign[id].squad.as_ref().ok_or(id));
    let lines = turns.into_values().sorted().map(|members| {
        let (first, lead) = (members[0], &campaign[members[0]]);
        let state = Text::list([
            (members.len() == 1 && lead.body.wound() != Wound::Unhurt).then(|| track::wound(lead)),
            lead.hidden.then(|| t!("roster-hidden")),
            campaign
                .fight_of(first)
                .map(|(channel, _)| t!("roster-fighting", channel = channel)),
        ]);
        let glances = Text::join("", members.iter().map(|&id| panel::glance(&campaign[id])));
        Text::join(
            " · ",
            [
                Text::join(" ", [glances, panel::name(first, campaign)]),
                state,
            ],
        )
    });
    let scenes = campaign.prepared.values().map(|scene| {
        Text::lines([
            Text::bold(t!("roster-scene", name = &scene.name)),
            Text::small(groups(scene)),
        ])
    });
    let things = campaign
        .things()
        .map(|(id, _)| things::in_brief(id, campaign));
    let forts = campaign
        .forts
        .values()
        .map(|fort| t!("roster-fort", name = &fort.name));
    let names = npcs.iter().map(|&id| &campaign[id].name).collect_vec();
    Message::new(t!("roster-title", count = npcs.len())).lines(lines.chain(things).chain(scenes).chain(forts))
        .line(npcs.is_empty().then(|| t!("roster-empty")))
        .private()
        .data(json!({ "names": names, "scenes": campaign.prepared.values().map(|scene| &scene.name).collect_vec() }))
}

pub fn cleared(names: Vec<Text>) -> Message {
    Message::new(t!("roster-cleared", count = names.len()))
        .line(Text::small(Text::list(names)))
        .private()
}
