//! Depth-first search over propagated states.

use super::bands::Bands;
use super::lanes::Vector;
use super::probe::probe;

/// Probing costs about as much as a few thousand guesses, so it waits for a fruitless branch of
/// that size.
const GUESSES_BEFORE_PROBING: u64 = 3000;

/// The other side of a guess, with the counts at the time it was put off.
struct Deferred {
    bands: Bands,
    found: u64,
    guesses: u64,
}

/// Shows `visit` each solution, up to `limit`, and counts them.
///
/// It is always inlined, so that each caller compiles it for its own instruction set.
#[inline(always)]
pub fn explore<V: Vector>(mut bands: Bands, limit: u64, visit: &mut dyn FnMut(&Bands)) -> u64 {
    let mut deferred = Vec::new();
    let mut found = 0;
    let mut guesses = 0;
    while found < limit {
        if bands.propagate::<V>() {
            if let Some(guess) = bands.choose::<V>() {
                let mut other = bands;
                other.eliminate::<V>(guess);
                deferred.push(Deferred { bands: other, found, guesses });
                bands.place::<V>(guess);
                guesses += 1;
                continue;
            }
            found += 1;
            visit(&bands);
        }
        loop {
            let Some(mut next) = deferred.pop() else { return found };
            let is_stuck = found == next.found && guesses - next.guesses > GUESSES_BEFORE_PROBING;
            if !is_stuck || probe(&mut next.bands) {
                bands = next.bands;
                break;
            }
        }
    }
    found
}
