//! A table that plays at random: every command, and whatever the replies offer to press, pick or
//! fill in. Nothing fails or leaks, and undo, redo and export give back what there was.

mod checks;
mod moves;

use super::{command, manual::Manual, member, send};
use crate::{
    app::{Answer, App, Input, Reply, Request, Status},
    campaign::{Campaign, ChannelId, UserId},
    commands::{self, Caller},
    rules::Keyword,
    view::{Language, Markup, t},
};
use checks::Secret;
use moves::{Moves, Offer};
use std::collections::VecDeque;

const USERS: [&str; 5] = ["gm", "gm", "gm", "alice", "bob"];
/// How many controls stay within reach, as on the last few messages.
const IN_VIEW: usize = 30;

struct Game {
    app: App,
    moves: Moves,
    gm: Caller,
    /// Each with whoever alone can see it.
    offers: VecDeque<(Offer, Option<UserId>)>,
    secret: Secret,
    /// The latest steps, for the report of a failure.
    story: VecDeque<String>,
}

impl Game {
    /// Starts somewhere in the manual, so that there are fights, licences and the like to play with.
    async fn new(seed: u64) -> Self {
        let (mut manual, mut moves) = (Manual::new(seed).await, Moves::new(seed));
        let lines = Manual::lines().count();
        for line in Manual::lines().take(lines / 8 + moves.below(lines - lines / 8)) {
            manual.play(line).await;
        }
        let gm = Caller {
            user: UserId("gm".into()),
            scripted: false,
            ..manual.caller
        };
        for (user, role) in [("alice", "Solo"), ("bob", "Medtechie")] {
            let player = Caller {
                user: UserId(user.into()),
                ..gm.clone()
            };
            let line = format!("/character create name:{user} template:{role}");
            assert!(send(&manual.app, &player, command(&line, None)).await.ok());
        }
        Self {
            secret: Secret::plant(&manual.app, &gm, 0).await,
            app: manual.app,
            moves,
            gm,
            offers: VecDeque::new(),
            story: VecDeque::from([format!("seed {seed}")]),
        }
    }

    async fn state(&self) -> Campaign {
        self.app.snapshot(&self.gm).await.unwrap().campaign.clone()
    }

    fn anyone(&mut self) -> Caller {
        Caller {
            user: UserId((*self.moves.pick(&USERS).unwrap()).into()),
            language: *self.moves.pick(&[Language::En, Language::De]).unwrap(),
            ..self.gm.clone()
        }
    }

    /// Gives a command, and then follows a few of the controls in view, mostly the newest.
    async fn turn(&mut self, spec: &commands::Spec) {
        let caller = self.anyone();
        let input = self.moves.command(&self.app, &caller, spec).await;
        self.step(caller, input).await;
        while !self.offers.is_empty() && self.moves.one_in(2) {
            let reach = if self.moves.one_in(5) { IN_VIEW } else { 6 };
            let at = self.moves.below(reach.min(self.offers.len()));
            let (offer, reader) = self.offers.remove(at).unwrap();
            let mut caller = self.anyone();
            caller.user = reader.unwrap_or(caller.user);
            let input = self.moves.take(offer);
            self.step(caller, input).await;
        }
    }

    async fn step(&mut self, caller: Caller, input: Input) {
        self.tell(format!(
            "{} ({:?}): {}",
            caller.user,
            caller.language,
            moves::describe(&input)
        ));
        let before = self.state().await;
        let request = Request {
            id: None,
            message: None,
            caller: caller.clone(),
            markup: Markup::Markdown,
            input: input.clone(),
        };
        let reply = match self.app.answer(request).await {
            Answer::Reply(reply) => *reply,
            // Odds take long, and the question has been read by now.
            Answer::Later { .. } if !self.moves.one_in(4) => return,
            Answer::Later { reply, .. } => reply.await,
            Answer::Form { id, form } => {
                let input = self.moves.fill_in(id, &form);
                return Box::pin(self.step(caller, input)).await;
            }
            Answer::Duplicate => unreachable!("these requests have no ids"),
        };
        self.tell(format!("  {:?}: {:.300}", reply.status, reply.text()));
        let after = self.state().await;
        assert_ne!(reply.status, Status::Failed);
        assert!(reply.ok() || before == after, "a refusal changed something");
        after.verify().unwrap();
        // A GM who reveals a secret roll means to tell whose it was.
        let revealed =
            |language: &Language| reply.text().contains(&t!("revealed").plain(*language));
        let is_told = caller.is_gm_of(&before) && Language::ALL.iter().any(revealed);
        for shown in checks::with_panel(&reply) {
            checks::fits_discord(shown);
            let is_secret = shown.private && caller.is_gm_of(&before);
            if !is_secret && !is_told {
                self.secret.is_kept(shown, &input, [&before, &after]);
            }
            self.offer(shown, &caller.user);
        }
        if self.gm.is_gm_of(&after) {
            if self.moves.one_in(3) {
                checks::undo_and_redo(&self.app, &self.gm, &reply, &before, &after).await;
            }
            if is_told || self.secret.is_out(&after) {
                self.secret = Secret::plant(&self.app, &self.gm, self.secret.number + 1).await;
            }
        } else {
            self.reinstate_gm().await;
        }
    }

    fn offer(&mut self, reply: &Reply, caller: &UserId) {
        let buttons = reply
            .buttons
            .iter()
            .map(|button| Offer::Button(button.id.clone()));
        for offer in buttons.chain(reply.menus.iter().cloned().map(Offer::Menu)) {
            self.offers
                .push_front((offer, reply.private.then(|| caller.clone())));
        }
        self.offers.truncate(IN_VIEW);
    }

    async fn reinstate_gm(&self) {
        let manager = Caller {
            manages_server: true,
            ..self.gm.clone()
        };
        let reply = send(&self.app, &manager, command("/campaign gm user:gm", None)).await;
        assert!(reply.ok(), "{}", reply.text());
    }

    fn tell(&mut self, line: String) {
        self.story.push_back(line);
        if self.story.len() > 12 {
            self.story.remove(1);
        }
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.story.iter().for_each(|line| eprintln!("{line}"));
        }
    }
}

/// Each round gives every command once, in an order of its own.
async fn play(seed: u64, rounds: usize) {
    let mut game = Game::new(seed).await;
    for round in 0..rounds {
        let mut specs: Vec<_> = commands::slash_commands().collect();
        while !specs.is_empty() {
            let at = game.moves.below(specs.len());
            game.turn(specs.swap_remove(at)).await;
        }
        game.tell("export and import".into());
        let elsewhere = Caller {
            channel: ChannelId(format!("copy {round}")),
            ..member("gm", "elsewhere")
        };
        checks::export_and_import(&game.app, &game.gm, &elsewhere).await;
    }
}

#[tokio::test]
async fn a_few_evenings() {
    for seed in 1..=3 {
        play(seed, 2).await;
    }
}

/// `FIREFIGHT_SEEDS=100..200 cargo test --lib many_evenings -- --ignored` plays those seeds.
#[test]
#[ignore = "takes minutes"]
fn many_evenings() {
    let seeds = std::env::var("FIREFIGHT_SEEDS").unwrap_or("4..50".into());
    let (first, end) = seeds.split_once("..").expect("a range such as 4..50");
    let fails = |&seed: &u64| {
        let runtime = || tokio::runtime::Runtime::new().unwrap();
        std::panic::catch_unwind(|| runtime().block_on(play(seed, 6))).is_err()
    };
    let failed: Vec<_> = (first.parse().unwrap()..end.parse().unwrap())
        .filter(fails)
        .collect();
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
}
