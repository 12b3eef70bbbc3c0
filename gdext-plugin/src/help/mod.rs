//! The editor's F1 pages and tooltips.
//!
//! Godot makes each page from the registered class, and takes only the prose from us. That is the doc
//! comments, which `build.rs` gathers, and the help of the core's settings.

mod markup;
mod settings;

use godot::classes::ClassDb;
use godot::prelude::*;
use godot::sys;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// With the name of the macro that holds its members, if any.
    Class {
        declared_by: &'static str,
    },
    Member,
    Method,
    Signal,
    Constant,
}

struct Comment {
    kind: Kind,
    /// A class, or a macro that declares classes.
    owner: &'static str,
    name: &'static str,
    text: &'static str,
}

static COMMENTS: &[Comment] = include!(concat!(env!("OUT_DIR"), "/comments.rs"));

/// Call it at the editor stage, before Godot makes its pages.
pub fn register() {
    for class in COMMENTS {
        // A class may be left out by a Cargo feature.
        if let Kind::Class { declared_by } = class.kind
            && ClassDb::singleton().class_exists(class.name)
        {
            let xml = page(class, declared_by);
            // SAFETY: the interface is loaded, and Godot copies this many bytes of UTF-8.
            unsafe {
                let load = sys::interface_fn!(editor_help_load_xml_from_utf8_chars_and_len);
                load(xml.as_ptr().cast(), xml.len() as i64);
            }
        }
    }
}

fn page(class: &Comment, declared_by: &str) -> String {
    let name = class.name;
    let settings = settings::declare(name);
    let prose = |text: &str, method: &str| markup::to_xml(text, name, method);
    let own = |kind| {
        let comments = COMMENTS.iter().filter(move |it| it.kind == kind);
        comments.filter(|it| it.owner == name || it.owner == declared_by)
    };
    let calls = |kind, tag: &str| -> String {
        let call = |it: &Comment| {
            let text = prose(it.text, it.name);
            format!("<{tag} name=\"{}\"><description>{text}</description></{tag}>", it.name)
        };
        own(kind).map(call).collect()
    };
    // Godot's reader insists on a type and a value, and then keeps those that were registered.
    let member = |(name, text): (&str, &str)| {
        let text = prose(text, "");
        format!("<member name=\"{name}\" type=\"\" setter=\"\" getter=\"\">{text}</member>")
    };
    let constant = |it: &Comment| {
        format!("<constant name=\"{}\" value=\"\">{}</constant>", it.name, prose(it.text, ""))
    };
    let members = own(Kind::Member).map(|it| (it.name, it.text));
    let members = members.chain(settings.iter().map(|(name, text)| (&**name, &**text)));
    let (brief, details) = class.text.split_once("\n\n").unwrap_or((class.text, ""));
    format!(
        "<class name=\"{name}\" inherits=\"{}\">\
         <brief_description>{}</brief_description><description>{}</description>\
         <members>{}</members><methods>{}</methods><signals>{}</signals><constants>{}</constants>\
         </class>",
        ClassDb::singleton().get_parent_class(name),
        prose(brief, ""),
        prose(details, ""),
        members.map(member).collect::<String>(),
        calls(Kind::Method, "method"),
        calls(Kind::Signal, "signal"),
        own(Kind::Constant).map(constant).collect::<String>(),
    )
}
