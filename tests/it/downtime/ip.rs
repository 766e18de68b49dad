use super::{all_refused, party};
use crate::table::Table;

#[track_caller]
fn buy(table: &mut Table, skill: &str) -> [i64; 2] {
    let data = table.ok(&format!("/ip spend skill:{skill}")).data;
    ["level", "cost"].map(|field| data[field].as_i64().unwrap())
}

#[test]
fn handgun_7_costs_60_and_karate_3_costs_80() {
    let mut table = party();
    table.run("/ip award 60 skill:Handgun\n/ip award 80 skill:karate\n:as alice");
    assert_eq!(buy(&mut table, "handgun"), [7, 60]);
    let karate = [(); 3].map(|()| buy(&mut table, "Karate"));
    assert_eq!(karate, [[1, 20], [2, 20], [3, 40]]);
    assert_eq!(table.ok("/ip show").data["total"], 0);
    table.ok("/check Handgun roll:5").says("Handgun 7");
}

#[test]
fn a_skills_own_go_first_and_switching_to_a_pool_strands_none() {
    let mut table = party();
    table.run(
        "/ip award 45 skill:Handgun
        /rules set ip value:pool
        /ip award 10
        /ip award 10 skill:Stealth",
    );
    assert_eq!(table.ok("/ip show").data["pool"], 20);
    assert_eq!(buy(&mut table, "Handgun"), [7, 60]);
    let left = table.ok("/ip show").data;
    assert_eq!([&left["pool"], &left["total"]], [5, 5]);
}

#[test]
fn a_button_comes_with_enough_and_buys_only_the_level_that_it_names() {
    let (mut table, label) = (party(), "Handgun 7 for 60 IP");
    assert!(!table.ok("/ip award 59 skill:Handgun").has_button(label));
    assert!(table.ok("/ip award 100 skill:Handgun").has_button(label));
    table.as_user("alice").ok("/character show");
    assert!(table.press("IP").private);
    assert_eq!(table.press(label).data["level"], 7);
    table.press("Undo");
    table.ok("/ip show");
    table.ok("/ip spend Handgun");
    table
        .refused(&format!(":press {label}"))
        .says("has changed");
}

#[test]
fn what_cannot_be_learned_is_refused() {
    let mut table = party();
    table.run("/character edit Nelly skills:Rifle 10\n/ip award 59 skill:Handgun");
    all_refused(
        &mut table,
        &[
            ("/ip spend Handgun", "takes 60 IP, and Nelly has 59"),
            ("/ip spend REF", "Stats cannot"),
            ("/ip spend Rifle", "highest level"),
            ("/ip spend Handgnu", "Handgun"),
            ("/ip spend Language", "one subject at a time"),
            ("/ip award 5 skill:Streetdeal", "another role's"),
            ("/ip award 5", "tied to the skill"),
            ("/ip award 0 skill:Handgun", "other than 0"),
            ("/ip award amount:-60 skill:Handgun", "Nelly has 59"),
            ("/ip award 100000 skill:Handgun", "at most"),
            (
                "/ip award 5 character:Rook, Nelly skill:Rifle",
                "Nelly has Rifle at 10",
            ),
            ("/ip study", "Give a `skill`"),
            ("/ip study Handgun", "as far as level 2"),
        ],
    );
    table.ok("/ip award 5 skill:Combat Sense");
}

#[test]
fn study_gives_one_a_day_until_level_2_is_paid_for() {
    let mut table = party();
    assert_eq!(table.ok("/ip study Stealth").data["days"], 40);
    table
        .ok("/calendar advance 25")
        .says("gains 25 IP by study");
    assert_eq!(buy(&mut table, "Stealth"), [1, 20]);
    table
        .ok("/calendar advance 99")
        .says("gains 15 IP")
        .says("all that it can teach");
    assert_eq!(buy(&mut table, "Stealth"), [2, 20]);
    table.run("/ip study Driving\n/ip study stop:true\n/calendar advance 9");
    assert_eq!(table.ok("/ip show").data["total"], 0);
}

#[test]
fn a_teacher_must_be_better_and_teaches_up_to_the_mean_with_teaching() {
    let mut table = party();
    let lesson = "/ip award 5 skill:Handgun teacher:Rook";
    for (skills, cause) in [
        ("Handgun 6, Teaching 10", "must be better"),
        ("Handgun 9, Teaching 4", "up to level 6"),
    ] {
        table.ok(&format!("/character edit Rook skills:{skills}"));
        table.refused(lesson).says(cause);
    }
    table.ok("/character edit Rook skills:Teaching 5");
    table
        .refused("/ip award 6 skill:Handgun teacher:Rook")
        .says("1 to 5");
    assert_eq!(table.ok(lesson).data["ip"], 5);
}

#[test]
fn an_npcs_ip_stay_behind_the_screen() {
    let mut table = party();
    let reply = table.ok("/ip award 10 character:party, Thug skill:Rifle");
    assert!(!reply.says("Nelly, Rook").never_says("Thug").private);
    assert!(reply.has_button("Rook: Rifle 1 for 10 IP"));
    assert!(!reply.buttons.concat().contains("Thug"));
    assert!(table.ok("/ip spend Rifle character:Thug").private);
}
