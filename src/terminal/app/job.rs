//! Work that runs off the screen's thread. Dropping a job cancels it, so a stale answer has nowhere
//! to arrive.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};

use crate::engine::control::SearchControl;
use crate::engine::solve::Stopped;

/// Why a job has no answer.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error("No answer: {0}.")]
    Stopped(#[from] Stopped),
    #[error("A fault in the program: {0}.")]
    Panic(String),
}

pub type Answer<T> = Result<T, Failure>;

/// What the runtime runs to answer a job.
pub type Task<Tool> = Box<dyn FnOnce(&mut Tool) + Send>;

pub struct Job<T> {
    answer: Arc<Mutex<Option<Answer<T>>>>,
    pub control: SearchControl,
}

/// The text of a panic.
pub fn panic_message(panic: &(dyn std::any::Any + Send)) -> &str {
    panic
        .downcast_ref::<&str>()
        .copied()
        .or(panic.downcast_ref::<String>().map(String::as_str))
        .unwrap_or("no message")
}

impl<T: Send + 'static> Job<T> {
    /// The job, and the task that answers it when given a `Tool`. A panic in the task becomes a
    /// message.
    pub fn new<Tool>(
        work: impl FnOnce(&mut Tool, &SearchControl) -> Result<T, Stopped> + Send + 'static,
    ) -> (Self, Task<Tool>) {
        let job = Self { answer: Arc::default(), control: SearchControl::default() };
        let slot = Arc::clone(&job.answer);
        let control = job.control.clone();
        let task = move |tool: &mut Tool| {
            let answer = match catch_unwind(AssertUnwindSafe(|| work(tool, &control))) {
                Ok(answer) => answer.map_err(Failure::from),
                Err(panic) => Err(Failure::Panic(panic_message(&*panic).into())),
            };
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer);
        };
        (job, Box::new(task))
    }
}

impl<T> Job<T> {
    pub fn take(&self) -> Option<Answer<T>> {
        self.answer.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    pub fn is_done(&self) -> bool {
        self.answer.lock().unwrap_or_else(PoisonError::into_inner).is_some()
    }

    pub fn peek(&self) -> Option<Answer<T>>
    where
        T: Clone,
    {
        self.answer.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
