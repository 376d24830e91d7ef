//! Compiles a Java file, whatever it and its classes are called.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use memchr::memmem;
use walkdir::WalkDir;

use super::process::Runner;
use crate::notation::{Limits, pattern};
use crate::practice::judge::{Ending, Exit, Halt, Run};
use crate::practice::starter::JAVA_COMPILER;
use crate::shell::storage::files;
use crate::wording::{Words, say, stem};

/// The flags for the JVM. The first two make a short run quicker.
const FLAGS: [&str; 5] = [
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];
const COMPILER_FLAGS: [&str; 6] = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "1"];
const STARTERS_CLASS: &str = "Mine";

/// Returns the compiler's run, and the command for the program if that went well.
pub fn compile(
    words: &Words,
    java: &str,
    file: &Path,
    folder: &Path,
    runner: &Runner,
) -> Result<(Run, Vec<OsString>), Halt> {
    // The compiler gets a copy, because it refuses a byte-order mark, and in some locales a name with an
    // umlaut.
    let source = files::read_source(file, Limits::EDITOR).map_err(Halt::CannotStart)?.text;
    let copy = folder.join(stem(file).replace(|c: char| !c.is_ascii_alphanumeric(), "_") + ".java");
    fs::write(&copy, without_public_classes(&source)).map_err(Halt::CannotStart)?;

    let java = || [java].into_iter().chain(FLAGS).map(OsString::from);
    let mut compiling = Vec::from_iter(java());
    compiling.extend(JAVA_COMPILER.into_iter().chain(COMPILER_FLAGS).map(OsString::from));
    let class_path = class_path(folder, file);
    compiling.extend(["-cp".into(), class_path.clone(), "-d".into(), folder.into(), copy.clone().into()]);
    let mut compiled = runner.run_tool(&compiling)?;
    compiled.errors = compiled.errors.replace(&*copy.to_string_lossy(), &file.to_string_lossy());

    let class = main_class(folder, &source);
    if class.is_none() && compiled.ending == Ending::Finished {
        compiled.ending = Ending::Failed(Exit::Status(1));
        compiled.errors = say!(words, "judge-no-main");
    }
    Ok((compiled, java().chain(["-cp".into(), class_path]).chain(class.map(OsString::from)).collect()))
}

/// The class path: the build folder, the source file's folder, and Java's usual class path.
fn class_path(folder: &Path, file: &Path) -> OsString {
    let usual = env::var_os("CLASSPATH").unwrap_or_else(|| ".".into());
    let separator = OsStr::new(if cfg!(windows) { ";" } else { ":" });
    [folder.into(), files::folder_of(file).into(), usual].join(separator)
}

/// Removes `public` from the classes. A public class has to be named after its file, but a file that is
/// handed in is named after a person.
fn without_public_classes(source: &str) -> String {
    let public =
        pattern!(r"\bpublic[ \t]+((?:(?:abstract|final|sealed)\s+)*(?:class|enum|interface|record)\s)");
    public.replace_all(source, "$1").into_owned()
}

/// The class to run. Among those with a method `main`, it is the starter's, or else the first in the source.
fn main_class(folder: &Path, source: &str) -> Option<String> {
    let classes = WalkDir::new(folder).into_iter().flatten().map(walkdir::DirEntry::into_path);
    let runnable = classes.filter(|path| path.extension() == Some("class".as_ref()) && has_main(path));
    let chosen = runnable.min_by_key(|path| {
        let place = source.find(&format!("class {}", stem(path))).unwrap_or(usize::MAX);
        (stem(path) != STARTERS_CLASS, place)
    })?;
    // The folders above a class file spell its package.
    Some(chosen.strip_prefix(folder).ok()?.with_extension("").to_string_lossy().replace(MAIN_SEPARATOR, "."))
}

/// A class file holds each name as the tag 1, a length of two bytes, and the text.
fn has_main(class: &Path) -> bool {
    fs::read(class).is_ok_and(|bytes| memmem::find(&bytes, b"\x01\x00\x04main").is_some())
}
