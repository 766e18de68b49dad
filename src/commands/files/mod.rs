//! Import, export and the catalogue. The words for an import's errors and notes are here too,
//! since `import` and `view` know nothing of each other.

mod add;
mod campaign;
mod catalog;
mod character;
mod notes;
mod refusals;

use super::Spec;
use crate::import::value::words;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<character::ImportCharacters>(),
        Spec::of::<character::ExportCharacters>(),
        Spec::of::<catalog::ImportCatalog>(),
        Spec::of::<add::AddToCatalog>(),
        Spec::of::<catalog::ShowCatalog>(),
        Spec::of::<catalog::RemoveFromCatalog>(),
        Spec::of::<campaign::ExportCampaign>(),
        Spec::of::<campaign::ImportCampaign>(),
    ]
}

/// Plain letters and digits, whatever the name holds.
fn file_name(name: &str, extension: &str) -> String {
    let stem: String = words(name).join("-").chars().take(40).collect();
    format!("{stem}.{extension}")
}
