//! Line mode: the game as questions and answers, with no escape codes, for screen readers and
//! pipes.

mod questions;

use std::io::{self, BufRead, BufReader, ErrorKind, IsTerminal, Read, Write};

use super::fresh::new_game;
use super::{Outcome, text_board};
use crate::engine::control::SearchControl;
use crate::engine::exact::Verdict;
use crate::engine::explain::drawn::{illustrate, phrases};
use crate::engine::explain::{explain, words};
use crate::engine::grade;
use crate::engine::grid::{Cell, CellSet, Digit, Grid, House};
use crate::engine::solve::Solver;
use crate::engine::technique::{Level, Step};
use crate::exchange::clean_text;
use crate::play::{Advice, Assists, Contradiction, Session};
use crate::terminal::app::Opening;
use crate::terminal::runtime::{fresh_seed, survive_a_size_limit, today};
use crate::terminal::store::{Loaded, Settings, Store};

const LONGEST_LINE: u64 = 4096;
const PARTS: [&str; 3] = ["row", "column", "digit"];
const HELP: &str = "\
Type a row, a column and a digit, such as: 1 2 4. The digit 0 erases.
row N, column N, box N   what it holds and lacks
marks R C  the digits that fit in a cell
check      whether all is right so far
hint       help with the next digit; again for more
hint all   the whole of that help at once
undo, redo take a move back, or make it again
board      print the board
new LEVEL  start another game
save NAME  keep a copy under a name (every move is saved anyway)
quit       stop; the next launch resumes";

struct Conversation {
    session: Session,
    id: Option<String>,
    store: Store,
    /// A move typed so far, one number a line.
    numbers: Vec<u8>,
    rules: Assists,
    /// Whether the board is printed after every move.
    redraws: bool,
    /// Whether a person is typing. A script gets each hint whole.
    is_live: bool,
    /// The grid of the last hint, and how many of its stages have been told.
    nudged: Option<(Grid, usize)>,
}

/// `puzzle_was_piped` means that standard input is used up, so moves come from the terminal if
/// there is one.
pub fn run(
    mut loaded: Loaded,
    opening: Option<Opening>,
    settings: &Settings,
    store: Store,
    mut notices: Vec<String>,
    puzzle_was_piped: bool,
) -> Result<io::Result<Outcome>, String> {
    if let Some(opening) = opening {
        loaded = Loaded { id: None, game: opening.entries()[0].game() };
        notices.extend(opening.warning.clone());
        let doubt = opening.entries()[0].sighting().and_then(|seen| seen.warning());
        notices.extend(doubt.map(|doubt| format!("{}.", words::capital(doubt))));
        notices.extend(
            (opening.entries().len() > 1)
                .then(|| format!("This is the first of {} puzzles.", opening.entries().len())),
        );
    }
    match (loaded.game.verdict(), loaded.game.verdict().complaint()) {
        (Verdict::Multiple, _) => {
            notices.push(loaded.game.caveat().unwrap_or_else(|| words::SEVERAL_SOLUTIONS.into()))
        }
        (_, Some(complaint)) => {
            notices.iter().chain([&complaint]).for_each(super::complain);
            return Ok(Ok(Outcome::Faulty));
        }
        _ => notices.extend(loaded.game.caveat()),
    }
    let Loaded { id, mut game } = loaded;
    game.about.level =
        game.about.level.or_else(|| grade::level(game.puzzle(), &SearchControl::default()));
    let terminal = puzzle_was_piped.then(|| std::fs::File::open("/dev/tty").ok()).flatten();
    let is_live = terminal.is_some() || io::stdin().is_terminal();
    let moves: Box<dyn Read> = terminal
        .map_or_else(|| Box::new(io::stdin()) as Box<dyn Read>, |terminal| Box::new(terminal));
    // A conflict cannot be shown here, so it is always refused.
    let rules = Assists { strict: true, ..settings.rules() };
    let session = Session::new(game, rules);
    let redraws = settings.line_mode_board;
    let mut conversation = Conversation {
        session,
        id,
        store,
        numbers: Vec::new(),
        rules,
        redraws,
        is_live,
        nudged: None,
    };
    survive_a_size_limit();
    let ended = conversation.converse(&notices, BufReader::new(moves), io::stdout());
    conversation.store.finish()?;
    Ok(ended.map(|()| Outcome::Fine))
}

impl Conversation {
    fn converse(
        &mut self,
        notices: &[String],
        mut moves: impl BufRead,
        mut out: impl Write,
    ) -> io::Result<()> {
        notices.iter().try_for_each(|notice| writeln!(out, "{notice}"))?;
        writeln!(
            out,
            "{}\nType a row, a column and a digit, or: hint, undo, save, help, quit.",
            self.board()
        )?;
        let mut counted = std::time::Instant::now();
        while !self.session.game().is_solved() {
            write!(out, "{}? ", PARTS[self.numbers.len()..].join(" "))?;
            out.flush()?;
            let mut line = Vec::new();
            if moves.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
                return writeln!(out);
            }
            if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                moves.skip_until(b'\n')?;
            }
            let seconds = counted.elapsed().as_secs();
            counted += std::time::Duration::from_secs(seconds);
            self.session.add_time(u32::try_from(seconds).unwrap_or(u32::MAX));
            let before = (self.id.clone(), self.session.revision());
            let Some(answer) =
                self.answer(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim())
            else {
                return Ok(());
            };
            let unsaved = (before.0 == self.id && before.1 != self.session.revision())
                .then(|| self.autosave())
                .flatten();
            let told = [answer].into_iter().chain(unsaved).chain(self.store.take_notices());
            told.filter(|text| !text.is_empty()).try_for_each(|text| writeln!(out, "{text}"))?;
        }
        let tally = &self.session.game().tally;
        let hints = words::count(tally.hints as usize, "hint");
        let mistakes = words::count(tally.mistakes.len(), "mistake");
        writeln!(out, "Solved in {}, with {hints} and {mistakes}.", words::clock(tally.seconds))
    }

    fn board(&self) -> String {
        text_board::digits(&self.session.game().board())
    }

    /// Why the game was not saved, if it was not.
    fn autosave(&mut self) -> Option<String> {
        let id = self.id.get_or_insert_with(|| Store::new_game_id(today(), fresh_seed()));
        self.store.autosave(id, self.session.game().clone(), &today().to_string());
        self.store
            .flush_with(self.session.take_credits())
            .err()
            .map(|cause| format!("The game is not being saved: {cause}."))
    }

    /// `None` ends the game.
    fn answer(&mut self, line: &str) -> Option<String> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let begun = std::mem::take(&mut self.numbers);
        Some(match word.to_lowercase().as_str() {
            "quit" | "q" | "exit" => return None,
            "" => String::new(),
            "help" | "?" => HELP.into(),
            "board" => self.board(),
            "row" => questions::house(self.session.game(), House::row, rest),
            "column" | "col" => questions::house(self.session.game(), House::column, rest),
            "box" => questions::house(self.session.game(), House::block, rest),
            "marks" => questions::marks(self.session.game(), rest),
            "check" => questions::check(self.session.game()),
            "new" => self.start_another(rest.trim()),
            "hint" | "h" => self.hint(self.is_live && rest.trim() != "all"),
            "nudge" => self.hint(true),
            "undo" | "u" if self.session.undo().is_some() => {
                self.confirm("Took the last move back.")
            }
            "redo" | "y" if self.session.redo().is_some() => self.confirm("Made the move again."),
            "undo" | "u" | "redo" | "y" => "There is no such move.".into(),
            "save" => self.save(rest.trim()),
            _ => self.take_numbers(begun, line).unwrap_or_else(|refusal| refusal),
        })
    }

    fn take_numbers(&mut self, mut numbers: Vec<u8>, line: &str) -> Result<String, String> {
        let mut fields: Vec<&str> = line
            .split([' ', '\t', ',', ';', '=', 'r', 'c', 'R', 'C'])
            .filter(|field| !field.is_empty())
            .collect();
        let is_number = |field: &&str| {
            !field.trim_start_matches('-').is_empty()
                && field.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit())
        };
        if fields.is_empty() || fields.len() > 3 || !fields.iter().all(is_number) {
            return Err(format!(
                "\"{}\" is neither a move nor a command. Type help for the list.",
                clean_text(line)
            ));
        }
        if let [together] = fields[..]
            && together.len() == 3
            && !together.starts_with('-')
        {
            fields = vec![&together[..1], &together[1..2], &together[2..]];
        }
        if numbers.len() + fields.len() > 3 {
            numbers.clear();
        }
        for field in fields {
            let least = u8::from(numbers.len() < 2);
            let number = field.parse().ok().filter(|number| (least..=9).contains(number));
            numbers.push(number.ok_or_else(|| {
                format!(
                    "The {} {} is out of range: use 1 to 9.",
                    PARTS[numbers.len()],
                    clean_text(field)
                )
            })?);
        }
        match numbers[..] {
            [row, column, digit] => {
                self.enter(Cell::numbered(row, column).unwrap_or_default(), Digit::new(digit))
            }
            _ => {
                self.numbers = numbers;
                Ok(String::new())
            }
        }
    }

    fn enter(&mut self, cell: Cell, digit: Option<Digit>) -> Result<String, String> {
        let played = match digit {
            Some(digit) => self.session.enter(CellSet::of(cell), digit),
            None => self.session.erase(CellSet::of(cell)),
        };
        played.map_err(|refusal| refusal.to_string())?;
        let place = phrases::cell(cell);
        let done =
            digit.map_or(format!("Erased {place}."), |digit| format!("Put {digit} in {place}."));
        Ok(self.confirm(&match Contradiction::on(self.session.game().state(), cell) {
            Some(found) => format!("{done} {found} Type hint to find the mistake."),
            None => done,
        }))
    }

    fn confirm(&self, done: &str) -> String {
        if self.redraws { self.board() + done } else { done.into() }
    }

    fn start_another(&mut self, name: &str) -> String {
        let named =
            Level::ALL.iter().copied().find(|level| level.name().eq_ignore_ascii_case(name));
        let usual = self.session.game().about.level.unwrap_or(Level::Easy);
        let Some(level) = named.or(name.is_empty().then_some(usual)) else {
            return format!("The levels are {}.", words::list(Level::ALL, "and"));
        };
        let Loaded { id, game } = new_game(level);
        (self.id, self.session) = (id, Session::new(game, self.rules));
        format!("{}A new {level} game. The last one is kept.", self.board())
    }

    /// The first two stages of a hint, while there are any left to tell at `grid`.
    fn nudge(&mut self, grid: &Grid, step: &Step) -> Option<String> {
        let told = self.nudged.clone().filter(|(last, _)| last == grid).map_or(0, |(_, told)| told);
        self.nudged = Some((grid.clone(), told + 1));
        let drawn = illustrate(grid, step);
        let lettered: CellSet =
            drawn.question.picture.letters.iter().map(|&(cell, _)| cell).collect();
        let key = if lettered.is_empty() {
            String::new()
        } else {
            format!(" A is {}.", words::cells(lettered))
        };
        match told {
            0 => Some(drawn.pointer.text),
            1 => Some(format!("{}. {}{key}", step.technique.name(), drawn.question.text)),
            _ => None,
        }
    }

    fn hint(&mut self, staged: bool) -> String {
        let control = SearchControl::default();
        let advice =
            match self.session.game().advice(&Solver::new(self.session.knowledge(), &control)) {
                Ok(advice) => advice,
                Err(stopped) => return format!("No hint: {stopped}."),
            };
        self.session.take_advice(&advice);
        let told: Vec<String> = match advice {
            Advice::Nothing => vec![self.session.game().no_deduction().into()],
            Advice::Astray(mistakes) if mistakes.is_empty() => {
                vec!["The board can no longer be completed. Undo some moves.".into()]
            }
            Advice::Astray(mistakes) => mistakes.into_iter().map(words::mistake).collect(),
            Advice::Run { path, folded } => {
                if let Some(nudge) =
                    staged.then(|| self.nudge(&path.after(folded), &path.steps[folded])).flatten()
                {
                    return nudge;
                }
                // Marks are not printed here, so the steps that they already show are told too, but
                // cost nothing.
                for (grid, step) in path.walk().skip(folded) {
                    self.session.show_step(&grid, step.technique);
                }
                let tell = |(grid, step): (Grid, &Step)| {
                    format!("{}: {}", step.technique.name(), explain(&grid, step).text)
                };
                path.walk().map(tell).collect()
            }
        };
        told.join("\n")
    }

    fn save(&mut self, name: &str) -> String {
        let (name, replace) = name.strip_suffix('!').map_or((name, false), |name| (name, true));
        if name.is_empty() {
            return self
                .autosave()
                .unwrap_or_else(|| "Saved. The next launch resumes this game.".into());
        }
        match (self.store.snapshot(name, self.session.game(), replace), clean_text(name)) {
            (Ok(()), name) => format!("Saved as \"{name}\"."),
            (Err(error), name) if error.kind() == ErrorKind::AlreadyExists => {
                format!(
                    "There is already a game called \"{name}\". To replace it, type: save {name}!"
                )
            }
            (Err(error), _) => format!("Not saved: {error}"),
        }
    }
}
