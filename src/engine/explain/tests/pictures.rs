//! That the words and the picture of each frame agree, and that each line means what it looks like.

use std::collections::BTreeSet;

use super::{every_frame, many_steps};
use crate::engine::explain::drawn::{Frame, Line, Mark, Picture, Stroke, illustrate, phrases};
use crate::engine::grid::{CandidateSet, Digit, DigitSet, Grid, House, HouseKind};

fn words(text: &str) -> Vec<&str> {
    text.split([' ', '\n', ',', '.', '?', '\'', ':']).filter(|word| !word.is_empty()).collect()
}

/// What a text names, read from its words alone.
#[derive(Default)]
struct Named {
    letters: BTreeSet<char>,
    houses: BTreeSet<House>,
    digits: DigitSet,
}

type Numbered = fn(usize) -> House;

fn named_in(text: &str) -> Named {
    let mut named = Named::default();
    let lower = text.to_lowercase();
    let is_named = |block: &House| lower.contains(&phrases::house(*block));
    named.houses.extend(House::of_kind(HouseKind::Block).filter(is_named));
    // Set while the numbers of some rows or columns are being listed.
    let mut listing: Option<(Numbered, bool)> = None;
    let all = words(text);
    for (index, &word) in all.iter().enumerate() {
        let is_an_article = word == "A"
            && all.get(index + 1).is_some_and(|next| {
                ["solid", "dashed", "cell", "digit"].contains(next)
                    && (index == 0
                        || text.contains(&format!("\nA {next}"))
                        || text.contains(&format!(". A {next}")))
            });
        let digit = word.trim_end_matches('s').parse().ok().and_then(Digit::new);
        match (word.to_lowercase().as_str(), digit, listing) {
            ("row" | "rows", ..) => listing = Some((House::row, word.ends_with('s'))),
            ("column" | "columns", ..) => listing = Some((House::column, word.ends_with('s'))),
            ("and", _, Some((_, true))) => {}
            (_, Some(number), Some((house, is_plural))) => {
                named.houses.insert(house(number.index()));
                if !is_plural || all[index - 1] == "and" {
                    listing = None;
                }
            }
            (_, Some(digit), None) => named.digits.insert(digit),
            _ => {
                listing = None;
                let letter = word.parse::<char>().ok().filter(char::is_ascii_uppercase);
                named.letters.extend(if is_an_article { None } else { letter });
            }
        }
    }
    named
}

fn lit_digits(grid: &Grid, picture: &Picture) -> DigitSet {
    picture.marked().digits()
        | picture.highlighted.iter().filter_map(|cell| grid.board()[cell]).collect()
}

#[test]
fn all_that_a_frame_names_is_lit() {
    for (grid, step) in many_steps() {
        let whole = illustrate(&grid, &step);
        for Frame { text, picture, .. } in every_frame(&whole.frames) {
            let told = format!("{:?}: {text}", step.technique);
            let named = named_in(text);
            let letters = picture.labels.iter().map(|label| label.letter).collect();
            assert!(named.letters.is_subset(&letters), "{told}");
            assert!(named.houses.is_subset(&picture.houses().collect()), "{told}");
            let is_earlier = text.contains("ruled out") && text.contains("earlier");
            assert!(named.digits.is_subset(lit_digits(&grid, picture)) || is_earlier, "{told}");
            assert!(
                !text.contains('×') || !picture.removed.is_empty() || !picture.crosses.is_empty()
            );
        }
    }
}

#[test]
fn a_sentence_of_the_walk_lights_nothing_that_it_or_the_conclusion_does_not_name() {
    for (grid, step) in many_steps() {
        let whole = illustrate(&grid, &step);
        let concluded = &whole.conclusion.picture;
        for Frame { text, picture, .. } in every_frame(&whole.frames[1..]) {
            // These speak of the whole pattern or loop, as "each mark" or "the cells".
            if ["Each mark", "They need"].iter().any(|all| text.contains(all)) {
                continue;
            }
            let told = format!("{:?}: {text}", step.technique);
            let named = named_in(text);
            assert!(picture.houses().all(|house| named.houses.contains(&house)), "{told}");
            let own_labels =
                picture.labels.iter().filter(|label| !concluded.labels.contains(label));
            assert!(
                own_labels.clone().all(|label| named.letters.contains(&label.letter)),
                "{told}"
            );
            for marked in (picture.marked() - concluded.marked()).iter() {
                let is_lettered = own_labels.clone().any(|label| label.cell == marked.cell);
                assert!(named.digits.contains(marked.digit) || is_lettered, "{marked} in {told}");
            }
        }
    }
}

#[test]
fn the_pictures_show_all_that_a_step_rests_on_and_each_shows_all_that_it_concludes() {
    for (grid, step) in many_steps() {
        let whole = illustrate(&grid, &step);
        let mut shown = CandidateSet::EMPTY;
        for Frame { picture, .. } in every_frame(&whole.frames) {
            shown |= picture.needs(&grid);
            assert_eq!(picture.marked() - *grid.live(), CandidateSet::EMPTY, "{step:?}");
            let quiet = picture.trace.as_ref().map_or(CandidateSet::EMPTY, |trace| trace.removed);
            assert_eq!(picture.removed | quiet, step.proof.eliminated().collect(), "{step:?}");
            assert!(step.proof.placed().all(|placed| picture.mark_of(placed).is_some()));
        }
        let rests_on = step.proof.mentions(grid.rules()) & *grid.live();
        assert_eq!(rests_on - shown, CandidateSet::EMPTY, "{step:?}");
    }
}

fn holds(grid: &Grid, &Line { from, to, stroke, .. }: &Line) -> bool {
    if stroke != Stroke::Strong {
        return from.clashes_with(to, grid.rules());
    }
    let both = from.cells | to.cells;
    let has_no_other = |house| grid.places(house, from.digit).is_subset(both);
    from.digit == to.digit && both.common_houses(grid.rules()).any(has_no_other)
}

#[test]
fn a_solid_line_joins_a_digits_only_places_and_a_dashed_one_joins_what_clashes() {
    let mut count = 0;
    for (grid, step) in many_steps() {
        let whole = illustrate(&grid, &step);
        for (index, Frame { text, picture, .. }) in
            every_frame(&whole.frames).into_iter().enumerate()
        {
            for line in &picture.lines {
                assert!(holds(&grid, line), "{line:?} in {:?}: {text}", step.technique);
                let is_true = |mark| picture.mark_of(mark) == Some(Mark::On);
                let joins_true_to_true = line.from.members().chain(line.to.members()).all(is_true);
                assert!(index == 0 || !joins_true_to_true, "{line:?} in {text}");
                count += 1;
            }
        }
    }
    assert!(count > 1000);
}
