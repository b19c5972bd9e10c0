//! Keeps the parts of the manual that come from code in step with it. `UPDATE_DOCS=1 cargo test`
//! rewrites them.

use clap::CommandFactory;

use super::args::Arguments;
use crate::manual::assert_section;
use crate::terminal::keymap::{ACTIONS, Action};

#[test]
fn the_table_of_keys_is_current() {
    let mut table = "| Keys | Does | Name in the settings |\n|---|---|---|\n".to_string();
    for row in ACTIONS {
        let keys: Vec<String> = row.default_keys.split(' ').map(|key| format!("`{key}`")).collect();
        table += &match row.action {
            Action::Digit(digit) if digit.get() > 1 => continue,
            Action::Digit(_) => {
                "| `1` to `9` | enter or mark that digit | `digit-1` to `digit-9` |\n".into()
            }
            _ => format!("| {} | {} | `{}` |\n", keys.join(" "), row.help, row.name),
        };
    }
    assert_section("manual/keys.md", "keys", &table);
}

#[test]
fn the_settings_file_shown_is_the_one_written() {
    assert_section(
        "manual/settings.md",
        "settings",
        &format!("```toml\n{}```\n", include_str!("../../../assets/settings.toml")),
    );
}

#[test]
fn the_table_of_options_is_current() {
    let program = Arguments::command();
    program.clone().debug_assert();
    let mut table = "| Command | Option | Does |\n|---|---|---|\n".to_string();
    for command in std::iter::once(&program).chain(program.get_subcommands()) {
        let name = if command.get_name() == program.get_name() {
            "(the game)".into()
        } else {
            format!("`{}`", command.get_name())
        };
        for option in command
            .get_arguments()
            .filter(|option| !["json", "jobs"].contains(&option.get_id().as_str()))
        {
            let Some(long) = option.get_long() else { continue };
            let short = option.get_short().map(|short| format!("`-{short}`, ")).unwrap_or_default();
            let listed =
                option.get_action().takes_values() && !option.is_hide_possible_values_set();
            let possible = if listed { option.get_possible_values() } else { Vec::new() };
            let values: Vec<_> =
                possible.iter().map(|value| format!("`{}`", value.get_name())).collect();
            let values =
                if values.is_empty() { String::new() } else { format!(": {}", values.join(", ")) };
            table += &format!(
                "| {name} | {short}`--{long}` | {}{values} |\n",
                option.get_help().unwrap()
            );
        }
    }
    assert_section("reference/commands.md", "options", &table);
}
