//! Import, export and the catalogue.

mod add;
mod campaign;
mod catalog;
mod character;
mod effects;
mod gear;

use super::Spec;

pub fn specs() -> Vec<Spec> {
    vec![
        Spec::of::<character::ImportCharacters>(),
        Spec::of::<character::ExportCharacters>(),
        Spec::of::<catalog::ImportCatalog>(),
        Spec::of::<add::AddToCatalog>(),
        Spec::of::<gear::AddGear>(),
        Spec::of::<effects::AddImplant>(),
        Spec::of::<effects::AddDrug>(),
        Spec::of::<effects::AddHazard>(),
        Spec::of::<catalog::ShowCatalog>(),
        Spec::of::<catalog::RemoveFromCatalog>(),
        Spec::of::<campaign::ExportCampaign>(),
        Spec::of::<campaign::ImportCampaign>(),
    ]
}
