//! Short answers about one part of the board, for someone who cannot glance at it.

use crate::engine::explain::words::{self, capital, count, digit_list};
use crate::engine::grid::{Cell, Digit, DigitSet, House};
use crate::play::Game;

fn numbers(text: &str) -> Vec<Option<Digit>> {
    text.chars().filter(char::is_ascii_digit).map(Digit::from_char).collect()
}

/// `house_at` makes the row, column or box of some number.
pub fn house(game: &Game, house_at: fn(usize) -> House, text: &str) -> String {
    let [Some(number)] = numbers(text)[..] else {
        return format!("Give a number from 1 to 9, such as: {}.", house_at(2));
    };
    let house = house_at(number.index());
    let board = game.board();
    let held = || house.cells(game.rules()).iter().map(|cell| board[cell]);
    let told: Vec<String> =
        held().map(|own| own.map_or("blank".into(), |digit| digit.to_string())).collect();
    let lacking = match !held().flatten().collect::<DigitSet>() {
        DigitSet::EMPTY => "It is full.".into(),
        digits => format!("It lacks {}.", digit_list(digits, "and")),
    };
    format!("{}: {}. {lacking}", capital(house), told.join(", "))
}

pub fn marks(game: &Game, text: &str) -> String {
    let [Some(row), Some(column)] = numbers(text)[..] else {
        return "Give a row and a column from 1 to 9, such as: marks 1 2.".into();
    };
    let cell = Cell::new(row.index(), column.index());
    let place = format!("Row {row}, column {column}");
    match (game.board()[cell], game.grid().digits(cell)) {
        (Some(digit), _) if game.givens()[cell].is_some() => {
            format!("{place} is {digit}, a given.")
        }
        (Some(digit), _) => format!("{place} has your {digit}."),
        (None, DigitSet::EMPTY) => format!("{place} has no digit that fits."),
        (None, digits) => format!("{place} can be {}.", digit_list(digits, "or")),
    }
}

/// Whether the game is right, and not where it is wrong.
pub fn check(game: &Game) -> String {
    if !game.is_on_track() {
        return "Something on the board is wrong. Type hint to find it.".into();
    }
    let left = words::count(game.grid().empty().len(), "cell");
    match game.dropped_marks().len() {
        0 => format!("Everything is right so far, with {left} to go."),
        dropped => {
            format!("Your digits are right, but your marks leave out {}.", count(dropped, "answer"))
        }
    }
}
