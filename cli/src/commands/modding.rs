//! `evoforge mod`.

use std::path::{Path, PathBuf};

use evoforge_mods::{Game, Mod, Request, Template, TemplateOption};

use crate::failure::{Failure, Result};
use crate::options::{Assignments, parse_pair};
use crate::{input, output};

#[derive(clap::Args)]
pub struct Modding {
    /// A template from --list, then any genomes, images and folders of them. With none, a set is bred
    #[arg(value_name = "GAME [GENOMES|FOLDERS]", required_unless_present_any = ["list", "template"])]
    words: Vec<PathBuf>,
    /// Show the templates, their options, and which games were found
    #[arg(long, exclusive = true)]
    list: bool,
    /// Use the template in this folder, in place of GAME
    #[arg(long, value_name = "FOLDER")]
    template: Option<PathBuf>,
    /// The folder to write the mod to: new, empty, or an earlier mod
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Put the mod where the game finds it
    #[arg(long)]
    install: bool,
    /// Remove what --install wrote for this --name
    #[arg(long, conflicts_with_all = ["output", "install", "play"])]
    uninstall: bool,
    /// Start the game with the mod, installing it if the game needs that
    #[arg(long)]
    play: bool,
    /// The mod's name in the game
    #[arg(long, value_name = "TEXT", default_value = "Evoforge")]
    name: String,
    /// The game's folder, if it is not found
    #[arg(long, value_name = "FOLDER")]
    game_folder: Option<PathBuf>,
    /// The TORCS track to copy; short for --option track=NAME
    #[arg(long, value_name = "NAME")]
    track: Option<String>,
    /// The OpenArena map to retexture; short for --option map=NAME
    #[arg(long, value_name = "NAME")]
    map: Option<String>,
    /// Sets one of the template's options, and can be repeated
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = parse_pair)]
    options: Vec<(String, String)>,
    /// Decides what is bred and where it is placed; try another for other content
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    assignments: Assignments,
}

impl Modding {
    pub fn run(&self) -> Result {
        if self.list {
            return list();
        }
        let (template, chosen) = match &self.template {
            Some(folder) => (Template::load(folder)?, &self.words[..]),
            None => (Template::find(&self.words[0].to_string_lossy())?, &self.words[1..]),
        };
        if self.uninstall {
            return uninstall(&template, &self.request(&[])?);
        }
        if self.output.is_none() && !self.install && !self.play {
            return Err(Failure::Usage(
                "say where the mod goes: -o FOLDER, --install or --play".into(),
            ));
        }
        if self.install || self.play {
            Game::find(&template, self.game_folder.as_deref())?;
        }
        let built = template.build(&self.request(chosen)?)?;
        let folder = self.place(&built)?;
        built.notes().iter().for_each(output::note);
        if self.play { play(&built, &folder) } else { Ok(()) }
    }

    fn request(&self, chosen: &[PathBuf]) -> Result<Request> {
        let short = [("track", &self.track), ("map", &self.map)];
        let short =
            short.into_iter().filter_map(|(name, value)| Some((name.into(), value.clone()?)));
        let mut request = Request::default();
        request.title = self.name.clone();
        request.seed = self.seed;
        request.game_folder = self.game_folder.clone();
        request.options = self.options.iter().cloned().chain(short).collect();
        request.settings = self.assignments.style_values()?;
        for word in chosen {
            if input::is_file_name(word) {
                request.choice.add_path(word)?;
            } else {
                request.choice.add(input::genome(word)?);
            }
        }
        Ok(request)
    }

    /// Gives the folder to play it from.
    fn place(&self, built: &Mod) -> Result<PathBuf> {
        if let Some(folder) = &self.output {
            built.write(folder)?;
            output::print(folder.display())?;
            if !self.install && (!self.play || built.has_launcher()) {
                return Ok(folder.clone());
            }
        }
        let folder = built.install()?;
        output::print(folder.display())?;
        output::note("installed; --uninstall removes it");
        Ok(folder)
    }
}

fn list() -> Result {
    for template in Template::all() {
        output::print(format_args!("{:11} {}", template.name(), template.summary()))?;
        let found = match Game::find(&template, None) {
            Ok(game) => format!("{} is in {}", template.title(), game.data_folder().display()),
            Err(error) if error.is_usage() => "Needs no game".into(),
            Err(_) => {
                format!("{} was not found; --game-folder can name its folder", template.title())
            }
        };
        output::print(format_args!("{:11} {found}", ""))?;
        for TemplateOption { name, default, help, .. } in template.options() {
            output::print(format_args!("{:11} --option {name}={default}: {help}", ""))?;
        }
    }
    Ok(())
}

fn uninstall(template: &Template, request: &Request) -> Result {
    let removal = template.uninstall(request)?;
    output::note(format_args!(
        "removed {} files from {}",
        removal.removed,
        removal.folder.display()
    ));
    for path in removal.kept {
        output::note(format_args!("kept {}, which was edited", path.display()));
    }
    Ok(())
}

fn play(built: &Mod, folder: &Path) -> Result {
    let mut command = built.play_command(folder)?;
    let program = command.get_program().display().to_string();
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(Failure::Failed(format!("{program} ended with {status}"))),
        Err(error) => Err(Failure::Failed(format!("cannot start {program}: {error}"))),
    }
}
