//! From a request to a mod in memory.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use evoforge::{Setting, Species, Value, limits};
use serde_json::json;

use crate::choice::Choice;
use crate::deploy::Destination;
use crate::error::{Error, Result};
use crate::escape::Language;
use crate::files::{Entry, Files, Inner};
use crate::game::Game;
use crate::item::{self, Item};
use crate::manifest::Text;
use crate::package;
use crate::template::Template;
use crate::text::Variables;

/// What the player wants.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The mod's title: any one line. Its files are named after a plain form of it.
    pub title: String,
    /// Decides whatever is bred or placed.
    pub seed: u64,
    /// What goes in.
    pub choice: Choice,
    /// The game's folder, if it is not in a usual place.
    pub game_folder: Option<PathBuf>,
    /// Values for the template's options, such as TORCS's `track`.
    pub options: BTreeMap<String, String>,
    /// Style settings, each for the species that have it.
    pub settings: Vec<(String, Value)>,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            title: "Evoforge".into(),
            seed: 0,
            choice: Choice::default(),
            game_folder: None,
            options: BTreeMap::new(),
            settings: Vec::new(),
        }
    }
}

impl Request {
    /// The title in `a`–`z`, `0`–`9` and `_`, which every game and file system takes.
    pub fn name(&self) -> Result<String> {
        let (title, most) = (&self.title, limits::NAME_CHARS);
        let plain = deunicode::deunicode(title).to_ascii_lowercase().replace('\'', "");
        let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
        let name: String = words.collect::<Vec<_>>().join("_").chars().take(32).collect();
        if name.is_empty() || title.chars().count() > most || title.contains(char::is_control) {
            return Err(Error::usage(format!(
                "a mod cannot be named {title:?}: it takes one line of up to {most} characters, with a letter or a digit"
            )));
        }
        Ok(name)
    }
}

/// A finished mod, not yet written anywhere.
#[derive(Clone, Debug)]
pub struct Mod {
    pub(crate) template: Template,
    pub(crate) request: Request,
    pub(crate) files: Files,
    pub(crate) variables: Variables,
    pub(crate) launcher: Option<Inner>,
    notes: Vec<String>,
}

/// A mod in the making.
pub(crate) struct Job<'a> {
    pub template: &'a Template,
    pub request: &'a Request,
    /// See [`Request::name`].
    pub name: String,
    pub options: BTreeMap<String, String>,
    /// By the name of their kind of content.
    pub items: BTreeMap<String, Vec<Item>>,
    /// What text templates know of each of `items`. A step may add to it.
    pub described: BTreeMap<String, Vec<serde_json::Value>>,
    pub variables: Variables,
    pub files: Files,
    /// A program among `files` that starts the game with the mod, wherever they are.
    pub launcher: Option<Inner>,
    pub notes: Vec<String>,
}

impl Template {
    /// Builds a mod. It reads the game's files if it needs them, and writes nothing.
    pub fn build(&self, request: &Request) -> Result<Mod> {
        let mut job = Job::new(self, request)?;
        // A missing game should be reported before any time is spent on breeding.
        let game = (self.needs_game() || request.game_folder.is_some())
            .then(|| Game::find(self, request.game_folder.as_deref()))
            .transpose()?;
        job.items = item::gather(self, request)?;
        job.notes.extend(request.choice.summary());
        for (kind, items) in job.items.clone() {
            let grow = |item| job.grow(&self.manifest.content[&kind], item);
            let described = items.iter().map(grow).collect::<Result<_>>()?;
            job.described.insert(kind, described);
        }
        if let Some(step) = self.manifest.step {
            step.run(&mut job, game.as_ref())?;
        }
        job.finish()
    }
}

impl<'a> Job<'a> {
    fn new(template: &'a Template, request: &'a Request) -> Result<Self> {
        let species =
            || template.manifest.content.values().flat_map(|it| Species::find(&it.species));
        for (name, _) in &request.settings {
            let name = Setting::find(name)?.name;
            if species().all(|species| species.setting(name).is_err()) {
                let title = template.title();
                return Err(Error::usage(format!(
                    "nothing in a mod for {title} has the setting {name}"
                )));
            }
        }
        let (name, options) = (request.name()?, template.option_values(&request.options)?);
        if template.manifest.reserved.contains(&name) {
            return Err(Error::usage(format!(
                "{} has a mod named {name} of its own; choose another --name",
                template.title()
            )));
        }
        let mut variables = Variables::default();
        variables.set("name", &name);
        variables.set("title", &request.title);
        variables.set("seed", request.seed.to_string());
        variables.set("options", &options);
        Ok(Self {
            template,
            request,
            name,
            options,
            items: BTreeMap::new(),
            described: BTreeMap::new(),
            variables,
            files: Files::default(),
            launcher: None,
            notes: request.choice.notes.clone(),
        })
    }

    fn finish(mut self) -> Result<Mod> {
        let manifest = &self.template.manifest;
        self.variables.set("content", json!(self.described));
        self.variables.set("items", Vec::from_iter(self.described.values().flatten()));
        for text in &manifest.text {
            let Some(kind) = &text.each else {
                self.add_text(text, &self.variables.clone())?;
                continue;
            };
            let unknown =
                || Error::failed(format!("{}: the template has no [content.{kind}]", text.from));
            let all =
                || (kind == "items").then(|| self.described.values().flatten().cloned().collect());
            for item in self.described.get(kind).cloned().or_else(all).ok_or_else(unknown)? {
                self.add_text(text, &self.variables.with("item", item))?;
            }
        }
        for (from, to) in &manifest.copy {
            self.files.add(self.variables.fill(to)?, Entry::File(self.template.read(from)?))?;
        }
        if let Some(name) = &manifest.package {
            self.files = package::pack(&self.files, self.variables.fill(name)?)?;
        }
        self.notes.extend(manifest.then.as_ref().map(|it| self.variables.fill(it)).transpose()?);
        let Self { template, request, files, variables, launcher, notes, .. } = self;
        Ok(Mod {
            template: template.clone(),
            request: request.clone(),
            files,
            variables,
            launcher,
            notes,
        })
    }

    fn add_text(&mut self, text: &Text, variables: &Variables) -> Result {
        if !text.when.as_ref().map_or(Ok(true), |condition| variables.holds(condition))? {
            return Ok(());
        }
        let path = Inner::try_from(variables.fill(&text.to)?)?;
        let language = text.language.unwrap_or(Language::of(&path));
        let source = self.template.read_text(&text.from)?;
        let bytes = variables.render(text.from.as_str(), &source, language)?.into_bytes();
        let entry = if language == Language::Shell { Entry::Program } else { Entry::File };
        self.files.add(path.as_str(), entry(bytes)).map(drop)
    }
}

impl Mod {
    /// What the player should know: files that were left out, and what to do next.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Writes it to a folder that is new, empty, or holds this mod's earlier build, which it replaces.
    /// A package can also join other files.
    pub fn write(&self, folder: &Path) -> Result {
        self.deploy(&match self.template.manifest.package {
            Some(_) => Destination::shared(folder.into(), &self.request.name()?),
            None => Destination::own(folder.into()),
        })
    }

    pub(crate) fn owner(&self) -> String {
        format!("{} mod {:?}", self.template.name(), self.request.title)
    }

    pub(crate) fn deploy(&self, destination: &Destination) -> Result {
        let root = destination.root.canonicalize().ok().filter(|_| destination.is_deployed());
        let inner = |file: &PathBuf| {
            let names =
                file.strip_prefix(root.as_ref()?).ok()?.iter().map(|it| it.to_string_lossy());
            Inner::try_from(names.collect::<Vec<_>>().join("/")).ok()
        };
        if let Some(own) = self
            .request
            .choice
            .files
            .iter()
            .filter_map(inner)
            .find(|it| destination.has_written(it))
        {
            return Err(Error::usage(format!(
                "{} is part of the mod that this would replace; choose another place",
                own.under(&destination.root).display()
            )));
        }
        destination.deploy(&self.owner(), &self.files)
    }
}
