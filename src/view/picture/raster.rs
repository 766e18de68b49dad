//! From SVG to PNG.

use super::font::Embedded;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, Options, Resolvers, Tree},
};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read a picture's SVG: {0}")]
    Svg(#[from] usvg::Error),
    #[error("a picture has no area")]
    Empty,
    #[error("cannot encode a picture: {0}")]
    Png(#[source] std::io::Error),
}

pub fn png(svg: &str) -> Result<Vec<u8>, Error> {
    let encoded = pixels(svg)?.encode_png();
    encoded.map_err(|cause| Error::Png(cause.into()))
}

pub(super) fn pixels(svg: &str) -> Result<Pixmap, Error> {
    let resolvers = Resolvers {
        font: &Embedded,
        ..Resolvers::default()
    };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers)?;
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or(Error::Empty)?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap)
}
