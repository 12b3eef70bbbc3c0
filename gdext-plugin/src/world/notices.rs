//! Signals that wait until the node holds no borrow, since their handlers may call back in.

use godot::prelude::*;

use crate::garden::emit;

#[derive(Default)]
pub struct Notices(Vec<(Option<InstanceId>, &'static str, Vec<Variant>)>);

impl Notices {
    /// A signal of the world node.
    pub fn add(&mut self, signal: &'static str, arguments: &[Variant]) {
        self.0.push((None, signal, arguments.to_vec()));
    }

    pub fn add_for(&mut self, object: InstanceId, signal: &'static str, arguments: &[Variant]) {
        self.0.push((Some(object), signal, arguments.to_vec()));
    }

    pub fn emit(self, node: InstanceId) {
        for (object, signal, arguments) in self.0 {
            emit(object.unwrap_or(node), signal, &arguments);
        }
    }
}
