//! From bytes to text, grids or JSON, whatever those describe.

pub mod archive;
pub mod delimited;
mod grid;
pub mod json;
pub mod table;
pub mod text;
pub mod workbook;

pub use grid::Grid;
