//! Life between fights, in words.

impl From<crate::rules::street::MoneyError> for super::Refusal {
    fn from(error: crate::rules::street::MoneyError) -> Self {
        super::Text::shown(format!("{error:?}")).into()
    }
}

impl From<crate::rules::street::CaliberError> for super::Refusal {
    fn from(error: crate::rules::street::CaliberError) -> Self {
        super::Text::shown(format!("{error:?}")).into()
    }
}

impl From<crate::rules::street::Eurobucks> for super::Text {
    fn from(money: crate::rules::street::Eurobucks) -> Self {
        Self::shown(money)
    }
}
