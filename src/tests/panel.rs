//! What the panel tells after a private reply, which a console does not print.

use super::{app, command, member, send};
use crate::{campaign::UserId, view::Panel};

/// Nelly has a BODY of 1, so she fails the death save with which her next turn begins.
const DYING: &str = "/character edit Nelly stats:BODY 1
    /set Nelly what:damage value:30";

#[tokio::test]
async fn a_death_that_a_private_command_sets_off_is_public_logged_and_pinged() {
    // Nelly's REF of 1 puts her between the two, so her turn has not begun yet.
    let first = "/character create Fast npc:true stats:REF 20
        /character create Slow npc:true
        /fight start Nelly, Fast, Slow
        /set Slow what:initiative value:0";
    let cases = [
        (first, "/set Fast what:alive value:false", "/npc clear"),
        (first, "", "/set Fast what:initiative value:0"),
        ("/npc spawn Ganger", "", "/fight start"),
    ];
    for (before, after, private) in cases {
        let (app, gm, ann) = (app(1).await, member("gm", "s"), member("ann", "s"));
        send(&app, &gm, command("/campaign start", None)).await;
        send(
            &app,
            &ann,
            command("/character create Nelly stats:REF 1", None),
        )
        .await;
        for line in [before, DYING, after].iter().flat_map(|part| part.lines()) {
            let reply = send(&app, &gm, command(line, None)).await;
            assert!(reply.ok(), "{line}: {}", reply.text());
        }
        let reply = send(&app, &gm, command(private, None)).await;
        let Panel::Follows(panel) = &reply.panel else {
            panic!("no panel follows {private}");
        };
        assert!(reply.private && !panel.private, "{private}");
        assert!(
            panel.text().contains("Death save, Nelly"),
            "{private}: {}",
            panel.text()
        );
        assert!(panel.pings.contains(&UserId("ann".into())), "{private}");
        let log = send(&app, &ann, command("/log", None)).await.text();
        assert!(log.contains("Nelly dies"), "{private}: {log}");
    }
}
