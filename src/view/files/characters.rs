//! Characters, as they leave and arrive.

use super::notes;
use crate::{
    campaign::{Campaign, Character, CharacterId},
    import::{Imported, value::words},
    rules::{Keyword, Tables},
    view::{Field, Form, Language, Message, Text, picture, sheet, t},
};
use serde_json::json;

pub fn form(asks_npc: bool) -> Form {
    let block = Field {
        paragraph: true,
        required: true,
        ..Field::new("text", t!("import-form-text"), t!("import-form-example"))
    };
    let npc = asks_npc.then(|| Field::new("npc", t!("import-form-npc"), t!("import-form-no")));
    Form {
        title: t!("import-form"),
        fields: [block].into_iter().chain(npc).collect(),
    }
}

pub fn imported(
    Imported { taken, notes }: &Imported<Character>,
    ids: &[CharacterId],
    campaign: &Campaign,
    tables: &Tables,
    by_gm: bool,
    language: Language,
) -> Message {
    let npcs = taken.iter().filter(|character| character.is_npc()).count();
    let message = match (taken.as_slice(), ids) {
        ([one], &[id]) => Message::new(t!("imported-character", name = one))
            .lines(sheet::lines(id, campaign, tables))
            .picture(picture::card(one, &campaign.settings, language)),
        _ => Message::new(t!("imported-characters", count = taken.len(), npcs = npcs))
            .line(notes::some_of(&names(taken)))
            .line((npcs < taken.len()).then(|| t!("imported-yours", gm = by_gm))),
    };
    // A row that was skipped may be an NPC's too.
    let private = npcs > 0 || by_gm && notes.skipped > 0;
    notes::report(message, &names(taken), notes, language).private_if(private)
}

/// Each file comes with its format, whose code is its extension.
pub fn exported(
    cast: &[Character],
    files: impl IntoIterator<Item = (impl Keyword, Option<Vec<u8>>)>,
) -> Message {
    let names = names(cast);
    // Plain letters and digits, whatever the name holds.
    let stem: String = match names[..] {
        [one] => words(one).join("-").chars().take(40).collect(),
        _ => "characters".into(),
    };
    let mut message = Message::new(t!("exported-characters", names = notes::some_of(&names)));
    for (format, file) in files {
        if let Some(file) = file {
            message = message
                .line(Text::key(format!("exported-as-{}", format.code())))
                .file(format!("{stem}.{}", format.code()), file);
        }
    }
    message.private().data(json!({ "exported": names }))
}

fn names(cast: &[Character]) -> Vec<&str> {
    cast.iter().map(|character| &*character.name).collect()
}
