//! A4 pages of black text and boxes, as a PDF that holds the letters which it uses.

use super::{canvas::Point, font::Weight};
use pdf_writer::{
    Content, Finish, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use std::collections::BTreeMap;
use subsetter::GlyphRemapper;

/// In points.
pub const A4: Point = (595.0, 842.0);
const GLYPH_NUMBERS: SystemInfo<'_> = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

#[derive(Default)]
struct Subset {
    glyphs: GlyphRemapper,
    /// By their number in the subset.
    letters: BTreeMap<u16, char>,
}

/// The origin of a page is at its top left.
#[derive(Default)]
pub struct Pages {
    pages: Vec<Content>,
    /// By [`Weight`].
    subsets: [Subset; 2],
}

fn name(weight: Weight) -> Name<'static> {
    Name(match weight {
        Weight::Regular => b"AAAAAA+DejaVuSansCondensed",
        Weight::Bold => b"AAAAAB+DejaVuSansCondensed-Bold",
    })
}

impl Pages {
    /// What is drawn goes on the latest page.
    pub fn turn(&mut self) {
        self.pages.push(Content::new());
    }

    pub fn text(&mut self, (x, baseline): Point, text: &str, size: f32, weight: Weight) {
        let subset = &mut self.subsets[weight as usize];
        let mut numbers = Vec::new();
        for (letter, glyph) in text.chars().filter_map(|c| Some((c, weight.glyph(c)?))) {
            let number = subset.glyphs.remap(glyph);
            subset.letters.insert(number, letter);
            numbers.extend(number.to_be_bytes());
        }
        if let Some(page) = self.pages.last_mut() {
            page.begin_text().set_font(name(weight), size);
            page.next_line(x, A4.1 - baseline)
                .show(Str(&numbers))
                .end_text();
        }
    }

    /// `shade` goes from 0 for white to 1 for black.
    pub fn frame(&mut self, (x, y): Point, (width, height): Point, shade: f32) {
        if let Some(page) = self.pages.last_mut() {
            page.save_state()
                .set_fill_gray(1.0 - shade)
                .set_line_width(0.5);
            page.rect(x, A4.1 - y - height, width, height);
            page.fill_nonzero_and_stroke().restore_state();
        }
    }

    pub fn finish(self) -> Vec<u8> {
        let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
        let (catalog, tree) = (ids.bump(), ids.bump());
        let fonts = [Weight::Regular, Weight::Bold].map(|weight| {
            let font = self.subsets[weight as usize].embed(weight, &mut pdf, &mut ids);
            (name(weight), font)
        });
        let mut kids = Vec::new();
        for content in self.pages {
            let (id, stream) = (ids.bump(), ids.bump());
            pdf.stream(stream, &content.finish());
            let mut page = pdf.page(id);
            page.parent(tree).contents(stream);
            page.media_box(Rect::new(0.0, 0.0, A4.0, A4.1));
            page.resources().fonts().pairs(fonts);
            kids.push(id);
        }
        pdf.pages(tree).count(kids.len() as i32).kids(kids);
        pdf.catalog(catalog).pages(tree);
        pdf.finish()
    }
}

impl Subset {
    /// PDF measures a font in thousandths of its size.
    fn embed(&self, weight: Weight, pdf: &mut Pdf, ids: &mut Ref) -> Ref {
        let [font, glyphs, descriptor, file, unicode] = [(); 5].map(|()| ids.bump());
        pdf.type0_font(font)
            .base_font(name(weight))
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(unicode);
        let mut cid = pdf.cid_font(glyphs);
        cid.subtype(CidFontType::Type2)
            .base_font(name(weight))
            .system_info(GLYPH_NUMBERS)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"));
        let (mut widths, mut cmap) = (cid.widths(), UnicodeCmap::new(name(weight), GLYPH_NUMBERS));
        for (&number, &letter) in &self.letters {
            widths.consecutive(number, [1000.0 * weight.width(&letter.to_string())]);
            cmap.pair(number, letter);
        }
        widths.finish();
        cid.finish();
        pdf.font_descriptor(descriptor)
            .name(name(weight))
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-1000.0, -500.0, 1800.0, 1250.0))
            .italic_angle(0.0)
            .ascent(930.0)
            .descent(-240.0)
            .cap_height(730.0)
            .stem_v(90.0)
            .font_file2(file);
        let subset = subsetter::subset(weight.file(), 0, &self.glyphs);
        pdf.stream(file, &subset.expect("the embedded font is valid"));
        pdf.cmap(unicode, &cmap.finish());
        font
    }
}
