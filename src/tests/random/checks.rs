//! What has to hold after any step of random play.

use super::moves::describe;
use crate::{
    app::{App, Input, Reply},
    campaign::{Campaign, Character},
    commands::{Caller, Upload},
    tests::{
        command, send,
        undo::{state, undoable},
    },
    view::Panel,
};
use itertools::Itertools;
use serde_json::Value;
use std::iter;

pub fn with_panel(reply: &Reply) -> impl Iterator<Item = &Reply> {
    iter::successors(Some(reply), |reply| match &reply.panel {
        Panel::Follows(panel) => Some(&**panel),
        Panel::Stays | Panel::Ends => None,
    })
}

/// What rendering cannot mend by cutting it short.
pub fn fits_discord(reply: &Reply) {
    let fits = |text: &str| (1..=100).contains(&text.trim().chars().count());
    assert!(!reply.text().is_empty(), "an empty reply");
    let title = reply.title.replace("\\<", "");
    assert!(
        !title.contains("<@") && !title.contains("<#"),
        "a mention in a title"
    );
    let ids = reply.buttons.iter().map(|button| &button.id);
    let ids = ids
        .chain(reply.menus.iter().map(|menu| &menu.id))
        .collect_vec();
    assert!(
        ids.iter().all_unique() && ids.iter().all(|id| fits(id)),
        "{ids:?}"
    );
    assert!(
        reply.buttons.iter().all(|button| fits(&button.label)),
        "{:?}",
        reply.buttons
    );
    for menu in &reply.menus {
        let choices = || menu.choices.iter();
        assert!(
            (1..=25).contains(&menu.choices.len())
                && choices().all(|choice| fits(&choice.label) && fits(&choice.value))
                && choices().map(|choice| &choice.value).all_unique()
                && choices().filter(|choice| choice.chosen).count() <= menu.most,
            "{menu:?}"
        );
    }
}

/// A hidden NPC with a name that nobody else has, and an NPC's money in a sum that nobody else has.
pub struct Secret {
    pub number: usize,
    name: String,
}

/// The start of that sum, which stays as a little is spent or earned.
const MONEY: [&str; 3] = ["76543", "76,543", "76.543"];

impl Secret {
    pub async fn plant(app: &App, gm: &Caller, number: usize) -> Self {
        let name = format!("Mole{number}x");
        let line = format!("/character create name:{name} npc:true stats:EB 76543500 weapons:Uzi");
        send(app, gm, command(&line, None)).await;
        Self { number, name }
    }

    /// Whether players may know the name by now, or its bearer is gone.
    pub fn is_out(&self, campaign: &Campaign) -> bool {
        let bearers = || {
            campaign
                .characters
                .values()
                .filter(|it| it.name.contains(&self.name))
        };
        bearers().next().is_none() || bearers().any(|bearer| !bearer.hidden)
    }

    pub fn is_kept(&self, reply: &Reply, input: &Input, states: [&Campaign; 2]) {
        let labels = reply.buttons.iter().map(|button| &button.label);
        let choices = reply.menus.iter().flat_map(|menu| &menu.choices);
        let labels = labels.chain(choices.map(|choice| &choice.label)).join("\n");
        let files = reply.files.iter().map(|file| {
            let text = str::from_utf8(&file.bytes).unwrap_or_default();
            format!("{} {:?} {text}", file.name, file.alt)
        });
        let shown = format!("{}\n{labels}\n{}", reply.text(), files.format("\n"));

        let cast = || states.iter().flat_map(|state| state.characters.values());
        let is_known = |it: &Character| it.name.contains(&self.name) && !it.hidden;
        // A refusal may repeat what was typed.
        let is_echo = reply.private && describe(input).contains(&self.name);
        if !is_echo && !cast().any(is_known) {
            assert!(
                !shown.contains(&self.name),
                "a hidden NPC is named:\n{shown}"
            );
        }
        let is_rich = |it: &Character| it.money.to_decimal().to_string().starts_with(MONEY[0]);
        if !cast().any(|it| (!it.is_npc() || it.lootable) && is_rich(it)) {
            assert!(
                !MONEY.iter().any(|sum| shown.contains(sum)),
                "an NPC's money shows:\n{shown}"
            );
        }
    }
}

/// Takes back a reply that offers it, and then makes it again.
pub async fn undo_and_redo(
    app: &App,
    gm: &Caller,
    reply: &Reply,
    before: &Campaign,
    after: &Campaign,
) {
    let logged = reply
        .logged
        .as_ref()
        .filter(|it| it.rests_on == Some(it.number));
    let Some(seq) = logged.map(|logged| logged.number.seq) else {
        return;
    };
    let undo = format!("undo?entry={seq}");
    let is_offered = reply
        .buttons
        .iter()
        .any(|button| button.id.ends_with(&undo));
    if !is_offered || !gm.is_gm_of(before) {
        return;
    }
    for (step, expected) in [
        (format!("/undo entry:{seq}"), before),
        ("/redo".into(), after),
    ] {
        let reply = send(app, gm, command(&step, None)).await;
        assert!(reply.ok(), "{step}: {}", reply.text());
        let (now, expected) = (state(app, gm).await, undoable(expected));
        assert!(
            now.same_but_for_hiding(&expected),
            "{step}: {:?}",
            expected.difference_to(&now)
        );
    }
}

/// An export of the imported export is the same, but for the channel that its fight is in.
pub async fn export_and_import(app: &App, gm: &Caller, elsewhere: &Caller) {
    let export = async |caller| {
        let mut reply = send(app, caller, command("/campaign export", None)).await;
        assert!(reply.ok(), "{}", reply.text());
        let file = reply.files.remove(0);
        let mut json: Value = serde_json::from_slice(&file.bytes).unwrap();
        let fights = json["campaign"]["fights"].take();
        let fights = fights.as_object().unwrap().values().cloned().collect_vec();
        // Whoever imports becomes a player.
        json["campaign"]["players"]["gm"].take();
        drop_offers(&mut json);
        (file, json["campaign"].take(), fights)
    };
    let (file, ours, our_fights) = export(gm).await;
    let upload = Upload {
        name: file.name,
        bytes: file.bytes.into(),
    };
    let reply = send(
        app,
        elsewhere,
        command("/campaign import file:it", Some(upload)),
    )
    .await;
    assert!(reply.ok(), "{}", reply.text());
    let (_, theirs, their_fights) = export(elsewhere).await;
    if our_fights.len() < 2 {
        assert_eq!(our_fights, their_fights);
        assert_same(&ours, &theirs, "campaign");
    }
}

/// An offer refers to the log, so it lapses on import. An object that it leaves empty goes too.
fn drop_offers(json: &mut Value) {
    match json {
        Value::Array(all) => all.iter_mut().for_each(drop_offers),
        Value::Object(fields) => fields.retain(|key, value| {
            drop_offers(value);
            key != "offer" && value.as_object().is_none_or(|it| !it.is_empty())
        }),
        _ => {}
    }
}

/// Names the place of the first difference.
fn assert_same(ours: &Value, theirs: &Value, path: &str) {
    if let (Some(one), Some(other)) = (ours.as_object(), theirs.as_object()) {
        for key in one.keys().chain(other.keys()).unique() {
            assert_same(&ours[key], &theirs[key], &format!("{path}.{key}"));
        }
    }
    assert_eq!(ours, theirs, "{path}");
}
