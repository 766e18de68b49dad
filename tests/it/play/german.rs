//! An evening in German, and which language a reply is in.

use crate::table::Table;

/// Anna's Jörg, made with German names, and an unarmored Ben. The GM is at the keyboard.
fn table() -> Table {
    let mut table = Table::new();
    table.run(
        ":lang de
        :as anna
        /character create name:Jörg stats:Reflexe 9 KPB 8 Glück 5 skills:Pistole 6, Boxen 3
        /armor wear item:Hautverstärker
        /armor wear item:Leichte Panzerjacke
        /weapon add item:Sternmeyer Type 35 fittings:Laservisier
        /weapon add item:Messer
        :as ben
        /character create name:Ben
        :as gm
        /rules set setting:saves value:ask",
    );
    table
}

#[test]
fn a_shot_is_told_in_german_from_german_words() {
    let mut table = table();
    table.as_user("anna");
    table
        .ok("/shoot target:Ben range:mittel modifier:Hinterhalt roll:7 location:linkes Bein damage:9")
        .says("Jörg verwundet Ben: 7 Schaden, Schwer")
        .says("Auf Ben, mittel: REF 9 + Pistole 6 + W10 [7, getippt]")
        .says("Laservisier 1 + Hinterhalt 5 = 28 gegen 20 · Treffer")
        .says("linkes Bein (getippt) · 9 (getippt) · SP 0 → 9 · BTM 2 → 7 Schaden")
        .says("Für Ben steht ein Betäubungswurf an.");
    table
        .press("Rückgängig")
        .says("Zurückgenommen: Jörg verwundet Ben");
    table
        .refused("/shoot target:Ben mode:Salve")
        .says("Sternmeyer Type 35 ist keine Automatikwaffe");
    table
        .refused("/check skill:Pistle")
        .says("keine Fertigkeit „Pistle“")
        .says("Meintest du: Pistole?");
}

#[test]
fn a_sheet_reads_german_while_its_data_stays_english() {
    let sheet = table().ok("/character show name:Jörg");
    sheet
        .says("GLÜCK 5 · MA 6 · KPB 8")
        .says("Pistole 6, Kampfkunst (Boxen) 3")
        .says("Leichte Panzerjacke (SP 14, Torso, Arme)")
        .says("Messer (1W6, Klinge)");
    assert_eq!(sheet.data["skills"]["Handgun"], 6);
    assert_eq!(sheet.data["weapons"][1]["name"], "Knife");
    assert_eq!(sheet.data["sp"]["torso"], 19);
}

#[test]
fn the_sheets_form_can_be_sent_back_as_it_was_filled_in() {
    let mut table = table();
    table.run("/character edit name:Jörg role:Solo skills:Folter/Drogen widerstehen 2");
    let before = table.ok("/character show name:Jörg").data;
    let form = table.ok("/character edit name:Jörg");
    form.says("KPB 8").says("Kampfsinn 0");
    let filled = form.text.split("(jetzt: ").skip(1);
    let filled: Vec<_> = filled.filter_map(|rest| rest.split(")\n").next()).collect();
    table.ok(&format!(":submit stats:{} skills:{}", filled[0], filled[1]));
    assert_eq!(table.ok("/character show name:Jörg").data, before);
}

#[test]
fn the_rest_of_an_evening_leaves_no_english() {
    let evening = "/help command:shoot
        /rules explain topic:Salve
        /character import text:Razor REF 8 KPB 7 Fertigkeiten: Pistole 6 Panzerung: Flakweste
        /catalog show item:Flakweste
        /layer inner:Hautverstärker 10 middle:Leichte Panzerjacke outer:Flakweste ref:8
        /tailor garment:Jacke leather:ja options:Leuchtflächen sp:16
        /license apply character:Jörg class:C type:2 roll:9
        /license check character:Jörg carry:Verdeckt
        /odds check character:Jörg skill:Pistole difficulty:schwer
        /npc spawn template:Ganger count:2
        /fight start
        /cover character:Ganger 1 behind:Ziegelmauer
        /melee attacker:Jörg target:Ganger 2 weapon:Messer
        /fight end anyway:ja
        /calendar advance days:90
        /log";
    let english = [
        "the", "and", "against", "of", "with", "is", "d10", "Handgun", "Melee", "Vest", "Jacket",
        "Knife", "BODY",
    ];
    let mut table = table();
    for line in evening.lines() {
        let reply = table.ok(line.trim());
        // What stands between backticks is to be typed.
        let prose = reply.text.split('`').step_by(2);
        let prose = prose.chain(reply.buttons.iter().map(String::as_str));
        let mut words = prose.flat_map(|part| part.split(|c: char| !c.is_alphanumeric()));
        let left = words.find(|word| english.contains(word));
        assert_eq!(left, None, "{line}\n{}", reply.text);
    }
}

#[test]
fn every_value_that_set_offers_in_german_is_understood() {
    let mut table = table();
    table.run("/fight start");
    let settable = table.complete("/set character:Jörg what:");
    assert!(settable.len() > 20, "{settable:?}");
    for what in settable {
        let line = format!("/set character:Jörg what:{what} value:");
        let examples = table.complete(&line);
        assert!(!examples.is_empty(), "{what}");
        for example in examples {
            table.ok(&format!("{line}{example}"));
        }
        table.run("/set character:Jörg what:alive value:ja\n/fight join character:Jörg");
    }
}

#[test]
fn replies_follow_the_users_locale_until_the_campaign_sets_a_language() {
    let mut table = table();
    for (setting, locale, title) in [
        ("auto", "de", "2 Charaktere"),
        ("auto", "en", "2 characters"),
        ("de", "en", "2 Charaktere"),
        ("en", "de", "2 characters"),
    ] {
        table.ok(&format!("/rules set setting:language value:{setting}"));
        table.switch(&format!(":lang {locale}"));
        table.ok("/character list").says(title);
    }
}

#[test]
fn the_log_is_in_its_readers_language() {
    let mut table = table();
    table.ok("/log").says("Jörg zieht an: Leichte Panzerjacke");
    table.switch(":lang en");
    table.ok("/log").says("Jörg puts on: Light Armor Jacket");
}
