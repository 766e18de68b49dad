//! A gun licence as its holder would carry it.

use super::{
    Picture,
    canvas::{Canvas, Colour, MARGIN, Pen, TOP, WIDTH},
};
use unicode_segmentation::UnicodeSegmentation;

/// Where the column beside the portrait begins.
const COLUMN: f32 = 262.0;
const COLUMN_WIDTH: f32 = WIDTH - MARGIN - COLUMN;
const PORTRAIT: (f32, f32) = (200.0, 236.0);

/// What is printed on the card, in the reader's language.
#[derive(Debug, Clone, Default)]
pub struct IdCard {
    pub title: String,
    pub name: String,
    pub number: String,
    /// Label and value, two to a row.
    pub facts: Vec<(String, String)>,
    /// Badge, such as `C2`, and caption.
    pub licences: Vec<(String, String)>,
    pub endorsements: Vec<String>,
    pub stamp: Option<String>,
}

impl IdCard {
    pub fn draw(&self, alt: &str) -> Picture {
        let mut canvas = Canvas::new(&self.name, &self.title);
        self.portrait(&mut canvas);

        let mut y = TOP;
        let half = COLUMN_WIDTH / 2.0;
        for row in self.facts.chunks(2) {
            for ((label, value), x) in row.iter().zip([COLUMN, COLUMN + half]) {
                canvas.text((x, y + 20.0), label, Pen::LABEL.within(half - 16.0));
                canvas.text(
                    (x, y + 56.0),
                    value,
                    Pen::new(32.0, Colour::TEXT).bold().within(half - 16.0),
                );
            }
            y += 80.0;
        }
        for (badge, caption) in &self.licences {
            canvas.panel(
                (COLUMN, y),
                (COLUMN_WIDTH, 56.0),
                Colour::PANEL,
                Colour::PANEL,
            );
            canvas.panel((COLUMN, y), (88.0, 56.0), Colour::AMBER, Colour::AMBER);
            canvas.text(
                (COLUMN + 44.0, y + 42.0),
                badge,
                Pen::new(38.0, Colour::PLATE).bold().centred().within(76.0),
            );
            canvas.text(
                (COLUMN + 104.0, y + 38.0),
                caption,
                Pen::new(28.0, Colour::TEXT).within(COLUMN_WIDTH - 118.0),
            );
            y += 66.0;
        }
        y = canvas.chips((COLUMN, y + 4.0), &self.endorsements, Colour::CYAN);
        if let Some(stamp) = &self.stamp {
            let pen = Pen::new(46.0, Colour::RED)
                .bold()
                .centred()
                .within(COLUMN_WIDTH - 40.0);
            canvas.panel(
                (COLUMN, y + 8.0),
                (COLUMN_WIDTH, 84.0),
                Colour::PLATE,
                Colour::RED,
            );
            canvas.text((COLUMN + half, y + 67.0), stamp, pen);
            y += 100.0;
        }
        canvas.finish("license", alt, y.max(TOP + PORTRAIT.1 + 96.0) + 24.0)
    }

    /// A silhouette with the holder's initials, over a bar code and the card's number.
    fn portrait(&self, canvas: &mut Canvas) {
        let place = |outline: &[(f32, f32)]| {
            outline
                .iter()
                .map(|(x, y)| (MARGIN + x, TOP + y))
                .collect::<Vec<_>>()
        };
        let head = [
            (76.0, 30.0),
            (124.0, 30.0),
            (146.0, 52.0),
            (146.0, 112.0),
            (120.0, 146.0),
            (80.0, 146.0),
            (54.0, 112.0),
            (54.0, 52.0),
        ];
        let shoulders = [
            (70.0, 156.0),
            (130.0, 156.0),
            (174.0, 180.0),
            (184.0, 235.0),
            (16.0, 235.0),
            (26.0, 180.0),
        ];
        canvas.panel((MARGIN, TOP), PORTRAIT, Colour::PANEL, Colour::LINE);
        canvas.polygon(&place(&head), Colour::LINE, Colour::LINE);
        canvas.polygon(&place(&shoulders), Colour::LINE, Colour::LINE);
        canvas.rect((MARGIN + 48.0, TOP + 72.0), (104.0, 20.0), Colour::CYAN);

        let middle = MARGIN + PORTRAIT.0 / 2.0;
        let initials = self
            .name
            .unicode_words()
            .take(2)
            .filter_map(|word| word.graphemes(true).next());
        let initials = initials.collect::<String>().to_uppercase();
        canvas.text(
            (middle, TOP + 216.0),
            &initials,
            Pen::new(42.0, Colour::TEXT).bold().centred().within(130.0),
        );

        let top = TOP + PORTRAIT.1 + 16.0;
        for (bar, byte) in (0..25u8).zip(self.number.bytes().cycle()) {
            let width = 2 + 2 * ((byte ^ bar) % 3);
            canvas.rect(
                (MARGIN + 8.0 * f32::from(bar), top),
                (width.into(), 44.0),
                Colour::MUTED,
            );
        }
        canvas.text(
            (middle, top + 74.0),
            &self.number,
            Pen::LABEL.centred().within(PORTRAIT.0 + 24.0),
        );
    }
}
