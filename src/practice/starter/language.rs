//! The programming languages that have starters, and how their programs are run.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use crate::notation::pattern;

#[derive(Debug, PartialEq, Eq)]
pub struct CodeLanguage {
    pub title: &'static str,
    /// The language's names on the command line. The first is the usual one.
    pub names: &'static [&'static str],
    /// The endings of the language's files. The templates use the first.
    pub endings: &'static [&'static str],
    pub tool: Tool,
    pub build: Build,
    /// A print that goes to standard error.
    pub debug_print: &'static str,
    pub(super) comment: &'static str,
    pub(super) naming: Naming,
}

/// The interpreter or the compiler.
#[derive(Debug, PartialEq, Eq)]
pub struct Tool {
    /// The names that the tool's command may have, the likeliest first.
    pub commands: &'static [&'static str],
    /// The arguments that make the tool print its version.
    pub version: &'static [&'static str],
    /// Text in the printed version that shows that the tool is too old.
    pub outdated: Option<&'static str>,
    /// What to install, and where it is found.
    pub package: &'static str,
}

/// What a file is turned into before it runs.
#[derive(Debug, PartialEq, Eq)]
pub enum Build {
    Nothing,
    JavaClasses,
    Executable {
        /// The compiler's flags, which follow `TOOL FILE -o PROGRAM`.
        flags: &'static [&'static str],
        /// Flags that the judge adds, to take a file of any name and to keep the error short.
        judges_flags: &'static [&'static str],
    },
}

/// With these arguments `java` compiles. A `javac` may be missing, or of another version.
pub const JAVA_COMPILER: [&str; 2] = ["--module", "jdk.compiler/com.sun.tools.javac.Main"];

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
        tool: Tool {
            // On Windows, `python3` is usually a stub that opens the Microsoft Store.
            commands: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python", "py"] },
            version: &["--version"],
            outdated: Some("Python 2"),
            package: "Python 3 (python.org)",
        },
        build: Build::Nothing,
        debug_print: "import sys; print(value, file=sys.stderr)",
        comment: "# ",
        naming: Naming::SnakeCase,
    };

    pub const JAVASCRIPT: Self = Self {
        title: "JavaScript",
        names: &["javascript", "js"],
        endings: &["js", "mjs", "cjs"],
        tool: Tool {
            commands: &["node", "nodejs"],
            version: &["--version"],
            outdated: None,
            package: "Node.js (nodejs.org)",
        },
        build: Build::Nothing,
        debug_print: "console.error(value);",
        comment: "// ",
        naming: Naming::CamelCase,
    };

    const JAVA: Self = Self {
        title: "Java",
        names: &["java"],
        endings: &["java"],
        tool: Tool {
            commands: &["java"],
            version: &[JAVA_COMPILER[0], JAVA_COMPILER[1], "--version"],
            outdated: None,
            package: "JDK 11+ (adoptium.net)",
        },
        build: Build::JavaClasses,
        debug_print: "System.err.println(value);",
        comment: "// ",
        naming: Naming::CamelCase,
    };

    const C: Self = Self {
        title: "C",
        names: &["c"],
        endings: &["c"],
        tool: Tool {
            commands: if cfg!(windows) { &["gcc", "clang"] } else { &["cc", "gcc", "clang"] },
            version: &["--version"],
            outdated: None,
            package: "GCC (gcc.gnu.org)",
        },
        build: Build::Executable { flags: &["-O2", "-lm"], judges_flags: &["-w", "-Wfatal-errors"] },
        debug_print: r#"fprintf(stderr, "%d\n", value);"#,
        comment: "// ",
        naming: Naming::SnakeCase,
    };

    const RUST: Self = Self {
        title: "Rust",
        names: &["rust", "rs"],
        endings: &["rs"],
        tool: Tool {
            commands: &["rustc"],
            version: &["--version"],
            outdated: None,
            package: "Rust (rustup.rs)",
        },
        build: Build::Executable {
            flags: &["--edition", "2021", "-O"],
            judges_flags: &["--crate-name", "mine", "--allow", "warnings"],
        },
        debug_print: r#"eprintln!("{value:?}");"#,
        comment: "// ",
        naming: Naming::SnakeCase,
    };

    pub fn of_file(path: &Path) -> Option<&'static Self> {
        let ending = path.extension()?.to_str()?.to_lowercase();
        Self::ALL.into_iter().find(|language| language.endings.contains(&ending.as_str()))
    }

    /// The language that an interpreter runs, going by a name such as `python3.12` or `node.exe`.
    pub fn of_interpreter(path: &Path) -> Option<&'static Self> {
        let name = path.file_name()?.to_str()?.trim_end_matches(".exe");
        let name = name.trim_end_matches(|c: char| c == '.' || c.is_ascii_digit());
        Self::ALL
            .into_iter()
            .find(|language| !language.makes_executables() && language.tool.commands.contains(&name))
    }

    pub fn makes_executables(&self) -> bool {
        matches!(self.build, Build::Executable { .. })
    }

    /// What to type to run a file without Rulebench, or to build it.
    pub(super) fn direct_command(&self, file: &str) -> String {
        let command = format!("{} {}", self.tool.commands[0], quoted(file));
        let Build::Executable { flags, .. } = self.build else { return command };
        let stem = file.rsplit_once('.').map_or("mine", |(stem, _)| stem);
        format!("{command} -o {} {}", quoted(&format!("{stem}{EXE_SUFFIX}")), flags.join(" "))
    }
}

/// Quotes a text, if necessary, so that a shell takes it as one word. Only double quotes work on Windows too.
///
/// Doubling a backslash also keeps Java from reading `\u` as an escape, which it does even in a comment.
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "._-+/:=,@".contains(c);
    if word.chars().all(is_plain) {
        return word.into();
    }
    let escaped = if cfg!(windows) { word.into() } else { pattern!(r#"[\\"$`]"#).replace_all(word, r"\$0") };
    format!("\"{escaped}\"")
}
