//! `/set`: the GM's overruling.

use crate::{
    campaign::{CharacterId, scene::Ruling},
    commands::{Suggestion, parse_boolean, parse_integer, parse_keyword, prelude::*},
    rules::{
        Coverage, Harm, Keyword, Limb, Location, Stat, armor::MAX_SP, body::CYBERLIMB_DESTROYED,
        damage::MAX_DAMAGE, keywords,
    },
};
use std::ops::RangeInclusive;

keywords! {
    /// Each message has the attribute `example`, a value that it takes.
    pub enum What("set") {
        Damage = "damage",
        Bruise = "bruise",
        Wear = "wear",
        Ammo = "ammo",
        Jam = "jam",
        Stunned = "stunned",
        Stabilized = "stabilized",
        Prone = "prone",
        Held = "held",
        Cowed = "cowed",
        Alive = "alive",
        Limb = "limb",
        Cyberlimb = "cyberlimb",
        Exoskeleton = "exoskeleton",
        Sdp = "sdp",
        Luck = "luck",
        Humanity = "humanity",
        Actions = "actions",
        Initiative = "initiative",
        Felony = "felony",
        Borg = "borg",
        Npc = "npc",
    }
}

options! {
    pub struct Set {
        character: Vec<Known>,
        what: What,
        value: String = suggest(examples),
        item: Option<String> = suggest(suggest::carried_weapon),
    }
}

impl What {
    fn example(self) -> Text {
        Text::key(format!("set-{}.example", self.code()))
    }
}

fn examples(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let what = cx.call.get("what").and_then(parse_keyword::<What>);
    let Some(what) = what.filter(|_| typed.is_empty()) else {
        return Vec::new();
    };
    suggest::named("", what.example().plain(cx.language()).split(" | "))
}

impl Set {
    fn wrong(&self) -> Refusal {
        let (what, example) = (Text::code(self.what.code()), self.what.example());
        let wrong = t!("set-wrong-value", what = what, typed = &self.value);
        wrong.with("example", Text::code(example)).into()
    }

    fn number(&self, text: &str, range: RangeInclusive<i32>) -> Result<i32, Refusal> {
        let (min, max) = (*range.start(), *range.end());
        let number = parse_integer(text).ok_or_else(|| self.wrong())?;
        if !range.contains(&number) {
            let wanted = t!("option-integer", min = min, max = max, typed = text);
            return Err(wanted.with("option", Text::code(self.what.code())).into());
        }
        Ok(number)
    }

    fn switch(&self) -> Result<bool, Refusal> {
        parse_boolean(&self.value).ok_or_else(|| self.wrong())
    }

    /// Splits `left arm 12` or `left arm lost` after the location.
    fn at_limb(&self) -> Result<(Location, Option<&str>), Refusal> {
        let (head, last) = self.value.rsplit_once(' ').unwrap_or((&self.value, ""));
        let found = Location::parse(&self.value).map(|whole| (whole, None));
        let found = found.or_else(|| Some((Location::parse(head)?, Some(last))));
        found
            .filter(|(location, _)| location.is_limb())
            .ok_or_else(|| self.wrong())
    }

    fn limb(&self) -> Result<Ruling, Refusal> {
        let (location, word) = self.at_limb()?;
        let limb = match (self.what, word.map(str::to_lowercase).as_deref()) {
            (_, Some("lost" | "verloren")) => Limb::Lost,
            (_, Some("flesh" | "whole" | "none" | "false" | "heil")) => Limb::Flesh,
            (_, Some("cyber")) | (What::Cyberlimb, None | Some("true")) => Limb::Cyber(0),
            (What::Cyberlimb, Some(lost)) => {
                Limb::Cyber(self.number(lost, 0..=CYBERLIMB_DESTROYED)?)
            }
            _ => return Err(self.wrong()),
        };
        Ok(Ruling::Limb(location, limb))
    }

    fn wear(&self) -> Result<Ruling, Refusal> {
        let (places, amount) = self.value.rsplit_once(' ').unwrap_or(("all", &self.value));
        let amount = self.number(amount, 0..=MAX_SP)?;
        let covers = input::coverage(Some(places))?.unwrap_or(Coverage::ALL);
        Ok(Ruling::Wear(covers, amount))
    }

    fn ruling(&self, cx: &Context<'_>, who: CharacterId) -> Result<Ruling, Refusal> {
        let (campaign, item) = (&cx.campaign, self.item.as_deref());
        let character = &campaign[who];
        let Harm { kill, bruise } = character.body.wounds;
        let number = |range| self.number(&self.value, range);
        let gun = || lookup::carried(campaign, who, item, |carried| carried.weapon.shots > 0);
        Ok(match self.what {
            What::Damage => Ruling::Wounds(Harm::new(number(0..=MAX_DAMAGE)?, bruise)),
            What::Bruise => Ruling::Wounds(Harm::new(kill, number(0..=MAX_DAMAGE)?)),
            What::Wear => self.wear()?,
            What::Ammo => {
                let slot = gun()?;
                let rounds = number(0..=character.weapons[slot].weapon.shots)?;
                Ruling::Rounds { slot, rounds }
            }
            What::Jam => {
                let jammed = campaign.usual_weapon(who, |carried| carried.jam.is_some());
                let slot = jammed.filter(|_| item.is_none()).map_or_else(gun, Ok)?;
                let turns = self.switch().map(i32::from).or_else(|_| number(0..=20))?;
                Ruling::Jam { slot, turns }
            }
            What::Stunned => Ruling::Stunned(self.switch()?),
            What::Stabilized => Ruling::Stabilized(self.switch()?),
            What::Prone => Ruling::Prone(self.switch()?),
            What::Alive => Ruling::Alive(self.switch()?),
            What::Held | What::Cowed if self.switch()? => return Err(self.wrong()),
            What::Held => Ruling::Released,
            What::Cowed => Ruling::NotCowed,
            What::Limb | What::Cyberlimb => self.limb()?,
            What::Exoskeleton => Ruling::Exoskeleton(self.switch()?),
            What::Sdp => {
                let full = character.as_shield(&campaign.settings).full_sdp();
                Ruling::Sdp(number(1..=full)?)
            }
            What::Luck => Ruling::Luck(number(0..=character.stats[Stat::Luck])?),
            What::Humanity => match (input::humanity(&self.value)?, character.full_humanity()) {
                (left, most) if left > most => {
                    refuse!("set-humanity-over", name = character, most = most)
                }
                (left, _) => Ruling::Humanity(left),
            },
            What::Actions => Ruling::Actions(number(0..=20)?),
            What::Initiative => match (number(0..=99)?, campaign.fight_of(who)) {
                (total, Some(_)) => Ruling::Initiative(total),
                (_, None) => refuse!("fight-not-in", name = character),
            },
            What::Felony => Ruling::Felony(self.switch()?),
            What::Borg => Ruling::Borg(self.switch()?),
            What::Npc if self.switch()? => Ruling::Npc,
            What::Npc => refuse!("set-npc-give"),
        })
    }
}

impl Command for Set {
    const NAME: &'static str = "set";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let (typed, mut replies) = ((self.what, self.value.as_str()), Vec::new());
        let mut of_turns = Vec::new();
        for &Known(who) in &self.character {
            let ruling = self.ruling(cx, who)?;
            let ((), mut events) = cx.play(|scene| scene.overrule(who, ruling));
            if self.what == What::Initiative {
                of_turns.append(&mut events);
            }
            replies.push((
                who,
                view::character::overruled(who, typed, ruling, &events, &cx.campaign),
            ));
        }
        let message = view::character::all_overruled(typed, replies, &cx.campaign);
        Ok(view::tracker::announce(message, &of_turns, &cx.campaign).into())
    }
}
