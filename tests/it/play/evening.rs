//! A whole fight of four characters against six NPCs, under both presets.

use crate::table::{Reply, Table};
use std::fmt::Write;

const SETUP: &str = "
/rules set recoil value:on
/rules set saves value:ask
:as alice
/character create Nelly role:Solo stats:REF 10 BODY 10 BOOST 1 skills:Combat Sense 8, Submachinegun 8 armor:skinweave 14, Flak Vest, Nylon Helmet weapons:Uzi
/weapon fit smartgun, scope
/me save grit dice:1d10 + BODY
:as bob
/character create Rook role:Nomad stats:REF 9 BODY 8 REP 4 skills:Rifle 7, Handgun 6, Athletics 7 armor:MetalGear weapons:Stakeout, Frag
/weapon add Hand Cannon damage:6d6 fittings:laser sight
:as carol
/character create Mika stats:REF 10 BODY 9 skills:Judo 8, Fencing 7 armor:skinweave 14, Light Armor Jacket, Nylon Helmet weapons:Monokatana
/humanity 12
:as dave
/character create Doc role:Medtech stats:REF 7 BODY 8 TECH 9 skills:Medical Tech 8, Handgun 4, Brawling 6 armor:MetalGear weapons:Avenger
:as gm
/set Mika what:cyberlimb value:right arm
/npc spawn Ganger count:5
/npc spawn Booster
/cover Rook behind:Car door
/cover Ganger 5 behind:Wood door
:as alice
/fight initiative fast_draw:true bonus:2
:as gm
/fight start";

/// Each character's three turns, as their owner types them. A name alone is the tracker's menu.
const TURNS: [(&str, &str, [&str; 3]); 10] = [
    (
        "Nelly",
        "alice",
        [
            "/shoot Ganger 1-2 mode:auto rounds:10 roll:7 damage:5 location:torso\n/weapon load ap",
            "/suppress 12 width:2 targets:Ganger 1, Ganger 2 damage:3 location:torso\n/shoot Booster aim:left leg, 1 range:60 luck:2 roll:9 damage:13",
            "/shoot Ganger 5 mode:burst modifier:running roll:8 damage:12 location:torso\n:press Again",
        ],
    ),
    (
        "Rook",
        "bob",
        [
            "/facedown Booster roll:9\n/shoot Ganger 1, Ganger 2 weapon:Stakeout range:medium roll:13 damage:4 location:torso",
            "/shoot Ganger 1, Ganger 5 weapon:Frag range:20 roll:9 damage:11",
            "/shoot Ganger 1 weapon:Cannon roll:13 damage:30 location:torso",
        ],
    ),
    (
        "Mika",
        "carol",
        [
            "/melee Ganger 3 move:grapple roll:9\n/melee Ganger 3 move:choke roll:19 damage:1",
            "/melee Ganger 3 move:throw roll:19 damage:1 location:torso\n/defend dodge",
            "/melee Booster weapon:Monokatana roll:19 damage:13 location:right arm",
        ],
    ),
    (
        "Doc",
        "dave",
        [
            "/shield grab Ganger 4 roll:19",
            "/fight wait",
            "/check Awareness blind:true\n/shoot Booster roll:9 damage:8 location:torso",
        ],
    ),
    ("Ganger 1", "gm", ["Rook", "Rook", ""]),
    (
        "Ganger 2",
        "gm",
        ["/shoot Doc roll:9 damage:12 location:torso", "Rook", "Rook"],
    ),
    ("Ganger 3", "gm", ["", "", ""]),
    ("Ganger 4", "gm", ["", "", ""]),
    (
        "Ganger 5",
        "gm",
        [
            "Rook",
            "/shoot Mika roll:9 damage:25 location:right arm",
            "",
        ],
    ),
    (
        "Booster 1",
        "gm",
        [
            "/melee Mika move:sweep roll:19 defense:3",
            "/shoot Nelly weapon:Tech Assault roll:2 modifier:-9\n/set Booster what:jam value:1",
            "",
        ],
    ),
];

const AFTER: &str = "
/damage 18 target:Nelly location:torso past_armor:true
/fight end
:as alice
/save death roll:2
:press Stun save
:as dave
/stabilize Nelly roll:9
/treat Nelly roll:19
:as gm
/set Ganger 2 what:alive value:false
/revive Ganger 2 minutes:1 roll:7
/fight end anyway:true
/luck
/calendar advance 3
:press They pull through
/calendar advance 3
:as alice
/roll grit
/again
/rules explain saves";

struct Evening {
    table: Table,
    user: String,
    record: String,
}

impl Evening {
    fn play(&mut self, script: &str) -> Option<Reply> {
        let mut last = None;
        for line in script.lines().filter(|line| !line.is_empty()) {
            if let Some(user) = line.strip_prefix(":as ") {
                self.table.switch(line);
                self.user = user.to_owned();
                continue;
            }
            let reply = self.table.ok(line);
            let mark = if reply.private { " (private)" } else { "" };
            writeln!(
                self.record,
                "{}> {line}{mark}\n{}\n{:?}\n",
                self.user, reply.text, reply.buttons
            )
            .unwrap();
            if !(reply.private && self.user == "gm") {
                assert_tells_no_npc_numbers(&reply.text);
            }
            last = Some(reply);
        }
        last
    }
}

/// No hit on an NPC, and no line about its roll, save or state, has any working in it.
fn assert_tells_no_npc_numbers(text: &str) {
    let is_npc = |text: &str| ["Ganger", "Booster"].iter().any(|npc| text.contains(npc));
    let title = text.lines().next().unwrap_or("");
    if title
        .split_once(" hits ")
        .is_some_and(|(_, target)| is_npc(target.split(':').next().unwrap()))
    {
        assert!(!text.contains("BTM") && !text.contains("→"), "{text}");
    }
    for line in text.lines().skip(1) {
        let subject = line.split([':', '—']).next().unwrap();
        let about_an_npc = is_npc(subject) && !line.starts_with("At ");
        let has_numbers = [
            "REF ", "BODY ", "SP ", "SDP ", "BTM ", " damage", " kill", " bruise",
        ]
        .iter()
        .any(|word| line.contains(word));
        assert!(!about_an_npc || !has_numbers, "{line}");
    }
}

fn evening(preset: &str) -> String {
    let mut evening = Evening {
        table: Table::seeded(2020),
        user: "gm".into(),
        record: String::new(),
    };
    let mut tracker = evening
        .play(&format!("/rules preset {preset}{SETUP}"))
        .unwrap();
    let mut taken = Vec::new();
    while let round @ 1..=3 = tracker.data["round"].as_u64().unwrap() as usize {
        let (name, user, turns) = TURNS
            .into_iter()
            .find(|(name, ..)| tracker.data["current"] == *name)
            .unwrap();
        let again = taken.contains(&(name, round));
        taken.push((name, round));
        let turn = match turns[round - 1] {
            _ if again => ":press Ganger 5".to_owned(),
            target if target.starts_with(char::is_alphabetic) => format!(":press {target}"),
            typed => typed.to_owned(),
        };
        let reply = evening.play(&format!(":as {user}\n{turn}"));
        tracker = reply
            .filter(|reply| reply.data["order"].is_array())
            .unwrap_or_else(|| evening.play(":press Next").unwrap());
    }
    assert_eq!(
        taken.iter().filter(|(name, _)| !name.contains(' ')).count(),
        4 * 3 + 1,
        "every player had every turn"
    );
    evening.play(&format!(":as gm{AFTER}"));
    evening.record
}

#[test]
fn by_the_book() {
    insta::assert_snapshot!(evening("book"));
}

#[test]
fn by_realityhacks_rules() {
    insta::assert_snapshot!(evening("realityhack"));
}
