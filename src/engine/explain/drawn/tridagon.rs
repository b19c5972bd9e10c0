//! The tridagon: why three digits cannot fill it, box by box, then what each guardian leads to.

use super::forcing;
use super::frame::{Frame, say};
use super::names::{self, digits};
use super::picture::{Mark, Picture};
use super::teller::Teller;
use crate::engine::explain::words::number;
use crate::engine::grid::{CellSet, House};
use crate::engine::proof::Inference;
use crate::engine::proof::exotic::Tridagon;

pub fn tridagon(teller: &mut Teller, proof: &Inference) -> Option<Vec<Frame>> {
    let Tridagon { cells, digits: three, guardians, boxes } = Tridagon::of(teller.grid, proof)?;
    // Clockwise from the top left.
    let ring = [0, 1, 3, 2].map(|index| boxes[index]);
    let diagonals = ring.map(|(block, _)| cells & block.cells(teller.rules));
    let letters = diagonals.map(|diagonal| teller.name(diagonal));
    let all = say!("the {} cells", Frame::list(letters.clone(), "and"));
    let own = teller.marks_in(cells) - guardians;
    let listed = digits(&own, Mark::Key, "and");
    let mut ways_out = Vec::new();
    for cell in guardians.cells() {
        let extra = digits(&(guardians & teller.marks_in(CellSet::of(cell))), Mark::Extra, "or");
        let home = diagonals.iter().position(|diagonal| diagonal.contains(cell))?;
        ways_out.push(say!("the {} in {}", extra, &letters[home]));
    }
    let ways_out = Frame::list(ways_out, "or");
    let way_out = say!("So another mark is true: {}.", ways_out);

    let [a, b, c] = <[_; 3]>::try_from(Vec::from_iter(three)).ok()?;
    let mut walk = vec![
        say!("Suppose {} held only {}. Each box would have all three.", &all, &listed),
        say!(
            "Three digits make one of two cycles. One is {}. The other is {}.",
            format!("{a}{b}{c}, {b}{c}{a} or {c}{a}{b}"),
            format!("{c}{b}{a}, {b}{a}{c} or {a}{c}{b}")
        ),
    ];
    let quiet = Picture::default().over_trace(&all.picture.clone().beneath(&listed.picture));
    for index in 0..4 {
        let [one, other] = [index, (index + 1) % 4];
        let is_across = index % 2 == 0;
        let lines = diagonals[one].iter().map(|cell| cell.lines()[usize::from(!is_across)]);
        let mut lines: Vec<House> = lines.collect();
        lines.sort_unstable();
        let reading = if is_across { "downward" } else { "from left to right" };
        let mut told = say!(
            "{} and {} share {}, so no digit is in the same one twice.\nRead {}, they make the \
             same cycle.",
            &letters[one],
            &letters[other],
            names::bands(&lines),
            reading
        );
        if index == 0 {
            told.text += &format!(" Beside {a}{b}{c}, only {b}{c}{a} and {c}{a}{b} fit.");
        }
        walk.push(told);
    }
    let sloping = |rises: bool| {
        let own = (0..4).filter(|&index| ring[index].1 == rises);
        Frame::list(own.map(|index| letters[index].clone()), "and")
    };
    walk.push(say!(
        "The {} cells go one step right in each row, round the edge if need be. Read downward \
         or across, they make one cycle.",
        sloping(false)
    ));
    walk.push(say!(
        "The {} cells go one step left in each row, round the edge if need be. Read across, \
         they make the other cycle than they do downward.",
        sloping(true)
    ));
    let turns = ring.iter().filter(|(_, rises)| *rises).count();
    let times = if turns == 1 { "once".into() } else { format!("{} times", number(turns)) };
    let clash = say!(
        "Going round, the cycle turns over {}. It comes back to {} as its own opposite, \
         which cannot be.",
        times,
        &letters[0]
    );
    walk.extend([clash, way_out.clone()]);
    let mut walk: Vec<Frame> = walk.into_iter().map(|frame| frame.over(&quiet)).collect();

    let mut overview = say!("{} alone can never fill {}.", listed, all).then("\n", &way_out);
    if !proof.branches.is_empty() {
        walk.extend(forcing::cases(teller, proof)?.1);
        let cross = names::the_cross(&proof.eliminated().collect());
        overview = overview.then(" ", &say!("Each rules out {}.", cross));
    }
    walk.insert(0, overview);
    Some(walk)
}
