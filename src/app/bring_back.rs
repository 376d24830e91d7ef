//! The list of all that can be brought back.

use std::sync::Arc;

use super::documents::{Piece, load};
use super::overlay::{Item, Overlay, Picker};
use super::{App, Effect, Outcome};
use crate::wording::say;

pub fn list(app: &mut App, _: &str) -> Outcome {
    let (kind, pieces) = (app.kind(), app.tab().shelf.pieces().to_vec());
    if pieces.is_empty() {
        return Err(say!(app.words, "shelf-empty"));
    }
    let item = |(number, piece): (usize, &Arc<Piece>)| {
        let (label, note) = piece.describe(&app.words, kind);
        Item::new(number.to_string(), label, note)
    };
    let items = (1..).zip(&pieces).map(item).collect();
    let choose = move |app: &mut App, index: usize, _: &str| {
        let piece = &pieces[index];
        if let Some(file) = piece.needed_file() {
            return app.request(Effect::OpenAgain { file: file.clone(), page: piece.page });
        }
        let document = piece.document(&app.words, kind)?;
        load(app, document)
    };
    app.overlay = Some(Overlay::Picker(Picker::new(say!(app.words, "shelf"), items, choose)));
    Ok(())
}
