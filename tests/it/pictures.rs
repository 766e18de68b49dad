//! Pictures as they leave the program.

use crate::table::{Reply, Table};
use std::{fs::File, io::BufReader};

/// The pixels of the reply's one picture, as RGBA.
#[track_caller]
fn pixels(reply: &Reply) -> Vec<u8> {
    assert_eq!(reply.files.len(), 1, "{}", reply.text);
    let file = BufReader::new(File::open(&reply.files[0]).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert!(
        frame.width == 900 && (400..=900).contains(&frame.height),
        "{frame:?}"
    );
    pixels
}

#[test]
fn the_card_follows_each_change() {
    let mut table = Table::new();
    table.run("/rules preset name:realityhack\n/rules set setting:saves value:ask\n/character create name:Nelly stats:BODY 10");
    let mut card = pixels(&table.ok("/character show"));
    assert!(card == pixels(&table.ok("/character show")));
    for change in [
        "/armor wear item:Flak Vest",
        "/weapon add item:Uzi",
        "/damage amount:9 location:left_leg kind:bruise",
        "/damage amount:20 location:left_arm",
    ] {
        let changed = pixels(&table.run(change).ok("/character show"));
        assert!(changed != card, "{change}");
        card = changed;
    }
}

#[test]
fn awkward_names_break_no_picture_in_either_language() {
    let mut table = Table::new();
    for name in [
        &"W".repeat(60),
        "Jörg Größe",
        "Наташа",
        "🔥 Pyro 👩‍👩‍👧",
        "<b>&amp;</text>",
        "北京",
    ] {
        table.ok(&format!("/character create name:{name}"));
        table.ok(&format!("/armor wear item:{name} sp:12"));
        for language in [":lang de", ":lang en"] {
            pixels(table.switch(language).ok("/character show").says(name));
        }
        pixels(&table.ok(&format!("/layer inner:10 character:{name}")));
        pixels(&table.ok("/license show"));
    }
}

#[test]
fn a_player_gets_no_card_of_an_npc() {
    let mut table = Table::new();
    table.run("/character create name:Boss npc:true\n/damage amount:5 target:Boss location:torso");
    let for_gm = table.ok("/character show name:Boss");
    assert!(for_gm.private && !for_gm.files.is_empty());
    assert!(
        table
            .as_user("alice")
            .send("/character show name:Boss")
            .files
            .is_empty()
    );
}
