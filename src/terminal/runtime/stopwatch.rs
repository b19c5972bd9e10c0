//! Measures the time for which the program runs. On some systems `Instant` counts on while the
//! machine sleeps, and on all while the program is stopped.

use std::time::{Duration, Instant};

/// Whoever has a stopwatch takes a lap at least this often.
pub const HEARTBEAT: Duration = Duration::from_secs(5);

pub struct Stopwatch {
    last_lap: Instant,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { last_lap: Instant::now() }
    }

    /// How long to wait, so that the next lap is no longer than `wanted`.
    pub fn left_of(&self, wanted: Duration) -> Duration {
        wanted.min(HEARTBEAT).saturating_sub(self.last_lap.elapsed())
    }

    /// The time since the last lap.
    pub fn lap(&mut self) -> Duration {
        self.lap_at(Instant::now())
    }

    /// A lap in which a whole heartbeat was missed was spent asleep, and counts for nothing.
    fn lap_at(&mut self, now: Instant) -> Duration {
        let elapsed = now - std::mem::replace(&mut self.last_lap, now);
        if elapsed > 2 * HEARTBEAT { Duration::ZERO } else { elapsed }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_night_asleep_is_no_playing_time() {
        let mut stopwatch = Stopwatch::start();
        let began = stopwatch.last_lap;
        let laps = [1, 6, 30_006, 30_007]
            .map(|second| stopwatch.lap_at(began + Duration::from_secs(second)).as_secs());
        assert_eq!(laps, [1, 5, 0, 1]);
    }
}
