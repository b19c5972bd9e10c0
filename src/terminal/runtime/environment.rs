//! What the environment says about the terminal. Asking the terminal itself would risk its answer
//! arriving as key presses.

fn variable(name: &str) -> String {
    std::env::var_os(name).map(|value| value.to_string_lossy().into_owned()).unwrap_or_default()
}

/// `vt100` and its like, but not `vte`.
fn is_hardware(term: &str) -> bool {
    term.strip_prefix("vt")
        .is_some_and(|model| model.starts_with(|sign: char| sign.is_ascii_digit()))
}

fn names_a_console(term: &str) -> bool {
    matches!(term, "linux" | "ansi" | "cons25")
}

/// Whether this is a system console, whose font has few characters.
pub fn is_console() -> bool {
    names_a_console(&variable("TERM"))
}

/// Whether the player sits at another machine.
pub fn is_remote() -> bool {
    ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"].iter().any(|name| !variable(name).is_empty())
}

/// A locale that names no character set is taken as UTF-8.
fn is_unicode(locale: &str, term: &str) -> bool {
    let named = locale.split('@').next().and_then(|own| own.split_once('.'));
    !is_hardware(term)
        && named.is_none_or(|(_, set)| set.replace('-', "").eq_ignore_ascii_case("utf8"))
}

pub fn shows_unicode() -> bool {
    let locale =
        ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|own| !own.is_empty());
    is_unicode(&locale.unwrap_or_default(), &variable("TERM"))
}

/// The dark and light themes paint their own background, and are safe either way.
fn theme_for(no_colour: &str, term: &str, colours: &str) -> &'static str {
    match colours.rsplit(';').next() {
        _ if !no_colour.is_empty() || is_hardware(term) => "none",
        _ if names_a_console(term) => "16",
        Some("7" | "15") => "light",
        _ => "dark",
    }
}

pub fn automatic_theme() -> &'static str {
    theme_for(&variable("NO_COLOR"), &variable("TERM"), &variable("COLORFGBG"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_automatic_theme_follows_the_environment() {
        assert_eq!(
            ["xterm-256color", "vte-256color", "linux", "vt100"]
                .map(|term| theme_for("", term, "")),
            ["dark", "dark", "16", "none"]
        );
        assert_eq!(theme_for("", "xterm-256color", "0;default;15"), "light");
        assert_eq!(theme_for("1", "xterm-256color", "0;15"), "none");
    }

    #[test]
    fn another_character_set_or_an_old_terminal_gets_ascii() {
        assert!(
            ["", "C", "en_GB.UTF-8", "de_DE.utf8@euro"].iter().all(|own| is_unicode(own, "vte"))
        );
        assert!(!is_unicode("en_US.ISO-8859-1", "xterm") && !is_unicode("C.UTF-8", "vt220"));
    }
}
