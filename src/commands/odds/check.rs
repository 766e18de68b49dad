//! `/odds check`.

use super::job::later;
use crate::{
    campaign::scene::{Event, Opposition},
    commands::{prelude::*, rolls},
    odds::CheckOdds,
    rules::{Keyword, check::Difficulty},
    view::odds::Against,
};

options! {
    pub struct Check {
        character: Actor,
        ..check: rolls::CheckOptions,
    }
}

impl Command for Check {
    const NAME: &'static str = "odds check";
    const WHO: Who = Who::Anyone;
    const SUPPOSES: bool = true;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Self { character, check } = self;
        let (attempt, opposition) = check.declare(cx, character.id())?;
        if let Opposition::Rival(rival) = &opposition {
            Readable::check(cx, rival.who)?;
        }
        let campaign = cx.campaign.clone();
        // One real roll gives every term, and the odds then swap its dice for all the others.
        let mut scene = cx.scene();
        scene.attempt(&attempt, &opposition)?;
        let rolled = scene.events.into_iter().next();
        later(cx, check.secret || check.blind, move |_, language| {
            let settings = &campaign.settings;
            let (check, odds, against) = match (&rolled, &opposition) {
                (Some(Event::Contest(contest)), Opposition::Rival(rival)) => {
                    let odds = CheckOdds::of_contest(contest, [attempt.roll, rival.roll], settings);
                    (&contest.attack, odds, Against::Rival(&campaign[rival.who]))
                }
                (Some(Event::Test(test)), _) => {
                    let odds = |difficulty| {
                        CheckOdds::of_test(&test.check, difficulty, attempt.roll, settings)
                    };
                    let rung = |&rung: &Difficulty| {
                        let difficulty = settings.shifted(rung.number());
                        Some((rung.into(), odds(Some(difficulty)).success?))
                    };
                    let ladder =
                        || Against::Each(Difficulty::ALL.iter().filter_map(rung).collect());
                    let against = test.difficulty.map_or_else(ladder, Against::Number);
                    (&test.check, odds(test.difficulty), against)
                }
                _ => unreachable!("an attempt begins with its test or its contest"),
            };
            let roller = &campaign[attempt.who];
            Ok(view::odds::check(
                roller, check, &against, &odds, settings, language,
            ))
        })
    }
}
