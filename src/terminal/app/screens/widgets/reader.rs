//! Reads one step's illustration: walks its frames, opens its nested parts, and draws the frame
//! being read.

use std::collections::BTreeSet;

use super::caption::caption;
use super::glossary;
use super::page::scrolled;
use crate::engine::explain::drawn::{Frame, Illustration, Tone, illustrate};
use crate::engine::explain::{explain, lesson};
use crate::engine::grid::{CandidateSet, Grid};
use crate::engine::technique::{Family, Step, Technique};
use crate::terminal::app::scene::{
    Block, BoardView, Command, Ink, Input, Status, Target, Text, Viewport,
};
use crate::terminal::keymap::Action;

pub struct Reader {
    pub illustration: Illustration,
    technique: Technique,
    notation: Option<String>,
    grid: Grid,
    /// The frame being read, among those in view.
    at: usize,
    pub scroll: usize,
    /// The frames whose nested parts are in view, each by its place at every depth.
    unfolded: BTreeSet<Vec<usize>>,
    /// Whether the candidates that play no part are shown too.
    shows_all: bool,
}

impl Reader {
    pub fn new(grid: &Grid, step: &Step) -> Self {
        Self {
            illustration: illustrate(grid, step),
            technique: step.technique,
            notation: explain(grid, step).notation,
            grid: grid.clone(),
            at: 0,
            scroll: 0,
            unfolded: BTreeSet::new(),
            shows_all: false,
        }
    }

    fn in_view(&self) -> Vec<(Vec<usize>, &Frame)> {
        fn gather<'a>(
            frames: &'a [Frame],
            above: &[usize],
            unfolded: &BTreeSet<Vec<usize>>,
            found: &mut Vec<(Vec<usize>, &'a Frame)>,
        ) {
            for (index, frame) in frames.iter().enumerate() {
                let place = [above, &[index]].concat();
                found.push((place.clone(), frame));
                if unfolded.contains(&place) {
                    gather(&frame.folded, &place, unfolded, found);
                }
            }
        }
        let mut found = Vec::new();
        gather(&self.illustration.frames, &[], &self.unfolded, &mut found);
        found
    }

    /// A chain is walked; a pattern is only read.
    fn is_walked(&self) -> bool {
        self.illustration.frames.iter().any(|frame| frame.tone == Tone::Link)
    }

    /// Takes the inputs that concern reading, and says whether this was one.
    pub fn input(&mut self, input: Input, viewport: Viewport) -> bool {
        let in_view = self.in_view();
        let last = in_view.len().saturating_sub(1);
        let fold = in_view
            .get(self.at)
            .filter(|(_, frame)| !frame.folded.is_empty())
            .map(|(place, _)| place.clone());
        match (input, fold) {
            (Input::Action(Action::Down), _) if self.scroll < viewport.most_scroll => {
                self.scroll += 1
            }
            (Input::Action(Action::Up), _) if self.scroll > 0 => self.scroll -= 1,
            (Input::Action(Action::Down), _) if self.is_walked() && self.at < last => {
                (self.at, self.scroll) = (self.at + 1, 0)
            }
            (Input::Action(Action::Up), _) => self.at = self.at.saturating_sub(1),
            (Input::Action(Action::Down), _) => {}
            (Input::Item(index), _) if index != self.at => {
                (self.at, self.scroll) = (index.min(last), 0)
            }
            (Input::Action(Action::Switch) | Input::Item(_), Some(place)) => {
                if !self.unfolded.remove(&place) {
                    self.unfolded.insert(place);
                }
            }
            (Input::Action(Action::Lens), _) if !self.is_single() => {
                self.shows_all = !self.shows_all
            }
            _ => return false,
        }
        true
    }

    /// Moves by a page, or to either end, if `action` says so. A replay keeps these keys for its
    /// steps.
    pub fn leap(&mut self, action: Action, viewport: Viewport) -> bool {
        let last = self.in_view().len().saturating_sub(1);
        let page = (viewport.height / 3).max(1);
        (self.at, self.scroll) = match (action, self.is_walked()) {
            (Action::Home | Action::End | Action::PageUp | Action::PageDown, false) => {
                (0, scrolled(self.scroll, viewport, action).unwrap_or(0))
            }
            (Action::Home, _) => (0, 0),
            (Action::End, _) => (last, 0),
            (Action::PageUp, _) => (self.at.saturating_sub(page), 0),
            (Action::PageDown, _) => (last.min(self.at + page), 0),
            _ => return false,
        };
        true
    }

    fn is_single(&self) -> bool {
        self.technique.family() == Family::Single
    }

    /// Draws the frame being read over `board`, with the candidates that the step is about.
    pub fn draw_on(&self, board: BoardView) -> BoardView {
        let in_view = self.in_view();
        let frame = in_view.get(self.at).map_or(&self.illustration.conclusion, |(_, frame)| frame);
        let used = frame.picture.premises();
        let marks = match self.illustration.digit {
            _ if self.is_single() => CandidateSet::EMPTY,
            _ if self.shows_all => *self.grid.live(),
            Some(digit) => self.grid.cells(digit).with_digit(digit).collect(),
            // A few of a cell's candidates alone would pass for all of them.
            None => {
                let is_forcing = self.technique.family() == Family::Forcing;
                let cells = if is_forcing { used } else { used | self.illustration.needs.cells() };
                CandidateSet::from_fn(|digit| self.grid.cells(digit) & cells)
            }
        };
        BoardView { marks, ..board.explaining(frame.picture.clone()) }
    }

    pub fn blocks(&self) -> Vec<Block> {
        let walked = self.is_walked();
        let in_view = self.in_view();
        let mut blocks = Vec::new();
        let mut previous = None;
        for (index, (place, frame)) in in_view.iter().enumerate() {
            let is_listed = frame.tone == Tone::Link || place.len() > 1;
            if previous.replace(is_listed).is_some_and(|before| !before || !is_listed) {
                blocks.push(Block::Gap);
            }
            let focused = walked && index == self.at;
            let sign = match (frame.folded.is_empty(), self.unfolded.contains(place)) {
                (false, false) => '+',
                _ if focused => '›',
                _ => '·',
            };
            let indent = " ".repeat((place.len() - 1).min(4));
            let lead = if is_listed { format!("{indent}{sign} ") } else { String::new() };
            blocks.push(Block::Text(Text {
                focused,
                quiet: index == 0,
                target: walked.then_some(Target::Item(index)),
                ..caption(Ink::Text, &frame.text, &frame.picture).after(lead, Ink::Dim)
            }));
        }
        blocks
    }

    /// What stays in view however long the argument is.
    pub fn conclusion(&self) -> Vec<Block> {
        let text = &self.illustration.conclusion.text;
        let ink = if text.starts_with("Put") { Ink::Good } else { Ink::Error };
        vec![Block::Gap, Block::text(ink, text)]
    }

    /// The start of the technique's lesson, for a panel with room to spare.
    pub fn idea(&self) -> Block {
        let idea =
            lesson(self.technique).into_iter().next().map(|first| first.paragraphs.join(" "));
        let idea = idea.unwrap_or_default();
        let mut blocks = vec![Block::Gap, Block::Gap, Block::text(Ink::Title, "The idea")];
        blocks.extend([Block::text(Ink::Dim, &idea), Block::Gap]);
        blocks.extend(glossary::used_in(&idea));
        Block::Extra(blocks)
    }

    pub fn commands(&self) -> Vec<Command> {
        let moving = match self.is_walked() {
            true => Command::pair(Action::Up, Action::Down, "follow"),
            false => Command::scroll(),
        };
        let in_view = self.in_view();
        let fold = in_view.get(self.at).filter(|(_, frame)| !frame.folded.is_empty());
        let fold =
            fold.map(|(place, _)| if self.unfolded.contains(place) { "fold" } else { "unfold" });
        let lens = if self.shows_all { "show less" } else { "show all" };
        let commands = [
            Some(moving),
            fold.map(|label| Command::new(Action::Switch, label)),
            (!self.is_single()).then(|| Command::new(Action::Lens, lens)),
        ];
        commands.into_iter().flatten().collect()
    }

    /// A chain's notation, for those who read it, once they ask to see everything.
    pub fn status(&self) -> Option<Status> {
        let notation = self.notation.as_ref().filter(|_| self.shows_all)?;
        Some(Status { optional: true, ..Status::new(Ink::Dim, notation) })
    }
}
