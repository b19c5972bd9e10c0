//! Reads the terminal on a thread of its own, because a read can block or spin whatever its timeout
//! says.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::alt_codes::KeysDown;
use super::message::Message;
use crate::terminal::app::Event;
use crate::terminal::app::scene::Target;
use crate::terminal::keymap::Key;
use crate::terminal::ui::Drawn;

/// Fewer keys than this are never a paste, so nothing waits for more of them.
const SHORTEST_BURST: usize = 6;
const LONGEST_BURST: usize = 1 << 20;

/// How long to wait for more keys. A slow link sends a paste in pieces, but a held key must not be
/// waited for.
fn patience(keys: &[event::Event]) -> Duration {
    let is_held = keys.iter().rev().take(12).all(|key| Some(key) == keys.last());
    Duration::from_micros(match keys.len() {
        16.. if !is_held => 150_000,
        SHORTEST_BURST.. if !is_held => 20_000,
        // With no time at all, crossterm does not look at the keys that it has already read.
        _ => 100,
    })
}

fn is_with_alt(press: &KeyEvent) -> bool {
    press.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT
}

/// The character that a paste would have had, to arrive as this event.
fn character(input: &event::Event) -> Option<char> {
    let event::Event::Key(press) = input else { return None };
    if is_with_alt(press) {
        return None;
    }
    match key(*press)? {
        Key::Char(character) => Some(character),
        Key::Enter => Some('\n'),
        Key::Tab => Some('\t'),
        _ => None,
    }
}

fn is_idle(input: &event::Event) -> bool {
    matches!(
        input,
        event::Event::Mouse(MouseEvent { kind: MouseEventKind::Moved | MouseEventKind::Up(_), .. })
            | event::Event::Key(KeyEvent { kind: KeyEventKind::Release, .. })
    )
}

/// Waits for an event, and takes with it any text that follows at once.
fn next_messages(down: &mut KeysDown) -> io::Result<Vec<Message>> {
    let mut keys = Vec::new();
    let mut other = None;
    while other.is_none()
        && (keys.is_empty() || keys.len() < LONGEST_BURST && event::poll(patience(&keys))?)
    {
        match down.follow(event::read()?) {
            input if is_idle(&input) => {}
            input if character(&input).is_some() => keys.push(input),
            input => other = Some(Message::Input(input)),
        }
    }
    if keys.len() < SHORTEST_BURST {
        return Ok(keys.into_iter().map(Message::Input).chain(other).collect());
    }
    let burst = Message::Burst(keys.iter().filter_map(character).collect());
    Ok([burst].into_iter().chain(other).collect())
}

/// The thread is never joined: it ends with the process.
pub fn forward(sender: Sender<Message>) {
    std::thread::spawn(move || {
        let mut down = KeysDown::default();
        loop {
            let messages = match catch_unwind(AssertUnwindSafe(|| next_messages(&mut down))) {
                Ok(Ok(messages)) => messages,
                Ok(Err(error)) if error.kind() == io::ErrorKind::Interrupted => continue,
                // The terminal has gone, or its parser has failed and cannot be trusted.
                Ok(Err(_)) | Err(_) => return drop(sender.send(Message::Stop)),
            };
            if messages.into_iter().any(|message| sender.send(message).is_err()) {
                return;
            }
        }
    });
}

fn key(KeyEvent { code, modifiers, kind, .. }: KeyEvent) -> Option<Key> {
    // Shift is ignored, since on some layouts digits need it. Ctrl with Alt is how Windows reports
    // AltGr.
    let control = modifiers.contains(KeyModifiers::CONTROL);
    let alt = modifiers.contains(KeyModifiers::ALT);
    Some(match code {
        _ if kind == KeyEventKind::Release => return None,
        KeyCode::Char('h') if control && !alt => Key::Backspace,
        KeyCode::Char('j') if control && !alt => Key::Enter,
        KeyCode::Char(letter) if control && !alt => Key::Ctrl(letter),
        KeyCode::Char(character) if !character.is_control() => Key::Char(character),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        _ => return None,
    })
}

/// The app's events for one of the terminal's.
pub fn translate(input: event::Event, drawn: &Drawn) -> Vec<Event> {
    match input {
        // Esc and then a quick key arrive as Alt with that key.
        event::Event::Key(press) if is_with_alt(&press) => match key(press) {
            Some(Key::Char('0'..='9')) | None => Vec::new(),
            Some(arrow @ (Key::Up | Key::Down | Key::Left | Key::Right)) => {
                vec![Event::Key(arrow)]
            }
            Some(key) => vec![Event::Key(Key::Esc), Event::Key(key)],
        },
        event::Event::Key(press) => key(press).map(Event::Key).into_iter().collect(),
        event::Event::FocusGained => vec![Event::Focus(true)],
        event::Event::FocusLost => vec![Event::Focus(false)],
        event::Event::Paste(text) => vec![Event::Paste(text)],
        event::Event::Mouse(MouseEvent { kind, column, row, .. }) => {
            match (kind, drawn.target_at(Position::new(column, row))) {
                (MouseEventKind::Down(MouseButton::Left), Some(target)) => {
                    vec![Event::Click(target)]
                }
                (MouseEventKind::Drag(MouseButton::Left), Some(Target::Cell(cell))) => {
                    vec![Event::Drag(cell)]
                }
                (MouseEventKind::ScrollDown, _) => vec![Event::Wheel { down: true }],
                (MouseEventKind::ScrollUp, _) => vec![Event::Wheel { down: false }],
                _ => Vec::new(),
            }
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn events(code: KeyCode, modifiers: KeyModifiers) -> Vec<Event> {
        translate(event::Event::Key(KeyEvent::new(code, modifiers)), &Drawn::default())
    }

    #[test]
    fn a_digit_counts_with_shift_but_not_with_ctrl_or_alt() {
        assert_eq!(events(KeyCode::Char('4'), KeyModifiers::SHIFT), [Event::Key(Key::Char('4'))]);
        assert_eq!(events(KeyCode::Char('4'), KeyModifiers::CONTROL), [Event::Key(Key::Ctrl('4'))]);
        assert_eq!(events(KeyCode::Char('4'), KeyModifiers::ALT), []);
    }

    #[test]
    fn control_codes_that_terminals_send_for_backspace_and_enter_are_those_keys() {
        assert_eq!(events(KeyCode::Char('h'), KeyModifiers::CONTROL), [Event::Key(Key::Backspace)]);
        assert_eq!(events(KeyCode::Char('j'), KeyModifiers::CONTROL), [Event::Key(Key::Enter)]);
    }

    #[test]
    fn esc_run_together_with_a_letter_is_both() {
        assert_eq!(
            events(KeyCode::Char('q'), KeyModifiers::ALT),
            [Event::Key(Key::Esc), Event::Key(Key::Char('q'))]
        );
    }
}
