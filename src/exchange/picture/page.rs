//! Which of the things found in a picture are its puzzles, and in what order.

use super::cells::Seen;
use super::error::{GridFault, PictureError};
use super::network::CellKind;
use super::raster::Photo;
use super::search::{Find, Finds, MOST_GRIDS, MOST_OF_A_GRID, PROVING_DIGITS};
use super::transcript::Transcript;
use crate::exchange::Record;

/// A grid under this share of the largest one's size is an aside.
const LESSER: f32 = 0.8;
/// A grid may lie this share of its height above the others of its row.
const ROW_SLACK: f32 = 0.4;
/// With this many givens a grid is a printed solution, of which a few digits may be misread.
const SOLUTION_GIVENS: usize = 75;

struct Exhibit {
    find: Find,
    outcome: Result<Transcript, GridFault>,
}

impl Exhibit {
    fn is_solution(&self) -> bool {
        let givens = |own: &Transcript| own.position.puzzle.givens.filled().len();
        self.outcome.as_ref().is_ok_and(|own| givens(own) >= SOLUTION_GIVENS)
    }

    /// Whether it is more than an empty grid, a table, or the edge of the next puzzle.
    fn is_substantial(&self) -> bool {
        let is_written = |seen: &&Seen| seen.kind() != CellKind::Blank;
        match self.outcome {
            Ok(_) => self.find.plain >= PROVING_DIGITS,
            Err(_) if self.find.site.tiles() < MOST_OF_A_GRID => false,
            Err(GridFault::Variant(_)) => true,
            Err(GridFault::CutOff) => false,
            Err(GridFault::TooFewDigits) => {
                self.find.grid.cells.iter().filter(is_written).count() >= PROVING_DIGITS
            }
        }
    }
}

fn largest_pitch(exhibits: &[Exhibit]) -> f32 {
    exhibits.iter().map(|own| own.find.site.pitch()).fold(0.0, f32::max)
}

/// Keeps the exhibits that are wanted, unless none is.
fn prefer(exhibits: &mut Vec<Exhibit>, is_wanted: impl Fn(&Exhibit) -> bool) {
    if exhibits.iter().any(&is_wanted) {
        exhibits.retain(is_wanted);
    }
}

/// The largest grids come first, in the order of reading. One that cannot be read is an error in
/// its place, so that no page loses a puzzle in silence.
pub fn records(photo: &Photo, Finds { finds, missed }: Finds) -> Vec<Result<Record, PictureError>> {
    let has_too_many = finds.len() > MOST_GRIDS;
    let mut exhibits: Vec<Exhibit> = finds
        .into_iter()
        .map(|find| Exhibit { outcome: Transcript::of(photo, &find), find })
        .collect();
    prefer(&mut exhibits, Exhibit::is_substantial);
    let largest = largest_pitch(&exhibits);
    exhibits.retain(|own| own.find.is_proven() || own.find.site.pitch() >= LESSER * largest);
    prefer(&mut exhibits, |own| !own.is_solution());
    prefer(&mut exhibits, |own| own.outcome.is_ok() || own.is_substantial());
    let largest = largest_pitch(&exhibits);
    let top = exhibits.iter().map(|own| own.find.site.centre()[1]).fold(f32::MAX, f32::min);
    exhibits.sort_by_key(|own| {
        let [x, y] = own.find.site.centre();
        let row = (y - top) / (9.0 * largest) + ROW_SLACK;
        (own.find.site.pitch() < LESSER * largest, row as u32, x as u32)
    });
    exhibits.truncate(MOST_GRIDS);
    let is_alone = exhibits.len() == 1;
    let record = |(exhibit, number): (Exhibit, usize)| match exhibit.outcome {
        Ok(transcript) => Ok(transcript.record(&exhibit.find.grid, number)),
        Err(fault) if is_alone => Err(PictureError::OnlyGrid(fault)),
        Err(fault) => Err(PictureError::OneOfSeveral { number, fault }),
    };
    let mut records: Vec<_> = exhibits.into_iter().zip(1..).map(record).collect();
    if has_too_many {
        records.push(Err(PictureError::TooManyGrids { most: MOST_GRIDS }));
    } else if missed.iter().any(|&pitch| pitch >= LESSER * largest) {
        records.push(Err(PictureError::MissedGrid));
    }
    records
}
