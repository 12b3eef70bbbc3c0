use evoforge::{Breeding, Genome, Species, Trait};
use godot::classes::{ArrayMesh, IResource, Image, Shader};
use godot::global::Error;
use godot::prelude::*;

use crate::arguments::{OptionalBreeding, OptionalStyle, fresh_seed};
use crate::convert::{file, image, mesh};
use crate::report::{self, Fallible, attempt};

#[derive(Default)]
enum State {
    /// As `new()` makes it.
    #[default]
    Blank,
    Valid(Genome),
    /// The code is kept, so that saving the scene again loses nothing.
    Unreadable {
        code: GString,
        error: evoforge::Error,
    },
}

/// One individual: the genes that decide a piece of content and its traits. It never changes.
///
/// ```gdscript
/// var parent := EvoGenome.random("artefact", 7)
/// var child := parent.mutated(1)
/// $MeshInstance3D.mesh = child.to_mesh()
/// DisplayServer.clipboard_set(child.to_code())
/// ```
///
/// A call that fails logs why and returns null or an empty value. `get_last_error()` has the text.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct EvoGenome {
    /// The share code, which is all that a scene stores. Only a blank genome accepts one.
    #[var(get = to_code, set, usage_flags = [STORAGE, EDITOR, READ_ONLY])]
    code: PhantomVar<GString>,
    /// The kind of content that it grows, such as `artefact` or `pattern`.
    #[var(get, no_set, usage_flags = [EDITOR, READ_ONLY])]
    species: PhantomVar<GString>,
    /// How its genes are read. Different encodings do not cross.
    #[var(get, no_set, usage_flags = [EDITOR, READ_ONLY])]
    encoding: PhantomVar<GString>,
    /// 0 for a starter, and otherwise one more than the later parent's.
    #[var(get, no_set, usage_flags = [EDITOR, READ_ONLY])]
    generation: PhantomVar<i64>,
    /// Identifies this individual: a hash of its genes and origin.
    #[var(get, no_set, usage_flags = [EDITOR, READ_ONLY])]
    id: PhantomVar<GString>,
    /// Identifies its content: genomes with the same fingerprint grow the same.
    #[var(get, no_set)]
    fingerprint: PhantomVar<GString>,
    /// Its parents' ids: none for a starter, one after a mutation, and two after a cross.
    #[var(get, no_set)]
    parents: PhantomVar<PackedStringArray>,
    /// Who bred it. It may be empty.
    #[var(get, no_set)]
    breeder: PhantomVar<GString>,
    state: State,
    base: Base<Resource>,
}

#[godot_api]
impl EvoGenome {
    /// A starter of a species. `breeding` holds breeding settings by name, such as
    /// `{"symmetry": "radial"}`. Another release may give another genome for a seed, so keep the
    /// genome.
    #[func]
    fn random(
        species: GString,
        seed: i64,
        #[opt(default = "")] encoding: GString,
        #[opt(default = OptionalBreeding::default())] breeding: OptionalBreeding,
    ) -> Option<Gd<Self>> {
        Self::make(|| {
            let encoding = Species::find(&species.to_string())?.encoding(&encoding.to_string())?;
            Ok(Genome::random_with(encoding, seed.cast_unsigned(), &breeding.settings()?))
        })
    }

    /// The picked starters that ship with a species, by name. Flowers have a dozen, and most species
    /// have none.
    #[func]
    fn get_named_starters(species: GString) -> VarDictionary {
        let species = attempt(|| Ok(Species::find(&species.to_string())?));
        let mut starters = VarDictionary::new();
        for (name, genome) in species.into_iter().flat_map(evoforge::named_starters) {
            starters.set(name, &Self::wrap(genome));
        }
        starters
    }

    /// Reads a share code, or the text of a `.evo` file. Text from strangers is safe.
    #[func]
    fn from_code(text: GString) -> Option<Gd<Self>> {
        Self::make(|| Ok(Genome::from_code(&text.to_string())?))
    }

    /// Reads the contents of a `.evo` file, a share code, or a PNG that carries a genome.
    #[func]
    fn from_bytes(bytes: PackedByteArray) -> Option<Gd<Self>> {
        Self::make(|| Ok(Genome::from_bytes(bytes.as_slice())?))
    }

    /// Reads a file as `from_bytes()` does, whatever its name.
    #[func]
    fn load(path: GString) -> Option<Gd<Self>> {
        Self::make(|| file::read(&path, Genome::from_bytes))
    }

    /// Converts a file of Picbreeder's XML, zipped or not, to a `classic` pattern.
    #[func]
    fn load_picbreeder(path: GString) -> Option<Gd<Self>> {
        Self::make(|| file::read(&path, Genome::from_picbreeder))
    }

    /// Has the cache hold at most `bytes`, in place of 32 MiB. With 0 it is emptied and off. What any
    /// genome grows is kept there, so that growing it again in the same style costs only a copy.
    #[func]
    fn set_cache_capacity(bytes: i64) {
        match usize::try_from(bytes) {
            Ok(bytes) => evoforge::cache::set_capacity(bytes),
            Err(_) => report::fail(format!("the cache cannot hold {bytes} bytes; give 0 or more")),
        }
    }

    /// The bytes that the cache holds.
    #[func]
    fn get_cache_bytes() -> i64 {
        evoforge::cache::usage().bytes as i64
    }

    /// The name of every species.
    #[func]
    fn get_species_names() -> PackedStringArray {
        Species::all().iter().map(|species| species.name().into()).collect()
    }

    /// Why the latest call to fail on this thread did so, in any of Evoforge's classes.
    #[func]
    fn get_last_error() -> GString {
        report::last_error()
    }

    /// False if it is blank, or was loaded with a code that cannot be read.
    #[func]
    fn is_valid(&self) -> bool {
        self.genome().is_ok()
    }

    /// One line of text that holds the whole genome. It survives chat programs and JSON.
    #[func]
    fn to_code(&self) -> GString {
        match &self.state {
            State::Blank => GString::new(),
            State::Valid(genome) => (&genome.to_code()).into(),
            State::Unreadable { code, .. } => code.clone(),
        }
    }

    /// The text of a `.evo` file.
    #[func]
    fn to_json(&self) -> GString {
        attempt(|| Ok((&self.genome()?.to_json()).into())).unwrap_or_default()
    }

    /// Writes a file that `load()` reads, whole or not at all: a picture that carries the
    /// genome if the name ends in `.png`, and otherwise `.evo` text.
    #[func]
    fn save(&self, path: GString) -> Error {
        status(attempt(|| Ok(self.genome()?.save(file::writable(&path)?)?)))
    }

    /// Grows it into a file, in the format of the name's extension, such as `.png` or `.glb`.
    #[func]
    fn export_to(
        &self,
        path: GString,
        #[opt(default = OptionalStyle::default())] style: OptionalStyle,
    ) -> Error {
        status(attempt(|| {
            Ok(self.genome()?.export_to(file::writable(&path)?, &style.settings())?)
        }))
    }

    /// A child, one mutation away. The change may be too small to see; those of a litter never are.
    #[func]
    fn mutated(
        &self,
        seed: i64,
        #[opt(default = OptionalBreeding::default())] breeding: OptionalBreeding,
    ) -> Option<Gd<Self>> {
        Self::make(|| Ok(self.genome()?.mutated_with(seed.cast_unsigned(), &breeding.settings()?)))
    }

    /// A child that takes after both parents. They must share their species and encoding.
    #[func]
    fn crossed(
        &self,
        other: Option<Gd<EvoGenome>>,
        seed: i64,
        #[opt(default = OptionalBreeding::default())] breeding: OptionalBreeding,
    ) -> Option<Gd<Self>> {
        Self::make(|| {
            let other = other.ok_or("cannot cross with null; pass an EvoGenome")?;
            let (other, breeding) = (other.bind(), breeding.settings()?);
            Ok(self.genome()?.crossed_with(other.genome()?, seed.cast_unsigned(), &breeding)?)
        })
    }

    /// Children that resemble this genome, yet look like neither it nor each other.
    #[func]
    fn litter(
        &self,
        count: i64,
        seed: i64,
        #[opt(default = OptionalBreeding::default())] breeding: OptionalBreeding,
    ) -> Array<Gd<EvoGenome>> {
        let litter = attempt(|| {
            let count = usize::try_from(count)
                .map_err(|_| format!("a litter cannot have {count} children; ask for 0 or more"))?;
            Ok(self.genome()?.litter(count, seed.cast_unsigned(), &breeding.settings()?)?)
        });
        litter.into_iter().flatten().map(Self::wrap).collect()
    }

    /// A new mesh that stands on the origin, with one named surface for each part.
    #[func]
    fn to_mesh(
        &self,
        #[opt(default = OptionalStyle::default())] style: OptionalStyle,
    ) -> Option<Gd<ArrayMesh>> {
        let grown = attempt(|| Ok(self.genome()?.to_mesh(&style.settings())))?;
        Some(mesh::to_array_mesh(&grown, style.0.as_ref()))
    }

    /// A new picture. For a solid, that is a lit view on a clear background.
    #[func]
    fn to_image(
        &self,
        #[opt(default = OptionalStyle::default())] style: OptionalStyle,
    ) -> Option<Gd<Image>> {
        attempt(|| Ok(image::to_image(&self.genome()?.to_image(&style.settings()))))
    }

    /// A pattern or a flower's bloom as a shader, which draws at any resolution and can move. It is
    /// close to the picture, but not bit-exact. The style's `shader_type` chooses 2D or 3D.
    #[func]
    fn to_shader(
        &self,
        #[opt(default = OptionalStyle::default())] style: OptionalStyle,
    ) -> Option<Gd<Shader>> {
        let code = attempt(|| Ok(self.genome()?.to_shader(&style.settings())?))?;
        let mut shader = Shader::new_gd();
        shader.set_code(&code);
        Some(shader)
    }

    /// Its voxels, if its species has any: `size` (a Vector3i), `cell_size` (in metres) and `cells`
    /// (four bytes of RGBA each, with X running fastest, then Y; an empty cell is all zeros).
    #[func]
    fn to_voxels(
        &self,
        #[opt(default = OptionalStyle::default())] style: OptionalStyle,
    ) -> VarDictionary {
        let mut result = VarDictionary::new();
        if let Some(voxels) = attempt(|| Ok(self.genome()?.to_voxels(&style.settings())?)) {
            let cells: PackedByteArray = voxels.cells.iter().flat_map(|c| c.to_bytes()).collect();
            result.set("size", Vector3i::from_array(voxels.size.map(|side| side as i32)));
            result.set("cell_size", voxels.cell_size);
            result.set("cells", &cells);
        }
        result
    }

    /// Named numbers and labels for a game's rules, such as `volume` and `color`.
    #[func]
    fn get_traits(&self) -> VarDictionary {
        let mut result = VarDictionary::new();
        let traits = attempt(|| Ok(self.genome()?.traits()));
        for (name, value) in traits.iter().flat_map(|traits| traits.iter()) {
            match value {
                Trait::Number(number) => result.set(name, number),
                text => result.set(name, text.to_string().as_str()),
            }
        }
        result
    }

    #[func]
    fn set_code(&mut self, code: GString) {
        match self.state {
            _ if code == self.to_code() => {}
            State::Blank => {
                self.state = match Genome::from_code(&code.to_string()) {
                    Ok(genome) => State::Valid(genome),
                    Err(error) => {
                        report::fail(format!("a stored genome is kept, but not shown: {error}"));
                        State::Unreadable { code, error }
                    }
                }
            }
            _ => report::fail("a genome never changes; make another with EvoGenome.from_code()"),
        }
    }

    #[func]
    fn get_species(&self) -> GString {
        self.text(Genome::species)
    }

    #[func]
    fn get_encoding(&self) -> GString {
        self.text(Genome::encoding)
    }

    #[func]
    fn get_generation(&self) -> i64 {
        self.genome().map_or(0, |genome| genome.origin().generation.into())
    }

    #[func]
    fn get_id(&self) -> GString {
        self.text(Genome::id)
    }

    #[func]
    fn get_fingerprint(&self) -> GString {
        self.text(Genome::fingerprint)
    }

    #[func]
    fn get_parents(&self) -> PackedStringArray {
        let parents = self.genome().into_iter().flat_map(|genome| &genome.origin().parents);
        parents.map(|id| (&id.to_string()).into()).collect()
    }

    #[func]
    fn get_breeder(&self) -> GString {
        self.text(|genome| genome.origin().breeder.clone())
    }
}

#[godot_api]
impl IResource for EvoGenome {
    /// Godot calls this before it reloads a file into the same object.
    fn reset_state(&mut self) {
        self.state = State::Blank;
    }

    fn to_string(&self) -> GString {
        let summary = match &self.state {
            State::Blank => "blank".to_owned(),
            State::Valid(genome) => format!("{} {}", genome.species(), genome.id()),
            State::Unreadable { .. } => "unreadable".to_owned(),
        };
        (&format!("<EvoGenome {summary}>")).into()
    }
}

impl EvoGenome {
    pub fn wrap(genome: Genome) -> Gd<Self> {
        let mut wrapped = Self::new_gd();
        wrapped.bind_mut().state = State::Valid(genome);
        wrapped
    }

    pub fn genome(&self) -> Fallible<&Genome> {
        match &self.state {
            State::Valid(genome) => Ok(genome),
            State::Blank => Err("the genome is blank; make one with EvoGenome.random()".into()),
            State::Unreadable { error, .. } => Err(error.clone().into()),
        }
    }

    /// The genome in an argument that may not be null.
    pub fn required(genome: Option<&Gd<Self>>) -> Fallible<Genome> {
        Ok(genome.ok_or("there is no genome; pass an EvoGenome")?.bind().genome()?.clone())
    }

    /// Makes the inspector's "New EvoGenome" a starter. Filling it in place lets redo bring back the
    /// same one.
    pub fn fill_if_blank(this: &mut Gd<Self>, species: Species, breeding: &Breeding) {
        if matches!(this.bind().state, State::Blank) {
            let starter = Genome::random_with(species, fresh_seed(), breeding);
            this.bind_mut().state = State::Valid(starter);
        }
    }

    fn make(genome: impl FnOnce() -> Fallible<Genome>) -> Option<Gd<Self>> {
        attempt(genome).map(Self::wrap)
    }

    /// Empty and silent for a genome that is not valid, because the inspector asks all the time.
    fn text<T: ToString>(&self, fact: impl FnOnce(&Genome) -> T) -> GString {
        self.genome().map(|genome| (&fact(genome).to_string()).into()).unwrap_or_default()
    }
}

fn status(outcome: Option<()>) -> Error {
    outcome.map_or(Error::FAILED, |()| Error::OK)
}
