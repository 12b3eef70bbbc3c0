//! Designs a game: `cargo run --example design -- THEME SEED FOLDER`.

use evoforge_designer::{DesignSettings, Designer, Lexicon};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [theme, seed, folder] = &arguments[..] else {
        return Err("give a theme, a seed and a folder".into());
    };
    let designer =
        Designer::new(theme, seed.parse()?, &DesignSettings::new(), &Lexicon::built_in())?;
    let game = designer.finish()?;
    game.save(folder)?;
    print!("{}", game.account());
    Ok(())
}
