//! Reading and writing files, with errors already in the user's words.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use atomic_write_file::AtomicWriteFile;
use fs4::fs_std::FileExt;

use crate::app::documents::{Document, FileLink, Pages};
use crate::notation::kinds::Kind;
use crate::notation::{self, Bom, Decoded, Limits, ReadOptions, printable};
use crate::wording::{Explained, Words, full_name, say, short_name};

/// A text and the name by which errors call it.
#[derive(Default)]
pub struct Source {
    pub name: String,
    pub text: String,
    pub has_bad_bytes: bool,
    pub bom: Bom,
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The folder that a file is in, or `.` for a bare name.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

impl Source {
    pub fn short_name(&self) -> String {
        short_name(&self.name)
    }

    pub fn read(words: &Words, path: &Path, limits: Limits) -> Result<Self> {
        let (name, source) = match is_standard_input(path) {
            true => (say!(words, "source-standard-input"), decode(io::stdin().lock(), 0, limits)),
            false => (full_name(path), read_source(path, limits)),
        };
        match source {
            Ok(source) => Ok(Self { name, ..source }),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                bail!(say!(words, "error-too-large", source = name, limit = limits.mebibytes))
            }
            Err(error) => bail!(say!(words, "cannot-read", source = name, reason = words.io_error(&error))),
        }
    }

    /// Like `read`, but only for ordinary files: a running editor must not wait on a pipe or a device.
    pub fn read_file(words: &Words, path: &Path) -> Result<Self> {
        let reason = |error| {
            anyhow!(say!(words, "cannot-read", source = full_name(path), reason = words.io_error(&error)))
        };
        ensure_ordinary(path).map_err(reason)?;
        Self::read(words, if is_standard_input(path) { Path::new("./-") } else { path }, Limits::EDITOR)
    }

    /// Reads the text's puzzles into a document. `path` is `None` for a text that cannot be saved back.
    pub fn document(
        &self,
        words: &Words,
        kind: Kind,
        path: Option<&Path>,
        options: &ReadOptions,
    ) -> Result<Document> {
        let pages =
            Pages::new(notation::load(kind, &self.text, options).map_err(|error| self.blame(words, &error))?);
        let link = path.map(|path| FileLink {
            path: path.into(),
            checksum: checksum(&self.text),
            options: options.clone(),
            saved: Some(pages.clone()),
        });
        Ok(Document::new(pages, link))
    }

    pub fn blame(&self, words: &Words, error: &notation::Error<impl Explained>) -> anyhow::Error {
        anyhow!(words.error(&self.name, error))
    }
}

/// Reads and decodes a file. The result's `name` is left empty.
pub fn read_source(path: &Path, limits: Limits) -> io::Result<Source> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    if length > limits.bytes() as u64 {
        return Err(ErrorKind::FileTooLarge.into());
    }
    decode(file, length as usize, limits)
}

fn decode(reader: impl Read, expected: usize, limits: Limits) -> io::Result<Source> {
    let mut bytes = Vec::with_capacity(expected + 1);
    if reader.take(limits.bytes() as u64 + 1).read_to_end(&mut bytes)? > limits.bytes() {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let Decoded { text, has_bad_bytes, bom } = notation::decode(bytes);
    Ok(Source { name: String::new(), text, has_bad_bytes, bom })
}

pub fn cannot_write(words: &Words, path: &Path, error: &io::Error) -> anyhow::Error {
    anyhow!(say!(words, "cannot-write", file = full_name(path), reason = words.io_error(error)))
}

/// Refuses a folder, a pipe or a device. A file that does not exist passes.
pub fn ensure_ordinary(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(metadata) if !metadata.is_file() => Err(ErrorKind::Unsupported.into()),
        _ => Ok(()),
    }
}

/// Encodes a text for saving. It fails if the file would be too large for the editor to open again.
pub fn encoded(words: &Words, path: &Path, text: &str, bom: Bom) -> Result<Vec<u8>> {
    let bytes = bom.encode(text);
    if bytes.len() > Limits::EDITOR.bytes() {
        bail!(say!(words, "too-large-to-save", file = full_name(path), limit = Limits::EDITOR.mebibytes));
    }
    Ok(bytes)
}

/// Refuses a device, a read-only file or a link that cannot be resolved. The rename at the end of `write`
/// would replace them without complaint.
pub fn ensure_replaceable(path: &Path) -> io::Result<()> {
    let path = resolved(path);
    ensure_ordinary(&path)?;
    if path.is_symlink() {
        return Err(ErrorKind::Unsupported.into());
    }
    if fs::metadata(&path).is_ok_and(|metadata| metadata.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    Ok(())
}

/// Writes atomically: even after a crash, the file has either its old or its new contents.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    ensure_replaceable(path)?;
    let mut file = AtomicWriteFile::open(resolved(path))?;
    file.write_all(contents.as_ref())?;
    file.commit()
}

/// Creates a lock file and its folder, and waits for the lock. Dropping the file releases the lock.
pub fn locked(path: &Path) -> io::Result<File> {
    path.parent().into_iter().try_for_each(fs::create_dir_all)?;
    let file = File::create(path)?;
    // Some network disks have no locks. Writing without one is better than not writing.
    _ = file.lock_exclusive();
    Ok(file)
}

/// The absolute path, with its links left as they are.
pub fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.into())
}

/// The absolute path with its links followed, even if the file at the end of a link does not exist yet.
pub fn resolved(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut path = absolute(path);
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = path.parent().unwrap_or(&path).join(target);
    }
    fs::canonicalize(&path).unwrap_or(path)
}

pub fn checksum(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

/// Replaces a leading `~` with the home folder.
pub fn expanded(path: &Path) -> PathBuf {
    path.strip_prefix("~")
        .ok()
        .and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)))
        .unwrap_or_else(|| path.into())
}

/// Extends a typed path as far as all its completions agree, and lists them if there are several.
pub fn complete(typed: &str) -> (String, Vec<String>) {
    let typed = if typed == "~" { "~/" } else { typed };
    let (folder, start) = typed.split_at(typed.rfind(path::is_separator).map_or(0, |at| at + 1));
    let entries =
        fs::read_dir(Path::new(".").join(expanded(Path::new(folder)))).into_iter().flatten().flatten();
    let completion = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok().filter(|name| *name == printable(name))?;
        let is_wanted = name.starts_with(start) && (start.starts_with('.') || !name.starts_with('.'));
        is_wanted.then(|| name + if entry.path().is_dir() { "/" } else { "" })
    };
    let mut names: Vec<_> = entries.filter_map(completion).collect();
    names.sort();
    let Some(first) = names.first() else { return (typed.into(), names) };
    let last = &names[names.len() - 1];
    let shared: String =
        first.chars().zip(last.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect();
    (format!("{folder}{shared}"), if names.len() > 1 { names } else { Vec::new() })
}
