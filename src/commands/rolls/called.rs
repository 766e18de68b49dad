//! `/check call:true`: one message that everyone who is called answers with its Roll button.

use super::attempt::{CheckOptions, attempt, roll_openly};
use crate::{
    campaign::{
        CalledCheck, CharacterId,
        scene::{Impossible, Opposition},
    },
    commands::{Group, Options, prelude::*, shared::several},
    rules::Keyword,
    view::{Call, Source, checks},
};
use itertools::Itertools;

options! {
    pub struct Answer {
        number: i32,
    }
}

/// With no `characters`, the party is called.
pub fn call(
    cx: &mut Context<'_>,
    characters: Option<Vec<Actor>>,
    mut check: CheckOptions,
    label: Option<String>,
) -> Handled {
    let for_one_roll = [check.roll, check.defense, check.luck];
    if for_one_roll.iter().any(Option::is_some) || check.secret || check.blind {
        refuse!("call-rolls-nothing");
    }
    let named = characters.map_or_else(|| Actor::listed(cx, Group::Party.code()), Ok)?;
    let (answers, _) = several::each(cx, &ids(&named), |cx, who| {
        // A mistake is the GM's to hear now, and not a player's at their press.
        cx.campaign.alive(who)?;
        if let (_, Opposition::Rival(rival)) = check.declare(cx, who)? {
            if rival.who == who {
                return Err(Impossible::OwnTarget.into());
            }
            check.against = Some(reference(rival.who));
            cx.campaign.reveal(rival.who);
        }
        cx.campaign.reveal(who);
        Ok((who.into(), None))
    })?;
    let mut stored = Call::default().with("label", label.unwrap_or_default());
    CheckOptions {
        waive: false,
        ..check
    }
    .write(&mut stored);
    let number = cx.seq.try_into().unwrap_or(i32::MAX);
    let called = CalledCheck {
        check: stored.encode(),
        language: cx.language().into(),
        answers,
    };
    cx.campaign.call_check(number, called.clone());
    Ok(message(cx, number, &called)?.logged().into())
}

/// The call as it stands, with its button for as long as anyone is missing.
fn message(cx: &Context<'_>, number: i32, called: &CalledCheck) -> Result<Message, Abort> {
    let (stored, campaign) = (Call::decode(&called.check), &cx.campaign);
    let present = called.answers.iter();
    let present =
        present.filter_map(|(id, answer)| Some((id.upgrade(&campaign.characters)?, answer)));
    let (first, _) = present.clone().next().ok_or_else(|| t!("call-over"))?;
    let answers = present
        .filter_map(|(id, answer)| Some((id, answer.clone()?)))
        .collect_vec();
    let asked = attempt(cx, first, stored.get("skill").unwrap_or_default())?;
    let missing = campaign.missing(called);
    let roll = (!missing.is_empty()).then(|| Answer { number }.button(t!("button-roll")).primary());
    let message = checks::called(stored.get("label"), &asked, &answers, &missing, campaign);
    Ok(Message {
        language: Some(cx.language().under(called.language)),
        ..message.buttons(roll)
    })
}

/// Whom a press rolls for: the presser's own. A GM's are the NPCs too, and then everyone.
fn pressed_for(cx: &Context<'_>, missing: Vec<CharacterId>) -> Vec<CharacterId> {
    let is_own = |&id: &CharacterId| match &cx.campaign[id].owner {
        Some(owner) => *owner == cx.caller.user,
        None => cx.is_gm(),
    };
    match missing.iter().copied().filter(is_own).collect_vec() {
        own if own.is_empty() && cx.is_gm() => missing,
        own => own,
    }
}

impl Command for Answer {
    const NAME: &'static str = "check-answer";
    const WHO: Who = Who::Owner;
    const BUTTON: bool = true;
    // Everyone shares the button, and the call knows who has rolled.
    const REUSABLE: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let called = cx.campaign.called.get(&self.number);
        let mut called = called.ok_or_else(|| t!("call-over"))?.clone();
        let check = CheckOptions::read(&Call::decode(&called.check), cx)?;
        let missing = cx.campaign.missing(&called);
        let rollers = pressed_for(cx, missing.clone());
        // With nobody missing, the message was out of date, and the press brings it up to date.
        if rollers.is_empty() && !missing.is_empty() {
            let names = Text::list(missing.iter().map(|&id| &cx.campaign[id]));
            refuse!("call-not-for-you", names = names);
        }
        let (mut all, mut logged) = (Vec::new(), Vec::new());
        for who in rollers {
            let (mut attempt, opposition) = check.declare(cx, who)?;
            attempt.effort.free = true;
            let (result, events) = roll_openly(cx, &attempt, &opposition);
            let result = result?;
            called.answer(who, checks::answer(who, result, &events, &cx.campaign));
            logged.push(checks::headline(&attempt, result, &events, &cx.campaign));
            all.extend(events);
        }
        let message = Message {
            log: (!logged.is_empty()).then(|| Text::join("; ", logged)),
            ..message(cx, self.number, &called)?.source(Source::Replace)
        };
        cx.campaign.called.insert(self.number, called);
        Ok(report::offer(cx, message, &all).into())
    }
}
