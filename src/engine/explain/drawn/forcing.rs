//! Forcing chains, branch by branch. A nested refutation folds into one frame.

use super::frame::Frame;
use super::letters::Letters;
use super::phrases;
use super::picture::{Line, Mark, Picture, Stroke};
use crate::engine::explain::anatomy::Outline;
use crate::engine::explain::words::{capital, count, digit_list, list, number};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Grid, Rule};
use crate::engine::proof::{Branch, Group, Inference};

/// How much of a branch is drawn at its opening.
const LINES_AT_ONCE: usize = 5;

/// The position inside a branch.
#[derive(Clone)]
struct Supposing<'a> {
    real: &'a Grid,
    now: Grid,
    letters: Letters,
    assumed: Vec<Candidate>,
    /// What has been taken as true, with the candidates that each took away.
    causes: Vec<(Group, CandidateSet)>,
}

/// A line of a branch: its frame, and the arrows that lead to what it finds.
struct Told {
    frame: Frame,
    trail: Vec<Line>,
}

impl Supposing<'_> {
    fn taking(&mut self, picture: Picture, groups: impl IntoIterator<Item = Group>) -> Picture {
        groups.into_iter().fold(picture, |picture, group| {
            self.letters.on(picture.marking(group.members(), Mark::On), [group.cells])
        })
    }

    fn backdrop(&mut self) -> Picture {
        let assumed: Vec<Group> = self.assumed.iter().map(|&own| own.into()).collect();
        self.taking(Picture::default(), assumed)
    }

    fn following(&mut self, picture: Picture, trail: &[Line]) -> Picture {
        let ends = trail.iter().flat_map(|line| [line.from, line.to]);
        self.taking(picture, ends).joining(trail.iter().copied())
    }

    fn place(&mut self, candidate: Candidate) {
        self.causes
            .push((candidate.into(), candidate.excludes(self.real.rules()) & *self.now.live()));
        self.now.place(candidate);
    }

    fn cause_of(&self, lost: Candidate) -> Option<Group> {
        self.causes.iter().find(|(_, taken)| taken.contains(lost)).map(|&(cause, _)| cause)
    }

    /// A line that rests on one rule: what the branch took from the rule, and what is left.
    fn by_rule(&mut self, rule: Rule, line: &Inference) -> Told {
        let gone: Vec<Candidate> =
            self.real.members(rule).filter(|&member| !self.now.has(member)).collect();
        let left: CandidateSet = self.now.members(rule).collect();
        let found = left.digits().first().map(|digit| Group { digit, cells: left[digit] });
        let taken = |&lost: &Candidate| Some(Line::arrow(self.cause_of(lost)?, lost, Stroke::Weak));
        let mut lines: Vec<Line> = gone.iter().filter_map(taken).collect();
        let causes: Vec<Group> = lines.iter().map(|line| line.from).collect();
        if let (Some(found), [only]) = (found, &gone[..]) {
            lines.push(Line::arrow(*only, found, Stroke::Strong));
        }
        let backdrop = self.backdrop();
        let picture = self.taking(backdrop, causes.iter().copied().chain(found));
        let picture = picture.marking(gone, Mark::Off).marking(line.eliminated(), Mark::Off);
        let mut picture = picture.joining(lines).banding(rule.house());
        let text = match (rule, found.map(|found| self.letters.of(found.cells))) {
            (Rule::Cell(_), Some(letter)) => format!("So {letter} is {}.", left.digits()),
            (Rule::House(house, digit), Some(letter)) => {
                format!("So {} has its {digit} in {letter}.", phrases::house(house))
            }
            (Rule::House(house, digit), _) => {
                picture = Picture { bands: Vec::new(), ..picture }.framing([house]);
                format!("But then {} has no place for {digit}.", phrases::house(house))
            }
            (Rule::Cell(cell), _) => {
                picture = self.letters.on(picture, [CellSet::of(cell)]);
                format!("But then no digit is left for {}.", self.letters.of(CellSet::of(cell)))
            }
        };
        let to_found = |cause: Group| Some(Line::arrow(cause, found?, Stroke::Weak));
        let trail = causes.into_iter().filter_map(to_found).collect();
        if let Some(found) = found.filter(|_| line.eliminated().next().is_some()) {
            self.causes.push((found, line.eliminated().collect()));
        }
        Told { frame: Frame::link(text, picture), trail }
    }

    fn line(&mut self, line: &Inference) -> Told {
        let told = match (line.rules().next(), line.branches.first(), line.eliminated().next()) {
            (Some(rule), ..) => self.by_rule(rule, line),
            (None, Some(nested), Some(lost)) => {
                let cell = CellSet::of(lost.cell);
                let backdrop = self.backdrop();
                let picture = self.letters.on(backdrop, [cell]).marking([lost], Mark::Off);
                let letter = self.letters.of(cell);
                let length = count(line.links(), "step");
                let text = format!("So {letter} is not {}: that fails in {length}.", lost.digit);
                let frame = Frame { folded: self.branch(nested).0, ..Frame::link(text, picture) };
                Told { frame, trail: Vec::new() }
            }
            _ => Told {
                frame: Frame::link("That cannot be.".into(), self.backdrop()),
                trail: Vec::new(),
            },
        };
        for lost in line.eliminated() {
            self.now.eliminate(lost);
        }
        for placed in line.placed() {
            self.place(placed);
        }
        told
    }

    /// The branch's frames, and the position at its end. The first frame shows how it starts.
    fn branch(&self, branch: &Branch) -> (Vec<Frame>, Self) {
        let mut inside = self.clone();
        let Some(assumed) = branch.assume.candidate() else { return (Vec::new(), inside) };
        let letter = inside.letters.of(CellSet::of(assumed.cell));
        inside.assumed.push(assumed);
        inside.place(assumed);
        let told: Vec<Told> = branch.lines.iter().map(|line| inside.line(line)).collect();
        let start: Vec<Line> =
            told.iter().take(LINES_AT_ONCE).flat_map(|told| told.trail.clone()).collect();
        let backdrop = inside.backdrop();
        let text = format!("Suppose {letter} is {}.", assumed.digit);
        let opening = Frame::prose(text, &inside.following(backdrop, &start));
        (std::iter::once(opening).chain(told.into_iter().map(|told| told.frame)).collect(), inside)
    }
}

fn outline(proof: &Inference) -> Option<String> {
    let Outline { assumed, refuted, broken } = Outline::of(proof)?;
    let end = match broken {
        Rule::House(house, digit) => format!("{} has no place for {digit}", phrases::house(house)),
        Rule::Cell(cell) => format!("no digit is left for {}", phrases::cell(cell)),
    };
    let trials = match refuted.len() {
        0 => String::new(),
        1 => " One more digit is tried on the way, and fails.".into(),
        many => format!(" {} more digits are tried on the way, and fail.", capital(number(many))),
    };
    let length = count(proof.links(), "step");
    Some(format!("In outline: if A is {}, then after {length} {end}.{trials}", assumed.digit))
}

pub fn forcing(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let target = proof.eliminated().next()?;
    let mut outside = Supposing {
        real: grid,
        now: grid.clone(),
        letters: Letters::default(),
        assumed: Vec::new(),
        causes: Vec::new(),
    };
    let Some(rule) = proof.rules().next() else {
        let mut frames = outside.branch(proof.branches.first()?).0;
        let start = frames.first()?.picture.clone();
        frames.splice(..0, outline(proof).map(|text| Frame::prose(text, &start)));
        let picture = start.concluding(proof);
        frames.push(Frame::prose(format!("So A cannot be {}.", target.digit), &picture));
        return Some(frames);
    };
    let cases: CandidateSet = grid.members(rule).collect();
    let cells = || cases.cells().iter().map(CellSet::of);
    let mut whole =
        outside.letters.on(Picture::of_truths(grid, proof), cells()).framing(rule.house());
    let choice = match rule {
        Rule::Cell(_) => format!("A is {}.", digit_list(cases.digits(), "or")),
        Rule::House(house, digit) => {
            let places = list(cells().map(|cell| outside.letters.of(cell)), "or");
            format!("{} has its {digit} in {places}.", capital(phrases::house(house)))
        }
    };
    let mut frames = Vec::new();
    let is_short = proof.lines().count() <= LINES_AT_ONCE;
    for branch in &proof.branches {
        let (told, mut inside) = outside.branch(branch);
        let cause = Vec::from_iter(inside.cause_of(target));
        let backdrop = inside.backdrop();
        let picture = inside.taking(backdrop, cause.clone()).concluding(proof);
        let picture = picture.ruling_out(&cause, &[target].into_iter().collect());
        if is_short {
            whole = whole.beneath(&told.first()?.picture).beneath(&picture);
            outside.letters = inside.letters;
        }
        frames.extend(told);
        frames.push(Frame::link("That rules out the ×.".into(), picture));
    }
    frames.insert(0, Frame::prose(format!("{choice} Follow each in turn."), &whole));
    frames.push(Frame::prose("Every case ends the same way.", &whole));
    Some(frames)
}
