//! Steps on the board, and looking back over games.

pub mod hint;
pub mod replay;
pub mod review;
pub mod statistics;
pub mod techniques;
pub mod viewer;
