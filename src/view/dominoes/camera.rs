//! Which part of a large picture is in the window.

use ratatui::layout::Rect;

use crate::app::puzzles::dominoes::Pan;
use crate::rules::dominoes::Tile;
use crate::view::canvas::Scroll;
use crate::view::region::Region;

/// This many steps pan across the window.
const STEPS: i32 = 4;

/// How much of the game the window shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    All,
    Part,
    Outline,
}

impl Visibility {
    pub fn of(picture: Region, visible: Region) -> Self {
        if visible.union(picture) == visible { Self::All } else { Self::Part }
    }
}

#[derive(Default)]
pub struct Camera {
    scroll: Scroll,
    /// The panning that has been applied so far. Steps past an edge count too, so that they do not pile up.
    followed: Option<Pan>,
    /// The first tile of the game that is being edited, and its window. A change of either recentres it.
    subject: Option<(Tile, Rect)>,
}

impl Camera {
    /// Keeps `focus` in sight, unless the user pans. A picture that fits is centred.
    pub fn aim(&mut self, window: Rect, picture: Region, focus: Region, pan: Option<Pan>) -> Scroll {
        if pan.and(self.followed).is_none() {
            self.scroll.follow(window, picture, focus);
        }
        let followed = std::mem::replace(&mut self.followed, pan).unwrap_or_default();
        if let Some(pan) = pan {
            let width = i32::from(window.width);
            let height = i32::from(window.height);
            let x = self.scroll.x + (pan.right - followed.right) * (width / STEPS).max(1);
            let y = self.scroll.y + (pan.down - followed.down) * (height / STEPS).max(1);
            self.scroll.follow(window, picture, Region::new(x, y, width, height));
        }
        self.scroll
    }

    /// The region to aim at while a game is edited. A game is centred at first, and stays put as it grows.
    /// If it grows out of the window, the window moves to the table's `bounds`, which no tile can leave.
    pub fn held(&mut self, window: Rect, lead: Tile, picture: Region, bounds: Option<Region>) -> Region {
        if self.subject.replace((lead, window)) != Some((lead, window)) {
            return picture;
        }
        let seen = Region::new(self.scroll.x, self.scroll.y, window.width.into(), window.height.into());
        let both = seen.union(picture);
        let rest = bounds.unwrap_or(picture);
        let across = if both.width == seen.width { seen } else { rest };
        let down = if both.height == seen.height { seen } else { rest };
        Region::new(across.x, down.y, across.width, down.height)
    }
}
