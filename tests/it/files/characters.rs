use super::{attached, table};
use serde_json::json;

#[test]
fn a_pasted_block_shoots_its_own_gun_as_the_next_command() {
    let mut t = table();
    t.as_user("alice");
    t.ok("/character import text:Kit REF 8 BODY 7 Skills: Handgun 6 Weapons: Viper (3d6, WA +1, 8 shots)");
    let shot = t.ok("/shoot sp:0 btm:0 roll:5");
    assert_eq!(
        shot.says("Viper").data["attacks"][0]["total"],
        8 + 6 + 1 + 5
    );
    assert_eq!(t.ok("/character show").data["weapons"][0]["ammo"], 7);
}

#[test]
fn with_no_option_a_form_takes_the_block() {
    let mut t = table();
    t.ok("/character import name:Renamed");
    assert!(t.ok(":submit text:Kit REF 9 npc:yes").private);
    assert_eq!(t.ok("/character show name:Renamed").data["stats"]["ref"], 9);
}

#[test]
fn a_foundry_actor_shows_the_stated_sheet() {
    let mut t = table();
    t.ok("/character import file:actor.json")
        .says("weakest armor is worn innermost")
        .says("Neural Jack");
    let sheet = t.ok("/character show").data;
    // 10 under 18 less 2 of wear; REF 9 less EV 1 and 1 for layers; EMP 6 less 12 Humanity.
    assert_eq!(
        (
            &sheet["sp"]["torso"],
            &sheet["stats"]["ref"],
            &sheet["stats"]["emp"]
        ),
        (&json!(20), &json!(7), &json!(5))
    );
}

#[test]
fn a_bad_row_is_named_and_the_whole_import_is_one_undo() {
    let mut t = table();
    t.write(
        "gang.csv",
        "Name;REF;BODY;Hair\nAce;8;7;red\nBolt;08. Okt;7;\nCog;5;5;",
    );
    let reply = t.ok("/character import file:gang.csv");
    reply
        .says("row 3, Bolt: REF in cell B3")
        .says("made a date of it")
        .says("Hair");
    assert_eq!(
        reply.data,
        json!({ "imported": ["Ace", "Cog"], "skipped": [{ "name": "Bolt", "row": 3 }] })
    );
    t.ok("/undo");
    t.refused("/character show name:Ace");
    t.refused("/character show name:Cog");
}

#[test]
fn an_import_never_overwrites() {
    let mut t = table();
    t.ok("/character import text:Kit REF 9");
    t.refused("/character import text:Kit REF 3")
        .says("already has that name");
    assert_eq!(t.ok("/character show name:Kit").data["stats"]["ref"], 9);
}

#[test]
fn npcs_are_the_gms_and_stay_private() {
    let mut t = table();
    assert!(t.ok("/character import file:crew.csv npc:true").private);
    t.as_user("alice");
    t.refused("/character import file:block.txt npc:true")
        .says("Only a GM");
    t.refused("/character export name:Brick");
    t.ok("/character import file:actor-old.json")
        .says("your own character");
    assert_eq!(
        t.ok("/character export all:true").data["exported"],
        json!(["Old Tomas"])
    );
    t.ok("/log").never_says("Brick");
}

#[test]
fn both_exports_come_back_and_a_formula_stays_text() {
    let mut t = table();
    t.ok("/character import file:block.txt name:=SUM(A1)");
    let sheet = t.ok("/character show").data;
    let export = t.ok("/character export");
    assert!(export.private && attached(&export, "csv").contains("\r\n'=SUM(A1),Solo,"));
    for extension in ["json", "csv"] {
        t.write("back", attached(&export, extension))
            .switch(&format!(":channel {extension}"));
        t.ok("/character import file:back");
        assert_eq!(t.ok("/character show").data, sheet, "{extension}");
    }
}

#[test]
fn a_wrong_file_gets_its_cause_and_its_fix() {
    let mut t = table();
    t.write("empty", "")
        .write("picture", b"\x89PNG\0\0\0\r")
        .write("cut", "{\"name\": \"Kit\",\n\"system\": {")
        .write("zip", b"PK\x03\x04 cut short");
    let causes = [
        ("empty", "is empty"),
        ("picture", "a picture"),
        ("cut", "line 2"),
        ("zip", "damaged"),
        ("weapons.csv", "/catalog import"),
        ("campaign.json", "/campaign import"),
    ];
    for (file, cause) in causes {
        t.refused(&format!("/character import file:{file}"))
            .says(cause);
    }
    t.switch(":lang de")
        .refused("/character import file:pack.db")
        .says("enthält Ausrüstung");
}
