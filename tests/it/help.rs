//! `/help` and `/rules explain`.

use crate::table::{Table, transcript};

const NOTICE: &str = "Firefight is unofficial content provided under the Homebrew Content Policy of R. Talsorian Games and is not approved or endorsed by RTG. This content references materials that are the property of R. Talsorian Games and its licensees.";

#[test]
fn the_publishers_notice_is_word_for_word_in_each_language() {
    let mut table = Table::new();
    assert!(table.ok("/help").says(NOTICE).private);
    table.press("Credits").says("© Karsten");
    table.switch(":lang de").ok("/help").says(NOTICE);
    let readme =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/README.md")).unwrap();
    assert!(readme.replace("\n> ", " ").contains(NOTICE));
}

#[test]
fn each_job_leads_to_its_commands_and_a_trial_is_private_and_saves_nothing() {
    let mut table = Table::new();
    table.run(
        "/campaign start
:as alice
/character create Nelly",
    );
    let state = |table: &mut Table| [table.ok("/log").text, table.ok("/me show").text];
    let before = state(&mut table);
    for job in ["Dice", "Fighting", "The street", "Your character"] {
        table.ok("/help").says(job);
        let page = table.press(job);
        let trial = table.press(&page.buttons[0]);
        assert!(
            trial.says("nothing was saved").private && trial.buttons.is_empty(),
            "{job}"
        );
    }
    assert_eq!(state(&mut table), before);
    table.refused("/again");
    table.press("/armor").says("/armor repair");
    table.press("/armor wear").says("/armor wear item:");
    table.press("All commands").says("/gamble…");
}

#[test]
fn the_first_steps_name_commands_that_exist() {
    let mut table = Table::new();
    let start = table.ok("/help");
    let mut texts = vec![start.text];
    for page in ["New player", "New GM"] {
        table.ok("/help");
        texts.push(
            table
                .press(page)
                .says("1. ")
                .says("2. ")
                .says("3. ")
                .text
                .clone(),
        );
    }
    let quoted = texts
        .iter()
        .flat_map(|text| text.split('`').skip(1).step_by(2));
    let commands: Vec<_> = quoted.filter(|text| text.starts_with('/')).collect();
    assert!(commands.len() > 20);
    for command in commands {
        table
            .ok(&format!("/help command:{command}"))
            .says("Examples")
            .says(command);
    }
}

/// In the order of the pages, as their reader would type them.
#[test]
fn the_guides_own_examples_work_in_each_language() {
    let files = [
        include_str!("../../src/view/locales/en/help.ftl"),
        include_str!("../../src/view/locales/de/help.ftl"),
    ];
    for file in files {
        let quoted = file.split('`').skip(1).step_by(2);
        let examples = quoted.filter(|text| text.starts_with('/') && text.contains([':', '+']));
        let mut table = Table::new();
        let (early, late): (Vec<_>, Vec<_>) =
            examples.partition(|line| !line.contains("Ganger 1") && !line.starts_with("/check"));
        assert!(early.len() > 5);
        table.run(&[early, late].concat().join("\n"));
    }
}

#[test]
fn every_example_in_the_manual_works() {
    let mut table = Table::new();
    table.write("gang.csv", "Name,REF,BODY,Handgun\nRazor,8,7,5\n");
    table.write(
        "guns.csv",
        "Name,Type,Damage,Shots,ROF,Range\nZip Gun,pistol,1d6,1,1,20\n",
    );
    table.run(include_str!("../../src/commands/help/examples.txt"));
}

#[test]
fn a_commands_page_is_found_as_people_type_it() {
    let mut table = Table::new();
    for typed in ["armor wear", "/armor wear", "Armor-Wear", "wear"] {
        table
            .ok(&format!("/help command:{typed}"))
            .says("/armor wear item:");
    }
    table.refused("/help shooot").says("/shoot");
}

#[test]
fn a_rule_comes_with_its_source_and_this_campaigns_settings() {
    let mut table = Table::new();
    table
        .ok("/rules explain topic:armor")
        .says("Mike Pondsmith")
        .says("armor_scale: full");
    table.ok("/rules preset name:realityhack");
    table
        .as_user("alice")
        .ok("/rules explain Panzerung")
        .says("armor_scale: two_thirds");
    table
        .ok("/rules explain head_double")
        .says("head_double: before_btm");
    for topic in ["gambler", "showdown"] {
        table
            .ok(&format!("/rules explain {topic}"))
            .says("© Karsten")
            .says("Ours");
    }
    table.refused("/rules explain recoyl");
    table.press("Recoil").says("Derek Quintanar");
}

#[test]
fn every_topic_in_the_menu_opens_in_each_language() {
    let mut table = Table::new();
    for language in ["en", "de"] {
        let topics = table
            .switch(&format!(":lang {language}"))
            .ok("/rules explain")
            .choices;
        assert!(topics.len() > 20);
        for topic in topics {
            table.press(&topic).says(&topic).says("•");
        }
    }
}

#[test]
fn pages_as_they_read() {
    insta::assert_snapshot!(transcript(
        1,
        "/help\n/help roll\n/help armor\n/rules explain cover\n/rules explain btm"
    ));
}
