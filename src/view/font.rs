//! Type that reads from the back row, built from block characters.

use font8x8::{BASIC_FONTS, LATIN_FONTS, UnicodeFonts};
use ratatui::style::Style;

use super::canvas::Canvas;
use super::region::Region;

/// The block character for each set of inked quarters of a cell. Bits 1 and 2 are above, 4 and 8 below.
const QUARTERS: [char; 16] = [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

/// 0 to 9 and A to Z in 3×5 dots, one octal digit a row.
const SMALL: [u16; 36] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717, 0o25755,
    0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152, 0o55655, 0o44447,
    0o57755, 0o65555, 0o25552, 0o65644, 0o25563, 0o65655, 0o34216, 0o72222, 0o55557, 0o55552, 0o55775,
    0o55255, 0o55222, 0o71247,
];
const SMALL_QUESTION_MARK: u16 = 0o61202;
const TICK: [u8; 8] = [0x00, 0x80, 0xc0, 0x61, 0x33, 0x1e, 0x0c, 0x00];
const CROSS: [u8; 8] = [0x63, 0x77, 0x3e, 0x1c, 0x3e, 0x77, 0x63, 0x00];

/// The font of a slide's verdict and title.
pub const HEADLINE: Font = Font::Narrow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// The terminal's own font.
    Plain,
    /// Three rows tall. It has only digits and capitals.
    Small,
    /// Four rows tall, at half the width of `Large`.
    Narrow,
    Large,
    /// Twice as wide and as tall as `Large`.
    Huge,
}

impl Font {
    /// How many quarters of a character cell one dot covers, across and down.
    fn dot(self) -> (usize, usize) {
        match self {
            Self::Plain | Self::Narrow => (1, 1),
            Self::Small | Self::Large => (2, 1),
            Self::Huge => (4, 2),
        }
    }

    /// The text's dots as columns, the top dot in the lowest bit, with one empty column between letters.
    fn columns(self, text: &str) -> Vec<u8> {
        let letter = |c: char| -> Vec<u8> {
            let rows = match (self, c) {
                (Self::Small, _) => {
                    let dots = c.to_digit(36).map_or(SMALL_QUESTION_MARK, |digit| SMALL[digit as usize]);
                    [4, 3, 2, 1, 0, 5, 5, 5].map(|row| ((dots >> (3 * row) & 7) as u8).reverse_bits() >> 5)
                }
                (_, ' ') => return vec![0; 3],
                (_, '✓') => TICK,
                (_, '✗') => CROSS,
                _ => BASIC_FONTS.get(c).or_else(|| LATIN_FONTS.get(c)).unwrap_or_default(),
            };
            let column = |x: u8| (0..8).fold(0, |dots, y| dots | (rows[y] >> x & 1) << y);
            let inked = rows.iter().fold(0, |all, row| all | row);
            (inked.trailing_zeros() as u8..8 - inked.leading_zeros() as u8).map(column).collect()
        };
        text.chars().map(letter).collect::<Vec<_>>().join(&0)
    }

    pub fn height(self) -> i32 {
        match self {
            Self::Plain => 1,
            Self::Small => 3,
            Self::Narrow | Self::Large => 4,
            Self::Huge => 8,
        }
    }

    pub fn width(self, text: &str) -> i32 {
        let width = if self == Self::Plain {
            text.chars().count()
        } else {
            (self.columns(text).len() * self.dot().0).div_ceil(2)
        };
        width as i32
    }

    /// Whether a line fits into a width, and this font has all its letters.
    pub fn fits(self, line: &str, width: u16) -> bool {
        let is_known = |c| "✓✗".contains(c) || BASIC_FONTS.get(c).or_else(|| LATIN_FONTS.get(c)).is_some();
        line.len() <= 2 * usize::from(width) && line.chars().all(is_known) && self.width(line) <= width.into()
    }

    /// Breaks text between words, but never after a sign that begins it.
    pub fn wrap(self, text: &str, width: u16) -> Vec<String> {
        if self.width(text) <= width.into() {
            return vec![text.into()];
        }
        let is_sign = |line: &str| line.chars().count() == 1;
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if is_sign(line) || self.width(&format!("{line} {word}")) <= width.into() => {
                    line.extend([" ", word])
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    }

    /// One line of large type as rows of block characters.
    pub fn rows(self, text: &str) -> Vec<String> {
        let columns = self.columns(text);
        let (across, down) = self.dot();
        let is_inked =
            |x: usize, y: usize| columns.get(x / across).is_some_and(|dots| dots >> (y / down) & 1 == 1);
        let block = |row: usize, column: usize| {
            let inked = (0..4).filter(|quarter| is_inked(2 * column + quarter % 2, 2 * row + quarter / 2));
            QUARTERS[inked.map(|quarter| 1 << quarter).sum::<usize>()]
        };
        let width = (columns.len() * across).div_ceil(2).max(1);
        (0..self.height() as usize).map(|row| (0..width).map(|column| block(row, column)).collect()).collect()
    }

    /// Draws text in the middle of a region, and leaves the cells that it does not ink alone.
    pub fn draw(self, canvas: &mut Canvas, within: Region, text: &str, style: Style) {
        // An odd spare column goes to the left, so that numbers of different lengths end in one column.
        let Region { x, y, .. } =
            Region { width: within.width + 1, ..within }.centre(self.width(text), self.height());
        if self == Self::Plain {
            return canvas.text(x, y, text, style);
        }
        for (y, row) in (y..).zip(self.rows(text)) {
            for (x, symbol) in (x..).zip(row.chars()).filter(|&(_, symbol)| symbol != ' ') {
                canvas.put(x, y, symbol, style);
            }
        }
    }
}
