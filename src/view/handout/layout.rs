//! How the pictures of a booklet share a page. Lengths are in tenths of a millimetre.
//!
//! The room for text is an estimate. Where a long title takes more, the browser shrinks the pictures.

/// The room that both A4 and Letter have below a page's head.
const WIDTH: f64 = 1820.0;
const HEIGHT: f64 = 2400.0;
const GAP: f64 = 60.0;
/// A narrow picture still needs room for its title.
const LEAST_WIDTH: f64 = 700.0;

/// The numbers of puzzles to a page that are tried, unless the user asks for a number.
const USUAL_PLACES: [usize; 3] = [6, 4, 2];
/// A smaller picture is hard to write in, and a larger one is a poster.
const LEAST_SCALE: f64 = 0.8;
const MOST_SCALE: f64 = 2.8;

/// A picture's width and height, and the height of the text that goes with it.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: f64,
    pub height: f64,
    pub text: f64,
}

#[derive(Clone, Copy)]
pub struct PageLayout {
    pub places: usize,
    pub columns: usize,
    /// The width of a column.
    pub width: f64,
    /// One scale for all pictures, so that they match. One that is too large is shrunk to its place.
    pub scale: f64,
}

impl PageLayout {
    /// A layout for each page. A figure that is a list has no size, and needs a whole page.
    pub fn of_pages(sizes: &[Option<Size>], per_page: Option<usize>) -> Vec<Self> {
        let mut places = Vec::new();
        let mut rest = sizes;
        while !rest.is_empty() {
            let count = per_page.unwrap_or_else(|| roomy_places(rest));
            places.push(count);
            rest = &rest[count.min(rest.len())..];
        }
        // Pages with equally many places look alike.
        let mut rest = sizes;
        let mut layouts = Vec::new();
        for alike in places.chunk_by(|left, right| left == right) {
            let (theirs, later) = rest.split_at((alike.len() * alike[0]).min(rest.len()));
            layouts.extend(vec![Self::for_all(theirs, alike[0]); alike.len()]);
            rest = later;
        }
        layouts
    }

    fn for_all(sizes: &[Option<Size>], places: usize) -> Self {
        let (columns, _) = best_columns(sizes, places);
        let scales = sizes.iter().map(|&size| fit(size, places, columns));
        let scale = scales.filter(|&scale| scale >= 1.0).reduce(f64::min).unwrap_or(1.0).min(MOST_SCALE);
        let widths = sizes.iter().map(|size| size.map_or(WIDTH, |size| size.width * scale));
        let width = widths.fold(LEAST_WIDTH, f64::max).min(column_width(columns));
        Self { places, columns, width, scale }
    }

    pub fn rows(&self) -> usize {
        self.places.div_ceil(self.columns)
    }
}

/// How many of these pictures the next page takes, so that none of them gets too small.
fn roomy_places(sizes: &[Option<Size>]) -> usize {
    let is_roomy = |&places: &usize| best_columns(&sizes[..places.min(sizes.len())], places).1 >= LEAST_SCALE;
    USUAL_PLACES.into_iter().find(is_roomy).unwrap_or(1)
}

fn column_width(columns: usize) -> f64 {
    (WIDTH + GAP) / columns as f64 - GAP
}

/// The scale at which a picture fills its place.
fn fit(size: Option<Size>, places: usize, columns: usize) -> f64 {
    let height = HEIGHT / places.div_ceil(columns) as f64;
    size.map_or(0.0, |size| (column_width(columns) / size.width).min((height - size.text) / size.height))
}

/// The number of columns in which the pictures come out largest, and the scale at which all of them fit there.
fn best_columns(sizes: &[Option<Size>], places: usize) -> (usize, f64) {
    let scale = |columns| sizes.iter().map(|&size| fit(size, places, columns)).fold(f64::MAX, f64::min);
    let choices = (1..=places).rev().map(|columns| (columns, scale(columns)));
    choices.max_by(|left, right| left.1.total_cmp(&right.1)).unwrap_or((1, 1.0))
}
