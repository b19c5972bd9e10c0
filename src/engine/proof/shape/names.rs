//! Shapes in words, as docs/reference/proofs.md defines them: "one house", "cells 2-16", "not
//! parallel".

use std::fmt;

use super::fish::Fish;
use super::{Requirement, Shape};

fn range(f: &mut fmt::Formatter<'_>, name: &str, least: usize, most: usize) -> fmt::Result {
    if least == most { write!(f, "{name} {least}") } else { write!(f, "{name} {least}-{most}") }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Not(other) => write!(f, "not {other}"),
            Self::Digits(count) => write!(f, "digits {count}"),
            Self::Colourings(count) => write!(f, "colourings {count}"),
            Self::Cells(least, most) => range(f, "cells", least, most),
            Self::Houses(least, most) => range(f, "houses", least, most),
            Self::Boxes(least, most) => range(f, "boxes", least, most),
            Self::Parts(least, most) => range(f, "parts", least, most),
            Self::Members(least, most) => range(f, "members", least, most),
            Self::Places(least, most) => range(f, "places", least, most),
            Self::Pivot(least, most) => range(f, "pivot", least, most),
            Self::Pattern(least, most) => range(f, "pattern", least, most),
            Self::Filled(least, most) => range(f, "filled", least, most),
            Self::Exits(least, most) => range(f, "exits", least, most),
            Self::Depth(least, most) => range(f, "depth", least, most),
            Self::Fish(Fish::Plain) => f.write_str("plain fish"),
            Self::Fish(Fish::Finned) => f.write_str("finned fish"),
            Self::Fish(Fish::Sashimi) => f.write_str("sashimi fish"),
            Self::Fish(Fish::Franken) => f.write_str("franken fish"),
            Self::Fish(Fish::FinnedFranken) => f.write_str("finned franken fish"),
            Self::LastCell => f.write_str("last cell"),
            Self::Parallel => f.write_str("parallel"),
            Self::OneHouse => f.write_str("one house"),
            Self::Subset => f.write_str("subset"),
            Self::Simple => f.write_str("simple"),
            Self::Chain => f.write_str("chain"),
            Self::Loop => f.write_str("loop"),
            Self::RemoteEnds => f.write_str("remote ends"),
            Self::Petals => f.write_str("petals"),
            Self::Witnesses => f.write_str("witnesses"),
            Self::SueDeCoq => f.write_str("sue de coq"),
            Self::OneExitDigit => f.write_str("one exit digit"),
            Self::ExitsInHouse => f.write_str("exits in house"),
            Self::TwoDigitPattern => f.write_str("two digit pattern"),
            Self::WholeGrid => f.write_str("whole grid"),
            Self::Refutation => f.write_str("refutation"),
            Self::Stepwise => f.write_str("stepwise"),
            Self::MWing => f.write_str("m wing"),
            Self::SWing => f.write_str("s wing"),
            Self::LWing => f.write_str("l wing"),
            Self::HWing => f.write_str("h wing"),
            Self::Extended => f.write_str("extended"),
            Self::Tridagon => f.write_str("tridagon"),
            Self::Fireworks => f.write_str("fireworks"),
            Self::LockedRing => f.write_str("locked ring"),
            Self::LockedCrossing => f.write_str("locked crossing"),
            Self::Exocet => f.write_str("exocet"),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Requirement::to_string).collect::<Vec<_>>().join(", "))
    }
}
