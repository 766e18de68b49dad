//! What NPCs are made from: the templates, the GM's own, and the dice.

use crate::{
    campaign::{Character, CharacterId},
    commands::{Suggestion, prelude::*},
    rules::{
        fast_npc::FastNpc,
        names::{self, Miss, Named},
        template::Template,
    },
    view::Sought,
};

pub enum Model<'a> {
    Copied(Box<Character>),
    /// Each one is rolled anew.
    Rolled(FastNpc<'a>),
}

impl Model<'_> {
    pub fn name(&self) -> &str {
        match self {
            Self::Copied(npc) => &npc.name,
            Self::Rolled(fast) => fast.name(),
        }
    }

    pub fn spawn(
        &self,
        cx: &mut Context<'_>,
        name: Option<&str>,
        count: i32,
        as_squad: bool,
    ) -> Result<Vec<CharacterId>, Refusal> {
        let one = |_| match self {
            Self::Copied(npc) => Ok(Character::clone(npc)),
            Self::Rolled(fast) => {
                let rolled = fast.roll(cx.campaign.settings.stat_scale, cx.tables, &mut cx.dice);
                equip(cx, &rolled)
            }
        };
        let npcs = (0..count).map(one).collect::<Result<_, _>>()?;
        Ok(cx.campaign.spawn(npcs, name, as_squad)?)
    }
}

fn npcs<'a>(cx: &'a Context<'_>) -> impl Iterator<Item = &'a Character> {
    cx.visible()
        .map(|(_, character)| character)
        .filter(|character| character.is_npc())
}

fn equip(cx: &Context<'_>, template: &Template) -> Result<Character, Refusal> {
    let equipped = cx.campaign.equip(template, cx.tables);
    equipped.map_err(|miss| view::miss(miss, Sought::Weapon))
}

pub fn suggest(cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
    let built_in = suggest::noted(typed, &cx.tables.templates, |template| {
        let weapons = template.weapons.iter().map(|name| cx.language().name(name));
        weapons.collect::<Vec<_>>().join(", ")
    });
    let rolled = suggest::noted(typed, FastNpc::all(&cx.tables.roles), |fast| {
        t!("npc-rolled", veteran = fast.veteran).plain(cx.language())
    });
    let all = [
        suggest::translated(cx, built_in),
        suggest::named(typed, npcs(cx)),
        suggest::translated(cx, rolled),
    ];
    all.into_iter().flatten().take(suggest::MOST).collect()
}

/// A saved NPC of exactly that name comes first, then the templates, any NPC, and the dice.
pub fn find<'a>(cx: &Context<'a>, typed: &str) -> Result<Model<'a>, Refusal> {
    let copied = |npc: &Character| Model::Copied(npc.fresh_copy().into());
    let fast = || FastNpc::all(&cx.tables.roles);
    let exact = names::exact(typed, npcs(cx)).map(copied);
    if let Some(model) = exact.or_else(|| names::exact(typed, fast()).map(Model::Rolled)) {
        return Ok(model);
    }
    let refusal = |miss| view::miss(miss, Sought::Template);
    let unknown = match names::find(typed, &cx.tables.templates) {
        Ok(template) => return Ok(Model::Copied(equip(cx, template)?.into())),
        Err(miss @ Miss::Ambiguous { .. }) => return Err(refusal(miss)),
        Err(miss) => miss,
    };
    let found = match names::find(typed, npcs(cx)) {
        Err(Miss::Unknown { .. }) => names::find(typed, fast()).map(Model::Rolled),
        saved => saved.map(copied),
    };
    found.map_err(|miss| match miss {
        Miss::Ambiguous { .. } => refusal(miss),
        Miss::Unknown { .. } => refusal(unknown),
    })
}
