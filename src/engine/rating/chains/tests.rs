//! Each shortcut beside the search that it spares.

use super::graph::{Links, Literal};
use super::sieve::may_have_pattern;
use super::trail::{Tallies, Trail};
use super::*;
use crate::engine::rating::patterns::{Confinement, Plane};
use crate::engine::rating::tests::rated;
use crate::engine::rating::{Climb, Rating};

/// The position where the hardest fixture first needs chains within chains.
fn stalled() -> Graph {
    let (givens, solution, _) = rated().last().unwrap();
    let mut climb = Climb::new(&givens, &solution);
    assert_eq!(climb.up_to(Rating::from_tenths(94), &SearchControl::default()), Ok(None));
    Graph::new(&climb.marks)
}

fn singles(graph: &Graph, trail: &mut Trail) {
    trail.propagate(graph, Links::Mixed, &mut Tallies::new(graph));
}

fn literals(trail: &Trail) -> Vec<Literal> {
    trail.nodes().iter().map(|node| node.literal).collect()
}

/// The positions where the singles from each assumption run out.
fn stalls(graph: &Graph) -> impl Iterator<Item = Marks> {
    graph.literals().filter_map(|source| {
        let mut trail = Trail::default();
        let mut marks = graph.marks.clone();
        trail.assume(graph, source);
        singles(graph, &mut trail);
        for node in trail.nodes().iter() {
            marks.eliminate(graph.candidate(node.literal.id()));
        }
        trail.clash().is_none().then_some(marks)
    })
}

#[test]
fn the_sieve_and_the_memory_change_no_trail() {
    let graph = stalled();
    let mut remembered = InnerChains::default();
    for depth in [Depth::SimpleChains, Depth::Static] {
        let mut quick = Nester::new(&graph, depth, &mut remembered);
        let mut nested = 0;
        for source in graph.literals() {
            let mut fresh = InnerChains::default();
            let mut plain = Nester::new(&graph, depth, &mut fresh).without_sieve();
            let [mut one, mut other] = [Trail::default(), Trail::default()];
            one.assume(&graph, source);
            other.assume(&graph, source);
            quick.extend(&mut one);
            plain.extend(&mut other);
            nested += usize::from(other.nests());
            assert_eq!(literals(&one), literals(&other));
        }
        assert!(nested > 10);
    }
}

#[test]
fn no_new_pattern_is_missed() {
    use Confinement::*;
    let graph = stalled();
    let pairs = [Plane::Hidden, Plane::Naked, Plane::Fish].map(|plane| Subset(plane, 2));
    for kind in [Pointing, Claiming].into_iter().chain(pairs) {
        let has_one = |marks: &Marks| !kind.find(marks, Some(&graph.marks)).is_empty();
        let fruitful: Vec<Marks> = stalls(&graph).filter(has_one).collect();
        assert!(!fruitful.is_empty());
        assert!(fruitful.iter().all(|marks| may_have_pattern(marks, &graph.marks)));
    }
}

#[test]
fn dynamic_chains_in_a_narrowed_graph_are_those_of_a_full_search() {
    let outer = stalled();
    let orders = |findings: Findings| -> Vec<_> {
        findings.sorted().iter().map(|finding| (finding.order, finding.conclusion)).collect()
    };
    let mut found = 0;
    for marks in stalls(&outer).step_by(9) {
        let graph = Graph::new(&marks);
        let mut trails = Trails::default();
        let [mut quick, mut plain] = [(); 2].map(|()| Findings::for_each_conclusion(&graph));
        trails.find_dynamic(&outer.narrowed(&marks), &mut quick);
        for own in graph.literals() {
            trails.trace(&graph, own, |trail| singles(&graph, trail));
        }
        trails.read_all(&graph, 0..graph.len(), 85, &mut plain);
        let expected = orders(plain);
        found += expected.len();
        assert_eq!(orders(quick), expected);
    }
    assert!(found > 10);
}
