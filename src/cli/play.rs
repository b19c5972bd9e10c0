use super::*;
pub fn run(_: &args::Play) -> io::Result<Outcome> {
    Ok(Outcome::Fine)
}
