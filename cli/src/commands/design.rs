use std::path::PathBuf;

use evoforge_designer::{Design, Designer, Game, Lexicon, Media};

use crate::failure::Result;
use crate::options::{Seed, parse_pair};
use crate::output;
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Designing {
    /// A word, or a phrase in quotes, such as "lonely lighthouse"
    theme: String,
    #[command(flatten)]
    seed: Seed,
    /// Changes a setting, and can be repeated; `evoforge settings design` lists them
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = parse_pair)]
    pairs: Vec<(String, String)>,
    /// Your own textures, models, sounds and fonts, used where their names or tags fit the theme
    #[arg(long, value_name = "FOLDER")]
    media: Option<PathBuf>,
    /// Where to write the game: a new or empty folder, or one with an earlier, unedited game
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
}

impl Designing {
    pub fn run(&self) -> Result {
        let seed = self.seed.given_or_fresh()?;
        let mut designer = self.designer(seed)?;
        Game::check_destination(&self.output)?;
        let mut progress = Progress::default();
        while !designer.is_finished() {
            progress.show(designer.progress().into(), || designer.activity());
            designer.step()?;
        }
        drop(progress);
        let game = designer.finish()?;
        game.save(&self.output)?;
        output::print(&game.plan().title)?;
        let account = self.output.join("account.txt");
        output::note(format_args!("{} tells how it was designed", account.display()));
        if !self.seed.is_given() {
            output::note(format_args!("--seed {seed} designs this game again"));
        }
        Ok(())
    }

    fn designer(&self, seed: u64) -> Result<Designer> {
        #[cfg(feature = "lexicon")]
        let lexicon = Lexicon::built_in();
        #[cfg(not(feature = "lexicon"))]
        let lexicon = Lexicon::empty();
        let mut settings = Design::new();
        for (name, value) in &self.pairs {
            settings.set(name, value.as_str())?;
        }
        let designer = Designer::new(&self.theme, seed, &settings, &lexicon)?;
        let Some(folder) = &self.media else { return Ok(designer) };
        let media = Media::open(folder)?;
        if media.files().next().is_none() {
            let kinds = "pictures, .glb models, .wav, .ogg or .mp3 sounds, or .ttf or .otf fonts";
            output::note(format_args!("warning: {} has no {kinds}", folder.display()));
        }
        Ok(designer.with_media(media))
    }
}
