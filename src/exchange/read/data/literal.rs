//! Making JSON of a literal in another language, line for line. Commas are optional in it, and any
//! kind of bracket serves for a list or an object.

use serde::de::IgnoredAny;
use serde_json::Value;

use crate::exchange::read::brackets::{starts_comment, string_length};

/// A bracket that is open.
struct Open {
    /// Where it stands in the JSON.
    at: usize,
    items: usize,
    is_object: bool,
    /// The last thing in it is a name.
    awaits_value: bool,
}

impl Open {
    /// Writes what must stand before the next name or value.
    fn separate(&mut self, json: &mut Vec<u8>, is_name: bool) {
        if self.items == 0 && is_name {
            self.is_object = true;
            json[self.at] = b'{';
        }
        match (self.awaits_value, is_name) {
            (true, false) => {}
            (true, true) => json.extend(b"null,"),
            (false, _) if self.items > 0 => json.push(b','),
            (false, _) => {}
        }
        if self.is_object && !is_name && !self.awaits_value {
            json.extend(b"\"\":");
        }
        self.items += 1;
        self.awaits_value = is_name;
    }

    fn close(self, json: &mut Vec<u8>, bracket: char) {
        if self.is_object {
            json.extend(if self.awaits_value { "null}" } else { "}" }.bytes());
        } else if bracket == '}' && self.items == 0 {
            json[self.at] = b'{';
            json.push(b'}');
        } else if bracket == ')' && self.items == 1 {
            // As in `Some(5)` and `array([5, 3])`.
            json[self.at] = b' ';
        } else {
            json.push(b']');
        }
    }
}

fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | ':' | '，')
}

pub fn to_json(mut rest: &str) -> String {
    let mut json = Vec::new();
    let mut open: Vec<Open> = Vec::new();
    while let Some(first) = rest.chars().next() {
        let is_comment = starts_comment(rest.as_bytes());
        let is_mark = |next| is_filler(next) || "[]{}()".contains(next);
        let length = match first {
            _ if is_comment => rest.find('\n'),
            '"' | '\'' => Some(string_length(rest.as_bytes())),
            _ if is_mark(first) => Some(first.len_utf8()),
            _ => rest.find(|next| is_mark(next) || "\"'".contains(next)),
        };
        let token;
        (token, rest) = rest.split_at(length.unwrap_or(rest.len()));
        match (first, open.last_mut()) {
            ('\n', _) => json.push(b'\n'),
            ('[' | '{' | '(', outer) => {
                if let Some(outer) = outer {
                    outer.separate(&mut json, false);
                }
                open.push(Open { at: json.len(), items: 0, is_object: false, awaits_value: false });
                json.push(b'[');
            }
            (']' | '}' | ')', _) => {
                if let Some(inner) = open.pop() {
                    inner.close(&mut json, first);
                }
            }
            // The `array` of `array([...])` and the `vec!` of `vec![...]` are not values.
            _ if is_comment
                || is_filler(first)
                || first.is_alphabetic() && rest.starts_with(['(', '[']) => {}
            (_, Some(outer)) if !rest.trim_start_matches([' ', '\t']).starts_with(':') => {
                outer.separate(&mut json, false);
                let is_json = serde_json::from_str::<IgnoredAny>(token).is_ok();
                json.extend(if is_json { token.into() } else { string(token) }.bytes());
            }
            (_, Some(outer)) if outer.is_object || outer.items == 0 => {
                outer.separate(&mut json, true);
                json.extend(string(token).bytes().chain([b':']));
            }
            _ => {}
        }
    }
    // The text may end in a string that hides its last brackets.
    while let Some(inner) = open.pop() {
        inner.close(&mut json, ']');
    }
    String::from_utf8(json).unwrap_or_default()
}

/// A word or a string in any quotes, as a JSON string.
fn string(token: &str) -> String {
    let text =
        serde_json::from_str(token).unwrap_or_else(|_| token.trim_matches(['"', '\'']).into());
    Value::String(text).to_string()
}
