//! Pictures.

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    pub name: String,
    pub alt: String,
    pub svg: String,
}

impl Picture {
    pub fn png(&self) -> Result<Vec<u8>, std::fmt::Error> {
        Err(std::fmt::Error)
    }
}
