//! An `EvoSearch`'s dictionary of wants, as the core's goal.

use evoforge::Goal;
use godot::prelude::*;

use crate::report::Fallible;

/// Everything goes as text, which the core reads or refuses in its own words. That also keeps a
/// `Vector2`'s 0.3 from becoming 0.30000001.
pub fn add(goal: &mut Goal, wants: &AnyDictionary) -> Fallible<()> {
    for (name, value) in wants.iter_shared() {
        let values = match value.get_type() {
            VariantType::VECTOR2 => range(value.to::<Vector2>().to_array()),
            VariantType::VECTOR2I => range(value.to::<Vector2i>().to_array()),
            VariantType::ARRAY | VariantType::PACKED_STRING_ARRAY => {
                let items = value.try_to_relaxed::<AnyArray>();
                let labels = items.iter().flat_map(AnyArray::iter_shared).map(|it| it.to_string());
                labels.collect::<Vec<_>>().join(", ")
            }
            _ => value.to_string(),
        };
        goal.want(&name.to_string(), &values)?;
    }
    Ok(())
}

fn range([low, high]: [impl std::fmt::Display; 2]) -> String {
    format!("{low}..{high}")
}
