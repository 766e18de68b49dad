//! The panel's menus and buttons for whoever is up, which offer what makes sense now.

use super::{
    calls::{Aim, Attack, Choose, End, Move, TakeCover},
    page::Page,
};
use crate::{
    campaign::{
        CharacterId, Fight, Progress,
        scene::{Impossible, Intent, Way},
    },
    commands::{
        combat::{Defend, Melee, Shoot},
        effects::{Use, resist_button, use_button},
        medicine::Stabilize,
        net,
        prelude::*,
        shared::calls::{Next, Reload},
        suggest::MOST,
        things,
    },
    rules::{
        Keyword,
        effect::Inflicted,
        modifier::MAX_AIM,
        movement::{self, Posture, REACH},
    },
    view::{Button, Call, Choice, Menu},
};
use itertools::Itertools;

type Controls = (Vec<Menu>, Vec<Button>);

pub fn end_turn(fight: &Fight) -> Button {
    Next::after(fight, false).button(t!("button-end-turn"))
}

pub fn end_fight() -> Button {
    End { anyway: false }
        .button(t!("button-end-fight"))
        .danger()
}

pub fn page(page: Page) -> Button {
    Choose {
        page: Some(page),
        ..Choose::default()
    }
    .button(page)
}

/// Those of the present turn who can act.
pub fn able(cx: &Context<'_>, fight: &Fight, who: CharacterId) -> Vec<CharacterId> {
    let squad = cx.campaign.squad_of(fight, who).into_iter();
    squad.filter(|&id| !cx.campaign[id].is_out()).collect()
}

pub fn turn(cx: &Context<'_>, fight: &Fight, who: CharacterId) -> Controls {
    let campaign = &cx.campaign;
    let able = able(cx, fight, who);
    let Some(&who) = able
        .first()
        .filter(|_| campaign[who].status.owed.is_empty())
    else {
        return (Vec::new(), vec![end_turn(fight)]);
    };
    let character = &campaign[who];
    let standing = fight.ids().filter(|&id| !campaign[id].is_out());
    let is_decided = standing.map(|id| campaign[id].is_npc()).all_equal();
    if let Some((menus, mut buttons)) = net::controls(cx, who) {
        buttons.push(end_turn(fight));
        buttons.extend(is_decided.then(end_fight));
        return (menus, buttons);
    }
    let mut menus = Vec::from_iter(
        things::wheel(cx, &able)
            .into_iter()
            .chain(targets(cx, who, &able)),
    );
    let mut buttons = Vec::new();
    if character.is_npc() {
        buttons.push(Choose::default().button(t!("button-weapon")));
    } else {
        menus.push(ways(cx, who));
        buttons.extend(attack(cx, who).map(Button::primary));
        buttons.extend(first_aid(cx, fight, who));
        buttons.extend(use_button(campaign, who));
        buttons.extend(net::jack_buttons(cx, who));
    }
    buttons.extend(things::seat_buttons(cx, &able));
    if !character.is_thing() {
        buttons.extend(things::buttons(cx, who));
    }
    buttons.extend(able.iter().find_map(|&id| resist_button(campaign, id)));
    if character.status.has(Inflicted::Prone) {
        buttons.push(posture(&able, Posture::Standing));
    }
    if campaign.pace(who).is_ok_and(|(_, pace)| pace.run > 0) {
        buttons.push(page(Page::Move));
    }
    let has_acted = character.status.actions > 0;
    buttons.extend([
        if has_acted {
            end_turn(fight).primary()
        } else {
            end_turn(fight)
        },
        page(Page::More),
    ]);
    buttons.extend(is_decided.then(end_fight));
    (menus, buttons)
}

/// A player's pick says what the attack would be. The GM's is the attack, of a whole squad.
fn targets(cx: &Context<'_>, who: CharacterId, able: &[CharacterId]) -> Option<Menu> {
    let campaign = &cx.campaign;
    let is_npc = campaign[who].is_npc();
    let usual = campaign.usual_target(who).filter(|_| !is_npc);
    let mut targets = campaign.targets(who);
    targets.retain(|&id| !campaign.act_together(who, id));
    let choice = |&id: &CharacterId| Choice {
        label: view::panel::target_label(who, id, !is_npc, campaign, cx.tables),
        value: reference(id),
        chosen: Some(id) == usual,
    };
    let call = if is_npc {
        Attack::by(who).call()
    } else {
        Choose::default().call()
    };
    let menu = Menu::new(
        t!("menu-attack"),
        call,
        "target",
        targets.iter().take(MOST).map(choice),
    );
    (!targets.is_empty()).then_some(Menu {
        most: able.len(),
        ..menu
    })
}

/// How a way to attack goes into a menu.
pub fn code(way: Way) -> String {
    match way {
        Way::Shoot(slot, mode) => format!("{slot}.{}", mode.code()),
        Way::Wield(slot) => slot.to_string(),
        Way::Unarmed(action) => action.code().to_owned(),
    }
}

pub fn ways(cx: &Context<'_>, who: CharacterId) -> Menu {
    let usual = cx.campaign.usual_way(who);
    let (armed, unarmed): (Vec<_>, Vec<_>) = cx
        .campaign
        .ways(who)
        .partition(|way| way.weapon().is_some());
    let armed = armed.into_iter().take(MOST - unarmed.len());
    let choices = armed.chain(unarmed).map(|way| Choice {
        label: view::panel::way_label(who, way, &cx.campaign),
        value: code(way),
        chosen: way == usual,
    });
    Menu::new(t!("menu-weapon"), Choose::default().call(), "way", choices)
}

/// It names the target and the weapon, so that it does what the panel says whatever is chosen later.
fn attack(cx: &Context<'_>, who: CharacterId) -> Option<Button> {
    let campaign = &cx.campaign;
    let (way, target) = (campaign.usual_way(who), campaign.usual_target(who)?);
    let (label, call) = match way.at(who, target) {
        Intent::Shot(shot) => {
            let call = Call::new(Shoot::NAME).with("mode", shot.mode.code());
            if let Err(Impossible::Empty { .. } | Impossible::TooFewRounds { .. }) =
                campaign.plan(shot, cx.tables)
            {
                return reload(cx, who);
            }
            (t!("button-fire"), call)
        }
        Intent::Melee(melee) => (
            t!("button-fight"),
            Call::new(Melee::NAME).with("move", melee.action.code()),
        ),
    };
    let call = call
        .with("attacker", reference(who))
        .with("target", reference(target));
    let weapon = way
        .weapon()
        .map(|slot| &campaign[who].weapons[slot].weapon.name);
    Some(Button::new(
        label,
        weapon
            .into_iter()
            .fold(call, |call, name| call.with("weapon", name)),
    ))
}

/// An NPC's is offered full or empty, and names no gun.
fn reload(cx: &Context<'_>, who: CharacterId) -> Option<Button> {
    let character = &cx.campaign[who];
    let carried = &character.weapons[cx.campaign.usual_way(who).weapon()?];
    let left = carried.rounds_left(&cx.campaign.settings)?;
    let reload = Reload {
        item: Some(carried.weapon.name.clone()),
        character: Actor(who),
    };
    let helps = match character.is_npc() {
        true => !carried.is_expendable(&cx.campaign.settings),
        false => {
            left < carried.weapon.shots && character.can_reload(carried, &cx.campaign.settings)
        }
    };
    helps.then(|| reload.button(t!("button-reload")))
}

/// For the first of their own side who is dying within reach, or anywhere if nobody is placed.
fn first_aid(cx: &Context<'_>, fight: &Fight, who: CharacterId) -> Option<Button> {
    let campaign = &cx.campaign;
    let patient = fight.ids().find(|&id| {
        let near = campaign
            .distance(who, id)
            .is_none_or(|metres| metres <= REACH);
        id != who
            && near
            && campaign[id].is_npc() == campaign[who].is_npc()
            && campaign[id].is_dying(&campaign.settings)
    })?;
    let call = Call::new(Stabilize::NAME)
        .with("patient", reference(patient))
        .with("medic", reference(who));
    Some(Button::new(
        t!("button-stabilize", name = &campaign[patient]),
        call,
    ))
}

fn posture(able: &[CharacterId], posture: Posture) -> Button {
    let label = t!("button-posture", posture = Text::raw(posture.code()));
    Move {
        posture: Some(posture),
        ..Move::by(able)
    }
    .button(label)
}

/// A step and a run towards each of the others, and away from the nearest threat.
pub fn moves(cx: &Context<'_>, fight: &Fight, who: CharacterId) -> Option<Menu> {
    let campaign = &cx.campaign;
    let able = able(cx, fight, who);
    let lead = able
        .iter()
        .find_map(|&id| Some((id, campaign.pace(id).ok()?)));
    let (who, (position, pace)) = lead?;
    let others = campaign
        .usual_target(who)
        .into_iter()
        .chain(campaign.targets(who));
    let others = others.filter(|&id| !campaign.act_together(who, id));
    let others = others
        .filter_map(|id| Some((id, campaign.place_of(id)?)))
        .collect_vec();
    let nearest = others.first().copied();
    let ahead = if nearest.is_some_and(|(_, at)| at < position.at) {
        -1
    } else {
        1
    };
    let lengths = [pace.step, pace.run];
    let towards = |&(id, at): &(CharacterId, i32)| {
        lengths.map(|metres| (movement::towards(position.at, at, metres), Some((id, at))))
    };
    let along = [-ahead, ahead]
        .into_iter()
        .flat_map(|sign| lengths.map(|metres| (position.at + sign * metres, nearest)));
    let all = others
        .iter()
        .take(1)
        .flat_map(towards)
        .chain(along)
        .chain(others.iter().skip(1).flat_map(towards));
    let choices = all
        .unique_by(|&(to, ..)| to)
        .filter(|&(to, ..)| to != position.at)
        .map(|(to, near)| {
            let near = near.map(|(id, at)| (&campaign[id], movement::distance(to, at)));
            Choice::new(
                view::panel::move_label(to, (to - position.at).abs() > pace.step, near),
                to - position.at,
            )
        });
    let call = Move::by(&able).call();
    Some(Menu::new(t!("menu-move"), call, "by", choices.take(MOST)))
}

pub fn more(cx: &Context<'_>, fight: &Fight, who: CharacterId) -> Controls {
    let campaign = &cx.campaign;
    let able = able(cx, fight, who);
    let Some(&who) = able.first() else {
        return turn(cx, fight, who);
    };
    if campaign[who].is_thing() {
        return (Vec::new(), vec![end_fight(), page(Page::Turn)]);
    }
    let near = campaign
        .things_with(who)
        .filter(|&id| campaign.beside(who, id).is_ok() && campaign.carrier(who) != id);
    let near = near.map(|id| Choice::new(&campaign[id], reference(id)));
    let status = &campaign[who].status;
    let kinds = cx.tables.cover.iter().map(|material| {
        let label = Text::join(
            " · ",
            [
                Text::name(&material.name),
                t!("gear-sp", sp = material.sp.0),
            ],
        );
        Choice::new(label, &material.name)
    });
    let cover = Menu::new(
        t!("menu-cover"),
        TakeCover::by(&able).call(),
        "behind",
        near.chain(kinds).take(MOST),
    );
    let mut buttons = Vec::new();
    if able.len() == 1 {
        let has_gun = matches!(campaign.usual_way(who), Way::Shoot(..));
        let may_aim = has_gun && status.actions == 0 && status.aim < MAX_AIM;
        let defend = |stance, label| {
            Button::new(
                label,
                Call::new(Defend::NAME)
                    .with("stance", stance)
                    .with("character", reference(who)),
            )
        };
        buttons.extend(reload(cx, who));
        buttons.extend(may_aim.then(|| {
            Aim {
                character: Actor(who),
            }
            .button(t!("button-aim"))
        }));
        if status.stance.is_none() {
            buttons.extend([
                defend("dodge", t!("button-dodge")),
                defend("parry", t!("button-parry")),
            ]);
        }
        if campaign[who].is_npc() {
            buttons.extend(net::jack_buttons(cx, who));
            buttons.extend(first_aid(cx, fight, who));
            // It is there whether or not they have anything.
            buttons.push(Use::by(who).button(t!("use-button")));
        }
    }
    buttons.extend((!status.has(Inflicted::Prone)).then(|| posture(&able, Posture::Prone)));
    let may_wait = status.actions == 0
        && fight
            .get(who)
            .is_some_and(|up| up.progress != Progress::Waiting);
    buttons.extend(may_wait.then(|| Next::after(fight, true).button(t!("button-wait"))));
    buttons.extend([end_fight(), page(Page::Turn)]);
    (
        Vec::from_iter((!cover.choices.is_empty()).then_some(cover)),
        buttons,
    )
}
