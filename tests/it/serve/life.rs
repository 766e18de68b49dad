//! One character's life between fights, over Discord's protocol.

use super::Host;
use crate::standin::{File, User};
use serde_json::Value;

fn sheets(gm: &User) -> Value {
    let export = gm.slash("/character export all:true format:json");
    serde_json::from_slice::<Value>(&export.files[0].bytes).unwrap()["characters"].take()
}

#[test]
fn a_life_is_played_exported_imported_and_undone() {
    let host = Host::new();
    let _bot = host.serve();
    let [gm, alice] = [1, 2].map(|id| host.discord.user(id));
    gm.slash("/campaign start");
    gm.slash("/character create name:Thug npc:true stats:REF 2 EB 70 weapons:Knife");
    gm.slash("/npc reveal name:Thug");
    let before = sheets(&gm);

    let life = [
        (
            &alice,
            "/character create name:Nelly role:Solo stats:REF 9 BODY 10 EMP 8 EB 20000 BOOST 20 skills:Combat Sense 6, Handgun 6",
            "Nelly",
        ),
        (&alice, "/gear buy item:Dorph count:2", "500 eb"),
        (
            &alice,
            "/gear buy item:Light Armor Jacket",
            "Light Armor Jacket",
        ),
        (&alice, "/weapon add item:Avenger", "Avenger"),
        (
            &alice,
            "/cyberware install item:Processor loss:4 damage:2",
            "in full effect in",
        ),
        (
            &alice,
            "/cyberware install item:Sandevistan loss:2.5",
            "Humanity 73.5",
        ),
        (
            &gm,
            "/calendar advance days:14",
            "Processor is in full effect",
        ),
        (&gm, "/fight start characters:Nelly, Thug", "Nelly"),
        (&alice, "/use item:Sandevistan", "initiative +3"),
        (&alice, "/use item:Dorph", "1 left"),
        (
            &gm,
            "/damage amount:9 target:Nelly location:left leg",
            "Nelly",
        ),
        (&gm, "/damage amount:30 target:Thug location:head", "Thug"),
        (&gm, "/fight end anyway:true", "Sandevistan"),
        (&gm, "/loot from:Thug", "Knife"),
    ];
    let mut last = None;
    for (user, line, told) in life {
        last = Some(user.slash(line).says(told).clone());
    }
    alice.press(&last.unwrap(), "Take all").wait();
    for (user, line, told) in [
        (&alice, "/gear list", "Knife"),
        (&alice, "/life hospital", "hospital"),
        (&gm, "/life job character:Nelly status:employed", "3,000 eb"),
        (
            &alice,
            "/life upkeep housing:apartment rooms:2 food:prepack",
            "Nelly",
        ),
        (&gm, "/calendar advance days:30", "3,000 eb"),
        (
            &gm,
            "/ip award amount:60 character:Nelly skill:Handgun",
            "60",
        ),
        (&alice, "/ip spend skill:Handgun", "7"),
    ] {
        user.slash(line).says(told);
    }
    let lived = sheets(&gm);

    let elsewhere = Host::new();
    let _other_bot = elsewhere.serve();
    let other_gm = elsewhere.discord.user(1);
    let export = gm.slash("/campaign export").files[0].bytes.clone();
    let file = other_gm.upload(File {
        name: "campaign.json".into(),
        bytes: export,
    });
    other_gm.slash(&format!("/campaign import file:{file}"));
    assert_eq!(sheets(&other_gm), lived);

    let undone = (0..40).map(|_| gm.slash("/undo").says("Undone").text());
    assert!(undone.into_iter().any(|_| sheets(&gm) == before));
}
