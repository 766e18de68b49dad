//! Life between fights, in words.

impl From<crate::rules::street::MoneyError> for super::Refusal {
    fn from(error: crate::rules::street::MoneyError) -> Self {
        super::Text::shown(format!("{error:?}")).into()
    }
}
