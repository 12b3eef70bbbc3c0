//! Genes between two genomes'. They are blended in their stored form, which every encoding has.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::cppn::Network;
use crate::genome::Genome;
use crate::math::lerp;
use crate::species::AnyGenes;

/// One set with each end's `stepped` genes, or a single set if the ends agree on those.
pub(super) fn between(ends: &[Genome; 2], weight: f32, stepped: &[&str]) -> Vec<Box<dyn AnyGenes>> {
    let mut blends = ends.each_ref().map(|end| json!(end.genes()));
    blend(blends.each_mut(), weight, stepped);
    let count = if blends[0] == blends[1] { 1 } else { 2 };
    // Two networks near the limits may not fit in one. The content alone then changes.
    let read = |(end, blend): (&Genome, &Value)| (end.encoding().codec.from_json)(blend).ok();
    let read: Option<_> = ends.iter().zip(&blends).take(count).map(read).collect();
    read.unwrap_or_else(|| ends.iter().map(|end| end.genes().duplicate()).collect())
}

/// Gives both sides the same value wherever there is one between theirs.
fn blend(sides: [&mut Value; 2], weight: f32, stepped: &[&str]) {
    let [first, second] = sides;
    if first == second {
        return;
    }
    let network = |value: &Value| Network::deserialize(value).ok();
    let between = match (&mut *first, &mut *second) {
        (Value::Number(a), Value::Number(b)) => {
            let dials = a.as_u64().zip(b.as_u64());
            dials.map(|(a, b)| json!(lerp(a as f32, b as f32, weight).round() as u64))
        }
        (Value::Object(a), Value::Object(b)) if !a.contains_key("links") => {
            for (name, a) in a.iter_mut().filter(|gene| !stepped.contains(&gene.0.as_str())) {
                if let Some(b) = b.get_mut(name) {
                    blend([a, b], weight, stepped);
                }
            }
            None
        }
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            // Numbers in a list are places, not dials.
            let pairs = a.iter_mut().zip(b).filter(|pair| pair.0.is_object());
            pairs.for_each(|(a, b)| blend([a, b], weight, stepped));
            None
        }
        (a, b) => network(a).zip(network(b)).map(|(a, b)| json!(a.blended(&b, weight))),
    };
    if let Some(between) = between {
        (*first, *second) = (between.clone(), between);
    }
}
