//! A script's `FIXED_SPECIES`.

use evoforge::Species;
use godot::classes::Script;
use godot::prelude::*;

use super::EvoBreeder;
use crate::report::Fallible;

impl EvoBreeder {
    /// A constant needs no call of `super()`, and the editor can read it from any script.
    fn fixed_species_name(&self) -> Option<String> {
        let mut scripts =
            std::iter::successors(self.base().get_script(), |it: &Gd<Script>| it.get_base_script());
        let name = scripts.find_map(|it| it.get_script_constant_map().get("FIXED_SPECIES"))?;
        Some(name.to_string())
    }

    pub(super) fn fixed_species(&self) -> Option<Species> {
        Species::find(&self.fixed_species_name()?).ok()
    }

    pub(super) fn species_warning(&self) -> Option<String> {
        let bred = self.current_encoding().species();
        match Species::find(&self.fixed_species_name()?) {
            Ok(fixed) if fixed == bred => None,
            Ok(fixed) => Some(format!(
                "Its script asks for the species {fixed}, but it holds {bred}. Set species to {fixed}."
            )),
            Err(error) => {
                Some(format!("FIXED_SPECIES is ignored: {error}. Correct it in the script."))
            }
        }
    }

    pub(super) fn admit(&self, species: Species) -> Fallible<Species> {
        match self.fixed_species() {
            Some(fixed) if fixed != species => Err(format!(
                "this node breeds only the species {fixed}; use an EvoBreeder for {species}"
            )
            .into()),
            _ => Ok(species),
        }
    }
}
