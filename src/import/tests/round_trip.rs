use super::*;
use crate::{
    campaign::{ChannelId, Fight},
    dice::Formula,
    import::note::{Guess, Omission},
    rules::{
        Coverage, DamageKind, Edge, Fitting, Harm, Location, Preset, Settings, Stats, WeaponKind,
        names, street::Eurobucks, testing::seeded,
    },
};
use proptest::{collection::vec, prelude::*, sample::select};

fn name() -> impl Strategy<Value = String> {
    let awkward = select(
        &[
            "=SUM(A1)",
            "+49 Rider",
            "@home",
            "'Nam",
            "O\"Neil, Jr; III",
            "Жанна 🔫",
            "Total",
            "None",
            "7",
            "# 1",
            "Doc \u{200b}",
        ][..],
    );
    let names = prop_oneof![
        awkward.prop_map(String::from),
        "[A-Za-zäß0-9 ,;\"'=<&-]{1,20}"
    ];
    names.prop_filter_map("a name", |name| names::tidy(&name).ok())
}

fn any_weapon() -> impl Strategy<Value = Weapon> {
    let own = (
        "(3 )?Zz[a-z]{3} (with Scope|Mag 8|· B, C|\\(Mk 2\\)|5\" M|[A-Z][0-9])",
        select(DamageKind::ALL),
        proptest::option::of(select(Edge::ALL)),
        proptest::option::of(select(&["Martial Art (Karate)", "Fencing"][..])),
        select(&Tables::built_in().ammo),
        select(WeaponKind::ALL),
        1..9_u32,
        -3..4,
        1..60,
        proptest::option::of(1..9),
    )
        .prop_map(
            |(name, damage_kind, edge, skill, ammo, kind, dice, accuracy, rof, blast)| {
                let mut weapon = Weapon {
                    accuracy,
                    damage_kind,
                    edge,
                    blast,
                    skill: skill.map(String::from),
                    ..Weapon::new(name, kind, Formula::dice(dice, 6))
                };
                if kind.is_gun() {
                    weapon.set_rof(rof);
                    weapon.load(&ammo);
                }
                weapon
            },
        );
    prop_oneof![select(&Tables::built_in().weapons), own]
}

fn any_armor() -> impl Strategy<Value = Armor> {
    let own = (
        "Zz[a-z]{3}",
        vec(select(Location::ALL), 1..4),
        1..30,
        0..9,
        0..3,
    )
        .prop_map(|(name, covers, sp, more, ev)| {
            let mut piece = Armor {
                ev,
                ..Armor::soft(name, sp, Coverage::from(covers.clone()))
            };
            piece.sp[covers[0]] += more;
            piece
        });
    prop_oneof![select(&Tables::built_in().armor), own]
}

prop_compose! {
    fn any_character()(
        name in name(),
        npc: bool,
        stats in proptest::array::uniform9(1..=20),
        skills in vec((select(&Tables::built_in().skills), 1..=10), 0..6),
        (hundredths, reputation, kill, bruise) in (0..10_000_000_i64, -5..10, 0..20, 0..30),
        weapons in vec((any_weapon(), select(Fitting::ALL)), 0..3),
        armor in vec(any_armor(), 0..4),
    ) -> Character {
        let mut character = Character::new(name, (!npc).then(|| UserId("gm".into())));
        (character.stats, character.reputation) = (Stats::from_array(stats), reputation);
        character.money = Eurobucks::rounded(rust_decimal::Decimal::new(hundredths, 2)).unwrap();
        character.body.mark(Harm::new(kill, bruise));
        for (skill, level) in skills {
            character.learn(&skill.name, level).unwrap();
        }
        for (weapon, fitting) in weapons.into_iter().unique_by(|(weapon, _)| weapon.name.clone()) {
            let place = character.arm_with(weapon).unwrap();
            character.weapons[place].fittings.insert(fitting);
        }
        for piece in armor {
            // What does not fit is left off.
            let _ = character.body.armor.put_on(piece);
        }
        character
    }
}

fn any_cast() -> impl Strategy<Value = Vec<Character>> {
    vec(any_character(), 1..4).prop_map(|cast| {
        cast.into_iter()
            .unique_by(|c| names::fold(&c.name))
            .collect()
    })
}

fn here() -> ChannelId {
    ChannelId("here".into())
}

fn restored(json: &[u8]) -> Result<Campaign, Error> {
    campaign(&Document::open(json)?, &Campaign::default(), &here())
        .map(|restored| restored.campaign)
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { cases: 48, ..seeded() })]

    #[test]
    fn characters_come_back_from_json(cast in any_cast()) {
        prop_assert_eq!(people(Export::Characters(cast.clone()).to_json().unwrap()).unwrap().taken, cast);
    }

    #[test]
    fn characters_come_back_from_csv(cast in any_cast(), separator in select(&b",;"[..])) {
        let campaign = Campaign::default();
        let csv = characters_as_csv(&cast, &Lookup::new(&campaign, Tables::built_in()), separator);
        prop_assert_eq!(people(&csv).unwrap().taken, cast, "{}", String::from_utf8_lossy(&csv));
    }

    #[test]
    fn a_campaign_comes_back(cast in any_cast(), weapons in vec(any_weapon(), 0..3), armor in any_armor(), preset in select(Preset::ALL), today in 0..900_u16) {
        let mut campaign = Campaign { settings: Settings::default().with_preset(preset), ..Campaign::default() };
        campaign.calendar.today = today.into();
        for mut character in cast {
            character.owner = character.owner.map(|_| UserId("somebody".into()));
            character.status.stunned = true;
            campaign.add(character).unwrap();
        }
        for item in weapons.into_iter().map(Item::Weapon).chain([Item::Armor(armor)]) {
            campaign.stock(item).unwrap();
        }
        campaign.fights.insert(here(), Fight { round: 2, ..Fight::default() });
        prop_assert_eq!(restored(&Export::of_campaign(&campaign).to_json().unwrap()), Ok(campaign));
    }
}

fn small_campaign() -> Campaign {
    let mut campaign = Campaign::default();
    campaign.add(person(fixture("block.txt"))).unwrap();
    campaign
}

#[test]
fn an_edited_export_is_checked() {
    let json =
        String::from_utf8(Export::of_campaign(&small_campaign()).to_json().unwrap()).unwrap();
    let edited =
        |from: &str, to: &str| restored(json.replacen(from, to, 1).as_bytes()).unwrap_err();
    assert_eq!(
        edited("\"version\": 2", "\"version\": 3"),
        Error::NewerExport { version: 3 }
    );
    assert!(matches!(
        edited("\"version\": 2", "\"version\": \"2\""),
        Error::BrokenExport { .. }
    ));
    assert!(matches!(
        edited("\"ref\": 10", "\"ref\": 2147483647"),
        Error::Flaw(_)
    ));
    assert!(matches!(
        edited("\"ref\": 10", "\"ref\": \"fast\""),
        Error::BrokenExport { .. }
    ));
    assert!(matches!(
        edited("\"1\": {", "\"4294967295\": {"),
        Error::Flaw(_)
    ));
    assert_eq!(
        edited("\"stats\"", "\"Stats\""),
        Error::UnknownKey("campaign.characters.1.Stats".into())
    );
    assert!(matches!(
        edited("\"1\": {", r#""1": {"name": "Pasted in"}, "1": {"#),
        Error::BrokenExport { field, detail, .. }
            if field == "campaign.characters" && detail.contains("duplicate key")
    ));
    assert!(matches!(
        edited("\"catalog\": []", r#""catalog": [{"ammo": {"name": "Zz", "thruogh": "2"}}]"#),
        Error::BrokenExport { detail, .. } if detail.contains("thruogh")
    ));
    assert!(matches!(
        edited("\"last_id\": 1", "\"last_id\": 2147483646"),
        Error::Flaw(flaw) if flaw.field == "last_id"
    ));
    assert!(matches!(
        restored(&json.as_bytes()[..json.len() / 2]),
        Err(Error::BrokenJson { .. })
    ));
}

/// Fails when a map is added that keeps the last of two values, as serde's own do.
#[test]
fn no_object_of_an_export_may_hold_a_key_twice() {
    let released = restored(&fixture("../releases/0.1.0/export.json")).unwrap();
    let json = String::from_utf8(Export::of_campaign(&released).to_json().unwrap()).unwrap();
    let objects = json.match_indices("{\n").map(|(at, _)| at).collect_vec();
    assert!(objects.len() > 50);
    for at in objects {
        let (key, rest) = json[at + 1..].split_once(": ").unwrap();
        let mut values = serde_json::Deserializer::from_str(rest).into_iter();
        let value: serde_json::Value = values.next().unwrap().unwrap();
        let twice = format!("{}{key}: {value},{}", &json[..=at], &json[at + 1..]);
        assert!(restored(twice.as_bytes()).is_err(), "{key}: {value}");
    }
}

#[test]
fn a_file_plants_no_command_and_no_gm() {
    let mut campaign = small_campaign();
    campaign.gms.insert(UserId("stranger".into()));
    let json = String::from_utf8(Export::of_campaign(&campaign).to_json().unwrap()).unwrap();
    let planted = json.replace("\"gm\": {}", "\"gm\": {\"last_roll\": \"campaign delete\"}");
    assert_ne!(planted, json);
    let back = restored(planted.as_bytes()).unwrap();
    assert!(
        back.gms.is_empty()
            && back
                .players
                .values()
                .all(|player| player.last_roll.is_none())
    );
}

#[test]
fn a_player_brings_neither_npcs_nor_licences_nor_ties() {
    let applying = r#"{"format": "firefight", "version": 1, "characters": [
        {"name": "Kit", "status": {"opening": 9}, "street": {"fakes": [
            {"credential": {"endorsement": "dealer"}, "quality": 99, "forger": 3}]}}]}"#;
    let document = Document::open(applying.as_bytes()).unwrap();
    let user = UserId("player".into());
    let arrival = Arrival {
        is_gm: false,
        ..gm(&user)
    };
    let imported =
        characters(&document, arrival, &Campaign::default(), Tables::built_in()).unwrap();
    assert_eq!(imported.taken, [Character::new("Kit", Some(user.clone()))]);
    assert_eq!(
        remarks(&imported),
        [&Guess::OwnInsteadOfNpc.into(), &Omission::Licenses.into()]
    );
}

#[test]
fn a_players_file_holds_no_more_than_they_could_type() {
    let file =
        r#"{"format": "firefight", "version": 1, "characters": [{"name": "Kit", "boost": 99}]}"#;
    let (document, user) = (
        Document::open(file.as_bytes()).unwrap(),
        UserId("player".into()),
    );
    let import = |is_gm| {
        let arrival = Arrival { is_gm, ..gm(&user) };
        characters(&document, arrival, &Campaign::default(), Tables::built_in())
    };
    assert!(import(true).is_ok() && import(false).is_err());
}

#[test]
fn rolls_that_were_saved_here_survive_an_import() {
    let user = UserId("gm".into());
    let saving = |mut campaign: Campaign, rolls: [(&str, &str); 2]| {
        let saved = &mut campaign.players.or_default(user.clone()).saved_rolls;
        saved.extend(rolls.map(|(name, dice)| (name.into(), dice.into())));
        campaign
    };
    let exported = saving(small_campaign(), [("a", "1d4"), ("b", "1d6")]);
    let empty = saving(Campaign::default(), [("b", "1d8"), ("c", "1d10")]);
    let document = Document::open(&Export::of_campaign(&exported).to_json().unwrap()).unwrap();
    let merged = campaign(&document, &empty, &here()).unwrap().campaign;
    let saved = &merged.players.get(&user).unwrap().saved_rolls;
    assert_eq!(saved.values().join(" "), "1d4 1d8 1d10");
}
