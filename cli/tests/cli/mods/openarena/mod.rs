#[cfg(target_os = "linux")]
mod played;
mod tiny;

use std::collections::BTreeMap;

use evoforge::{Color, Image, Species};

use self::tiny::{bsp, pk3, tga, wall};
use super::{snapshot, unzip};
use crate::shell::Shell;

const MOD: &str = "mod openarena --game-folder game --map yard --seed 1";
const SHADERS: &str = r#"
textures/named // { a comment
{
    { map $lightmap }
    { map Textures\Paint.tga
      blendFunc filter }
    { map textures/shine.tga tcGen environment blendFunc add }
}
/* textures/wall { surfaceparm sky } */
textures/sky { surfaceparm sky { map textures/sky.tga } }
textures/water { surfaceparm water { map textures/water.tga } }
textures/lamp { q3map_surfacelight 100 { map textures/lamp.tga } }
textures/screen { { map textures/screen.tga } { map textures/glow.tga blendfunc GL_ONE GL_ONE } }
textures/decal { { map textures/decal.tga blendfunc blend } }
} textures/unfinished { {
"#;

/// A game with the map `yard`, and one genome to breed it with.
fn with_game(map: &[u8]) -> Shell {
    let (shell, image) = (Shell::new(), tga(&wall(16)));
    let names = "wall shine sky water lamp screen glow decal unused red_flag".split(' ');
    let paths = Vec::from_iter(names.map(|name| format!("textures/{name}.tga")));
    let mut files = Vec::from_iter(paths.iter().map(|path| (path.as_str(), &image[..])));
    let png = wall(16).to_png();
    // Images are read by their contents.
    files.extend([("textures/wall.jpg", &png[..]), ("textures/PAINT.png", &png)]);
    files.extend([("maps/Yard.bsp", map), ("scripts/all.shader", SHADERS.as_bytes())]);
    files.extend([("textures/cut.tga", &image[..40]), ("textures/../up.tga", &image)]);
    shell.write("game/baseoa/pak0.pk3", pk3(&files));
    shell.starter("a.evo", Species::TEXTURE, 1);
    shell
}

fn yard() -> Vec<u8> {
    bsp(&["textures/wall", "textures/named"], "")
}

/// The new images, by their path below `textures/`.
fn build(shell: &Shell, more: &str) -> BTreeMap<String, Image> {
    shell.run(&format!("{MOD} -o out {more}")).notes();
    let image = |(path, bytes): (String, Vec<u8>)| {
        Some((path.strip_prefix("textures/")?.into(), Image::from_bytes(&bytes).unwrap()))
    };
    unzip(&shell.read("out/zzz_evoforge.pk3")).into_iter().filter_map(image).collect()
}

fn plain(color: Color) -> Vec<u8> {
    Image::from_rgba(16, 16, &color.to_bytes().repeat(256)).unwrap().to_png()
}

#[test]
fn only_plain_paint_changes_and_under_every_stock_name() {
    let names = "Wall named sky water lamp screen decal red_flag missing cut ../up".split(' ');
    let names = Vec::from_iter(names.map(|name| format!("textures/{name}")));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let changed =
        |entities| Vec::from_iter(build(&with_game(&bsp(&names, entities)), "a.evo").into_keys());
    assert_eq!(changed(""), ["paint.png", "red_flag.tga", "wall.jpg", "wall.tga"]);
    assert_eq!(changed("team_CTF_redflag"), ["paint.png", "wall.jpg", "wall.tga"]);
}

#[test]
fn a_bred_texture_plainly_differs_but_keeps_its_holes_and_its_drawing() {
    let (shell, stock) = (with_game(&yard()), wall(16));
    for more in ["", "a.evo"] {
        let bred = &build(&shell, more)["wall.tga"];
        let pairs = || bred.pixels().iter().zip(stock.pixels());
        assert!(bred.pixels().len() == 256 && pairs().all(|(new, old)| new.a == old.a));
        let change = |(a, b): (&Color, &Color)| u32::from(a.r.abs_diff(b.r).max(a.b.abs_diff(b.b)));
        assert!(pairs().map(change).sum::<u32>() / 256 > 15, "{more}");
        assert!(bred.pixel(8, 4).g > bred.pixel(8, 12).g + 10, "{more}");
    }
    let replaced = &build(&shell, "a.evo --option textures=replace --set size=64")["wall.tga"];
    assert_eq!((replaced.width(), replaced.pixel(0, 9).a, replaced.pixel(30, 9).a), (64, 0, 255));
}

#[test]
fn a_genome_that_changes_little_is_reported() {
    let shell = with_game(&yard());
    let warns = || shell.run(&format!("{MOD} a.evo -o out")).notes().contains("look as before");
    assert!(!warns());
    // A stock image that already has the genome's looks.
    let own = shell.load("a.evo").to_image(&evoforge::Style::new()).resized(1, 1).unwrap();
    let own = tga(&own.resized(16, 16).unwrap());
    shell.write(
        "game/baseoa/pak1.pk3",
        pk3(&[("textures/wall.tga", &own), ("textures/paint.png", &own)]),
    );
    assert!(warns());
}

#[test]
fn each_finished_image_replaces_a_texture_while_there_are_any() {
    let shell = with_game(&yard());
    let colors = [Color::rgb(200, 0, 0), Color::rgb(0, 200, 0), Color::rgb(0, 0, 200)];
    for (index, color) in colors.into_iter().enumerate() {
        shell.write(&format!("picks/{index}.png"), plain(color));
    }
    let images = build(&shell, "picks --set size=16");
    assert_eq!(["paint.png", "wall.tga"].map(|name| images[name].pixel(8, 8)), colors[..2]);
    let said = shell.run(&format!("{MOD} picks --set size=16 -o out")).notes();
    assert!(said.contains("2.png: yard has only 2 textures"), "{said}");
}

#[test]
#[cfg(target_os = "linux")]
fn packs_are_read_in_the_games_order_and_ours_never() {
    let shell = with_game(&yard());
    for (pack, side, winner) in [
        ("game/baseoa/pak_.pk3", 20, 20),
        ("game/baseoa/pakz.pk3", 24, 20),
        ("game/baseoa/Q.PK3", 28, 28),
        (".openarena/baseoa/a.pk3", 32, 32),
    ] {
        shell.write(pack, pk3(&[("textures/wall.tga", &tga(&wall(side)))]));
        assert_eq!(build(&shell, "a.evo")["wall.tga"].width(), winner, "{pack}");
    }
    let first = build(&shell, "a.evo");
    shell.write(".openarena/baseoa/renamed.pk3", shell.read("out/zzz_evoforge.pk3"));
    assert!(build(&shell, "a.evo") == first);
}

#[test]
#[cfg(target_os = "linux")]
fn installing_adds_one_pack_and_uninstalling_leaves_no_trace() {
    let shell = with_game(&yard());
    let before = snapshot(&shell.path(""));
    shell.run(&format!("{MOD} a.evo --install")).notes();
    assert!(
        unzip(&shell.read(".openarena/baseoa/zzz_evoforge.pk3")).contains_key("textures/wall.tga")
    );
    shell.run("mod openarena --game-folder game --uninstall").notes();
    assert!(snapshot(&shell.path("")) == before);
}

#[test]
fn a_wrong_request_is_explained() {
    let shell = with_game(&bsp(&["textures/sky"], ""));
    shell.starter("b.evo", Species::SWORD, 1);
    for (more, status, cause) in [
        ("a.evo --game-folder game --map moon", 2, "give --map one that it has: yard"),
        ("a.evo --game-folder game --map yard", 1, "no texture that can change"),
        ("b.evo --game-folder game", 2, "no use for this sword"),
        ("--game-folder .", 1, "the one that holds baseoa/pak0.pk3"),
    ] {
        shell.refuses(&format!("mod openarena -o out {more}"), status, cause);
    }
}

#[test]
fn a_damaged_map_gives_an_error_and_never_a_panic() {
    let whole = yard();
    let with =
        |at: usize, word: u32| [&whole[..at], &word.to_le_bytes(), &whole[at + 4..]].concat();
    let face = whole.len() - 104;
    for (map, cause) in [
        (Vec::new(), "no Quake III map"),
        (with(4, 47), "no Quake III map"),
        (whole[..20].to_vec(), "cut short"),
        (whole[..whole.len() - 1].to_vec(), "cut short"),
        (with(16, u32::MAX), "cut short"),
        (with(20, 71), "tables is damaged"),
        (with(face, u32::MAX), "no texture"),
        (with(face + 16, u32::MAX), "no corners"),
        (with(face + 24, u32::MAX), "torn"),
        (with(face + 8, 2), "torn"),
        (with(face - 108, 3), "torn"),
    ] {
        with_game(&map).refuses(&format!("{MOD} a.evo -o out"), 1, cause);
    }
}

#[test]
fn a_damaged_pack_is_named() {
    let shell = with_game(&yard());
    let mut pack = pk3(&[("maps/yard.bsp", &yard())]);
    shell.write("game/baseoa/pak1.pk3", &pack[..pack.len() / 2]);
    let said = shell.run(&format!("{MOD} a.evo -o out")).notes();
    assert!(said.contains("skipped") && said.contains("pak1.pk3"), "{said}");
    pack[60] ^= 0xff;
    shell.write("game/baseoa/pak1.pk3", pack);
    shell.refuses(&format!("{MOD} a.evo -o out"), 1, "cannot unpack maps/yard.bsp");
    shell.write("game/baseoa/pak0.pk3", "");
    shell.write("game/baseoa/pak1.pk3", "PK");
    shell.refuses(&format!("{MOD} a.evo -o out"), 1, "install the game again");
}
