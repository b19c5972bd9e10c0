//! Opens what was pasted, dragged in or named on the command line.

use std::fs::File;
use std::io;
use std::rc::Rc;

use super::begin::begin;
use super::picker::picker;
use crate::exchange::{ReadError, clean_text};
use crate::terminal::app::collection::Opening;
use crate::terminal::app::context::Context;
use crate::terminal::app::screen::{Keep, Next};
use crate::terminal::store::dropped::{self, NotOneFile};

pub fn open(Opening { collection, warning }: Opening, keep: Keep, context: &mut Context) -> Next {
    let next = match &collection.entries[..] {
        [only] => begin(only, keep, context),
        _ => picker(Rc::new(collection), context),
    };
    next.then(Next::report(warning))
}

#[derive(Debug, thiserror::Error)]
enum PasteError {
    #[error(transparent)]
    NotOneFile(#[from] NotOneFile),
    #[error("Cannot open {name}: {cause}.")]
    Unopened { name: String, cause: io::Error },
    #[error("{name}, {cause}.")]
    UnreadableFile { name: String, cause: ReadError },
    #[error("There is no such file on this machine: {0}")]
    NoSuchFile(String),
    #[error("The paste cannot be read: {0}.")]
    UnreadableText(ReadError),
}

fn read(text: &str) -> Result<Opening, PasteError> {
    let Some(path) = dropped::file(text)? else {
        return Opening::read("the paste", text.as_bytes()).map_err(|cause| {
            if dropped::looks_like_a_path(text) {
                return PasteError::NoSuchFile(clean_text(text));
            }
            PasteError::UnreadableText(cause)
        });
    };
    let name = clean_text(&path.file_name().unwrap_or_default().to_string_lossy());
    match File::open(&path) {
        Ok(file) => {
            Opening::read(&name, file).map_err(|cause| PasteError::UnreadableFile { name, cause })
        }
        Err(cause) => Err(PasteError::Unopened { name, cause }),
    }
}

pub fn paste(text: String, context: &mut Context) -> Next {
    let job = context.effects.work(move |_| Ok(read(&text)));
    Next::after("Reading it", job, |read, context| match read {
        Ok(opening) => open(opening, Keep::AtOnce, context),
        Err(error) => Next::warn(error),
    })
}
