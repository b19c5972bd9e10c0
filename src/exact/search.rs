//! Depth-first search over propagated states.

use super::bands::Bands;
use super::lanes::{Portable, Vector};
use crate::grid::Candidate;

/// After a fruitless branch of this many guesses, probing every candidate costs little beside it.
const GUESSES_BEFORE_PROBING: u64 = 1000;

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
    let (mut deferred, mut found, mut guesses) = (Vec::new(), 0, 0);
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
        let Some(next) = deferred.pop() else { break };
        bands = next.bands;
        if found == next.found && guesses - next.guesses > GUESSES_BEFORE_PROBING {
            probe(&mut bands);
        }
    }
    found
}

/// Eliminates each candidate that fails at once.
///
/// A sparse grid can hide a small contradiction far from where the search is guessing. Without this, the search would
/// meet it again under every filling of the rest of the grid.
#[cold]
fn probe(bands: &mut Bands) {
    for guess in (0..729).map(|index| Candidate::at(index).into()) {
        if bands.has(guess) {
            let mut trial = *bands;
            trial.place::<Portable>(guess);
            if !trial.propagate::<Portable>() {
                bands.eliminate::<Portable>(guess);
            }
        }
    }
}
