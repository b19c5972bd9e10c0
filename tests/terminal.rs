//! The game as a process: signals, faults and the state that it leaves a terminal in.
#![cfg(all(unix, feature = "terminal"))]

mod support;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use support::{PROGRAM, Terminal, command};
use tempfile::TempDir;

const EASY: &str =
    "..7.2.38....9...47.....6.92..5.38....1.....3....64.8..78.4.....96...7....42.6.1..";
const RIGHT: &str = "\x1b[C";

fn launch(home: &TempDir, arguments: &[&str]) -> Terminal {
    let mut terminal = Terminal::spawn(command(PROGRAM, home.path(), arguments), (80, 24));
    terminal.sees("? help");
    terminal
}

fn shell(home: &TempDir, script: &str) -> Terminal {
    Terminal::spawn(command("sh", home.path(), &["-c", script, PROGRAM, EASY]), (80, 24))
}

fn saves(home: &Path) -> Vec<PathBuf> {
    let files =
        fs::read_dir(home.join("saves")).into_iter().flatten().flatten().map(|entry| entry.path());
    files.filter(|path| path.extension().is_some_and(|extension| extension == "json")).collect()
}

/// The first two entries of each save, as the program reads them back.
fn entries(home: &Path) -> Vec<String> {
    let read = |path: PathBuf| {
        let output = Command::new(PROGRAM).args(["convert", "--json"]).arg(path).output().unwrap();
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["entries"]
            .as_str()
            .unwrap()[..2]
            .to_string()
    };
    let mut all: Vec<String> = saves(home).into_iter().map(read).collect();
    all.sort();
    all
}

fn signal(terminal: &Terminal, name: &str) {
    let kill = format!("kill -{name} {}", terminal.child.process_id().unwrap());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[track_caller]
fn soon(what: &str, mut holds: impl FnMut() -> bool) {
    let held = (0..3000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        holds()
    });
    assert!(held, "never {what}");
}

fn is_cooked(master: &dyn portable_pty::MasterPty) -> bool {
    master.get_termios().is_some_and(|modes| format!("{:?}", modes.local_flags).contains("ICANON"))
}

fn is_restored(terminal: &mut Terminal) -> bool {
    let screen = terminal.parser.screen();
    let cooked = is_cooked(&*terminal.master);
    let modes = [screen.alternate_screen(), screen.bracketed_paste(), screen.hide_cursor()];
    cooked && modes == [false; 3] && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
}

fn exit_code(terminal: &mut Terminal) -> u32 {
    terminal.until("ended", |terminal| terminal.child.try_wait().unwrap().is_some());
    terminal.until("quiet", |terminal| !terminal.read(Duration::from_millis(50)));
    terminal.child.wait().unwrap().exit_code()
}

#[test]
fn a_game_is_played_resumed_undone_and_finished() {
    let home = TempDir::new().unwrap();
    let mut first = launch(&home, &[EASY]);
    assert!(!is_restored(first.press(&format!("6{RIGHT}9")).sees("┃  9  ┃")));
    assert_eq!(exit_code(first.press("q")), 0);
    assert!(is_restored(&mut first));
    let mut second = launch(&home, &[]);
    second
        .sees("┃  9  ┃")
        .press("u")
        .until("undone", |terminal| !terminal.parser.screen().contents().contains("┃  9  ┃"));
    second.press("a\x1b[B\r").sees("Solved!").press("\x03");
    assert_eq!((exit_code(&mut second), entries(home.path())), (0, vec!["69".into()]));
}

#[test]
fn a_signal_saves_and_restores() {
    for name in ["TERM", "HUP", "INT"] {
        let home = TempDir::new().unwrap();
        let mut terminal = launch(&home, &[EASY]);
        signal(terminal.press("4").sees("┃  4  ┃"), name);
        assert_eq!(
            (exit_code(&mut terminal), entries(home.path())),
            (0, vec!["4.".into()]),
            "{name}"
        );
        assert!(is_restored(&mut terminal), "{name}");
    }
}

#[test]
fn a_closed_terminal_ends_the_game_with_its_move_saved() {
    use std::io::Write;

    // Nothing reads the terminal here, since a reader would keep it open. Its buffer holds the
    // first frames.
    let home = TempDir::new().unwrap();
    let pair = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut child = pair
        .slave
        .spawn_command(command(PROGRAM, home.path(), &["--theme", "none", EASY]))
        .unwrap();
    let mut keys = pair.master.take_writer().unwrap();
    soon("raw", || !is_cooked(&*pair.master));
    keys.write_all(b"4").unwrap();
    soon("saved", || !saves(home.path()).is_empty());
    drop((pair, keys));
    soon("ended", || child.try_wait().unwrap().is_some());
    assert_eq!((child.wait().unwrap().exit_code(), entries(home.path())), (0, vec!["4.".into()]));
}

#[test]
fn one_ctrl_z_hands_the_terminal_to_the_shell_even_through_a_wrapper() {
    let home = TempDir::new().unwrap();
    let script =
        r#"set -m; sh -c '"$0" "$1"; true' "$0" "$1"; echo "back in the shell"; read line; fg"#;
    let mut terminal = shell(&home, script);
    terminal.sees("? help").press("4\x1a").sees("back in the shell").until("restored", is_restored);
    assert_eq!(entries(home.path()), ["4."]);
    terminal.press("\n").sees("┃  4  ┃").press(&format!("{RIGHT}9")).sees("┃  9  ┃").press("q");
    assert_eq!(exit_code(&mut terminal), 0);
}

#[test]
fn with_no_shell_to_return_to_ctrl_z_plays_on() {
    let home = TempDir::new().unwrap();
    let mut terminal = launch(&home, &[EASY]);
    terminal.press("\x1a").until("in again", |own| {
        memchr::memmem::find_iter(&own.written, b"\x1b[?1049h").count() == 2
    });
    terminal.press("4").sees("┃  4  ┃");
}

#[test]
fn a_terminal_that_does_not_read_keeps_nothing_from_being_saved_or_ended() {
    use std::io::Write;

    // Nothing reads the terminal here, and each Ctrl-L asks for a whole frame of a large board.
    let home = TempDir::new().unwrap();
    let size = portable_pty::PtySize { rows: 110, cols: 400, ..Default::default() };
    let pair = portable_pty::native_pty_system().openpty(size).unwrap();
    let mut child = pair.slave.spawn_command(command(PROGRAM, home.path(), &[EASY])).unwrap();
    let mut keys = pair.master.take_writer().unwrap();
    soon("raw", || !is_cooked(&*pair.master));
    for _ in 0..20 {
        keys.write_all(b"\x0c").unwrap();
        std::thread::sleep(Duration::from_millis(10));
    }
    keys.write_all(b"4").unwrap();
    soon("saved", || !saves(home.path()).is_empty());
    let kill = format!("kill -TERM {}", child.process_id().unwrap());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    soon("ended", || child.try_wait().unwrap().is_some());
    assert_eq!(entries(home.path()), ["4."]);
}

/// Runs the command that the terminal shows, in a home with room, and gives the save that it makes.
fn rescued(terminal: &Terminal) -> serde_json::Value {
    let written = String::from_utf8_lossy(&terminal.written);
    let code = written.split_whitespace().rfind(|word| word.starts_with("sudoku-tui:")).unwrap();
    let home = TempDir::new().unwrap();
    assert_eq!(exit_code(launch(&home, &[code]).press("q")), 0);
    serde_json::from_slice(&fs::read(&saves(home.path())[0]).unwrap()).unwrap()
}

#[test]
fn line_mode_with_no_room_hands_over_the_game_at_its_end_and_on_a_signal() {
    let home = TempDir::new().unwrap();
    for by_a_signal in [false, true] {
        let mut terminal = shell(&home, r#"ulimit -f 0; exec "$0" --plain "$1""#);
        terminal.press("1 1 4\n").sees("not being saved");
        if by_a_signal {
            signal(&terminal, "TERM")
        } else {
            _ = terminal.press("quit\n")
        }
        assert_eq!(exit_code(&mut terminal), 2);
        assert!(rescued(&terminal)["entries"].as_str().unwrap().starts_with("4."));
    }
}

#[test]
fn a_chosen_theme_outranks_no_color_and_sixteen_colours_are_sent_as_such() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.toml"), "theme = \"16\"").unwrap();
    let mut terminal = shell(&home, r#"NO_COLOR=1 exec "$0" "$1""#);
    let written = String::from_utf8_lossy(&terminal.sees("? help").written).into_owned();
    assert!(written.contains("[36") && !written.contains("8;5;"));
}

#[test]
fn line_mode_stages_its_hints_at_a_terminal_and_answers_in_a_line() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.toml"), "line-mode-board = false").unwrap();
    let mut terminal = shell(&home, r#"exec "$0" --plain "$1""#);
    terminal.press("hint\n").sees("Look at").press("hint\n").sees("Where can");
    assert!(!terminal.parser.screen().contents().contains("Put "));
    terminal.press("hint\n").sees("Put ").press("1 1 6\n").sees("Put 6 in row 1, column 1.");
    terminal.press("row 1\n").sees("Row 1: 6, blank, 7,").press("marks 1 1\n").sees("has your 6");
    terminal.press("check\n").sees("right so far").press("new medium\n").sees("A new medium game");
}

#[test]
fn a_kill_at_any_moment_leaves_the_save_whole() {
    for round in 1..=6 {
        let home = TempDir::new().unwrap();
        let mut terminal = launch(&home, &[EASY]);
        terminal.press(&format!("4{RIGHT} ")).until("saved", |_| saves(home.path()).len() == 1);
        terminal.press(&"59".repeat(40)).read(Duration::from_millis(round));
        signal(&terminal, "KILL");
        assert_eq!(entries(home.path()), ["4."]);
    }
}

#[test]
fn with_no_room_on_the_disk_play_goes_on_and_quitting_hands_over_the_game() {
    let home = TempDir::new().unwrap();
    let mut terminal = shell(&home, r#"ulimit -f 0; exec "$0" "$1""#);
    terminal
        .sees("? help")
        .press("4")
        .sees("The game is not")
        .press(&format!("{RIGHT}9"))
        .sees("┃  9  ┃")
        .press(&format!("{RIGHT}{RIGHT}x1q"));
    assert_eq!((exit_code(&mut terminal), saves(home.path())), (2, vec![]));
    let save = rescued(&terminal);
    assert!(save["entries"].as_str().unwrap().starts_with("49."));
    assert_eq!(save["moves"][2]["cells"][0]["box_marks"], "1");
}

#[test]
fn saving_resumes_when_the_folder_can_be_written() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("saves"), "").unwrap();
    let mut terminal = launch(&home, &[EASY]);
    terminal.press("4").sees("The game is not");
    fs::remove_file(home.path().join("saves")).unwrap();
    terminal.sees("Saving works again");
    assert_eq!(entries(home.path()), ["4."]);
}

#[test]
fn damaged_files_are_reported_and_kept_and_the_game_starts() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    fs::write(home.path().join("saves/old.json"), "{\"format\":\"sudoku-tui\",").unwrap();
    fs::write(home.path().join("settings.toml"), "\ntimer = 3").unwrap();
    launch(&home, &[]).sees("settings.toml").sees("old.json");
    assert_eq!(
        fs::read_to_string(home.path().join("set-aside/old.json")).unwrap(),
        "{\"format\":\"sudoku-tui\","
    );
    assert_eq!(fs::read_to_string(home.path().join("settings.toml")).unwrap(), "\ntimer = 3");
}

#[test]
fn two_copies_keep_their_own_games() {
    let home = TempDir::new().unwrap();
    let mut first = launch(&home, &[EASY]);
    first.press("4").until("saved", |_| saves(home.path()).len() == 1);
    let mut second = launch(&home, &[saves(home.path())[0].to_str().unwrap()]);
    second.sees("another window").press("5q");
    first.press(&format!("{RIGHT}9q"));
    assert_eq!([&mut first, &mut second].map(exit_code), [0, 0]);
    assert_eq!(entries(home.path()), ["49", "5."]);
}

#[test]
fn a_piped_puzzle_a_paste_and_a_click_all_arrive() {
    let home = TempDir::new().unwrap();
    let mut terminal = shell(&home, r#"echo "$1" | "$0" -"#);
    terminal
        .sees("│  7  │")
        .press("\x1b[<0;13;4M4")
        .sees("┃  4 !┃  7  │")
        .press(&format!("\x1b[200~{}\x1b[201~", ".".repeat(81)))
        .sees("several solutions");
}

#[test]
fn no_color_sends_no_colour_and_keeps_the_givens_bold() {
    let home = TempDir::new().unwrap();
    let mut terminal = shell(&home, r#"NO_COLOR=1 exec "$0" "$1""#);
    let screen = terminal.sees("? help").parser.screen();
    let mut cells =
        (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    assert!(
        cells.all(|cell| cell.fgcolor() == vt100::Color::Default
            && cell.bgcolor() == vt100::Color::Default)
    );
    assert!(screen.cell(3, 18).unwrap().bold());
}

#[test]
fn a_resize_changes_the_layout() {
    let home = TempDir::new().unwrap();
    let mut terminal = launch(&home, &[EASY]);
    for (cols, rows, shown) in
        [(120, 40, "│───────┼"), (30, 10, "Too small"), (40, 20, "┃   │ 7 │")]
    {
        terminal
            .parser
            .screen_mut()
            .set_size(u16::try_into(rows).unwrap(), u16::try_into(cols).unwrap());
        terminal.master.resize(portable_pty::PtySize { rows, cols, ..Default::default() }).unwrap();
        terminal.sees(shown);
    }
}

#[test]
fn the_example_games_open_and_are_left_unchanged() {
    let examples = saves(Path::new(env!("CARGO_MANIFEST_DIR")));
    assert!(examples.len() >= 3);
    for path in examples {
        let home = TempDir::new().unwrap();
        let before = fs::read(&path).unwrap();
        exit_code(launch(&home, &[path.to_str().unwrap()]).press("h").sees("Hint").press("\rq"));
        assert_eq!((fs::read(&path).unwrap(), saves(home.path()).len()), (before, 1));
    }
}

#[test]
fn a_stopped_game_that_is_told_to_end_ends_without_taking_the_terminal_again() {
    let home = TempDir::new().unwrap();
    let mut terminal = launch(&home, &[EASY]);
    terminal.press("\x1a").until("restored", is_restored).written.clear();
    signal(&terminal, "TERM");
    terminal.until("ended", |terminal| {
        let kill = format!("kill -CONT {}", terminal.child.process_id().unwrap());
        Command::new("sh").args(["-c", &kill]).output().unwrap();
        terminal.child.try_wait().unwrap().is_some()
    });
    assert_eq!((exit_code(&mut terminal), terminal.written.len()), (0, 0));
}

#[test]
fn a_paste_that_arrives_as_keys_is_a_puzzle_and_no_move() {
    let home = TempDir::new().unwrap();
    let mut terminal = launch(&home, &[EASY]);
    let other = "100050008400001030069200040000300001001000700800009000030005860080600002600080009";
    let rows: Vec<&str> = (0..9).map(|row| &other[9 * row..][..9]).collect();
    assert_eq!(exit_code(terminal.press(&rows.join("\r")).sees("┃  1  ┃").press("q")), 0);
    let [save] = &saves(home.path())[..] else { panic!("the first game has a move") };
    let save: serde_json::Value = serde_json::from_slice(&fs::read(save).unwrap()).unwrap();
    assert_eq!(save["givens"], other.replace('0', "."));
    assert_eq!(save["moves"], serde_json::json!([]));
}
