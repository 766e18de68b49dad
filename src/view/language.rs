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
    /// German Excel expects semicolons in a CSV, and English Excel commas.
    pub fn separator(self) -> u8 {
        match self {
            Self::En => b',',
            Self::De => b';',
        }
    }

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

    /// All its files, as the build script has joined them.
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
            bundle
                .add_resource(resource.expect("the language files parse"))
                .expect("no message is defined twice");
            bundle
        })
    }

    /// None if there is no such message or attribute.
    pub fn format(self, key: &str, arguments: &FluentArgs<'_>) -> Option<Cow<'static, str>> {
        let (bundle, mut errors) = (self.bundle(), Vec::new());
        let pattern = match key.split_once('.') {
            Some((message, part)) => bundle.get_message(message)?.get_attribute(part)?.value(),
            None => bundle.get_message(key)?.value()?,
        };
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text)
    }

    pub fn has(self, key: &str) -> bool {
        let (message, part) = key.split_once('.').unzip();
        let message = self.bundle().get_message(message.unwrap_or(key));
        message.is_some_and(|message| match part {
            Some(part) => message.get_attribute(part).is_some(),
            None => message.value().is_some(),
        })
    }
}

impl From<Language> for LanguageRule {
    fn from(language: Language) -> Self {
        match language {
            Language::En => Self::En,
            Language::De => Self::De,
        }
    }
}

#[cfg(test)]
mod tests;
