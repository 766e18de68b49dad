use super::{attached, table};

#[test]
fn a_campaign_comes_back_the_same_on_another_server() {
    let mut t = table();
    t.run(
        "/rules preset name:realityhack
        /catalog import file:pack.db
        /character import file:crew.csv npc:true
        :as alice
        /character import file:actor.json
        :as gm
        /license grant character:Mara class:B type:2
        /calendar advance days:40
        /damage amount:19 target:Mara location:torso",
    );
    let (sheet, export) = (
        t.ok("/character show name:Mara").data,
        t.ok("/campaign export"),
    );
    assert!(export.private);
    t.write("moved.json", attached(&export, "json"))
        .switch(":server elsewhere");
    t.ok("/campaign import file:moved.json");
    assert_eq!(
        attached(&t.ok("/campaign export"), "json"),
        attached(&export, "json")
    );
    assert_eq!(t.as_user("alice").ok("/character show").data, sheet);
    t.refused("/character show name:Brick");
}

#[test]
fn an_import_takes_a_gm_and_an_empty_campaign_and_is_one_undo() {
    let mut t = table();
    t.as_user("alice")
        .refused("/campaign import file:campaign.json")
        .says("Only a GM");
    t.as_user("gm")
        .ok("/campaign import file:campaign.json")
        .says("fight goes on");
    t.refused("/campaign import file:campaign.json")
        .says("already has characters");
    t.ok("/undo");
    assert_eq!(t.ok("/campaign export").data["characters"], 0);
}

/// `campaign.json` was written by the first release. It is never regenerated.
#[test]
fn a_first_version_export_plays_on() {
    let mut t = table();
    t.ok("/campaign import file:campaign.json");
    assert_eq!(
        t.ok("/fight show").data["order"].as_array().unwrap().len(),
        3
    );
    t.ok("/fight next");
    assert_eq!(
        t.ok("/character show name:Mara").data["eb"],
        t.as_user("alice").ok("/character show").data["eb"]
    );
}
