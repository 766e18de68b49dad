//! A runner's actions, as they are typed.

use super::{
    names::{self, suggest_file, suggest_mark, suggest_order, suggest_program, suggest_remote},
    reply,
};
use crate::{
    campaign::{
        CharacterId,
        scene::{
            Impossible, Lockout,
            net::{Act, FileAction, NetDice, Order},
        },
    },
    commands::{prelude::*, shared::input::LUCK},
    rules::net::{LINK, Program},
};

options! {
    /// What real dice showed in a contest.
    pub struct Typed {
        roll: Option<i32> = within(1..=10),
        defense: Option<i32> = within(1..=10),
        damage: Option<String>,
    }

    pub struct RunProgram {
        program: String = suggest(suggest_program),
        target: Option<String> = suggest(suggest_mark),
        character: Actor,
        order: Option<String> = suggest(suggest_order),
        luck: Option<i32> = within(LUCK),
        ..typed: Typed,
    }

    pub struct File {
        name: Option<String> = suggest(suggest_file),
        action: Option<FileAction>,
        character: Actor,
    }

    pub struct Locate {
        character: Actor,
    }

    pub struct Give {
        remote: Option<String> = suggest(suggest_remote),
        order: Option<String> = suggest(suggest_order),
        character: Actor,
    }

    pub struct Link {
        security: Option<i32> = within(1..=10),
        trace: Option<i32> = within(1..=10),
        character: Actor,
        roll: Option<i32> = within(1..=10),
    }

    pub struct Wait {
        character: Actor,
    }
}

impl Typed {
    pub fn dice(&self, cx: &mut Context<'_>, program: &Program) -> Result<NetDice, Abort> {
        if self.defense.is_some() {
            cx.require_gm_for(t!("defense-not-yours"))?;
        }
        let damage = input::typed_hits(cx, self.damage.as_deref(), None, program.dice.as_slice())?
            .damage
            .pop();
        Ok(NetDice {
            roll: input::plain_d10s(cx, self.roll, 1)?,
            defense: self.defense,
            damage: damage.filter(|_| program.dice.is_some()),
            luck: 0,
        })
    }
}

fn plain(cx: &mut Context<'_>, who: CharacterId, act: Act) -> Handled {
    reply::act(cx, who, &act, &NetDice::default())
}

impl Command for RunProgram {
    const NAME: &'static str = "net run";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let run = cx.campaign.run_of(who)?;
        let name = names::program(run, &self.program)?;
        let program = run
            .program(&name)
            .ok_or(Impossible::Net(who, Lockout::ProgramOut))?
            .clone();
        let act = Act::Run {
            mark: names::mark(cx, run, &program, self.target.as_deref())?,
            order: self
                .order
                .as_deref()
                .map(|typed| names::order(cx, typed))
                .transpose()?,
            program: name,
        };
        let typed = NetDice {
            luck: self.luck.unwrap_or(0),
            ..self.typed.dice(cx, &program)?
        };
        reply::act(cx, who, &act, &typed)
    }
}

impl Command for File {
    const NAME: &'static str = "net file";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let run = cx.campaign.run_of(who)?;
        let name = names::one_of(
            self.name.as_deref(),
            run.fort.files.iter().filter(|it| it.room == run.room),
        )?;
        plain(cx, who, Act::File(self.action.unwrap_or_default(), name))
    }
}

impl Command for Locate {
    const NAME: &'static str = "net locate";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        plain(cx, self.character.id(), Act::Locate)
    }
}

impl Command for Give {
    const NAME: &'static str = "net order";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(who) = self.character;
        let remote = names::one_of(self.remote.as_deref(), cx.campaign.run_of(who)?.held.iter())?;
        let order = self
            .order
            .as_deref()
            .map(|typed| names::order(cx, typed))
            .transpose()?;
        let order = order.unwrap_or(Order::At(cx.campaign.usual_target(who)));
        plain(cx, who, Act::Order(remote, order))
    }
}

impl Command for Link {
    const NAME: &'static str = "net link";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if self.security.or(self.trace).is_some() {
            cx.require_gm_for(t!("net-link-is-the-gms"))?;
        }
        let act = Act::Link {
            security: self.security.unwrap_or(LINK),
            trace: self.trace.unwrap_or(LINK),
        };
        let typed = NetDice {
            roll: input::plain_d10s(cx, self.roll, 1)?,
            ..NetDice::default()
        };
        reply::act(cx, self.character.id(), &act, &typed)
    }
}

impl Command for Wait {
    const NAME: &'static str = "net wait";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        plain(cx, self.character.id(), Act::Wait)
    }
}
