//! A file that is dragged onto a terminal arrives as its path, quoted in that terminal's way.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

const LONGEST: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotOneFile {
    #[error("That is a folder or a device. Drag a file.")]
    Folder,
    #[error("Those are several files. Drag one at a time.")]
    Several,
}

/// The path that a word names, be it an address or under `~/`.
pub fn expanded(word: &str) -> PathBuf {
    if let Some(address) = word.strip_prefix("file://") {
        // After the host comes the path, which on Windows starts with a drive.
        let path =
            percent_decode_str(&address[address.find('/').unwrap_or(0)..]).decode_utf8_lossy();
        return path.get(usize::from(path.get(2..3) == Some(":"))..).unwrap_or_default().into();
    }
    match (word.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => word.into(),
    }
}

/// The paths that the text may mean: as it stands, in plain quotes, and as a shell would read it.
fn meanings(text: &str) -> Vec<Vec<PathBuf>> {
    let text = text.trim();
    if text.len() > LONGEST {
        return Vec::new();
    }
    let whole = [text, text.trim_matches(['"', '\''])].map(|path| vec![expanded(path)]);
    let words = shlex::split(text).map(|words| words.iter().map(|word| expanded(word)).collect());
    whole.into_iter().chain(words).collect()
}

/// By its shape alone.
pub fn looks_like_a_path(text: &str) -> bool {
    let text = text.trim().trim_matches(['"', '\'']);
    let is_rooted = text.starts_with('/') && !text.starts_with("//")
        || ["~/", "file://", "\\\\"].iter().any(|root| text.starts_with(root))
        || text.get(1..3) == Some(":\\");
    is_rooted
        && !text.contains(['\n', '\r'])
        && text[1..].contains(['/', '\\', '.'])
        && text.len() > 5
}

/// The file that the text names, if it names one.
pub fn file(text: &str) -> Result<Option<PathBuf>, NotOneFile> {
    let is_there =
        |paths: &Vec<PathBuf>| !paths.is_empty() && paths.iter().all(|path| path.exists());
    match meanings(text).into_iter().find(is_there).as_deref() {
        Some([only]) if only.is_file() => Ok(Some(only.clone())),
        Some([_]) => Err(NotOneFile::Folder),
        Some(_) => Err(NotOneFile::Several),
        None => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn a_path_is_found_however_a_terminal_quotes_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("it's a (shot) é.png");
        std::fs::write(&path, "").unwrap();
        let folder = folder.path().display();
        for text in [
            format!("{folder}/it's a (shot) é.png\n"),
            format!(r"{folder}/it\'s\ a\ \(shot\)\ é.png "),
            format!(r"'{folder}/it'\''s a (shot) é.png' "),
            format!("\"{folder}/it's a (shot) é.png\""),
            format!("file://{folder}/it%27s%20a%20(shot)%20%C3%A9.png\r\n"),
            format!("file://localhost{folder}/it's%20a%20(shot)%20é.png"),
        ] {
            assert!(looks_like_a_path(&text), "{text}");
            assert_eq!(file(&text), Ok(Some(path.clone())), "{text}");
        }
        let twice = format!("\"{0}\" \"{0}\"", path.display());
        assert_eq!(file(&twice), Err(NotOneFile::Several));
        assert_eq!(file(&folder.to_string()), Err(NotOneFile::Folder));
        assert_eq!([file("/no/such.png"), file(" "), file("file://")], [const { Ok(None) }; 3]);
    }

    #[test]
    fn windows_paths_have_the_shape_and_keys_and_comments_have_not() {
        assert!(looks_like_a_path(r#""C:\My pictures\shot.png""#));
        assert_eq!(expanded("file:///C:/a%20b.png"), PathBuf::from("C:/a b.png"));
        assert!(!["/5", "/5555555", "// a grid. ", "é"].into_iter().any(looks_like_a_path));
    }
}
