//! The work that the benchmark times in its own process. Each function does the setting up, and
//! returns the part to be timed.

use crate::{
    campaign::{
        Campaign, Character, CharacterId,
        scene::{Strike, TypedHits},
    },
    dice::{self, Formula, Rng},
    odds::{Balance, Encounter, Fire, Tactics},
    rules::{Armor, Band, Coverage, FireMode, Harm, Keyword, Preset, Range, Tables, names},
    view::{Language, picture},
};
use anyhow::{Context, anyhow};

/// Parses, rolls and formats `text`.
pub fn roll(text: &str) -> impl FnMut() -> anyhow::Result<String> {
    let mut rng = Rng::from_os();
    move || {
        let rolls = dice::parse(text, &|_| None)?.roll(&mut rng)?;
        let rolled = rolls.first().context("no roll")?;
        Ok(format!("{rolled} = {}", rolled.total()))
    }
}

/// All the odds of 30 hits of 3d6 against SP 14 and BTM 3. It gives the mean of the points.
pub fn burst() -> anyhow::Result<impl FnMut() -> f64> {
    let mut campaign = Campaign::default();
    let mut target = Character {
        btm: Some(3),
        ..Character::new("Target", None)
    };
    target
        .body
        .armor
        .put_on(Armor::soft("Suit", 14, Coverage::ALL))
        .map_err(fault)?;
    let target = campaign.add(target).map_err(fault)?;
    let fire = [Fire::landing(Strike::new(target, Formula::dice(3, 6)), 30)];
    let (tables, mut rng) = (tables()?, Rng::from_os());
    Ok(move || {
        let odds = Fire::odds(&fire, &campaign, &tables, &TypedHits::default(), &mut rng);
        odds[0].fate.points.mean()
    })
}

/// Fights of four Beat Cops against six `foes`. It gives how many were played, and their mean
/// length in rounds.
pub fn fights(
    foes: &str,
    band: &str,
) -> anyhow::Result<impl FnMut() -> anyhow::Result<(u32, f64)>> {
    let (tables, mut rng) = (tables()?, Rng::from_os());
    let mut campaign = Campaign::default();
    let mut side = |name: &str, count: u32| -> anyhow::Result<Vec<CharacterId>> {
        let template = names::find(name, &tables.templates).map_err(fault)?;
        let npc = campaign.equip(template, &tables).map_err(fault)?;
        let numbered = (1..=count).map(|n| Character {
            name: format!("{name} {n}"),
            ..npc.clone()
        });
        numbered
            .map(|npc| campaign.add(npc).map_err(fault))
            .collect()
    };
    let encounter = Encounter {
        unnamed: Vec::new(),
        sides: [side("Beat Cop", 4)?, side(foes, 6)?],
        tactics: Tactics {
            range: Some(Range::Band(Band::from_code(band).context("no such range")?)),
            mode: FireMode::Burst,
        },
    };
    Ok(move || {
        let odds = encounter
            .simulate(&campaign, &tables, Encounter::FIGHTS, &mut rng)
            .map_err(fault)?;
        Ok((odds.trials, odds.rounds.mean()))
    })
}

/// Finds the easy, even and deadly numbers of `foes` for the first four ready-made characters. It
/// gives how many fights that took.
pub fn balance(foes: &str) -> anyhow::Result<impl FnMut() -> anyhow::Result<u32>> {
    let (tables, mut rng, mut campaign) = (tables()?, Rng::from_os(), Campaign::default());
    let mut party = Vec::new();
    for template in tables.ready_made.iter().take(4) {
        let character = campaign.equip(template, &tables).map_err(fault)?;
        party.push(campaign.add(character).map_err(fault)?);
    }
    let template = names::find(foes, &tables.templates).map_err(fault)?;
    let npc = campaign.equip(template, &tables).map_err(fault)?;
    let npcs = campaign.spawn(vec![npc; 56], None, false).map_err(fault)?;
    let tactics = Tactics {
        range: Some(Range::default()),
        mode: FireMode::Burst,
    };
    Ok(move || {
        let Balance(rows) =
            Balance::of(&campaign, [&party, &npcs], tactics, &tables, &mut rng).map_err(fault)?;
        Ok(rows.iter().map(|row| row.odds.trials).sum())
    })
}

/// Draws the card of a wounded character in layered armor, from the sheet to the PNG.
pub fn card() -> anyhow::Result<impl FnMut() -> anyhow::Result<Vec<u8>>> {
    let (campaign, tables) = (Campaign::default(), tables()?);
    let template = names::find("Corporate Solo", &tables.templates).map_err(fault)?;
    let mut solo = campaign.equip(template, &tables).map_err(fault)?;
    solo.body.wounds = Harm::new(7, 11);
    let settings = campaign.settings.with_preset(Preset::Realityhack);
    Ok(move || Ok(picture::card(&solo, &settings, Language::En).png()?))
}

fn tables() -> anyhow::Result<Tables> {
    Ok(Tables::load(&|_, built_in| built_in.to_owned())?)
}

fn fault(cause: impl std::fmt::Debug) -> anyhow::Error {
    anyhow!("{cause:?}")
}
