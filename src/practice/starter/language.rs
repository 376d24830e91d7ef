//! The programming languages that have starters, and how their programs are run.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

#[derive(Debug, PartialEq, Eq)]
pub struct CodeLanguage {
    pub title: &'static str,
    /// On the command line. The first is its usual name.
    pub names: &'static [&'static str],
    /// Of its files. The first is that of its templates.
    pub endings: &'static [&'static str],
    pub tool: Tool,
    /// A print that goes to standard error.
    pub debug_print: &'static str,
    pub(super) comment: &'static str,
    pub(super) naming: Naming,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Tool {
    Interpreter(Interpreter),
    /// The command, without its files.
    Compiler(&'static str),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Interpreter {
    /// The names that it may have, the likeliest first.
    pub commands: &'static [&'static str],
    pub flags: &'static [&'static str],
    /// What to install, and where it is found.
    pub package: &'static str,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Naming {
    CamelCase,
    SnakeCase,
}

impl CodeLanguage {
    pub const ALL: [&Self; 5] = [&Self::PYTHON, &Self::JAVASCRIPT, &Self::JAVA, &Self::C, &Self::RUST];

    pub const PYTHON: Self = Self {
        title: "Python",
        names: &["python", "py"],
        endings: &["py"],
        tool: Tool::Interpreter(Interpreter {
            // On Windows, `python3` is usually a stub that opens a shop.
            commands: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python", "py"] },
            flags: &[],
            package: "Python 3 (python.org)",
        }),
        debug_print: "import sys; print(value, file=sys.stderr)",
        comment: "# ",
        naming: Naming::SnakeCase,
    };

    pub const JAVASCRIPT: Self = Self {
        title: "JavaScript",
        names: &["javascript", "js"],
        endings: &["js", "mjs", "cjs"],
        tool: Tool::Interpreter(Interpreter {
            commands: &["node", "nodejs"],
            flags: &[],
            package: "Node.js (nodejs.org)",
        }),
        debug_print: "console.error(value);",
        comment: "// ",
        naming: Naming::CamelCase,
    };

    const JAVA: Self = Self {
        title: "Java",
        names: &["java"],
        endings: &["java"],
        tool: Tool::Interpreter(Interpreter {
            commands: &["java"],
            // Each run compiles the file anew, which the first two make quicker.
            flags: &["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8"],
            package: "JDK 11+ (adoptium.net)",
        }),
        debug_print: "System.err.println(value);",
        comment: "// ",
        naming: Naming::CamelCase,
    };

    const C: Self = Self {
        title: "C",
        names: &["c"],
        endings: &["c"],
        tool: Tool::Compiler(if cfg!(windows) { "gcc -O2" } else { "cc -O2" }),
        debug_print: r#"fprintf(stderr, "%d\n", value);"#,
        comment: "// ",
        naming: Naming::SnakeCase,
    };

    const RUST: Self = Self {
        title: "Rust",
        names: &["rust", "rs"],
        endings: &["rs"],
        tool: Tool::Compiler("rustc --edition 2021 -O"),
        debug_print: r#"eprintln!("{value:?}");"#,
        comment: "// ",
        naming: Naming::SnakeCase,
    };

    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let ending = path.extension()?.to_str()?.to_lowercase();
        Self::ALL.into_iter().find(|language| language.endings.contains(&ending.as_str()))
    }

    /// Goes by a name such as `python3.12` or `node.exe`.
    pub fn of_interpreter(path: &Path) -> Option<&'static Self> {
        let name = path.file_name()?.to_str()?.trim_end_matches(".exe");
        let name = name.trim_end_matches(|c: char| c == '.' || c.is_ascii_digit());
        let has_it =
            |language: &&Self| matches!(&language.tool, Tool::Interpreter(it) if it.commands.contains(&name));
        Self::ALL.into_iter().find(has_it)
    }

    /// What to type to run a file without Rulebench. `None` if it has to be built.
    pub(super) fn direct_command(&self, file: &str) -> Option<String> {
        let Tool::Interpreter(interpreter) = &self.tool else { return None };
        Some(format!("{} {}", interpreter.commands[0], quoted(file)))
    }

    /// What to type to have a file judged, a command a line.
    pub fn commands(&self, kind: &str, file: &str) -> String {
        let Tool::Compiler(compiler) = self.tool else {
            return format!("rulebench judge {kind} {}", quoted(file));
        };
        let stem = file.rsplit_once('.').map_or("mine", |(stem, _)| stem);
        let program = quoted(&format!("{stem}{EXE_SUFFIX}"));
        format!("{compiler} {} -o {program}\nrulebench judge {kind} {program}", quoted(file))
    }
}

/// As one word for a shell. Only double quotes work on Windows too.
pub fn quoted(word: &str) -> String {
    if word.contains(' ') { format!("\"{word}\"") } else { word.into() }
}
