//! The default flower. The paper deforms a circle, so its petals are only lobes. Here each petal is a
//! surface of its own, which the network shapes and paints, and a few dials arrange them in rings.

mod coloring;
mod fields;
mod form;
mod habit;
mod heart;
mod markings;
mod petal;
mod pigment;
mod ring;
mod shader;

use serde::{Deserialize, Serialize};

use self::coloring::Coloring;
use self::fields::{Fields, VARIATION};
use self::form::Form;
use self::ring::Ring;
use super::grain::Grain;
use super::plant::{self, Flower, Foliage, Head};
use super::{render, sketch};
use crate::content::shader::Shader;
use crate::content::{Image, Mesh, Traits};
use crate::cppn::Network;
use crate::error::Result;
use crate::random::Random;
use crate::settings::{Breeding, Style};
use crate::species::genes::{Detail, Genes, Grow};
use crate::species::look::Look;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Botanical {
    form: Form,
    coloring: Coloring,
    foliage: Foliage,
    network: Network,
}

impl Genes for Botanical {
    fn random(random: &mut Random, _: &Breeding) -> Self {
        Self {
            form: habit::random_form(random),
            coloring: Coloring::random(random),
            foliage: Foliage::random(random),
            network: fields::starter_network(random),
        }
    }

    fn mutate(&mut self, random: &mut Random, breeding: &Breeding) {
        let step = breeding.step();
        for _ in 0..2 {
            VARIATION.mutate(&mut self.network, step, random);
        }
        self.form.mutate(step, random);
        self.coloring.mutate(step, random);
        self.foliage.mutate(step, random);
    }

    fn cross(&self, other: &Self, random: &mut Random, _: &Breeding) -> Self {
        // One parent gives the build and the other the main colour, so that both show.
        let (built, colored) = if random.chance(0.5) { (self, other) } else { (other, self) };
        Self {
            form: built.form.cross(&colored.form, random),
            coloring: colored.coloring.cross(&built.coloring, random),
            foliage: self.foliage.cross(other.foliage, random),
            network: VARIATION.cross([&self.network, &other.network], random),
        }
    }

    fn check(&self) -> Result<()> {
        self.network.check(VARIATION.ports)
    }
}

impl Botanical {
    fn head_of(&self, form: &Form, openness: f32, grain: Grain) -> Head {
        let fields = Fields::of(&self.network);
        let markings = markings::Markings::new(&self.coloring, form, &fields);
        let rings: Vec<Ring> = (0..form.ring_count()).map(|index| Ring::new(form, index)).collect();
        let petals =
            |ring: &Ring| ring.petals(&fields, markings.skin(ring, grain), openness, grain);
        let mut pieces: Vec<_> = rings.iter().flat_map(petals).collect();
        pieces.extend(heart::pieces(
            form,
            &self.coloring,
            &rings[rings.len() - 1],
            openness,
            grain,
        ));
        Head { pieces, foot: form.heart_radius(), depth: form.depth() }
    }

    fn above(&self, grain: Grain, size: usize) -> Image {
        render::from_above(self.head_of(&self.form.basking(), 1.0, grain).pieces, size)
    }
}

impl Flower for Botanical {
    fn head(&self, openness: f32, grain: Grain) -> Head {
        self.head_of(&self.form, openness, grain)
    }

    fn foliage(&self) -> Foliage {
        self.foliage
    }

    fn bloom_picture(&self, size: usize) -> Image {
        self.above(Grain::of_picture(size), size)
    }
}

impl Grow for Botanical {
    fn look(&self) -> Look {
        let picture = self.above(Grain::of_mesh(Detail::Low), sketch::SIZE);
        let look = sketch::look(&picture, 2.8);
        Look { flaws: self.coloring.flaws(), ..look }
    }

    fn traits(&self) -> Traits {
        let Coloring { main, second, .. } = self.coloring;
        Traits::default()
            .with_number("petals", self.form.petal_count() as f32)
            .with_number("layers", self.form.ring_count() as f32)
            .with_label("heart", self.form.heart_kind().name())
            .with_label("color", sketch::color_name(main.color()))
            .with_label("second_color", sketch::color_name(second.color()))
            .with_label("heart_color", sketch::color_name(self.coloring.heart_color()))
    }

    fn mesh(&self, style: &Style, detail: Detail) -> Mesh {
        plant::mesh(self, style, detail)
    }

    fn image(&self, style: &Style) -> Image {
        plant::image(self, style)
    }

    fn shader(&self, style: &Style) -> Option<Shader> {
        plant::shows_bloom(style).then(|| shader::of(self))
    }
}
