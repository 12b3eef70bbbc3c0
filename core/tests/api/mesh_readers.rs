//! Our meshes in Assimp and in Khronos's validator.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use evoforge::{Genome, Mesh};
use glam::Vec3;

use crate::common::{encodings, style};
use crate::programs::{is_present, output};

fn exported(folder: &Path, extension: &str) -> Vec<(PathBuf, Mesh)> {
    let style = style("size=32 resolution=12");
    let export = |genome: Genome| {
        let name = format!("my \"{}\" {}.{extension}", genome.encoding(), genome.species());
        let path = folder.join(if cfg!(windows) { name.replace('"', "'") } else { name });
        genome.export_to(&path, &style).unwrap();
        (path, genome.to_mesh(&style))
    };
    encodings().map(|encoding| export(Genome::random(encoding, 5))).collect()
}

/// Sums over the triangles that change if one is lost, moved or flipped, or its texture is.
fn measures(positions: &[[f32; 3]], uvs: &[[f32; 2]], indices: &[u32]) -> [f32; 4] {
    let mut sums = [0.0; 4];
    for triangle in indices.as_chunks::<3>().0 {
        let [a, b, c] = triangle.map(|vertex| Vec3::from(positions[vertex as usize]));
        let area = (b - a).cross(c - a).length();
        let down: f32 = triangle.iter().filter_map(|&v| Some(uvs.get(v as usize)?[1])).sum();
        let terms = [1.0, area, a.dot(b.cross(c)), area * down];
        sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
    }
    sums
}

#[test]
fn assimp_reads_the_same_textured_triangles_from_each_format() {
    if !is_present("assimp", "version") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.obj");
    for (path, mesh) in ["ac", "obj", "glb"].into_iter().flat_map(|it| exported(folder.path(), it))
    {
        output(Command::new("assimp").arg("export").args([&path, &copy]));
        let (models, materials) = tobj::load_obj(&copy, &tobj::GPU_LOAD_OPTIONS).unwrap();
        let materials = materials.unwrap();
        let mut theirs = [0.0; 4];
        for tobj::Model { mesh, .. } in &models {
            let texture = &materials[mesh.material_id.unwrap()].diffuse_texture;
            // A name that starts with a star stands for an embedded picture.
            let is_found =
                |name: &String| name.starts_with('*') || folder.path().join(name).is_file();
            assert!(texture.iter().all(is_found), "{path:?} lacks {texture:?}");
            let uvs = mesh.texcoords.chunks(2).filter(|_| texture.is_some());
            let uvs: Vec<_> = uvs.map(|uv| [uv[0], 1.0 - uv[1]]).collect();
            let sums = measures(mesh.positions.as_chunks().0, &uvs, &mesh.indices);
            theirs.iter_mut().zip(sums).for_each(|(total, sum)| *total += sum);
        }
        let of_part = |part: &evoforge::Part| {
            let uvs = if part.texture.is_some() { &mesh.uvs[..] } else { &[] };
            measures(&mesh.positions, uvs, &mesh.indices[part.indices.clone()])
        };
        for (index, theirs) in theirs.into_iter().enumerate() {
            let ours: f32 = mesh.parts.iter().map(|part| of_part(part)[index]).sum();
            assert!(
                (ours - theirs).abs() <= 1e-3 * ours.abs(),
                "{path:?} {index}: {ours}, {theirs}"
            );
        }
    }
}

#[test]
fn ac3d_keeps_vertex_colours_as_materials() {
    for genome in encodings().map(|encoding| Genome::random(encoding, 5)) {
        let style = style("size=8");
        let file = genome.to_bytes(evoforge::Format::Ac3d, &style).unwrap();
        let lines = str::from_utf8(&file).unwrap().lines();
        let color = |line: &str| {
            Vec3::from_slice(&Vec::from_iter(line.split(' ').skip(2).take(3).flat_map(str::parse)))
        };
        let materials: Vec<Vec3> =
            lines.clone().filter_map(|line| line.strip_prefix("MATERIAL ")).map(color).collect();
        assert!(materials.len() <= 256);
        let mesh = genome.to_mesh(&style);
        let chosen = lines.filter_map(|line| line.strip_prefix("mat ")?.parse::<usize>().ok());
        assert_eq!(chosen.clone().count(), mesh.indices.len() / 3);
        for (material, triangle) in chosen.zip(mesh.indices.chunks(3)) {
            let corners = triangle.iter().map(|&vertex| mesh.colors[vertex as usize]);
            let sum: Vec3 = corners.map(|c| Vec3::new(c.r.into(), c.g.into(), c.b.into())).sum();
            assert!((materials[material] * 255.0 - sum / 3.0).abs().max_element() < 32.0);
        }
    }
}

#[test]
fn khronos_validator_finds_no_error_or_warning() {
    if !is_present("node", "--eval=require('gltf-validator')") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let mut paths: Vec<PathBuf> =
        exported(folder.path(), "glb").into_iter().map(|it| it.0).collect();
    let whole = fs::read(&paths[0]).unwrap();
    paths.push(folder.path().join("cut.glb"));
    fs::write(paths.last().unwrap(), &whole[..whole.len() - 8]).unwrap();
    let script = "Promise.all(process.argv.slice(1).map(path => require('gltf-validator')
        .validateBytes(new Uint8Array(fs.readFileSync(path)), {maxIssues: 0}).then(r => r.issues)))
        .then(issues => console.log(JSON.stringify(issues)))";
    let report = output(Command::new("node").args(["--eval", script]).args(&paths));
    let mut reports: Vec<serde_json::Value> = serde_json::from_slice(&report).unwrap();
    assert_eq!(reports.len(), paths.len());
    assert_ne!(reports.pop().unwrap()["numErrors"], 0, "a cut file must not pass");
    for (report, path) in reports.iter().zip(paths) {
        assert!(report["numErrors"] == 0 && report["numWarnings"] == 0, "{path:?}: {report}");
    }
}
