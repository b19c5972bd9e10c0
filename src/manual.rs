//! For tests that keep the generated parts of the manual in step with the code.

/// Checks what stands between `<!-- name -->` and `<!-- end -->` in a page of docs/. With the
/// environment variable `UPDATE_DOCS` set, rewrites it instead.
#[track_caller]
pub fn assert_section(page: &str, name: &str, wanted: &str) {
    // Two tests may rewrite one page.
    static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _turn = TURN.lock();
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(page);
    let text = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let opening = format!("<!-- {name} -->\n");
    let (before, rest) = text.split_once(&opening).unwrap();
    let (found, after) = rest.split_once("<!-- end -->").unwrap();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, format!("{before}{opening}{wanted}<!-- end -->{after}")).unwrap();
    } else {
        assert_eq!(found, wanted, "docs/{page} has drifted; run `UPDATE_DOCS=1 cargo test`");
    }
}
