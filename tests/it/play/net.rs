//! Decks, forts and runs.

use super::{attack, duel};
use crate::table::Table;
use serde_json::json;

/// Alice's Nelly is a netrunner, and is outside the Clinic. Its Lobby is as given, and the Vault
/// is behind a wall. The GM is at the keyboard, and acts as her.
fn outside(lobby: &str, rest: &str) -> Table {
    let mut table = duel();
    table.run(&format!(
        "/character edit Nelly stats:INT 9 BOOST 20 skills:Interface 6
/net deck memory:20
/net load Hammer, Worm, Codecracker, Invisibility, Shield, Genie, Dee-2, Crystal Ball, Flatline
/net fort text:fort Clinic: cpus 1, wall 4; room Lobby: {lobby}; link outside Lobby: open; {rest}
/net jack_in"
    ));
    table
}

const VAULT: &str = "room Vault: cpu, file Plans mu 2, file Bribes lock 5; link Lobby Vault: wall";

#[test]
fn two_forts_that_differ_in_what_is_unseen_read_the_same() {
    let other = "room Crypt: ice Hellbolt, ice Glue, remote turret Sentry; room Attic: cpu, file Gold lock 9; \
                 link Lobby Crypt: wall 9; link Crypt Attic: open";
    let records = [VAULT, other].map(|rest| {
        let mut table = outside("ice Watchdog, remote door Gate, file Memo", rest);
        let lines = [
            "/net run Invisibility",
            ":complete /net go room:",
            "/net go Lobby",
            ":complete /net go room:",
            ":complete /net run program:Hammer target:",
            ":complete /net run program:Dee-2 target:",
            ":complete /net file name:",
            ":complete /net system ice:",
            "/net run Hammer target:Vau",
            "/net run Hammer target:Cry",
            "/net go Vault",
            "/net go Attic",
            "/net file Plans",
            "/net run Genie order:open",
            "/net file Memo",
            "/net locate",
            "/net wait",
            "/net show",
            "/net jack_out",
            "/log",
            "/recap",
        ];
        lines.map(|line| {
            let reply = table.as_user("alice").send(line);
            let files: Vec<_> = reply
                .files
                .iter()
                .map(|path| std::fs::read(path).unwrap())
                .collect();
            (reply.text, reply.buttons, reply.choices, reply.data, files)
        })
    });
    assert!(records[0][2].0.contains("Memo") && !records[0][17].4.is_empty());
    for (one, other) in records[0].iter().zip(&records[1]) {
        assert!(one == other, "{}\n\n{}", one.0, other.0);
    }
}

#[test]
fn a_runner_sees_rooms_once_entered_and_strengths_once_tried_and_the_gm_sees_all() {
    let mut table = outside("file Memo", VAULT);
    table.ok("/net show").says("Bribes");
    table.as_user("alice").ok("/net go 1").says("#2 wall → ?");
    table.ok("/net run Worm roll:1").says("#2 wall, strength 4");
    let shown = table.ok("/net show");
    assert_eq!(
        shown.never_says("Vault").data,
        json!({ "room": "Lobby", "alarm": false, "rooms": ["outside", "Lobby"] })
    );
}

#[test]
fn a_worm_is_slow_and_silent_and_a_third_failure_at_a_lock_is_not() {
    let mut table = outside("file Memo", VAULT);
    table.run("/net go 1\n/net run Worm roll:1 defense:9\n/net run Worm roll:1 defense:9\n/net run Worm roll:1 defense:9");
    assert_eq!(
        table.ok("/net run Worm target:Vault roll:9 defense:1").data["alarm"],
        false
    );
    table.refused("/net go Vault");
    table.ok("/net wait").says("A wall gives way");
    table.ok("/net go Vault");
    table.refused("/net file Bribes").says("locked");
    let alarms =
        [(); 3].map(|()| table.ok("/net run Codecracker roll:3 defense:1").data["alarm"].take());
    assert_eq!(alarms, [false, false, true]);
}

#[test]
fn programs_and_copies_have_to_fit_the_deck() {
    let mut table = outside("file Memo mu 6, file Note", VAULT);
    table.refused("/net load Raffles").says("in the Net");
    table.run("/net go 1\n/net file Note");
    table.refused_cleanly("/net file Memo").says("22 MU");
    table.run("/net file Note action:erase\n/net jack_out roll:8");
    assert_eq!(table.count("Nelly", "Note"), 1);
    table
        .ok("/net fort name:Clinic")
        .says("Memo")
        .never_says("Note");
    table.refused_cleanly("/net load Killer VI").says("21 MU");
    assert_eq!(
        table
            .run("/net load Worm remove:true")
            .ok("/net load Killer VI")
            .data["used"],
        16
    );
}

#[test]
fn in_a_fight_a_runner_has_three_net_turns_and_a_body_that_does_not_defend() {
    let mut table = outside("file Memo", VAULT);
    table.run(
        "/net wait\n/fight start Nelly, Rook\n/net run Shield\n/net go 1\n/net file\n/net locate",
    );
    table
        .refused("/net run Invisibility")
        .says("no net turn left");
    table
        .refused("/shoot Rook attacker:Nelly")
        .says("in the Net");
    let blow = table.ok("/melee Nelly attacker:Rook roll:2 damage:1");
    assert_eq!(
        (&attack(&blow)["total"], &attack(&blow)["defense"]),
        (&json!(12), &json!(null))
    );
    table.run("/save stun character:Nelly roll:1\n/fight next\n/fight next\n/net run Invisibility");
    table.ok("/net jack_out character:Rook unplug:Nelly");
    table.refused("/net show Nelly").says("not in the Net");
}

#[test]
fn remotes_obey_in_the_gunfight() {
    let mut table = outside("remote door Hatch, remote camera Eye", VAULT);
    table.run(
        "/rules set net_turns value:3
/character create Thug npc:true stats:BODY 20 BTM 20
/object add Steel door name:Hatch door:locked
/object add Turret remote:true
/net go 1
/net locate
/net run Genie order:open roll:5
/fight start Nelly, Rook, Thug
/net run Crystal Ball roll:4
/net order Eye order:Thug",
    );
    table.ok("/object show Hatch").says("open");
    table
        .ok("/melee Thug attacker:Rook roll:2 defense:9")
        .says("on camera 1");
    table
        .refused("/net order Eye order:Thug")
        .says("had its order");
    table.ok("/net run Dee-2 roll:3 order:Thug").says("At Thug");
    let turns: String = (0..3)
        .map(|_| table.ok("/fight next").data["current"].to_string())
        .collect();
    assert!(
        !turns.contains("Turret") && turns.ends_with("\"Nelly\""),
        "{turns}"
    );
    table.ok("/fight show").never_says("on camera");
}

#[test]
fn each_kind_of_ice_does_its_harm() {
    let cases = [
        ("Hellhound", "damage:9", "/character show Nelly", "Serious"),
        ("Brainwipe", "damage:4", "/character show Nelly", "INT 5"),
        ("Stun", "damage:3", "/net locate", "stunned"),
        ("Glue", "damage:3", "/net go 1", "held fast"),
        (
            "Jack Attack",
            "damage:3",
            "/net jack_out",
            "cannot jack out",
        ),
        ("Knockout", "damage:3", "/effect list Nelly", "3 hours"),
        ("Flatline", "", "/net jack_in", "flatlined"),
        ("Poison Flatline", "", "/net deck", "0 of 20 MU"),
        ("Viral 15", "", "/net wait", "The virus erases"),
        (
            "Killer VI",
            "damage:3",
            "/net run Shield",
            "out for this run",
        ),
        ("Pit Bull", "", "/net wait", "not in the Net"),
    ];
    for (ice, dice, line, result) in cases {
        let mut table = outside(&format!("ice {ice}"), VAULT);
        table.run("/character edit Nelly skills:Interface 1\n/net run Shield");
        table.ok(&format!("/net system ice:{ice} roll:10 defense:1 {dice}"));
        table.send(line).says(result);
    }
}

#[test]
fn a_run_is_undone_by_the_gm_alone_and_survives_an_export() {
    let mut table = outside("file Memo", VAULT);
    table.as_user("alice").ok("/net go 1");
    table.refused("/undo");
    let export = table.as_user("gm").ok("/campaign export").file("json");
    assert_eq!(table.run("/undo").ok("/net show").data["room"], "outside");
    let mut elsewhere = Table::new();
    elsewhere
        .write("all.json", export)
        .ok("/campaign import file:all.json");
    elsewhere
        .ok("/net file character:Nelly")
        .says("copies Memo");
}

#[test]
fn a_bad_fort_is_refused_whole_and_a_generated_one_is_private() {
    let mut table = duel();
    let refusal = table.refused(
        "/net fort text:fort A: cpus 1, wall 2; room B: cpu, ice Kitten; link outside B: open",
    );
    refusal.says("room B: cpu, ice Kitten");
    assert_eq!(table.complete("/net jack_in fort:"), [""; 0]);
    let fort = table.ok("/net fort cpus:2");
    assert!(fort.private && fort.data["rooms"].as_array().unwrap().len() == 4);
}

#[test]
fn a_run_outlasts_minutes_but_not_a_day() {
    let mut table = outside("", VAULT);
    table.run("/calendar advance minutes:5\n/net wait\n/calendar advance days:1");
    table.refused("/net wait").says("is not in the Net");
}
