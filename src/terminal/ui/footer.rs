//! The footer: as many of the scene's commands as fit, each one clickable, and then the way to the
//! rest.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use crate::terminal::app::scene::{Command, Ink, Scene, Target};
use crate::terminal::keymap::{Action, Key, Keymap};

/// The name of the key for `action`. In a text field, Enter and Esc are fixed and no character is a
/// command.
fn key_name(
    action: Action,
    command: &Command,
    scene: &Scene,
    keymap: &Keymap,
    ascii: bool,
) -> String {
    let key = match action {
        Action::Confirm if scene.takes_text => Some(Key::Enter),
        Action::Back if scene.takes_text => Some(Key::Esc),
        _ if command.by_last_key => keymap.keys(action).last(),
        _ => keymap.keys(action).next(),
    };
    match key {
        Some(Key::Up) if !ascii => "↑".into(),
        Some(Key::Down) if !ascii => "↓".into(),
        Some(Key::Left) if !ascii => "←".into(),
        Some(Key::Right) if !ascii => "→".into(),
        key => key.map(|key| key.to_string()).unwrap_or_default(),
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene, keymap: &Keymap) {
    let ascii = canvas.ascii;
    let names = |command: &Command| -> Vec<String> {
        command
            .actions
            .iter()
            .map(|&action| key_name(action, command, scene, keymap, ascii))
            .collect()
    };
    let width = |command: &Command| {
        names(command).iter().map(|name| name.width() + 1).sum::<usize>() + command.label.width()
    };
    // The ways out and to the rest always have their room.
    let help = (!scene.takes_text).then(|| Command::new(Action::Help, "help"));
    let is_back = |command: &Command| command.actions == [Action::Back];
    let spacing = if area.width >= 70 { 3 } else { 2 };
    let kept = scene.commands.iter().filter(|command| is_back(command)).chain(&help);
    let reserved: usize = kept.map(|command| width(command) + spacing).sum();
    // A footer of several rows loses some of each to the breaks between commands.
    let rows = (usize::from(area.width) + spacing) * usize::from(area.height);
    let mut room = rows.saturating_sub(reserved + 20 * usize::from(area.height - 1));
    let mut fits = |command: &Command| {
        room.checked_sub(width(command) + spacing).map(|left| room = left).is_some()
    };
    let idle = (canvas.drawn.viewport.most_scroll == 0).then(Command::scroll);
    let useful = scene.commands.iter().filter(|&command| Some(command) != idle.as_ref());
    let fitting = useful.filter(|command| is_back(command) || fits(command));
    let (mut x, mut y) = (area.x, area.y);
    for command in fitting.chain(&help) {
        if x + width(command) as u16 > area.right() && y + 1 < area.bottom() {
            (x, y) = (area.x, y + 1);
        }
        let key_style = canvas.theme.ink(Ink::Accent);
        let label_style = canvas.theme.ink(Ink::Dim);
        let digits = matches!(command.actions[..], [Action::Digit(_), _]);
        let last = command.actions.len() - 1;
        for (index, (name, &action)) in names(command).iter().zip(&command.actions).enumerate() {
            let start = x;
            x = canvas.write(x, y, area.right(), name, key_style);
            let after = if index == last {
                format!(" {}", command.label)
            } else {
                if digits { "-" } else { "/" }.into()
            };
            x = canvas.write(x, y, area.right(), &after, label_style);
            if !digits {
                canvas.clickable(Rect::new(start, y, x - start, 1), Target::Action(action));
            }
        }
        x += spacing as u16;
    }
}
