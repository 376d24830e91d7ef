//! What a class has handed in: who is in it, their programs, and the files that cannot be judged.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use walkdir::{DirEntry, WalkDir};

use super::people::People;
use crate::notation::Limits;
use crate::notation::kinds::Kind;
use crate::practice::starter::CodeLanguage;
use crate::practice::starter::clues::{self, Clues};
use crate::shell::storage::files;
use crate::shell::subcommands::judge::entrant::{Entrant, MOST_PROGRAMS};
use crate::wording::{Words, full_name, say, short_name, stem};

/// The limit on all files and folders, not only programs. A folder with more is hardly a class's.
const MOST_FILES: usize = 10_000;

pub struct Folder {
    pub root: PathBuf,
    /// Sorted.
    pub people: Vec<String>,
    pub programs: Vec<Submission>,
    pub unplaced: Vec<Unplaced>,
}

pub struct Submission {
    pub person: String,
    /// The path relative to the class's folder.
    pub file: PathBuf,
    pub entrant: Entrant,
    clues: Clues,
}

impl Submission {
    /// The file's path below its person's folder, or just its name if there is no such folder.
    pub fn own_name(&self) -> String {
        let below =
            PathBuf::from_iter(self.file.iter().skip_while(|&part| short_name(part) != self.person).skip(1));
        if below.as_os_str().is_empty() { short_name(&self.file) } else { full_name(&below) }
    }
}

pub struct Unplaced {
    pub person: Option<String>,
    /// The path relative to the class's folder.
    pub file: PathBuf,
    pub reason: String,
}

impl Folder {
    pub fn read(words: &Words, root: &Path) -> Result<Self> {
        let name = || full_name(root);
        if let Err(error) = root.read_dir() {
            bail!(say!(words, "cannot-read", source = name(), reason = words.io_error(&error)));
        }
        let walk = WalkDir::new(root).min_depth(1).follow_links(true).sort_by_key(folders_first);
        let entries = Vec::from_iter(walk.into_iter().filter_entry(is_handed_in).take(MOST_FILES + 1));
        if entries.len() > MOST_FILES {
            bail!(say!(words, "class-too-many-files", folder = name(), limit = MOST_FILES));
        }

        let mut people = People::default();
        let mut folder =
            Self { root: root.into(), people: Vec::new(), programs: Vec::new(), unplaced: Vec::new() };
        let within = |path: &Path| path.strip_prefix(root).unwrap_or(path).to_owned();
        for entry in entries {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => _ = people.of_folder(&within(entry.path())),
                Ok(entry) => folder.take(words, entry.path(), within(entry.path()), &mut people),
                Err(error) => {
                    let file = within(error.path().unwrap_or(root));
                    let reason =
                        words.io_error(error.io_error().unwrap_or(&io::ErrorKind::Unsupported.into()));
                    folder.unplaced.push(Unplaced { person: people.of_folder_above(&file), file, reason });
                }
            }
        }
        if let Some(wrapper) = folder.wrapper() {
            return Self::read(words, &root.join(wrapper));
        }
        folder.set_companions_aside(words);
        if folder.programs.len() > MOST_PROGRAMS {
            bail!(say!(words, "judge-too-many-files", count = folder.programs.len(), limit = MOST_PROGRAMS));
        }
        folder.people = people.sorted();
        Ok(folder)
    }

    fn take(&mut self, words: &Words, path: &Path, file: PathBuf, people: &mut People) {
        match puzzle_of(words, path, &file) {
            Ok((kind, clues)) => {
                let entrant = Entrant::of_file(kind, path.into());
                self.programs.push(Submission { person: people.of_program(&file), file, entrant, clues });
            }
            Err(reason) => {
                self.unplaced.push(Unplaced { person: people.of_folder_above(&file), file, reason })
            }
        }
    }

    /// The single subfolder that wraps the whole class, as after unpacking an archive. Unlike one person's
    /// folder, it has several subfolders with programs for the same puzzle.
    fn wrapper(&self) -> Option<&OsStr> {
        let files = self.programs.iter().map(|it| &it.file).chain(self.unplaced.iter().map(|it| &it.file));
        let tops = BTreeSet::from_iter(files.filter_map(|file| file.iter().next()));
        let places =
            self.programs.iter().filter_map(|it| Some((it.entrant.kind, it.file.parent()?.iter().nth(1)?)));
        let places = Vec::from_iter(BTreeSet::from_iter(places));
        let has_several = places.windows(2).any(|two| two[0].0 == two[1].0);
        let is_one_person = self.programs.windows(2).all(|two| two[0].person == two[1].person);
        tops.first().copied().filter(|_| tops.len() == 1 && is_one_person && has_several)
    }

    /// If a person has a file that holds the puzzle's function, sets aside their files for that puzzle that
    /// lack it. Those are helpers, tests or builds.
    fn set_companions_aside(&mut self, words: &Words) {
        let place = |program: &Submission| (program.person.clone(), program.entrant.kind);
        let certain = BTreeSet::from_iter(self.programs.iter().filter(|it| it.clues.function).map(place));
        let is_companion =
            |program: &mut Submission| !program.clues.function && certain.contains(&place(program));
        self.unplaced.extend(self.programs.extract_if(.., is_companion).map(|program| Unplaced {
            person: Some(program.person),
            file: program.file,
            reason: say!(words, "class-companion"),
        }));
    }
}

/// Sorts folders before files, so that a loose file can be matched to a person who has a folder.
fn folders_first(entry: &DirEntry) -> (bool, PathBuf) {
    (!entry.path().is_dir(), entry.path().into())
}

/// False for hidden files, and for what an editor, an archiver or a language's tools have left behind.
fn is_handed_in(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_cache = || ["pyvenv.cfg", "CACHEDIR.TAG"].iter().any(|sign| entry.path().join(sign).exists());
    let is_litter = name.starts_with('.') || ["__pycache__", "__MACOSX", "node_modules"].contains(&&*name);
    !(is_litter || entry.file_type().is_dir() && is_cache())
}

/// The puzzle that a program is for, and the clues to it. The error says why the file is not judged.
fn puzzle_of(words: &Words, path: &Path, file: &Path) -> Result<(Kind, Clues), String> {
    files::ensure_ordinary(path).map_err(|error| words.io_error(&error))?;
    let code = match CodeLanguage::of_file(path) {
        Some(_) => files::read_source(path, Limits::EDITOR).map_err(|error| words.io_error(&error))?.text,
        None if is_executable(path) => String::new(),
        None => return Err(why_no_program(words, path)),
    };
    let (kinds, clues) = clues::likeliest(&code, &stem(file), &full_name(files::folder_of(file)));
    match kinds[..] {
        [kind] => Ok((kind, clues)),
        [] => Err(say!(words, "class-no-puzzle")),
        _ => Err(say!(words, "class-several-puzzles")),
    }
}

fn why_no_program(words: &Words, path: &Path) -> String {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    if ["zip", "7z", "rar", "tar", "gz", "tgz"].iter().any(|archive| ending == *archive) {
        say!(words, "class-archive")
    } else if CodeLanguage::of_file(&path.with_extension("")).is_some() {
        say!(words, "class-second-ending")
    } else {
        say!(words, "class-no-program")
    }
}

/// On a USB stick every file is marked executable, so the file must also begin like a script or a binary.
#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::io::Read;
    use std::os::unix::fs::PermissionsExt;

    let may_be_run = path.metadata().is_ok_and(|metadata| metadata.permissions().mode() & 0o111 != 0);
    let mut start = [0; 4];
    let is_read = std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    may_be_run
        && is_read
        && matches!(start, [b'#', b'!', ..] | [0x7f, b'E', b'L', b'F'] | [0xcf, 0xfa, 0xed, 0xfe])
}

#[cfg(windows)]
fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("exe"))
}
