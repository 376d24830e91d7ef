//! The table's tree as an outline, for games that are too large to lay out: a tile a row, each arm indented.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Scene;
use crate::rules::dominoes::Tile;
use crate::view::canvas::{Canvas, Patch, Scroll};

const INDENT: i32 = 2;

struct Row {
    position: usize,
    depth: i32,
    starts_arm: bool,
}

impl Scene<'_> {
    pub fn draw_outline(&self, buffer: &mut Buffer, area: Rect, scroll: &mut Scroll) {
        let (theme, replay) = (self.context.theme, &self.replay);
        let placement = replay.table.placement();
        // Each tile's children as a chain from the latest, because a list for each would be 10,000 allocations.
        let (mut latest, mut sibling) = (vec![None; placement.len()], vec![None; placement.len()]);
        for (position, join) in placement.iter().enumerate() {
            sibling[position] = join.and_then(|join| latest[join.on].replace(position));
        }
        let children = |position: usize| std::iter::successors(latest[position], |&child| sibling[child]);
        let forks = |position: usize| position == 0 || replay.tiles[position].is_double();
        let mut rows = Vec::new();
        let mut pending = vec![Row { position: 0, depth: 0, starts_arm: false }];
        while let Some(row) = pending.pop() {
            let starts_arm = forks(row.position);
            pending.extend(children(row.position).map(|position| Row {
                position,
                depth: row.depth + i32::from(starts_arm),
                starts_arm,
            }));
            rows.push(row);
        }

        let text = |position: usize| {
            let tile = replay.tiles[position];
            let Tile(near, far) = placement[position].map_or(tile, |join| Tile(join.by, tile.other(join.by)));
            let mut open = match (position, tile.is_double()) {
                (0, true) => vec![far; 4],
                (0, false) => vec![near, far],
                (_, is_double) => vec![far; if is_double { 3 } else { 1 }],
            };
            for join in children(position).filter_map(|child| placement[child]) {
                open.iter().position(|&end| end == join.by).map(|end| open.remove(end));
            }
            let divider = if replay.turnable.contains(&position) { '↔' } else { '|' };
            let labels =
                open.iter().filter(|_| !self.context.answer.is_hidden()).map(|end| format!(" {end}"));
            (format!("[{near}{divider}{far}]"), labels.collect::<String>())
        };
        let current = rows.iter().position(|row| row.position + 1 == placement.len()).unwrap_or(0);
        let widest = 6 * self.digits + 16;
        let deepest = rows.iter().map(|row| row.depth).max().unwrap_or(0);
        let whole = Patch::new(0, 0, INDENT * deepest + widest, rows.len() as i32);
        let focus = Patch::new(INDENT * rows[current].depth, current as i32, widest, 1);
        let mut canvas = Canvas::new(buffer, area, scroll.follow(area, whole, focus), theme);
        let seen = canvas.visible;
        for (y, row) in (0..).zip(&rows).filter(|&(y, _)| (seen.y..seen.bottom()).contains(&y)) {
            let x = INDENT * row.depth;
            (seen.x.max(0)..x.min(seen.right()))
                .filter(|x| x % INDENT == 0)
                .for_each(|x| canvas.put(x, y, '│', theme.faint));
            if row.starts_arm {
                canvas.text(x - INDENT, y, "├─", theme.faint);
            }
            let (tile, open) = text(row.position);
            let after = x + tile.chars().count() as i32;
            canvas.text(x, y, &tile, self.role(row.position).style(theme));
            canvas.text(after, y, &open, theme.pointer());
            canvas.text(after + open.len() as i32 + 2, y, &format!("#{}", row.position + 1), theme.faint);
        }
        canvas.hint_at_more(whole, theme.cursor);
    }
}
