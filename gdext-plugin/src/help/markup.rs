//! A doc comment's Markdown as the BBCode of Godot's help.

use godot::classes::ClassDb;
use godot::prelude::*;

/// Converts paragraphs, lists, code blocks and code spans. A span that names a class, a member of
/// `class` or a parameter of `method` becomes a link.
pub fn to_xml(markdown: &str, class: &str, method: &str) -> String {
    let mut blocks = Vec::new();
    for (index, block) in markdown.split("```").enumerate() {
        if index % 2 == 1 {
            let code = block.split_once('\n').map_or(block, |(_language, code)| code);
            blocks.push(format!("[codeblock]\n{}[/codeblock]", code.replace("    ", "\t")));
            continue;
        }
        let block = block.replace("\n- ", "\n\n• ");
        for paragraph in block.split("\n\n").filter(|it| !it.trim().is_empty()) {
            let paragraph = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
            let spans = paragraph.split('`').enumerate().map(|(index, span)| match index % 2 {
                0 => span.replace('[', "[lb]"),
                _ => link(span, class, method).unwrap_or_else(|| format!("[code]{span}[/code]")),
            });
            blocks.push(spans.collect());
        }
    }
    blocks.join("\n").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn link(span: &str, class: &str, method: &str) -> Option<String> {
    let classes = ClassDb::singleton();
    // The add-on's script classes are not registered yet.
    let is_ours = span.starts_with("Evo") && span.chars().all(char::is_alphanumeric);
    if is_ours || classes.class_exists(span) {
        return Some(format!("[{span}]"));
    }
    let (class, name) = span.split_once('.').unwrap_or((class, span));
    if !classes.class_exists(class) {
        return None;
    }
    if let Some(name) = name.strip_suffix("()") {
        let target = span.trim_end_matches("()");
        return classes.class_has_method(class, name).then(|| format!("[method {target}]"));
    }
    let methods = classes.class_get_method_list_ex(class).no_inheritance(true).done();
    let parameters = named(&methods, method).and_then(|it| it.get("args")?.try_to().ok());
    let properties = classes.class_get_property_list_ex(class).no_inheritance(true).done();
    let tag = if parameters.is_some_and(|it| named(&it, span).is_some()) {
        "param"
    } else if named(&properties, name).is_some() {
        "member"
    } else if classes.class_has_signal(class, name) {
        "signal"
    } else if classes.class_has_integer_constant(class, name) {
        "constant"
    } else {
        return None;
    };
    Some(format!("[{tag} {span}]"))
}

fn named(list: &Array<VarDictionary>, name: &str) -> Option<VarDictionary> {
    list.iter_shared().find(|it| it.get("name").is_some_and(|it| it.to_string() == name))
}
