//! The answer of one test for padding.

/// What is wrong with a proof, if anything.
pub type Finding = Result<(), &'static str>;

pub fn require(holds: bool, fault: &'static str) -> Finding {
    if holds { Ok(()) } else { Err(fault) }
}
