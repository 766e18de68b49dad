//! The languages, and their Fluent files.

use crate::rules::{Keyword, LanguageRule, keywords};
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use std::{borrow::Cow, sync::OnceLock};

keywords! {
    #[derive(Default)]
    pub enum Language("language") {
        #[default]
        En = "en",
        De = "de",
    }
}

type Bundle = FluentBundle<FluentResource>;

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

    pub(super) fn source(self) -> &'static str {
        match self {
            Self::En => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
            Self::De => include_str!(concat!(env!("OUT_DIR"), "/de.ftl")),
        }
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; 2] = [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let locale = self.code().parse().expect("a language's code");
            let mut bundle = Bundle::new_concurrent(vec![locale]);
            // The marks that isolate values would end up in what players copy.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source().to_owned());
            let resource = resource
                .unwrap_or_else(|(_, errors)| panic!("{self:?} does not parse: {errors:?}"));
            bundle
                .add_resource(resource)
                .expect("no message is defined twice");
            bundle
        })
    }

    /// None if there is no such message or attribute.
    pub fn format(self, key: &str, arguments: &FluentArgs<'_>) -> Option<Cow<'static, str>> {
        let bundle = self.bundle();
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

    pub fn has(self, key: &str) -> bool {
        let (message, attribute) = key
            .split_once('.')
            .map_or((key, None), |(m, a)| (m, Some(a)));
        let message = self.bundle().get_message(message);
        message.is_some_and(|message| {
            attribute.is_none_or(|name| message.get_attribute(name).is_some())
        })
    }
}

#[cfg(test)]
mod tests;
