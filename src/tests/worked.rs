//! The worked examples of a chase and of a netrun, die for die.

use super::{app, command, member, send};
use crate::{
    campaign::{
        Campaign, CharacterId, Effort,
        scene::{
            Ram, Scene, Steer,
            net::{Act, FileAction, Mark, NetDice},
        },
    },
    dice::Scripted,
    rules::{Tables, Wound, names, vehicle::Manoeuvre},
};

async fn campaign(script: &str) -> Campaign {
    let (app, gm) = (app(1).await, member("gm", "s"));
    for line in ["/campaign start"].into_iter().chain(script.lines()) {
        let reply = send(&app, &gm, command(line, None)).await;
        assert!(reply.ok(), "{line}: {}", reply.text());
    }
    app.snapshot(&gm).await.unwrap().campaign.clone()
}

fn id(campaign: &Campaign, name: &str) -> CharacterId {
    names::exact(name, campaign.everything()).unwrap().0
}

/// Plays a scene that has to use exactly these dice.
#[track_caller]
fn play<const N: usize, T>(
    campaign: &mut Campaign,
    faces: [u32; N],
    action: impl FnOnce(&mut Scene<'_>) -> T,
) -> T {
    let mut dice = Scripted::new(faces);
    let result = action(&mut Scene::new(campaign, Tables::built_in(), &mut dice));
    assert!(dice.is_spent(), "dice are left over");
    result
}

const CHASE: &str = "/character create Dusty stats:REF 8 skills:Driving 4
/character create Biker npc:true stats:REF 7 skills:Motorcycle 3
/vehicle add Sedan at:0 speed:80
/vehicle add Motorcycle at:40 speed:60
/vehicle board Sedan character:Dusty
/vehicle board Motorcycle character:Biker
/fight start Dusty, Biker
/fight next
/fight next";

#[tokio::test]
async fn a_sedan_rams_a_motorcycle() {
    let mut campaign = campaign(CHASE).await;
    let [dusty, biker, sedan, bike] =
        ["Dusty", "Biker", "Sedan", "Motorcycle"].map(|name| id(&campaign, name));
    assert_eq!(campaign.distance(sedan, bike), Some(14));
    // The two rolls, the crash, the rider's stun save, and control for each.
    let hit = play(&mut campaign, [7, 5, 5, 1, 3, 6], |scene| {
        scene.ram(dusty, sedan, &Ram::new(bike))
    });
    assert_eq!(hit, Ok(true));
    assert_eq!([sedan, bike].map(|id| campaign[id].body.sdp_lost), [0, 15]);
    assert_eq!(
        [dusty, biker].map(|id| campaign[id].body.points()),
        [0, 7 - 2]
    );
    assert_eq!(
        [sedan, bike].map(|id| campaign[id].ride().unwrap().speed),
        [60; 2]
    );
    assert_eq!(campaign.place_of(sedan), Some(120));
}

#[tokio::test]
async fn a_lost_vehicle_slides_rolls_over_or_falls() {
    let start = campaign(&format!(
        "{CHASE}\n/vehicle add Aerodyne at:0 speed:60\n/vehicle board Aerodyne character:Biker"
    ))
    .await;
    let [dusty, biker, sedan, flier] =
        ["Dusty", "Biker", "Sedan", "Aerodyne"].map(|name| id(&start, name));
    let swerve = |who, vehicle| {
        move |scene: &mut Scene<'_>| {
            scene.steer(
                who,
                vehicle,
                Steer::Manoeuvre(Manoeuvre::Swerve),
                &Effort::default(),
                Some(1),
            )
        }
    };
    let state = |it: &Campaign, id| {
        (
            it.place_of(id),
            it[id].ride().unwrap().speed,
            it[id].body.sdp_lost,
        )
    };

    let mut slid = start.clone();
    assert_eq!(
        play(&mut slid, [3, 4], swerve(dusty, sedan)),
        Ok(Some(false))
    );
    assert_eq!(state(&slid, sedan), (Some(118), 40, 0));

    let mut rolled = start.clone();
    play(&mut rolled, [5, 1, 4, 4, 4, 4, 4, 1], swerve(dusty, sedan)).unwrap();
    assert_eq!(
        (state(&rolled, sedan), rolled[dusty].body.points()),
        ((Some(109), 0, 10), 5 - 2)
    );

    let mut fallen = start.clone();
    play(&mut fallen, [6, 4, 4, 4, 4, 1], swerve(biker, flier)).unwrap();
    assert_eq!(state(&fallen, flier), (Some(0), 0, 12 * 4 - 40));
}

#[tokio::test]
async fn wire_robs_the_clinic() {
    let mut campaign = campaign(
        "/character create Wire stats:INT 9 REF 7 BODY 6 skills:Interface 6
/net deck speed:1
/net load Invisibility, Shield, Wizard's Book, Crystal Ball, Hammer
/net fort text:fort Clinic: cpus 3, wall 4, interface 4; room Lobby: ice Watchdog, remote camera Cam 1; \
room Vault: cpu, ice Hellbolt, file Patients mu 2, file Bribes lock 5; link outside Lobby: gate 3; link Lobby Vault: wall
/net jack_in
/net run Invisibility
/net run Shield",
    )
    .await;
    let wire = id(&campaign, "Wire");
    let act = |act: Act| {
        move |scene: &mut Scene<'_>| {
            assert_eq!(scene.act(wire, &act, &NetDice::default()), Ok(true))
        }
    };
    let run = |program: &str, mark| {
        act(Act::Run {
            program: program.into(),
            mark: Some(mark),
            order: None,
        })
    };
    let go = |room| move |scene: &mut Scene<'_>| scene.go(wire, room).unwrap();

    play(&mut campaign, [4, 5], run("Wizard's Book", Mark::Link(0)));
    play(&mut campaign, [3, 4], go(1));
    play(
        &mut campaign,
        [3],
        run("Crystal Ball", Mark::Remote("Cam 1".into())),
    );
    assert_eq!(campaign.run_of(wire).unwrap().alarm, None);
    play(
        &mut campaign,
        [6, 2, 3, 4, 5, 6],
        run("Hammer", Mark::Link(1)),
    );
    play(&mut campaign, [], go(2));
    assert!(campaign.run_of(wire).unwrap().alarm.unwrap().system_first);

    play(
        &mut campaign,
        [8, 7, 6, 3, 7],
        act(Act::File(FileAction::Copy, "Patients".into())),
    );
    let now = campaign.run_of(wire).unwrap();
    assert!(now.fort.ice.iter().all(|ice| ice.room == 2) && now.holds("Cam 1").is_some());
    assert_eq!(
        (campaign[wire].body.points(), campaign[wire].body.wound()),
        (4, Wound::Light)
    );

    play(&mut campaign, [2, 5, 2, 6], act(Act::JackOut));
    assert!(campaign.runs.is_empty());
    assert_eq!(
        (
            campaign[wire].body.points(),
            campaign[wire].count_of("Patients")
        ),
        (4, 1)
    );
}
