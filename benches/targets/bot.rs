//! The real program, from an event on the gateway to its reply, and the memory that it takes.
//!
//! Whatever is compared is sampled in turns, so that a slow spell of the machine meets both.

use crate::{
    equipment,
    peers::Peers,
    report::{Bound, Report, millis},
    server::{Server, public, with_picture},
    standin::User,
};
use anyhow::{Result, ensure};
use sqlx::{Connection, SqliteConnection, sqlite::SqliteConnectOptions};
use std::{
    fs,
    ops::Range,
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

/// Campaigns, and log entries in the one that is measured.
const SMALL: (u64, u64) = (1_000, 10_000);
const LARGE: (u64, u64) = (10_000, 100_000);
const SAMPLES: usize = 1_000;
/// A write-ahead log grows for its first 1,000 pages, and syncing takes longer while it does.
const WARM_UP: usize = 1_100;

const CAST: [&str; 7] = [
    "/campaign start",
    "/character create name:Nelly stats:REF 10 BODY 7 skills:Submachinegun 10",
    "/weapon add item:Uzi Miniauto 9 character:Nelly",
    "/armor wear item:Light Armor Jacket character:Nelly",
    "/npc spawn template:Beat Cop count:4",
    "/npc spawn template:Ganger count:6",
    "/armor wear item:Skinweave character:Ganger 1",
];
/// The modifier lands all 30 rounds, short of a fumble.
const SHOOT: &str = "/shoot target:Ganger 1 attacker:Nelly mode:auto rounds:30 modifier:20";
const FIGHT: &str = "/odds fight side_a:Beat Cop 1-4 side_b:Ganger 1-6";
const PICTURES: [&str; 4] = [
    "/character show name:Nelly",
    "/odds roll dice:100d6",
    "/odds shoot target:Ganger 1 attacker:Nelly mode:auto rounds:30",
    "/odds compare target:Ganger 1 attacker:Nelly mode:burst",
];

pub fn measure(report: &mut Report) -> Result<()> {
    // Filling takes 120,000 commits, so it is done in memory. All timing is on the disk.
    let scratch = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir())?;
    let disk = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let (growing, small, large) = (
        scratch.path().join("db"),
        disk.path().join("small"),
        disk.path().join("large"),
    );

    let server = Server::firefight(&growing);
    for table in 0..2 {
        for line in CAST {
            server.user(table).slash(line);
        }
    }
    fill(&server, 2..SMALL.0, SMALL.1)?;
    server.stop()?;
    keep(&growing, &small, SMALL)?;

    let server = Server::firefight(&growing);
    thread::sleep(Duration::from_secs(1));
    let idle = server.mebibytes("VmRSS")?;
    show_pictures(&server.user(0))?;
    let commands = fill(&server, SMALL.0..LARGE.0, LARGE.1 - SMALL.1)?;
    show_pictures(&server.user(0))?;
    let (used, peak) = (server.mebibytes("VmRSS")?, server.mebibytes("VmHWM")?);
    server.stop()?;
    keep(&growing, &large, LARGE)?;

    latency(report, &small, &large, &disk.path().join("bare"))?;
    start_up(report, &small, &large)?;
    equipped(report, &disk.path().join("equipped"))?;
    let python = Peers::python(&["memory"])?.get("KiB")? / 1024.0;
    let figures = format!("Python with disnake and d20 imported: {python:.1} MiB");
    report.row(
        "Resident memory, idle",
        &figures,
        idle,
        Bound::AtMost(22.0),
        " MiB",
    );
    let figures = format!("{commands} commands; peak {peak:.1} MiB");
    report.row(
        "After cards, odds and commands",
        &figures,
        used,
        Bound::AtMost(44.0),
        " MiB",
    );
    Ok(())
}

/// Founds campaigns and rolls in the first one, a few commands at a time. Returns how many.
fn fill(server: &Server, tables: Range<u64>, rolls: u64) -> Result<usize> {
    let founding = [
        "/character create name:Rook skills:Handgun 6",
        "/weapon add item:Avenger",
    ];
    let founding = founding
        .into_iter()
        .flat_map(|line| tables.clone().map(move |table| (table, line)));
    let mut commands = founding.chain((0..rolls).map(|_| (0, "/roll dice:1d10+14")));
    let mut count = 0;
    loop {
        let batch: Vec<_> = commands
            .by_ref()
            .take(8)
            .map(|(table, line)| server.user(table).send(line))
            .collect();
        if batch.is_empty() {
            return Ok(count);
        }
        count += batch.len();
        batch
            .iter()
            .try_for_each(|pending| public(pending.wait()).map(drop))?;
    }
}

fn show_pictures(user: &User) -> Result<()> {
    let lines = PICTURES.into_iter().cycle().take(40).chain([FIGHT]);
    lines
        .into_iter()
        .try_for_each(|line| with_picture(user.slash(line)).map(drop))
}

/// Copies a database to the disk, having checked that it holds what the report will say.
#[tokio::main(flavor = "current_thread")]
async fn keep(from: &Path, to: &Path, (campaigns, entries): (u64, u64)) -> Result<()> {
    let mut database =
        SqliteConnection::connect_with(&SqliteConnectOptions::new().filename(from)).await?;
    let counts =
        "SELECT (SELECT count(*) FROM campaign), (SELECT count(*) FROM log WHERE campaign = 1)";
    let held: (u64, u64) = sqlx::query_as(counts).fetch_one(&mut database).await?;
    ensure!(
        held.0 == campaigns && held.1 >= entries,
        "the database holds {held:?}"
    );
    database.close().await?;
    fs::copy(from, to)?;
    Ok(fs::File::open(to)?.sync_all()?)
}

fn latency(report: &mut Report, small: &Path, large: &Path, bare: &Path) -> Result<()> {
    let (small, large, bare) = (
        Server::firefight(small),
        Server::firefight(large),
        Server::bare(bare)?,
    );
    let (gm, large_gm, writer) = (small.user(0), large.user(0), bare.user(0));
    let calls: [&dyn Fn() -> Result<Duration>; 3] = [
        &|| Ok(public(writer.slash("/write"))?.elapsed),
        &|| shoot(&gm),
        &|| shoot(&large_gm),
    ];
    in_turns(WARM_UP, calls)?;
    let [write, shot, large_shot] = in_turns(SAMPLES, calls)?;
    let work = "A saved 30-round `/shoot`, median";
    compare(report, work, (&shot, 0.5), ("one bare row", &write), 3.0);

    let (mut quiet, mut busy) = (Vec::new(), Vec::new());
    for _ in 0..4 {
        let half = || {
            (0..SAMPLES / 2)
                .map(|_| shoot(&gm))
                .collect::<Result<Vec<_>>>()
        };
        quiet.extend(half()?);
        busy.extend(while_fighting(&small.user(1), half)?);
    }
    compare(
        report,
        "The same beside `/odds fight`, p99",
        (&busy, 0.99),
        ("quiet", &quiet),
        3.0,
    );
    compare(
        report,
        "The same with 10× the data, median",
        (&large_shot, 0.5),
        ("1×", &shot),
        1.2,
    );

    let [few, many] = in_turns(SAMPLES, [&|| complete(&gm), &|| complete(&large_gm)])?;
    compare(
        report,
        "Autocomplete with 10× the data, median",
        (&many, 0.5),
        ("1×", &few),
        1.2,
    );
    small.stop().and(large.stop())
}

/// Characters with everything that they can gather in a long campaign.
fn equipped(report: &mut Report, database: &Path) -> Result<()> {
    let server = Server::firefight(database);
    let [bare, laden, crowd] = [0, 1, 2].map(|table| server.user(table));
    for line in CAST {
        bare.slash(line);
        laden.slash(line);
    }
    equipment::give(&laden, "Nelly")?;
    equipment::give(&laden, "Ganger 1")?;
    let calls: [&dyn Fn() -> Result<Duration>; 2] = [&|| shoot(&bare), &|| shoot(&laden)];
    in_turns(WARM_UP / 2, calls)?;
    let [light, heavy] = in_turns(SAMPLES / 2, calls)?;
    let work = "`/shoot` with 30 implants, 200 stacks and 10 effects on both sides, median";
    compare(report, work, (&heavy, 0.5), ("bare", &light), 1.5);

    crowd.slash("/campaign start");
    for number in 1..=50 {
        let name = format!("Solo {number}");
        crowd.slash(&format!(
            "/character create name:{name} role:Solo skills:Combat Sense 6"
        ));
        crowd.slash(&format!("/life job character:{name} status:employed"));
        equipment::give(&crowd, &name)?;
    }
    let decade = || {
        let reply = public(crowd.slash("/calendar advance days:3650 anyway:true"))?;
        public(crowd.slash("/undo")).map(|_| reply.elapsed)
    };
    let [times] = in_turns(5, [&decade])?;
    let slowest = times.into_iter().max().unwrap_or_default().as_secs_f64();
    let work = "Passing 3,650 days for 50 such characters";
    report.row(work, "the slowest of 5", slowest, Bound::AtMost(3.0), " s");
    server.stop()
}

/// From starting the process to its first answer.
fn start_up(report: &mut Report, small: &Path, large: &Path) -> Result<()> {
    let start = |database| {
        let begun = Instant::now();
        let server = Server::firefight(database);
        complete(&server.user(0))?;
        let elapsed = begun.elapsed();
        server.stop().map(|()| elapsed)
    };
    let [few, many] = in_turns(21, [&|| start(small), &|| start(large)])?;
    compare(
        report,
        "Start-up with 10× the data, median",
        (&many, 0.5),
        ("1×", &few),
        1.2,
    );
    Ok(())
}

/// Undo, which is not timed, puts the rounds and the target back for the next shot. Its last
/// request strikes the shot out, and must not run into the next sample.
fn shoot(gm: &User) -> Result<Duration> {
    let shot = gm.send(SHOOT);
    let elapsed = public(shot.wait())?.elapsed;
    public(gm.slash("/undo"))?;
    shot.wait_for(|shot| shot.text().starts_with("~~"));
    Ok(elapsed)
}

fn complete(gm: &User) -> Result<Duration> {
    let begun = Instant::now();
    ensure!(
        gm.complete("/shoot target:gang").len() == 6,
        "the gangers were not suggested"
    );
    Ok(begun.elapsed())
}

/// Keeps a second `/odds fight` waiting behind the one that runs, so that there is no gap.
fn while_fighting<T>(other: &User, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let done = AtomicBool::new(false);
    let mut running = other.send(FIGHT);
    thread::scope(|scope| {
        let fighter = scope.spawn(|| {
            while !done.load(Ordering::Relaxed) {
                let next = other.send(FIGHT);
                with_picture(std::mem::replace(&mut running, next).wait())?;
            }
            with_picture(running.wait())
        });
        let result = work();
        done.store(true, Ordering::Relaxed);
        fighter.join().expect("the other user's thread").and(result)
    })
}

fn in_turns<const N: usize>(
    samples: usize,
    calls: [&dyn Fn() -> Result<Duration>; N],
) -> Result<[Vec<Duration>; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..samples {
        for (times, call) in times.iter_mut().zip(calls) {
            times.push(call()?);
        }
    }
    Ok(times)
}

fn compare(
    report: &mut Report,
    work: &str,
    (ours, share): (&[Duration], f64),
    (name, base): (&str, &[Duration]),
    most: f64,
) {
    let [ours, base] = [ours, base].map(|times| {
        let mut times = times.to_vec();
        times.sort();
        times[(times.len() as f64 * share) as usize].as_secs_f64()
    });
    let figures = format!("{}; {name} {}", millis(ours), millis(base));
    report.row(
        work,
        &figures,
        ours / base,
        Bound::AtMost(most),
        "× as long",
    );
}
