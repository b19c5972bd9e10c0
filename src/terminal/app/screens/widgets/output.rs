//! Taking text out of the game: showing it, copying it, and writing it to a file.

use std::io::ErrorKind;
use std::sync::Arc;

use super::menu::Menu;
use super::prompt::Prompt;
use crate::terminal::app::context::Context;
use crate::terminal::app::effects::Effect;
use crate::terminal::app::scene::{Block, Ink};
use crate::terminal::app::screen::Next;
use crate::terminal::store::{self, dropped};

/// No screen shows more of a line than this.
const LONGEST_LINE: usize = 4000;

/// Makes a file's bytes, away from the screen's thread.
type Content = Arc<dyn Fn() -> Vec<u8> + Send + Sync>;

pub fn lines(text: &str) -> impl Iterator<Item = Block> {
    text.lines().map(|line| Block::Verbatim(Ink::Text, line.chars().take(LONGEST_LINE).collect()))
}

/// How it went is told when the clipboard answers. A screen that copies also offers `to_a_file`,
/// under the key for saving.
pub fn copy(text: String, context: &mut Context) {
    context.effects.emit(Effect::Copy(text));
}

/// Asks for a name, writes the file, and closes the screen that asked.
pub fn to_a_file(
    suggestion: String,
    content: impl Fn() -> Vec<u8> + Send + Sync + 'static,
) -> Next {
    let content: Content = Arc::new(content);
    let about = "A name alone is a file in the folder where the game was started.";
    Next::open(Prompt::new(
        "Export to the file",
        about,
        suggestion,
        move |name, context| match name.trim() {
            "" => Next::warn("A name is needed."),
            name => write(name.into(), content.clone(), false, context),
        },
    ))
}

/// It is not done on the store's thread, since a pipe waits for its reader and saving must not.
fn write(name: String, content: Content, may_replace: bool, context: &mut Context) -> Next {
    let job = context.effects.work(move |_| {
        Ok((store::export(&dropped::expanded(&name), &content(), may_replace), name, content))
    });
    Next::after("Writing the file", job, move |(written, name, content), _| match written {
        Ok(()) => Next::say(format!("Exported to {name}.")).then(Next::Close).then(Next::Close),
        Err(error) if error.kind() == ErrorKind::AlreadyExists && !may_replace => {
            let question = format!("The file {name} already exists.");
            let replace =
                move |context: &mut Context| write(name.clone(), content.clone(), true, context);
            Next::open(Menu::confirm(&question, "Choose another name", "Replace it", replace))
        }
        Err(error) => Next::warn(format!("Not exported: {error}.")),
    })
}
