//! The command, from its zip and from `cargo install`.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{git_url, unpack, users_cargo};
use crate::demo::server::Server;
use crate::dist::Part;
use crate::{files, licences, process};

pub fn try_zip(folder: &Path) -> Result<()> {
    let program = unpack(Part::Command, folder, &["\ntokio 1."])?.join("evoforge");
    make_mod(&program, folder, &[])?;
    process::run(at_home(&program, folder).args(["design", "sweet shop", "-o", "designed"]))?;
    ensure!(folder.join("designed/game.json").is_file(), "no game was designed");
    serve_studio(&program, folder)
}

pub fn try_cargo_install(folder: &Path) -> Result<()> {
    let mut install = users_cargo("install", folder)?;
    install.args(["--locked", "--debug", "--git", &git_url(), licences::COMMAND, "--root"]);
    process::run(install.arg(folder))?;
    let program = folder.join("bin/evoforge");
    // Unoptimised, it would take minutes to breed a whole town.
    process::run(at_home(&program, folder).args([
        "new",
        "building",
        "--seed",
        "1",
        "-o",
        "house.evo",
    ]))?;
    make_mod(&program, folder, &["house.evo"])?;
    serve_studio(&program, folder)
}

fn at_home(program: &Path, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env("HOME", folder).env_remove("LD_LIBRARY_PATH");
    command
}

fn make_mod(program: &Path, folder: &Path, genomes: &[&str]) -> Result<()> {
    process::run(at_home(program, folder).args(["mod", "torcs", "-o", "town"]).args(genomes))?;
    let mut tracks = files::walk(&folder.join("town"), |_| true)?;
    tracks.retain(|file| file.extension().is_some_and(|it| it == "ac" || it == "acc"));
    let track = tracks.first().context("the mod has no track")?;
    ensure!(files::read(track)?.starts_with(b"AC3D"), "{} is not AC3D", track.display());
    Ok(())
}

fn serve_studio(program: &Path, folder: &Path) -> Result<()> {
    let server = Server::start_program(program, &folder.join("data"), &[])?;
    let get = |path: &str| {
        let mut curl = Command::new("curl");
        curl.args(["--fail", "--silent", "--show-error", "--location", "--noproxy", "127.0.0.1"]);
        process::read(curl.arg(format!("http://{}/{path}", server.address())))
    };
    ensure!(get("")?.contains("<title>Evoforge Studio"), "the server does not show the studio");
    ensure!(get("studio/main.js")?.contains("import "), "the studio has no script");
    Ok(())
}
