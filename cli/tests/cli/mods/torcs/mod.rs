//! The `torcs` template.

mod damage;
#[cfg(target_os = "linux")]
mod real_game;
mod small_track;
mod survey;

use evoforge::{Format, Image, Species};

use crate::shell::Shell;

const TRACK_XML: &str = "game/tracks/road/strip/strip.xml";
const MODEL: &str = "game/tracks/road/strip/strip.ac";
const QUICK_RACE: &str = "game/config/raceman/quickrace.xml";
const MOD: &str = "mod torcs --game-folder game --track strip --seed 1";

fn picture(side: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Image {
    let bytes: Vec<u8> = (0..side * side).flat_map(|at| pixel(at % side, at / side)).collect();
    Image::from_rgba(side, side, &bytes).unwrap()
}

/// A level rectangle, 240 m along X.
fn sheet(name: &str, texture: &str, height: i32, [near, far]: [i32; 2]) -> String {
    format!(
        "OBJECT poly\r\nname \"{name}\"\r\ntexture \"{texture}\"\r\nnumvert 4\r\n\
        0 {height} {near}\r\n0 {height} {far}\r\n240 {height} {far}\r\n240 {height} {near}\r\n\
        numsurf 1\r\nSURF 0x30\r\nmat 0\r\nrefs 4\r\n0 0 0\r\n1 0 1\r\n2 1 1\r\n3 1 0\r\nkids 0\r\n"
    )
}

/// A home folder with the building `house.evo`, and a data folder of our own making in `game`. Its one
/// track has water and then a flat roof on one side, and a meadow on the other.
fn with_small_track() -> Shell {
    let shell = Shell::new();
    shell.starter("house.evo", Species::BUILDING, 1);
    let objects = [
        sheet("tkMn0", "lane.rgb", 0, [0, 10]),
        sheet("TERR1", "meadow.png", 0, [10, 110]),
        sheet("TERR2", "water.png", 0, [-45, 0]),
        sheet("TERR3", "meadow.png", 0, [-110, -45]),
        sheet("TERR4", "slab.png", 6, [-110, -45]),
    ];
    let header = "AC3Db\r\nMATERIAL \"\" rgb 1 1 1\r\nOBJECT world\r\nkids 9\r\n";
    shell.write(MODEL, header.to_owned() + &objects.concat());
    let section = |name: &str, inner: &str| format!("<section name='{name}'>{inner}</section>\n");
    let text = |name: &str, value: &str| format!("<attstr name=\"{name}\" val=\"{value}\"/>");
    let track = section("Header", &text("name", "Strip"))
        + &section("Graphic", &text("3d description", "strip.ac"));
    let prologue = b"<!-- Espi\xe9 <section name='old'> --><params>&surfaces;";
    shell.write(TRACK_XML, [&prologue[..], track.as_bytes(), b"</params>"].concat());
    let tracks = section("1", &(text("name", "strip") + &text("category", "road")));
    let drivers = section("1", &(text("module", "robot") + &text("idx", "1")));
    shell.write(QUICK_RACE, section("Tracks", &tracks) + &section("Drivers", &drivers));
    for module in ["human", "robot"] {
        let list = section("Robots", &section("index", &section("1", &text("car name", "kart"))));
        shell.write(&format!("game/drivers/{module}/{module}.xml"), list);
    }
    // Yellow paint, a grey lamp, and yellow glass.
    let bands = [[220, 180, 40, 255], [220, 180, 40, 255], [99, 99, 99, 255], [220, 180, 40, 90]];
    let car = picture(32, |x, _| bands[x as usize / 8]).to_bytes(Format::Sgi).unwrap();
    shell.write("game/cars/kart/kart.rgb", &car);
    shell.write("game/drivers/robot/1/kart.rgb", &car);
    let lane = picture(64, |x, y| {
        let grey = if x / 4 == 8 { 235 } else { 80 + (x * x * 7 + y * y * 13) as u8 % 23 };
        [grey, grey, grey, if y == 5 { 128 } else { 255 }]
    });
    shell.write("game/data/textures/lane.rgb", lane.to_bytes(Format::Sgi).unwrap());
    shell.write("game/tracks/road/strip/readme.txt", "The track's licence");
    shell
}
