//! Templates' manifests, and the games' files that a mod is built from.

#[allow(missing_docs, reason = "a test's module")]
#[path = "../../../cli/tests/cli/mods/openarena/tiny.rs"]
pub mod tiny;

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use evoforge::Species;
use evoforge_mods::{Mod, Request, Result, Template};
use zip::CompressionMethod::Stored;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::genomes::starter;
use crate::{is_due, is_new, scratch};

const MANIFEST: &str = r#"format = 1
title = "A game"
summary = "A little of everything"
then = "{{ items | length }} things of {{ options.kind }}"
package = "{{ name }}.zip"
copy = { "note.jinja" = "{{ title }}/note.txt" }
options.kind = { default = "a", choices = ["a", "b"], help = "Any" }
[content.rocks]
species = "artefact"
count = 1
family = { litter = 1, generations = 0 }
most_vertices = 9000
style = { resolution = 5, size = 8, baked = true }
[content.rocks.files.mesh]
path = "{{ item.key }}.mesh.tres"
textures = "{{ item.key }}_{{ part }}.png"
stretch = [1.0, 2.0, -1.0]
offset = [0.0, -0.5, 0.0]
boxes = 3
[content.houses]
species = "building"
count = 1
images = true
files.icon = { path = "{{ item.key }}.rgb", style = { size = 4 } }
[content.houses.files.mesh]
path = "{{ item.key }}.obj"
style = { size = 8, storeys = 1, lot = 8, detail = "low" }
stretch = [1.0, 1.0, 1.0]
offset = [0.0, 0.0, 0.0]
blocks = { tiled = ["wall"], tiles = 3 }
[[text]]
from = "note.jinja"
to = "{{ item.key }}.lua"
each = "items"
when = "item.depth < 1"
"#;

/// A track's description that names its model.
pub const TRACK_XML: &str = r#"<!-- <section name="old"> --><params>&surfaces;
<section name="Header">
<attstr name="name" val="Strip"/>
<attnum name='version' unit="m" val = '4'/>
</section>
<section name="Empty"/>
<section name="Graphic">
<attstr name="3d description" val="strip.ac"/>
</section>
</params>"#;

/// A road with a meadow beside it.
pub const MODEL: &str = "AC3Db\nMATERIAL \"\" rgb 1 1 1\nOBJECT world\nloc 0 0 1\nkids 2
OBJECT poly\nname \"tkMn0\"\ntexture \"lane.rgb\"\ndata 1\nx\nnumvert 4\n0 0 0\n0 0 10\n40 0 10\n40 0 0
numsurf 1\nSURF 0x30\nmat 0\nrefs 4\n0 0 0\n1 0 1\n2 1 1\n3 1 0\nkids 0
OBJECT poly\nname \"TERR1\"\nrot 1 0 0 0 1 0 0 0 1\nnumvert 4\n0 0 10\n0 0 40\n40 0 10\n40 0 40
numsurf 1\nSURF 0x14\nmat 0\nrefs 4\n0 0 0\n1 0 1\n2 1 1\n3 1 0\nkids 0\n";

const SCRIPT: &str = "// A wall\ntextures/a/wall\n{\nsurfaceparm metalsteps /* or not */
{\nmap $lightmap\n}\n{\nmap \"textures/a/wall.tga\"\nblendFunc filter\n}\n}
textures/a/sky\n{\nskyparms - 512 -\n{\nclampmap textures/a/wall.png\ntcMod scroll 1 0\n}\n}\n";

/// The other words that matter in a script, which a fuzzer would never guess.
const EFFECTS: &str = "textures/a/wall.jpg\n{\n{\nmap textures/a/wall\nblendFunc GL_ONE GL_ZERO\n}
{\nmap textures/a/shine\nblendFunc add\ntcGen environment\ndetail\n}\n}
textures/a/sky\n{\nsurfaceparm water\nq3map_surfacelight 9\nportal\n{\nanimMap 1 a b\n}
{\nmap textures/a/glow\nblendFunc GL_ONE GL_ONE\nrgbGen wave\n}\n}\n";

/// Opens a template with this manifest.
pub fn template(manifest: &[u8]) -> Result<Template> {
    let files =
        [("template.toml", manifest), ("note.jinja", b"'{{ item.title }}' {{ item.files }}")];
    Template::load(&scratch("template", &files))
}

pub(crate) fn manifests() -> Vec<Vec<u8>> {
    template(MANIFEST.as_bytes()).unwrap().build(&Request::default()).unwrap();
    let built_in = [
        include_str!("../../../mod-templates/minetest/template.toml"),
        include_str!("../../../mod-templates/openarena/template.toml"),
    ];
    [MANIFEST].into_iter().chain(built_in).map(Into::into).collect()
}

pub(crate) fn check_manifest(input: &[u8]) -> bool {
    let Ok(template) = template(input) else { return false };
    let table = || String::from_utf8_lossy(input).parse().map(toml::Value::Table);
    if is_due(8, input) && table().is_ok_and(|it| is_quick("", &it) && is_new(it.to_string())) {
        let _ = template.build(&Request::default());
    }
    true
}

/// A manifest may rightly ask for hours of work, and a step would look for a real game.
fn is_quick(name: &str, value: &toml::Value) -> bool {
    let most = match name {
        "step" => return false,
        "count" | "litter" | "generations" => 2.0,
        "size" | "resolution" | "storeys" | "lot" => 32.0,
        _ => {
            return value.as_table().is_none_or(|all| all.iter().all(|it| is_quick(it.0, it.1)));
        }
    };
    value.to_string().parse().is_ok_and(|number: f64| number <= most)
}

/// Builds a mod of one genome or none with a built-in step, from a game of our own making.
fn build(step: &str, options: &str, species: Species, count: usize, game: PathBuf) -> Result<Mod> {
    thread_local!(static OPENED: RefCell<HashMap<String, Template>> = RefCell::default());
    let manifest = format!(
        "format = 1\ntitle = 'A'\nsummary = 'B'\nstep = '{step}'\noptions = {{ {options} }}
        content.textures = {{ species = '{species}', count = 0, style = {{ size = 8 }} }}
        game = {{ marker = 'marker', get = 'C' }}"
    );
    let mut request = Request::default();
    request.game_folder = Some(game);
    (0..count).for_each(|_| request.choice.add(starter(species).clone()));
    request.settings.extend(species.setting("resolution").map(|it| (it.name.into(), 3.into())));
    OPENED.with_borrow_mut(|opened| {
        let open = |manifest: &String| template(manifest.as_bytes()).unwrap();
        opened.entry(manifest).or_insert_with_key(open).build(&request)
    })
}

/// A mod for a TORCS whose one track has these files.
pub fn torcs(xml: &[u8], model: &[u8]) -> Result<Mod> {
    let sculptures = usize::from(is_due(8, (xml, model)));
    let files = [
        ("marker", &[][..]),
        ("config/raceman/quickrace.xml", &[]),
        ("tracks/road/strip/strip.xml", xml),
        ("tracks/road/strip/strip.ac", model),
    ];
    let options =
        "track = { default = 'strip', help = '' }, layout = { default = 'folder', help = '' }";
    build("torcs", options, Species::ARTEFACT, sculptures, scratch("torcs", &files))
}

pub(crate) fn models() -> Vec<Vec<u8>> {
    vec![MODEL.into()]
}

pub(crate) fn check_model(input: &[u8]) -> bool {
    torcs(TRACK_XML.as_bytes(), input).is_ok()
}

pub(crate) fn track_xmls() -> Vec<Vec<u8>> {
    vec![TRACK_XML.into()]
}

pub(crate) fn check_track_xml(input: &[u8]) -> bool {
    torcs(input, MODEL.as_bytes()).is_ok()
}

/// A mod for an OpenArena with these packs, which should hold the map `tiny`.
pub fn openarena(packs: [&[u8]; 2]) -> Result<Mod> {
    let files = [("marker", &[][..]), ("baseoa/a.pk3", packs[0]), ("baseoa/b.pk3", packs[1])];
    let game = scratch("openarena", &files);
    // Filtering the stock image takes far longer than replacing it.
    let way = if is_due(32, packs[1]) { "filter" } else { "replace" };
    let options = format!(
        "map = {{ default = 'tiny', help = '' }}, textures = {{ default = '{way}', help = '' }}"
    );
    build("openarena", &options, Species::TEXTURE, 1, game)
}

/// A pack with a map, its shaders and its one image.
pub fn stock_pack() -> &'static [u8] {
    static PACK: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| {
        tiny::pk3(&[
            ("maps/tiny.bsp", &maps()[0]),
            ("scripts/a.shader", SCRIPT.as_bytes()),
            ("textures/a/wall.tga", &tiny::tga(&tiny::wall(4))),
        ])
    });
    &PACK
}

/// A pack of one file. Compressing it would take longer than reading it.
fn stored(path: &str, bytes: &[u8]) -> Vec<u8> {
    let mut pack = ZipWriter::new(Cursor::new(Vec::new()));
    pack.start_file(path, SimpleFileOptions::DEFAULT.compression_method(Stored)).unwrap();
    pack.write_all(bytes).unwrap();
    pack.finish().unwrap().into_inner()
}

pub(crate) fn maps() -> Vec<Vec<u8>> {
    let flat = tiny::bsp(&["textures/a/wall", "textures/a/wall", "textures/a/sky"], "{}");
    // The last face becomes a patch that is two points wide.
    let (mut curved, face) = (flat.clone(), flat.len() - 104);
    (curved[face + 8], curved[face + 96]) = (2, 2);
    vec![flat, curved]
}

pub(crate) fn check_map(input: &[u8]) -> bool {
    openarena([stock_pack(), &stored("maps/tiny.bsp", input)]).is_ok()
}

pub(crate) fn scripts() -> Vec<Vec<u8>> {
    vec![SCRIPT.into(), EFFECTS.into()]
}

pub(crate) fn check_script(input: &[u8]) -> bool {
    openarena([stock_pack(), &stored("scripts/a.shader", input)]).is_ok()
}
