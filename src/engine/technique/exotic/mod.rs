//! Large patterns that break open some of the hardest puzzles. Each file opens with its argument.

mod diagonals;
mod exocet;
mod fireworks;
mod guardians;
mod locked;
mod tridagon;

pub use diagonals::FoundTridagon;
pub use exocet::junior_exocet;
pub use fireworks::fireworks;
pub use locked::{multi_sector, sk_loop};
pub use tridagon::{tridagon, tridagon_chain};
