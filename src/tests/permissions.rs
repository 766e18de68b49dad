//! The table of who may do what, in `permissions.txt`.

use super::{app, call, command, member, send};
use crate::{
    app::{App, Input, Reply, Status},
    campaign::ChannelId,
    commands::{COMMANDS, Caller, Upload, Who},
    view::{Choice, Panel},
};
use itertools::Itertools;

/// Nobody types these parts of the names, so they only turn up in a reply that knows the campaign.
const SURNAME: &str = "Quartz";
const CAST: &str = "/campaign start
    owner: /character create Nelly Quartz stats:REF 9 EB 5000 BOOST 20 skills:Brawling 5 armor:Kevlar weapons:Uzi
    other: /character create Rook Quartz stats:EB 5000
    /character create Mole Quartz npc:true
    /character create Boss Quartz npc:true skills:Expert (Zapping) 5
    /weapon add Zapgun damage:1d6 caliber:9mm character:Boss
    /armor wear Zapsuit sp:5 character:Boss
    /gear add Zapkey character:Boss
    /effect add Zapdrug changes:COOL +1 character:Boss
    /note add Zapnote about:Zapfriend character:Boss
    /npc reveal Boss";

struct Row {
    name: &'static str,
    allowed: &'static str,
    steps: Vec<&'static str>,
}

fn rows() -> Vec<Row> {
    let lines = include_str!("permissions.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    let row = |line: &'static str| {
        let [name, allowed, steps] = line.split('|').map(str::trim).collect_array().unwrap();
        Row {
            name,
            allowed,
            steps: steps.split("; ").collect(),
        }
    };
    lines.map(row).collect()
}

/// One server's campaign, with the controls that have been posted in it.
struct Server<'a> {
    app: &'a App,
    name: String,
    posted: Vec<Reply>,
    /// The campaign as it began, for importing.
    export: Vec<u8>,
}

impl<'a> Server<'a> {
    async fn prepared(app: &'a App, name: String, steps: &[&str]) -> Self {
        let mut server = Self {
            app,
            name,
            posted: Vec::new(),
            export: Vec::new(),
        };
        for step in CAST.lines().map(str::trim) {
            server.prepare(step).await;
        }
        server.export = server.state().await;
        for step in steps {
            server.prepare(step).await;
        }
        server
    }

    async fn prepare(&mut self, step: &str) {
        let (role, step) = step
            .split_once(": ")
            .filter(|(role, _)| !role.contains(' '))
            .unwrap_or(("gm", step));
        let reply = send(self.app, &self.caller(role), self.input(step)).await;
        assert!(reply.ok(), "{step}: {}", reply.text());
        if let Panel::Follows(panel) = &reply.panel {
            self.posted.push(*panel.clone());
        }
        self.posted.push(reply);
    }

    fn caller(&self, role: &str) -> Caller {
        match role {
            // A GM in their own server, and even the same user as this one's GM.
            "stranger" => Caller {
                default_gm: Some(member("gm", "").user),
                ..member("gm", &format!("not {}", self.name))
            },
            "elsewhere" => Caller {
                channel: ChannelId(format!("{} too", self.name)),
                ..member("gm", &self.name)
            },
            "manager" => Caller {
                manages_server: true,
                ..member(role, &self.name)
            },
            _ => member(role, &self.name),
        }
    }

    fn input(&self, step: &str) -> Input {
        let buttons = || self.posted.iter().rev().flat_map(|reply| &reply.buttons);
        let id = |label: &str| {
            buttons()
                .find(|button| button.label == label || label == "1")
                .expect(step)
                .id
                .clone()
        };
        match step.split_once(' ').unwrap_or((step, "")) {
            ("press", label) => Input::Press {
                id: id(label),
                picked: None,
            },
            ("submit", field) => {
                let (option, value) = field.split_once('=').unwrap();
                Input::Submit {
                    id: id("form"),
                    fields: vec![(option.into(), value.into())],
                }
            }
            ("pick", name) => {
                let mut menus = self
                    .posted
                    .iter()
                    .rev()
                    .take(2)
                    .flat_map(|reply| &reply.menus);
                let offered = menus.find_map(|menu| {
                    let mut choices = menu.choices.iter();
                    Some((menu, choices.find(|it| it.label.starts_with(name))?))
                });
                let (menu, Choice { value, .. }) = offered.expect(step);
                Input::Press {
                    id: menu.id.clone(),
                    picked: Some(value.clone()),
                }
            }
            _ => {
                let file = call(step).get("file").map(|name| match name {
                    "campaign" => self.export.clone(),
                    _ => b"Name,SP\nDuster,10".to_vec(),
                });
                command(
                    step,
                    file.map(|bytes| Upload {
                        name: "file".into(),
                        bytes: bytes.into(),
                    }),
                )
            }
        }
    }

    async fn state(&self) -> Vec<u8> {
        send(
            self.app,
            &self.caller("gm"),
            command("/campaign export", None),
        )
        .await
        .files
        .swap_remove(0)
        .bytes
    }
}

async fn check(app: &App, number: usize, row: &Row) -> Vec<String> {
    let (tried, steps) = row.steps.split_last().unwrap();
    let mut wrong = Vec::new();
    let mut expect = |holds: bool, role: &str, reply: &Reply| {
        wrong.extend(
            (!holds).then(|| format!("{tried} as {role}: {:?} {}", reply.status, reply.text())),
        );
    };
    let may = |role: &&str| row.allowed == "all" || row.allowed.split(' ').contains(role);
    let (mut allowed, refused): (Vec<_>, Vec<_>) = ["owner", "other", "manager", "gm"]
        .into_iter()
        .partition(may);
    allowed.retain(|&role| role != "manager" || row.allowed != "all");

    let server = Server::prepared(app, format!("server {number}"), steps).await;
    let before = server.state().await;
    for role in refused {
        let reply = send(app, &server.caller(role), server.input(tried)).await;
        expect(
            reply.status == Status::Refused && reply.private,
            role,
            &reply,
        );
    }
    let reply = send(app, &server.caller("stranger"), server.input(tried)).await;
    let is_harmless = if tried.starts_with('/') {
        reply.status != Status::Failed
    } else {
        reply.status == Status::Refused
    };
    let own_file = tried.contains("file:campaign");
    expect(
        is_harmless && (own_file || !reply.text().contains(SURNAME)),
        "stranger",
        &reply,
    );
    expect(
        server.state().await == before,
        "anyone refused, yet it changed",
        &reply,
    );

    let mut untouched = Some(server);
    for role in allowed {
        let server = match untouched.take() {
            Some(server) => server,
            None => Server::prepared(app, format!("server {number} {role}"), steps).await,
        };
        let reply = send(app, &server.caller(role), server.input(tried)).await;
        expect(reply.ok(), role, &reply);
        untouched = (reply.status == Status::Shown).then_some(server);
    }
    wrong
}

#[tokio::test]
async fn each_command_and_button_is_for_those_in_its_row() {
    let app = app(1).await;
    let mut wrong = Vec::new();
    for (number, row) in rows().iter().enumerate() {
        wrong.extend(check(&app, number, row).await);
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn each_command_and_button_has_a_row_that_agrees_with_its_declaration() {
    let rows = rows();
    for spec in COMMANDS.iter() {
        let own = rows
            .iter()
            .filter(|row| row.name == spec.name)
            .collect_vec();
        assert!(
            !own.is_empty(),
            "{} has no row in permissions.txt",
            spec.name
        );
        assert!(
            spec.who != Who::Gm || own.iter().all(|row| row.allowed == "gm"),
            "{}",
            spec.name
        );
    }
    for row in rows {
        let tried = row.steps.last().unwrap();
        assert!(
            !tried.starts_with('/') || call(tried).name == row.name,
            "{tried} is not {}",
            row.name
        );
    }
}

#[tokio::test]
async fn autocomplete_tells_nobody_more_than_they_may_know() {
    let app = app(1).await;
    let server = Server::prepared(&app, "server".into(), &[]).await;
    let offered = async |role: &str| {
        let mut all = String::new();
        for spec in COMMANDS.iter() {
            let people = ["character", "attacker", "name", "target"]
                .into_iter()
                .filter(|option| spec.option(option).is_some());
            let about_boss = people.fold(crate::view::Call::new(spec.name), |call, option| {
                call.with(option, "Boss")
            });
            for option in spec
                .options
                .iter()
                .filter(|option| option.suggest.is_some())
            {
                for typed in ["", "Mole", "Zap"] {
                    let mut call = about_boss.clone();
                    call.values.insert(0, (option.name.into(), typed.into()));
                    let found = app.suggest(server.caller(role), call, option.name).await;
                    all.extend(
                        found
                            .iter()
                            .map(|found| format!("{} {}\n", found.label, found.value)),
                    );
                }
            }
        }
        all
    };
    let secrets = [
        "Mole Quartz",
        "Zapgun",
        "Zapsuit",
        "Zapping",
        "Zapkey",
        "Zapnote",
        "Zapfriend",
    ];
    let (gm, player, stranger) = (
        offered("gm").await,
        offered("other").await,
        offered("stranger").await,
    );
    assert_eq!(secrets.map(|secret| gm.contains(secret)), [true; 7]);
    assert_eq!(secrets.map(|secret| player.contains(secret)), [false; 7]);
    assert!(player.contains("Boss Quartz") && !stranger.contains(SURNAME));
}

#[tokio::test]
async fn a_guessed_id_finds_no_stored_button() {
    let app = app(1).await;
    let server = Server::prepared(
        &app,
        "server".into(),
        &["owner: /shoot weapon:Uzi base:30 mode:auto roll:5 damage:5"],
    )
    .await;
    let Input::Press { id, .. } = server.input("press Details") else {
        unreachable!()
    };
    let [campaign, _, place] = id.split(':').collect_array().unwrap();
    let guess = Input::Press {
        id: format!("{campaign}:0-0:{place}"),
        picked: None,
    };
    assert_eq!(
        send(&app, &server.caller("other"), guess).await.status,
        Status::Refused
    );
    assert!(
        send(&app, &server.caller("other"), server.input("press Details"))
            .await
            .ok()
    );
}
