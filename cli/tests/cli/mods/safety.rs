use std::fs;

use super::{snapshot, with_delve};

const MOD: &str = "mod --template delve --game-folder Games/delve";

#[test]
fn uninstalling_removes_exactly_what_was_installed() {
    let shell = with_delve();
    let before = snapshot(&shell.path(""));
    for seed in [1, 2] {
        shell.run(&format!("{MOD} --install --seed {seed}")).notes();
        assert_eq!(snapshot(&shell.path("Games/delve/mods/evoforge/icons")).len(), 6);
    }
    shell.refuses(&format!("{MOD} --uninstall --name other"), 1, "no mod named other");
    assert!(shell.run(&format!("{MOD} --uninstall")).notes().contains("removed 7 files"));
    assert!(snapshot(&shell.path("")) == before);
}

#[test]
fn what_the_player_added_or_edited_is_never_lost() {
    let shell = with_delve();
    shell.run(&format!("{MOD} --install")).notes();
    shell.write("Games/delve/mods/evoforge/icons/mine.png", "mine");
    shell.run(&format!("{MOD} --install")).notes();
    shell.write("Games/delve/mods/evoforge/mod.lua", "edited");
    shell.refuses(&format!("{MOD} --install"), 1, "mod.lua was edited");
    assert!(shell.run(&format!("{MOD} --uninstall")).notes().contains("mod.lua, which was edited"));
    let left = snapshot(&shell.path("Games/delve/mods/evoforge"));
    assert_eq!(Vec::from_iter(left.values()), [&b"folder"[..], b"mine", b"edited"]);
}

#[test]
fn a_folder_that_is_not_ours_is_not_overwritten() {
    let shell = with_delve();
    shell.write("Games/delve/mods/evoforge/theirs.lua", "theirs");
    shell.refuses(&format!("{MOD} --install"), 1, "did not put there");
    shell.refuses(&format!("{MOD} -o Games/delve"), 1, "did not put there");
    shell.refuses(&format!("{MOD} --uninstall"), 1, "no mod named");
    shell.refuses(&format!("{MOD} -o Games/delve/delve.pak"), 1, "delve.pak");
    fs::create_dir(shell.path("empty")).unwrap();
    shell.run(&format!("{MOD} -o empty")).notes();
}

#[test]
fn a_failure_midway_brings_back_the_earlier_mod_or_nothing() {
    let shell = with_delve();
    shell.run(&format!("{MOD} -o out")).notes();
    // The last file to be placed needs a folder where an earlier one has just gone.
    shell.edit(
        "delve/template.toml",
        "[[text]]",
        "[copy]\n'template.toml' = 'mod.lua/a'\n[[text]]",
    );
    shell.refuses(&format!("{MOD} -o out"), 1, "in the way");
    shell.refuses(&format!("{MOD} -o new/deep/out"), 1, "in the way");
}

#[test]
fn a_package_joins_a_shared_folder_and_replaces_no_file_there() {
    let shell = with_delve();
    shell.edit("delve/template.toml", "[game]", "package = '{{ name }}.zip'\n[game]");
    shell.write("Games/delve/mods/stock.zip", "the game's");
    let before = snapshot(&shell.path(""));
    shell.refuses(&format!("{MOD} --install --name stock"), 1, "stock.zip is in the way");
    shell.run(&format!("{MOD} --install")).notes();
    let package = fs::File::open(shell.path("Games/delve/mods/evoforge.zip")).unwrap();
    assert_eq!(zip::ZipArchive::new(package).unwrap().len(), 7);
    shell.run(&format!("{MOD} --uninstall")).notes();
    assert!(snapshot(&shell.path("")) == before);
}

#[test]
fn a_template_reaches_nothing_outside_its_folder_and_its_output() {
    let outside = [
        "../mod.lua",
        "a/../../mod.lua",
        "/mod.lua",
        "C:/mod.lua",
        r"..\\mod.lua",
        "{{ '.' * 2 }}/a",
    ];
    for (field, path) in
        outside.map(|path| ("to", path)).into_iter().chain([("from", "../Games/delve/delve.pak")])
    {
        let shell = with_delve();
        shell.edit(
            "delve/template.toml",
            &format!("{field} = \"mod"),
            &format!("{field} = \"{path}\" #"),
        );
        shell.refuses(&format!("{MOD} -o out"), 1, "not a path inside");
    }
}

#[cfg(unix)]
#[test]
fn no_link_is_followed() {
    use std::os::unix::fs::symlink;
    let shell = with_delve();
    shell.run(&format!("{MOD} --install --seed 1")).notes();
    let icons = shell.path("Games/delve/mods/evoforge/icons");
    fs::rename(&icons, shell.path("Games/delve/art")).unwrap();
    symlink(shell.path("Games/delve/art"), &icons).unwrap();
    shell.refuses(&format!("{MOD} --install --seed 2"), 1, "icons is in the way");
    shell.run(&format!("{MOD} --uninstall")).notes();
    assert_eq!(snapshot(&shell.path("Games/delve/art")).len(), 6);

    shell.run(&format!("{MOD} -o out")).notes();
    for file in ["out/mod.lua", "delve/mod.lua.jinja"] {
        fs::remove_file(shell.path(file)).unwrap();
        symlink(shell.path("Games/delve/delve.pak"), shell.path(file)).unwrap();
        shell.refuses(&format!("{MOD} -o out"), 1, file);
    }
}

#[test]
fn a_mod_replaces_only_its_own_earlier_build_and_never_what_it_was_made_from() {
    let shell = with_delve();
    shell.run(&format!("{MOD} -o out --install --name My-Town")).notes();
    shell.refuses(&format!("{MOD} -o out --name Other"), 1, "holds the delve mod \"My-Town\"");
    shell.refuses(&format!("{MOD} --install --name my_town"), 1, "would replace");
    shell.refuses(&format!("{MOD} -o out/icons/more"), 1, "is inside the mod");
    shell.refuses(&format!("{MOD} out/icons -o out --name My-Town"), 2, "is part of the mod");
    assert!(shell.run(&format!("{MOD} out/icons -o copy")).notes().contains("took 6 swords"));

    shell.edit("delve/template.toml", "[game]", "package = '{{ name }}.zip'\n[game]");
    for name in ["a", "b"] {
        shell.run(&format!("{MOD} -o packs --name {name}")).notes();
    }
    assert!(shell.path("packs/a.zip").is_file() && shell.path("packs/b.zip").is_file());
}
