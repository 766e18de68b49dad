//! The words and codes of weapon lists, in English, in German and as Foundry spells them.

use crate::{
    import::value::words,
    rules::{
        Coverage, DamageKind, Edge, Fitting, Keyword, Location, WeaponKind, names,
        street::Caliber,
        weapon::{Conceal, Reliability},
    },
};
use itertools::Itertools;

/// Reads a kind from a type column: `P`, `SHT`, `Heavy Pistol`, `Sturmgewehr`.
pub fn kind(text: &str) -> Option<WeaponKind> {
    Some(match names::fold(text).as_str() {
        "p" | "pst" => WeaponKind::Pistol,
        "mp" => WeaponKind::Smg,
        "rif" | "ar" => WeaponKind::Rifle,
        "sht" | "shg" | "sg" => WeaponKind::Shotgun,
        "hvy" | "heavy" | "heavyweapon" | "heavyweapons" | "schwer" | "schwerewaffe"
        | "schwerewaffen" => WeaponKind::Heavy,
        "mel" | "m" | "martial" | "fencing" | "brawling" => WeaponKind::Melee,
        "throw" | "athletics" => WeaponKind::Thrown,
        "machinegun" | "heavymachinegun" | "lightmachinegun" | "hmg" | "lmg" => WeaponKind::Heavy,
        _ => return kind_in(text),
    })
}

/// `Pistols` or `Heavy SMGs`, but not a weapon called `Zip Pistol`.
pub fn kind_of_caption(text: &str) -> Option<WeaponKind> {
    let words = words(text);
    let plural = words.last()?.ends_with(['s', 'n']) && !words.last()?.ends_with("gun");
    kind(text).filter(|_| words.len() == 1 || plural && words.len() <= 3)
}

/// The kind that a word in a name gives away.
pub fn kind_in(name: &str) -> Option<WeaponKind> {
    use WeaponKind::*;
    // In this order, since a "Maschinenpistole" is no pistol and a grenade launcher is not thrown.
    const SIGNS: [(WeaponKind, &[&str]); 8] = [
        (
            Smg,
            &["smg", "submachine", "submachinegun", "maschinenpistole"],
        ),
        (Shotgun, &["shotgun", "flinte", "schrotgewehr"]),
        (
            Heavy,
            &[
                "launcher",
                "cannon",
                "machinegun",
                "minigun",
                "missile",
                "rpg",
                "flamethrower",
                "werfer",
                "kanone",
                "maschinengewehr",
            ],
        ),
        (Rifle, &["rifle", "carbine", "gewehr", "karabiner"]),
        (
            Pistol,
            &[
                "pistol",
                "pistole",
                "handgun",
                "revolver",
                "derringer",
                "faustfeuerwaffe",
            ],
        ),
        (
            Thrown,
            &[
                "thrown",
                "throwing",
                "grenade",
                "shuriken",
                "granate",
                "wurfwaffe",
            ],
        ),
        (Bow, &["bow", "archer", "archery", "bogen", "armbrust"]),
        (
            Melee,
            &[
                "melee",
                "bat",
                "baton",
                "crowbar",
                "hammer",
                "nahkampf",
                "nahkampfwaffe",
                "schlager",
            ],
        ),
    ];
    let words = words(name);
    let signed = SIGNS.iter().find(|(_, signs)| mentions(&words, signs));
    signed
        .map(|(kind, _)| *kind)
        .or(is_blade(name).then_some(Melee))
}

/// What a bow or a thrower has in the place of a calibre.
pub fn is_missile(text: &str) -> bool {
    mentions(
        &words(text),
        &["grenade", "arrow", "bolt", "granate", "pfeil"],
    )
}

/// Whether it is a calibre where it could as well be any other number: `9mm`, `.45` or `5.56`, but
/// neither `2` nor `1/3`.
pub fn is_caliber(text: &str) -> bool {
    let lower = text.to_lowercase();
    let has_unit = ["mm", "мм", "cm", "ga", "cal", "kal", "acp", "mag", "lr"]
        .iter()
        .any(|it| lower.contains(it));
    let has_point = lower.starts_with('.')
        || lower
            .split_once(['.', ','])
            .is_some_and(|(_, it)| it.chars().take_while(char::is_ascii_digit).count() == 2);
    let is_gauge = |it: Caliber| it.hundredths_mm().is_none();
    text.parse()
        .is_ok_and(|it| has_unit || has_point || is_gauge(it) || lower.contains(['x', '×']))
}

/// Whether a calibre holds nothing but its bore, a case's length and words.
pub fn is_one_size(text: &str) -> bool {
    let marks = text
        .trim()
        .split(|c: char| c.is_ascii_digit())
        .filter(|it| !it.is_empty());
    let between = marks.dropping_back(usize::from(
        !text.trim().ends_with(|c: char| c.is_ascii_digit()),
    ));
    let joins = |mark: &str| [".", ",", "x", "X", "×", "х", "-"].contains(&mark.trim());
    let is_gauge = text
        .parse()
        .is_ok_and(|it: Caliber| it.hundredths_mm().is_none());
    let opens = usize::from(!text.trim().starts_with(|c: char| c.is_ascii_digit()));
    between
        .skip(opens)
        .all(|mark| joins(mark) || mark == "/" && is_gauge)
        && !text.contains(['+', '*', '~', '!'])
}

/// The metres of `5m` or `blast 5 m`, and whether a word calls them a radius.
pub fn radius(text: &str) -> Option<(u8, bool)> {
    let text = text.to_lowercase();
    let bare = ["blast", "radius"]
        .iter()
        .fold(text.clone(), |it, word| it.replace(word, ""));
    let number = bare.trim().strip_suffix('m');
    let is_named = bare != text;
    let number = number.or(is_named.then_some(&bare))?.trim();
    Some((
        number.parse().ok().filter(|_| !number.starts_with('+'))?,
        is_named,
    ))
}

pub fn is_blade(name: &str) -> bool {
    const BLADES: [&str; 13] = [
        "blade", "knife", "knives", "dagger", "sword", "katana", "machete", "axe", "claw",
        "klinge", "messer", "dolch", "schwert",
    ];
    mentions(&words(name), &BLADES)
}

pub fn is_hard(name: &str) -> bool {
    const HARD: [&str; 8] = [
        "hard",
        "hart",
        "helmet",
        "helm",
        "flak",
        "flack",
        "plate",
        "metalgear",
    ];
    mentions(&words(name), &HARD)
}

/// What a garment of this name usually covers.
pub fn coverage_in(name: &str) -> Option<Coverage> {
    use Location::*;
    const SIGNS: [(&[Location], &[&str]); 4] = [
        (&[Head], &["helmet", "hat", "hood", "mask", "helm", "maske"]),
        (&[Torso], &["vest", "shirt", "weste"]),
        (
            &[Torso, RightArm, LeftArm],
            &["jacket", "armorjack", "coat", "jacke", "mantel"],
        ),
        (
            &[RightLeg, LeftLeg],
            &["pants", "trousers", "chaps", "hose"],
        ),
    ];
    let words = words(name);
    let signed = SIGNS.iter().find(|(_, signs)| mentions(&words, signs));
    signed.map(|(locations, _)| locations.iter().copied().collect())
}

/// Whether a word is one of these, its plural, or a compound that ends in it.
fn mentions(words: &[String], signs: &[&str]) -> bool {
    let is = |word: &str, sign: &str| {
        word == sign
            || sign.len() > 3 && word.ends_with(sign)
            || sign == "bow" && word == "crossbow"
    };
    words.iter().any(|word| {
        let singular = word.strip_suffix(['s', 'n', 'e']).unwrap_or(word);
        signs
            .iter()
            .any(|sign| is(word, sign) || is(singular, sign))
    })
}

pub fn reliability(text: &str) -> Option<Reliability> {
    Some(match names::fold(text).as_str() {
        "vr" | "very" | "veryreliable" | "sz" | "sehrzuverlassig" => Reliability::VeryReliable,
        "st" | "std" | "standard" | "normal" | "reliable" | "zuverlassig" => Reliability::Standard,
        "ur" | "unreliable" | "uz" | "unzuverlassig" => Reliability::Unreliable,
        _ => return None,
    })
}

pub fn damage_kind(text: &str) -> Option<DamageKind> {
    DamageKind::from_code(&names::fold(text))
}

/// `Some(None)` for a word that says that there is no edge.
pub fn edge(text: &str) -> Option<Option<Edge>> {
    match names::fold(text).as_str() {
        "blunt" | "stumpf" => Some(None),
        "klinge" => Some(Some(Edge::Blade)),
        code => Edge::from_code(code).map(Some),
    }
}

pub fn conceal(text: &str) -> Option<Conceal> {
    let text = names::fold(text);
    Some(match text.strip_prefix("conceal").unwrap_or(&text) {
        "p" | "pocket" | "t" | "tasche" => Conceal::Pocket,
        "j" | "jacket" | "jacke" => Conceal::Jacket,
        "l" | "long" | "longcoat" | "coat" | "m" | "mantel" => Conceal::LongCoat,
        "n" | "no" | "not" | "nohide" | "nicht" | "nein" => Conceal::Not,
        _ => return None,
    })
}

pub fn fitting(word: &str) -> Option<Fitting> {
    Some(match names::fold(word).as_str() {
        "smartgun" | "smart" | "smartlink" | "smartlinked" | "smartchipped" => Fitting::Smartgun,
        "smartgoggles" => Fitting::Smartgoggles,
        "laser" | "lasersight" | "laservisier" => Fitting::Laser,
        "scope" | "scoped" | "zielfernrohr" => Fitting::Scope,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::{WeaponKind::*, *};

    #[test]
    fn kinds_are_read_from_codes_and_names() {
        let cases = [
            ("P", Pistol),
            ("Heavy Pistol", Pistol),
            ("Pistolen", Pistol),
            ("Maschinenpistole", Smg),
            ("Heavy SMGs", Smg),
            ("Sturmgewehre", Rifle),
            ("Autoshotgun", Shotgun),
            ("Grenade Launcher", Heavy),
            ("Heavy", Heavy),
            ("Crossbow", Bow),
            ("Switchblade", Melee),
        ];
        for (text, expected) in cases {
            assert_eq!(kind(text), Some(expected), "{text}");
        }
        assert_eq!(kind("Combat Rainbow"), None);
    }
}
