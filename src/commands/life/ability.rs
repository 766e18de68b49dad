//! `/life ability`.

use crate::{
    campaign::{CharacterId, scene::Opposition},
    commands::{
        Suggestion,
        prelude::*,
        rolls::CheckOptions,
        shared::input::{DIE, LUCK},
    },
    rules::social::{Ability, Grant, Request},
    view::{checks, life::social},
};

options! {
    pub struct UseAbility {
        character: Actor,
        request: Option<Request>,
        skill: Option<String> = suggest(abilities),
        target: Option<Known>,
        modifier: Option<String> = suggest(suggest::modifiers),
        luck: Option<i32> = within(LUCK),
        roll: Option<i32> = within(DIE),
    }
}

fn abilities(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let all = cx.tables.social.abilities.keys().map(|name| &**name);
    suggest::translated(cx, suggest::named(typed, all))
}

impl UseAbility {
    /// The one named, or else their best.
    fn ability<'a>(
        &self,
        cx: &Context<'a>,
        who: CharacterId,
    ) -> Result<(&'a str, Ability), Refusal> {
        let (character, all) = (&cx.campaign[who], &cx.tables.social.abilities);
        let named = self.skill.as_deref();
        let named = named
            .map(|typed| lookup::skill(cx.tables, Some(character), typed))
            .transpose()?;
        let found = all
            .iter()
            .filter(|(skill, _)| named.as_ref().is_none_or(|named| *named.name == ***skill))
            .max_by_key(|(skill, _)| character.skill(skill));
        let Some((skill, &ability)) = found.filter(|(skill, _)| character.skill(skill) > 0) else {
            let names = Text::list(all.keys().map(Text::name));
            refuse!("ability-none", name = character, names = names);
        };
        if let Some(&days) = character.dealings.waits.get(skill) {
            refuse!(
                "ability-wait",
                name = character,
                skill = Text::name(skill),
                days = i32::from(days)
            );
        } else if self.target.is_some() && ability.grants != Grant::Repair {
            refuse!("ability-no-target");
        }
        Ok((skill, ability))
    }
}

impl Command for UseAbility {
    const NAME: &'static str = "life ability";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        cx.campaign.conscious(who)?;
        let (skill, ability) = self.ability(cx, who)?;
        let check = CheckOptions {
            skill: skill.to_owned(),
            modifier: self.modifier,
            luck: self.luck,
            roll: self.roll,
            ..CheckOptions::default()
        };
        let (mut attempt, _) = check.declare(cx, who)?;
        attempt
            .effort
            .modifiers
            .push(cx.campaign.retry(who, skill, None));
        let difficulty = self.request.unwrap_or_default().difficulty();
        let opposition = Opposition::Difficulty(cx.campaign.settings.shifted(difficulty));
        let (result, events) = cx.play(|scene| scene.attempt(&attempt, &opposition));
        let result = result?;
        let (success, owner) = (result.1 == Some(true), self.target.map_or(who, Known::id));
        cx.campaign.tried(who, skill, None, success);
        let granted = success.then(|| cx.scene().grant(who, (skill, ability), owner));
        let outcome = social::granted(granted, ability, [who, owner], &cx.campaign);
        let message = checks::one(None, &attempt, result, &events, &cx.campaign);
        report::action(cx, who, message.lead(outcome).logged(), &events)
    }
}
