//! On Windows, a character that is typed by its Alt code arrives only as the release of a key. So
//! does a pasted one that the keyboard's layout lacks.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind};

/// The characters that have been pressed and not released. Other systems report no releases.
#[derive(Default)]
pub struct KeysDown(Vec<char>);

/// More keys than this are never down at once.
const MOST_DOWN: usize = 4;

impl KeysDown {
    /// The event, but a press in place of a release that had none.
    pub fn follow(&mut self, event: Event) -> Event {
        match event {
            Event::FocusLost => self.0.clear(),
            Event::Key(key @ KeyEvent { code: KeyCode::Char(character), kind, .. }) => {
                if kind != KeyEventKind::Release {
                    self.press(character);
                } else if !self.release(character) && !may_end_a_shortcut(key, character) {
                    return Event::Key(KeyEvent { kind: KeyEventKind::Press, ..key });
                }
            }
            _ => {}
        }
        event
    }

    fn press(&mut self, character: char) {
        // A character of two UTF-16 units is reported as pressed, and never as released.
        if !self.0.contains(&character) && self.0.len() < MOST_DOWN && character.len_utf16() == 1 {
            self.0.push(character);
        }
    }

    /// Whether any key was down. One may come up as another character, if Shift was let go first.
    fn release(&mut self, character: char) -> bool {
        if self.0.is_empty() {
            return false;
        }
        self.0.remove(self.0.iter().position(|&down| down == character).unwrap_or(0));
        true
    }
}

/// A terminal keeps the press of its own shortcuts, such as Ctrl-V, and passes the release on.
fn may_end_a_shortcut(key: KeyEvent, character: char) -> bool {
    !key.modifiers.is_empty() || character.is_ascii_alphanumeric()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The characters that count as pressed, of events written as `+a` for down and `-a` for up.
    fn pressed(events: &str) -> String {
        let mut down = KeysDown::default();
        let mut text = String::new();
        for written in events.split(' ') {
            let character = written.chars().last().unwrap();
            let mut key = KeyEvent::from(KeyCode::Char(character));
            if written.starts_with('-') {
                key.kind = KeyEventKind::Release;
            }
            if down.follow(Event::Key(key)).is_key_press() {
                text.push(character);
            }
        }
        text
    }

    #[test]
    fn an_alt_code_is_a_press_and_no_other_release_is() {
        assert_eq!(pressed("+5 -5 -é -│ +. -."), "5é│.");
        assert_eq!(pressed("+é +é +. -é -. +? -/"), "éé.?");
        assert_eq!(pressed("-v -1"), "");
    }
}
