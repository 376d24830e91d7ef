//! Work that was cleared or replaced, kept so that it can be brought back.

use super::Piece;

/// The latest first.
#[derive(Clone, Debug, Default)]
pub struct Shelf(pub Vec<Piece>);

impl Shelf {
    pub const ROOM: usize = 20;
    /// For the text of the large pieces together.
    pub const ROOM_BYTES: usize = 48 << 20;

    /// Whether a piece fits without pushing out a large one.
    pub fn has_room_for(&self, piece: &Piece) -> bool {
        let others = self.0.iter().filter(|kept| kept.is_large() && kept.identity() != piece.identity());
        !piece.is_large()
            || others.chain([piece]).map(|it| it.text().len()).sum::<usize>() <= Self::ROOM_BYTES
    }

    pub fn put(&mut self, piece: Piece) {
        self.0.retain(|kept| kept.identity() != piece.identity());
        while !self.has_room_for(&piece)
            && let Some(oldest) = self.0.iter().rposition(Piece::is_large)
        {
            self.0.remove(oldest);
        }
        self.0.insert(0, piece);
        self.0.truncate(Self::ROOM);
    }
}
