//! `/character list`, `use`, `give` and `delete`.

use crate::{campaign::UserId, commands::prelude::*, rules::Wound, view::track};
use itertools::Itertools;

options! {
    pub struct List {}

    pub struct Use {
        name: String = suggest(suggest::own_character),
    }

    pub struct Give {
        user: UserId,
        name: Option<String> = suggest(suggest::own_character),
    }

    pub struct Delete {
        name: String = suggest(suggest::characters),
    }
}

impl Command for List {
    const NAME: &'static str = "character list";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let cast = cx
            .visible()
            .sorted_by_key(|(_, character)| character.is_npc())
            .collect_vec();
        let usual = cx.usual_character();
        let lines = cast.iter().map(|&(id, character)| {
            let about = Text::list([
                Text::from(character.role.as_ref().filter(|_| cx.knows(character))),
                character
                    .owner
                    .as_ref()
                    .map_or(t!("sheet-npc", hidden = character.hidden), Text::from),
                (character.body.wound() != Wound::Unhurt)
                    .then(|| track::wound(character))
                    .into(),
                (usual == Some(id)).then(|| t!("list-active")).into(),
            ]);
            Text::join(" — ", [Text::bold(character), about])
        });
        let names = cast
            .iter()
            .map(|(_, character)| json!({ "name": character.name, "npc": character.is_npc() }))
            .collect_vec();
        let message = Message::new(t!("list-title", count = cast.len()))
            .lines(lines)
            .line(cast.is_empty().then(|| t!("list-empty")));
        let shows_npcs = cx.is_gm() && cast.iter().any(|(_, character)| character.is_npc());
        Ok(message
            .private_if(shows_npcs)
            .data(json!({ "characters": names }))
            .into())
    }
}

impl Command for Use {
    const NAME: &'static str = "character use";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let id = cx.actor(Some(&self.name))?;
        cx.campaign
            .players
            .or_default(cx.caller.user.clone())
            .active = Some(id);
        Ok(Message::new(t!("me-playing", name = &cx.campaign[id]))
            .private()
            .into())
    }
}

impl Command for Give {
    const NAME: &'static str = "character give";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let id = cx.editable(self.name.as_deref())?;
        let character = &mut cx.campaign[id];
        let line = t!("character-given-to", name = &*character, user = &self.user);
        (character.owner, character.hidden, character.spawned) = (Some(self.user), false, false);
        Ok(Message::new(t!("character-given", name = &*character))
            .line(line.clone())
            .log(line)
            .into())
    }
}

impl Command for Delete {
    const NAME: &'static str = "character delete";
    const WHO: Who = Who::Owner;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let ids = cx.find_all(&self.name)?;
        let people = ids.iter().map(|&id| &cx.campaign[id]).collect_vec();
        let title = t!(
            "character-deleted",
            names = Text::list(people.iter().copied())
        );
        let message =
            Message::new(title).private_if(people.iter().any(|character| character.hidden));
        for id in ids {
            cx.editable(Some(&reference(id)))?;
            // The stakes go back, so this would be a way out of a bad hand.
            if cx
                .campaign
                .showdown_of(id)
                .is_some_and(|at| cx.campaign.dealt(at).is_ok())
            {
                cx.require_gm_for(t!("showdown-no-way-out", name = &cx.campaign[id]))?;
            }
            cx.campaign.remove(id);
        }
        Ok(message.into())
    }
}
