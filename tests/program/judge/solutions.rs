//! The starters in each language: with a body of the test's own, solved, or with a mistake in the solution. The benchmarks use this file too.
#![allow(dead_code, reason = "the tests and the benchmarks each use a part")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::binary::RULEBENCH;
use crate::deadline;

/// Each puzzle, and the pitfall of the first try that the workshop shows for it.
pub const FIRST_TRIES: [(&str, &str); 3] =
    [("sudoku", "box_index"), ("dominoes", "first_fit"), ("triangles", "rounding")];

pub struct Language {
    pub name: &'static str,
    /// Its interpreter or compiler.
    pub tool: &'static str,
    pub ending: &'static str,
    /// The line of the starter that a body replaces.
    placeholder: &'static str,
    /// A statement that prints `hello` to standard output.
    pub print: &'static str,
    /// For each of `FIRST_TRIES`, a piece of the model solution and the mistake to put in its place.
    mistakes: [[&'static str; 2]; 3],
}

impl Language {
    /// `.ci/run` sets the variable, so that no language is skipped there.
    pub fn is_installed(&self) -> bool {
        let asked =
            Command::new(self.tool).arg("--version").stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let is_installed = asked.is_ok_and(|child| deadline::finish(child).status.success());
        let is_required = std::env::var_os("RULEBENCH_ALL_LANGUAGES").is_some();
        assert!(is_installed || !is_required, "{} is not installed", self.tool);
        is_installed
    }

    pub fn starter(&self, kind: &str, flags: &[&str]) -> String {
        let mut command = Command::new(RULEBENCH);
        let ended = deadline::output(command.args(["starter", kind, self.name]).args(flags));
        assert!(ended.status.success(), "{ended:?}");
        String::from_utf8(ended.stdout).expect("text")
    }

    pub fn with_body(&self, kind: &str, flags: &[&str], body: &str) -> String {
        replaced(&self.starter(kind, flags), self.placeholder, &format!("{body}\n"))
    }

    pub fn solved(&self, kind: &str, flags: &[&str]) -> String {
        self.starter(kind, &[flags, &["--solved"]].concat())
    }

    pub fn first_try(&self, kind: &str, flags: &[&str]) -> String {
        let index = FIRST_TRIES.iter().position(|&(named, _)| named == kind).expect("a puzzle");
        let [piece, mistake] = self.mistakes[index];
        replaced(&self.solved(kind, flags), piece, mistake)
    }

    /// The program, with a print at the start of its function.
    pub fn talking(&self, code: &str) -> String {
        let names = ["valid(", "legal(", "aligned("];
        let is_head = |line: &&str| names.iter().any(|name| line.to_lowercase().contains(name));
        let head = code.lines().find(is_head).expect("the function");
        replaced(code, head, &format!("{head}\n    {}", self.print))
    }

    /// As `mine.ENDING`.
    pub fn save(&self, folder: &Path, code: &str) -> PathBuf {
        let path = folder.join("mine").with_extension(self.ending);
        fs::write(&path, code).expect("a file");
        path
    }
}

fn replaced(code: &str, piece: &str, by: &str) -> String {
    assert!(code.contains(piece), "no {piece} in {code}");
    code.replacen(piece, by, 1)
}

pub const LANGUAGES: [Language; 5] = [
    Language {
        name: "javascript",
        tool: "node",
        ending: "js",
        placeholder: "return true;\n",
        print: r#"console.log("hello");"#,
        mistakes: [
            ["3 * Math.floor(r / 3)", "Math.floor(r / 3)"],
            ["if (fits(newEnds, tiles.slice(1))) {", "return fits(newEnds, tiles.slice(1)); {"],
            ["Math.floor((c - r", "Math.trunc((c - r"],
        ],
    },
    Language {
        name: "python",
        tool: "python3",
        ending: "py",
        placeholder: "return True\n",
        print: r#"print("hello")"#,
        mistakes: [
            ["3 * (r // 3)", "r // 3"],
            ["if fits(new_ends, tiles[1:]):", "return fits(new_ends, tiles[1:])\n        if True:"],
            ["(c - r + 1) // 2", "int((c - r + 1) / 2)"],
        ],
    },
    Language {
        name: "java",
        tool: "javac",
        ending: "java",
        placeholder: "return true;\n",
        print: r#"System.out.println("hello");"#,
        mistakes: [
            ["3 * (r / 3)", "r / 3"],
            [
                "if (fits(newEnds, tiles, next + 1))",
                "if (!fits(newEnds, tiles, next + 1)) return false; else",
            ],
            ["Math.floorDiv(c - r + 1, 2)", "(c - r + 1) / 2"],
        ],
    },
    Language {
        name: "c",
        tool: "cc",
        ending: "c",
        placeholder: "return true;\n",
        print: r#"puts("hello");"#,
        mistakes: [
            ["3 * (r / 3)", "r / 3"],
            [
                "if (fits(new_ends, new_count, tiles, tile_count, next + 1))",
                "return fits(new_ends, new_count, tiles, tile_count, next + 1);",
            ],
            ["/ 2.0", "/ 2"],
        ],
    },
    Language {
        name: "rust",
        tool: "rustc",
        ending: "rs",
        placeholder: "true\n",
        print: r#"println!("hello");"#,
        mistakes: [
            ["3 * (r / 3)", "r / 3"],
            ["if fits(&new_ends, &tiles[1..])", "return fits(&new_ends, &tiles[1..]);"],
            [".div_euclid(2)", " / 2"],
        ],
    },
];
