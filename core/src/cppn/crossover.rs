//! Crossover, with genes aligned by innovation.
//!
//! NEAT takes unmatched genes from the fitter parent, but here there is no fitness, and taking them
//! from both would double a network at every cross. So each node picks one parent, and brings that
//! parent's function and incoming links. A link that both parents have takes either one's weight.

use std::collections::{BTreeMap, VecDeque};

use super::{Link, Network, Node, NodeId, Variation};
use crate::random::Random;

impl Variation {
    pub fn cross(&self, parents: [&Network; 2], random: &mut Random) -> Network {
        let node_budget =
            parents.iter().map(|p| p.nodes.len()).fold(self.node_budget(), usize::max);
        let link_budget =
            parents.iter().map(|p| p.links.len()).fold(self.link_budget(), usize::max);
        let mut child = Child::default();
        let mut pending = VecDeque::new();
        for &id in self.ports.outputs {
            child.place_of(id);
            pending.push_back(id);
        }
        while let Some(id) = pending.pop_front() {
            let coin = usize::from(random.chance(0.5));
            let (donor, other, node) = [coin, 1 - coin]
                .into_iter()
                .find_map(|side| {
                    Some((parents[side], parents[1 - side], parents[side].node_index(id)?))
                })
                .expect("every pending node is in a parent");
            child.nodes.push(donor.nodes[node]);
            let place = child.place_of(id);
            let is_fed = child.fed_by(place);
            let links = &donor.links[donor.links.partition_point(|link| link.to < id)..];
            for &link in links.iter().take_while(|link| link.to == id) {
                let from_node = donor.node_index(link.from).is_some();
                let source = child.places.get(&link.from);
                let is_new = from_node && source.is_none();
                if child.links.len() == link_budget
                    || (is_new && child.readers.len() == node_budget)
                    || source.is_some_and(|&source| is_fed.get(source) == Some(&true))
                {
                    continue;
                }
                if is_new {
                    pending.push_back(link.from);
                }
                if from_node {
                    let source = child.place_of(link.from);
                    child.readers[source].push(place);
                }
                child.links.push(match other.link_index(link.from, id) {
                    Some(twin) if random.chance(0.3) => other.links[twin],
                    _ => link,
                });
            }
        }
        Network::new(child.nodes, child.links)
    }
}

#[derive(Default)]
struct Child {
    nodes: Vec<Node>,
    links: Vec<Link>,
    /// Every node that the child has or will have, with its place in `readers`.
    places: BTreeMap<NodeId, usize>,
    /// For each, the places of the nodes that read it.
    readers: Vec<Vec<usize>>,
}

impl Child {
    fn place_of(&mut self, id: NodeId) -> usize {
        *self.places.entry(id).or_insert_with(|| {
            self.readers.push(Vec::new());
            self.readers.len() - 1
        })
    }

    /// For each place, whether a link from it to `source` would close a cycle. The parents may order
    /// two nodes in opposite ways, so their links together can form one.
    fn fed_by(&self, source: usize) -> Vec<bool> {
        let mut reached = vec![false; self.readers.len()];
        reached[source] = true;
        let mut pending = vec![source];
        while let Some(place) = pending.pop() {
            let readers = self.readers[place].iter();
            pending.extend(readers.filter(|&&it| !std::mem::replace(&mut reached[it], true)));
        }
        reached
    }
}

#[cfg(test)]
mod tests {
    use super::super::mutation::tests::{VARIATION, evolved};
    use super::*;

    #[test]
    fn a_network_crossed_with_itself_is_unchanged() {
        let network = evolved(3, 100);
        assert_eq!(VARIATION.cross([&network, &network], &mut Random::new(0)), network);
    }

    #[test]
    fn every_gene_comes_from_a_parent_and_both_contribute() {
        let (a, b) = (evolved(1, 30), evolved(2, 30));
        let mut mixed = 0;
        for seed in 0..50 {
            let child = VARIATION.cross([&a, &b], &mut Random::new(seed));
            let from = |parent: &Network, link| parent.links.contains(link);
            assert!(child.links.iter().all(|link| from(&a, link) || from(&b, link)));
            let only = |parent| child.links.iter().all(|link| from(parent, link));
            mixed += usize::from(!only(&a) && !only(&b));
        }
        assert!(mixed >= 30, "{mixed} of 50 children mix their parents");
    }

    #[test]
    fn an_interbreeding_population_stays_valid_and_within_budget() {
        let mut random = Random::new(9);
        let mut population: Vec<Network> = (0..8).map(|seed| evolved(seed, 200)).collect();
        for round in 0..2000 {
            let parents = [(); 2].map(|()| &population[random.below(8)]);
            let mut child = VARIATION.cross(parents, &mut random);
            child.check(VARIATION.ports).unwrap();
            assert!(child.nodes.len() <= 30 && child.links.len() <= 120);
            (0..5).for_each(|_| VARIATION.mutate(&mut child, 1.0, &mut random));
            population[round % 8] = child;
        }
    }
}
