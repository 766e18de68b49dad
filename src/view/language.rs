//! The languages, and their Fluent files.

use crate::rules::{Keyword, LanguageRule, keywords};
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use itertools::Itertools;
use std::{borrow::Cow, collections::HashMap, sync::OnceLock};

keywords! {
    #[derive(Default)]
    pub enum Language("language") {
        #[default]
        En = "en",
        De = "de",
    }
}

type Bundle = FluentBundle<FluentResource>;

/// One of the files that the build script makes of a language's messages.
macro_rules! built {
    ($language:expr, $extension:literal) => {
        match $language {
            Language::En => include_str!(concat!(env!("OUT_DIR"), "/en.", $extension)),
            Language::De => include_str!(concat!(env!("OUT_DIR"), "/de.", $extension)),
        }
    };
}

impl Language {
    /// From a locale such as `de` or `en-GB`.
    pub fn of_locale(locale: &str) -> Self {
        if locale.starts_with("de") {
            Self::De
        } else {
            Self::En
        }
    }

    /// The campaign's language if it sets one, or else this.
    pub fn under(self, rule: LanguageRule) -> Self {
        match rule {
            LanguageRule::Auto => self,
            LanguageRule::En => Self::En,
            LanguageRule::De => Self::De,
        }
    }

    #[cfg(test)]
    pub(super) fn source(self) -> &'static str {
        built!(self, "ftl")
    }

    /// Every key, with its text if that always reads the same, and else with an empty one.
    fn table(self) -> &'static HashMap<&'static str, &'static str> {
        static TABLES: [OnceLock<HashMap<&str, &str>>; 2] = [const { OnceLock::new() }; 2];
        TABLES[self as usize].get_or_init(|| built!(self, "table").split('\0').tuples().collect())
    }

    fn varying(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; 2] = [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| self.bundle(built!(self, "varying")))
    }

    fn bundle(self, source: &str) -> Bundle {
        let locale = self.code().parse().expect("a language's code");
        let mut bundle = Bundle::new_concurrent(vec![locale]);
        // The marks that isolate values would end up in what players copy.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.to_owned());
        let resource = resource.expect("the build script has parsed it");
        bundle
            .add_resource(resource)
            .expect("no message is defined twice");
        bundle
    }

    /// None if there is no such message or attribute.
    pub fn format(self, key: &str, arguments: &FluentArgs<'_>) -> Option<Cow<'static, str>> {
        match *self.table().get(key)? {
            "" => format(self.varying(), key, arguments),
            fixed => Some(fixed.into()),
        }
    }

    pub fn has(self, key: &str) -> bool {
        self.table().contains_key(key)
    }
}

fn format<'a>(bundle: &'a Bundle, key: &str, arguments: &FluentArgs<'_>) -> Option<Cow<'a, str>> {
    let pattern = match key.split_once('.') {
        Some((message, attribute)) => bundle
            .get_message(message)?
            .get_attribute(attribute)?
            .value(),
        None => bundle.get_message(key)?.value()?,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    Some(text)
}

#[cfg(test)]
mod tests;
