//! A fight's comings and goings, and the GM's side of it.

use super::{Message, Text, gear, sheet, t, track, tracker};
use crate::{
    campaign::{Campaign, Character, CharacterId, Fight, Haste, scene::Event},
    rules::Cover,
};
use itertools::Itertools;
use serde_json::json;

fn names(ids: &[CharacterId], campaign: &Campaign) -> Text {
    Text::list(ids.iter().map(|&id| &campaign[id]))
}

/// The tracker, under a line of news that also goes into the log.
fn with_news(news: Text, fight: &Fight, events: &[Event], campaign: &Campaign) -> Message {
    tracker::message(fight, events, campaign)
        .lead(news.clone())
        .log(news)
}

pub fn started(fight: &Fight, events: &[Event], campaign: &Campaign) -> Message {
    let no_npcs = fight.ids().all(|id| !campaign[id].is_npc());
    tracker::message(fight, events, campaign)
        .line(no_npcs.then(|| t!("fight-add-more")))
        .log(t!("fight-started"))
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
        return Message::new(news).private_if(character.is_npc());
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
        .line(line)
        .private_if(people.any(|character| character.hidden))
}

/// They are all alike, and there is at least one.
pub fn spawned(ids: &[CharacterId], campaign: &Campaign) -> Message {
    let (model, settings) = (&campaign[ids[0]], &campaign.settings);
    let names = ids.iter().map(|&id| &campaign[id].name).collect_vec();
    let weapons = model.weapons.iter();
    Message::new(t!(
        "spawned",
        count = ids.len(),
        first = names[0],
        last = names[ids.len() - 1]
    ))
    .line(sheet::stats(model, settings))
    .line(sheet::skills(model))
    .line(sheet::protection(model, settings))
    .line(Text::list(
        weapons.map(|carried| gear::carried(carried, settings)),
    ))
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

/// Goes with a menu of targets for each way to attack.
pub fn attack_whom(character: &Character, gun: Option<usize>, campaign: &Campaign) -> Message {
    let gun = gun.map(|slot| gear::carried(&character.weapons[slot], &campaign.settings));
    Message::new(t!("attack-whom", name = character))
        .line(gun)
        .private()
}
