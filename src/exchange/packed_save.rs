//! A save as one word that needs no quotes in any shell: compressed with zlib, in base 64.

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::{deflate, inflate};

use super::Fault;

const PREFIX: &str = "sudoku-tui:";
/// What zlib's header makes a code start with. It tells one from this program's messages.
const CODE_START: char = 'e';
const MAX_INFLATED_BYTES: usize = 32 << 20;

pub fn pack_save(json: &str) -> String {
    let packed = deflate::compress_to_vec_zlib(json.as_bytes(), 9);
    format!("{PREFIX}{}", BASE64URL_NOPAD.encode(&packed))
}

/// The save in `word`, if it is such a code.
pub fn unpack_save(word: &str) -> Option<Result<String, Fault>> {
    let code = word.strip_prefix(PREFIX).filter(|code| code.starts_with(CODE_START))?;
    let unpack = || {
        let packed = BASE64URL_NOPAD.decode(code.as_bytes()).ok()?;
        let json = inflate::decompress_to_vec_zlib_with_limit(&packed, MAX_INFLATED_BYTES).ok()?;
        String::from_utf8(json).ok()
    };
    Some(unpack().ok_or(Fault::DamagedCode("sudoku-tui")))
}
