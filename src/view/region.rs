//! Rectangles in a picture.

/// A rectangle in a picture. Unlike a `Rect`, it can have negative coordinates and be larger than any screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Region {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn grown(self, across: i32, down: i32) -> Self {
        Self::new(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    /// The part that both cover. It may have no width or no height.
    pub fn intersection(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    pub fn is_no_larger_than(self, other: Self) -> bool {
        self.width <= other.width && self.height <= other.height
    }

    pub fn spans_width_of(self, other: Self) -> bool {
        self.x <= other.x && other.right() <= self.right()
    }

    pub fn union(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// A region of that size in the middle of this one.
    pub fn centre(self, width: i32, height: i32) -> Self {
        Self::new(
            self.x + (self.width - width).div_euclid(2),
            self.y + (self.height - height).div_euclid(2),
            width,
            height,
        )
    }
}
