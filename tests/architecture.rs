//! Each module uses only those listed before it in docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The modules in the order of the page's table.
fn documented_order() -> Vec<String> {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/architecture.md")).unwrap();
    page.lines().filter_map(|line| Some(line.strip_prefix("| `")?.split_once('`')?.0.to_string())).collect()
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flatten().flat_map(|entry| sources(entry.path())).collect(),
        Err(_) => vec![path],
    }
}

/// The modules that `crate::` paths name, outside tests.
fn modules_used(source: &str) -> Vec<&str> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let is_name = |character: char| character.is_alphanumeric() || character == '_';
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').map(str::trim).collect(),
        None => vec![rest],
    });
    paths.map(|path| path.split(|character| !is_name(character)).next().unwrap()).collect()
}

#[test]
fn modules_depend_in_one_direction() {
    let (order, src) = (documented_order(), Path::new(ROOT).join("src"));
    let rank = |module: &str| {
        order.iter().position(|listed| listed == module).unwrap_or_else(|| panic!("{module} is not in the table"))
    };
    let mut checked = 0;
    for path in sources(src.clone()) {
        let inside = path.strip_prefix(&src).unwrap().with_extension("");
        let module = inside.iter().next().unwrap().to_str().unwrap();
        let is_test = inside.iter().any(|part| part == "tests" || part == "snapshots");
        if is_test || ["lib", "main"].contains(&module) {
            continue;
        }
        for used in modules_used(&fs::read_to_string(&path).unwrap()) {
            assert!(rank(used) <= rank(module), "{} uses {used}", inside.display());
            assert!(module != "proof" || ["grid", "proof"].contains(&used), "the checker must see only the grid");
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn the_scan_sees_plain_and_grouped_paths_but_not_tests() {
    assert_eq!(
        modules_used("use crate::a::B; use crate::{c, d::E};\n#[cfg(test)]\nmod tests { crate::f }"),
        ["a", "c", "d"]
    );
}
