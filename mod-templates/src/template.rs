use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use evoforge::internal::decode_text;

use crate::error::{Error, Result};
use crate::files::Inner;
use crate::limits;
use crate::manifest::Manifest;

/// Each built-in file's template, path and contents.
static BUILT_IN: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));
const MANIFEST: &str = "template.toml";
const FORMAT: u32 = 1;

/// How to make a mod for one game: a manifest, and the text templates that it names.
#[derive(Clone, Debug)]
pub struct Template {
    name: String,
    pub(crate) manifest: Manifest,
    home: Home,
}

/// A choice that a [`Template`] offers.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TemplateOption<'a> {
    /// Its key in a [`Request`](crate::Request)'s options.
    pub name: &'a str,
    /// Its value unless it is set.
    pub default: &'a str,
    /// One line on what it does.
    pub help: &'a str,
}

#[derive(Clone, Debug)]
enum Home {
    BuiltIn(&'static str),
    Folder(PathBuf),
}

impl Template {
    /// Those that are built in, in order of name.
    pub fn all() -> Vec<Self> {
        let names = BUILT_IN.iter().filter(|row| row.1 == MANIFEST).map(|row| row.0);
        let open = |name| Self::open(Path::new(name), Home::BuiltIn(name));
        names.map(|name| open(name).expect("the tests open every template")).collect()
    }

    /// The built-in template of this name, in any letter case.
    pub fn find(name: &str) -> Result<Self> {
        let name = if name.eq_ignore_ascii_case("luanti") { "minetest" } else { name };
        let all = Self::all();
        all.iter().find(|it| it.name.eq_ignore_ascii_case(name)).cloned().ok_or_else(|| {
            let known = all.iter().map(Self::name).collect::<Vec<_>>().join(", ");
            Error::usage(format!(
                "there is no template {name:?}; use one of {known}, or your own with --template FOLDER"
            ))
        })
    }

    /// A modder's own template.
    pub fn load(folder: &Path) -> Result<Self> {
        let mut folder = fs::canonicalize(folder).map_err(Error::io("open", folder))?;
        if folder.is_file() && folder.ends_with(MANIFEST) {
            folder.pop();
        }
        Self::open(&folder, Home::Folder(folder.clone()))
    }

    /// Its folder's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The game's name.
    pub fn title(&self) -> &str {
        &self.manifest.title
    }

    /// One line on what the player gets.
    pub fn summary(&self) -> &str {
        &self.manifest.summary
    }

    /// Whether its mods are made from the game's own files, so that the game must be installed.
    pub fn needs_game(&self) -> bool {
        self.manifest.step.is_some_and(|step| step.needs_game())
    }

    /// What the player can set.
    pub fn options(&self) -> impl Iterator<Item = TemplateOption<'_>> {
        self.manifest.options.iter().map(|(name, option)| TemplateOption {
            name,
            default: &option.default,
            help: &option.help,
        })
    }

    /// Every option's value, given those that the player set.
    pub(crate) fn option_values(
        &self,
        given: &BTreeMap<String, String>,
    ) -> Result<BTreeMap<String, String>> {
        let mut values: BTreeMap<_, _> =
            self.options().map(|it| (it.name.into(), it.default.into())).collect();
        for (name, value) in given {
            let Some(option) = self.manifest.options.get(name) else {
                let known: Vec<&str> = self.options().map(|it| it.name).collect();
                let known = if known.is_empty() { "none".into() } else { known.join(", ") };
                let message = format!("{} has no option {name:?}; it has {known}", self.name);
                return Err(Error::usage(message));
            };
            if !option.choices.is_empty() && !option.choices.contains(value) {
                let choices = option.choices.join(", ");
                return Err(Error::usage(format!(
                    "{name} cannot be {value:?}: it takes {choices}"
                )));
            }
            values.insert(name.clone(), value.clone());
        }
        Ok(values)
    }

    pub(crate) fn read(&self, file: &Inner) -> Result<Vec<u8>> {
        self.home.read(file)
    }

    pub(crate) fn read_text(&self, file: &Inner) -> Result<String> {
        self.home.read_text(file)
    }

    fn open(folder: &Path, home: Home) -> Result<Self> {
        let text = home.read_text(&MANIFEST.to_owned().try_into()?)?;
        let manifest =
            parse(&text).map_err(|error| error.within(folder.join(MANIFEST).display()))?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into();
        Ok(Self { name, manifest, home })
    }
}

fn parse(text: &str) -> Result<Manifest> {
    let explain = |error: toml::de::Error| Error::failed(error.to_string().trim_end());
    // A later format may have any fields, so its number is read before they are.
    let table: toml::Table = text.parse().map_err(explain)?;
    if let Some(format) = table.get("format").and_then(toml::Value::as_integer)
        && format > FORMAT.into()
    {
        return Err(Error::failed(format!("its format is {format}; update Evoforge to use it")));
    }
    let manifest: Manifest = toml::from_str(text).map_err(explain)?;
    if manifest.format != FORMAT {
        return Err(Error::failed(format!("its format must be {FORMAT}")));
    }
    // A build without flowers passes over them.
    for content in manifest.content.values().filter(|it| it.species != "flower") {
        evoforge::Species::find(&content.species)?;
    }
    Ok(manifest)
}

impl Home {
    fn read(&self, file: &Inner) -> Result<Vec<u8>> {
        match self {
            Self::BuiltIn(name) => BUILT_IN
                .iter()
                .find(|row| (row.0, row.1) == (name, file.as_str()))
                .map(|row| row.2.to_vec())
                .ok_or_else(|| Error::failed(format!("the template lacks {file}"))),
            Self::Folder(folder) => {
                let path = file.under(folder);
                let real = fs::canonicalize(&path).map_err(Error::io("read", &path))?;
                let most = match file.as_str() {
                    MANIFEST => limits::MANIFEST_BYTES,
                    _ => limits::FILE_BYTES,
                };
                // A link could copy one of the player's files into a mod that they then share.
                let is_fit = real.starts_with(folder)
                    && fs::metadata(&real).is_ok_and(|it| it.is_file() && it.len() <= most);
                if !is_fit {
                    let (path, most) = (path.display(), most >> 20);
                    return Err(Error::failed(format!(
                        "{path} must be a file of up to {most} MiB inside the template's folder"
                    )));
                }
                fs::read(real).map_err(Error::io("read", &path))
            }
        }
    }

    fn read_text(&self, file: &Inner) -> Result<String> {
        Ok(decode_text(&self.read(file)?).replace("\r\n", "\n"))
    }
}
