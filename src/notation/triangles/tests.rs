//! The short cuts find what the general reader finds.

use fastrand::Rng;

use super::grids::{Found, Grids};
use crate::notation::assemble::assemble;
use crate::notation::tests::surprises::{Form, try_forms};

fn random_rows(rng: &mut Rng) -> Vec<String> {
    let columns = rng.usize(2..=5);
    (0..rng.usize(1..=5))
        .map(|_| (0..columns).map(|_| if rng.u8(..4) == 0 { '#' } else { '.' }).collect())
        .collect()
}

fn apart(rows: &[String], separator: &str) -> String {
    let row = |row: &String| Vec::from_iter(row.chars().map(String::from)).join(separator);
    Vec::from_iter(rows.iter().map(row)).join("\n")
}

const FORMS: &[Form<Vec<String>>] = &[
    ("", |rows| rows.join("\n"), "\n\n", "\n"),
    ("Monday\r\n", |rows| rows.join("\r\n"), "\r\n\r\n# title: Friday\r\n", "\r\n"),
    ("", |rows| apart(rows, " "), "\n\n", "\n"),
    ("", |rows| apart(rows, ","), "\n\n\n", ""),
    ("[", |rows| format!("{rows:?}"), ",\n", "]"),
    ("", |rows| format!("{{\"name\": \"A\", \"rows\": {rows:?}}}"), "\n", "\n"),
];

#[test]
fn the_short_cuts_change_nothing() {
    try_forms(FORMS, random_rows, &["\nInput: ..#\n", "\n..o.\n", "\nab\n", "\n.\n"], |text, is_sound| {
        let compared =
            |Found { title, rows, .. }: Found| (title.text(), rows.count, rows.columns, rows.marks);
        let read = |grids| -> Option<Vec<_>> {
            assemble(text, Grids::DIALECT, grids).map(|grid| grid.ok().map(compared)).collect()
        };
        let found = read(Grids::new(text, 5));
        assert_eq!(found, read(Grids::new(text, 5).without_short_cuts()), "\n{text}");
        assert!(found.is_some() || !is_sound, "\n{text}");
    });
}
