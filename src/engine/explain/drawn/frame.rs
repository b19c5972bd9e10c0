//! One moment of an explanation.

use super::picture::{Mark, Picture};
use crate::engine::proof::Inference;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Prose,
    /// One link of a chain, or one line of a branch.
    Link,
}

/// A sentence or two with its picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub tone: Tone,
    pub text: String,
    pub picture: Picture,
    /// A nested argument that this frame sums up.
    pub folded: Vec<Frame>,
}

impl Frame {
    pub fn link(text: String, picture: Picture) -> Self {
        Self { tone: Tone::Link, text, picture, folded: Vec::new() }
    }

    pub fn prose(text: impl Into<String>, picture: &Picture) -> Self {
        Self { tone: Tone::Prose, ..Self::link(text.into(), picture.clone()) }
    }

    /// Some paragraphs, all over one picture.
    pub(super) fn over(
        picture: &Picture,
        paragraphs: impl IntoIterator<Item = String>,
    ) -> Vec<Self> {
        paragraphs.into_iter().map(|text| Self::prose(text, picture)).collect()
    }

    /// Draws the conclusion too, except on a candidate that the frame takes as true or false,
    /// or that a link is colouring.
    pub(super) fn show_conclusion(&mut self, proof: &Inference) {
        let mut concluded = self.picture.clone().concluding(proof);
        for &(candidate, mark) in &self.picture.marks {
            let is_colouring = self.tone == Tone::Link && matches!(mark, Mark::Side(_));
            if is_colouring || matches!(mark, Mark::On | Mark::Off) {
                concluded = concluded.marking([candidate], mark);
            }
        }
        self.picture = concluded;
        for nested in self.folded.iter_mut() {
            nested.show_conclusion(proof);
        }
    }
}
