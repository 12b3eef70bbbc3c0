use std::fs;

use evoforge::internal::write_file;
use evoforge::{Breeding, ErrorKind, Format, Genome, Species, Style, contact_sheet, starters};
use serde_json::Value;

use crate::common::{encodings, json_of, style};

fn bred() -> Genome {
    let breeding = Breeding::new().with("breeder", "Zoë \"evo1:\" <b>").unwrap();
    Genome::random(Species::ARTEFACT, 1)
        .crossed_with(&Genome::random(Species::ARTEFACT, 2), u64::MAX, &breeding)
        .unwrap()
}

#[test]
fn every_carrier_gives_back_the_same_genome() {
    let lines = encodings()
        .map(|encoding| (0..40).fold(Genome::random(encoding, 0), |g, seed| g.mutated(seed)));
    for genome in lines.chain([bred()]) {
        let picture = genome.to_bytes(Format::Png, &style("size=16")).unwrap();
        for bytes in [genome.to_json().into_bytes(), genome.to_code().into_bytes(), picture] {
            let copy = Genome::from_bytes(&bytes).unwrap();
            assert_eq!((copy.id(), copy.to_json()), (genome.id(), genome.to_json()));
        }
        assert_eq!(serde_json::from_value::<Genome>(json_of(&genome)).unwrap(), genome);
        assert_eq!(
            postcard::from_bytes::<Genome>(&postcard::to_allocvec(&genome).unwrap()).unwrap(),
            genome
        );
    }
}

#[test]
fn evo_text_opens_with_format_and_species_and_has_its_seed_as_a_string() {
    let text = bred().to_json();
    assert!(text.starts_with("{\n  \"format\": 1,\n  \"species\": \"artefact\",\n"), "{text}");
    assert!(text.contains("\"seed\": \"18446744073709551615\""));
}

#[test]
fn the_manuals_example_is_a_genome() {
    let manual = include_str!("../../../docs/formats/genomes.md");
    let example = manual.split("```").nth(1).unwrap().strip_prefix("json").unwrap();
    assert_eq!(Genome::from_code(example).unwrap().species(), Species::PATTERN);
}

#[test]
fn a_share_code_survives_chat() {
    let (genome, code) = (bred(), bred().to_code());
    assert!(code.starts_with("evo1:") && code[5..].chars().all(|c| c.is_ascii_alphanumeric()));
    let lines: Vec<&str> =
        code.as_bytes().chunks(37).map(|line| str::from_utf8(line).unwrap()).collect();
    let pasted = [
        lines.join("\r\n"),
        lines.join(" \u{200b}"),
        format!("> {}", lines.join("\n> ")),
        format!("look at 12:30: ```{code}``` isn't it nice?"),
        format!("“{}”", code.to_uppercase()),
    ];
    for text in pasted {
        assert_eq!(Genome::from_code(&text).as_ref(), Ok(&genome), "{text}");
    }
}

#[test]
fn evo_text_survives_editors_and_other_json_writers() {
    fn rewrite(value: &mut Value) {
        match value {
            Value::Number(number) => *value = number.as_f64().into(),
            Value::Array(items) if items.iter().all(Value::is_object) => {
                items.reverse();
                items.iter_mut().for_each(rewrite);
            }
            Value::Object(fields) => fields.values_mut().for_each(rewrite),
            _ => {}
        }
    }
    let (genome, text) = (bred(), bred().to_json());
    let mut rewritten = json_of(&genome);
    rewrite(&mut rewritten);
    assert!(rewritten.to_string().contains("\"format\":1.0"));
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let files = [
        rewritten.to_string().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
    ];
    for bytes in files {
        assert_eq!(Genome::from_bytes(&bytes).as_ref(), Ok(&genome));
    }
}

#[test]
fn another_decoder_reads_our_png() {
    let (genome, style) = (bred(), style("size=33"));
    let decoded = image::load_from_memory(&genome.to_bytes(Format::Png, &style).unwrap())
        .unwrap()
        .into_rgba8();
    assert_eq!(decoded.as_raw(), genome.to_image(&style).as_bytes());
}

#[test]
fn another_reader_finds_our_mesh_in_glb_and_obj() {
    let folder = tempfile::tempdir().unwrap();
    for genome in encodings().map(|encoding| Genome::random(encoding, 3)) {
        let style = style("size=16 resolution=12");
        let mesh = genome.to_mesh(&style);
        let corners: Vec<[f32; 3]> = mesh.triangles().flatten().collect();

        let glb = gltf::Gltf::from_slice(&genome.to_bytes(Format::Glb, &style).unwrap()).unwrap();
        let mut read = Vec::new();
        for (primitive, part) in glb.meshes().next().unwrap().primitives().zip(&mesh.parts) {
            assert_eq!(primitive.material().name(), Some(part.name));
            let texture = primitive.material().pbr_metallic_roughness().base_color_texture();
            assert_eq!(texture.is_some(), part.texture.is_some());
            let reader = primitive.reader(|_| glb.blob.as_deref());
            let positions: Vec<[f32; 3]> = reader.read_positions().unwrap().collect();
            read.extend(
                reader.read_indices().unwrap().into_u32().map(|index| positions[index as usize]),
            );
            let first_color = reader.read_colors(0).unwrap().into_rgb_f32().next();
            assert_eq!(first_color, Some(mesh.colors[0].to_linear()));
        }
        assert_eq!(read, corners);

        let path = folder.path().join("my model.OBJ");
        genome.export_to(&path, &style).unwrap();
        let (models, materials) = tobj::load_obj(&path, &tobj::GPU_LOAD_OPTIONS).unwrap();
        let read = models.iter().flat_map(|model| {
            let positions = model.mesh.positions.as_chunks::<3>().0;
            model.mesh.indices.iter().map(|&index| positions[index as usize])
        });
        assert_eq!(read.collect::<Vec<_>>(), corners);
        let textures: Vec<String> =
            materials.unwrap().into_iter().filter_map(|m| m.diffuse_texture).collect();
        assert_eq!(textures.len(), mesh.parts.iter().filter(|part| part.texture.is_some()).count());
        assert!(textures.iter().all(|name| folder.path().join(name).is_file()));
    }
}

#[test]
fn saving_replaces_a_file_whole_or_leaves_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new földer/a.evo");
    Genome::random(Species::PATTERN, 0).save(&path).unwrap();
    bred().save(&path).unwrap();
    assert_eq!(Genome::load(&path), Ok(bred()));

    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for refused in [path.clone(), path.join("inside-a-file"), folder.path().into()] {
        let error = write_file(&refused, b"x").unwrap_err();
        assert!(
            error.kind() == ErrorKind::Io && error.to_string().contains(refused.to_str().unwrap())
        );
    }
    assert_eq!(Genome::load(&path), Ok(bred()));
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1, "no draft is left");
    for name in ["a.glb", "a.JPG", "a.gltf"] {
        let error = bred().save(folder.path().join(name)).unwrap_err();
        assert!(error.to_string().contains("cannot hold"), "{error}");
    }
}

#[test]
fn a_sheet_holds_each_picture_and_refuses_to_outgrow_the_limit() {
    let genomes = starters(Species::PATTERN, 10, 0, &Breeding::new()).unwrap();
    let small = style("size=20");
    let sheet = contact_sheet(&genomes, &small).unwrap();
    for genome in &genomes {
        let picture = genome.to_image(&small);
        assert!(sheet.pixels().windows(20).any(|run| run == &picture.pixels()[200..220]));
    }
    assert_eq!(
        contact_sheet(&genomes, &style("size=4096")).unwrap_err().kind(),
        ErrorKind::TooLarge
    );
    assert!(contact_sheet(&[], &Style::new()).is_err());
}

#[test]
fn compact_bytes_keep_a_genome_and_any_cut_is_refused() {
    let genome = evoforge::Genome::random(evoforge::Species::ARTEFACT, 1).mutated(2);
    let bytes = genome.to_compact();
    assert_eq!(evoforge::Genome::from_compact(&bytes).unwrap(), genome);
    assert!((0..bytes.len()).all(|cut| evoforge::Genome::from_compact(&bytes[..cut]).is_err()));
}
