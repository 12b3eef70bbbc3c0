use std::time::Duration;

use evoforge_designer::{Design, Theme};
use godot::classes::notify::NodeNotification;
use godot::classes::{DirAccess, FileAccess, Image};
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use super::game::EvoGame;
use super::job::{Job, Order, Snapshot};
use super::settings;
use crate::arguments::seed_or_fresh;
use crate::convert::settings::{to_value, to_variant};
use crate::convert::{file, image};
use crate::report::{Fallible, attempt, fail};
use crate::warnings;

const LEXICON: &str = "res://addons/evoforge/game/lexicon.bin";
const MOST_SECONDS: f64 = 600.0;

/// Designs a small, themed, winnable 3D game on another thread, while frames go on.
///
/// ```gdscript
/// var designer := EvoGameDesigner.new()
/// add_child(designer)
/// designer.theme = "lonely lighthouse"
/// if designer.start():
///     $EvoGamePlayer.game = await designer.finished
/// ```
///
/// `start()` reads the properties once. The same theme, seed and settings give the same game, which an
/// `EvoGamePlayer` plays. The node may be freed at any time.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct EvoGameDesigner {
    /// A word or a phrase that the game is to be about.
    #[export]
    #[var(set)]
    #[init(val = "lonely lighthouse".into())]
    theme: GString,
    /// Which of the theme's games it designs. -1 draws one from Godot's global generator.
    #[export(range = (-1.0, 9999.0, or_greater, or_less))]
    #[init(val = -1)]
    seed: i64,
    /// Where a finished game is saved, such as `user://games/first`. If empty, it is not saved.
    #[export(global_dir)]
    folder: GString,
    /// A folder of your own textures, models, sounds and fonts. Those whose names or tags fit the
    /// theme are used. In an exported game it cannot be in `res://`.
    #[export(global_dir)]
    #[var(set)]
    media_folder: GString,
    /// The file of words. Without it, the title and the setting come from the theme's own words.
    #[export(file = "*.bin")]
    #[var(set)]
    #[init(val = LEXICON.into())]
    lexicon_file: GString,
    /// A design is slowed to take at least so long, for a player who watches its map evolve.
    #[export(range = (0.0, 600.0, 0.1, suffix = "s"))]
    least_seconds: f64,
    settings: Design,
    job: Option<Job>,
    progress: f64,
    reading: Option<Theme>,
    game: Option<Gd<EvoGame>>,
    base: Base<Node>,
}

#[godot_api]
impl EvoGameDesigner {
    /// The design has advanced. `progress` is from 0 to 1, `activity` says what is being done, and
    /// `map` shows the best level so far.
    #[signal]
    fn progressed(progress: f64, activity: GString, map: Gd<Image>);

    /// There is no game, or it could not be saved. `finished` follows.
    #[signal]
    fn failed(message: GString);

    /// The design is over. `game` is null if it failed or was cancelled.
    #[signal]
    fn finished(game: Option<Gd<EvoGame>>);

    /// Begins a design, whose signals arrive while this node is in the tree and not paused. If it
    /// cannot, it logs why and gives false.
    #[func]
    fn start(&mut self) -> bool {
        let Some(job) = attempt(|| Job::start(self.order()?)) else { return false };
        (self.job, self.progress, self.reading, self.game) = (Some(job), 0.0, None, None);
        self.base_mut().set_process_internal(true);
        true
    }

    /// Ends the design at once. With none running it does nothing.
    #[func(gd_self)]
    fn cancel(mut this: Gd<Self>) {
        let job = this.bind_mut().job.take();
        if job.map(drop).is_some() {
            emit(&this, "finished", &[Variant::nil()]);
        }
    }

    /// Whether a design is under way.
    #[func]
    fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// From 0 to 1.
    #[func]
    fn get_progress(&self) -> f64 {
        self.progress
    }

    /// What it has made of the theme: `word`, `associations`, `title`, `title_origin`, `mood` and
    /// `landscape`. It is empty until the first `progressed`.
    #[func]
    fn get_reading(&self) -> VarDictionary {
        let mut reading = VarDictionary::new();
        if let Some(theme) = &self.reading {
            let words: PackedStringArray = theme.associations.iter().map(GString::from).collect();
            reading.set("word", theme.word.as_str());
            reading.set("associations", &words.to_variant());
            reading.set("title", theme.title.as_str());
            reading.set("title_origin", theme.title_origin.as_str());
            reading.set("mood", theme.mood.name());
            reading.set("landscape", theme.landscape.name());
        }
        reading
    }

    /// The game of the latest design, or null while there is none.
    #[func]
    fn get_game(&self) -> Option<Gd<EvoGame>> {
        self.game.clone()
    }

    #[func]
    fn set_theme(&mut self, theme: GString) {
        self.theme = theme;
        self.base_mut().update_configuration_warnings();
    }

    #[func]
    fn set_media_folder(&mut self, folder: GString) {
        self.media_folder = folder;
        self.base_mut().update_configuration_warnings();
    }

    #[func]
    fn set_lexicon_file(&mut self, file: GString) {
        self.lexicon_file = file;
        self.base_mut().update_configuration_warnings();
    }
}

#[godot_api]
impl INode for EvoGameDesigner {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::INTERNAL_PROCESS if self.job.is_none() => {
                self.base_mut().set_process_internal(false);
            }
            NodeNotification::INTERNAL_PROCESS => {
                // Deferred and by id, since the game's functions may free this node.
                let id = self.base().instance_id();
                let advance = move |_: &[&Variant]| {
                    Gd::try_from_instance_id(id).into_iter().for_each(Self::advance);
                };
                Callable::from_fn("advance", advance).call_deferred(&[]);
            }
            _ => {}
        }
    }

    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        settings::properties()
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        Some(to_variant(&self.settings.get(settings::find(&property)?.name).ok()?))
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        let Some(setting) = settings::find(&property) else { return false };
        attempt(|| Ok(self.settings.set(setting.name, to_value(&value))?));
        true
    }

    fn on_property_get_revert(&self, property: StringName) -> Option<Variant> {
        Some(to_variant(&settings::find(&property)?.default_value()))
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let lacks_media =
            !self.media_folder.is_empty() && !DirAccess::dir_exists_absolute(&self.media_folder);
        let problems = [
            (self.theme.to_string().trim().is_empty(), "It has no theme. Set theme to a word."),
            (lacks_media, "Its media folder does not exist. Clear or change media_folder."),
            (
                !FileAccess::file_exists(&self.lexicon_file),
                "It has no lexicon, so its titles will be plain and most themes unknown. Set \
                 lexicon_file to the add-on's game/lexicon.bin.",
            ),
        ];
        warnings::list(problems.map(|(holds, warning)| holds.then(|| warning.into())))
    }
}

impl EvoGameDesigner {
    fn order(&self) -> Fallible<Order> {
        if self.job.is_some() {
            return Err("a design is running; cancel() it, or wait until it has finished".into());
        }
        if !self.base().is_inside_tree() {
            return Err("add the EvoGameDesigner to the tree before start()".into());
        }
        let given = |path: &GString| Some(path.clone()).filter(|it| !it.is_empty());
        let media = given(&self.media_folder);
        if let Some(media) = media.as_ref().filter(|it| file::is_packed(it)) {
            let remedy = "an exported game needs its media outside res://";
            return Err(format!("cannot list {media}: {remedy}").into());
        }
        let has_lexicon = FileAccess::file_exists(&self.lexicon_file);
        let least_time = Duration::try_from_secs_f64(self.least_seconds.clamp(0.0, MOST_SECONDS));
        Ok(Order {
            theme: self.theme.to_string(),
            seed: seed_or_fresh(self.seed),
            settings: self.settings.clone(),
            lexicon: has_lexicon
                .then(|| FileAccess::get_file_as_bytes(&self.lexicon_file).to_vec()),
            media_folder: media.as_ref().map(file::system_name),
            folder: given(&self.folder).as_ref().map(file::writable).transpose()?,
            least_time: least_time.unwrap_or_default(),
        })
    }

    /// Passes on the thread's news. All state is settled before the first signal.
    fn advance(mut this: Gd<Self>) {
        let news = this.bind().job.as_ref().map(|job| (job.snapshot(), job.ending()));
        let Some((snapshot, ending)) = news else { return };
        let Some(ending) = ending else {
            snapshot.into_iter().for_each(|snapshot| Self::show(&mut this, snapshot));
            return;
        };
        let game = ending.game.map(EvoGame::wrap);
        {
            let mut this = this.bind_mut();
            (this.job, this.game) = (None, game.clone());
        }
        ending.last_snapshot.into_iter().for_each(|snapshot| Self::show(&mut this, snapshot));
        if let Some(error) = ending.error {
            fail(&error);
            emit(&this, "failed", &[error.to_variant()]);
        }
        emit(&this, "finished", &[game.to_variant()]);
    }

    fn show(this: &mut Gd<Self>, Snapshot { theme, progress, activity, map }: Snapshot) {
        let progress = f64::from(progress);
        {
            let mut this = this.bind_mut();
            (this.progress, this.reading) = (progress, Some(theme));
        }
        let map = image::to_image(&map).to_variant();
        emit(this, "progressed", &[progress.to_variant(), activity.to_variant(), map]);
    }
}

/// A handler of an earlier signal may have freed the node.
fn emit(this: &Gd<EvoGameDesigner>, signal: &str, arguments: &[Variant]) {
    if this.is_instance_valid() {
        this.clone().upcast::<Object>().emit_signal(signal, arguments);
    }
}
