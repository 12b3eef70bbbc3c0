use evoforge::{Breeding, Encoding, ErrorKind, Genome, Image, Morph, Species, Style};

use crate::common::encodings;

fn kin(encoding: Encoding, seed: u64) -> [Genome; 2] {
    let child = |of: &Genome| of.litter(1, seed, &Breeding::new()).unwrap().remove(0);
    let first = Genome::random(encoding, seed);
    [child(&child(&first)), first]
}

fn morphs() -> impl Iterator<Item = ([Genome; 2], Morph)> {
    let has_networks =
        |it: &Encoding| ![Species::BUILDING, Species::TEXTURE].contains(&it.species());
    encodings().filter(has_networks).map(|encoding| {
        let ends = kin(encoding, 1);
        let morph = Morph::new(&ends[0], &ends[1]).unwrap();
        (ends, morph)
    })
}

fn change(a: &Image, b: &Image) -> f64 {
    let shown = |pixel: &[u8], channel: usize| f64::from(pixel[channel]) * f64::from(pixel[3]);
    let pixels = a.as_bytes().chunks(4).zip(b.as_bytes().chunks(4));
    pixels.flat_map(|(a, b)| (0..3).map(move |c| (shown(a, c) - shown(b, c)).abs())).sum()
}

#[test]
fn the_ends_and_whatever_lies_beyond_are_the_genomes_themselves() {
    let style = Style::new().with("size", 32).unwrap();
    for (ends, morph) in morphs() {
        for (weight, end) in [(0.0, 0), (-3.0, 0), (f32::NAN, 0), (1.0, 1), (f32::INFINITY, 1)] {
            assert_eq!(morph.to_mesh(weight, &style), ends[end].to_mesh(&style));
            assert_eq!(morph.to_image(weight, &style), ends[end].to_image(&style));
        }
    }
}

#[test]
fn no_frame_of_twenty_holds_a_third_of_the_change() {
    let style = Style::new().with("size", 72).unwrap();
    for (ends, morph) in morphs() {
        let picture = |weight| morph.to_image(weight, &style);
        let model = |weight| morph.to_mesh(weight, &style).to_image(48).unwrap();
        for draw in [&picture as &dyn Fn(f32) -> Image, &model] {
            let frames: Vec<Image> = (0..=20_u8).map(|i| draw(f32::from(i) / 20.0)).collect();
            let steps: Vec<f64> = frames.windows(2).map(|it| change(&it[0], &it[1])).collect();
            let third = steps.iter().sum::<f64>() / 3.0;
            assert!(steps.iter().all(|&step| step < third), "{:?} {steps:?}", ends[0]);
        }
    }
}

#[test]
fn strangers_give_a_whole_mesh_in_the_style_all_the_way() {
    let style = Style::new().with("size", 32).unwrap().with("palette", "#102030").unwrap();
    for (ends, _) in morphs() {
        for (seed, surface) in [(7, "smooth"), (8, "blocky")] {
            let morph = Morph::new(&ends[0], &Genome::random(ends[0].encoding(), seed)).unwrap();
            for weight in [1e-6, 0.3, 0.5, 0.999] {
                let mesh = morph.to_mesh(weight, &style.clone().with("surface", surface).unwrap());
                assert!(mesh.volume() > 0.0, "{:?} at {weight}", ends[0]);
                assert!(mesh.positions.as_flattened().iter().all(|c| c.abs() < 2.0));
                assert_eq!(mesh.parts.last().unwrap().indices.end, mesh.indices.len());
                assert_eq!([mesh.normals.len(), mesh.colors.len()], [mesh.positions.len(); 2]);
                let image = morph.to_image(weight, &style);
                assert!(image.pixels().iter().all(|pixel| pixel.a == 0 || pixel.b == 0x30));
            }
        }
    }
}

#[test]
fn what_cannot_morph_is_refused() {
    let [sword, pattern, building] =
        [Species::SWORD, Species::PATTERN, Species::BUILDING].map(|it| Genome::random(it, 0));
    assert_eq!(Morph::new(&sword, &pattern).unwrap_err().kind(), ErrorKind::Incompatible);
    assert!(Morph::new(&building, &building).unwrap_err().to_string().contains("no network"));
}
