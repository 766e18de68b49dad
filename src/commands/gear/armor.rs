//! `/armor wear`, `remove` and `repair`.

use crate::{
    campaign::Limit,
    commands::{parse_integer, prelude::*},
    rules::{
        Armor, Coverage,
        armor::{MAX_EV, MAX_SP},
        names,
    },
    view::Sought,
};

options! {
    pub struct Wear {
        item: String = suggest(suggest::catalog_armor),
        character: Spender,
        sp: Option<i32> = within(1..=MAX_SP),
        ev: Option<i32> = within(0..=MAX_EV),
        covers: Option<String>,
        hard: Option<bool>,
    }

    pub struct Remove {
        item: String = suggest(suggest::owned_armor),
        character: Spender,
        discard: bool,
    }

    pub struct Repair {
        item: Option<String> = suggest(suggest::owned_armor),
        character: Editable,
    }
}

/// Reads a catalogue name, one with another SP such as `skinweave 10`, or a bare SP.
pub fn piece(cx: &Context<'_>, typed: &str) -> Result<Armor, Refusal> {
    let catalog = || cx.campaign.armor(cx.tables);
    let listed =
        |name| names::find(name, catalog()).map_err(|miss| view::miss(miss, Sought::Armor));
    let (name, last) = typed.rsplit_once(' ').unwrap_or(("", typed));
    let sp = parse_integer(last.trim_start_matches(['S', 'P', 's', 'p']))
        .filter(|_| names::exact(typed, catalog()).is_none());
    let Some(sp) = sp else {
        return listed(typed).cloned();
    };
    if !(0..=MAX_SP).contains(&sp) {
        let wanted = t!("option-integer", min = 0, max = MAX_SP).with("typed", last);
        return Err(wanted.with("option", Text::raw("SP")).into());
    }
    let bare = name.strip_suffix("SP").or(name.strip_suffix("sp"));
    let name = bare.unwrap_or(name).trim();
    if name.is_empty() {
        let name = t!("armor-nameless").plain(cx.language());
        return Ok(Armor::soft(name, sp, Coverage::ALL));
    }
    let mut piece = listed(name)?.clone();
    piece.reshape(sp, piece.coverage());
    Ok(piece)
}

impl Command for Wear {
    const NAME: &'static str = "armor wear";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Spender(who) = self.character;
        let listed = piece(cx, &self.item);
        // A piece that was taken off goes back on with its wear, unless another SP is asked for.
        let own = cx.campaign[who].stowed.iter().enumerate();
        let stowed = match (&listed, self.sp) {
            (Ok(listed), sp) => {
                let has_number = self.item.ends_with(|c: char| c.is_ascii_digit());
                let sp = sp.or(has_number.then(|| listed.rating()));
                let alike = own.filter(|(_, own)| sp.is_none_or(|sp| sp == own.rating()));
                names::exact(&listed.name, alike)
            }
            (Err(_), Some(sp)) => {
                names::exact(&self.item, own.filter(|(_, own)| own.rating() == sp))
            }
            (Err(_), None) => names::find(&self.item, own).ok(),
        };
        let is_altered =
            self.sp.or(self.ev).is_some() || self.covers.is_some() || self.hard.is_some();
        if stowed.is_none() || is_altered {
            Editable::check(cx, who)?;
        }
        let mut piece = match (stowed.map(|(index, _)| index), listed, self.sp) {
            (Some(index), ..) => cx.campaign[who].stowed.remove(index),
            (None, Ok(piece), _) => piece,
            (None, Err(_), Some(sp)) => Armor::soft(names::tidy(&self.item)?, sp, Coverage::ALL),
            (None, Err(refusal), None) => return Err(refusal.into()),
        };
        let covers = input::coverage(self.covers.as_deref())?;
        piece.alter(self.sp, covers, self.ev, self.hard);
        let (name, character) = (piece.name.clone(), &mut cx.campaign[who]);
        character.body.armor.put_on(piece)?;
        Limit::Armor.allows(character.wardrobe().count())?;
        Ok(view::armor::put_on(&cx.campaign[who], &name, &cx.campaign.settings).into())
    }
}

impl Command for Remove {
    const NAME: &'static str = "armor remove";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Spender(who) = self.character;
        let character = &mut cx.campaign[who];
        let worn = character.body.armor.pieces().len();
        let owned = character.wardrobe().enumerate();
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
        if character.implants.iter().any(|it| it.brought(&piece)) {
            refuse!("cyberware-is-implant", item = Text::name(&piece.name));
        }
        let name = piece.name.clone();
        character.stowed.extend((!self.discard).then_some(piece));
        let (character, settings) = (&cx.campaign[who], &cx.campaign.settings);
        Ok(view::armor::taken_off(character, &name, self.discard, settings).into())
    }
}

impl Command for Repair {
    const NAME: &'static str = "armor repair";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Editable(who) = self.character;
        let character = &mut cx.campaign[who];
        let named = self
            .item
            .map(|typed| names::find(&typed, character.wardrobe()));
        let piece = named
            .transpose()
            .map_err(|miss| view::miss(miss, Sought::OwnedArmor))?;
        let name = piece.map(|piece| piece.name.clone());
        character.repair_armor(name.as_deref());
        Ok(view::armor::repaired(&cx.campaign[who], name, &cx.campaign.settings).into())
    }
}
