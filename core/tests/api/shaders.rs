//! The text of shaders. What they draw is tested in `drawn`.

mod drawn;

use evoforge::{Breeding, Encoding, ErrorKind, Format, Genome, Species, Style};

use crate::common::{encodings, style};

fn has_shaders(species: Species) -> bool {
    ["pattern", "flower"].contains(&species.name())
}

fn shaded_encodings() -> Vec<Encoding> {
    let species = Species::all().iter().filter(|&&species| has_shaders(species));
    species.flat_map(|species| species.encodings()).collect()
}

#[test]
fn a_files_name_and_the_style_choose_the_kind_of_shader() {
    let folder = tempfile::tempdir().unwrap();
    let kinds = [
        ("a.gdshader", "", "\nshader_type canvas_item;\n"),
        ("a.gdshader", "shader_type=spatial", "\nshader_type spatial;\n"),
        ("a.glsl", "", "#version 330 core\n"),
        ("a.GLSL", "glsl=es", "#version 300 es\n"),
    ];
    for genome in shaded_encodings().into_iter().map(|encoding| Genome::random(encoding, 1)) {
        for (name, settings, line) in kinds {
            let path = folder.path().join(name);
            genome.export_to(&path, &style(settings)).unwrap();
            let text = std::fs::read_to_string(&path).unwrap();
            assert!(text.contains(line) && !text.contains("sampler"), "{genome:?} {name}");
            assert_eq!(text.contains("opening"), genome.species().name() == "flower");
            assert!(genome.save(&path).unwrap_err().to_string().contains("cannot hold a genome"));
        }
    }
}

#[test]
fn what_cannot_be_a_shader_says_what_can() {
    for genome in encodings().map(|encoding| Genome::random(encoding, 1)) {
        let settings = match genome.species().name() {
            "pattern" => continue,
            "flower" => "view=plant",
            _ => "",
        };
        for format in [Format::GodotShader, Format::Glsl] {
            let error = genome.to_bytes(format, &style(settings)).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Unsupported);
            assert!(error.to_string().contains("only a pattern, or a flower with view=bloom"));
        }
    }
}

#[test]
fn no_name_reaches_the_text() {
    let breeding = Breeding::new().with("breeder", "*/ Mallory").unwrap();
    for encoding in shaded_encodings() {
        let [named, nameless] =
            [&breeding, &Breeding::new()].map(|it| Genome::random_with(encoding, 3, it));
        assert_eq!(named.to_shader(&Style::new()), nameless.to_shader(&Style::new()));
        assert_eq!(named.to_glsl(&Style::new()), nameless.to_glsl(&Style::new()));
    }
    let json = Genome::random(Species::PATTERN, 3).to_json();
    let mut json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let network = &mut json["genes"]["network"];
    let node = serde_json::json!({"id": "mallory", "function": "sawtooth"});
    network["nodes"].as_array_mut().unwrap().push(node);
    for [from, to] in [["x", "mallory"], ["mallory", "tone"]] {
        let link = serde_json::json!({"from": from, "to": to, "weight": 1.0});
        network["links"].as_array_mut().unwrap().push(link);
    }
    let text = Genome::from_code(&json.to_string()).unwrap().to_glsl(&Style::new()).unwrap();
    assert!(text.contains("= evo_saw(") && !text.contains("mallory"));
}

#[test]
fn shaders_stay_small_and_their_numbers_finite() {
    for encoding in shaded_encodings() {
        for genome in (0..20).map(|seed| Genome::random(encoding, seed)) {
            let text = genome.to_glsl(&Style::new()).unwrap();
            assert!(text.len() < 64_000 && text.matches("uvec4(").count() < 600, "{genome:?}");
            assert!(!text.contains("NaN") && !text.contains("inf"), "{genome:?}");
        }
    }
}
