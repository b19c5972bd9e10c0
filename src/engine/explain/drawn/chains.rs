//! Chains, one link at a time, and the death blossom, whose petals are links.

use super::frame::Frame;
use super::letters::Letters;
use super::phrases;
use super::picture::{Line, Mark, Picture, Stroke};
use crate::engine::explain::anatomy::{Cross, Link, LoopGain, is_loop, loop_gains, overlap, wxyz};
use crate::engine::explain::words::{a, capital, digit_list, list};
use crate::engine::grid::{CandidateSet, CellSet, Grid, Rule, Rules};
use crate::engine::proof::{Group, Inference};
use crate::engine::technique::{Step, Technique};

/// A chain of more links than this is drawn a few links at a time.
const MOST_LINKS_AT_ONCE: usize = 6;

/// An end of a link, with the letter and the cells by which the words know it.
#[derive(Clone, Copy)]
struct End {
    group: Group,
    letter: char,
    named: CellSet,
}

impl End {
    fn holds(self) -> String {
        match self.named.len() {
            1 => format!("{} is {}", self.letter, self.group.digit),
            _ => format!("{} has {}", self.letter, a(self.group.digit)),
        }
    }

    fn fails(self) -> String {
        match self.named.len() {
            1 => format!("{} is not {}", self.letter, self.group.digit),
            _ => format!("{} has no {}", self.letter, self.group.digit),
        }
    }
}

struct Chain<'a> {
    grid: &'a Grid,
    links: Vec<Link>,
    ends: Vec<[End; 2]>,
    /// Every letter, and every candidate of the chain with the part that it plays.
    backdrop: Picture,
}

impl<'a> Chain<'a> {
    fn new(grid: &'a Grid, proof: &Inference, mut letters: Letters) -> Self {
        let links = Link::all_of(proof);
        let mut ends = Vec::new();
        let mut backdrop = Picture::of_truths(grid, proof);
        for link in &links {
            let pair = [link.from, link.to].map(|group| {
                let named = group.cells | link.set;
                End { group, letter: letters.of(named), named }
            });
            backdrop = letters.on(backdrop, pair.map(|end| end.named));
            backdrop = backdrop.marking(link.from.members(), Mark::Off);
            backdrop = backdrop.marking(link.to.members(), Mark::On);
            ends.push(pair);
        }
        Self { grid, links, ends, backdrop }
    }

    /// The same chain from its other end, with the same letters.
    fn reversed(&self) -> Self {
        let links: Vec<Link> = self.links.iter().rev().map(Link::reversed).collect();
        let ends = self.ends.iter().rev().map(|&[from, to]| [to, from]).collect();
        let backdrop = links.iter().fold(self.backdrop.clone(), |picture, link| {
            picture.marking(link.from.members(), Mark::Off).marking(link.to.members(), Mark::On)
        });
        Self { grid: self.grid, links, ends, backdrop }
    }

    /// The line into link `index`, and the link's own. A set needs none: its letter joins it.
    fn lines_of(&self, index: usize) -> impl Iterator<Item = Line> + use<> {
        let link = &self.links[index];
        let into = index.checked_sub(1).map(|before| self.links[before].to);
        let into = into.map(|cause| Line::arrow(cause, link.from, Stroke::Weak));
        let own = (link.set.len() <= 1).then(|| Line::arrow(link.from, link.to, Stroke::Strong));
        into.into_iter().chain(own)
    }

    fn is_short(&self) -> bool {
        self.links.len() <= MOST_LINKS_AT_ONCE
    }

    /// The whole of a short chain. Of a long one, the turns inside its cells, and the lines of the
    /// links at `shown`.
    fn overview(&self, shown: std::ops::Range<usize>) -> Picture {
        let lines = (0..self.links.len()).flat_map(|index| {
            let whole = self.is_short() || shown.contains(&index);
            self.lines_of(index).filter(move |line| whole || line.from.cells == line.to.cells)
        });
        self.backdrop.clone().joining(lines)
    }

    fn picture_of(&self, index: usize) -> Picture {
        let link = &self.links[index];
        let around = self.overview(index.saturating_sub(1)..index + 2).lines;
        let picture = self.backdrop.clone().joining(self.lines_of(index));
        let picture = picture.joining(around.into_iter().map(Line::faded)).banding(link.house);
        let set = link.set.iter().flat_map(|cell| self.grid.members(Rule::Cell(cell)));
        let picture = picture.marking(set, Mark::Key).marking(link.from.members(), Mark::Off);
        picture.marking(link.to.members(), Mark::On)
    }

    /// What follows once the first end of link `index` is false.
    fn effect(&self, index: usize) -> String {
        let (link, [from, to]) = (&self.links[index], self.ends[index]);
        match link.set.len() {
            0 if to.named.len() == 1 && from.named.len() == 1 => format!("{} is", to.letter),
            0 => to.holds(),
            1 => format!("it is {}", to.group.digit),
            _ => {
                let left = self.grid.digits_of(link.set).without(link.from.digit);
                format!("it holds {}", digit_list(left, "and"))
            }
        }
    }

    /// Link `index`, as it follows from the one before.
    fn onward(&self, index: usize) -> String {
        let [from, to] = self.ends[index];
        match self.links[index].set.len() {
            1 => format!("Then {}.", to.holds()),
            _ => format!("Then {}, so {}.", from.fails(), self.effect(index)),
        }
    }

    /// The letters of the links that have at least `size` cells, each once.
    fn sets(&self, size: usize) -> Vec<char> {
        let sets = self.ends.iter().zip(&self.links).filter(|(_, link)| link.set.len() >= size);
        let mut letters: Vec<char> = sets.map(|(ends, _)| ends[0].letter).collect();
        letters.sort_unstable();
        letters.dedup();
        letters
    }

    fn overlap(&self) -> Option<String> {
        let told = "A cell with two letters counts for both, which does no harm.";
        (!overlap(&self.links).is_empty()).then(|| told.into())
    }

    /// Why the links hold.
    fn opening(&self) -> String {
        let has = |size: fn(usize) -> bool| self.links.iter().any(|link| size(link.set.len()));
        let digits = self.links.iter().fold(CandidateSet::EMPTY, |all, link| {
            all | link.from.members().chain(link.to.members()).collect()
        });
        let digit = digits.digits().only().map_or("a digit".into(), |digit| digit.to_string());
        let grouped =
            self.ends.iter().zip(&self.links).any(|(ends, link)| {
                link.set.is_empty() && ends.iter().any(|end| end.named.len() > 1)
            });
        let facts = [
            has(|size| size == 0)
                .then(|| format!("Solid lines join the only two places for {digit}.")),
            grouped.then(|| "Cells with the same letter count as one.".into()),
            (!has(|size| size != 1)).then(|| "Each lettered cell has two options.".into()),
            self.sets(2).split_first().map(|(first, others)| match others {
                [] => format!("The {first} cells have just one digit to spare."),
                _ => format!(
                    "The {first} cells have just one digit to spare, and so do the {} cells.",
                    list(others, "and the")
                ),
            }),
            self.overlap(),
        ];
        facts.into_iter().flatten().collect::<Vec<String>>().join(" ")
    }
}

/// That one of `ends` is true, and what that does to the `targets`.
fn one_of(ends: &[End], targets: &CandidateSet, rules: &Rules) -> String {
    let digit = ends[0].group.digit;
    if ends.iter().any(|end| end.group.digit != digit) {
        let cases = list(ends.iter().map(|end| end.holds()), "or");
        return format!("{cases}. Either rules out the ×.");
    }
    let mut sources: Vec<(char, CellSet)> =
        ends.iter().map(|end| (end.letter, end.group.cells)).collect();
    sources.dedup();
    let letters = list(sources.iter().map(|(letter, _)| letter), "or");
    if ends.iter().all(|end| end.named.len() == 1) {
        return format!(
            "{letters} is {digit}. {}",
            phrases::in_reach(targets.cells(), &sources, rules)
        );
    }
    let crossed = phrases::crossed(targets.cells());
    format!(
        "{letters} has {}. {crossed} shares a row, column or box with every such {digit}.",
        a(digit)
    )
}

fn ending(chain: &Chain, ends: &[End], targets: &CandidateSet) -> Picture {
    let causes: Vec<Group> = ends.iter().map(|end| end.group).collect();
    let last = chain.links.len();
    let picture =
        chain.overview(last.saturating_sub(2)..last).marking(targets.iter(), Mark::Remove);
    picture.ruling_out(&causes, targets)
}

pub fn chain(grid: &Grid, step: &Step) -> Option<Vec<Frame>> {
    let rules = grid.rules();
    let chain = Chain::new(grid, &step.proof, Letters::default());
    let first = chain.ends.first()?[0];
    let last = chain.ends.last()?[1];
    let targets: CandidateSet = step.proof.eliminated().collect();
    let mut closing = if is_loop(step.technique) {
        closing_a_loop(&chain, &targets)
    } else {
        let text = match step.technique {
            _ if targets.is_empty() => format!("So {} even if we deny it.", last.holds()),
            Technique::RemotePair => format!(
                "It works the other way round too, so {} and {} hold {} between them. {}",
                first.letter,
                last.letter,
                digit_list(grid.digits_of(first.named), "and"),
                phrases::in_reach(
                    targets.cells(),
                    &[first, last].map(|end| (end.letter, end.named)),
                    rules
                )
            ),
            _ => format!("So {}", one_of(&[first, last], &targets, rules)),
        };
        vec![Frame::prose(text, &ending(&chain, &[first, last], &targets))]
    };
    let whole = match chain.is_short() {
        true => closing.first()?.picture.clone(),
        false => chain.overview(0..3),
    };
    let cross = Cross::of(step.technique, &chain.links, rules);
    let mut frames = match (wxyz(step.technique, &chain.links), cross) {
        (Some(_), _) => wxyz_wing(&chain, &whole),
        (_, Some(cross)) => empty_rectangle(&chain, &cross, whole),
        _ => walk(&chain, &whole),
    };
    frames.append(&mut closing);
    Some(frames)
}

fn walk(chain: &Chain, whole: &Picture) -> Vec<Frame> {
    let link = |index| {
        let text = match index {
            0 => format!("If {}, {}.", chain.ends[0][0].fails(), chain.effect(0)),
            _ => chain.onward(index),
        };
        Frame::link(text, chain.picture_of(index))
    };
    let opening = Frame::prose(chain.opening(), whole);
    std::iter::once(opening).chain((0..chain.links.len()).map(link)).collect()
}

fn wxyz_wing(chain: &Chain, whole: &Picture) -> Vec<Frame> {
    let z = chain.links[0].from.digit;
    let w = chain.links[0].to.digit;
    let triple = digit_list(chain.grid.digits_of(chain.links[1].set).without(w), "and");
    let opening = format!("The three B cells have four digits. The fourth cell, A, is {z} or {w}.");
    let outcome = format!("Then they are a naked triple of {triple}.");
    vec![
        Frame::prose(opening, whole),
        Frame::link(format!("If A is {w}, the B cells lose their {w}."), chain.picture_of(0)),
        Frame::link(outcome, chain.picture_of(1)),
    ]
}

fn empty_rectangle(chain: &Chain, cross: &Cross, whole: Picture) -> Vec<Frame> {
    let (digit, [near_arm, far_arm]) = (chain.links[0].from.digit, cross.arms);
    let [block, line] = [cross.block, cross.line].map(phrases::house);
    let shape = if cross.is_parallel() { "two lines, which work like a cross" } else { "a cross" };
    let opening = format!(
        "In {block}, {digit} fits only on {shape}. {} has two places for it, A and B.",
        capital(line)
    );
    let turn = format!(
        "That clears {near_arm}, so the box has its {digit} on {far_arm}, in {}.",
        chain.ends[1][1].letter
    );
    let crossed = |picture| Picture { bands: cross.arms.into(), ..picture }.framing([cross.block]);
    vec![
        Frame::prose(opening, &crossed(whole)),
        Frame::link(format!("If A is not {digit}, B is."), chain.picture_of(0)),
        Frame::link(turn, crossed(chain.picture_of(1))),
    ]
}

/// How a loop runs when its start is true. One of two links is told in full.
fn other_way_round(chain: &Chain) -> Vec<Frame> {
    let backwards = chain.reversed();
    let start = chain.ends[0][0];
    let back = [Line::arrow(start.group, backwards.links[0].from, Stroke::Weak)];
    let picture = backwards.overview(0..1).joining(back);
    let text = format!("Otherwise {}, and the loop runs backwards.", start.holds());
    let mut frames = vec![Frame::prose(text, &picture)];
    if chain.links.len() == 2 {
        let link =
            |index| Frame::link(backwards.onward(index), backwards.picture_of(index).joining(back));
        frames.extend([0, 1].map(link));
    }
    frames
}

fn closing_a_loop(chain: &Chain, targets: &CandidateSet) -> Vec<Frame> {
    let count = chain.links.len();
    let first = chain.ends[0][0];
    let last = chain.ends[count - 1][1];
    let back = [Line::arrow(last.group, first.group, Stroke::Weak)];
    let text = format!("So {}, as we began: a loop.", first.fails());
    let mut frames = vec![Frame::prose(text, &chain.overview(count - 1..count).joining(back))];
    frames.extend(other_way_round(chain));
    let end_of = |group: Group| {
        let all = || chain.ends.iter().flatten();
        let own = all().find(|end| end.group == group);
        own.or_else(|| all().find(|end| group.cells.is_subset(end.named)))
            .map(|&end| End { group, ..end })
    };
    for gain in loop_gains(chain.grid, &chain.links, targets) {
        let (groups, lost) = match gain {
            LoopGain::Joint(groups, lost) => (groups.to_vec(), lost),
            LoopGain::Locked(group, cells) => {
                (vec![group], cells.with_digit(group.digit).collect())
            }
        };
        let ends: Vec<End> = groups.into_iter().filter_map(end_of).collect();
        let text = match ends[..] {
            [] => continue,
            [one, other] if one.group.digit != other.group.digit => {
                format!(
                    "Either way {} is {} or {}.",
                    one.letter, one.group.digit, other.group.digit
                )
            }
            _ => format!("Either way {}", one_of(&ends, &lost, chain.grid.rules())),
        };
        frames.push(Frame::prose(text, &ending(chain, &ends, &lost).joining(back)));
    }
    frames
}

pub fn blossom(grid: &Grid, proof: &Inference) -> Option<Vec<Frame>> {
    let stem = proof.parts.first()?.cells().first()?;
    let mut letters = Letters::default();
    letters.of(CellSet::of(stem));
    let mut chain = Chain::new(grid, proof, letters);
    chain.backdrop = chain.backdrop.lettering(CellSet::of(stem), 'A');
    let stalk = |link: &Link| Line::arrow(stem.with(link.from.digit), link.from, Stroke::Weak);
    let targets: CandidateSet = proof.eliminated().collect();
    let tips: Vec<End> = chain.ends.iter().map(|ends| ends[1]).collect();
    let causes: Vec<Group> = tips.iter().map(|tip| tip.group).collect();
    let whole = chain.backdrop.clone().joining(chain.links.iter().map(stalk));
    let whole = whole.ruling_out(&causes, &targets);
    let opening = format!(
        "The stem A is {}. The petals {} each have just one digit to spare.",
        digit_list(grid.digits(stem), "or"),
        list(chain.sets(1), "and")
    );
    let mut frames = Frame::over(&whole, std::iter::once(opening).chain(chain.overlap()));
    for (index, link) in chain.links.iter().enumerate() {
        let digit = link.from.digit;
        let petal = chain.ends[index][0].letter;
        let text = format!("If A is {digit}, petal {petal} loses it, so {}.", chain.effect(index));
        let picture = Picture { lines: vec![stalk(link)], ..chain.picture_of(index) };
        frames.push(Frame::link(text, picture.marking([stem.with(digit)], Mark::On)));
    }
    frames.push(Frame::prose(format!("So {}", one_of(&tips, &targets, grid.rules())), &whole));
    Some(frames)
}
