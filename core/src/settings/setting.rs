use std::fmt;
use std::sync::Arc;

use crate::content::{Color, Image};
use crate::error::{Error, Result, quoted};
use crate::limits;

/// When a setting has its effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// While genomes are made. It goes in a [`Breeding`](crate::Breeding).
    Breeding,
    /// While a genome is drawn. It goes in a [`Style`](crate::Style).
    Style,
    /// While a game is designed, by the crate `evoforge-designer`.
    Design,
}

/// A setting's type, range and default.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields' names say it all")]
pub enum SettingKind {
    /// On or off.
    Flag { default: bool },
    /// A whole number.
    Integer { min: i64, max: i64, default: i64 },
    /// Any number.
    Number { min: f64, max: f64, default: f64 },
    /// One of several words. The first is the default.
    Choice { options: &'static [&'static str] },
    /// One line of text, empty by default.
    Text { most_chars: usize },
    /// A list of colours, empty by default.
    Palette,
    /// A width and a depth, each in the range or 0 to leave it free. Both are 0 by default.
    Extent { min: f64, max: f64 },
    /// An image, or none by default.
    Image,
}

/// The description of one setting.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setting {
    /// Its name, which means the same in every species that has it.
    pub name: &'static str,
    /// One line on what it does.
    pub help: &'static str,
    /// When it has its effect.
    pub scope: Scope,
    /// Its type, range and default.
    pub kind: SettingKind,
}

/// A setting's value. Text is accepted for every kind of setting, as typed on a command line, except
/// that it can only clear an image: the core opens no file that a setting names.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// On or off.
    Flag(bool),
    /// A whole number.
    Integer(i64),
    /// Any number.
    Number(f64),
    /// Text, or the word of a choice.
    Text(String),
    /// A list of colours.
    Palette(Vec<Color>),
    /// A width and a depth.
    Extent([f64; 2]),
    /// An image, or none.
    Image(Option<Arc<Image>>),
}

impl Setting {
    /// The value that applies until another is set.
    pub fn default_value(&self) -> Value {
        match self.kind {
            SettingKind::Flag { default } => Value::Flag(default),
            SettingKind::Integer { default, .. } => Value::Integer(default),
            SettingKind::Number { default, .. } => Value::Number(default),
            SettingKind::Choice { options } => options[0].into(),
            SettingKind::Text { .. } => "".into(),
            SettingKind::Palette => Value::Palette(Vec::new()),
            SettingKind::Extent { .. } => Value::Extent([0.0; 2]),
            SettingKind::Image => Value::Image(None),
        }
    }

    /// `value` in this setting's own type, if it is in range.
    pub(crate) fn accept(&self, value: &Value) -> Result<Value> {
        let accepted = match (self.kind, value) {
            (SettingKind::Flag { .. }, _) => value.flag().map(Value::Flag),
            (SettingKind::Integer { min, max, .. }, _) => value
                .number()
                .filter(|n| n.fract() == 0.0 && (min as f64..=max as f64).contains(n))
                .map(|n| Value::Integer(n as i64)),
            (SettingKind::Number { min, max, .. }, _) => {
                // An engine's 32-bit copy of a bound may lie just outside it.
                let in_range = |n: &f64| (min as f32..=max as f32).contains(&(*n as f32));
                value.number().filter(in_range).map(|n| Value::Number(n.clamp(min, max)))
            }
            (SettingKind::Choice { options }, Value::Text(text)) => {
                let chosen = options.iter().find(|word| word.eq_ignore_ascii_case(text.trim()));
                chosen.map(|&word| word.into())
            }
            (SettingKind::Text { most_chars }, Value::Text(text)) => {
                is_line(text, most_chars).then(|| value.clone())
            }
            (SettingKind::Palette, _) => {
                let colors = value.colors().map_err(|error| error.within(self.name))?;
                colors.filter(|colors| colors.len() <= limits::PALETTE_COLORS).map(Value::Palette)
            }
            (SettingKind::Extent { min, max }, _) => {
                let fits = |side: &f64| *side == 0.0 || (min..=max).contains(side);
                value.extent().filter(|sides| sides.iter().all(fits)).map(Value::Extent)
            }
            (SettingKind::Image, Value::Image(_)) => Some(value.clone()),
            (SettingKind::Image, Value::Text(text)) => {
                text.is_empty().then_some(Value::Image(None))
            }
            _ => None,
        };
        accepted.ok_or_else(|| {
            let value = quoted(&value.to_string());
            Error::argument(format!("{} cannot be {value}: it takes {}", self.name, self.kind))
        })
    }
}

fn is_line(text: &str, most_chars: usize) -> bool {
    text.chars().count() <= most_chars && !text.contains(char::is_control)
}

impl Value {
    fn flag(&self) -> Option<bool> {
        match self.to_string().trim().to_ascii_lowercase().as_str() {
            "true" | "on" | "yes" | "1" => Some(true),
            "false" | "off" | "no" | "0" => Some(false),
            _ => None,
        }
    }

    pub(super) fn number(&self) -> Option<f64> {
        match self {
            Self::Integer(number) => Some(*number as f64),
            Self::Number(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    fn extent(&self) -> Option<[f64; 2]> {
        match self {
            Self::Extent(sides) => Some(*sides),
            Self::Text(text) if text.contains(['x', 'X', '×', ',']) => {
                let (width, depth) = text.split_once(['x', 'X', '×', ','])?;
                Some([width.trim().parse().ok()?, depth.trim().parse().ok()?])
            }
            square => square.number().map(|side| [side; 2]),
        }
    }

    fn colors(&self) -> Result<Option<Vec<Color>>> {
        match self {
            Self::Palette(colors) => Ok(Some(colors.clone())),
            Self::Text(text) => {
                let words = text.split(|c: char| c == ',' || c == ';' || c.is_whitespace());
                words
                    .filter(|word| !word.is_empty())
                    .map(str::parse)
                    .collect::<Result<_>>()
                    .map(Some)
            }
            _ => Ok(None),
        }
    }
}

/// What the setting takes, in words.
impl fmt::Display for SettingKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag { .. } => write!(f, "true or false"),
            Self::Integer { min, max, .. } => write!(f, "a whole number from {min} to {max}"),
            Self::Number { min, max, .. } => write!(f, "a number from {min} to {max}"),
            Self::Choice { options } => write!(f, "one of {}", options.join(", ")),
            Self::Text { most_chars } => write!(f, "one line of up to {most_chars} characters"),
            Self::Palette => {
                write!(f, "up to {} colours such as #1a1c2c,#f4f4f4", limits::PALETTE_COLORS)
            }
            Self::Extent { min, max } => {
                write!(f, "a width and a depth such as 20x12, each 0 or from {min} to {max}")
            }
            Self::Image => write!(f, "an image"),
        }
    }
}

/// The value as text that a setting accepts back, unless it is an image.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Integer(number) => number.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Palette(colors) => {
                colors.iter().map(Color::to_string).collect::<Vec<_>>().join(",").fmt(f)
            }
            Self::Extent([width, depth]) => write!(f, "{width}x{depth}"),
            Self::Image(None) => Ok(()),
            Self::Image(Some(image)) => write!(f, "a {}×{} image", image.width(), image.height()),
        }
    }
}

macro_rules! value_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

value_from!(
    bool => Flag, i32 => Integer, u32 => Integer, i64 => Integer, f32 => Number, f64 => Number,
    &str => Text, String => Text, Vec<Color> => Palette, &[Color] => Palette,
    [f64; 2] => Extent, Arc<Image> => Image
);

impl From<Image> for Value {
    fn from(image: Image) -> Self {
        Arc::new(image).into()
    }
}
