//! Keeps the catalogue's table in docs/techniques.md true. With `UPDATE_DOCS` set, it rewrites the table.

use std::path::Path;

use crate::generate::has_practice;
use crate::technique::Technique;

const HEADING: &str = "| Id | Name | Family | Level | Practice | Shape |\n|---|---|---|---|---|---|\n";

fn row(&technique: &Technique) -> String {
    let (id, name, family, level) = (technique.id(), technique.name(), technique.family(), technique.level());
    let practice = if has_practice(technique) { "yes" } else { "no" };
    format!("| `{id}` | {name} | {family} | {level} | {practice} | {} |\n", technique.shape())
}

#[test]
fn the_documented_catalogue_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/techniques.md");
    let written = std::fs::read_to_string(&path).unwrap();
    let (before, _) = written.split_once(HEADING).expect("the page ends with the table");
    let current = format!("{before}{HEADING}{}", Technique::ALL.iter().map(row).collect::<String>());
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, current).unwrap();
    } else {
        assert!(written == current, "docs/techniques.md is stale: run this test with UPDATE_DOCS=1");
    }
}

#[test]
fn the_catalogue_is_in_order_of_level_and_its_ids_are_distinct() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.level()));
    assert!(Technique::ALL.iter().all(|&technique| Technique::from_id(technique.id()) == Some(technique)));
}
