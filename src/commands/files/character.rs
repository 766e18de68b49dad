//! `/character import` and `/character export`.

use crate::{
    commands::{Upload, Via, no_character, prelude::*},
    import::{self, Arrival, Document, Export, Lookup},
    rules::keywords,
    view::{files::characters, picture},
};
use itertools::Itertools;

/// How many sheets one PDF holds.
const MAX_PRINTED: usize = 20;

keywords! {
    pub enum Format("export-format") {
        Json = "json",
        Csv = "csv",
        Pdf = "pdf",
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
        name: Option<Vec<Readable>>,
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
            (None, None) => return Ok(characters::form(cx.is_gm() && self.npc.is_none()).into()),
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
            .map(|character| {
                lookup::claim_name(cx, &character.name);
                cx.campaign.add(character.clone())
            })
            .try_collect()?;
        let (campaign, language) = (&cx.campaign, cx.language());
        Ok(characters::imported(&imported, &ids, campaign, cx.tables, cx.is_gm(), language).into())
    }
}

impl Command for ExportCharacters {
    const NAME: &'static str = "character export";
    const WHO: Who = Who::Anyone;

    fn run(self, cx: &mut Context<'_>) -> Handled {
        let chosen = match (&self.name, self.all) {
            (Some(_), true) => refuse!("export-name-or-all"),
            (Some(named), false) => ids(named),
            (None, true) => cx.campaign.ids_where(|character| cx.knows(character)),
            (None, false) => vec![Readable::usual(cx)?.id()],
        };
        if chosen.is_empty() {
            return Err(no_character(false).into());
        }
        let mut cast = chosen
            .iter()
            .map(|&id| cx.campaign.with_vehicles(id))
            .collect_vec();
        if !cx.is_gm() {
            for character in &mut cast {
                character.strip_secrets(&cx.caller.user);
            }
        }
        let language = cx.language();
        if self.format == Some(Format::Pdf) {
            if cast.len() > MAX_PRINTED {
                refuse!("export-too-many-to-print", most = MAX_PRINTED);
            }
            let sheets = chosen.into_iter().zip(&cast).collect_vec();
            let pdf = picture::printout(&sheets, &cx.campaign, cx.tables, language);
            return Ok(characters::exported(&cast, [(Format::Pdf, Some(pdf))]).into());
        }
        let separator = language.separator();
        let csv = (self.format != Some(Format::Json)).then(|| {
            import::characters_as_csv(&cast, &Lookup::new(&cx.campaign, cx.tables), separator)
        });
        let json =
            (self.format != Some(Format::Csv)).then(|| Export::Characters(cast.clone()).to_json());
        let files = [(Format::Json, json.transpose()?), (Format::Csv, csv)];
        Ok(characters::exported(&cast, files).into())
    }
}
