//! Where the tiles lie on the table. Nothing here draws.

pub mod fit;
pub mod form;
pub mod layout;
mod placer;
pub mod table;
#[cfg(test)]
mod tests;
