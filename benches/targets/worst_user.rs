//! Other tables, while one user does the worst that the limits allow.

use crate::{
    report::{Bound, Report, millis},
    server::{Server, public},
    standin::{File, Pending, User},
};
use anyhow::{Result, ensure};
use std::{
    thread,
    time::{Duration, Instant},
};

/// The default limit, which may be spent at once and comes back over a minute.
const RATE_LIMIT: u32 = 120;
/// How long each kind of abuse lasts.
const SPELL: Duration = Duration::from_secs(8);
/// So that none of these tables comes near the rate limit.
const TABLES: u64 = 100;
const BETWEEN_SHOTS: Duration = Duration::from_millis(10);
/// The campaign that is as large as can be.
const FULL: u64 = TABLES;

const CAST: [&str; 3] = [
    "/campaign start",
    "/character create name:Nelly stats:REF 10 skills:Submachinegun 10 weapons:Uzi",
    "/npc spawn template:Ganger",
];
const SHOOT: &str = "/shoot target:Ganger 1 attacker:Nelly mode:auto rounds:30 modifier:20";

pub fn measure(report: &mut Report) -> Result<()> {
    let disk = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let database = disk.path().join("db");
    let server = Server::firefight(&database);
    for (table, line) in (0..TABLES).flat_map(|table| CAST.map(|line| (table, line))) {
        server.user(table).slash(line);
    }
    let export = fill(&server.user(FULL))?;
    // One user's allowance would not last for all of them, so each kind gets a fresh one.
    let abusers: Vec<_> = (1..=6).map(|number| abuser(&server, number)).collect();
    for abuser in &abusers {
        public(
            server
                .user(FULL)
                .slash(&format!("/campaign gm user:{}", abuser.id)),
        )?;
    }
    server.stop()?;

    let server = Server::limited(&database, RATE_LIMIT);
    let mut tables = (0..TABLES).map(|table| server.user(table)).cycle();
    shoot_for(SPELL / 4, &mut tables)?;
    let (mut quiet, mut busy) = (Vec::new(), Vec::new());
    for (number, lines) in (1..).zip(abuses(&server.user(FULL), export)) {
        quiet.extend(shoot_for(SPELL / 3, &mut tables)?);
        let mut user = abuser(&server, number);
        if lines[0].starts_with("/campaign import") {
            user.channel += 1;
        }
        let (shots, sent) = thread::scope(|scope| {
            let flood = scope.spawn(|| flood(&user, &lines));
            (shoot_for(SPELL, &mut tables), flood.join())
        });
        busy.extend(shots?);
        let sent = sent.expect("the abuser's thread");
        // They race, so the first that was sent need not be among those that are let in.
        let is_let_in = |it: &Pending| !it.wait().text().contains("commands a minute");
        ensure!(sent.iter().any(is_let_in), "none of {} ran", lines[0]);
        // What is left over must not run into the next quiet spell.
        sent.iter()
            .for_each(|pending| drop(pending.wait_for(|_| true)));
    }
    let peak = server.mebibytes("VmHWM")?;
    server.stop()?;

    let [(quiet, _), (p99, longest)] = [&mut quiet, &mut busy].map(|times| {
        times.sort();
        let at = |place: usize| times[place].as_secs_f64();
        (at(times.len() * 99 / 100), at(times.len() - 1))
    });
    let work = "Others' `/shoot` beside the worst user";
    let figures = format!("{}; quiet {}", millis(p99), millis(quiet));
    report.row(
        &format!("{work}, p99"),
        &figures,
        p99 / quiet,
        Bound::AtMost(5.0),
        "× as long",
    );
    let figures = format!("{} shots", busy.len());
    report.row(
        &format!("{work}, longest"),
        &figures,
        longest,
        Bound::AtMost(3.0),
        " s",
    );
    let figures = "a full campaign, uploads, exports, cards and odds";
    report.row(
        "Peak memory with the worst user",
        figures,
        peak,
        Bound::AtMost(256.0),
        " MiB",
    );
    Ok(())
}

/// A GM of the full campaign.
fn abuser(server: &Server, number: u64) -> User {
    let mut user = server.user(FULL);
    user.id += number;
    user
}

/// Builds a campaign up to its limit, in which a month's pay changes everyone. Gives its export.
fn fill(gm: &User) -> Result<File> {
    gm.slash("/campaign start");
    let weapons = ["Uzi"; 150].join(", ");
    gm.slash(&format!(
        "/character create name:Boss npc:true stats:INCOME 2000 weapons:{weapons}"
    ));
    for count in [60, 10, 1] {
        let spawn = format!("/npc spawn template:Boss count:{count}");
        let mut replies = (0..20).map(|_| gm.slash(&spawn).text());
        ensure!(
            replies.any(|reply| reply.contains("MiB")),
            "the campaign did not fill"
        );
    }
    // Room for the month's ledger lines.
    for number in 1..=8 {
        gm.slash(&format!("/character delete name:Boss {number}"));
    }
    let export = gm.slash("/campaign export");
    ensure!(!export.files.is_empty(), "no export: {}", export.text());
    Ok(export.files[0].clone())
}

/// Each is a list of commands that are sent over and over.
fn abuses(user: &User, export: File) -> [Vec<String>; 6] {
    let crowd = format!(
        "Name,REF,BODY,Weapons\n{}",
        "Thug,8,8,Uzi\n".repeat(600_000)
    );
    let arrays = format!(
        r#"{{"format":"firefight","version":1,"characters":[{}[]]}}"#,
        "[],".repeat(99_000)
    );
    let uploads = [crowd, arrays].map(|text| {
        let file = user.upload(File {
            name: "upload".into(),
            bytes: text.into(),
        });
        format!("/character import file:{file}")
    });
    let lines = |lines: &[&str]| lines.iter().map(|&line| line.to_owned()).collect();
    [
        lines(&["/roll dice:20#500d100", "/character show name:Boss"]),
        lines(&["/campaign export", "/character export all:true"]),
        uploads.to_vec(),
        lines(&["/calendar advance days:30", "/undo"]),
        vec![format!("/campaign import file:{}", user.upload(export))],
        lines(&[
            "/odds fight side_a:30 Beat Cop side_b:30 Security Guard range:long fights:1000",
            "/odds roll dice:500d100",
            "/odds shoot hits:30 damage:3d6 sp:14 btm:3",
        ]),
    ]
}

/// Sends the whole allowance at once, and then at twice the pace at which it comes back.
fn flood(user: &User, lines: &[String]) -> Vec<Pending> {
    let (end, mut lines) = (Instant::now() + SPELL, lines.iter().cycle());
    let burst = lines.by_ref().take(RATE_LIMIT as usize);
    let mut sent: Vec<_> = burst.map(|line| user.send(line)).collect();
    for line in lines.take_while(|_| Instant::now() < end) {
        thread::sleep(Duration::from_secs(30) / RATE_LIMIT);
        sent.push(user.send(line));
    }
    sent
}

/// The tables shoot in turn, each undoing its shot for the next time.
fn shoot_for(time: Duration, tables: impl Iterator<Item = User>) -> Result<Vec<Duration>> {
    let end = Instant::now() + time;
    let shoot = |gm: User| {
        let elapsed = public(gm.slash(SHOOT))?.elapsed;
        public(gm.slash("/undo"))?;
        thread::sleep(BETWEEN_SHOTS);
        Ok(elapsed)
    };
    tables
        .take_while(|_| Instant::now() < end)
        .map(shoot)
        .collect()
}
