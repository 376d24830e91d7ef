//! The files in the state folder: one for each tab, and one for the settings. `docs/formats.md` describes them.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::BaseStrategy;
use serde::{Deserialize, Serialize};

use super::files;
use crate::app::document::{FileLink, Pages};
use crate::app::editor::{Shelf, Work};
use crate::app::settings::Settings;
use crate::kinds::Kind;
use crate::notation::Limits;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct TabFile {
    version: u32,
    /// From 1.
    page: usize,
    puzzles: String,
    replaced: Vec<String>,
    file: Option<LinkTable>,
}

#[derive(Serialize, Deserialize)]
struct LinkTable {
    path: String,
    checksum: u32,
    unsaved: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    #[serde(flatten)]
    pub settings: Settings,
    pub tab: Option<Kind>,
}

pub enum Found {
    Nothing,
    Work(Work),
    /// It could not be read, and now has this name.
    SetAside(PathBuf),
}

pub struct Store {
    /// `None` where the user has no home folder.
    folder: Option<PathBuf>,
    /// Of each tab's file as this copy of the program last saw it.
    checksums: [Option<u32>; 3],
    /// What another copy left in a tab's file since, which must outlast this one's writing.
    foreign: [Option<Work>; 3],
}

impl Store {
    pub fn new() -> Self {
        let base = etcetera::choose_base_strategy().ok();
        let folder = base.map(|base| base.state_dir().unwrap_or_else(|| base.data_dir()).join("rulebench"));
        Self { folder, checksums: [None; 3], foreign: [None, None, None] }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(ErrorKind::NotFound)?.join(name).with_extension("toml"))
    }

    /// Reads a tab's file, unless this copy has seen it as it is now.
    pub fn load(&mut self, kind: Kind) -> io::Result<Found> {
        let path = self.path(kind.name())?;
        let text = match files::ensure_ordinary(&path).and_then(|()| files::read_text(&path, Limits::CHECK)) {
            Err(_) if !path.exists() => return Ok(Found::Nothing),
            text => text.ok(),
        };
        let checksum = text.as_deref().map(files::checksum);
        if checksum.is_some() && checksum == self.checksums[kind as usize] {
            return Ok(Found::Nothing);
        }
        let Some(work) = text.and_then(|text| decode(kind, &text)) else {
            return set_aside(&path).map(Found::SetAside);
        };
        self.checksums[kind as usize] = checksum;
        Ok(Found::Work(work))
    }

    pub fn save(&mut self, mut work: Work) -> io::Result<()> {
        let kind = work.pages.get(0).kind();
        if let Found::Work(foreign) = self.load(kind)? {
            self.foreign[kind as usize] = Some(foreign);
        }
        if let Some(foreign) = &self.foreign[kind as usize] {
            work.shelf.take_in(foreign);
        }
        let text = encode(&work)?;
        self.write(kind.name(), &text)?;
        self.checksums[kind as usize] = Some(files::checksum(&text));
        Ok(())
    }

    pub fn preferences(&self) -> Preferences {
        let text = self.path("settings").and_then(|path| files::read_text(&path, Limits::EDITOR));
        text.ok().and_then(|text| toml::from_str(&text).ok()).unwrap_or_default()
    }

    /// Changes only what `chosen` has a value for.
    pub fn remember(&self, chosen: &Preferences) -> io::Result<()> {
        let stored = self.preferences();
        let merged =
            Preferences { settings: chosen.settings.or(stored.settings), tab: chosen.tab.or(stored.tab) };
        self.write("settings", &toml::to_string(&merged).map_err(io::Error::other)?)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.folder.iter().try_for_each(fs::create_dir_all)?;
        files::write(&self.path(name)?, text)
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|nth| path.with_extension(format!("unreadable-{nth}.toml")));
    let aside = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}

fn encode(work: &Work) -> io::Result<String> {
    let link = |link: &FileLink| {
        let unsaved = link.saved.as_ref() != Some(&work.pages);
        Some(LinkTable { path: link.path.to_str()?.into(), checksum: link.checksum, unsaved })
    };
    let file = TabFile {
        version: VERSION,
        page: work.page + 1,
        puzzles: work.pages.text(),
        replaced: work.shelf.0.iter().map(|puzzle| puzzle.text()).collect(),
        file: work.file.as_ref().and_then(link),
    };
    toml::to_string_pretty(&file).map_err(io::Error::other)
}

fn decode(kind: Kind, text: &str) -> Option<Work> {
    let file = toml::from_str::<TabFile>(text).ok().filter(|file| file.version == VERSION)?;
    let words = &crate::wording::Words::new(crate::wording::Language::English);
    let pages = Pages::new(crate::app::read(words, kind, &file.puzzles, &Default::default()).ok()?);
    let replaced = file
        .replaced
        .iter()
        .map(|text| crate::app::read(words, kind, text, &Default::default()).ok()?.pop().map(Arc::new));
    let link = |LinkTable { path, checksum, unsaved }| FileLink {
        path: path.into(),
        checksum,
        saved: (!unsaved).then(|| pages.clone()),
    };
    let (page, shelf) = (file.page.clamp(1, pages.len()) - 1, Shelf(replaced.collect::<Option<_>>()?));
    Some(Work { file: file.file.map(link), pages, page, shelf })
}
