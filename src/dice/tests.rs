//! The notation from text to working.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Parsed, Problem, Rng, Scripted, parse};

fn sheet(name: &str) -> Option<i32> {
    let letters = name.chars().filter(|c| c.is_alphanumeric());
    match letters.collect::<String>().to_lowercase().as_str() {
        "ref" => Some(8),
        "heavy" => Some(1),
        "heavyweapons" => Some(4),
        "dodgeescape" => Some(5),
        "awarenessnotice" => Some(6),
        "pilotgyro" => Some(2),
        "würfelglück" => Some(3),
        _ => None,
    }
}

fn parsed(text: &str) -> Parsed {
    parse(text, &sheet).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn check(text: &str, faces: &[u32], working: &str, total: i64) {
    let mut dice = Scripted::new(faces.iter().copied());
    let rolls = parsed(text).roll(&mut dice).unwrap();
    assert_eq!(
        (rolls[0].to_string().as_str(), rolls[0].total()),
        (working, total)
    );
    assert!(dice.is_spent());
}

#[test]
fn case_spaces_dashes_and_german_make_no_difference() {
    for (typed, clean) in [
        ("1D10+5", "1d10+5"),
        ("D6", "1d6"),
        ("2W6 + 1", "2d6+1"),
        ("1d10−2", "1d10-2"),
        ("1d10–2", "1d10-2"),
        ("\u{feff}1d10\u{a0}-\u{202f}2\u{200b}", "1d10-2"),
        ("1d10 -2", "1d10-2"),
        ("+1d10 + +2", "1d10+2"),
        ("d%", "1d100"),
        ("2d6×10÷3", "2d6*10/3"),
        ("4D6K3", "4d6kh3"),
        ("4d6d1", "4d6dl1"),
        ("2d20kl", "2d20kl1"),
        ("4d6kh3!ro=1", "4d6ro1!kh3"),
        ("5d10CS≥7", "5d10cs>=7"),
        ("6 # 4d6", "6#4d6"),
    ] {
        assert_eq!(parsed(typed), parsed(clean), "{typed}");
    }
}

#[test]
fn arithmetic_has_the_usual_precedence_and_rounds_down() {
    check("1d1 + 4 * 10", &[1], "1d1 [1] + 4 * 10", 41);
    check("(1d1+4)*10", &[1], "(1d1 [1] + 4) * 10", 50);
    check("1d6 + -1", &[4], "1d6 [4] + -1", 3);
    check("10-3-2", &[], "10 - 3 - 2", 5);
    check("55/4", &[], "55 / 4", 13);
    check("-7/2", &[], "-7 / 2", -4);
    check("7/-2", &[], "7 / -2", -4);
    check("1d6/2", &[1], "1d6 [1] / 2", 0);
}

#[test]
fn modifiers_show_in_the_working() {
    check("1d10!", &[10, 10, 3], "1d10! [10+10+3]", 23);
    check("4d6kh3+2", &[6, 5, 3, 1], "4d6kh3 [6, 5, 3, (1)] + 2", 16);
    check("3d6kl1", &[4, 2, 5], "3d6kl1 [(4), 2, (5)]", 2);
    check("4d6dh1dl1", &[4, 1, 6, 2], "4d6dh1dl1 [4, (1), (6), 2]", 6);
    check("2d6ro1", &[1, 1, 4], "2d6ro1 [1→1, 4]", 5);
    check("1d6rr<3", &[1, 2, 5], "1d6rr<3 [1→2→5]", 5);
    check("3d10cs>=7", &[7, 6, 10], "3d10cs>=7 [7✓, 6, 10✓]", 2);
    check("2d10!kh1", &[10, 1, 9], "2d10!kh1 [10+1, (9)]", 11);
    check("2d10!cs>7", &[10, 8, 2], "2d10!cs>7 [10✓+8✓, 2]", 2);
    check("1d6ro1!", &[1, 6, 1, 2], "1d6ro1! [1→6+1→2]", 8);
}

#[test]
fn other_bots_notation_means_what_it_means_there() {
    for (theirs, ours) in [
        ("1d10 e10", "1d10!o"),
        ("1D10 E", "1d10!o"),
        ("4d10 e8 + 2", "4d10!o>=8+2"),
        ("1d10 ie10", "1d10!"),
        ("1d10+5 ie10 attack", "1d10!+5 attack"),
        ("6d10 t7", "6d10cs>=7"),
        ("6d10 tl3", "6d10cs<=3"),
        ("4d10 t8 ie9 f1", "4d10!>=9cs>=8f1"),
        ("1d6 t4f1ie6", "1d6!cs>=4f1"),
        ("1d10 cpr", "1d10!oi1"),
        ("cpr + REF", "1d10!oi1+REF"),
        ("1d10 i1 e10", "1d10!oi1"),
        ("1d20 adv", "2d20dl1"),
        ("1d20+5 dis stealth", "2d20dh1+5 stealth"),
        ("4d6 k3", "4d6kh3"),
        ("4d6 d1", "4d6dl1"),
        ("4d6 r2", "4d6ro<=2"),
        ("4d6 irg5", "4d6rr>=5"),
        ("6 4d6", "6#4d6"),
        ("(Attack) 1d20 + 5", "1d20+5 Attack"),
        ("2d6 ! fire", "2d6 fire"),
        ("!r 1d10e10", "1d10!"),
        ("3d6e>4", "3d6!>=5"),
        ("4d6pl1", "4d6dl1"),
        ("1d6[fire] + 2 [ring] + 1", "1d6+2+1"),
        ("/r 3d6!>5", "3d6!>=5"),
        ("5d6!!kh3", "5d6!kh3"),
    ] {
        assert_eq!(parsed(theirs), parsed(ours), "{theirs}");
    }
    check("1d10 e10", &[10, 10], "1d10!o [10+10]", 20);
    check("2d10 cpr", &[1, 10, 10, 1], "2d10!oi1 [1-10, 10+1]", 2);
    check("3d10 t7 f1", &[7, 1, 9], "3d10cs>=7f1 [7✓, 1✗, 9✓]", 1);
}

#[test]
fn what_bots_disagree_on_is_refused_with_our_spelling() {
    for (theirs, ours) in [
        ("4d6r1+2", &["4d6ro1+2", "4d6rr1+2"][..]),
        ("4d6r<2", &["4d6ro<=2", "4d6rr<=2"]),
        ("5d10>7f1", &["5d10cs>=7f1"]),
        ("1d10+5 > 15", &[]),
        ("2d6x10", &["2d6*10"]),
        ("3x1d6", &["3#1d6", "3*1d6"]),
        ("1d10e8", &["1d10!8", "1d10!o>=8"]),
        ("+d20", &["2d20kh1", "1d20"]),
        ("10d6 e6 k8 +4", &["10d6!okh8 +4"]),
        ("6d10 + 2 t7", &["6d10cs>=7 + 2"]),
    ] {
        assert_eq!(parse(theirs, &sheet).expect_err(theirs).instead, ours);
    }
}

#[test]
fn the_longest_known_name_wins() {
    let text = "1d10! + REF + Heavy Weapons to hit";
    check(text, &[7], "1d10! [7] + REF 8 + Heavy Weapons 4", 19);
    assert_eq!(parsed(text).label.as_deref(), Some("to hit"));
    assert!(parsed(text).expr.uses_names() && !parsed("1d10 REF").expr.uses_names());
    check(
        "Dodge & Escape-ref/2",
        &[],
        "Dodge & Escape 5 - ref 8 / 2",
        1,
    );
    check(
        "(Awareness/Notice)*Pilot (Gyro)",
        &[],
        "(Awareness/Notice 6) * Pilot (Gyro) 2",
        12,
    );
    check("Würfelglück+w6", &[2], "Würfelglück 3 + 1d6 [2]", 5);
}

#[test]
fn words_after_the_dice_are_the_label() {
    for label in [
        "please hit",
        "9mm at Ganger 2",
        "with the AK-47",
        "X-22 for R&D",
        "hand-to-hand, go!",
        "(quietly)",
        "roll for damage",
        "kill shot - head",
        "Awareness/Notice",
        "rocket vs 15",
        "<@123> 🎲",
        "I shoot",
        "i try again",
        "e-mail the fixer",
        "CPR on Razor",
        "T800 sighted",
        "B52",
        "alien attack",
        "disguise",
        "advance",
        "fire",
    ] {
        let line = parsed(&format!("1d10 {label} "));
        assert_eq!(line.label.as_deref(), Some(label));
        assert_eq!(line.expr, parsed("1d10").expr);
    }
    assert_eq!(parsed("1d10 # stealth").label.as_deref(), Some("stealth"));
    assert_eq!(parsed("1d10  ").label, None);
}

#[test]
fn an_error_names_its_cause_and_its_place() {
    use Problem::*;
    for (marked, problem) in [
        ("1d10 +«»", MissingValue),
        ("1d10 + «*» 2", MissingValue),
        ("(«)»", MissingValue),
        ("1d10 «2d6»", Leftover),
        ("2 «d6»", Leftover),
        ("1d10 «5»", Leftover),
        ("2«(1d6)»", Leftover),
        ("2«^3»", Leftover),
        ("1d10, «2d6»", Leftover),
        ("1d10 attack «+5»", Leftover),
        ("1d10 attack«-2»", Leftover),
        ("1d10 REF«-2»", Leftover),
        ("1d10 attack «-» REF", Leftover),
        ("1d10 attack «+» luck", Leftover),
        ("1d10 then «W6»", Leftover),
        ("(1d10 «fire)»", Leftover),
        ("«9999999d999999999»", TooManyDice),
        ("«5001d6+5000d6»", TooManyDice),
        ("«21#500d100»", TooManyDice),
        ("«1d1000001»", TooManySides),
        ("«0#»1d6", Repeats),
        ("«101#»1d6", Repeats),
        ("«99999999999999999999»", Overflow),
        ("«1d1!»", Endless),
        ("«1d6rr<7»", Endless),
        ("«1d6rr<6!»", Endless),
        ("«1d1rr1»", Endless),
        ("«0d6»", Zero),
        ("«1d0»", Zero),
        ("«4d»F", MissingSides),
        ("4d6«rr<»", MissingFaces),
        ("«2d6kh3»", Keep),
        ("«2d6dl2»", Keep),
        ("1d10!ro1«!»", RepeatedModifier),
        ("4d6«r1»", BareReroll),
        ("4d6«r<2»", BareReroll),
        ("2d6«x10»", BareX),
        ("1d10«x»", BareX),
        ("3 «x» 1d6", BareX),
        ("3«x1d6»", BareX),
        ("5d10«>7»", BareComparison),
        ("5d10 «>=» 7", BareComparison),
        ("2d6«damage»", UnknownModifier),
        ("4d6 + 1d4 + 2 «kh3»", UnknownModifier),
        ("1d20 stealth «adv»", UnknownModifier),
        ("8d6 «d6»", Leftover),
        ("«6d10 f1»", Mismatched),
        ("«4d6 i1 k3»", Mismatched),
        ("«1d6!>=1»", Endless),
        ("6d10 «t7ds10»", Foreign),
        ("6d10 t7 «b1»", Foreign),
        ("5d6 «km3»", Foreign),
        ("1d10 «wit» + 5", Foreign),
        ("3d8 «gb»", Foreign),
        ("3d6!«p»", UnknownModifier),
        ("4d6«mi2»", UnknownModifier),
        ("1d10 «!»", UnknownModifier),
        ("1d6*1«.5»", Fraction),
        ("«(»1d6+1", Unclosed),
        ("1d6+1«)»", Unopened),
        ("1d10 + «Hëavy Wepons» + 2", UnknownName),
    ] {
        let error = parse(&marked.replace(['«', '»'], ""), &sheet).expect_err(marked);
        let (before, at, after) = error.split();
        assert_eq!(
            (format!("{before}«{at}»{after}").as_str(), error.problem),
            (marked, problem)
        );
    }
}

#[test]
fn the_limits_are_exact() {
    let problem = |text: &str| parse(text, &sheet).err().map(|error| error.problem);
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(problem(&nested(32)), None);
    assert_eq!(problem(&nested(33)), Some(Problem::TooDeep));
    assert_eq!(problem(&format!("1 {}", "ü".repeat(498))), None);
    assert_eq!(
        problem(&format!("1 {}", "ü".repeat(499))),
        Some(Problem::TooLong)
    );
    assert_eq!(problem("10000d1000000"), None);
    assert_eq!(problem(" "), Some(Problem::Empty));
    check(&["1"; 250].join("+"), &[], &["1"; 250].join(" + "), 250);
}

#[test]
fn a_roll_that_cannot_finish_is_an_error() {
    let problem = |text| parsed(text).roll(&mut Rng::seeded(1)).unwrap_err().problem;
    assert_eq!(problem("1d6/(1d1-1)"), Problem::DivisionByZero);
    assert_eq!(problem("9999999999*9999999999"), Problem::Overflow);
    assert_eq!(problem("9000d2!"), Problem::TooManyDice);
    assert_eq!(problem("100#1d1000000rr>1"), Problem::TooManyDice);
}

#[test]
fn very_many_dice_are_shortened_but_still_add_up() {
    check(
        "101d1+2d1",
        &[1; 103],
        "101d1 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, … = 101] + 2d1 [1, 1]",
        103,
    );
    let rolls = parsed("20#500d100").roll(&mut Rng::seeded(1)).unwrap();
    assert_eq!(rolls.len(), 20);
    assert!(rolls.iter().all(|roll| roll.to_string().len() < 80));
}

#[test]
fn bounds_are_the_extreme_totals() {
    for (text, bounds) in [
        ("2d6+1", Some((3, 13))),
        ("1d4-1d6", Some((-5, 3))),
        ("-4d6kh3", Some((-18, -3))),
        ("2d6rr<3", Some((6, 12))),
        ("1d6rr6!", Some((1, 5))),
        ("5d10cs>=7", Some((0, 5))),
        ("5d10cs>10", Some((0, 0))),
        ("12/(1d5-3)", Some((-12, 12))),
        ("1d10!", None),
    ] {
        assert_eq!(parsed(text).expr.bounds(), bounds, "{text}");
    }
}

fn notation() -> impl Strategy<Value = String> {
    let pool = "([3-9][dD]|w)([4-9]|10|%)(r[or](<|=|<=)?2)?(!o?(>=4|3)?)?(i1|(k[hl]?1?)?(cs[<>]=?[1-9](f2)?)?)";
    let leaf = prop_oneof![pool, "[0-9]{1,3}", "REF|Heavy Weapons"];
    leaf.prop_recursive(4, 16, 2, |inner| {
        prop_oneof![
            (inner.clone(), " ?[-+*/−] ?", inner.clone()).prop_map(|(a, op, b)| a + &op + &b),
            inner.clone().prop_map(|a| format!("({a})")),
            inner.prop_map(|a| format!("-{a}")),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2020),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn dice_print_and_parse_back(text in notation()) {
        let first = parsed(&text);
        prop_assert_eq!(&first.label, &None);
        prop_assert_eq!(parsed(&first.expr.to_string()), first);
    }

    #[test]
    fn a_roll_stays_within_its_bounds(text in notation(), seed: u64) {
        let line = parsed(&text);
        if let (Some((low, high)), Ok(rolls)) = (line.expr.bounds(), line.roll(&mut Rng::seeded(seed))) {
            prop_assert!((low..=high).contains(&rolls[0].total()));
        }
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place_within_it(text in "[0-9dwkhlrocsxeitf!<>=#%()+*/ .ü−\u{a0}-]{1,16}") {
        match parse(&text, &sheet) {
            Ok(line) => prop_assert_eq!(parsed(&line.expr.to_string()).expr, line.expr),
            Err(error) if error.problem == Problem::Empty => {}
            Err(error) => prop_assert_eq!(<[&str; 3]>::from(error.split()).concat(), text),
        }
    }
}
