//! Closed sets of game words, such as hit locations or fire modes.

/// A word from a closed set. Its code is what is stored, typed as an option and printed in JSON,
/// so a released code never changes.
pub trait Keyword: Copy + Eq + 'static {
    const ALL: &'static [Self];

    fn code(self) -> &'static str;

    /// Where the language files hold it: the set's topic, a hyphen, and the code.
    fn key(self) -> &'static str;

    fn from_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|word| word.code() == code)
    }
}

/// Declares an enum that is a [`Keyword`] and is stored by its codes.
macro_rules! keywords {
    ($(
        $(#[$meta:meta])*
        $vis:vis enum $name:ident($topic:literal) {
            $($(#[$variant_meta:meta])* $variant:ident = $code:literal,)+
        }
    )+) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        $vis enum $name {
            $($(#[$variant_meta])* #[serde(rename = $code)] $variant,)+
        }

        impl $crate::rules::Keyword for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn code(self) -> &'static str {
                match self {
                    $(Self::$variant => $code,)+
                }
            }

            fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => concat!($topic, "-", $code),)+
                }
            }
        }
    )+};
}
pub(crate) use keywords;
