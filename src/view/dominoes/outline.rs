//! The table's tree as an outline, for games that are too large to lay out: a tile a row, each arm indented.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Outlook;
use super::camera::{Camera, Visibility};
use crate::rules::dominoes::{Game, Tile, highest_number};
use crate::view::canvas::Canvas;
use crate::view::digits;
use crate::view::region::Region;

const INDENT: i32 = 2;

struct Node {
    position: usize,
    depth: i32,
    starts_arm: bool,
}

/// Which tiles lie on which.
struct Tree {
    /// Each tile is turned so that its first number is the one that it covers.
    tiles: Vec<Tile>,
    /// The tiles that lie on one tile form a linked list, from the latest.
    /// A `Vec` for each tile would mean 10,000 allocations in a long game.
    latest_child: Vec<Option<usize>>,
    earlier_sibling: Vec<Option<usize>>,
}

impl Tree {
    fn new(game: &Game, tiles: &[Tile]) -> Self {
        let mut latest_child = vec![None; game.len()];
        let mut earlier_sibling = vec![None; game.len()];
        for (position, join) in game.placement().into_iter().enumerate() {
            earlier_sibling[position] = join.and_then(|join| latest_child[join.on].replace(position));
        }
        Self { tiles: game.as_laid(tiles), latest_child, earlier_sibling }
    }

    fn children(&self, position: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.latest_child[position], |&child| self.earlier_sibling[child])
    }

    fn ends(&self, position: usize) -> impl Iterator<Item = u128> {
        self.tiles[position].open_ends(position == 0)
    }

    fn uncovered_ends(&self, position: usize) -> Vec<u128> {
        let mut ends: Vec<_> = self.ends(position).collect();
        for child in self.children(position) {
            if let Some(covered) = ends.iter().position(|&end| end == self.tiles[child].0) {
                ends.remove(covered);
            }
        }
        ends
    }

    /// The outline's rows, depth first. An arm is indented where a tile has several ends.
    fn nodes(&self) -> Vec<Node> {
        let mut nodes = Vec::with_capacity(self.tiles.len());
        let mut pending = vec![Node { position: 0, depth: 0, starts_arm: false }];
        while let Some(node) = pending.pop() {
            let starts_arm = self.ends(node.position).count() > 1;
            let depth = node.depth + i32::from(starts_arm);
            pending.extend(self.children(node.position).map(|position| Node { position, depth, starts_arm }));
            nodes.push(node);
        }
        nodes
    }
}

impl Outlook<'_> {
    /// Draws the outline. The table must hold at least one tile.
    pub fn draw_outline(&self, buffer: &mut Buffer, area: Rect, camera: &mut Camera) -> Visibility {
        let theme = self.context.theme;
        let tree = Tree::new(&self.replay.table, &self.judged.tiles);
        let nodes = tree.nodes();
        let last = nodes.iter().position(|node| node.position + 1 == nodes.len()).unwrap_or(0);
        // Room for a tile, four open ends and the tile's position.
        let row_width = 6 * digits(highest_number(&tree.tiles)) + 16;
        let deepest = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
        let whole = Region::new(0, 0, INDENT * deepest + row_width, nodes.len() as i32);
        let focus = Region::new(INDENT * nodes[last].depth, last as i32, row_width, 1);

        let mut canvas = Canvas::new(buffer, area, camera.aim(area, whole, focus, self.state.pan), theme);
        let seen = canvas.visible;
        for (y, node) in (0..).zip(&nodes).filter(|&(y, _)| (seen.y..seen.bottom()).contains(&y)) {
            let x = INDENT * node.depth;
            for guide in (seen.x.max(0)..x.min(seen.right())).filter(|guide| guide % INDENT == 0) {
                canvas.put(guide, y, '│', theme.faint);
            }
            if node.starts_arm {
                canvas.text(x - INDENT, y, "├─", theme.faint);
            }
            let Tile(near, far) = tree.tiles[node.position];
            let divider = if self.is_marked_turnable(node.position) { '↔' } else { '|' };
            let ends = if self.is_hidden() { Vec::new() } else { tree.uncovered_ends(node.position) };
            let parts = [
                (format!("[{near}{divider}{far}]"), self.emphasis(node.position).style(theme)),
                (ends.iter().map(|end| format!(" {end}")).collect(), theme.pointer()),
                (format!("  #{}", node.position + 1), theme.faint),
            ];
            let mut x = x;
            for (text, style) in parts {
                canvas.text(x, y, &text, style);
                x += text.chars().count() as i32;
            }
        }
        canvas.hint_at_more(whole, theme.cursor);
        Visibility::Outline
    }
}
