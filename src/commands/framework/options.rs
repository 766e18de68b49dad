//! Typed options. A command lists its options once, with [`options!`], and Discord's registration,
//! the console's parser, completion and `/help` all read that list.

use super::{Context, Suggestion, Upload, suggestion};
use crate::{
    campaign::{ChannelId, UserId},
    rules::{Keyword, names},
    view::{Call, Language, Refusal, Text, t},
};
use std::ops::RangeInclusive;

/// The longest text that an option takes, unless it is [`OptionSpec::long`].
const MAX_TEXT: usize = 1000;
const MAX_LONG_TEXT: usize = 6000;
/// The largest attachment, in bytes.
pub const MAX_UPLOAD: usize = crate::import::MAX_FILE;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Kind {
    Text,
    /// Codes, each with its label.
    Choice(Vec<(&'static str, Text)>),
    Integer(RangeInclusive<i32>),
    Boolean,
    User,
    Channel,
    File,
}

/// Gives suggestions for what has been typed so far. The other options are in the context's call.
pub type Suggest = fn(&Context<'_>, &str) -> Vec<Suggestion>;

#[derive(Debug, Clone)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: Kind,
    pub required: bool,
    pub suggest: Option<Suggest>,
    gm_only: bool,
    max_length: usize,
}

impl OptionSpec {
    pub fn of<T: OptionValue>(name: &'static str) -> Self {
        Self {
            name: name.trim_start_matches("r#"),
            kind: T::kind(),
            required: !T::OPTIONAL,
            suggest: T::SUGGEST,
            gm_only: false,
            max_length: MAX_TEXT,
        }
    }

    pub fn within(self, range: RangeInclusive<i32>) -> Self {
        Self {
            kind: Kind::Integer(range),
            ..self
        }
    }

    pub fn suggest(self, suggest: Suggest) -> Self {
        Self {
            suggest: Some(suggest),
            ..self
        }
    }

    pub fn long(self) -> Self {
        Self {
            max_length: MAX_LONG_TEXT,
            ..self
        }
    }

    /// For a character who may not be left to default to the caller's usual one.
    pub fn required(self) -> Self {
        Self {
            required: true,
            ..self
        }
    }

    /// Only a GM may give it.
    pub fn gm_only(self) -> Self {
        Self {
            gm_only: true,
            ..self
        }
    }

    /// What autocomplete offers. A number leads with itself, so that Enter never picks something else.
    pub fn complete(&self, cx: &Context<'_>, typed: &str) -> Vec<Suggestion> {
        let Some(suggest) = self.suggest else {
            return Vec::new();
        };
        let last = typed.rsplit(',').next().unwrap_or(typed).trim();
        let is_signed =
            |text: &str| text.starts_with(['+', '-', '−', '–']) && parse_integer(text).is_some();
        let figure = last.trim_end_matches(['m', ' ']);
        let is_figure = !figure.is_empty()
            && figure
                .chars()
                .all(|c| c.is_ascii_digit() || " .".contains(c));
        if is_signed(last) || last.split(' ').any(is_signed) {
            suggestion::as_typed(typed, Vec::new())
        } else if is_figure {
            suggestion::as_typed(typed, suggest(cx, typed))
        } else {
            suggest(cx, typed)
        }
    }

    pub fn read<T: OptionValue>(&self, call: &Call, cx: &Context<'_>) -> Result<T, Refusal> {
        let option = || Text::code(self.name);
        let given = match self.kind {
            Kind::File => cx.upload.map(|upload| upload.name.as_str()),
            _ => call.get(self.name),
        };
        let Some(text) = given else {
            let absent = if self.required { None } else { T::absent(cx)? };
            return absent.ok_or_else(|| {
                t!("option-missing", option = option(), command = &call.name).into()
            });
        };
        if text.chars().count() > self.max_length {
            return Err(t!("option-too-long", option = option(), most = self.max_length).into());
        }
        let in_range = match &self.kind {
            Kind::Integer(range) => {
                parse_integer(text).is_some_and(|number| range.contains(&number))
            }
            _ => true,
        };
        let value = T::parse(text, cx)?.filter(|_| in_range);
        let value = value.ok_or_else(|| self.expects(text))?;
        if self.gm_only && !value.is_default() {
            cx.require_gm_for(t!("option-gm-only", option = option()))?;
        }
        Ok(value)
    }

    fn expects(&self, typed: &str) -> Text {
        let expected = match &self.kind {
            Kind::Integer(range) => t!("option-integer", min = *range.start(), max = *range.end()),
            Kind::Choice(choices) => t!(
                "option-choice",
                choices = Text::list(choices.iter().map(|(code, _)| Text::code(*code)))
            ),
            Kind::Boolean => t!("option-boolean"),
            Kind::Text | Kind::User | Kind::Channel | Kind::File => t!("option-other"),
        };
        expected.with("option", Text::code(self.name)).with(
            "typed",
            typed.chars().take(names::MAX_LENGTH).collect::<String>(),
        )
    }
}

/// Takes the minus signs that phones and word processors put in.
pub fn parse_integer(text: &str) -> Option<i32> {
    let text = text.trim().replace(['−', '–'], "-");
    let (sign, digits) = text.split_at(usize::from(text.starts_with(['+', '-'])));
    [sign, digits.trim_start()].concat().parse().ok()
}

pub fn parse_boolean(text: &str) -> Option<bool> {
    match names::fold(text).as_str() {
        "true" | "yes" | "on" | "1" | "wahr" | "ja" | "an" => Some(true),
        "false" | "no" | "off" | "0" | "falsch" | "nein" | "aus" => Some(false),
        _ => None,
    }
}

/// Finds a keyword by its code, or by its label in any language.
pub fn parse_keyword<K: Keyword>(text: &str) -> Option<K> {
    let words = || K::ALL.iter().copied();
    let labelled = |&word: &K| {
        Language::ALL
            .iter()
            .any(|&language| names::same(&Text::from(word).plain(language), text))
    };
    K::from_code(text)
        .or_else(|| words().find(|word| names::same(word.code(), text)))
        .or_else(|| words().find(labelled))
}

/// Ok with None where there is no value, and the option's kind says best why.
pub type Read<T> = Result<Option<T>, Refusal>;

/// A type that an option can have. `Option<T>` makes it optional.
pub trait OptionValue: Sized {
    /// Whether [`Self::absent`] gives a value.
    const OPTIONAL: bool = false;
    const SUGGEST: Option<Suggest> = None;

    fn kind() -> Kind {
        Kind::Text
    }

    fn parse(text: &str, cx: &Context<'_>) -> Read<Self>;

    /// As [`Self::parse`] reads it back.
    fn write(&self) -> Option<String>;

    /// The value when the option is left out.
    fn absent(_: &Context<'_>) -> Read<Self> {
        Ok(None)
    }

    /// Whether leaving the option out would say the same.
    fn is_default(&self) -> bool {
        false
    }
}

impl<T: OptionValue> OptionValue for Option<T> {
    const OPTIONAL: bool = true;
    const SUGGEST: Option<Suggest> = T::SUGGEST;

    fn kind() -> Kind {
        T::kind()
    }

    fn parse(text: &str, cx: &Context<'_>) -> Read<Self> {
        Ok(T::parse(text, cx)?.map(Some))
    }

    fn write(&self) -> Option<String> {
        self.as_ref()?.write()
    }

    fn absent(_: &Context<'_>) -> Read<Self> {
        Ok(Some(None))
    }
}

impl<K: Keyword> OptionValue for K {
    fn kind() -> Kind {
        Kind::Choice(
            K::ALL
                .iter()
                .map(|&word| (word.code(), word.into()))
                .collect(),
        )
    }

    fn parse(text: &str, _: &Context<'_>) -> Read<Self> {
        Ok(parse_keyword(text))
    }

    fn write(&self) -> Option<String> {
        Some(self.code().to_owned())
    }
}

/// A switch, which is off unless it is given.
impl OptionValue for bool {
    const OPTIONAL: bool = true;

    fn kind() -> Kind {
        Kind::Boolean
    }

    fn parse(text: &str, _: &Context<'_>) -> Read<Self> {
        Ok(parse_boolean(text))
    }

    fn write(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn absent(_: &Context<'_>) -> Read<Self> {
        Ok(Some(false))
    }

    fn is_default(&self) -> bool {
        !self
    }
}

impl OptionValue for Upload {
    fn kind() -> Kind {
        Kind::File
    }

    fn parse(_: &str, cx: &Context<'_>) -> Read<Self> {
        Ok(cx.upload.cloned())
    }

    fn write(&self) -> Option<String> {
        None
    }
}

macro_rules! plain_values {
    ($($type:ty: $kind:expr, $parse:expr;)+) => {$(
        impl OptionValue for $type {
            fn kind() -> Kind {
                $kind
            }

            fn parse(text: &str, _: &Context<'_>) -> Read<Self> {
                Ok(($parse)(text))
            }

            fn write(&self) -> Option<String> {
                Some(self.to_string())
            }
        }
    )+};
}

plain_values! {
    String: Kind::Text, |text: &str| Some(text.to_owned());
    i32: Kind::Integer(-1_000_000_000..=1_000_000_000), parse_integer;
    UserId: Kind::User, |text: &str| names::tidy(text.trim_start_matches('@')).ok().map(UserId);
    ChannelId: Kind::Channel, |text: &str| names::tidy(text.trim_start_matches('#')).ok().map(ChannelId);
}

/// A struct of options, as [`options!`] makes it.
pub trait Options: Sized {
    fn specs() -> Vec<OptionSpec>;

    fn read(call: &Call, cx: &Context<'_>) -> Result<Self, Refusal>;

    /// Adds each option that is not at its default.
    fn write(&self, call: &mut Call);
}

/// Declares a struct whose fields are a command's options, required ones first.
///
/// A method of [`OptionSpec`] refines an option, as in `= within(1..=9)`, and a last line
/// `..field: Other` takes in all the options of another such struct.
macro_rules! options {
    ($(
        $(#[$meta:meta])*
        $vis:vis struct $name:ident {
            $($(#[$field_meta:meta])* $field:ident: $type:ty $(= $refine:ident($($argument:expr)?))?,)*
            $(..$base:ident: $base_type:ty,)?
        }
    )+) => {$(
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq)]
        $vis struct $name {
            $($(#[$field_meta])* pub $field: $type,)*
            $(pub $base: $base_type,)?
        }

        // A struct with no options leaves its arguments unused.
        #[allow(unused_variables)]
        impl $crate::commands::Options for $name {
            fn specs() -> Vec<$crate::commands::OptionSpec> {
                let own = [$($crate::commands::OptionSpec::of::<$type>(stringify!($field))$(.$refine($($argument)?))?),*];
                $crate::commands::merge_options(own.to_vec(), None$(.or(Some(<$base_type as $crate::commands::Options>::specs())))?)
            }

            fn read(
                call: &$crate::view::Call,
                cx: &$crate::commands::Context<'_>,
            ) -> Result<Self, $crate::view::Refusal> {
                Ok(Self {
                    $($field: $crate::commands::OptionSpec::of::<$type>(stringify!($field))
                        $(.$refine($($argument)?))?
                        .read(call, cx)?,)*
                    $($base: $crate::commands::Options::read(call, cx)?,)?
                })
            }

            fn write(&self, call: &mut $crate::view::Call) {
                $($crate::commands::write_option(stringify!($field), &self.$field, call);)*
                $($crate::commands::Options::write(&self.$base, call);)?
            }
        }
    )+};
}
pub(crate) use options;

pub fn write_option<T: OptionValue>(field: &str, value: &T, call: &mut Call) {
    if let Some(text) = value.write().filter(|_| !value.is_default()) {
        call.values
            .push((field.trim_start_matches("r#").to_owned(), text));
    }
}

/// Puts other options in place of a struct's `..` line, with the required ones first, as Discord
/// demands. Only the leading `name` or `character` stays ahead of them.
pub fn merge_options(
    mut own: Vec<OptionSpec>,
    taken_in: Option<Vec<OptionSpec>>,
) -> Vec<OptionSpec> {
    let leading = own
        .iter()
        .take_while(|option| option.required || ["name", "character"].contains(&option.name))
        .count();
    own.splice(leading..leading, taken_in.unwrap_or_default());
    own.sort_by_key(|option| !option.required);
    own
}
