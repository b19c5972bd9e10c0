//! Depth-first search over propagated states.

use super::bands::Bands;
use crate::grid::Candidate;

/// After a fruitless branch of this many guesses, probing every candidate costs little beside it.
const GUESSES_BEFORE_PROBING: u64 = 2000;

/// Shows `visit` each solution, up to `limit`, and counts them.
pub fn search(start: Bands, limit: u64, visit: impl FnMut(&Bands)) -> u64 {
    let mut search = Search { limit, found: 0, guesses: 0, visit };
    search.explore(start);
    search.found
}

struct Search<Visit> {
    limit: u64,
    found: u64,
    guesses: u64,
    visit: Visit,
}

impl<Visit: FnMut(&Bands)> Search<Visit> {
    fn explore(&mut self, mut bands: Bands) {
        while self.found < self.limit && bands.propagate() {
            if bands.is_solved() {
                self.found += 1;
                return (self.visit)(&bands);
            }
            let (guess, found, guesses) = (bands.choose(), self.found, self.guesses);
            self.guesses += 1;
            let mut branch = bands;
            branch.place(guess);
            self.explore(branch);
            bands.eliminate(guess);
            if self.found == found && self.guesses - guesses > GUESSES_BEFORE_PROBING && !probe(&mut bands) {
                return;
            }
        }
    }
}

/// Eliminates each candidate that fails at once. False on a contradiction.
///
/// A sparse grid can hide a small contradiction far from where the search is guessing. Without this, the search would
/// meet it again under every filling of the rest of the grid.
fn probe(bands: &mut Bands) -> bool {
    (0..729).map(|index| Candidate::at(index).into()).all(|guess| {
        if !bands.has(guess) {
            return true;
        }
        let mut trial = *bands;
        trial.place(guess);
        trial.propagate() || {
            bands.eliminate(guess);
            bands.propagate()
        }
    })
}
