use std::sync::mpsc;

use evoforge::Genome;
use godot::classes::{EditorPlugin, GDScript, IEditorPlugin};
use godot::prelude::*;

use crate::convert::file;
use crate::live::worker;
use crate::report;
use crate::resources::EvoGenome;

const TOOLS: &str = "res://addons/evoforge/editor/plugin.gd";

/// The add-on's presence in the editor. It starts the tools that are written in GDScript, so that
/// no plugin has to be enabled, and hands finished previews to their owners.
#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct EvoEditorPlugin {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl EvoEditorPlugin {
    /// Waits for the previews that have been asked for and shows them, so that no draft is baked.
    #[func]
    fn finish_previews() {
        // The worker takes its jobs in order.
        let (owner, (reached, wait)) = (RefCounted::new_gd(), mpsc::channel());
        worker::request(owner.instance_id(), move || {
            let _ = reached.send(());
            Box::new(|| {})
        });
        let _ = wait.recv();
        worker::deliver();
    }

    /// Like `EvoGenome.load()`, but it logs nothing. The editor asks for a thumbnail of every
    /// file in the project, and a broken one that nothing uses is no error.
    #[func]
    fn read_quietly(path: GString) -> Option<Gd<EvoGenome>> {
        file::read(&path, Genome::from_bytes).ok().map(EvoGenome::wrap)
    }
}

#[godot_api]
impl IEditorPlugin for EvoEditorPlugin {
    fn ready(&mut self) {
        let script = try_load::<GDScript>(TOOLS).ok().filter(|script| script.can_instantiate());
        match script.and_then(|mut it| it.instantiate(&[]).try_to::<Gd<Node>>().ok()) {
            Some(tools) => self.base_mut().add_child(&tools),
            None => report::fail(format!("cannot start {TOOLS}; install the add-on again")),
        }
    }

    #[func(gd_self)]
    fn process(_this: Gd<Self>, _delta: f64) {
        worker::deliver();
    }
}
