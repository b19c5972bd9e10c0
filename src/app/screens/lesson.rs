//! A technique's lesson, and its worked example on the board.

use super::page::Page;
use super::practice::practise;
use super::steps::{Ground, Steps};
use crate::app::desk::Desk;
use crate::app::scene::{Block, Command, Ink};
use crate::app::screen::Next;
use crate::explain;
use crate::generate::{has_practice, worked_example};
use crate::keymap::Action;
use crate::solve::Path;
use crate::technique::Technique;

pub fn lesson(technique: Technique) -> Page {
    let mut blocks = Vec::new();
    for section in explain::lesson(technique) {
        blocks.push(Block::text(Ink::Accent, section.heading));
        blocks.extend(
            section.paragraphs.into_iter().flat_map(|paragraph| [Block::text(Ink::Text, paragraph), Block::Gap]),
        );
    }
    blocks.pop();
    let (number, count) = (technique as usize, Technique::ALL.len());
    let title = format!("{} ({}, lesson {} of {count})", technique.name(), technique.level(), number + 1);
    let mut page =
        Page::new(title, blocks).on(Command::new(Action::Confirm, "example"), move |_, desk| example(technique, desk));
    if has_practice(technique) {
        page = page.on(Command::new(Action::Pause, "practise"), move |_, desk| practise(technique, 0, desk));
    }
    page.on(Command::pair(Action::Left, Action::Right, "lessons"), move |action, _| {
        let other = if action == Action::Left { number.checked_sub(1) } else { Some(number + 1) };
        other
            .and_then(|other| Technique::ALL.get(other))
            .map_or(Next::Stay, |&other| Next::Close.then(Next::open(lesson(other))))
    })
}

fn example(technique: Technique, desk: &mut Desk) -> Next {
    let job =
        desk.work(move |budget| worked_example(technique, budget).map_err(|stopped| format!("No example: {stopped}.")));
    Next::after("Finding the example", job, move |found, desk| {
        let Some((start, step)) = found else { return desk.warn("No example was found.") };
        let steps = Steps::new("Example", Ground::Example, Path { start, steps: vec![step] });
        Next::open(match has_practice(technique) {
            true => steps.then("practise", move |desk| Next::Close.then(practise(technique, 0, desk))),
            false => steps,
        })
    })
}
