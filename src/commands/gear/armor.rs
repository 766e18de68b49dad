//! `/armor wear`, `remove` and `repair`.

use crate::{
    campaign::{CharacterId, Limit},
    commands::{parse_integer, prelude::*},
    rules::{
        Armor, ByLocation, Coverage,
        armor::{MAX_EV, MAX_SP},
        names,
    },
    view::{Sought, gear, sheet},
};

options! {
    pub struct Wear {
        item: String = suggest(suggest::catalog_armor),
        character: Option<String> = suggest(suggest::own_character),
        sp: Option<i32> = within(1..=MAX_SP),
        ev: Option<i32> = within(0..=MAX_EV),
        covers: Option<String>,
        hard: Option<bool>,
    }

    pub struct Remove {
        item: String = suggest(suggest::owned_armor),
        character: Option<String> = suggest(suggest::own_character),
        discard: bool,
    }

    pub struct Repair {
        item: Option<String> = suggest(suggest::owned_armor),
        character: Option<String> = suggest(suggest::own_character),
    }
}

/// Reads a catalogue name, one with another SP such as `skinweave 10`, or a bare SP.
pub fn piece(cx: &Context<'_>, typed: &str) -> Result<Armor, Refusal> {
    let catalog = || cx.campaign.armor(cx.tables);
    let (name, last) = typed.rsplit_once(' ').unwrap_or(("", typed));
    let sp = parse_integer(last.trim_start_matches(['S', 'P', 's', 'p']))
        .filter(|_| names::exact(typed, catalog()).is_none());
    let Some(sp) = sp else {
        return names::find(typed, catalog())
            .cloned()
            .map_err(|miss| view::miss(miss, Sought::Armor));
    };
    if !(0..=MAX_SP).contains(&sp) {
        refuse!(
            "option-integer",
            option = Text::raw("SP"),
            typed = last,
            min = 0,
            max = MAX_SP
        );
    }
    let name = name
        .strip_suffix("SP")
        .or(name.strip_suffix("sp"))
        .unwrap_or(name)
        .trim();
    if name.is_empty() {
        return Ok(Armor::soft(
            t!("armor-nameless").plain(cx.language()),
            sp,
            Coverage::ALL,
        ));
    }
    let mut piece = names::find(name, catalog())
        .map_err(|miss| view::miss(miss, Sought::Armor))?
        .clone();
    piece.reshape(sp, piece.coverage());
    Ok(piece)
}

fn reply(cx: &Context<'_>, title: Text, who: CharacterId) -> Handled {
    let (character, settings) = (&cx.campaign[who], &cx.campaign.settings);
    let armor = &character.body.armor;
    let worn = (!armor.pieces().is_empty()).then(|| {
        t!(
            "armor-worn",
            pieces = Text::list(
                armor
                    .pieces()
                    .iter()
                    .map(|piece| gear::armor(piece, settings))
            )
        )
    });
    let message = Message::new(title.with("name", character))
        .line(sheet::protection(character, settings))
        .line(gear::layerings(armor, settings))
        .line(worn);
    let data = json!({ "sp": armor.sp_by_location(settings.armor_scale), "ref_penalty": armor.ref_penalty() });
    Ok(message.private_if(character.is_npc()).data(data).into())
}

impl Command for Wear {
    const NAME: &'static str = "armor wear";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.editable(self.character.as_deref())?;
        let listed = piece(cx, &self.item);
        // A piece that was taken off goes back on with its wear, unless another SP is asked for.
        let own = cx.campaign[who].stowed.iter().enumerate();
        let stowed = match (&listed, self.sp) {
            (Ok(listed), sp) => {
                let typed_sp = sp.or(self
                    .item
                    .ends_with(|c: char| c.is_ascii_digit())
                    .then(|| listed.rating()));
                names::exact(
                    &listed.name,
                    own.filter(|(_, own)| typed_sp.is_none_or(|sp| sp == own.rating())),
                )
            }
            (Err(_), Some(sp)) => {
                names::exact(&self.item, own.filter(|(_, own)| own.rating() == sp))
            }
            (Err(_), None) => names::find(&self.item, own).ok(),
        };
        let mut piece = match (stowed.map(|(index, _)| index), listed, self.sp) {
            (Some(index), ..) => cx.campaign[who].stowed.remove(index),
            (None, Ok(piece), _) => piece,
            (None, Err(_), Some(sp)) => Armor::soft(names::tidy(&self.item)?, sp, Coverage::ALL),
            (None, Err(refusal), None) => return Err(refusal.into()),
        };
        piece.alter(
            self.sp,
            input::coverage(self.covers.as_deref())?,
            self.ev,
            self.hard,
        );
        let title = t!("armor-put-on", item = Text::name(&piece.name));
        let character = &mut cx.campaign[who];
        character.body.armor.put_on(piece)?;
        Limit::Armor.allows(character.body.armor.pieces().len() + character.stowed.len())?;
        reply(cx, title, who)
    }
}

impl Command for Remove {
    const NAME: &'static str = "armor remove";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.editable(self.character.as_deref())?;
        let character = &mut cx.campaign[who];
        let worn = character.body.armor.pieces().len();
        let owned = character
            .body
            .armor
            .pieces()
            .iter()
            .chain(&character.stowed)
            .enumerate();
        let (index, _) =
            names::find(&self.item, owned).map_err(|miss| view::miss(miss, Sought::OwnedArmor))?;
        let piece = match index.checked_sub(worn) {
            None => character.body.armor.take_off(index),
            Some(index) if self.discard => character.stowed.remove(index),
            Some(index) => refuse!(
                "armor-not-worn",
                item = Text::name(&character.stowed[index].name)
            ),
        };
        let title = t!(
            "armor-taken-off",
            item = Text::name(&piece.name),
            discard = self.discard
        );
        character.stowed.extend((!self.discard).then_some(piece));
        reply(cx, title, who)
    }
}

impl Command for Repair {
    const NAME: &'static str = "armor repair";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let who = cx.editable(self.character.as_deref())?;
        let character = &mut cx.campaign[who];
        let owned = character
            .body
            .armor
            .pieces()
            .iter()
            .chain(&character.stowed);
        let named = self
            .item
            .as_deref()
            .map(|typed| names::find(typed, owned).map(|piece| piece.name.clone()));
        let name = named
            .transpose()
            .map_err(|miss| view::miss(miss, Sought::OwnedArmor))?;
        for piece in character
            .body
            .armor
            .pieces_mut()
            .iter_mut()
            .chain(&mut character.stowed)
        {
            if name.as_ref().is_none_or(|name| *name == piece.name) {
                piece.wear = ByLocation::default();
            }
        }
        reply(
            cx,
            t!(
                "armor-repaired",
                all = name.is_none(),
                item = name.map(Text::Name)
            ),
            who,
        )
    }
}
