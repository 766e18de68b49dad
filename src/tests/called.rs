//! A called check under what a console cannot do to it.

use super::{command, member, send};
use crate::{
    app::{App, Input, Location},
    dice::Rng,
    rules::Tables,
};
use futures_util::future::join_all;

#[tokio::test]
async fn presses_at_once_all_count_and_the_call_outlasts_a_restart() {
    let folder = tempfile::TempDir::new().unwrap();
    let open = async || {
        let location = Location::File(folder.path().join("game.db"));
        let tables = Tables::load(&|_, text| text.to_owned()).unwrap();
        App::open(&location, tables, Rng::seeded(1)).await.unwrap()
    };
    let players = ["ann", "ben", "cy", "dee", "eve"].map(|user| member(user, "server"));
    let (gm, app) = (member("gm", "server"), open().await);
    send(&app, &gm, command("/campaign start", None)).await;
    for player in &players {
        let create = format!("/character create {}", player.user);
        send(&app, player, command(&create, None)).await;
    }
    let call = send(&app, &gm, command("/check Awareness call:true", None)).await;
    assert_eq!((call.pings.len(), call.buttons.len()), (5, 1));
    let press = || Input::Press {
        id: call.buttons[0].id.clone(),
        picked: None,
    };

    let [at_once @ .., last] = &players;
    let replies = join_all(at_once.iter().map(|player| send(&app, player, press()))).await;
    let checks = replies
        .iter()
        .map(|reply| reply.data["checks"].as_array().unwrap());
    let shown: Vec<_> = checks.flatten().collect();
    drop(app);

    let end = send(&open().await, last, press()).await;
    let all = end.data["checks"].as_array().unwrap();
    assert!(all.len() == 5 && end.pings.is_empty());
    assert!(shown.iter().all(|check| all.contains(check)));
}
