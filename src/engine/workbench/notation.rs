//! Eureka notation, as people write it: `(5)r1c2 = r1c8 - (5=7)r23c9 => r2c2<>7`.

use super::chain::{Chain, Joint, Node};
use crate::engine::grid::{CLASSIC, Cell, CellSet, Digit, DigitSet, House};
use crate::engine::proof::Fact;

/// No chain that a person reads has more.
const MOST_NODES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("at character {place}, expected {expected}")]
pub struct NotationError {
    place: usize,
    expected: &'static str,
}

type Parsed<T> = Result<T, NotationError>;

/// The characters that matter, each with its place in the text.
struct Scanner {
    signs: Vec<(usize, char)>,
    at: usize,
    end: usize,
}

/// A node before its digit is settled. A set may be written with all that it would hold: `(4=189)`.
struct RawNode {
    /// The likeliest comes first.
    digits: Vec<Digit>,
    cells: CellSet,
}

impl Scanner {
    fn new(text: &str) -> Self {
        let plain = |sign: char| match sign {
            '–' | '—' | '−' => '-',
            '[' | '{' => '(',
            ']' | '}' => ')',
            other => other.to_ascii_lowercase(),
        };
        let signs = (1..).zip(text.chars().map(plain)).filter(|(_, sign)| !sign.is_whitespace());
        Self { signs: signs.collect(), at: 0, end: text.chars().count() + 1 }
    }

    fn fail<T>(&self, expected: &'static str) -> Parsed<T> {
        Err(NotationError {
            place: self.signs.get(self.at).map_or(self.end, |sign| sign.0),
            expected,
        })
    }

    fn sees(&self, text: &str) -> bool {
        let ahead = self.signs[self.at..].iter().map(|&(_, sign)| sign);
        ahead.take(text.chars().count()).eq(text.chars())
    }

    fn takes(&mut self, any: &[&str]) -> bool {
        let found = any.iter().find(|text| self.sees(text));
        self.at += found.map_or(0, |text| text.chars().count());
        found.is_some()
    }

    fn is_done(&self) -> bool {
        self.at == self.signs.len()
    }

    /// Digits that stand together, with no space between.
    fn digits(&mut self) -> Vec<Digit> {
        let mut digits = Vec::new();
        while let Some(&(place, sign)) = self.signs.get(self.at)
            && let Some(digit) = Digit::from_char(sign)
            && (digits.is_empty() || self.signs[self.at - 1].0 + 1 == place)
        {
            digits.push(digit);
            self.at += 1;
        }
        digits
    }

    fn some_digits(&mut self) -> Parsed<Vec<Digit>> {
        Some(self.digits())
            .filter(|own| !own.is_empty())
            .map_or_else(|| self.fail("a digit from 1 to 9"), Ok)
    }

    /// `r1c2`, `r12c3` or `b5p19`, and more of them after commas.
    fn cells(&mut self) -> Parsed<CellSet> {
        let mut cells = CellSet::EMPTY;
        loop {
            let is_boxed = self.sees("b");
            if !self.takes(&["r", "b"]) {
                return self.fail("cells, such as r1c2");
            }
            let firsts = self.some_digits()?;
            if !self.takes(&[if is_boxed { "p" } else { "c" }]) {
                return self.fail(if is_boxed {
                    "p and a place in the box"
                } else {
                    "c and a column"
                });
            }
            for second in self.some_digits()? {
                for first in &firsts {
                    cells.insert(match is_boxed {
                        true => House::block(first.index()).cell(second.index(), &CLASSIC),
                        false => Cell::new(first.index(), second.index()),
                    });
                }
            }
            if ![",r", ",b", "|r", "|b"].iter().any(|more| self.sees(more)) {
                return Ok(cells);
            }
            self.at += 1;
        }
    }

    fn joint(&mut self) -> Option<Joint> {
        if self.sees("=>") || self.sees("->") {
            return None;
        }
        let strong = self.takes(&["==", "="]).then_some(Joint::Strong);
        strong.or_else(|| self.takes(&["--", "-"]).then_some(Joint::Weak))
    }

    /// `(4)` or `(4=9)`, after its opening bracket. Links inside it are added to `joints`.
    fn bracket(&mut self, joints: &mut Vec<Joint>) -> Parsed<Vec<Vec<Digit>>> {
        let mut sides = vec![self.some_digits()?];
        while let Some(joint) = self.joint() {
            joints.push(joint);
            sides.push(self.some_digits()?.into_iter().rev().collect());
        }
        if self.takes(&[")"]) { Ok(sides) } else { self.fail("a closing bracket") }
    }

    /// Cells with their digits before or after them, or with those of the node before.
    fn term(&mut self, nodes: &mut Vec<RawNode>, joints: &mut Vec<Joint>) -> Parsed<()> {
        let mut sides =
            if self.takes(&["("]) { self.bracket(joints)? } else { vec![self.digits()] };
        let start = self.at;
        let cells = self.cells()?;
        if sides[0].is_empty() && self.takes(&["("]) {
            sides = self.bracket(joints)?;
        } else if sides[0].is_empty() {
            let Some(before) = nodes.last() else {
                self.at = start;
                return self.fail("a digit before the first cell, such as (5)r1c2");
            };
            sides[0] = before.digits.clone();
        }
        nodes.extend(sides.into_iter().map(|digits| RawNode { digits, cells }));
        if nodes.len() > MOST_NODES { self.fail("the end of so long a chain") } else { Ok(()) }
    }

    /// `r1c2<>4`, `r1c2=4`, `-4r1c2` or `+4r1c2`.
    fn claim(&mut self) -> Parsed<Vec<Fact>> {
        let (places, digits, cells) = if self.sees("-") || self.sees("+") {
            let places = self.sees("+");
            self.at += 1;
            self.takes(&["("]);
            let digits = self.some_digits()?;
            self.takes(&[")"]);
            (places, digits, self.cells()?)
        } else {
            let cells = self.cells()?;
            let places = !self.takes(&["<>", "!=", "≠"]);
            if places && !self.takes(&["="]) {
                return self.fail("<> or =");
            }
            (places, self.some_digits()?, cells)
        };
        let named = digits.into_iter().flat_map(|digit| cells.with_digit(digit));
        Ok(named.map(if places { Fact::Is } else { Fact::Not }).collect())
    }
}

/// Of several digits, a node means the one that it shares across its weak link, or else with the
/// chain's other end.
fn settle(nodes: &[RawNode], joints: &[Joint]) -> Vec<Node> {
    let node = |(index, own): (usize, &RawNode)| {
        let is_weak = |joint: usize| joints.get(joint) == Some(&Joint::Weak);
        let partner = match index {
            _ if is_weak(index) => index + 1,
            1.. if is_weak(index - 1) => index - 1,
            0 => nodes.len() - 1,
            _ => 0,
        };
        let shared: DigitSet = nodes[partner].digits.iter().copied().collect();
        let digit = own.digits.iter().find(|&&digit| shared.contains(digit));
        Node { digit: *digit.unwrap_or(&own.digits[0]), cells: own.cells }
    };
    nodes.iter().enumerate().map(node).collect()
}

pub fn parse(text: &str) -> Parsed<Chain> {
    const LOOP: [&str; 3] = ["-loop", "(loop)", "loop"];
    let mut scanner = Scanner::new(text);
    let mut nodes = Vec::new();
    let mut joints = Vec::new();
    // A name may come first, as in "XY-Chain: ...".
    if let Some(colon) = scanner.signs.iter().position(|&(_, sign)| sign == ':') {
        let is_name = !scanner.signs[..colon].iter().any(|&(_, sign)| sign == '=');
        scanner.at = if is_name { colon + 1 } else { 0 };
    }
    scanner.term(&mut nodes, &mut joints)?;
    while !scanner.takes(&LOOP)
        && let Some(joint) = scanner.joint()
    {
        joints.push(joint);
        scanner.term(&mut nodes, &mut joints)?;
    }
    if joints.is_empty() {
        return scanner.fail("= or -");
    }
    let mut claims = Vec::new();
    if scanner.takes(&["=>", "->", "⇒", "→"]) {
        while !scanner.is_done() {
            if !scanner.takes(&[",", ";", ".", "and", "stte", "ste", "lclste", "btte"])
                && !scanner.takes(&LOOP[1..])
            {
                claims.extend(scanner.claim()?);
            }
        }
    }
    scanner.takes(&["."]);
    if !scanner.is_done() {
        return scanner.fail("=, - or =>");
    }
    Ok(Chain { nodes: settle(&nodes, &joints), joints, claims })
}

/// The chain without its claims, in a form that `parse` reads back.
pub fn write(chain: &Chain) -> String {
    let mut text = String::new();
    let mut index = 0;
    while let Some(node) = chain.nodes.get(index) {
        let mut digits = node.digit.to_string();
        let sign = |joint: Joint| if joint == Joint::Strong { '=' } else { '-' };
        while let Some(next) = chain.nodes.get(index + 1).filter(|next| next.cells == node.cells) {
            digits += &format!("{}{}", sign(chain.joints[index]), next.digit);
            index += 1;
        }
        let cells: Vec<String> = node.cells.iter().map(|cell| cell.to_string()).collect();
        text += &format!("({digits}){}", cells.join(","));
        text.extend(chain.joints.get(index).map(|&joint| format!(" {} ", sign(joint))));
        index += 1;
    }
    text
}
