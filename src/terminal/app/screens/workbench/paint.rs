//! Painting with a colour that stays in hand.

use crate::engine::grid::Digit;
use crate::play::Colour;
use crate::terminal::app::context::Context;
use crate::terminal::app::scene::{Block, Command, Ink, Input, Part, Scene, Target, Text};
use crate::terminal::app::screen::{Next, Screen};
use crate::terminal::keymap::Action;

const COLOURS: [Colour; 4] = [Colour::A, Colour::B, Colour::C, Colour::D];

#[derive(Default)]
pub struct Brush {
    at: usize,
}

impl Brush {
    fn paint(&self, digit: Option<Digit>, context: &mut Context) -> Next {
        let cells = context.current.cursor.cells();
        context.session().paint(cells, digit, COLOURS[self.at]).into()
    }
}

impl Screen for Brush {
    fn scene(&self, context: &Context) -> Scene {
        let grid = context.game().grid();
        let cursor = context.current.cursor;
        let row = |(index, &colour): (usize, &Colour)| {
            let text = format!(" {}  colour {0}", colour.letter());
            Block::Text(Text {
                accents: vec![(0..3, Part::of_candidate(colour).into())],
                target: Some(Target::Item(index)),
                ..Text::item(text, index, index == self.at)
            })
        };
        let mut blocks: Vec<Block> = COLOURS.iter().enumerate().map(row).collect();
        blocks.extend([Block::Gap, Block::keypad(grid.board(), None, grid.rules()), Block::Gap]);
        blocks.push(Block::text(Ink::Dim, "Painting again takes the colour off."));
        let commands = vec![
            Command::digits("paint that mark"),
            Command::new(Action::Erase, "the cell"),
            Command::new(Action::Switch, "opposite"),
            Command::new(Action::Colour, "next colour"),
            Command::new(Action::Undo, "undo"),
            Command::new(Action::Back, "done"),
        ];
        Scene {
            board: Some(cursor.over(context.board_view(), &grid)),
            title: "Painting".into(),
            blocks,
            commands: cursor.prompt().unwrap_or(commands),
            ..Scene::default()
        }
    }

    fn input(&mut self, input: Input, context: &mut Context) -> Next {
        let grid = context.game().grid();
        let before = context.current.cursor;
        let lens_digit =
            if before.selecting { None } else { before.lens.and_then(|lens| lens.digit()) };
        if input == Input::Action(Action::Back)
            && before.prompt().is_none()
            && before.selection.is_empty()
        {
            return Next::Close;
        }
        let moved = context.current.cursor.input(input, &grid);
        match input {
            // Under the lens, a click or Enter paints its digit.
            Input::Cell(_) | Input::Action(Action::Confirm) if lens_digit.is_some() => {
                return self.paint(lens_digit, context);
            }
            _ if moved => {}
            Input::Item(index) => self.at = index % COLOURS.len(),
            Input::Action(Action::Digit(digit)) => return self.paint(Some(digit), context),
            Input::Action(Action::Erase) => return self.paint(None, context),
            Input::Action(Action::Switch) => self.at ^= 1,
            Input::Action(Action::Colour) => self.at = (self.at + 1) % COLOURS.len(),
            Input::Action(Action::Undo) => _ = context.session().undo(),
            Input::Action(Action::Redo) => _ = context.session().redo(),
            _ => {}
        }
        Next::Stay
    }

    fn runs_clock(&self) -> bool {
        true
    }
}
