use godot::prelude::*;

use crate::report;

/// A scene's state that could not be read, such as one from a later release. It is kept until the
/// node's contents change, so that saving the scene again loses nothing.
pub struct Unreadable {
    pub text: GString,
    pub warning: String,
}

impl Unreadable {
    pub fn report(text: GString, error: &evoforge::Error) -> Self {
        report::fail(format!("a stored state is kept, but not used: {error}"));
        let remedy = "Update Evoforge to read it, or change the contents to replace it";
        Self { text, warning: format!("Its stored state is not used: {error}. {remedy}.") }
    }
}
