//! Each layer uses only those above it, as `docs/architecture.md` says. Tests may use any.

use std::fs;
use std::path::Path;

const LAYERS: [&str; 7] = ["rules", "notation", "wording", "practice", "app", "view", "shell"];

/// The name and the text of each file in a folder, at any depth.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).expect("a layer's folder") {
        let path = entry.expect("an entry").path();
        if path.file_stem().is_some_and(|name| name == "tests" || name == "testing") {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&path));
        } else {
            found.push((path.display().to_string(), fs::read_to_string(&path).expect("a source file")));
        }
    }
    found
}

#[test]
fn no_layer_uses_a_later_one() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (index, layer) in LAYERS.iter().enumerate() {
        for (file, text) in sources(&src.join(layer)) {
            for later in &LAYERS[index + 1..] {
                assert!(!text.contains(&format!("crate::{later}")), "{file} uses {later}");
            }
        }
    }
}
