//! What each released version saved must open in every later one: its database, its export, and
//! the buttons on its messages. `tests/fixtures/releases` has a folder for each.

use super::{DATABASE, Host, fight::is_panel, interactions::with_follow_up, nellys_money, sheets};
use crate::standin::{File, Message, User};
use serde_json::Value;
use std::{fs, path::Path};

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/releases");

/// Writes this version's folder. Run it once, just before a release.
#[test]
#[ignore = "writes to the repository; tests/fixtures/releases/README.md has the command"]
fn record_this_version() {
    let folder = Path::new(RELEASES).join(env!("CARGO_PKG_VERSION"));
    assert!(
        !folder.exists(),
        "{folder:?} is a release's, and must not change"
    );
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.gm();
    let script = fs::read_to_string(Path::new(RELEASES).join("campaign.txt")).unwrap();
    for line in script.lines().filter(|line| line.starts_with('/')) {
        let reply = gm.slash(line);
        assert!(
            reply.body["embeds"][0]["title"].is_string(),
            "{line}\n{}",
            reply.text()
        );
    }
    // In a fight the buttons are the panel's. Details is a stored call, and Undo an inline one.
    let panel_after = |line| {
        let result = gm.slash(line).id;
        let is_next = |message: &Message| is_panel(message) && message.id > result;
        gm.sees(|channel| channel.last().is_some_and(is_next))
            .pop()
            .unwrap()
    };
    let burst = panel_after(
        "/shoot attacker:Nelly target:Ganger 1 weapon:Ronin mode:burst roll:9 damage:12",
    );
    let payment = panel_after("/money amount:25 character:Nelly");

    host.finish(&mut host.program("backup release.db")).unwrap();
    fs::create_dir(&folder).unwrap();
    let messages = serde_json::to_vec_pretty(&[&burst.body, &payment.body]).unwrap();
    fs::write(folder.join("messages.json"), messages).unwrap();
    fs::write(folder.join("export.json"), export(&gm)).unwrap();
    fs::write(
        folder.join("database.db"),
        fs::read(host.path("release.db")).unwrap(),
    )
    .unwrap();
}

#[test]
fn what_each_release_saved_still_opens() {
    let folders = fs::read_dir(RELEASES)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let folders: Vec<_> = folders.filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    for folder in folders {
        let read = |name| fs::read(folder.join(name)).unwrap();
        let host = Host::new();
        fs::write(host.path(DATABASE), read("database.db")).unwrap();
        let _bot = host.serve();

        let gm = host.discord.user(1);
        assert_keeps(&read("export.json"), &gm);
        gm.slash("/log").says("Nelly");
        let messages: [Value; 2] = serde_json::from_slice(&read("messages.json")).unwrap();
        let [burst, payment] = messages.map(|body| gm.old_message(body));
        gm.press(&burst, "Details").wait().says("Ganger 1");
        let before = nellys_money(&gm);
        gm.press(&payment, "Undo").wait_for(with_follow_up);
        assert_eq!(nellys_money(&gm), before - 25);

        let elsewhere = Host::new();
        let _bot = elsewhere.serve();
        let gm = elsewhere.discord.user(1);
        let file = gm.upload(File {
            name: "export.json".into(),
            bytes: read("export.json"),
        });
        gm.slash("/campaign start");
        gm.slash(&format!("/campaign import file:{file}"));
        assert_keeps(&read("export.json"), &gm);
    }
}

/// The first release's database in a host's folder, and its messages: a burst and a payment.
fn first_release() -> (Host, [Value; 2]) {
    let (host, folder) = (Host::new(), Path::new(RELEASES).join("0.1.0"));
    let read = |name| fs::read(folder.join(name)).unwrap();
    fs::write(host.path(DATABASE), read("database.db")).unwrap();
    (
        host,
        serde_json::from_slice(&read("messages.json")).unwrap(),
    )
}

#[test]
fn all_that_the_first_release_did_can_be_undone_and_redone() {
    let (host, _) = first_release();
    let _bot = host.serve();
    let gm = host.discord.user(1);
    let upgraded = sheets(&gm);
    gm.slash("/money amount:1 character:Nelly");
    gm.slash("/undo entry:31").says("in the way");
    gm.slash("/undo").says("gains 1 eb");
    gm.slash("/undo entry:2 back:true")
        .says("Undone: 27 commands");
    gm.slash("/character list").says("No characters");
    gm.slash("/redo").says("Redone: 27 commands");
    assert_eq!(sheets(&gm), upgraded);
}

#[test]
fn the_first_releases_buttons_work_and_are_spent_once() {
    let (host, [burst, _]) = first_release();
    let _bot = host.serve();
    let gm = host.discord.user(1);
    let burst = gm.old_message(burst);
    gm.press(&burst, "Card").wait().says("Ganger 1");
    gm.slash("/set character:Ganger 1 what:alive value:true");
    gm.press(&burst, "Again").wait().says("Militech Ronin");
    gm.press(&burst, "Again").wait().says("used already");
    gm.press(&burst, "Next").wait().says("Jörg");
}

#[test]
fn the_first_releases_undo_button_never_reaches_a_later_command_of_its_number() {
    let (host, [_, payment]) = first_release();
    let _bot = host.serve();
    let gm = host.discord.user(1);
    // The next command's, as if it had been given before this database was restored.
    let lost = payment.to_string().replace("entry=31", "entry=32");
    let lost = gm.old_message(serde_json::from_str(&lost).unwrap());
    gm.slash("/character create name:Zed");
    gm.press(&lost, "Undo").wait().says("backup was restored");
    gm.slash("/undo entry:32").says("Undone: Zed");
}

fn export(gm: &User) -> Vec<u8> {
    gm.slash("/campaign export").files[0].bytes.clone()
}

/// The campaign has every value of an old export. It may have more.
fn assert_keeps(old_export: &[u8], gm: &User) {
    fn compare(old: &Value, new: &Value, path: &str) {
        match old {
            Value::Object(fields) => {
                for (key, old) in fields {
                    compare(old, &new[key], &format!("{path}.{key}"));
                }
            }
            Value::Array(items) => {
                assert_eq!(Some(items.len()), new.as_array().map(Vec::len), "{path}");
                for (index, old) in items.iter().enumerate() {
                    compare(old, &new[index], &format!("{path}[{index}]"));
                }
            }
            _ => assert_eq!(old, new, "{path}"),
        }
    }
    let campaign = |file: &[u8]| serde_json::from_slice::<Value>(file).unwrap()["campaign"].take();
    let old = campaign(old_export);
    assert!(
        old["characters"]
            .as_object()
            .is_some_and(|all| all.len() > 1)
    );
    compare(&old, &campaign(&export(gm)), "campaign");
}
