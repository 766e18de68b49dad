//! Pictures. A command draws one as SVG, which is cheap; [`Picture::png`] does the heavy part
//! later, away from the async threads.

pub mod canvas;
mod card;
mod figure;
mod font;
mod fort;
mod id_card;
mod layers;
mod line;
mod pdf;
mod printout;
mod raster;
mod track;

pub use card::card;
pub use fort::{Room, fort};
pub use id_card::IdCard;
pub use layers::layers;
pub use line::line;
pub use printout::printout;
pub use raster::Error;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    /// The file's name, such as `card.png`.
    pub name: String,
    /// What it shows, for those who cannot see it.
    pub alt: String,
    pub svg: String,
}

impl Picture {
    pub fn png(&self) -> Result<Vec<u8>, Error> {
        raster::png(&self.svg)
    }
}
