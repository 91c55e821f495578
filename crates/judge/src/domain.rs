//! Rules, parsers and input generators that several katas share. Each domain is a Cargo feature.

#[cfg(feature = "items")]
pub mod items;
#[cfg(feature = "letters")]
pub mod letters;
#[cfg(feature = "queens")]
pub mod placement;
#[cfg(feature = "queens")]
pub mod queens;
pub mod sign;
#[cfg(feature = "queens")]
pub mod squares;
#[cfg(feature = "sudoku")]
pub mod sudoku;
#[cfg(feature = "sums")]
pub mod sums;
