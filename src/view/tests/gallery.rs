//! Whole screens as snapshots, which `snapshots` holds as a gallery to read.
//!
//! After a change to a screen, `INSTA_UPDATE=always cargo test gallery` writes them again.

use ratatui::buffer::Cell;
use ratatui::style::{Modifier, Style};

use super::{Screen, theme};
use crate::app::App;
use crate::wording::Language;

/// A name, and the keys that lead there from the first start.
const SCENES: &[(&str, &str)] = &[
    ("sudoku", ""),
    ("sudoku_conflict", "8l"),
    ("sudoku_pencil_marks", ":lock{Enter}ll4l/26ll58jjl14"),
    ("sudoku_candidates", "*ll"),
    ("sudoku_hint", "{C-l}+"),
    ("dominoes", "{Tab}"),
    ("dominoes_illegal", "{Tab}{C-n}6-6 6-3 6-2 2-3 2-5 6-1 3-4"),
    ("dominoes_repairs", "{Tab}{C-n}6-6 6-3 6-2 2-3 2-5 6-1 3-4{C-k}"),
    ("dominoes_tray", "{Tab}:tray{Enter}"),
    ("triangles", "{S-Tab}"),
    ("triangles_bands", "{S-Tab}b"),
    ("triangles_not_aligned", "{S-Tab}{C-n}l jjllll "),
    ("triangles_one_mark", "{S-Tab} j"),
    ("help", "?"),
    ("menu", ":"),
    ("slide_question", ":workshop{Enter}:go 6{Enter}"),
    ("slide_answer_and_notes", ":workshop{Enter}:go 6{Enter}{PageDown}p"),
    ("slide_tile_by_tile", ":workshop{Enter}:go 11{Enter}{PageDown}{PageDown}"),
    ("slide_illegal_tile", ":workshop{Enter}:go 20{Enter}{PageDown}"),
    ("slide_own_question", ":workshop{Enter}:go 38{Enter}"),
    ("slide_own_answer", ":workshop{Enter}:go 33{Enter}n"),
    ("slide_break", ":workshop{Enter}:go 35{Enter}"),
    ("slide_text", ":workshop{Enter}:go 32{Enter}"),
    ("slide_code_beside_puzzle", ":workshop{Enter}:go 34{Enter}"),
];

const LEGEND: &str = "\
Fills: C cursor, X conflict, V agreement; bands in two tones: H - horizontal, R / rising, F \\ falling
Inks:  a accent, v good, x bad, c cause, w aid, . faint, b bold, _ underlined, h hidden";

/// The letter of the legend that stands for a cell's style.
fn highlight(cell: &Cell) -> char {
    let theme = theme();
    let fills = [(theme.cursor, 'C'), (theme.conflict, 'X'), (theme.agreement, 'V')];
    let inks = [
        (theme.accent, 'a'),
        (theme.good, 'v'),
        (theme.bad, 'x'),
        (theme.cause, 'c'),
        (theme.aid, 'w'),
        (theme.faint, '.'),
    ];
    let fill = fills.iter().find(|(style, _): &&(Style, char)| style.bg == Some(cell.bg));
    let hues = theme.areas.unwrap().hues.concat();
    let band = hues.iter().position(|&hue| hue == cell.bg || hue == cell.fg);
    let ink = inks.iter().find(|(style, _)| style.fg == Some(cell.fg));
    let is_underlined = cell.modifier.contains(Modifier::UNDERLINED);
    if let Some(index) = band {
        return ['H', '-', 'R', '/', 'F', '\\'][index];
    }
    match (fill, ink) {
        _ if cell.modifier.contains(Modifier::HIDDEN) => 'h',
        (Some(&(_, letter)), _) => letter,
        (_, None | Some((_, 'a' | '.'))) if is_underlined => '_',
        _ if cell.symbol() == " " && !is_underlined => ' ',
        (_, Some(&(_, letter))) => letter,
        _ if cell.modifier.contains(Modifier::BOLD) => 'b',
        _ => ' ',
    }
}

/// The rows in a frame, each with its number, so that a highlight can be found in the text above it.
fn framed(screen: &Screen, show: impl Fn(&Cell) -> String) -> String {
    let edge = format!("   +{}+\n", "-".repeat(screen.0.area.width.into()));
    let mut text = edge.clone();
    for (number, row) in (1..).zip(screen.rows()) {
        text += &format!("{number:2} |{}|\n", String::from_iter(row.iter().map(&show)));
    }
    text + &edge
}

#[test]
fn gallery() {
    for &(name, keys) in SCENES {
        for (width, height) in [(80, 24), (106, 30)] {
            let screen = Screen::of(App::fresh(Language::English).press(keys), width, height);
            let text = framed(&screen, |cell| cell.symbol().into());
            let highlights = framed(&screen, |cell| highlight(cell).into());
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                let page = format!("Keys: {keys}\n\n{text}\n{highlights}\n{LEGEND}");
                insta::assert_snapshot!(format!("{name}_{width}x{height}"), page);
            });
        }
    }
}
