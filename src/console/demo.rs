//! A short fight for newcomers. It is played in memory, and touches no campaign of theirs.

use super::{output::Output, seat::Seat, session::Session, terminal};
use crate::{
    app::{App, Location},
    dice::Rng,
    rules::Tables,
    view::{Language, Text, t},
};

/// The same dice each time, so that the story fits what happens.
const SEED: u64 = 6;

fn scenes() -> [(Text, &'static [&'static str]); 5] {
    [
        (
            t!("demo-character"),
            &[
                "/character create name:Nelly role:Solo stats:REF 9 BODY 8 skills:Submachinegun 7, Brawling 6",
                "/armor wear item:Kevlar T-Shirt",
                "/armor wear item:Light Armor Jacket",
                "/weapon add item:Uzi",
            ],
        ),
        (
            t!("demo-enemies"),
            &["/npc spawn template:Ganger count:2", "/fight start"],
        ),
        (t!("demo-burst"), &["/shoot target:Ganger 1 mode:burst"]),
        (
            t!("demo-answer"),
            &["/fight next", "/shoot target:Nelly attacker:Ganger 2"],
        ),
        (t!("demo-undo"), &["/character show name:Nelly", "/undo"]),
    ]
}

/// With `pauses`, it waits for Enter between scenes. Returns whether every line was accepted.
pub async fn play(language: Language, pauses: bool, output: &mut Output) -> anyhow::Result<bool> {
    // The host's own tables may lack the gear that the story uses.
    let tables = Tables::load(&|_, built_in| built_in.to_owned())?;
    let app = App::open(&Location::Memory, tables, Rng::seeded(SEED)).await?;
    let mut session = Session::new(app, Seat::new(language, false));
    for (number, (story, lines)) in scenes().into_iter().enumerate() {
        if pauses && number > 0 && !terminal::confirm(&t!("demo-pause").plain(language))? {
            break;
        }
        output.say(
            &Text::join("", [Text::bold(story), Text::raw("\n")]),
            language,
        )?;
        for line in lines {
            output.echo(line)?;
            session.run(line, output).await?;
        }
    }
    session.app.close().await;
    output.say(&t!("demo-end"), language)?;
    Ok(!session.failed)
}
