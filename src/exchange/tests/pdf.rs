//! The pages of a PDF, and the text on them.

use super::puzzle;
use crate::engine::grid::{Position, Puzzle};
use crate::exchange::pdf::{Options, Paper, PerPage, Printable, render};

/// The drawing commands of each page.
fn pages(pdf: &[u8]) -> Vec<String> {
    let starts = memchr::memmem::find_iter(pdf, b"\nstream\n").map(|at| at + 8);
    let inflated =
        starts.map(|start| miniz_oxide::inflate::decompress_to_vec_zlib(&pdf[start..]).unwrap());
    inflated.map(|page| String::from_utf8(page).unwrap()).collect()
}

fn printable(seed: u64) -> Printable {
    let (givens, solution) = puzzle(seed);
    Printable {
        position: Position::start(Puzzle::classic(givens)),
        title: None,
        level: Some("hard".to_owned()),
        solution: Some(solution),
    }
}

#[test]
fn puzzles_fill_their_pages_and_solutions_follow() {
    let printables: Vec<_> = (0..7).map(printable).collect();
    for (count, puzzle_pages) in [(1, 7), (2, 4), (4, 2), (6, 2)] {
        let options = Options {
            paper: Paper::Letter,
            per_page: PerPage::new(count).unwrap(),
            solutions: true,
        };
        let pages = pages(&render(&printables, &options));
        assert_eq!(pages.len(), puzzle_pages + 2);
        assert_eq!(pages[0].matches("(hard)").count(), count);
        assert!(
            pages[puzzle_pages - 1].contains("(Puzzle 7)")
                && pages[puzzle_pages].contains("(Solution 1)")
        );
    }
    assert_eq!(PerPage::new(3), None);
    assert_eq!(pages(&render(&[], &Options::default())).len(), 1);
}

#[test]
fn a_page_shows_the_givens_and_keeps_a_title_inside_its_string() {
    let printable = Printable { title: Some(") Tj \\ 数".to_owned()), ..printable(1) };
    let [page] = &pages(&render(std::slice::from_ref(&printable), &Options::default()))[..] else {
        panic!("not one page")
    };
    let shown: Vec<_> = page.lines().filter_map(|line| line.strip_suffix(" Tj")).collect();
    assert_eq!(shown[0], r"(Puzzle 1: \) Tj \\ ?)");
    let givens: Vec<_> = printable
        .position
        .puzzle
        .givens
        .placed()
        .map(|given| format!("({})", given.digit))
        .collect();
    assert_eq!(shown[2..], givens);
}
