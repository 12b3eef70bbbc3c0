use std::io::{Cursor, Read};

use evoforge::{Format, Genome, Image, Species, Style};
use serde_json::{Value, json};
use zip::ZipArchive;

use super::{photo, upload, visitor};
use crate::harness::{Server, on_both};
use crate::http::Reply;

/// The contents of the files in a zip whose names end so.
fn unzipped(reply: &Reply, ending: &str) -> Vec<Vec<u8>> {
    assert_eq!(reply.header("content-type"), "application/zip", "{}", reply.text());
    let mut zip = ZipArchive::new(Cursor::new(&reply.bytes)).unwrap();
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        if file.enclosed_name().unwrap().to_string_lossy().ends_with(ending) {
            files.push(bytes);
        }
    }
    files
}

#[test]
fn each_species_downloads_in_just_the_formats_that_it_lists() {
    let server = Server::sqlite(&[]);
    let catalogue = server.get("/api/studio/catalogue").ok();
    let style = Style::new().with("size", 32).unwrap();
    for (index, &species) in Species::all().iter().enumerate() {
        let genome = Genome::random(species, 5);
        let listed = catalogue["species"][index]["formats"].as_array().unwrap();
        for &format in Format::ALL {
            let order = json!({"code": genome.to_code(), "format": format.extension(), "size": 32});
            let reply = server.post("/api/studio/files", order);
            if !listed.contains(&format.extension().into()) {
                reply.refused(400, "invalid");
            } else if reply.header("content-type") == "application/zip" {
                assert_eq!(unzipped(&reply, format.extension()).len(), 1);
                assert!(!unzipped(&reply, ".png").is_empty());
            } else if matches!(format, Format::Obj | Format::Ac3d) {
                assert!(reply.status == 200 && reply.bytes.len() > 1000, "{species} {format:?}");
            } else {
                assert!(reply.bytes == genome.to_bytes(format, &style).unwrap(), "{species}");
            }
        }
    }
}

on_both! {
    fn a_file_has_limits(server) {
        let grow = |change: Value| {
            let code = Genome::random(Species::SWORD, 1).to_code();
            let mut order = json!({"code": code, "format": "png", "size": 8});
            order.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
            server.post("/api/studio/files", order)
        };
        assert!(grow(json!({"size": 1025})).refused(400, "invalid").contains("1024"));
        grow(json!({"format": "exe"})).refused(400, "invalid");
        grow(json!({"code": "evo1:nonsense"})).refused(400, "invalid");
        grow(json!({"code": "x".repeat(40_000)})).refused(413, "too_large");
        grow(json!({"photo": "none"})).refused(404, "not_found");
    }

    fn a_set_becomes_a_mod(server) {
        let [sword, texture] = [Species::SWORD, Species::TEXTURE].map(|it| Genome::random(it, 1));
        let bench = upload(&visitor(server, 1), &photo(32, 16).to_png()).ok();
        let items = json!([{"code": sword.to_code()}, {"code": texture.to_code(), "photo": bench["photo"]}]);
        let order = |template: &str, name: &str, items: &Value| {
            server.post("/api/studio/mods", json!({"template": template, "name": name, "items": items}))
        };
        let reply = order("gltf", "../My \"set\"", &items);
        assert_eq!(reply.header("content-disposition"), "attachment; filename=\"my_set.zip\"");
        let manifest: Value = serde_json::from_slice(&unzipped(&reply, ".json").concat()).unwrap();
        assert_eq!(manifest["items"].as_array().unwrap().len(), 2);
        assert!(manifest.to_string().contains(&sword.to_code()));
        let mut pictures = unzipped(&reply, ".png").into_iter().flat_map(|it| Image::from_bytes(&it));
        assert!(pictures.any(|it| it.width() == 2 * it.height()), "the photo is missing");

        order("/etc", "Mine", &items).refused(400, "invalid");
        order("gltf", "Mine", &json!([])).refused(400, "invalid");
        order("gltf", "Mine", &json!(vec![&items[0]; 25])).refused(400, "invalid");
    }
}
