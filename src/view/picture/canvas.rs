//! The look that all pictures share, and the shapes and text that they are drawn with.
//!
//! A picture is a dark plate with its own edge, so it looks the same in Discord's dark and light
//! themes. A phone shows it at about 0.4 of its size, which is why no text is below [`SMALL`].

use super::{Picture, font::Weight};
use itertools::Itertools;
use unicode_segmentation::UnicodeSegmentation;

pub const WIDTH: f32 = 900.0;
/// The space kept free along the edges.
pub const MARGIN: f32 = 32.0;
/// Where the space under the heading begins.
pub const TOP: f32 = 124.0;
/// The smallest font size that can be read on a phone.
pub const SMALL: f32 = 24.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Colour(u32);

impl Colour {
    pub const PLATE: Self = Self(0x12151d);
    pub const PANEL: Self = Self(0x202634);
    pub const LINE: Self = Self(0x4a5570);
    pub const MUTED: Self = Self(0xa3aec4);
    pub const TEXT: Self = Self(0xf1f4f9);
    pub const AMBER: Self = Self(0xffb52e);
    pub const CYAN: Self = Self(0x45d5dd);
    pub const RED: Self = Self(0xff5d6c);

    /// The colour that lies `share` of the way from this one to the other.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        Self(u32::from_be_bytes(std::array::from_fn(|i| {
            let (from, to) = (f32::from(from[i]), f32::from(to[i]));
            (from + (to - from) * share.clamp(0.0, 1.0)) as u8
        })))
    }
}

impl std::fmt::Display for Colour {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

pub type Point = (f32, f32);

/// How a piece of text is set.
#[derive(Debug, Clone, Copy)]
pub struct Pen {
    size: f32,
    colour: Colour,
    weight: Weight,
    anchor: &'static str,
    room: f32,
}

impl Pen {
    pub const fn new(size: f32, colour: Colour) -> Self {
        Self {
            size,
            colour,
            weight: Weight::Regular,
            anchor: "start",
            room: WIDTH - 2.0 * MARGIN,
        }
    }

    /// For captions and axes.
    pub const LABEL: Self = Self::new(SMALL, Colour::MUTED);

    pub const fn bold(self) -> Self {
        Self {
            weight: Weight::Bold,
            ..self
        }
    }

    pub const fn centred(self) -> Self {
        Self {
            anchor: "middle",
            ..self
        }
    }

    /// The text ends at the point given.
    pub const fn right(self) -> Self {
        Self {
            anchor: "end",
            ..self
        }
    }

    /// Text wider than this is set smaller, and if that is not enough, cut short.
    pub const fn within(self, room: f32) -> Self {
        Self { room, ..self }
    }

    /// The width that the text will take.
    pub fn measure(self, text: &str) -> f32 {
        let (text, size) = self.fit(text);
        self.weight.width(&text) * size
    }

    fn fit(self, text: &str) -> (String, f32) {
        let text = self.weight.drawable(text);
        if text.is_empty() {
            return (text, self.size);
        }
        let fitting = (self.room / self.weight.width(&text)).floor();
        let smallest = (self.size * 0.7).max(SMALL - 2.0).min(self.size);
        if fitting >= smallest {
            return (text, fitting.min(self.size));
        }
        let mut left = self.room / smallest - self.weight.width("…");
        let kept = text.graphemes(true).take_while(|letter| {
            left -= self.weight.width(letter);
            left >= 0.0
        });
        (
            format!("{}…", kept.collect::<String>().trim_end()),
            smallest,
        )
    }
}

/// A picture being drawn, [`WIDTH`] wide. The origin is at the top left.
#[derive(Debug, Default)]
pub struct Canvas {
    shapes: String,
}

impl Canvas {
    /// Starts with a heading, which takes the space above [`TOP`].
    pub fn new(title: &str, subtitle: &str) -> Self {
        Self::with_heading(title, subtitle, WIDTH - 2.0 * MARGIN)
    }

    /// As [`Self::new`], with the picture's main fact on a badge to the right.
    pub(super) fn with_badge(title: &str, subtitle: &str, badge: &str, colour: Colour) -> Self {
        let pen = Pen::new(32.0, Colour::PLATE).bold().centred().within(240.0);
        let width = pen.measure(badge) + 40.0;
        let left = WIDTH - MARGIN - width;
        let mut canvas = Self::with_heading(title, subtitle, left - MARGIN - 16.0);
        canvas.panel((left, 34.0), (width, 56.0), colour, colour);
        canvas.text((left + width / 2.0, 74.0), badge, pen);
        canvas
    }

    fn with_heading(title: &str, subtitle: &str, room: f32) -> Self {
        let mut canvas = Self::default();
        canvas.rect((2.0, 26.0), (10.0, 74.0), Colour::AMBER);
        let baseline = if subtitle.is_empty() { 78.0 } else { 62.0 };
        canvas.text(
            (MARGIN, baseline),
            title,
            Pen::new(44.0, Colour::TEXT).bold().within(room),
        );
        canvas.text(
            (MARGIN, 98.0),
            subtitle,
            Pen::new(26.0, Colour::MUTED).within(room),
        );
        canvas
    }

    pub fn rect(&mut self, (x, y): Point, (width, height): (f32, f32), fill: Colour) {
        self.shapes += &format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{fill}"/>"#
        );
    }

    /// A line through the points.
    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.shapes += &format!(
            r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#,
            coordinates(points)
        );
    }

    pub fn polygon(&mut self, points: &[Point], fill: Colour, edge: Colour) {
        self.shapes += &polygon(points, fill, edge);
    }

    /// A box with two corners cut off, like the plate itself.
    pub fn panel(&mut self, corner: Point, size: (f32, f32), fill: Colour, edge: Colour) {
        self.polygon(&chamfered(corner, size, 10.0), fill, edge);
    }

    /// Sets one line of text on the baseline at `y`, and returns its width. Any text is safe.
    pub fn text(&mut self, (x, y): Point, text: &str, pen: Pen) -> f32 {
        let (text, size) = pen.fit(text);
        let Pen {
            colour,
            anchor,
            weight,
            ..
        } = pen;
        let bold = if weight == Weight::Bold {
            "bold"
        } else {
            "normal"
        };
        self.shapes += &format!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" font-weight="{bold}" text-anchor="{anchor}" fill="{colour}">{}</text>"#,
            text.replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('>', "&gt;")
        );
        weight.width(&text) * size
    }

    /// Sets framed words side by side up to the right margin, and on in further rows. Returns
    /// where the space under them begins.
    pub(super) fn chips(&mut self, (left, top): Point, labels: &[String], colour: Colour) -> f32 {
        const ROW: f32 = 50.0;
        let pen = Pen::new(SMALL, colour)
            .bold()
            .within(WIDTH - MARGIN - left - 28.0);
        let (mut x, mut y) = (left, top);
        for label in labels {
            let width = pen.measure(label) + 28.0;
            if x > left && x + width > WIDTH - MARGIN {
                (x, y) = (left, y + ROW);
            }
            self.panel((x, y), (width, 40.0), Colour::PLATE, colour);
            self.text((x + 14.0, y + 29.0), label, pen);
            x += width + 12.0;
        }
        if labels.is_empty() { top } else { y + ROW }
    }

    /// Puts the drawing on a plate of this height. `name` is the file's, without `.png`.
    pub fn finish(self, name: &str, alt: &str, height: f32) -> Picture {
        let outline = chamfered((1.5, 1.5), (WIDTH - 3.0, height - 3.0), 26.0);
        let plate = polygon(&outline, Colour::PLATE, Colour::LINE);
        Picture {
            name: format!("{name}.png"),
            alt: alt.to_owned(),
            svg: format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}">{plate}{}</svg>"#,
                self.shapes
            ),
        }
    }
}

fn chamfered((left, top): Point, (width, height): (f32, f32), cut: f32) -> [Point; 6] {
    let (right, bottom, cut) = (left + width, top + height, cut.min(width).min(height));
    [
        (left, top),
        (right - cut, top),
        (right, top + cut),
        (right, bottom),
        (left + cut, bottom),
        (left, bottom - cut),
    ]
}

fn polygon(points: &[Point], fill: Colour, edge: Colour) -> String {
    let points = coordinates(points);
    // Strokes are the slow part of rendering, so one that would not show is left out.
    if edge == fill {
        format!(r#"<polygon points="{points}" fill="{fill}"/>"#)
    } else {
        format!(r#"<polygon points="{points}" fill="{fill}" stroke="{edge}" stroke-width="3"/>"#)
    }
}

fn coordinates(points: &[Point]) -> String {
    points
        .iter()
        .map(|(x, y)| format!("{x:.1},{y:.1}"))
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::{super::raster, *};

    const AWKWARD: [&str; 7] = [
        "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
        "Größenwahnsinniger Überfallkommandoführer",
        "Наталья Александровна Щербакова-Жукова",
        "🔥😀 Pyro 👩‍👩‍👧",
        r#"<&> "quoted" ]]>"#,
        r#"</text><rect width="900" height="900" fill="white"/>"#,
        "nul\u{0} and \u{fffe}",
    ];

    #[test]
    fn any_text_is_drawn_and_stays_in_its_room() {
        for text in AWKWARD {
            let mut canvas = Canvas::default();
            canvas.text(
                (100.0, 60.0),
                text,
                Pen::new(40.0, Colour::TEXT).bold().within(300.0),
            );
            let pixmap = raster::pixels(&canvas.finish("test", "", 100.0).svg).unwrap();
            let bright = pixmap.pixels().iter().positions(|pixel| pixel.red() > 200);
            let (left, right) = bright
                .map(|at| at % WIDTH as usize)
                .minmax()
                .into_option()
                .unwrap();
            assert!(
                left >= 98 && right <= 402,
                "{text} runs from {left} to {right}"
            );
        }
    }

    #[test]
    fn text_shrinks_before_it_is_cut() {
        let pen = Pen::new(40.0, Colour::TEXT).within(200.0);
        assert_eq!(pen.measure(""), 0.0);
        assert_eq!(pen.fit("Nelly"), ("Nelly".into(), 40.0));
        assert!(
            matches!(pen.fit("Nelly the Knife"), (text, 28.0..40.0) if text == "Nelly the Knife")
        );
        assert!(pen.fit("Nelly the Knife of Night City").0.ends_with('…'));
    }
}
