//! Draws the README's picture from the running program.

use std::fmt::Write;

use vt100::{Cell, Color, Screen};

use crate::home::Home;
use crate::terminal::{RIGHT, ctrl};

const CELL: (u16, u16) = (9, 17);
const SCREEN: (u16, u16) = (80 * CELL.0, 24 * CELL.1);
const GAP: u16 = 12;

/// The dark theme uses only the fixed part of the 256 colours: a cube, then greys.
fn colour(color: Color) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match color {
        Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Idx(index @ 16..) => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        other => panic!("{other:?} depends on the terminal"),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Ink, paper, bold and underlined.
fn look(cell: &Cell) -> (Color, Color, bool, bool) {
    let (ink, paper) =
        if cell.inverse() { (cell.bgcolor(), cell.fgcolor()) } else { (cell.fgcolor(), cell.bgcolor()) };
    (ink, paper, cell.bold(), cell.underline())
}

/// The quarters of its cell that a block character inks, as steps right and down.
fn quarters(symbol: &str) -> Vec<(f32, f32)> {
    let blocks = [" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"];
    let inked = blocks.iter().position(|&block| block == symbol).unwrap_or(0);
    let places = [(0., 0.), (1., 0.), (0., 1.), (1., 1.)];
    (0..4).filter(|quarter| inked >> quarter & 1 == 1).map(|quarter| places[quarter]).collect()
}

fn draw(svg: &mut String, screen: &Screen, place: u16) -> std::fmt::Result {
    let left = place % 2 * (SCREEN.0 + GAP);
    let top = place / 2 * (SCREEN.1 + GAP);
    writeln!(
        svg,
        r#"<g transform="translate({left} {top})"><rect width="{}" height="{}"/>"#,
        SCREEN.0, SCREEN.1
    )?;
    for row in 0..24 {
        let cells: Vec<_> =
            (0..80).filter_map(|column| Some((column * CELL.0, screen.cell(row, column)?))).collect();
        for run in cells.chunk_by(|a, b| look(a.1) == look(b.1)) {
            let (ink, paper, is_bold, is_underlined) = look(run[0].1);
            let y = row * CELL.1;
            let x = run[0].0;
            let width = run.len() as u16 * CELL.0;
            let mut fill = |y, height, color| {
                write!(
                    svg,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
                    colour(color)
                )
            };
            if paper != Color::Idx(16) {
                fill(y, CELL.1, paper)?;
            }
            if is_underlined {
                fill(y + CELL.1 - 1, 1, ink)?;
            }
            // Fonts leave seams between blocks.
            for (x, cell) in run {
                for (right, down) in quarters(cell.contents()) {
                    let x = f32::from(*x) + right * 4.5;
                    let y = f32::from(y) + down * 8.5;
                    write!(svg, r#"<path d="M{x} {y}h4.5v8.5h-4.5z" fill="{}"/>"#, colour(ink))?;
                }
            }
            // Word by word, because some viewers place only the first character of a text.
            let words = run.split(|(_, cell)| {
                ["", " ", "_"].contains(&cell.contents()) || !quarters(cell.contents()).is_empty()
            });
            for word in words.filter(|word| !word.is_empty()) {
                let (places, text): (Vec<_>, String) =
                    word.iter().map(|(x, cell)| (x.to_string(), cell.contents())).unzip();
                let places = places.join(" ");
                let weight = if is_bold { r#" font-weight="bold""# } else { "" };
                let text = text.replace('&', "&amp;").replace('<', "&lt;");
                writeln!(
                    svg,
                    r#"<text x="{places}" y="{}" fill="{}"{weight}>{text}</text>"#,
                    y + 13,
                    colour(ink)
                )?;
            }
        }
    }
    writeln!(svg, "</g>")
}

#[test]
#[ignore = "rewrites docs/screens.svg"]
fn draw_the_readme_picture() -> Result<(), Box<dyn std::error::Error>> {
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" shape-rendering="crispEdges" font-size="15" font-family="{}">"#,
        2 * SCREEN.0 + GAP,
        2 * SCREEN.1 + GAP,
        "DejaVu Sans Mono, Menlo, Consolas, monospace",
    );
    let home = Home::new();
    let terminal = &mut home.start("--theme dark");
    let scenes = [
        (format!("8{RIGHT}"), "Two 8s in box"),
        (format!("\t{}6-6 6-3 6-2 2-3 2-5 6-1 3-4", ctrl('n')), "at tile 7"),
        ("\t".into(), "✓ Aligned"),
        (":workshop\r:go 6\r\x1b[6~".into(), "Two 4s in box"),
    ];
    for (place, (keys, awaited)) in (0..).zip(scenes) {
        terminal.send(&keys).sees(awaited).settle();
        draw(&mut svg, terminal.screen(), place)?;
    }
    Ok(std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/screens.svg"), svg + "</svg>\n")?)
}
