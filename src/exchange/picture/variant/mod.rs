//! Tells a variant from a classic puzzle, so that it is refused and not misread.
//!
//! Apps draw lines on a classic grid too, such as the arrows of a hint. So lines between cells
//! count only where the digits are no classic puzzle by themselves. Those of a variant hardly ever
//! are, and if they are, its solution is theirs.

mod cages;
mod links;
mod pieces;

use super::error::VariantSign;
use super::raster::Photo;
use super::search::{Find, MOST_OF_A_GRID};

pub fn sign(photo: &Photo, find: &Find, is_classic_puzzle: bool) -> Option<VariantSign> {
    if cages::are_drawn(&find.grid, is_classic_puzzle) {
        return Some(VariantSign::Cages);
    }
    // A misplaced grid is crossed by lines everywhere.
    if find.site.tiles() < MOST_OF_A_GRID && !find.grid.usual.is_screenshot {
        return None;
    }
    match pieces::sign(photo, &find.site)
        .or_else(|| links::sign(photo, &find.site, &find.grid.usual))
    {
        Some(VariantSign::Links) if is_classic_puzzle => None,
        sign => sign,
    }
}
