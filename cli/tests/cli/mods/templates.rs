use std::process::Command;

use evoforge::{Genome, Species};

use super::{AWKWARD, snapshot, with_delve};
use crate::shell::{Outcome, Shell};

#[test]
fn the_manuals_example_builds_the_same_mod_from_the_same_seed() {
    let shell = with_delve();
    for folder in ["a", "b"] {
        let said = shell.run(&format!("mod --template delve --seed 1 -o {folder}")).notes();
        assert!(said.contains("Turn on Evoforge"), "{said}");
    }
    assert!(snapshot(&shell.path("a")) == snapshot(&shell.path("b")));
    let lua = shell.text("a/mod.lua");
    let icons: Vec<&str> = lua.split('"').filter(|it| it.starts_with("icons/")).collect();
    assert_eq!(icons.len(), 6);
    for icon in icons {
        assert_eq!(evoforge::Image::load(shell.path("a").join(icon)).unwrap().width(), 32);
    }
    let sword = shell.starter("Sting.evo", Species::SWORD, 3);
    shell.run("mod --template delve Sting.evo --option power=100 -o a").notes();
    let (lua, damage) = (shell.text("a/mod.lua"), sword.traits().number("damage").unwrap().round());
    assert!(
        lua.contains("name = \"Sting\"") && lua.contains(&format!("damage = {damage},")),
        "{lua}"
    );
    assert_eq!(snapshot(&shell.path("a/icons")).len(), 1, "the old icons are gone");
}

#[cfg(target_os = "linux")]
#[test]
fn play_installs_the_mod_and_starts_the_game() {
    let shell = with_delve();
    shell.refuses("mod --template delve --play --game-folder delve", 1, "holds delve.pak");
    std::os::unix::fs::symlink("/bin/echo", shell.path("Games/delve/delve")).unwrap();
    let outcome = shell.run("mod --template delve --play --name Zoë's");
    assert!(outcome.stdout.ends_with("mods/zoes\n--mod zoes\n"), "{outcome:?}");
    assert!(shell.path("Games/delve/mods/zoes/mod.lua").is_file());
}

#[test]
fn a_title_stays_text_in_each_language() {
    let shell = with_delve();
    let texts = [
        ("a.json", "\"{{ title }}\""),
        ("a.xml", "<a b='{{ title }}' c=\"{{ title }}\">{{ title }}</a>"),
        ("a.sh", "printf %s {{ title }}"),
        ("a.ac", "name \"{{ title }}\""),
        ("a.lua", "'{{ title }}'"),
    ];
    let mut manifest = shell.text("delve/template.toml");
    for (name, text) in texts {
        shell.write(&format!("delve/{name}"), text);
        manifest += &format!("[[text]]\nfrom = '{name}'\nto = '{name}'\n");
    }
    shell.write("delve/template.toml", manifest);
    Outcome::of(shell.command("mod --template delve -o out --name").arg(AWKWARD)).notes();
    assert_eq!(serde_json::from_slice::<String>(&shell.read("out/a.json")).unwrap(), AWKWARD);
    let xml = shell.text("out/a.xml");
    let xml = roxmltree::Document::parse(&xml).unwrap();
    let root = xml.root_element();
    assert_eq!([root.attribute("b"), root.attribute("c"), root.text()], [Some(AWKWARD); 3]);
    assert_eq!(shell.text("out/a.ac").matches('"').count(), 2);
    assert!(shell.text("out/a.lua").starts_with(r"'Zoë\039s \034A\038B\034 "));
    if cfg!(unix) {
        let mut script = Command::new("sh");
        assert_eq!(
            Outcome::of(script.arg("a.sh").current_dir(shell.path("out"))).succeeds(),
            AWKWARD
        );
    }
}

#[test]
fn a_mistake_in_a_template_is_named() {
    let mistakes = [
        ("template.toml", "count = 6", "cuont = 6", 1, "unknown field `cuont`"),
        ("template.toml", "format = 1", "format = 2\nnew = 1", 1, "update Evoforge"),
        ("template.toml", "\"sword\"", "\"axe\"", 2, "no species \"axe\""),
        ("template.toml", "size = 32", "seamless = true", 2, "no sword setting \"seamless\""),
        ("template.toml", "{{ item.key }}.png", "icon.png", 1, "two different files"),
        ("template.toml", "{{ item.key }}.png", "{{ item.key }}.jpg", 2, "cannot tell a format"),
        (
            "mod.lua.jinja",
            "sword.title",
            "sword.titel",
            1,
            "titel`: undefined value (in mod.lua.jinja:6",
        ),
        ("mod.lua.jinja", "{% endfor %}", "", 1, "syntax error"),
    ];
    for (file, old, new, status, cause) in mistakes {
        let shell = with_delve();
        shell.edit(&format!("delve/{file}"), old, new);
        shell.refuses("mod --template delve -o out", status, cause);
    }
    with_delve().refuses("mod --template Games -o out", 1, "template.toml");
}

#[test]
fn a_mesh_over_the_games_limit_is_refused_with_advice() {
    let shell = with_delve();
    let content = "[content.rocks]\nspecies = 'artefact'\ncount = 0\nmost_vertices = 3000
        files.mesh = { path = 'a.obj', stretch = [-2, 2, 2], offset = [0, -1, 0] }\n[[text]]";
    shell.edit("delve/template.toml", "[[text]]", content);
    let rock = shell.starter("rock.evo", Species::ARTEFACT, 1);
    shell.refuses(
        "mod --template delve rock.evo --set resolution=90 -o out",
        1,
        "lower `--set resolution=`",
    );
    shell.run("mod --template delve rock.evo --set resolution=10 -o out").notes();
    let mut mesh = rock.to_mesh(&evoforge::Style::new().with("resolution", 10).unwrap());
    let volume = mesh.volume();
    mesh.transform([-2.0, 2.0, 2.0], [0.0, -1.0, 0.0]).unwrap();
    assert!((mesh.volume() / volume - 8.0).abs() < 0.01 && mesh.bounds()[0][1] == -1.0);
    assert!(shell.read("out/a.obj") == mesh.to_bytes(evoforge::Format::Obj).unwrap());
}

#[test]
fn the_gltf_template_lists_every_file_with_its_traits() {
    let shell = Shell::new();
    Outcome::of(shell.command("mod gltf --set size=32 --seed 2 -o out --name").arg(AWKWARD))
        .notes();
    let manifest: serde_json::Value =
        serde_json::from_slice(&shell.read("out/manifest.json")).unwrap();
    assert_eq!(manifest["title"], AWKWARD);
    let items = manifest["items"].as_array().unwrap();
    for species in Species::all() {
        assert!(items.iter().any(|item| item["species"] == species.name()), "no {species}");
    }
    for item in items {
        let genome = Genome::from_code(item["code"].as_str().unwrap()).unwrap();
        assert_eq!(item["traits"], serde_json::to_value(genome.traits()).unwrap());
        evoforge::Image::load(shell.path("out").join(item["picture"].as_str().unwrap())).unwrap();
        if let Some(mesh) = item["mesh"].as_str() {
            let glb = gltf::Gltf::from_slice(&shell.read(&format!("out/{mesh}"))).unwrap();
            assert!(
                glb.materials()
                    .all(|it| it.pbr_metallic_roughness().base_color_texture().is_some())
            );
        }
    }
    shell.refuses("mod gltf --install", 2, "use -o FOLDER");
}

#[test]
fn the_list_names_every_template_and_wrong_usage_says_what_to_do() {
    let shell = with_delve();
    let list = shell.run("mod --list").succeeds();
    for template in evoforge_mods::Template::all() {
        assert!(list.contains(template.summary()));
    }
    shell.refuses("mod doom -o out", 2, "use one of gltf");
    shell.refuses("mod minetest -o out --name Default", 2, "a mod named default of its own");
    shell.refuses("mod gltf", 2, "-o FOLDER");
    shell.refuses("mod --template delve -o out --track x", 2, "it has power");
    shell.refuses("mod --template delve -o out --name ../", 2, "a letter or a digit");
    shell.refuses("mod --template delve -o out --set storeys=3", 2, "has the setting storeys");
    std::fs::remove_dir_all(shell.path("Games")).unwrap();
    shell.refuses("mod --template delve -o out --install", 1, "Delve was not found. Buy it");
}
