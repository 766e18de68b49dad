//! The embedded typeface: which characters it has, and how wide they are.

use crate::rules::names;
use resvg::usvg::{self, FontData, FontKey, FontResolver};
use skrifa::{
    FontRef, MetadataProvider,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::GlyphMetrics,
};
use std::sync::LazyLock;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

struct Face {
    characters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
}

impl Weight {
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans_condensed::regular(),
            Self::Bold => dejavu::sans_condensed::bold(),
        }
    }

    fn face(self) -> &'static Face {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            [Weight::Regular, Weight::Bold].map(|weight| {
                let font = FontRef::new(weight.file()).expect("the embedded font is valid");
                Face {
                    characters: font.charmap(),
                    metrics: font.glyph_metrics(Size::new(1.0), LocationRef::default()),
                }
            })
        });
        &FACES[self as usize]
    }

    pub fn glyph(self, c: char) -> Option<u16> {
        self.face().characters.map(c)?.to_u32().try_into().ok()
    }

    /// A character's width at font size 1, if the face has it.
    fn advance(self, c: char) -> Option<f32> {
        let face = self.face();
        face.metrics.advance_width(face.characters.map(c)?)
    }

    /// The width of a text at font size 1. Kerning is left out, as it mostly narrows.
    pub fn width(self, text: &str) -> f32 {
        text.chars().filter_map(|c| self.advance(c)).sum()
    }

    /// The text on one line and with no empty boxes: letters that the face lacks are spelled in
    /// Latin ones, and symbols that it lacks are left out unless there is nothing else.
    pub fn drawable(self, text: &str) -> String {
        let text = names::one_line(text);
        let spelled = |symbols_too: bool| {
            let mut kept = String::new();
            for c in text.chars() {
                if self.advance(c).is_some() {
                    kept.push(c);
                } else if symbols_too || c.is_alphanumeric() {
                    kept.push_str(deunicode::deunicode_char(c).unwrap_or_default());
                }
            }
            names::one_line(&kept)
        };
        let letters = spelled(false);
        let visible = self.width(&letters) > 0.0;
        if visible { letters } else { spelled(true) }
    }
}

/// Gives the renderer the two faces straight from the program's image, with no copy and no search.
pub struct Embedded;

impl FontResolver for Embedded {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        Some(FontKey((font.weight() > 400).into()))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(bold): FontKey) -> Option<FontData> {
        let weight = if bold == 0 {
            Weight::Regular
        } else {
            Weight::Bold
        };
        Some(FontData::new(weight.file(), 0))
    }
}

#[cfg(test)]
mod tests {
    use super::Weight::*;

    #[test]
    fn only_what_the_face_has_is_drawn() {
        let cases = [
            ("Jörg Große", "Jörg Große"),
            ("Наташа", "Наташа"),
            ("Rogue 🦾", "Rogue"),
            ("🦄", "unicorn"),
            ("北京", "Bei Jing"),
            ("a\u{0}b\nc\u{202e}d\u{ffff}", "a b c d"),
        ];
        for (text, drawn) in cases {
            assert_eq!(Bold.drawable(text), drawn);
        }
    }

    #[test]
    fn widths_come_from_the_face() {
        assert!(Regular.width("W") > 2.0 * Regular.width("i"));
        assert!(
            (0.55..0.7).contains(&Bold.width("8")),
            "{}",
            Bold.width("8")
        );
    }
}
