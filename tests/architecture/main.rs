//! The modules use only those listed before them in docs/contributing/architecture.md, and no files
//! use each other in a circle.

mod uses;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use uses::{Graph, graph};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The modules in the order of the page's table.
fn documented_order() -> Vec<String> {
    let page =
        fs::read_to_string(Path::new(ROOT).join("docs/contributing/architecture.md")).unwrap();
    page.lines()
        .filter_map(|line| Some(line.strip_prefix("| `")?.split_once('`')?.0.to_string()))
        .collect()
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flatten().flat_map(|entry| files_under(entry.path())).collect(),
        Err(_) => vec![path],
    }
}

/// Each file of the library, tests aside, under its module's path.
fn sources() -> BTreeMap<String, String> {
    let src = Path::new(ROOT).join("src");
    let source = |path: PathBuf| {
        let inside = path.strip_prefix(&src).unwrap().with_extension("");
        let parts: Vec<&str> = inside.iter().map(|part| part.to_str().unwrap()).collect();
        let skipped = ["tests", "snapshots", "main", "manual", "docs"];
        let is_code = path.extension()? == "rs" && !parts.iter().any(|part| skipped.contains(part));
        let module: Vec<&str> =
            parts.into_iter().filter(|part| !["mod", "lib"].contains(part)).collect();
        is_code.then(|| (module.join("::"), fs::read_to_string(&path).unwrap()))
    };
    files_under(src.clone()).into_iter().filter_map(source).collect()
}

/// The groups of files in which each reaches every other.
fn circles(graph: &Graph) -> BTreeSet<Vec<&str>> {
    let reach = |start: &String| {
        let (mut seen, mut open) = (BTreeSet::new(), vec![start.clone()]);
        while let Some(file) = open.pop() {
            open.extend(graph[&file].iter().filter(|&used| seen.insert(used.clone())).cloned());
        }
        seen
    };
    let reaches: BTreeMap<&String, BTreeSet<String>> =
        graph.keys().map(|file| (file, reach(file))).collect();
    let circle_of = |file: &String| -> Vec<&str> {
        let mutual = graph
            .keys()
            .filter(|&other| reaches[file].contains(other) && reaches[other].contains(file));
        mutual.map(String::as_str).collect()
    };
    graph.keys().map(circle_of).filter(|circle| !circle.is_empty()).collect()
}

#[test]
fn modules_depend_in_one_direction() {
    let (order, graph) = (documented_order(), graph(&sources()));
    let rank = |file: &str| {
        let row =
            order.iter().position(|listed| format!("{file}::").starts_with(&format!("{listed}::")));
        row.unwrap_or_else(|| panic!("{file} is not in the table"))
    };
    let edges = graph.iter().flat_map(|(file, uses)| uses.iter().map(move |used| (file, used)));
    let edges: Vec<_> = edges.filter(|(file, _)| !file.is_empty()).collect();
    assert!(edges.len() > 500);
    for (file, used) in edges {
        assert!(!used.is_empty() && rank(used) <= rank(file), "{file} uses {used:?}");
        if file.starts_with("engine::proof") {
            let allowed = used.starts_with("engine::grid") || used.starts_with("engine::proof");
            assert!(allowed, "the checker must see only the grid, but {file} uses {used}");
        }
    }
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    let graph = graph(&sources());
    let mut told = String::new();
    for circle in circles(&graph) {
        for &file in &circle {
            let inside: Vec<_> =
                graph[file].iter().filter(|used| circle.contains(&used.as_str())).collect();
            told += &format!("{file} uses {inside:?}\n");
        }
        told += "\n";
    }
    assert!(told.is_empty(), "{told}");
}

#[test]
fn the_scan_follows_re_exports_and_macros_but_not_tests() {
    let sources = [
        ("", "mod a; mod d;"),
        ("a", "mod b; mod c; pub use b::B; pub use c::C; fn f() -> C {}"),
        ("a::b", "use crate::d; pub struct B; fn f() { format!(\"{}\", d::D); }"),
        ("a::c", "pub struct C; #[cfg(test)] mod tests { use super::super::B; }"),
        ("d", "use crate::a::{self, B}; pub struct D;"),
    ];
    let graph =
        graph(&sources.into_iter().map(|(module, text)| (module.into(), text.into())).collect());
    let uses = |file: &str| Vec::from_iter(graph[file].iter().map(String::as_str));
    assert_eq!(
        ["a", "a::b", "a::c", "d"].map(uses),
        [vec!["a::c"], vec!["d"], vec![], vec!["a::b"]]
    );
    assert_eq!(circles(&graph), BTreeSet::from([vec!["a::b", "d"]]));
}
