//! What the editor shows beside a node that is set up wrongly. Each warning names a cause and a remedy.

use godot::classes::object::ConnectFlags;
use godot::classes::{EditorInterface, RigidBody3D};
use godot::init::is_editor_hint;
use godot::prelude::*;

use crate::live::{Collision, Source};

pub fn list(warnings: impl IntoIterator<Item = Option<String>>) -> PackedStringArray {
    warnings.into_iter().flatten().map(|warning| GString::from(&warning)).collect()
}

/// For a node whose warnings depend on what it is not told of, such as its parent's `freeze`. Call it
/// when the node enters the tree.
pub fn recheck_after_edits(node: &Gd<Node>) {
    if !is_editor_hint() || !node.is_part_of_edited_scene() {
        return;
    }
    let Some(mut history) = EditorInterface::singleton().get_editor_undo_redo() else { return };
    let recheck = Callable::from_object_method(node, "update_configuration_warnings");
    for signal in ["history_changed", "version_changed"] {
        if !history.is_connected(signal, &recheck) {
            history.connect_flags(signal, &recheck, ConnectFlags::DEFERRED);
        }
    }
}

pub fn unreadable_genome(source: &Source) -> Option<String> {
    let error = source.genome.as_ref()?.bind().genome().err()?;
    Some(format!("Nothing is shown: {error}. Give it another genome, or update Evoforge."))
}

/// `area` names the kind of area that could take the shape.
pub fn stray_shape(source: &Source, has_host: bool, area: &str) -> Option<String> {
    (source.collision != Collision::None && !has_host).then(|| {
        format!("Its collision shape has no effect. Make it a child of a physics body or {area}.")
    })
}

pub fn shapeless_part(source: &Source, has_shape: bool) -> Option<String> {
    let part = source.collision_part?;
    if source.collision == Collision::None {
        return Some("collision_part has no effect. Set collision to Convex or Concave.".into());
    }
    let species = source.genome.as_ref()?.bind().genome().ok()?.species();
    if !species.parts().contains(&part) {
        let parts = species.parts().join(", ");
        return Some(format!(
            "The species {species} has no part \"{part}\". Clear collision_part, or use one of: {parts}."
        ));
    }
    (!has_shape).then(|| format!("It has no shape for \"{part}\". Clear or change collision_part."))
}

pub fn falling_concave(collision: Collision, body: Option<Gd<Node>>) -> Option<String> {
    let body = body?.try_cast::<RigidBody3D>().ok()?;
    (collision == Collision::Concave && !body.is_freeze_enabled()).then(|| {
        "A body with a concave shape falls through things. Set collision to Convex, or turn on the \
         body's freeze."
            .into()
    })
}
