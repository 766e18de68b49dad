//! The rules that `/rules explain` knows: whose they are, and which settings change them.

use crate::{
    rules::{Keyword, Setting, keywords},
    view::Text,
};

keywords! {
    pub enum Author("source") {
        Book = "book",
        Ours = "ours",
        Realityhack = "realityhack",
        Pondsmith = "pondsmith",
        Sparky = "sparky",
        Quintanar = "quintanar",
        Chromebook = "chromebook",
        Karsten = "karsten",
    }
}

pub struct Topic {
    pub code: &'static str,
    /// Each has a part of the text, in the message `explain-{code}-{author}`.
    pub authors: &'static [Author],
    pub settings: &'static [Setting],
    /// Other words that players look it up by, in any language.
    pub words: &'static str,
}

impl Topic {
    pub fn title(&self) -> Text {
        Text::key(format!("topic-{}", self.code))
    }

    pub fn part(&self, author: Author) -> Text {
        Text::key(format!("explain-{}-{}", self.code, author.code()))
    }
}

const fn topic(
    code: &'static str,
    authors: &'static [Author],
    settings: &'static [Setting],
    words: &'static str,
) -> Topic {
    Topic {
        code,
        authors,
        settings,
        words,
    }
}

pub const TOPICS: &[Topic] = {
    use Author::*;
    use Setting::*;
    &[
        topic(
            "checks",
            &[Book, Realityhack, Ours],
            &[Dice, Explode, DifficultyShift, TypedDice],
            "skills, difficulty, luck, 2d10, extra actions, Glück, Schwierigkeit",
        ),
        topic("fumbles", &[Book, Ours], &[], "jams, Ladehemmung"),
        topic(
            "stats",
            &[Book, Realityhack, Ours],
            &[StatScale],
            "btm, body, ref, humanity, Körperbau, Menschlichkeit",
        ),
        topic(
            "layers",
            &[Pondsmith, Book, Realityhack, Ours],
            &[ArmorScale, ArmorWear],
            "armor, armour, layering, sp, ev, encumbrance, skinweave, wear, hit locations, Panzerung, Lagen, Trefferzonen",
        ),
        topic(
            "damage",
            &[Book, Ours],
            &[Damage, HeadDouble, ArmorWear],
            "head hits, limbs, cyberlimbs, Schaden, Kopftreffer",
        ),
        topic(
            "wounds",
            &[Book, Ours],
            &[Damage, Saves],
            "stun saves, death saves, mortal, trauma team, revival, Wunden, Betäubung, Tod",
        ),
        topic(
            "kill_bruise",
            &[Realityhack, Ours],
            &[Damage, Btm, HeadDouble, ArmorWear],
            "bruise, realityhack, Prellschaden, Wundschaden",
        ),
        topic(
            "shields",
            &[Sparky, Ours],
            &[Damage],
            "shield, sdp, flank, Schild",
        ),
        topic("cover", &[Book, Ours], &[], "walls"),
        topic(
            "shooting",
            &[Book, Ours],
            &[Ammo, DifficultyShift],
            "range, called shots, aiming, shotguns, grenades, blasts, Entfernung, Schrotflinten, Granaten",
        ),
        topic(
            "autofire",
            &[Book, Ours],
            &[Ammo, RofShots],
            "burst, auto, full auto, suppressive fire, rof, Feuerfrequenz",
        ),
        topic(
            "ammunition",
            &[Book, Ours],
            &[Ammo],
            "ammo, ap, armor piercing, hollow point, mono edge, panzerbrechend, Hohlspitz",
        ),
        topic(
            "recoil",
            &[Quintanar, Ours],
            &[Recoil],
            "minimum body, grip, Rueckstoss, KM",
        ),
        topic(
            "rounds",
            &[Book, Ours],
            &[],
            "turns, fight, fast draw, combat sense, reputation, Runden",
        ),
        topic(
            "melee",
            &[Book, Ours],
            &[],
            "martial arts, brawling, grapple, dodge, parry, choke, sweep, throw, Kampfkunst, Parade",
        ),
        topic(
            "recovery",
            &[Book, Ours],
            &[],
            "stabilize, stabilise, treatment, first aid, Heilung, Erste Hilfe",
        ),
        topic(
            "cyberware",
            &[Book, Ours],
            &[],
            "implants, chrome, surgery, cyberpsychosis, therapy, chips, Implantate, Operation",
        ),
        topic(
            "effects",
            &[Book, Ours],
            &[],
            "drugs, addiction, fire, gas, poison, acid, explosives, Drogen, Sucht, Feuer, Gift",
        ),
        topic(
            "objects",
            &[Book, Ours],
            &[],
            "doors, turrets, drones, barriers, Objekte, Türen",
        ),
        topic(
            "vehicles",
            &[Book, Ours],
            &[],
            "cars, driving, chases, crashes, ram, Fahrzeuge, Verfolgung",
        ),
        topic(
            "netrunning",
            &[Book, Ours],
            &[NetTurns],
            "net, decks, programs, ice, forts, remotes, Netz, Programme",
        ),
        topic(
            "improvement",
            &[Book, Ours],
            &[Ip],
            "experience, study, lessons, teachers, Erfahrung, Steigern",
        ),
        topic(
            "upkeep",
            &[Book, Ours],
            &[],
            "jobs, income, rent, debt, hospital, clinic, Miete, Schulden, Krankenhaus",
        ),
        topic(
            "talk",
            &[Book, Ours],
            &[],
            "social checks, persuasion, retries, special abilities, streetdeal, Überreden, Spezialfähigkeiten",
        ),
        topic(
            "licenses",
            &[Realityhack, Ours],
            &[Licenses],
            "license, licence, licences, carry, concealed, Waffenschein",
        ),
        topic(
            "gun_types",
            &[Realityhack, Ours],
            &[],
            "classify, caliber, calibre, Kaliber",
        ),
        topic(
            "applying",
            &[Realityhack, Ours],
            &[LicenseStepDays],
            "apply, ladder, borgs, Antrag",
        ),
        topic(
            "endorsements",
            &[Realityhack, Ours],
            &[],
            "collector, dealer, gunsmith, experimental, sa1, sa2, Sammler, Händler",
        ),
        topic(
            "gun_law",
            &[Realityhack, Ours],
            &[GunDevice],
            "serial numbers, theft, police, Diebstahl, Polizei",
        ),
        topic(
            "clothing",
            &[Chromebook, Realityhack, Ours],
            &[Pricing],
            "tailor, clothes, fashion, Schneider, Kleidung",
        ),
        topic(
            "gambler",
            &[Karsten, Ours],
            &[],
            "lucky sense, gamble, Glücksspiel",
        ),
        topic("showdown", &[Karsten, Ours], &[], "bluff, poker"),
        topic(
            "settings",
            &[Book, Realityhack, Ours],
            Setting::ALL,
            "house rules, Hausregeln",
        ),
    ]
};
