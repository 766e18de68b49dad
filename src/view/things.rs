//! Objects and vehicles: how they stand, and the GM's changes to them.

use super::{Message, Text, rig, t, track};
use crate::{
    campaign::{Campaign, Character, CharacterId, Fight},
    rules::{
        Keyword,
        object::{Door, Kind},
        street::Eurobucks,
    },
};
use itertools::Itertools;
use serde_json::json;

/// A panel names this many objects.
const OBJECTS: usize = 12;
const VEHICLES: usize = 8;

/// Its place, its speed or whether it is open, and any damage.
fn state(id: CharacterId, campaign: &Campaign) -> Text {
    let it = &campaign[id];
    let door = it
        .thing
        .as_ref()
        .filter(|thing| thing.kind == Kind::Door && !it.body.dead);
    let moving = it.ride().filter(|ride| ride.speed > 0);
    Text::list([
        campaign.place_of(id).map(|at| t!("metres", metres = at)),
        door.map(|thing| thing.door.into()),
        moving.map(|ride| t!("thing-speed", mph = ride.speed, backwards = ride.backwards)),
        it.ride()
            .filter(|ride| ride.height > 0)
            .map(|ride| t!("thing-height", metres = ride.height)),
        (it.body.sdp_lost > 0).then(|| track::wound(it)),
        Some(track::conditions(id, campaign)),
    ])
}

pub fn in_brief(id: CharacterId, campaign: &Campaign) -> Text {
    let it = &campaign[id];
    let sign = Text::raw(if it.ride().is_some() { "🚗" } else { "🧱" });
    Text::join(
        " · ",
        [Text::join(" ", [sign, it.into()]), state(id, campaign)],
    )
}

/// For a panel: a line for each vehicle, and one for all objects that have no turn.
pub fn on_the_line(fight: &Fight, campaign: &Campaign) -> Text {
    let all = fight
        .things
        .iter()
        .copied()
        .filter(|&id| fight.get(id).is_none());
    let (vehicles, objects): (Vec<_>, Vec<_>) = all.partition(|&id| campaign[id].ride().is_some());
    let standing = objects
        .into_iter()
        .filter(|&id| !campaign[id].body.dead)
        .take(OBJECTS);
    let objects =
        standing.map(|id| Text::join(": ", [(&campaign[id]).into(), state(id, campaign)]));
    let vehicles = vehicles
        .into_iter()
        .take(VEHICLES)
        .map(|id| in_brief(id, campaign));
    Text::lines(vehicles.chain([Text::small(Text::join(" · ", objects))]))
}

/// `knows` says that the caller may have its numbers.
fn sheet(title: Text, id: CharacterId, knows: bool, campaign: &Campaign) -> Message {
    let it = &campaign[id];
    let sp = it.body.frame.map(|frame| frame.sp.0);
    let is_remote = it.thing.as_ref().is_some_and(|thing| thing.remote);
    let numbers = Text::list([
        sp.map(|sp| t!("gear-sp", sp = sp)).into(),
        (it.body.sdp_lost == 0).then(|| track::wound(it)).into(),
        Text::list(
            it.weapons
                .iter()
                .map(|carried| Text::name(&carried.weapon.name)),
        ),
        it.ride().map(|ride| rig::vehicle(&ride.model)).into(),
        is_remote.then(|| t!("thing-remote")).into(),
    ]);
    let aboard = campaign
        .occupants(id)
        .into_iter()
        .map(|id| &campaign[id])
        .filter(|it| !it.hidden)
        .collect_vec();
    let seated = |who: &&Character| {
        let drives = who.seat.is_some_and(|seat| seat.drives);
        if drives {
            t!("thing-driver", name = *who)
        } else {
            (*who).into()
        }
    };
    let owner = it
        .ride()
        .and_then(|ride| ride.owner)
        .map(|id| &campaign[id])
        .filter(|it| !it.hidden);
    let mut data = json!({
        "name": it.name,
        "kind": it.thing.as_ref().map(|thing| thing.kind.code()),
        "position": campaign.place_of(id),
        "destroyed": it.body.dead,
    });
    if knows {
        (data["sp"], data["sdp"]) = (sp.into(), it.body.sdp().into());
    }
    if let Some(ride) = it.ride() {
        (data["speed"], data["occupants"]) = (
            ride.speed.into(),
            aboard.iter().map(|it| it.name.clone()).collect(),
        );
    }
    Message::new(title.with("name", it))
        .line(state(id, campaign))
        .line((!aboard.is_empty()).then(|| {
            t!(
                "thing-aboard",
                names = Text::list(aboard.iter().map(seated))
            )
        }))
        .line(Text::small(Text::lines([
            Text::numbers_of(it, numbers, Text::EMPTY),
            owner.map(|owner| t!("thing-owner", name = owner)).into(),
            it.spawned.then(|| t!("thing-waits")).into(),
        ])))
        .private_if(it.hidden)
        .data(data)
}

pub fn added(id: CharacterId, knows: bool, campaign: &Campaign) -> Message {
    sheet(t!("thing-added"), id, knows, campaign)
}

pub fn changed(id: CharacterId, campaign: &Campaign) -> Message {
    sheet(t!("thing-changed"), id, true, campaign)
}

/// A GM's look at one that is no player's is private.
pub fn shown(id: CharacterId, knows: bool, campaign: &Campaign) -> Message {
    sheet(t!("thing-title"), id, knows, campaign).private_if(knows && campaign[id].is_npc())
}

pub fn list(ids: &[CharacterId], gm: bool, campaign: &Campaign) -> Message {
    let names = ids.iter().map(|&id| &campaign[id].name).collect_vec();
    Message::new(t!("thing-list", count = ids.len()))
        .lines(ids.iter().map(|&id| in_brief(id, campaign)))
        .private_if(gm)
        .data(json!({ "names": names }))
}

pub fn removed(things: &[&Character]) -> Message {
    Message::new(t!(
        "thing-removed",
        names = Text::list(things.iter().copied())
    ))
    .private_if(things.iter().any(|it| it.hidden))
}

pub fn door(door: &Character, state: Door) -> Message {
    Message::new(t!("thing-door", name = door, state = state)).private_if(door.hidden)
}

pub fn behind(ids: &[CharacterId], object: CharacterId, campaign: &Campaign) -> Message {
    let people = ids.iter().map(|&id| &campaign[id]);
    Message::new(t!(
        "cover-behind",
        names = Text::list(people.clone()),
        count = ids.len(),
        object = &campaign[object]
    ))
    .private_if(people.chain([&campaign[object]]).any(|it| it.hidden))
}

pub fn repaired(id: CharacterId, bill: Eurobucks, campaign: &Campaign) -> Message {
    sheet(t!("thing-repaired", bill = bill), id, true, campaign).private_if(campaign[id].is_npc())
}
