//! What the police have on file about a gun.

use crate::rules::{Fitting, keywords, omit_defaults::is_default, street::stop::DeviceFault};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

keywords! {
    #[derive(Default)]
    pub enum Registration("registration") {
        #[default]
        Registered = "registered",
        Unregistered = "unregistered",
        /// Lawfully built, and not yet identified by the police.
        Prototype = "prototype",
        /// Registered to whoever has its serial number among their thefts.
        Stolen = "stolen",
    }
}

/// The default is a gun that is in order.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Papers {
    pub registration: Registration,
    /// Given when the gun first changes hands. It stays here, to identify the gun, when filed off.
    pub serial: Option<u32>,
    pub serial_filed: bool,
    pub device: Option<DeviceFault>,
    /// What gunsmiths have fitted and reported.
    pub upgrades: BTreeSet<Fitting>,
    /// The number in the log of the one offer to sell it that can be accepted.
    pub offer: Option<i32>,
}
