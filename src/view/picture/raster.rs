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
    Png(#[from] png::EncodingError),
}

pub fn png(svg: &str) -> Result<Vec<u8>, Error> {
    let pixmap = pixels(svg)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    // The default level takes longer than all the drawing, to save a few kilobytes of upload.
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&straight_alpha(pixmap))?;
    writer.finish()?;
    Ok(file)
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

/// As `Pixmap::take_demultiplied`, but skips the opaque pixels, which are nearly all of them.
fn straight_alpha(pixmap: Pixmap) -> Vec<u8> {
    let mut data = pixmap.take();
    for [colour @ .., alpha] in data.as_chunks_mut::<4>().0 {
        if let alpha @ 1..255 = u16::from(*alpha) {
            *colour = colour.map(|channel| (u16::from(channel) * 255 / alpha) as u8);
        }
    }
    data
}
