//! The one thread that has the store. It does all the disk work, in order.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use super::message::Message;
use super::signals::Ending;
use crate::terminal::app::Task;
use crate::terminal::store::{Store, Unsaved};

const GLANCE: Duration = Duration::from_millis(100);
/// How long the last flush is waited for. Whoever sends a signal will not wait as long.
const PATIENCE: Duration = Duration::from_secs(20);
const PATIENCE_AFTER_A_SIGNAL: Duration = Duration::from_secs(3);

pub struct Disk {
    tasks: Sender<Task<Store>>,
}

impl Disk {
    pub fn start(mut store: Store, messages: Sender<Message>) -> Self {
        let (tasks, queue) = mpsc::channel::<Task<Store>>();
        std::thread::spawn(move || {
            for task in queue {
                let _ = catch_unwind(AssertUnwindSafe(|| task(&mut store)));
                let _ = messages.send(Message::Wake);
            }
        });
        Self { tasks }
    }

    pub fn send(&self, task: Task<Store>) {
        let _ = self.tasks.send(task);
    }

    /// Waits until all is written. `None` if the disk gives no answer.
    pub fn finish(&self, ending: &Ending) -> Option<Result<(), Unsaved>> {
        let (done, finished) = mpsc::channel();
        self.send(Box::new(move |store| drop(done.send(store.finish()))));
        let mut waited = Duration::ZERO;
        while waited < if ending.has_come() { PATIENCE_AFTER_A_SIGNAL } else { PATIENCE } {
            match finished.recv_timeout(GLANCE) {
                Err(RecvTimeoutError::Timeout) => waited += GLANCE,
                answer => return answer.ok(),
            }
        }
        None
    }
}
