//! What the app asks of the world outside it.

use super::job::{Job, Task};
use crate::engine::control::SearchControl;
use crate::engine::solve::Stopped;
use crate::terminal::store::Store;

pub enum Effect {
    /// Run on a thread of its own, then tick.
    Work(Task<()>),
    /// Run on the one thread that has the store, in order, then tick.
    Disk(Task<Store>),
    /// Answered by `Event::Copied`.
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}

/// The effects asked for since the last event.
#[derive(Default)]
pub struct Effects(Vec<Effect>);

impl Effects {
    pub fn emit(&mut self, effect: Effect) {
        self.0.push(effect);
    }

    pub fn work<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&SearchControl) -> Result<T, Stopped> + Send + 'static,
    ) -> Job<T> {
        let (job, task) = Job::new(|(): &mut (), control| work(control));
        self.emit(Effect::Work(task));
        job
    }

    /// The work is done even if the job is dropped.
    pub fn on_disk<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Store) -> T + Send + 'static,
    ) -> Job<T> {
        let (job, task) = Job::new(|store: &mut Store, _| Ok(work(store)));
        self.emit(Effect::Disk(task));
        job
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.0)
    }
}
