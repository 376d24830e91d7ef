//! How the pictures of a booklet share a page. Lengths are in tenths of a millimetre.
//!
//! The room for text is an estimate. Where a long title takes more, the browser shrinks the pictures.

/// What both A4 and Letter have below a page's head.
const WIDTH: f64 = 1820.0;
const HEIGHT: f64 = 2400.0;
const GAP: f64 = 60.0;
/// A narrow picture still needs room for its title.
const LEAST_WIDTH: f64 = 700.0;

/// The numbers to a page that are tried, unless one is asked for.
const USUAL_PLACES: [usize; 3] = [6, 4, 2];
/// A smaller picture is hard to write in, and a larger one is a poster.
const LEAST_SCALE: f64 = 0.8;
const MOST_SCALE: f64 = 2.8;

/// Of a picture, and of the text that goes with it.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: f64,
    pub height: f64,
    pub text: f64,
}

pub struct Layout {
    pub places: usize,
    pub columns: usize,
    /// Of a column.
    pub width: f64,
    /// For all pictures, so that they match. One that is too large for it is shrunk to its place.
    pub scale: f64,
}

impl Layout {
    /// For the page that begins with the first of these. A picture that is not drawn has no size, and needs a whole page.
    pub fn of_next_page(sizes: &[Option<Size>], per_page: Option<usize>) -> Self {
        let is_roomy = |&places: &usize| best_columns(sizes, places).1 >= LEAST_SCALE;
        let places = per_page.or_else(|| USUAL_PLACES.into_iter().find(is_roomy)).unwrap_or(1);
        let (columns, scale) = best_columns(sizes, places);
        let scale = scale.clamp(1.0, MOST_SCALE);
        let widths = sizes.iter().take(places).map(|size| size.map_or(WIDTH, |size| size.width * scale));
        let width = widths.fold(LEAST_WIDTH, f64::max).min(column_width(columns));
        Self { places, columns, width, scale }
    }

    pub fn rows(&self) -> usize {
        self.places.div_ceil(self.columns)
    }
}

fn column_width(columns: usize) -> f64 {
    (WIDTH + GAP) / columns as f64 - GAP
}

/// The number of columns in which the pictures come out largest, and the scale at which all of them fit there.
fn best_columns(sizes: &[Option<Size>], places: usize) -> (usize, f64) {
    let scale = |columns: usize| {
        let height = HEIGHT / places.div_ceil(columns) as f64;
        let fit = |size: Size| (column_width(columns) / size.width).min((height - size.text) / size.height);
        sizes.iter().take(places).map(|size| size.map_or(0.0, fit)).fold(f64::MAX, f64::min)
    };
    let choices = (1..=places).rev().map(|columns| (columns, scale(columns)));
    choices.max_by(|left, right| left.1.total_cmp(&right.1)).unwrap_or((1, 1.0))
}
