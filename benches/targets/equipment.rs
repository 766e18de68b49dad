//! A character's 30 implants, 200 stacks of gear and 10 running effects.

use crate::standin::User;
use anyhow::{Result, ensure};

const IMPLANTS: &str = "Processor, Kerenzikov 1, Pain Editor, Olfactory Boost, Interface Plugs, \
    Smartgun Link, Vehicle Link, Chip Socket, Biomonitor, Nasal Filters, Adrenal Booster, \
    Muscle and Bone Lace, Grafted Muscle 1, Antibodies, Nanosurgeons, Toxin Binders, Scratchers, \
    Rippers, Big Knucks, Cyberoptic, Cyberoptic, Targeting Scope, Image Enhancement, Low-Lite, \
    Infrared, Anti-Dazzle, Cyberaudio, Amplified Hearing, Stress Analyser, Level Damper";

pub fn give(gm: &User, name: &str) -> Result<()> {
    let implants = IMPLANTS.split(", ");
    let implants = implants.map(|it| (format!("/cyberware add item:{it} anyway:true"), "gets"));
    let stacks = (1..=200).map(|it| (format!("/gear add item:Part {it} weight:0.1"), "Part"));
    let effects = (1..=10).map(|it| {
        let changes = "changes:attacks +1, stun saves +1";
        (
            format!("/effect add name:Ruling {it} {changes} until:{it}00 days"),
            "attacks +1",
        )
    });
    for (line, wanted) in implants.chain(stacks).chain(effects) {
        let reply = gm.slash(&format!("{line} character:{name}")).text();
        ensure!(reply.contains(wanted), "{line}: {reply}");
    }
    Ok(())
}
