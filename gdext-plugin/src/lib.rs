//! Evoforge's Godot classes. Each converts its arguments, calls the core, and converts the result.
//!
//! Three rules keep a game's scripts from crashing them:
//!
//! - A failure is [reported](report), never a panic.
//! - Whatever may run a script, such as adding a child, happens with no borrow held: in a `gd_self`
//!   function, or under the guard of `base_mut()`. The guard is not enough for a node's signals,
//!   whose handlers may free the scene, so setters and notifications emit those deferred.
//! - Nodes act in `on_notification`, because a script's `_ready` or `_process` replaces ours.

mod arguments;
mod breeding;
mod convert;
#[cfg(feature = "designer")]
mod design;
#[cfg(feature = "editor")]
mod editor;
mod garden;
#[cfg(feature = "editor")]
mod help;
mod live;
mod nodes;
mod report;
mod resources;
#[cfg(any(feature = "designer", feature = "world"))]
mod threads;
mod warnings;
#[cfg(feature = "world")]
mod world;

use godot::prelude::*;

struct Evoforge;

// SAFETY: the library keeps to godot-rust's rules for an entry point.
#[gdextension]
unsafe impl ExtensionLibrary for Evoforge {
    #[cfg(feature = "editor")]
    fn on_stage_init(stage: InitStage) {
        // A game that runs from the editor's executable has this stage too.
        if stage == InitStage::Editor && godot::init::is_editor_hint() {
            help::register();
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        // An exported game has no editor stage.
        if matches!(stage, InitStage::Editor | InitStage::Scene) {
            live::worker::stop();
            #[cfg(any(feature = "designer", feature = "world"))]
            threads::join_all();
            #[cfg(feature = "world")]
            world::stop();
            convert::shared_textures::clear();
            evoforge::cache::clear();
        }
    }
}
