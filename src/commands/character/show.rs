//! `/character show`, and the Card button.

use crate::commands::{Via, prelude::*, shared::calls::Show};

impl Command for Show {
    const NAME: &'static str = "character show";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let Known(id) = self.name.map_or_else(|| Known::usual(cx), Ok)?;
        let knows = &|character: &_| cx.knows(character);
        let message = view::character::shown(id, &cx.campaign, knows, cx.tables, cx.language());
        Ok(message.private_if(cx.via == Via::Press).into())
    }
}
