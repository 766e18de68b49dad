//! `/character import` and `/character export`.

use super::{file_name, notes};
use crate::{
    campaign::{Character, CharacterId},
    commands::{Upload, Via, prelude::*},
    import::{self, Arrival, Document, Export, Imported, Lookup},
    rules::keywords,
    view::{Field, Form, Language, picture, sheet},
};
use itertools::Itertools;

keywords! {
    pub enum Format("export-format") {
        Json = "json",
        Csv = "csv",
    }
}

options! {
    pub struct ImportCharacters {
        file: Option<Upload>,
        text: Option<String> = long(),
        npc: Option<bool>,
        name: Option<String>,
    }

    pub struct ExportCharacters {
        name: Option<String> = suggest(suggest::characters),
        format: Option<Format>,
        all: bool,
    }
}

impl Command for ImportCharacters {
    const NAME: &'static str = "character import";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        if self.npc == Some(true) {
            cx.require_gm_for(t!("import-npc-needs-gm"))?;
        }
        let document = match (&self.file, &self.text) {
            (Some(_), Some(_)) => refuse!("import-file-or-text"),
            (Some(file), None) => Document::open(&file.bytes)?,
            (None, Some(text)) => Document::open(text.as_bytes())?,
            (None, None) if cx.via == Via::Form => refuse!("form-empty"),
            (None, None) => return Ok(self.form(cx).into()),
        };
        let arrival = Arrival {
            user: &cx.caller.user,
            is_gm: cx.is_gm(),
            npc: self.npc,
            name: self.name.as_deref(),
        };
        let mut imported = import::characters(&document, arrival, &cx.campaign, cx.tables)?;
        cx.campaign.prepare_for(&mut imported.taken);
        let ids: Vec<_> = imported
            .taken
            .iter()
            .map(|character| cx.campaign.add(character.clone()))
            .try_collect()?;
        Ok(reply(&imported, &ids, cx).into())
    }
}

impl ImportCharacters {
    fn form(&self, cx: &Context<'_>) -> Form {
        let block = Field {
            paragraph: true,
            required: true,
            ..Field::new("text", t!("import-form-text"), t!("import-form-example"))
        };
        let npc = (cx.is_gm() && self.npc.is_none())
            .then(|| Field::new("npc", t!("import-form-npc"), t!("import-form-no")));
        Form {
            title: t!("import-form"),
            fields: [block].into_iter().chain(npc).collect(),
        }
    }
}

fn reply(
    Imported { taken, notes }: &Imported<Character>,
    ids: &[CharacterId],
    cx: &Context<'_>,
) -> Message {
    let names = taken
        .iter()
        .map(|character| character.name.as_str())
        .collect_vec();
    let npcs = taken.iter().filter(|character| character.is_npc()).count();
    let message = match (taken.as_slice(), ids) {
        ([one], &[id]) => Message::new(t!("imported-character", name = one))
            .lines(sheet::lines(id, &cx.campaign, cx.tables))
            .picture(picture::card(one, &cx.campaign.settings, cx.language())),
        _ => Message::new(t!("imported-characters", count = taken.len(), npcs = npcs))
            .line(notes::some_of(&names))
            .line((npcs < taken.len()).then(|| t!("imported-yours", gm = cx.is_gm()))),
    };
    // A row that was skipped may be an NPC's too.
    let private = npcs > 0 || cx.is_gm() && notes.skipped > 0;
    notes::report(message, &names, notes, cx.language())
        .private_if(private)
        .data(notes::data(&names, notes))
}

impl Command for ExportCharacters {
    const NAME: &'static str = "character export";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let ids = match (&self.name, self.all) {
            (Some(_), true) => refuse!("export-name-or-all"),
            (Some(names), false) => cx.find_all(names)?,
            (None, true) => cx.campaign.ids_where(|character| cx.knows(character)),
            (None, false) => vec![cx.subject(None)?],
        };
        let mut characters = Vec::new();
        for id in ids {
            let mut character = cx.campaign[cx.readable(Some(&reference(id)))?].clone();
            if !cx.is_gm() {
                character.strip_secrets();
            }
            characters.push(character);
        }
        let names: Vec<_> = characters
            .iter()
            .map(|character| character.name.clone())
            .collect();
        let stem = match names.as_slice() {
            [] => refuse!("no-character", gm = false),
            [one] => one,
            _ => "characters",
        };
        let mut message = Message::new(t!("exported-characters", names = notes::some_of(&names)));
        let separator = if cx.language() == Language::De {
            b';'
        } else {
            b','
        };
        let csv = import::characters_as_csv(
            &characters,
            &Lookup::new(&cx.campaign, cx.tables),
            separator,
        );
        if self.format != Some(Format::Csv) {
            message = message.line(t!("exported-json")).file(
                file_name(stem, "json"),
                Export::Characters(characters).to_json()?,
            );
        }
        if self.format != Some(Format::Json) {
            message = message
                .line(t!("exported-csv"))
                .file(file_name(stem, "csv"), csv);
        }
        Ok(message.private().data(json!({ "exported": names })).into())
    }
}
