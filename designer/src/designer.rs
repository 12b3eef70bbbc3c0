//! From a theme to a game, a step at a time.

use std::fmt;

use evoforge::internal::{Random, error};
use evoforge::{ErrorKind, Image, Result};

use crate::art::{self, Art, MapColors};
use crate::evolve::{Behaviour, Brief, Coevolution};
use crate::game::{Assets, Game, Level, TILE, assemble, draw_level};
use crate::media::Media;
use crate::settings::Design;
use crate::theme::{Lexicon, Theme};
use crate::verdict::Verdict;
use crate::{audio, font};

/// Evolutions of one level after which the best that was won will do, and after which we give up.
const PICKY_ATTEMPTS: usize = 6;
const MOST_ATTEMPTS: usize = 24;
/// The levels' share of the progress bar.
const EVOLUTION_SHARE: f32 = 0.8;

enum Phase {
    Levels,
    Art,
    Audio(Box<Art>),
    Done(Box<Game>),
}

/// Designs one game. The same theme, seed, settings, lexicon and media give the same game.
///
/// The last level evolves first, because its rules are the ones that the others lead up to.
pub struct Designer {
    theme: Theme,
    seed: u64,
    settings: Design,
    media: Media,
    colors: MapColors,
    random: Random,
    evolution: Coevolution,
    attempts: usize,
    /// The best of the present level's attempts that was won.
    runner_up: Option<Verdict>,
    /// Those that are finished, in the order of play.
    levels: Vec<Level>,
    assets: Assets,
    phase: Phase,
}

impl Designer {
    /// Reads the theme, which must not be blank. The work is left to [`step`](Self::step).
    pub fn new(theme: &str, seed: u64, settings: &Design, lexicon: &Lexicon) -> Result<Self> {
        let theme = Theme::read(theme, seed, lexicon)?;
        let mut random =
            Random::salted(seed, crc32fast::hash(theme.phrase.to_lowercase().as_bytes()).into());
        Ok(Self {
            colors: art::map_colors(&theme, seed),
            evolution: Coevolution::new(Brief::last(settings), random.seed()),
            theme,
            seed,
            settings: settings.clone(),
            media: Media::none(),
            random,
            attempts: 0,
            runner_up: None,
            levels: Vec::new(),
            assets: Assets::default(),
            phase: Phase::Levels,
        })
    }

    /// Prefers the user's own files, where they fit the theme, to bred ones.
    pub fn with_media(self, media: Media) -> Self {
        Self { media, ..self }
    }

    /// What the game is about. Its title is known from the start.
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Evolves one generation, which takes milliseconds, or makes the art or the audio, which takes
    /// up to a second or two. Once the game is finished it does nothing.
    pub fn step(&mut self) -> Result<()> {
        let (theme, seed, media) = (&self.theme, self.seed, &self.media);
        match &self.phase {
            Phase::Levels => return self.evolve(),
            Phase::Art => {
                self.phase = Phase::Audio(art::make(theme, seed, media, &mut self.assets)?.into());
            }
            Phase::Audio(art) => {
                let mut assets = self.assets.clone();
                let audio = audio::make(theme, seed, media, &mut assets)?;
                let font = font::make(theme, seed, media, &mut assets)?;
                let parts = assemble::Parts {
                    theme,
                    seed,
                    settings: &self.settings,
                    colors: &self.colors,
                    art: Art::clone(art),
                    audio,
                    font,
                    levels: self.levels.clone(),
                    assets,
                };
                self.phase = Phase::Done(parts.assemble().into());
            }
            Phase::Done(_) => {}
        }
        Ok(())
    }

    /// Whether [`finish`](Self::finish) has nothing left to do.
    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Done(_))
    }

    /// From 0 to 1. It never falls, and stands still while a level is evolved again.
    pub fn progress(&self) -> f32 {
        match self.phase {
            Phase::Levels => {
                let generation =
                    self.evolution.generation() as f32 / self.settings.number("generations");
                let present = if self.attempts == 0 { generation } else { 1.0 };
                EVOLUTION_SHARE * (self.levels.len() as f32 + present)
                    / self.settings.number("levels")
            }
            Phase::Art => EVOLUTION_SHARE,
            Phase::Audio(_) => (1.0 + EVOLUTION_SHARE) / 2.0,
            Phase::Done(_) => 1.0,
        }
    }

    /// What the next step does, in a few words.
    pub fn activity(&self) -> String {
        match self.phase {
            Phase::Levels => {
                let level = self.settings.count("levels") - self.levels.len();
                format!("Evolving level {level}, generation {}", self.evolution.generation() + 1)
            }
            Phase::Art => "Breeding textures and models".into(),
            Phase::Audio(_) => "Composing music and drawing letters".into(),
            Phase::Done(_) => "Finished".into(),
        }
    }

    /// A square picture of the level that is evolving, and afterwards of the last level.
    pub fn map(&self) -> Image {
        match self.levels.last() {
            Some(last) if !matches!(self.phase, Phase::Levels) => {
                draw_level(last, Brief::last(&self.settings).frame * TILE, &self.colors)
            }
            _ => draw_level(
                &self.evolution.best(),
                self.evolution.brief().frame * TILE,
                &self.colors,
            ),
        }
    }

    /// Takes the remaining steps, and gives the game. The simulated player has won every level.
    pub fn finish(mut self) -> Result<Game> {
        loop {
            match self.phase {
                Phase::Done(game) => return Ok(*game),
                _ => self.step()?,
            }
        }
    }

    fn evolve(&mut self) -> Result<()> {
        if self.attempts >= MOST_ATTEMPTS {
            let message = format!(
                "the simulated player won none of {MOST_ATTEMPTS} designs of a level; raise \
                 generations, population or no_path_weight"
            );
            return Err(error(ErrorKind::InvalidState, message));
        }
        self.evolution.step();
        if self.evolution.generation() < self.settings.count("generations") {
            return Ok(());
        }
        self.attempts += 1;
        let verdict = Verdict::on(self.evolution.best(), self.levels.first());
        let attempts = self.runner_up.take().into_iter().chain(verdict);
        self.runner_up = attempts.min_by_key(|verdict| verdict.flaws);
        let will_do = |it: &mut Verdict| it.flaws == 0 || self.attempts >= PICKY_ATTEMPTS;
        if let Some(verdict) = self.runner_up.take_if(will_do) {
            self.levels.insert(0, verdict.level);
            self.attempts = 0;
        }
        let brief = match (self.settings.count("levels") - self.levels.len(), self.levels.last()) {
            (0, _) => {
                self.phase = Phase::Art;
                return Ok(());
            }
            (_, None) => Brief::last(&self.settings),
            (left, Some(last)) => {
                let behaviours = last.entity_types.each_ref().map(|it| Behaviour {
                    motion: it.motion,
                    speed: it.speed,
                    rules: it.rules.clone(),
                });
                Brief::earlier(&self.settings, left - 1, &behaviours)
            }
        };
        self.evolution = Coevolution::new(brief, self.random.seed());
        Ok(())
    }

    /// The levels alone, which is all that most tests need.
    #[cfg(test)]
    pub(crate) fn finish_levels(mut self) -> Result<Vec<Level>> {
        while matches!(self.phase, Phase::Levels) {
            self.step()?;
        }
        Ok(self.levels)
    }
}

impl fmt::Debug for Designer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Designer({:?}: {})", self.theme.phrase, self.activity())
    }
}
