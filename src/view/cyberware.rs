//! Replies about cyberware: putting it in, taking it out, chips and therapy.

use super::{
    Message, Refusal, Text, Tone, implant, narrate, street::money::balance, t, track, working,
};
use crate::{
    campaign::{
        Campaign, Character, CharacterId, Chip, Installed, Misfit, NoSlot,
        scene::Event,
        street::{Operated, Operation},
    },
    dice::Throw,
    rules::{
        Humanity, Implant, Keyword, Stat, Tables, humanity::Temper, implant::PRACTICE,
        names::Named, street::Eurobucks,
    },
};
use itertools::Itertools;
use serde_json::{Value, json};

fn data(who: CharacterId, campaign: &Campaign) -> Value {
    let character = &campaign[who];
    let implants = character.implants.iter().map(|it| {
        let host = it.site.map(|site| site.host.code());
        json!({ "name": it.name(), "loss": it.loss, "host": host, "running": character.runs(it) })
    });
    let chips = character.chips.iter().map(|it| {
        json!({ "skill": it.skill, "level": it.level, "counts_as": it.counts_as(), "slotted": it.slotted })
    });
    json!({
        "humanity": character.humanity(),
        "emp": character.stat(Stat::Emp, &campaign.settings).value,
        "implants": implants.collect_vec(),
        "chips": chips.collect_vec(),
        "eb": character.money,
    })
}

fn about(title: Text, who: CharacterId, campaign: &Campaign) -> Message {
    Message::new(title.with("name", &campaign[who]))
        .private_if(campaign[who].is_npc())
        .data(data(who, campaign))
}

/// Their Humanity now. The GMs are told of cyberpsychosis, and the rest is up to them.
fn with_humanity(message: Message, who: CharacterId, campaign: &Campaign) -> Message {
    let character = &campaign[who];
    let is_lost = character.temper(&campaign.settings) == Some(Temper::Cyberpsychotic);
    let gms = campaign
        .gms
        .iter()
        .filter(|_| is_lost && !character.is_npc());
    message
        .line(implant::humanity(character, &campaign.settings))
        .line(is_lost.then(|| t!("humanity-gone", name = character)))
        .ping(gms.cloned())
}

/// Each host leads its options.
pub fn list(who: CharacterId, campaign: &Campaign) -> Message {
    let character = &campaign[who];
    let implants = character.implants.iter();
    let sites = implants.clone().map(|it| it.site).unique();
    let ordered = sites.flat_map(|site| {
        let there = implants.clone().filter(move |it| it.site == site);
        there.sorted_by_key(|it| !it.is_host())
    });
    let line = |it: &Installed| {
        let has_leader = implants
            .clone()
            .any(|host| host.is_host() && host.site == it.site);
        let mark = Text::raw(if has_leader && !it.is_host() {
            "↳"
        } else {
            "•"
        });
        let head = Text::join(" ", [mark, Text::bold(implant::name(it))]);
        let site = it.site.filter(|_| !has_leader).map(Text::from);
        let state = implant::state(it, character).map(Text::bold);
        let loss = t!("cyberware-loss", loss = it.loss);
        Text::join(
            " · ",
            [
                head,
                site.into(),
                state.into(),
                implant::does(&it.implant),
                loss,
            ],
        )
    };
    let chips = Text::list(character.chips.iter().map(implant::chip));
    let chips = (!character.chips.is_empty())
        .then(|| Text::join(": ", [Text::bold(t!("sheet-chips")), chips]));
    let more = ["cyberware install", "cyberware add", "cyberware chip"].map(Text::command);
    about(t!("cyberware-title"), who, campaign)
        .line(implant::humanity(character, &campaign.settings))
        .line(character.implants.is_empty().then(|| t!("cyberware-none")))
        .lines(ordered.map(line))
        .line(chips)
        .line(Text::small(t!(
            "sheet-more-gear",
            commands = Text::list(more)
        )))
        .private()
}

/// Adds what an operation did to its patient, and what it cost.
pub fn with_surgery(
    message: Message,
    (operation, done): (&Operation, &Operated),
    events: &[Event],
    campaign: &Campaign,
    tables: &Tables,
) -> Message {
    let (patient, surgery) = (&campaign[operation.patient], operation.surgery);
    let dice = match &done.damage.faces[..] {
        [] => Text::EMPTY,
        faces => working::faces(&operation.damage, faces),
    };
    let working = t!(
        "surgery-working",
        surgery = surgery,
        hours = tables.clinic.surgery[surgery].hours,
        damage = Text::join(" = ", [dice, done.damage.total.into()]),
        paid = done.paid
    );
    message
        .line(track::state(operation.patient, campaign, false))
        .line(Text::small(Text::lines(narrate(events, campaign))))
        .line(Text::small(Text::join(" · ", [working, balance(patient)])))
        .tone(Tone::of(done.success && !patient.body.dead))
}

/// For the implant that was put in last. `throw` is its loss, unless that was typed.
pub fn installed(who: CharacterId, throw: Option<&Throw>, campaign: &Campaign) -> Message {
    let character = &campaign[who];
    let Some(new) = character.implants.last() else {
        return list(who, campaign);
    };
    let dice = match throw {
        Some(throw) if throw.faces.is_empty() => Text::EMPTY,
        Some(throw) => working::faces(&new.implant.loss, &throw.faces),
        None => Text::join(" ", [new.loss.into(), t!("typed")]),
    };
    let site = new
        .site
        .filter(|_| !new.is_host())
        .map(|site| t!("cyberware-at", site = site));
    let title = t!(
        "cyberware-added",
        item = implant::name(new),
        loss = new.loss
    );
    let message = about(title, who, campaign)
        .line(implant::does(&new.implant))
        .line(implant::state(new, character))
        .line(Text::small(Text::join(" · ", [site.into(), dice])));
    with_humanity(message, who, campaign)
}

pub fn removed(who: CharacterId, gone: &[Installed], campaign: &Campaign) -> Message {
    let title = t!(
        "cyberware-removed",
        items = Text::list(gone.iter().map(implant::name))
    );
    let curable = campaign[who].curable();
    about(title, who, campaign)
        .line((curable > Humanity::ZERO).then(|| t!("cyberware-loss-stays", curable = curable)))
}

pub fn failed(who: CharacterId, campaign: &Campaign) -> Message {
    about(t!("surgery-failed"), who, campaign)
}

/// Asked first if the worst dice could take the last of their Humanity, or their life.
pub fn risk(character: &Character, loss: Option<Humanity>, damage: Option<i32>) -> Message {
    let has = character.humanity();
    Message::new(t!("risk-title", name = character))
        .line(loss.map(|loss| t!("risk-humanity", loss = loss, has = has)))
        .line(damage.map(|damage| t!("risk-death", damage = damage)))
        .line(t!("risk-ask"))
        .tone(Tone::Warning)
        .private()
}

pub fn misfit(why: Misfit, implant: &Implant, character: &Character) -> Refusal {
    let text = match why {
        Misfit::NoHost(host) => t!("misfit-no-host", host = host),
        Misfit::Full(site) => t!("misfit-full", site = site, slots = site.host.slots()),
        Misfit::Twice => t!("misfit-twice"),
        Misfit::Excludes(other) => t!("misfit-excludes", other = Text::name(other)),
    };
    let text = text
        .with("item", Text::name(&implant.name))
        .with("name", character);
    Text::lines([text, Text::small(t!("misfit-waive"))]).into()
}

pub fn therapy(who: CharacterId, (weeks, cured): (u32, Humanity), campaign: &Campaign) -> Message {
    let title = t!("therapy-title", weeks = weeks, cured = cured);
    let time = t!("therapy-time", days = 7 * weeks);
    with_humanity(about(title, who, campaign), who, campaign)
        .line(Text::small(Text::join(
            " · ",
            [balance(&campaign[who]), time],
        )))
        .tone(Tone::Good)
}

pub fn slotted(who: CharacterId, chip: &Chip, paid: Eurobucks, campaign: &Campaign) -> Message {
    let character = &campaign[who];
    let (natural, skill) = (
        character.natural_skill(&chip.skill),
        Text::name(&chip.skill),
    );
    let counts = t!("chip-counts", level = chip.counts_as(), natural = natural);
    let practice = (chip.counts_as() < chip.level).then(|| t!("chip-practice", days = PRACTICE));
    let paid = (paid > Eurobucks::ZERO).then(|| t!("chip-paid", paid = paid));
    about(
        t!("chip-slotted", skill = skill, level = chip.level),
        who,
        campaign,
    )
    .line(Text::join(" ", [Some(counts), practice]))
    .line(Text::small(
        paid.map(|paid| Text::join(" · ", [paid, balance(character)])),
    ))
}

pub fn ejected(who: CharacterId, skill: &str, campaign: &Campaign) -> Message {
    let level = campaign[who].skill(skill);
    about(t!("chip-ejected", skill = Text::name(skill)), who, campaign)
        .line(t!("chip-natural", level = level))
}

pub fn no_slot(why: NoSlot, character: &Character) -> Refusal {
    Refusal::from(match why {
        NoSlot::Socket => t!("chip-no-socket", name = character),
        NoSlot::Full(most) => t!("chip-full", name = character, most = most),
        NoSlot::Int(most) => t!("chip-int", name = character, most = most),
        NoSlot::Limit(limit) => return limit.into(),
    })
}
