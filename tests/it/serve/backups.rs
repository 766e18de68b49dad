//! `firefight backup` and `firefight restore`.

use super::{DATABASE, Host, interactions::with_follow_up, money, nellys_money, sheets};
use std::{fs, thread};

#[test]
fn a_backup_made_under_load_restores_to_one_moment() {
    let host = Host::new();
    let bot = host.serve();
    let gm = host.gm();
    gm.slash("/character create name:Bank stats:EB 1000000");
    let pay = || {
        gm.send("/money amount:1 to:Nelly")
            .wait_for(|reply| !reply.is_private())
    };
    let undoable = pay();
    let mut paid = 1;
    thread::scope(|scope| {
        let backup = scope.spawn(|| host.finish(&mut host.program("backup copy.db")).unwrap());
        while !backup.is_finished() {
            pay();
            paid += 1;
        }
    });
    pay();

    let refusal = host
        .finish(&mut host.program("restore copy.db"))
        .unwrap_err();
    assert!(refusal.contains("Stop the bot"), "{refusal}");
    // Killed, so that the newest commands are in a write-ahead log that must not reach the copy.
    drop(bot);
    let restored = host.finish(&mut host.program("restore copy.db")).unwrap();
    let bot = host.serve();
    assert!((101..=100 + paid).contains(&nellys_money(&gm)));
    assert_eq!(sheets(&gm).iter().map(money).sum::<u64>(), 1_000_100);
    assert!(
        !gm.press(&undoable, "Undo")
            .wait()
            .text()
            .contains("another campaign")
    );

    // The database that was replaced is whole too.
    drop(bot);
    let aside = restored
        .trim_end()
        .trim_end_matches('.')
        .rsplit(' ')
        .next()
        .unwrap();
    let _bot = host
        .discord
        .run(host.program("serve").env("FIREFIGHT_DB", aside));
    assert_eq!(nellys_money(&gm), 101 + paid);
}

/// The restored database gives the lost play's numbers to other commands, characters and campaigns.
#[test]
fn after_a_restore_only_buttons_from_before_the_backup_work() {
    let host = Host::new();
    let bot = host.serve();
    let (gm, mut elsewhere) = (host.gm(), host.discord.user(1));
    elsewhere.channel += 1;
    let kept = gm.slash("/money amount:1");
    host.finish(&mut host.program("backup copy.db")).unwrap();
    let play = |name: &str| {
        let created = gm.slash(&format!("/character create name:{name}"));
        let hit = gm.slash(&format!("/damage amount:1 target:{name}"));
        let undone = gm.slash("/undo");
        elsewhere.slash("/campaign start");
        let asked = elsewhere.slash("/campaign delete");
        [
            (&gm, created, "Undo"),
            (&gm, hit, "Card"),
            (&gm, undone, "Redo"),
            (&elsewhere, asked, "Delete for good"),
        ]
    };
    let lost = play("Lost");
    drop(bot);

    // As a host might who does not know of `firefight restore`.
    for file in ["bot.db-wal", "bot.db-shm"] {
        fs::remove_file(host.path(file)).unwrap();
    }
    fs::copy(host.path("copy.db"), host.path(DATABASE)).unwrap();
    let _bot = host.serve();
    play("Zed");
    let before = sheets(&gm);
    for (user, message, label) in lost {
        let refusal = user.press(&message, label).wait();
        assert!(refusal.says("backup was restored").is_private());
    }
    assert_eq!(sheets(&gm), before);
    gm.press(&kept, "Undo").wait_for(with_follow_up);
    assert_eq!(nellys_money(&gm), 100);
}

#[test]
fn a_backup_never_overwrites_and_never_invents_a_database() {
    let host = Host::new();
    let backup = |to: &str| host.finish(&mut host.program(&format!("backup {to}")));
    assert!(
        backup("copy.db")
            .unwrap_err()
            .contains("no database at bot.db")
    );
    assert_eq!(fs::read_dir(&host.folder).unwrap().count(), 0);

    let _bot = host.serve();
    assert!(backup(DATABASE).unwrap_err().contains("never overwrites"));
    assert_ne!(backup("nightly/").unwrap(), backup("nightly").unwrap());
    assert_eq!(fs::read_dir(host.path("nightly")).unwrap().count(), 2);
}

#[test]
fn a_damaged_database_can_be_restored_but_a_damaged_backup_is_refused() {
    let host = Host::new();
    let bot = host.serve();
    let gm = host.gm();
    host.finish(&mut host.program("backup good.db")).unwrap();
    gm.slash("/money amount:1");
    drop(bot);

    let good = fs::read(host.path("good.db")).unwrap();
    for bad in [
        &good[..good.len() / 2],
        b"",
        b"Some notes, and certainly not a database.",
    ] {
        fs::write(host.path("bad.db"), bad).unwrap();
        let refusal = host
            .finish(&mut host.program("restore bad.db"))
            .unwrap_err();
        assert!(refusal.contains("bad.db"), "{refusal}");
    }
    let bot = host.serve();
    assert_eq!(nellys_money(&gm), 101);
    drop(bot);

    fs::write(host.path(DATABASE), [0xff; 8192]).unwrap();
    host.finish(&mut host.program("restore good.db")).unwrap();
    let _bot = host.serve();
    assert_eq!(nellys_money(&gm), 100);
}
