//! The networks that are measured, and the samples that they are evaluated at.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use evoforge::Genome;
use evoforge::internal::cppn::{Network, NodeId};
use serde_json::{Value, json};

use crate::seeded;

/// Relative to this crate.
const USUAL_PICTURES: &str = "../../shared/data/picbreeder";
const PICTURE_SIZE: usize = 512;
const PICTURE_INPUTS: [&str; 3] = ["x", "y", "d"];
const PICTURE_OUTPUTS: [&str; 3] = ["hue", "sat", "value"];
const PICTURE_DISTANCE_SCALE: f32 = 1.4;

pub struct Workload {
    pub name: String,
    pub network: Network,
    pub inputs: Vec<NodeId>,
    pub outputs: Vec<NodeId>,
    /// The coordinates along each axis.
    pub axis: Vec<f32>,
    /// The last input is the distance from the centre times this.
    pub distance_scale: f32,
    /// For each input, its value at every sample.
    pub samples: Vec<Vec<f32>>,
}

impl Workload {
    /// The zipped Picbreeder genomes in `folder` or the usual one, or else a seeded network.
    pub fn pictures(folder: Option<&Path>) -> Result<Vec<Self>> {
        let usual = Path::new(env!("CARGO_MANIFEST_DIR")).join(USUAL_PICTURES);
        let Some(folder) = folder.or(usual.is_dir().then_some(&usual)) else {
            return Ok(vec![Self::seeded_picture(1)?]);
        };
        let picture = |zip: &PathBuf| {
            let (name, network) = imported(zip)?;
            Self::picture(&name, network)
        };
        zips(folder)?.iter().map(picture).collect()
    }

    /// A seeded network with the ports of a `classic` pattern, and so many `times` 30 nodes.
    pub fn seeded_picture(times: usize) -> Result<Self> {
        let (inputs, outputs) = (ids(&PICTURE_INPUTS)?, ids(&PICTURE_OUTPUTS)?);
        let hidden_count = 30 * times - outputs.len();
        Self::picture("seeded", seeded::network(&inputs, &outputs, hidden_count, 108 * times)?)
    }

    fn picture(name: &str, network: Network) -> Result<Self> {
        Ok(Self {
            name: format!("{name} {PICTURE_SIZE}²"),
            network,
            inputs: ids(&PICTURE_INPUTS)?,
            outputs: ids(&PICTURE_OUTPUTS)?,
            axis: axis(PICTURE_SIZE).collect(),
            distance_scale: PICTURE_DISTANCE_SCALE,
            samples: picture_samples(),
        })
    }

    /// A seeded network with the ports of a `classic` artefact.
    pub fn solid(resolution: usize) -> Result<Self> {
        let inputs = ids(&["x", "y", "z", "d"])?;
        let outputs = ids(&["shape", "red", "green", "blue"])?;
        let network = seeded::network(&inputs, &outputs, 20, 60)?;
        let mut samples = vec![Vec::new(); inputs.len()];
        for point in solid_points(resolution) {
            samples.iter_mut().zip(point).for_each(|(values, value)| values.push(value));
        }
        let (name, axis) = (format!("solid {resolution}³"), axis(resolution).collect());
        Ok(Self { name, network, inputs, outputs, axis, distance_scale: 1.0, samples })
    }

    pub fn is_solid(&self) -> bool {
        self.inputs.len() > PICTURE_INPUTS.len()
    }

    pub fn sample_count(&self) -> usize {
        self.samples[0].len()
    }

    /// The `classic` artefact or pattern that has this network.
    pub fn genome(&self) -> Result<Genome> {
        let genome = json!({
            "format": 1,
            "species": if self.is_solid() { "artefact" } else { "pattern" },
            "encoding": "classic",
            "genes": { "network": self.network },
        });
        Ok(Genome::from_code(&genome.to_string())?)
    }
}

/// X, Y, Z and the distance from the centre, with X changing fastest.
pub fn solid_points(resolution: usize) -> impl Iterator<Item = [f32; 4]> {
    let point = |x: f32, y: f32, z: f32| [x, y, z, (x * x + y * y + z * z).sqrt()];
    axis(resolution).flat_map(move |z| {
        axis(resolution).flat_map(move |y| axis(resolution).map(move |x| point(x, y, z)))
    })
}

fn picture_samples() -> Vec<Vec<f32>> {
    let pixels = axis(PICTURE_SIZE).flat_map(|y| axis(PICTURE_SIZE).map(move |x| (x, y)));
    let (x, y): (Vec<f32>, Vec<f32>) = pixels.unzip();
    let distance = x.iter().zip(&y).map(|(x, y)| PICTURE_DISTANCE_SCALE * x.hypot(*y)).collect();
    vec![x, y, distance]
}

/// From −1 to 1, both ends included.
fn axis(count: usize) -> impl Iterator<Item = f32> {
    let last = (count - 1) as f32;
    (0..count).map(move |index| (2.0 * index as f32 - last) / last)
}

fn ids(names: &[&str]) -> evoforge::Result<Vec<NodeId>> {
    names.iter().map(|name| NodeId::new(name)).collect()
}

fn zips(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()));
    let mut files = entries?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip")));
    files.sort();
    ensure!(!files.is_empty(), "{} holds no zipped Picbreeder genome", folder.display());
    Ok(files)
}

fn imported(zip: &Path) -> Result<(String, Network)> {
    let mut genome: Value = serde_json::from_str(&Genome::load_picbreeder(zip)?.to_json())?;
    let name = zip.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    Ok((name, serde_json::from_value(genome["genes"]["network"].take())?))
}
