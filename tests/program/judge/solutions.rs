//! Bodies for the starters' functions, as participants would write them. The benchmarks use this file too.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Language {
    pub name: &'static str,
    pub interpreter: &'static str,
    file: &'static str,
    /// The line of the starter that a body replaces.
    placeholder: &'static str,
    /// For each kind of puzzle, a right body, and a piece of it with the mistake to put in its place.
    pub bodies: [(&'static str, &'static str, [&'static str; 2]); 3],
}

impl Language {
    pub fn is_installed(&self) -> bool {
        Command::new(self.interpreter).arg("--version").output().is_ok_and(|it| it.status.success())
    }

    /// Writes the starter into a folder, with the body filled in if there is one.
    pub fn write(&self, folder: &Path, kind: &str, body: Option<&str>) -> io::Result<PathBuf> {
        let printed =
            Command::new(env!("CARGO_BIN_EXE_rulebench")).args(["starter", kind, self.name]).output()?;
        let starter = String::from_utf8_lossy(&printed.stdout);
        let path = folder.join(self.file);
        std::fs::write(
            &path,
            starter.replace(self.placeholder, body.unwrap_or(self.placeholder).trim_start()),
        )?;
        Ok(path)
    }
}

pub const LANGUAGES: [Language; 2] = [
    Language {
        name: "javascript",
        interpreter: "node",
        file: "mine.js",
        placeholder: "return true;",
        bodies: [
            ("sudoku", SUDOKU_JS, ["3 * Math.floor(r / 3)", "Math.floor(r / 3)"]),
            ("dominoes", DOMINOES_JS, ["[[a, b], [b, a]]", "[ends.includes(a) ? [a, b] : [b, a]]"]),
            ("triangles", TRIANGLES_JS, ["(c - r + 1) >> 1", "Math.trunc((c - r + 1) / 2)"]),
        ],
    },
    Language {
        name: "python",
        interpreter: "python3",
        file: "mine.py",
        placeholder: "return True",
        bodies: [
            ("sudoku", SUDOKU_PY, ["r // 3, c // 3", "r // 3 + c // 3"]),
            ("dominoes", DOMINOES_PY, ["((a, b), (b, a))", "[(a, b) if a in ends else (b, a)]"]),
            ("triangles", TRIANGLES_PY, ["(c - r + 1) // 2", "int((c - r + 1) / 2)"]),
        ],
    },
];

const SUDOKU_JS: &str = r#"
  const keys = board.flatMap((row, r) => row.flatMap((digit, c) =>
    digit === "." ? [] : [`r${r} ${digit}`, `c${c} ${digit}`, `b${3 * Math.floor(r / 3) + Math.floor(c / 3)} ${digit}`]));
  return new Set(keys).size === keys.length;"#;

const DOMINOES_JS: &str = r#"
  if (new Set(tiles.map((tile) => String([...tile].sort()))).size < tiles.length) return false;
  const [lead, ...rest] = tiles;
  let tables = [lead[0] === lead[1] ? [...lead, ...lead] : lead];
  for (const [a, b] of rest) {
    const next = new Map();
    for (const ends of tables) {
      for (const [covered, other] of [[a, b], [b, a]]) {
        if (!ends.includes(covered)) continue;
        const after = [...ends];
        after.splice(ends.indexOf(covered), 1, ...Array(a === b ? 3 : 1).fill(other));
        next.set(String(after.sort()), after);
      }
    }
    tables = [...next.values()];
  }
  return tables.length > 0;"#;

const TRIANGLES_JS: &str = r##"
  const [first, second] = rows.flatMap((row, r) =>
    [...row.matchAll("#")].map(({ index: c }) => [r, (r + c) >> 1, (c - r + 1) >> 1]));
  return first.some((band, axis) => band === second[axis]);"##;

const SUDOKU_PY: &str = r#"
    keys = [(digit, unit) for r, row in enumerate(board) for c, digit in enumerate(row) if digit != "."
            for unit in (("row", r), ("column", c), ("box", r // 3, c // 3))]
    return len(set(keys)) == len(keys)"#;

const DOMINOES_PY: &str = r#"
    if len({frozenset(tile) for tile in tiles}) < len(tiles):
        return False
    lead = tuple(tiles[0])
    tables = {lead * 2 if lead[0] == lead[1] else lead}
    for a, b in tiles[1:]:
        tables = {tuple(sorted(ends[:at] + ends[at + 1:] + (other,) * (3 if a == b else 1)))
                  for ends in tables for covered, other in ((a, b), (b, a))
                  if covered in ends for at in [ends.index(covered)]}
    return bool(tables)"#;

const TRIANGLES_PY: &str = r##"
    first, second = [(r, (r + c) // 2, (c - r + 1) // 2)
                     for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#"]
    return any(one == other for one, other in zip(first, second))"##;
