//! Steps and ratings as JSON has them.

use serde::{Deserialize, Serialize};

use super::clean_text;
use crate::engine::explain::explain;
use crate::engine::grid::{Candidate, CandidateSet, Grid};
use crate::engine::proof::{Inference, Rejection, check_padding};
use crate::engine::rating::Rating;
use crate::engine::technique::{Family, Step, Technique};

/// A step as the commands write it and `verify` reads it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrittenStep {
    pub technique: String,
    pub family: Family,
    pub place: Vec<Candidate>,
    pub eliminate: Vec<Candidate>,
    #[serde(default)]
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notation: Option<String>,
    pub proof: Inference,
}

/// Why a written step does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepFault {
    /// Its JSON is not a step's.
    #[error("{}", clean_text(.0))]
    Malformed(String),
    #[error("there is no technique called {:?}", clean_text(.0))]
    UnknownTechnique(String),
    #[error("{} is not in the family {}", .0.id(), .1)]
    WrongFamily(Technique, Family),
    #[error("its proof concludes something else")]
    OtherConclusion,
    #[error("{0}")]
    Rejected(Rejection),
}

impl WrittenStep {
    pub fn new(grid: &Grid, step: &Step) -> Self {
        let explanation = explain(grid, step);
        Self {
            technique: step.technique.id().into(),
            family: step.technique.family(),
            place: step.proof.placed().collect(),
            eliminate: step.proof.eliminated().collect(),
            text: explanation.text,
            notation: explanation.notation,
            proof: step.proof.clone(),
        }
    }

    /// Checks the step against `grid` and applies it, or says what is wrong with it.
    pub fn replay(self, grid: &mut Grid, unique: bool) -> Result<(), StepFault> {
        let Some(technique) = Technique::from_id(&self.technique) else {
            return Err(StepFault::UnknownTechnique(self.technique));
        };
        if technique.family() != self.family {
            return Err(StepFault::WrongFamily(technique, self.family));
        }
        if CandidateSet::from_iter(self.place) != self.proof.placed().collect()
            || CandidateSet::from_iter(self.eliminate) != self.proof.eliminated().collect()
        {
            return Err(StepFault::OtherConclusion);
        }
        let step = Step { technique, proof: self.proof };
        step.check(grid, unique).map_err(StepFault::Rejected)?;
        check_padding(grid, technique.shape(), &step.proof).map_err(StepFault::Rejected)?;
        step.apply(grid);
        Ok(())
    }
}

/// The rating as JSON and the library give it: none past the scale's last row.
pub fn rating_as_number(rating: Rating) -> Option<f64> {
    (!rating.is_off_scale()).then(|| f64::from(rating.tenths()) / 10.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::technique::tests::steps;

    #[test]
    fn a_step_of_every_technique_replays() {
        for (mut grid, step) in steps() {
            assert_eq!(WrittenStep::new(&grid, &step).replay(&mut grid, true), Ok(()), "{step:?}");
        }
    }

    #[test]
    fn a_refutation_wrapped_in_itself_is_no_nested_chain() {
        let (mut grid, step) =
            steps().find(|(_, step)| step.technique == Technique::DynamicChain).unwrap();
        let mut written = WrittenStep::new(&grid, &step);
        written.technique = Technique::NestedChain.id().into();
        written.proof.branches[0].lines = vec![step.proof];
        assert!(written.replay(&mut grid, true).unwrap_err().to_string().contains("padded"));
    }
}
