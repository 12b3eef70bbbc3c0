use evoforge::{Format, Genome, Image, SgiStorage, Species, Style};

use crate::shell::Shell;

#[test]
fn every_species_grows_the_librarys_bytes_in_every_format() {
    let shell = Shell::new();
    for &species in Species::all() {
        let genome = shell.starter("a.evo", species, 4);
        for &format in Format::ALL {
            if format == Format::ScriptFu && species != Species::TEXTURE {
                continue;
            }
            let name = format!("grown.{}", format.extension());
            let (settings, style) = match format {
                Format::Evo => ("", Style::new()),
                Format::ScriptFu if species != Species::TEXTURE => {
                    shell.run("grow a.evo -o grown.scm").fails(1, "texture");
                    continue;
                }
                Format::GodotShader | Format::Glsl if species.setting("glsl").is_err() => {
                    shell.run(&format!("grow a.evo -o {name}")).fails(1, "only a pattern");
                    continue;
                }
                _ => (
                    "--set size=40 --set palette=#000,#f80",
                    Style::new().with("size", 40).unwrap().with("palette", "#000,#f80").unwrap(),
                ),
            };
            let printed = shell.run(&format!("grow a.evo -o cli/{name} {settings}")).succeeds();
            assert_eq!(printed, "");
            genome.export_to(shell.path(&name), &style).unwrap();
            assert!(shell.read(&format!("cli/{name}")) == shell.read(&name), "{species} {name}");
        }
    }
}

#[test]
fn an_output_that_cannot_be_written_is_named() {
    let shell = Shell::new();
    shell.starter("a.evo", Species::PATTERN, 1);
    shell.run("grow a.evo -o a.evo/out.png").fails(1, "cannot write a.evo/out.png");
}

#[test]
fn a_texture_filters_the_image_that_source_names() {
    let shell = Shell::new();
    let genome = shell.starter("a.evo", Species::TEXTURE, 1);
    let wall =
        Genome::random(Species::PATTERN, 2).to_image(&Style::new().with("size", 37).unwrap());
    let file = wall.to_sgi(SgiStorage::Rle);
    shell.write("WALL.RGB", &file);
    shell.write("cut.rgb", &file[..600]);
    shell.run("grow a.evo -o out.png --set source=WALL.RGB").succeeds();
    let expected = genome.to_image(&Style::new().with("source", wall).unwrap());
    assert!(Image::load(shell.path("out.png")).unwrap().as_bytes() == expected.as_bytes());
    shell
        .run("grow a.evo -o out.png --set source=cut.rgb")
        .fails(1, "cut.rgb: the SGI image is truncated");
    shell.run("grow a.evo -o out.png --set source=none.png").fails(1, "cannot read none.png");
}
