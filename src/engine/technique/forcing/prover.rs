//! Refutes a false candidate with one level of assumption, with two, or with as many as it takes.

use super::refutation::{Line, Refutation};
use super::trial::Trial;
use crate::engine::control::SearchControl;
use crate::engine::grid::{Candidate, CandidateSet, DigitSet};

/// Refutes `assumed` by what follows directly, or else leaves `trial` at the position that it leads
/// to.
pub fn follow(
    trial: &mut Trial,
    assumed: Candidate,
    digits: DigitSet,
    lines: &mut Vec<Line>,
) -> Option<Refutation> {
    let before = trial.possible;
    trial.place(assumed);
    lines.clear();
    trial
        .propagate(digits, lines)
        .then(|| Refutation::trimmed(&before, assumed, lines, trial.rules))
}

/// The direct refutations of `suspects`, shortest first.
pub fn probe(trial: &Trial, mut suspects: CandidateSet) -> Vec<Refutation> {
    let mut found = Vec::new();
    let mut lines = Vec::new();
    for suspect in suspects.iter() {
        if suspects.contains(suspect) {
            let mut reached = *trial;
            match follow(&mut reached, suspect, DigitSet::ALL, &mut lines) {
                Some(refutation) => found.push(refutation),
                // What follows from a harmless assumption is harmless too.
                None => {
                    suspects -=
                        CandidateSet::from_fn(|digit| reached.possible[digit] - reached.open)
                }
            }
        }
    }
    found.sort_by_key(|refutation| refutation.links);
    found
}

/// Of the rules whose members are all refuted or `excused`, the refuted members of the cheapest,
/// cheapest first.
pub fn cheapest_rule<'a>(
    trial: &Trial,
    found: &'a [Refutation],
    excused: &CandidateSet,
) -> Option<Vec<&'a Refutation>> {
    let mut links = [None; 729];
    for candidate in excused.iter() {
        links[candidate.index()] = Some(0);
    }
    for refutation in found.iter() {
        links[refutation.assumed.index()] = Some(refutation.links);
    }
    let priced = trial.open_rules().filter_map(|(_, members)| {
        let total: usize =
            members.clone().map(|member| links[member.index()]).sum::<Option<_>>()?;
        (total > 0).then_some((total, members))
    });
    let members: CandidateSet = priced.min_by_key(|&(total, _)| total)?.1.collect();
    Some(found.iter().filter(|refutation| members.contains(refutation.assumed)).collect())
}

/// The candidates of `suspects` with the size of their smallest rule: small rules first, and among
/// those the candidates from which most follows.
pub fn by_promise(trial: &Trial, suspects: &CandidateSet) -> Vec<(usize, Candidate)> {
    let mut smallest = [usize::MAX; 729];
    for (_, members) in trial.open_rules() {
        let size = members.clone().count();
        for member in members {
            smallest[member.index()] = size.min(smallest[member.index()]);
        }
    }
    let mut lines = Vec::new();
    let mut ranked: Vec<(usize, Candidate)> =
        suspects.iter().map(|suspect| (smallest[suspect.index()], suspect)).collect();
    ranked.sort_by_cached_key(|&(size, suspect)| {
        let mut reached = *trial;
        let left = follow(&mut reached, suspect, DigitSet::ALL, &mut lines)
            .map_or(reached.possible.len(), |_| 0);
        left + 12 * size
    });
    ranked
}

/// What may be done inside a branch when nothing more follows directly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inside {
    /// Apply the refutations that are direct.
    Probe,
    /// The same, and when there are none, refute some candidate in the same way.
    ProbeThenSplit,
    /// Only split, on a rule with the fewest members.
    Split,
}

/// Refutes `assumed` with further assumptions inside the branch.
///
/// `None` if that is not enough, if the assumption is true, or if the search is cancelled.
pub fn refute(
    trial: &Trial,
    assumed: Candidate,
    method: Inside,
    control: &SearchControl,
) -> Option<Refutation> {
    let mut inside = *trial;
    let mut lines = Vec::new();
    if let Some(direct) = follow(&mut inside, assumed, DigitSet::ALL, &mut lines) {
        return Some(direct);
    }
    loop {
        let live = inside.live();
        control.check_in(live.len() as u64).ok()?;
        let mut found = if method == Inside::Split { Vec::new() } else { probe(&inside, live) };
        if found.is_empty() && method != Inside::Probe {
            let split = match method {
                Inside::Split => inside
                    .open_rules()
                    .min_by_key(|(_, members)| members.clone().count())?
                    .1
                    .next()?,
                _ => by_promise(&inside, &live).first()?.1,
            };
            found.push(refute(&inside, split, method, control)?);
        }
        let finishing = cheapest_rule(&inside, &found, &CandidateSet::EMPTY);
        let finishes = finishing.is_some();
        let open = inside.open;
        for inner in finishing.unwrap_or_else(|| found.iter().collect()) {
            if inside.live().contains(inner.assumed) {
                inside.possible.remove(inner.assumed);
                lines.push(Line::Nested(Box::new(inner.clone())));
                if inside.propagate(DigitSet::ALL, &mut lines) {
                    return Some(Refutation::trimmed(
                        &trial.possible,
                        assumed,
                        &lines,
                        trial.rules,
                    ));
                }
            }
            // After a placement the refutations still to be applied may have shorter forms.
            if !finishes && inside.open != open {
                break;
            }
        }
        if found.is_empty() {
            return None;
        }
    }
}
