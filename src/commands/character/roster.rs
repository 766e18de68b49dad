//! `/character list`, `use`, `give` and `delete`.

use crate::{
    campaign::UserId,
    commands::{prelude::*, shared::calls::ReadyMade},
};

options! {
    pub struct List {}

    pub struct Use {
        name: Actor = required(),
    }

    pub struct Give {
        user: UserId,
        name: Spender,
    }

    pub struct Delete {
        name: Vec<Spender> = required(),
    }
}

impl Command for List {
    const NAME: &'static str = "character list";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let usual = cx.usual_character();
        let mut message = view::roster::list(cx.visible(), usual, cx.is_gm());
        message
            .menus
            .extend((usual.is_none() && !cx.is_gm()).then(|| ReadyMade::menu(cx.tables)));
        Ok(message.into())
    }
}

impl Command for Use {
    const NAME: &'static str = "character use";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Actor(id) = self.name;
        let player = cx.campaign.players.or_default(cx.caller.user.clone());
        player.active = Some(id.into());
        Ok(view::roster::playing(&cx.campaign[id]).into())
    }
}

impl Command for Give {
    const NAME: &'static str = "character give";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Spender(id) = self.name;
        let in_squad = cx.campaign[id].squad.is_some();
        let (_, events) = cx.play(|scene| in_squad.then(|| scene.form_squad(&[id], None)));
        let character = &mut cx.campaign[id];
        (character.owner, character.hidden, character.spawned) = (Some(self.user), false, false);
        let message = view::roster::given(character);
        Ok(view::tracker::announce(message, &events, &cx.campaign).into())
    }
}

impl Command for Delete {
    const NAME: &'static str = "character delete";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let message = view::roster::deleted(&ids(&self.name), &cx.campaign);
        for Spender(id) in self.name {
            // The stakes go back, so this would be a way out of a bad hand.
            let showdown = cx.campaign.showdown_of(id);
            if showdown.is_some_and(|at| cx.campaign.dealt(at).is_ok()) {
                cx.require_gm_for(t!("showdown-no-way-out", name = &cx.campaign[id]))?;
            }
            cx.campaign.remove(id);
        }
        Ok(message.into())
    }
}
