//! Names and chat: bounded, visible, and on one line.

use unicode_security::skeleton;

use crate::limits;

/// Characters that break lines, reorder text or draw nothing.
fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}')
        || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
}

pub(crate) fn is_line(text: &str, most_chars: usize) -> bool {
    !text.trim().is_empty() && text.chars().count() <= most_chars && !text.contains(is_hidden)
}

/// The name with single spaces, if it is allowed. Brackets are not, so nobody can type a [`numbered`] one.
pub(crate) fn tidy_name(name: &str) -> Option<String> {
    let name = name.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let is_allowed = name.chars().all(|c| c.is_alphanumeric() || " -_.'".contains(c));
    (is_allowed && is_line(&name, limits::NAME_CHARS) && !likeness(&name).is_empty())
        .then_some(name)
}

pub(crate) fn numbered(name: &str, number: usize) -> String {
    format!("{name} ({number})")
}

/// Whether a server may have given out this name.
pub(crate) fn is_name(name: &str) -> bool {
    is_line(name, numbered("", limits::ACCOUNTS + 1).len() + limits::NAME_CHARS)
}

/// The same for names that differ only in case, accents, punctuation or look-alike letters.
pub(crate) fn likeness(name: &str) -> String {
    let lower = skeleton(name).collect::<String>().to_lowercase();
    let letters = skeleton(&lower).flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric());
    // A capital I has become an l, so a small one must too.
    letters.map(|c| if c == 'i' { 'l' } else { c }).collect()
}
