//! Shaders as Godot and OpenGL draw them. `cargo xtask test shaders` provides both.

use std::path::{Path, PathBuf};
use std::process::Command;

use evoforge::{Color, Genome, Species};

use super::shaded_encodings;
use crate::common::{edited, fixture, style};
use crate::programs::output;

const SIZE: usize = 256;
/// The greatest mean difference of a channel from the CPU's picture, out of 255.
const CLOSE: f32 = 2.0;
/// Many-petalled and spotted botanical flowers miss that, as the manual says. The CPU builds their
/// petals from a few facets and paints them coarsely, and the shader does neither.
const NEAR: f32 = 4.0;
const PALETTE: &str = "palette=1a1c2c,5d275d,b13e53,ef7d57,ffcd75,38b764,3b5dc9,f4f4f4";

fn renderers() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/shaders")
}

fn premultiplied(straight: &[u8]) -> Vec<f32> {
    let pixel = |&[r, g, b, a]: &[u8; 4]| {
        [r, g, b, 255].map(|channel| f32::from(channel) * f32::from(a) / 255.0)
    };
    straight.as_chunks().0.iter().flat_map(pixel).collect()
}

/// Forward+ blends 3D in linear light, so that is where its edges are premultiplied.
fn reblended_in_srgb(bytes: &[u8]) -> Vec<f32> {
    let pixel = |&[r, g, b, a]: &[u8; 4]| {
        let alpha = f32::from(a);
        let [r, g, b] = Color::rgb(r, g, b).to_linear().map(|light| {
            match (light * 255.0 / alpha.max(1.0)).min(1.0) {
                dark if dark <= 0.003_130_8 => alpha * dark * 12.92,
                light => alpha * (1.055 * libm::powf(light, 1.0 / 2.4) - 0.055),
            }
        });
        [r, g, b, alpha]
    };
    bytes.as_chunks().0.iter().flat_map(pixel).collect()
}

fn difference(a: &[f32], b: &[f32]) -> f32 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| f64::from((a - b).abs())).sum::<f64>() as f32 / a.len() as f32
}

#[track_caller]
fn assert_within(most: f32, drawn: &[f32], genome: &Genome, settings: &str) {
    let mean = difference(drawn, &premultiplied(genome.to_image(&style(settings)).as_bytes()));
    println!("{mean:.2}/255 for {genome:?} {settings}");
    assert!(mean < most, "{genome:?} {settings}: {mean}");
}

fn assert_godot_draws_them(renderer: &str) {
    let mut cases = Vec::new();
    for encoding in shaded_encodings() {
        cases.push(("2d", Genome::random(encoding, 1), ""));
        cases.push(("3d", Genome::random(encoding, 4), "shader_type=spatial seamless=true"));
    }
    cases.push(("hdr", Genome::random(Species::PATTERN, 2), PALETTE));
    let folder = tempfile::tempdir().unwrap();
    let path = |index: usize, ending: &str| {
        folder.path().join(format!("{index}-{}.gdshader{ending}", cases[index].0))
    };
    for (index, (_, genome, settings)) in cases.iter().enumerate() {
        genome.export_to(path(index, ""), &style(settings)).unwrap();
    }
    let mut godot = Command::new("timeout");
    godot.arg("300").arg(std::env::var_os("GODOT").expect("GODOT names the program"));
    godot.arg("--path").arg(renderers()).args(["--rendering-method", renderer]);
    godot.args(["--audio-driver", "Dummy", "--resolution", "64x64", "--script", "res://render.gd"]);
    let run = godot.arg("--").arg(folder.path()).arg(SIZE.to_string()).output().unwrap();
    let log = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
    assert!(log.contains(&format!("rendered by {renderer}")) && !log.contains("ERROR"), "{log}");
    for (index, (stage, genome, settings)) in cases.iter().enumerate() {
        let bytes = std::fs::read(path(index, ".rgba")).unwrap();
        let drawn = match (renderer, *stage) {
            ("forward_plus", "3d") => reblended_in_srgb(&bytes),
            _ => bytes.into_iter().map(f32::from).collect(),
        };
        assert_within(CLOSE, &drawn, genome, settings);
    }
}

#[test]
#[ignore = "needs Godot and a display"]
fn compatibility_draws_the_cpus_picture() {
    assert_godot_draws_them("gl_compatibility");
}

#[test]
#[ignore = "needs Godot, a display and Vulkan"]
fn forward_plus_draws_the_cpus_picture() {
    assert_godot_draws_them("forward_plus");
}

struct OpenGl(tempfile::TempDir);

impl OpenGl {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut compiler = Command::new("cc");
        compiler.arg(renderers().join("render.c")).arg("-o").arg(folder.path().join("render"));
        output(compiler.args(["-lEGL", "-lGLESv2"]));
        Self(folder)
    }

    fn draw(&self, genome: &Genome, settings: &str, uniforms: &str) -> Vec<f32> {
        let path = self.0.path().join("shader.glsl");
        genome.export_to(&path, &style(settings)).unwrap();
        output(Command::new("glslangValidator").args(["-S", "frag"]).arg(&path));
        let mut render = Command::new(self.0.path().join("render"));
        render.arg(path).arg(SIZE.to_string()).args(uniforms.split_whitespace());
        premultiplied(&output(&mut render))
    }
}

#[test]
#[ignore = "needs OpenGL and glslang"]
fn opengl_draws_the_cpus_picture() {
    let opengl = OpenGl::new();
    let check = |genome: &Genome, settings: &str| {
        let most = if genome.encoding().name() == "botanical" { NEAR } else { CLOSE };
        assert_within(most, &opengl.draw(genome, settings, ""), genome, settings);
    };
    for encoding in shaded_encodings() {
        check(&Genome::random(encoding, 0), "glsl=es");
        let bred =
            (0..150).fold(Genome::random(encoding, 13), |it, seed| it.mutated(13_000 + seed));
        check(&bred, "seamless=true");
        check(&Genome::random(encoding, 2), PALETTE);
    }
    // Breeding never picks these, but an import or an edited file may.
    let classic = Genome::load(fixture("pattern-classic.evo")).unwrap();
    let rare = edited(&classic, |json| {
        let nodes = json["genes"]["network"]["nodes"].as_array_mut().unwrap();
        let functions = ["sawtooth", "triangle", "bell", "cosine"].into_iter().cycle();
        nodes.iter_mut().zip(functions).for_each(|(node, it)| node["function"] = it.into());
    });
    check(&rare.unwrap(), "");
}

#[test]
#[ignore = "needs OpenGL and glslang"]
fn motion_loops_and_flowers_furl() {
    let opengl = OpenGl::new();
    for genome in shaded_encodings().into_iter().map(|encoding| Genome::random(encoding, 1)) {
        let [still, later, moved, onwards, looped] =
            ["", "time 0.3", "motion 1 time 0.25", "motion 1 time 0.6", "motion 1 time 3.25"]
                .map(|uniforms| opengl.draw(&genome, "", uniforms));
        assert!(still == later && difference(&moved, &looped) < 0.1, "{genome:?}");
        assert!(difference(&still, &moved).min(difference(&moved, &onwards)) > 1.0, "{genome:?}");
        if genome.species().name() == "flower" {
            let cover = |pixels: &[f32]| pixels.iter().skip(3).step_by(4).sum::<f32>();
            let share = cover(&opengl.draw(&genome, "", "closing 1")) / cover(&still);
            assert!((0.01..0.2).contains(&share), "{genome:?} keeps {share} of its area");
        }
    }
}
