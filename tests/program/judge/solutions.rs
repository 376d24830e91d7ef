//! Bodies for the starters' functions, as participants would write them. The benchmarks use this file too.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::deadline;

pub struct Language {
    pub name: &'static str,
    /// Its interpreter or compiler.
    pub tool: &'static str,
    pub file: &'static str,
    /// The line of the starter that a body replaces.
    placeholder: &'static str,
    /// A statement that prints `hello` to standard output.
    #[allow(dead_code, reason = "the benchmarks print nothing")]
    pub print: &'static str,
    /// For each kind of puzzle, a right body, and a piece of it with the mistake to put in its place.
    pub bodies: [(&'static str, &'static str, [&'static str; 2]); 3],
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

    /// Writes a starter with this body into a folder.
    pub fn write(&self, folder: &Path, kind: &str, flags: &[&str], body: &str) -> PathBuf {
        let run = |program: &str, arguments: &[&str]| {
            let mut command = Command::new(program);
            command.args(arguments).current_dir(folder).env("XDG_STATE_HOME", folder.join("state"));
            let ended = deadline::output(&mut command);
            assert!(ended.status.success(), "{}", String::from_utf8_lossy(&ended.stderr));
        };
        let arguments = ["starter", kind, self.name, "--force", "--output", self.file];
        run(env!("CARGO_BIN_EXE_rulebench"), &[&arguments, flags].concat());
        let starter = fs::read_to_string(folder.join(self.file)).expect("a starter");
        assert!(starter.contains(self.placeholder), "{starter}");
        let filled = starter.replacen(self.placeholder, &format!("{}\n", body.trim_start()), 1);
        fs::write(folder.join(self.file), filled).expect("a file");
        folder.join(self.file)
    }
}

pub const LANGUAGES: [Language; 5] = [
    Language {
        name: "javascript",
        tool: "node",
        file: "mine.js",
        placeholder: "return true;\n",
        print: r#"console.log("hello");"#,
        bodies: [
            ("sudoku", SUDOKU_JS, ["3 * Math.floor(r / 3)", "Math.floor(r / 3)"]),
            ("dominoes", DOMINOES_JS, ["[[a, b], [b, a]]", "[ends.includes(a) ? [a, b] : [b, a]]"]),
            ("triangles", TRIANGLES_JS, ["(c - r + 1) >> 1", "Math.trunc((c - r + 1) / 2)"]),
        ],
    },
    Language {
        name: "python",
        tool: "python3",
        file: "mine.py",
        placeholder: "return True\n",
        print: r#"print("hello")"#,
        bodies: [
            ("sudoku", SUDOKU_PY, ["r // 3, c // 3", "r // 3 + c // 3"]),
            ("dominoes", DOMINOES_PY, ["((a, b), (b, a))", "[(a, b) if a in ends else (b, a)]"]),
            ("triangles", TRIANGLES_PY, ["(c - r + 1) // 2", "int((c - r + 1) / 2)"]),
        ],
    },
    Language {
        name: "java",
        tool: "javac",
        file: "Mine.java",
        placeholder: "return true;\n",
        print: r#"System.out.println("hello");"#,
        bodies: [
            ("sudoku", SUDOKU_JAVA, ["r / 3 * 3", "r / 3"]),
            ("dominoes", DOMINOES_JAVA, ["next.add(after);", "next.add(after); break;"]),
            ("triangles", TRIANGLES_JAVA, ["(c - r + 1) >> 1", "(c - r + 1) / 2"]),
        ],
    },
    Language {
        name: "c",
        tool: "cc",
        file: "mine.c",
        placeholder: "return true;\n",
        print: r#"puts("hello");"#,
        bodies: [
            ("sudoku", SUDOKU_C, ["r / 3 * 3", "r / 3"]),
            ("dominoes", DOMINOES_C, ["way < 2", "way < 1"]),
            ("triangles", TRIANGLES_C, ["(c - r + 1) >> 1", "(c - r + 1) / 2"]),
        ],
    },
    Language {
        name: "rust",
        tool: "rustc",
        file: "mine.rs",
        placeholder: "true\n",
        print: r#"println!("hello");"#,
        bodies: [
            ("sudoku", SUDOKU_RS, ["r / 3 * 3", "r / 3"]),
            ("dominoes", DOMINOES_RS, ["next.insert(after);", "next.insert(after); break;"]),
            ("triangles", TRIANGLES_RS, ["(c - r + 1) >> 1", "(c - r + 1) / 2"]),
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

const SUDOKU_JAVA: &str = r#"
        Set<String> seen = new HashSet<>();
        for (int r = 0; r < 9; r++)
            for (int c = 0; c < 9; c++)
                for (String unit : List.of("r" + r, "c" + c, "b" + (r / 3 * 3 + c / 3)))
                    if (board[r][c] != '.' && !seen.add(unit + board[r][c])) return false;
        return true;"#;

const DOMINOES_JAVA: &str = r#"
        Set<List<Integer>> played = new HashSet<>(), tables = new HashSet<>();
        for (int[] tile : tiles) {
            int a = tile[0], b = tile[1];
            if (!played.add(List.of(Math.min(a, b), Math.max(a, b)))) return false;
            Set<List<Integer>> next = new HashSet<>();
            if (played.size() == 1) next.add(a == b ? List.of(a, a, a, a) : List.of(a, b));
            for (List<Integer> ends : tables)
                for (int half = 0; half < 2; half++) {
                    List<Integer> after = new ArrayList<>(ends);
                    if (!after.remove((Integer) tile[half])) continue;
                    after.addAll(Collections.nCopies(a == b ? 3 : 1, tile[1 - half]));
                    Collections.sort(after);
                    next.add(after);
                }
            tables = next;
        }
        return !tables.isEmpty();"#;

const TRIANGLES_JAVA: &str = r##"
        Set<String> bands = new HashSet<>();
        for (int r = 0; r < rows.length; r++)
            for (int c = 0; c < rows[r].length(); c++)
                if (rows[r].charAt(c) == '#') bands.addAll(List.of("-" + r, "/" + (r + c) / 2, "f" + ((c - r + 1) >> 1)));
        return bands.size() < 6;"##;

const SUDOKU_C: &str = r#"
    bool seen[27][128] = {{false}};
    for (int r = 0; r < 9; r++)
        for (int c = 0; c < 9; c++) {
            int digit = board[r][c], units[] = {r, 9 + c, 18 + r / 3 * 3 + c / 3};
            for (int nth = 0; nth < 3 && digit != '.'; nth++) {
                if (seen[units[nth]][digit]) return false;
                seen[units[nth]][digit] = true;
            }
        }
    return true;"#;

/// Plain backtracking, which need not finish the bonus.
const DOMINOES_C: &str = r#"
    bool lay(int tiles[][2], int left, int *ends, int count);
    for (int at = 0; at < tile_count; at++)
        for (int earlier = 0; earlier < at; earlier++)
            for (int half = 0; half < 2; half++)
                if (tiles[at][0] == tiles[earlier][half] && tiles[at][1] == tiles[earlier][1 - half]) return false;
    int a = tiles[0][0], b = tiles[0][1], ends[1000] = {a, b, a, b};
    return lay(tiles + 1, tile_count - 1, ends, a == b ? 4 : 2);
}

bool lay(int tiles[][2], int left, int *ends, int count) {
    if (left == 0) return true;
    for (int way = 0; way < 2; way++)
        for (int end = 0; end < count; end++) {
            int covered = tiles[0][way], other = tiles[0][1 - way];
            if (ends[end] != covered) continue;
            ends[end] = ends[count] = ends[count + 1] = other;
            if (lay(tiles + 1, left - 1, ends, covered == other ? count + 2 : count)) return true;
            ends[end] = covered;
            if (covered == other) return false;
            break;
        }
    return false;"#;

const TRIANGLES_C: &str = r##"
    int bands[6], count = 0;
    for (int r = 0; r < row_count; r++)
        for (int c = 0; rows[r][c]; c++)
            if (rows[r][c] == '#') {
                bands[count++] = r;
                bands[count++] = (r + c) / 2;
                bands[count++] = (c - r + 1) >> 1;
            }
    return bands[0] == bands[3] || bands[1] == bands[4] || bands[2] == bands[5];"##;

const SUDOKU_RS: &str = r#"
    let mut seen = std::collections::HashSet::new();
    let cells = (0..81).map(|at| (at / 9, at % 9)).filter(|&(r, c)| board[r][c] != '.');
    cells.flat_map(|(r, c)| [r, 9 + c, 18 + r / 3 * 3 + c / 3].map(|unit| (unit, board[r][c]))).all(|key| seen.insert(key))"#;

const DOMINOES_RS: &str = r#"
    use std::collections::HashSet;
    let (a, b) = tiles[0];
    let mut tables = HashSet::from([if a == b { vec![a; 4] } else { vec![a, b] }]);
    for &(a, b) in &tiles[1..] {
        let mut next = HashSet::new();
        for ends in &tables {
            for (covered, other) in [(a, b), (b, a)] {
                let Some(end) = ends.iter().position(|&end| end == covered) else { continue };
                let mut after = ends.clone();
                after.splice(end..=end, vec![other; if a == b { 3 } else { 1 }]);
                after.sort();
                next.insert(after);
            }
        }
        tables = next;
    }
    let played: HashSet<_> = tiles.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
    played.len() == tiles.len() && !tables.is_empty()"#;

const TRIANGLES_RS: &str = r##"
    let mut marks = Vec::new();
    for (r, row) in (0_i32..).zip(rows) {
        marks.extend(row.match_indices('#').map(|(c, _)| c as i32).map(|c| [r, (r + c) / 2, (c - r + 1) >> 1]));
    }
    (0..3).any(|axis| marks[0][axis] == marks[1][axis])"##;
