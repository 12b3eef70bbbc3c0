//! Four populations, each judged together with the best of the other three.

use evoforge::internal::Random;

use super::brief::Brief;
use super::genes::{Genes, PARTS, Part, Placement, behaviours};
use super::layout::{Layout, Scene};
use crate::game::Level;
use crate::play::trial;

pub(crate) struct Coevolution {
    brief: Brief,
    random: Random,
    /// In the order of [`PARTS`], each with its fittest first.
    pub(super) populations: [Vec<Genes>; 4],
    /// Those of the fittest.
    layout: Layout,
    placement: Placement,
    generation: usize,
}

impl Coevolution {
    pub fn new(brief: Brief, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let mut populate = |part: Part, layout: Option<&Layout>| -> Vec<Genes> {
            (0..brief.population).map(|_| part.random(&brief, layout, &mut random)).collect()
        };
        let mut levels = populate(Part::Level, None);
        // With no placement to judge them by yet, the one with the largest island leads.
        levels.sort_by_cached_key(|genes| usize::MAX - Layout::of(genes, brief.frame).island.len());
        let layout = Layout::of(&levels[0], brief.frame);
        let [zonings, placements, rulesets] = [Part::Zoning, Part::Placement, Part::Ruleset]
            .map(|part| populate(part, Some(&layout)));
        let placement = Placement::of(&placements[0], &brief);
        let populations = [levels, zonings, placements, rulesets];
        Self { brief, random, populations, layout, placement, generation: 0 }
    }

    pub fn brief(&self) -> &Brief {
        &self.brief
    }

    pub fn generation(&self) -> usize {
        self.generation
    }

    /// One generation of each population in turn.
    pub fn step(&mut self) {
        let evolving = if self.brief.behaviours.is_some() { &PARTS[..3] } else { &PARTS };
        for &part in evolving {
            if self.generation > 0 {
                self.breed(part);
            }
            self.rank(part);
        }
        self.generation += 1;
    }

    /// The fittest of each population, together.
    pub fn best(&self) -> Level {
        let behaviours = behaviours(self.fittest(Part::Ruleset), &self.brief);
        Scene::new(&self.layout, &self.placement).level(self.fittest(Part::Zoning), &behaviours)
    }

    pub(super) fn fittest(&self, part: Part) -> &Genes {
        &self.populations[part as usize][0]
    }

    fn parents(&self) -> usize {
        (self.brief.population / 4).max(2)
    }

    /// Replaces all but the parents with their offspring.
    fn breed(&mut self, part: Part) {
        let parents = self.parents();
        let members = &mut self.populations[part as usize];
        for index in parents..members.len() {
            let [mother, father] = [(); 2].map(|()| &members[self.random.below(parents)]);
            let cut = self.random.below(mother.len());
            let mut child = [&mother[..cut], &father[cut..]].concat();
            let gene = self.random.below(child.len());
            child[gene] = part.draw(gene, &self.brief, Some(&self.layout), &mut self.random);
            members[index] = child;
        }
    }

    /// Parents are judged afresh, since the other parts have moved on. They win ties, which keeps
    /// a part from drifting away under those that have adapted to it.
    fn rank(&mut self, part: Part) {
        let members = std::mem::take(&mut self.populations[part as usize]);
        let mut judged: Vec<(f32, Genes)> = Vec::with_capacity(members.len());
        for genes in members {
            let is_perfect = |it: &&(f32, Genes)| it.0 >= self.brief.weights.rules;
            // Play-throughs are slow, and nothing can displace parents that are all perfect.
            let is_settled =
                part == Part::Ruleset && judged.iter().filter(is_perfect).count() >= self.parents();
            let fitness = match judged.iter().find(|(_, other)| *other == genes) {
                _ if is_settled => f32::MIN,
                Some(twin) => twin.0,
                None => self.judge(part, &genes),
            };
            judged.push((fitness, genes));
        }
        judged.sort_by(|a, b| b.0.total_cmp(&a.0));
        self.populations[part as usize] = judged.into_iter().map(|(_, genes)| genes).collect();
        match part {
            Part::Level => self.layout = Layout::of(self.fittest(part), self.brief.frame),
            Part::Placement => self.placement = Placement::of(self.fittest(part), &self.brief),
            Part::Zoning | Part::Ruleset => {}
        }
    }

    fn judge(&self, part: Part, genes: &[u16]) -> f32 {
        let Brief { weights, island_cells, path_cells, .. } = &self.brief;
        match part {
            Part::Level => {
                let layout = Layout::of(genes, self.brief.frame);
                let scene = Scene::new(&layout, &self.placement);
                weights.level(&scene, *island_cells) + weights.path(&scene, *path_cells)
            }
            Part::Zoning => weights.zoning(&self.layout, genes),
            Part::Placement => {
                let placement = Placement::of(genes, &self.brief);
                let scene = Scene::new(&self.layout, &placement);
                weights.placement(&scene) + weights.path(&scene, *path_cells)
            }
            Part::Ruleset => {
                let scene = Scene::new(&self.layout, &self.placement);
                weights
                    .ruleset(&trial(scene.play(&behaviours(genes, &self.brief)), scene.from_exit))
            }
        }
    }
}
