use ratatui::buffer::Buffer;

use super::*;
use crate::engine::explain::drawn::{Line, Mark, Stroke, illustrate};
use crate::engine::explain::tests::every_frame;
use crate::engine::grid::{CLASSIC, Digit};
use crate::engine::technique::tests::steps;
use crate::terminal::ui::Theme;
use crate::terminal::ui::layout::Layout;

const SIZES: [(u16, u16); 6] = [(40, 20), (80, 24), (100, 30), (120, 30), (120, 40), (200, 55)];

fn drawn(view: &BoardView, (width, height): (u16, u16), theme: &Theme) -> (Buffer, BoardArea) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    let area = Layout::new(buffer.area).unwrap().board;
    draw(&mut Canvas::new(&mut buffer, theme, false), area, view, false);
    (buffer, area)
}

/// Of a long argument, the first frames and the conclusion.
fn pictures() -> impl Iterator<Item = (BoardView, Picture)> {
    steps().flat_map(|(grid, step)| {
        let whole = illustrate(&grid, &step);
        let frames = every_frame(&whole.frames).into_iter().take(6).chain([&whole.conclusion]);
        let mut pictures: Vec<Picture> = frames.map(|frame| frame.picture.clone()).collect();
        pictures.dedup();
        pictures
            .into_iter()
            .map(move |own| (BoardView::of_grid(&grid).explaining(own.clone()), own))
    })
}

#[test]
fn every_premise_of_every_technique_can_be_read_at_every_size() {
    let theme = Theme::bundled("dark").unwrap();
    for ((view, picture), size) in pictures().flat_map(|own| SIZES.map(|size| (own.clone(), size)))
    {
        let (buffer, area) = drawn(&view, size, &theme);
        let text_of = |cell: Cell| -> String {
            let rect = area.cell(cell);
            let height = rect.height + u16::from(area.size.ruled);
            Rect { height, ..rect }.positions().map(|place| buffer[place].symbol()).collect()
        };
        for &(marked, mark) in &picture.marks {
            let text = text_of(marked.cell);
            let is_cut = !area.size.ruled && text.contains('…');
            assert!(
                text.contains(marked.digit.to_char()) || is_cut,
                "{marked} at {size:?}: {text}"
            );
            assert!(mark != Mark::Remove || text.contains('×'), "{marked} at {size:?}: {text}");
        }
        for &(cell, letter) in picture.letters.iter().filter(|_| area.size.ruled) {
            assert!(text_of(cell).contains(letter), "{letter} at {size:?}");
        }
        assert!(picture.crosses.iter().all(|cell| text_of(cell).contains('×')), "{size:?}");
    }
}

#[test]
fn every_line_of_every_technique_finds_a_way_past_the_premises() {
    for (_, picture) in pictures() {
        let routes = router::route(&picture, CellSet::EMPTY, CellSet::EMPTY, true, &CLASSIC);
        let leaving = picture.lines.iter().filter(|line| !line.to.cells.is_subset(line.from.cells));
        assert_eq!(routes.len(), leaving.count(), "{picture:?}");
        for route in routes {
            let passed: CellSet = route.points[1..route.points.len() - 1]
                .iter()
                .filter_map(|point| point.cell())
                .collect();
            assert!(!passed.meets(picture.premises() - picture.crosses), "{picture:?}");
        }
    }
}

#[test]
fn a_line_bends_round_a_cell_that_the_argument_uses() {
    let [start, between, end] = [0, 2, 4].map(|column| Cell::new(1, column).with(Digit::at(0)));
    let picture = Picture::default().marking([start, between, end], Mark::Key);
    let picture = picture.joining([Line::arrow(start, end, Stroke::Strong)]);
    let view = BoardView::of_position(&crate::engine::grid::Position::BLANK).explaining(picture);
    let (buffer, area) = drawn(&view, (80, 24), &Theme::default());
    let row = |y: u16| (0..30).map(|x| buffer[(area.origin.x + x, y)].symbol()).collect::<String>();
    let rows = [4, 5, 6].map(row).join("\n");
    assert_eq!(
        (rows.matches('1').count(), rows.matches(['▲', '▼', '▶']).count()),
        (3, 1),
        "{rows}"
    );
}
