//! `/set`: the GM's overruling.

use crate::{
    campaign::{CharacterId, scene::Scene},
    commands::{Suggestion, parse_boolean, parse_integer, parse_keyword, prelude::*},
    rules::{
        Keyword, Limb, Location, Stat, armor::MAX_SP, body::CYBERLIMB_DESTROYED,
        damage::MAX_DAMAGE, effect::Inflicted, keywords, wounds::TRACK,
    },
    view::{gear, sheet, track},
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
        character: String = suggest(suggest::character),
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
    let what = cx
        .call
        .get("what")
        .and_then(parse_keyword::<What>)
        .filter(|_| typed.is_empty());
    let examples = what
        .map(|what| what.example().plain(cx.language()))
        .unwrap_or_default();
    suggest::named(
        "",
        examples.split(" | ").filter(|example| !example.is_empty()),
    )
}

impl Set {
    fn wrong(&self) -> Refusal {
        t!(
            "set-wrong-value",
            what = Text::code(self.what.code()),
            typed = &self.value,
            example = Text::code(self.what.example())
        )
        .into()
    }

    fn number(&self, text: &str, range: RangeInclusive<i32>) -> Result<i32, Refusal> {
        let (min, max) = (*range.start(), *range.end());
        let number = parse_integer(text).ok_or_else(|| self.wrong())?;
        if !range.contains(&number) {
            refuse!(
                "option-integer",
                option = Text::code(self.what.code()),
                typed = text,
                min = min,
                max = max
            );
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

    fn limb(&self) -> Result<(Location, Limb), Refusal> {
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
        Ok((location, limb))
    }

    fn wear(&self, cx: &mut Context<'_>, who: CharacterId) -> Result<(), Refusal> {
        let (places, amount) = self.value.rsplit_once(' ').unwrap_or(("all", &self.value));
        let (amount, covers) = (
            self.number(amount, 0..=MAX_SP)?,
            input::coverage(Some(places))?,
        );
        let scale = cx.campaign.settings.armor_scale;
        let armor = &mut cx.campaign[who].body.armor;
        for location in covers.into_iter().flat_map(|covers| covers.iter()) {
            armor
                .pieces_mut()
                .iter_mut()
                .for_each(|piece| piece.wear[location] = 0);
            armor.wear_down(location, amount, scale);
        }
        Ok(())
    }

    /// Returns the weapon as it now is.
    fn weapon(&self, cx: &mut Context<'_>, who: CharacterId) -> Result<Text, Refusal> {
        let jammed = cx
            .campaign
            .usual_weapon(who, |carried| carried.jam.is_some())
            .filter(|_| self.what == What::Jam && self.item.is_none());
        let slot = jammed.map_or_else(
            || {
                lookup::carried(&cx.campaign, who, self.item.as_deref(), |carried| {
                    carried.weapon.shots > 0
                })
            },
            Ok,
        )?;
        let settings = cx.campaign.settings;
        let carried = &mut cx.campaign[who].weapons[slot];
        if self.what == What::Ammo {
            carried.rounds = self.number(&self.value, 0..=carried.weapon.shots)?;
        } else {
            let turns = parse_boolean(&self.value)
                .map_or_else(|| self.number(&self.value, 0..=20), |on| Ok(on.into()))?;
            (carried.jam, carried.dropped) = ((turns > 0).then_some(turns), false);
        }
        Ok(gear::carried(carried, &settings))
    }

    fn initiative(&self, scene: &mut Scene<'_>, who: CharacterId) -> Result<(), Refusal> {
        let wanted = self.number(&self.value, 0..=99)?;
        let Some((channel, mut fight)) = scene
            .campaign
            .fight_of(who)
            .map(|(channel, fight)| (channel.clone(), fight.clone()))
        else {
            refuse!("fight-not-in", name = &scene.campaign[who]);
        };
        if let Some(combatant) = fight.get_mut(who) {
            combatant.haste.bonus += wanted - combatant.initiative();
        }
        scene.reorder(&channel, fight);
        Ok(())
    }

    fn condition(&self, scene: &mut Scene<'_>, who: CharacterId) -> Result<(), Abort> {
        let settings = scene.campaign.settings;
        let character = &mut scene.campaign[who];
        match self.what {
            What::Damage | What::Bruise => {
                let amount = self.number(&self.value, 0..=MAX_DAMAGE)?;
                let wounds = &mut character.body.wounds;
                *(if self.what == What::Damage {
                    &mut wounds.kill
                } else {
                    &mut wounds.bruise
                }) = amount;
                character.body.heal(0);
                character.settle(&settings);
                if character.body.points() > TRACK && !character.body.dead {
                    scene.die(who);
                }
            }
            What::Stunned if self.switch()? => scene.knock_out(who),
            What::Stunned => character.wake(),
            What::Stabilized if self.switch()? => character.stabilize(),
            What::Stabilized => character.status.stabilized = false,
            What::Alive if self.switch()? => character.resurrect(&settings),
            What::Alive => scene.die(who),
            What::Held | What::Cowed if self.switch()? => return Err(self.wrong().into()),
            What::Held => {
                if let Some((holder, _)) = scene.campaign.holder_of(who) {
                    scene.release(holder);
                }
            }
            What::Cowed => scene
                .campaign
                .lift(who, |condition| condition.is(Inflicted::Cowed)),
            What::Prone if self.switch()? => scene.inflict(who, Inflicted::Prone, None),
            What::Prone => scene
                .campaign
                .lift(who, |condition| condition.is(Inflicted::Prone)),
            What::Limb | What::Cyberlimb => character.body.limbs.extend([self.limb()?]),
            What::Exoskeleton => character.exoskeleton = self.switch()?,
            What::Sdp => {
                let full = character.as_shield(&settings).full_sdp();
                character.body.sdp_lost = full - self.number(&self.value, 1..=full)?;
            }
            What::Luck => {
                let most = character.stats[Stat::Luck];
                character.luck_spent = most - self.number(&self.value, 0..=most)?;
            }
            What::Humanity => {
                let most = 10 * character.stats[Stat::Emp];
                character.humanity_lost = most - self.number(&self.value, 0..=most)?;
            }
            What::Actions => character.status.actions = self.number(&self.value, 0..=20)?,
            What::Felony => character.street.felony = self.switch()?,
            What::Borg => character.street.borg = self.switch()?,
            What::Npc if self.switch()? => character.owner = None,
            What::Npc => refuse!("set-npc-give"),
            What::Initiative => self.initiative(scene, who)?,
            // These need more than a scene, and are seen to before.
            What::Wear | What::Ammo | What::Jam => {}
        }
        Ok(())
    }
}

impl Command for Set {
    const NAME: &'static str = "set";
    const WHO: Who = Who::Gm;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.find(&self.character)?;
        let gear = match self.what {
            What::Ammo | What::Jam => self.weapon(cx, who)?,
            What::Wear => self
                .wear(cx, who)
                .map(|()| sheet::protection(&cx.campaign[who], &cx.campaign.settings))?,
            _ => Text::EMPTY,
        };
        let (result, events) = cx.play(|scene| self.condition(scene, who));
        result?;
        let character = &cx.campaign[who];
        let title = t!(
            "set-title",
            name = character,
            what = self.what,
            value = &self.value
        );
        let message = Message::new(title)
            .line(gear)
            .lines(view::narrate(&events, &cx.campaign))
            .line(track::state(who, &cx.campaign, true));
        Ok(message
            .private_if(character.is_npc())
            .data(sheet::data(who, &cx.campaign, |_| true))
            .into())
    }
}
