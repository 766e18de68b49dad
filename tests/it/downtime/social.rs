use super::{all_refused, books, party};

#[test]
fn a_social_skill_is_resisted_by_the_best_of_those_listed() {
    let mut table = party();
    table.ok("/character edit Rook stats:EMP 9 skills:Intimidate 2, Resist Torture/Drugs 4");
    for (skill, defence) in [
        ("Persuasion", "EMP 9 + Human Perception 0"),
        ("Intimidate", "COOL 6 + Resist Torture/Drugs 4"),
        ("Interview", "EMP 9 + Persuasion & Fast Talk 0"),
        ("Stealth", "INT 6 + Awareness/Notice 0"),
        ("Athletics", "REF 6 + Athletics 0"),
        ("Seduction against_skill:COOL", "COOL 6 + d10"),
    ] {
        let reply = table.ok(&format!("/check {skill} against:Rook roll:5 defense:5"));
        reply.says(&format!("Rook: {defence}"));
    }
    table.ok("/character edit Thug skills:Resist Torture/Drugs 7");
    let reply = table.ok("/check Interrogation against:Thug roll:5 defense:5");
    reply.says("18").never_says("Resist");
}

#[test]
fn each_failure_makes_the_next_try_that_day_3_harder() {
    let mut table = party();
    let total = |table: &mut crate::table::Table, more: &str| {
        let line = format!("/check Persuasion roll:9 {more}");
        table.ok(&line).data["total"].as_i64().unwrap()
    };
    let failing = "against:Rook defense:19";
    assert_eq!([(); 3].map(|()| total(&mut table, failing)), [15, 12, 9]);
    table.ok("/undo");
    assert_eq!(total(&mut table, "against:Thug defense:2"), 15);
    assert_eq!(total(&mut table, "against:Rook defense:2"), 9);
    assert_eq!(total(&mut table, &format!("{failing} secret:true")), 15);
    assert_eq!(total(&mut table, failing), 15);
    assert_eq!(total(&mut table, &format!("{failing} waive:true")), 15);
    table.ok("/calendar advance 1");
    assert_eq!(total(&mut table, failing), 15);
}

#[test]
fn the_odds_count_the_resisting_skill_and_the_retries() {
    let mut table = party();
    table.ok("/character edit Rook skills:Human Perception 2");
    let odds = "/odds check Persuasion against:Rook defense:2";
    let chance =
        |reply: crate::table::Reply| (100.0 * reply.data["success"].as_f64().unwrap()).round();
    assert_eq!(chance(table.ok(odds)), 60.0);
    table.ok("/check Persuasion against:Rook roll:2 defense:9");
    assert_eq!(chance(table.ok(odds)), 30.0);
}

#[test]
fn reputation_is_recognised_by_its_size_and_faces_down_by_its_sign() {
    let mut table = party();
    table
        .ok("/life reputation level:-4")
        .says("district")
        .says("coward");
    let known =
        [4, 5].map(|d10| table.ok(&format!("/life reputation roll:{d10}")).data["success"].take());
    assert_eq!(known, [true, false]);
    let facedown = "/facedown Rook roll:9 defense:2";
    assert_eq!(table.ok(facedown).data["total"], 6 - 4 + 9);
    table.ok("/character edit Nelly skills:Authority 3");
    assert_eq!(
        table.ok(facedown).says("Authority 3").data["total"],
        6 + 3 + 9
    );
    table.ok("/life reputation level:7");
    assert_eq!(table.ok(facedown).data["total"], 6 + 7 + 9);
    assert!(table.ok("/life reputation Thug").private);
}

#[test]
fn an_ability_grants_by_its_level_and_then_waits() {
    let mut table = party();
    table.ok("/character edit Nelly skills:Family 6, Resources 4, Charismatic Leadership 3");
    table
        .ok("/life ability request:major roll:9")
        .says("fails")
        .says("against 25");
    table
        .ok("/life ability roll:9")
        .says("retry 3")
        .says("Up to 12 kin");
    table
        .ok("/life ability skill:Resources roll:9")
        .says("8,000 eb");
    table
        .ok("/life ability skill:Charismatic Leadership roll:9")
        .says("1,800");
    table.ok("/calendar advance 29");
    all_refused(
        &mut table,
        &[
            ("/life ability", "Family again tomorrow"),
            ("/life ability Rook", "no such special ability"),
            ("/life ability skill:Handgun", "no such special ability"),
            (
                "/life ability skill:Charismatic Leadership target:Rook",
                "Only a repair",
            ),
        ],
    );
    table
        .ok("/check Family difficulty:extreme roll:9")
        .says("against 30");
    table.run("/calendar advance 1\n/life ability");

    table.ok("/character edit Thug skills:Family 7");
    table
        .ok("/life ability Thug roll:9")
        .says("kin")
        .never_says("14");
}

#[test]
fn streetdeal_takes_2_percent_a_level_off_one_purchase_a_day() {
    let mut table = party();
    let buy = "/gun buy Avenger black_market:true price:1000";
    table.run("/character edit Nelly skills:Streetdeal 7\n/life ability roll:2");
    table.ok(buy).says("860 eb").says("14% off");
    table.ok(buy).never_says("% off");
    table.refused("/life ability").says("tomorrow");
    table.run("/calendar advance 1\n/life ability roll:2\n/calendar advance 1");
    table.ok(buy);
    assert_eq!(books(&mut table, "Nelly")[0], "7140.00");
}

#[test]
fn gear_is_bought_with_the_discount_and_then_on_loan() {
    let mut table = party();
    table.run(
        "/character edit Nelly skills:Streetdeal 5, Resources 1
        /life ability skill:Streetdeal roll:9
        /life ability skill:Resources roll:9",
    );
    table.refused("/gear buy Laptop count:100");
    table
        .ok("/gear buy Cell Phone")
        .says("for 0 eb")
        .says("10% off 400 eb")
        .says("leaves 140 eb");
    table.ok("/gear buy Camera").says("for 10 eb");
    table.ok("/gear buy Camera").never_says("loan");
    assert_eq!(books(&mut table, "Nelly")[0], "9840.00");
    table
        .ok("/note list")
        .says("On loan, for 360 eb: Cell Phone")
        .says("On loan, for 140 eb: Camera");

    table.run("/calendar advance 30\n/life ability skill:Resources roll:9\n/calendar advance 1");
    table.ok("/gear buy Camera").says("for 150 eb");
}

#[test]
fn jury_rig_clears_a_jam() {
    let mut table = party();
    table.run("/character edit Rook skills:Jury Rig 5\n/set Nelly what:jam value:3");
    table
        .ok("/life ability Rook target:Nelly roll:4")
        .says("no longer jammed");
    assert_eq!(
        table.ok("/character show").data["weapons"][0]["jammed"],
        false
    );
}
