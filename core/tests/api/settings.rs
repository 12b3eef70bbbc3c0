use std::collections::BTreeSet;

use evoforge::{Breeding, Color, ErrorKind, Genome, Scope, Setting, Species, Style, Value};

use crate::common::{encodings, style};

#[test]
fn a_name_means_one_thing_and_its_default_is_accepted_as_text() {
    for setting in Species::all().iter().flat_map(|species| species.settings()) {
        assert_eq!(Setting::find(setting.name).unwrap(), setting);
        let default = setting.default_value().to_string();
        match setting.scope {
            Scope::Style => assert_eq!(Style::new().with(setting.name, default), Ok(Style::new())),
            _ => {
                assert_eq!(Breeding::new().with(setting.name, default), Ok(Breeding::new()))
            }
        }
    }
}

#[test]
fn the_manual_lists_every_setting_as_it_describes_itself() {
    let mut table = "| Setting | Species | Scope | Takes | Default | Effect |\n".to_owned();
    table += "|---|---|---|---|---|---|\n";
    for setting in Setting::all() {
        let owners = Species::all().iter().filter(|species| species.setting(setting.name).is_ok());
        let owners: Vec<&str> = owners.map(|species| species.name()).collect();
        let owners =
            if owners.len() == Species::all().len() { "all".into() } else { owners.join(", ") };
        let Setting { name, scope, kind, help, .. } = setting;
        let default = setting.default_value();
        table += &format!("| `{name}` | {owners} | {scope:?} | {kind} | {default} | {help} |\n");
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/settings.md");
    let manual = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let (introduction, listed) = manual.split_at(manual.find("| Setting |").unwrap());
    if std::env::var_os("EVOFORGE_BLESS").is_some() {
        return std::fs::write(path, format!("{introduction}{table}")).unwrap();
    }
    assert_eq!(listed, table, "rewrite it with EVOFORGE_BLESS=1");
}

#[test]
fn values_are_taken_as_people_and_engines_give_them() {
    let cases: [(&str, Value, Value); 6] = [
        ("size", 64.0.into(), 64.into()),
        ("size", " 64 ".into(), 64.into()),
        ("scale", 0.01_f32.into(), 0.01.into()),
        ("seamless", "ON".into(), true.into()),
        ("surface", "Blocky".into(), "blocky".into()),
        (
            "palette",
            "#f80, 1A1C2C".into(),
            vec![Color::rgb(255, 136, 0), Color::rgb(26, 28, 44)].into(),
        ),
    ];
    for (name, given, kept) in cases {
        assert_eq!(Style::new().with(name, given).unwrap().get(name), Ok(kept));
    }
}

#[test]
fn a_bad_value_names_the_remedy_and_changes_nothing() {
    let cases = [
        ("size", "8193", "from 0 to 8192"),
        ("size", "2.5", "whole number"),
        ("scale", "NaN", "from 0.01 to 1000"),
        ("surface", "furry", "smooth, blocky"),
        ("palette", "#fff,mauve", "\"mauve\" is not a colour"),
        ("sise", "1", "size, scale"),
        ("strength", "1", "breeding setting"),
    ];
    let before = style("size=9 palette=#123");
    for (name, value, says) in cases {
        let mut style = before.clone();
        let error = style.set(name, value).unwrap_err();
        assert!(
            error.kind() == ErrorKind::InvalidArgument && error.to_string().contains(says),
            "{error}"
        );
        assert_eq!(style, before);
    }
}

#[test]
fn a_palette_binds_every_output_of_every_species() {
    let style = style("size=48 palette=1a1c2c,5d275d,b13e53,ef7d57,ffcd75,38b764,3b5dc9,f4f4f4");
    let Ok(Value::Palette(palette)) = style.get("palette") else { panic!() };
    for genome in encodings().map(|encoding| Genome::random(encoding, 2)) {
        let mut used = BTreeSet::from_iter(genome.to_image(&style).pixels().iter().copied());
        let mesh = genome.to_mesh(&style);
        for part in &mesh.parts {
            match &part.texture {
                Some(texture) => used.extend(texture.pixels()),
                None => used.extend(
                    mesh.indices[part.indices.clone()].iter().map(|&i| mesh.colors[i as usize]),
                ),
            }
        }
        used.extend(genome.to_voxels(&style).map_or(Vec::new(), |voxels| voxels.cells));
        used.remove(&Color::CLEAR);
        assert!(
            used.len() >= 2 && used.iter().all(|color| palette.contains(color)),
            "{genome:?}: {used:?}"
        );
    }
}
