//! The largest replies that a real game makes. The stand-in refuses any past Discord's limits.

use super::Host;

#[test]
fn forty_combatants_and_thirty_rounds_at_three_targets_fit() {
    let host = Host::new();
    let _bot = host.serve();
    let gm = host.discord.user(1);
    // Every one of these has to be escaped, which doubles the name's length.
    let name = format!("G{}", "_".repeat(54));
    gm.slash("/campaign start");
    gm.slash("/rules preset name:realityhack");
    gm.slash("/character create name:Nelly stats:BOOST 20 weapons:Uzi");
    gm.slash(&format!("/npc spawn template:Ganger count:39 name:{name}"));
    gm.slash("/fight start characters:Nelly, G 1-39")
        .says("Nelly");
    let burst = gm.slash("/shoot target:G 1-3 mode:auto roll:40 damage:2d6+1");
    assert!(!burst.is_private());
    let details = gm.apps(&burst, "Details").wait();
    assert_eq!(
        details.text().matches("10 of 10 hit").count(),
        3,
        "{}",
        details.text()
    );
    assert!(details.says("BTM 2").is_private());
    assert!(!gm.slash("/fight next").is_private());
    gm.slash("/roll dice:20#500d100")
        .says("20 rolls of 500d100");
}
