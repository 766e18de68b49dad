//! A chase and a break-in, each played from the panel by presses alone.

use super::fight::{Fight, is_panel, panels};
use crate::standin::{Callback, User};

#[test]
fn a_car_chase() {
    let (mut fight, _) = Fight::prepared();
    for line in [
        "/character edit name:Nelly stats:BODY 20 BTM 20 skills:Driving 6",
        "/character edit name:Rook stats:BODY 20 BTM 20",
        "/character edit name:Thug stats:BODY 20 BTM 20",
        "/vehicle add kind:Sedan at:0 speed:10",
        "/vehicle add kind:Van at:20 speed:10",
    ] {
        fight.gm.slash(line);
    }
    let scene = fight
        .gm
        .slash("/fight prepare name:Road npcs:Thug distance:20");
    let press = |user: &User, panel, label| fight.after(user.press(panel, label));

    let panel = fight.after(fight.gm.press(&scene, "Start: Road"));
    let seated = press(&fight.alice, &panel, "Get into Sedan");
    let faster = fight.after(fight.alice.pick(&seated, "Gain to 25 mph"));
    let rook = press(&fight.alice, &faster, "End turn");
    assert!(!rook.buttons().contains(&"Get into Sedan"));
    let thug = press(&fight.bob, &rook, "End turn");
    let aboard = press(&fight.gm, &thug, "Get into Van");
    let fleeing = fight.after(fight.gm.pick(&aboard, "Gain to 20 mph"));
    let next = press(&fight.gm, &fleeing, "End turn");
    next.says("Sedan · 33 m, 25 mph")
        .says("13 m from Van, and 6 m after");

    let closing = fight.after(fight.alice.pick(&next, "Gain to 40 mph"));
    let ram = fight.alice.pick(&closing, "Ram Van");
    ram.wait().says("ram").says("Van");
    let last = fight.after(ram);
    let more = fight.gm.press(&last, "More…").wait();
    fight.gm.press(&more, "End fight").wait();
    fight.stop();
    assert_eq!(panels(&fight.channel()), 0);
}

#[test]
fn a_break_in_with_a_runner_inside_the_gunfight() {
    let (fight, scene) = Fight::prepared();
    for line in [
        "/character edit name:Nelly skills:Interface 6",
        "/net deck character:Nelly",
        "/net load programs:Shield, Genie character:Nelly",
        "/net fort text:fort Lab: cpus 1, wall 3; room Hall: remote door Hatch; room Core: cpu, file Plans; \
         link outside Hall: open; link Hall Core: open",
        "/object add kind:Steel door name:Hatch at:10 door:locked",
    ] {
        fight.gm.slash(line);
    }
    let mut panel = fight.after(fight.gm.press(&scene, "Start: Alley"));
    let (before, first) = (fight.channel().len(), panel.id);

    // Three actions and three moves: a press is one tap, and a pick two.
    for (label, is_pick) in [
        ("Jack in", false),
        ("Go through #1", false),
        ("Run Shield", true),
        ("Go through #2", false),
        ("Copy: Plans", true),
    ] {
        let step = if is_pick {
            fight.alice.pick(&panel, label)
        } else {
            fight.alice.press(&panel, label)
        }
        .wait();
        assert!(
            step.callback == Callback::Update && step.id == first && is_panel(&step),
            "{label}"
        );
        panel = step.messages[0].clone();
    }
    panel.says("Nelly runs Shield");
    panel = fight.after(fight.alice.press(&panel, "Go: Hall"));
    panel.says("Rook is up");
    let channel = fight.channel();
    assert_eq!((channel.len(), channel[before - 1].id), (before + 1, first));
    channel[before - 1]
        .says("Nelly in the Net")
        .says("jacks in: Lab")
        .says("copies Plans")
        .says("goes on: Hall");

    // Half of all tries open the door.
    for _ in 0..50 {
        panel = fight.after(fight.bob.press(&panel, "End turn"));
        panel = fight.after(fight.gm.press(&panel, "End turn"));
        let tried = fight
            .alice
            .pick(
                panel.says("Hatch: 10 m, locked"),
                "Genie → Hatch: open · 50%",
            )
            .wait();
        panel = fight.after(fight.alice.press(&tried, "End turn"));
        if panel.text().contains("Hatch: 10 m, open") {
            break;
        }
    }
    let shot = fight.bob.press(panel.says("Hatch: 10 m, open"), "Fire");
    shot.wait().says("Rook");
    fight.after(shot);
}
