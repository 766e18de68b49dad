//! A command with its options filled in: what a user typed, or what a button stands for.

use super::Text;
use serde::{Deserialize, Serialize};
use url::form_urlencoded;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    /// Such as `armor wear`.
    pub name: String,
    pub values: Vec<(String, String)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sealed: Option<Sealed>,
}

/// What must neither be read from a button nor forged into one. It stays in the database.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sealed {
    /// A message to show later.
    Text { title: Text, body: Text },
    /// An attack that landed `hits`, to run again with the same dice, after a form if `ask` is set.
    Resume { seed: u64, ask: bool, hits: usize },
}

impl Call {
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    pub fn with(mut self, option: &str, value: impl ToString) -> Self {
        self.values.push((option.to_owned(), value.to_string()));
        self
    }

    pub fn seal(self, sealed: Sealed) -> Self {
        Self {
            sealed: Some(sealed),
            ..self
        }
    }

    /// An option's value, unless it is blank.
    pub fn get(&self, option: &str) -> Option<&str> {
        let (_, value) = self.values.iter().find(|(name, _)| name == option)?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }

    /// As `name?option=value&...`, without what is sealed.
    pub fn encode(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        format!(
            "{}?{}",
            self.name,
            query.extend_pairs(&self.values).finish()
        )
    }

    pub fn decode(encoded: &str) -> Self {
        let (name, query) = encoded.split_once('?').unwrap_or((encoded, ""));
        Self {
            values: form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect(),
            ..Self::new(name)
        }
    }
}
