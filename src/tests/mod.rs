//! Tests of the whole program that need to see inside it. The others are in `tests/it`.

mod called;
mod labels;
mod layers;
mod manual;
mod market;
mod panel;
mod permissions;
mod random;
mod time;
mod undo;
mod worked;

use crate::{
    app::{Answer, App, Input, Location, Reply, Request},
    campaign::{ChannelId, ServerId, UserId},
    commands::{Caller, Upload},
    console::line::{self, Line},
    dice::Rng,
    rules::Tables,
    view::{Call, Language, Markup},
};

async fn app(seed: u64) -> App {
    let tables = Tables::load(&|_, text| text.to_owned()).unwrap();
    App::open(&Location::Memory, tables, Rng::seeded(seed))
        .await
        .unwrap()
}

/// A member of a server that has one channel of the same name.
fn member(user: &str, server: &str) -> Caller {
    Caller {
        user: UserId(user.into()),
        server: Some(ServerId(server.into())),
        channel: ChannelId(server.into()),
        parent: None,
        manages_server: false,
        guest: false,
        default_gm: None,
        language: Language::En,
        scripted: false,
    }
}

#[track_caller]
fn call(typed: &str) -> Call {
    match line::parse(typed) {
        Ok(Line::Command(call)) => call,
        other => panic!("{typed}: {other:?}"),
    }
}

fn command(typed: &str, upload: Option<Upload>) -> Input {
    Input::Command {
        call: call(typed),
        upload,
    }
}

/// A form comes back as a reply with one button, whose id submits it.
async fn send(app: &App, caller: &Caller, input: Input) -> Reply {
    let request = Request {
        id: None,
        message: None,
        caller: caller.clone(),
        markup: Markup::Plain,
        input,
    };
    match app.answer(request).await {
        Answer::Reply(reply) => *reply,
        Answer::Later { reply, .. } => reply.await,
        Answer::Form { id, form } => {
            let button = crate::app::Button {
                id,
                label: "form".into(),
                style: Default::default(),
                spare: false,
            };
            Reply {
                title: form.title,
                buttons: vec![button],
                ..Reply::default()
            }
        }
        Answer::Duplicate => unreachable!("these requests have no ids"),
    }
}
