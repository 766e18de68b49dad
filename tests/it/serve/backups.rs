//! `firefight backup` and `firefight restore`.

use super::{DATABASE, Host, money, nellys_money, sheets};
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
