@tool
extends RefCounted
## Finds the add-on's public classes and their properties.


static func scripts() -> Dictionary:
	var found := {}
	for entry in ProjectSettings.get_global_class_list():
		if entry.path.begins_with("res://addons/evoforge/"):
			found[String(entry.class)] = entry
	return found


static func all() -> Array:
	var is_public := func(type):
		return type.begins_with("Evo") and not ClassDB.is_parent_class(type, "EditorPlugin")
	return Array(ClassDB.get_class_list()).filter(is_public) + scripts().keys()


## The public ones that a class adds to its parent's, with those that only an object lists.
static func properties(type: String) -> Array:
	var found := []
	if type in scripts():
		found = load(scripts()[type].path).get_script_property_list()
	elif ClassDB.can_instantiate(type):
		var object: Object = ClassDB.instantiate(type)
		var inherited := ClassDB.class_get_property_list(ClassDB.get_parent_class(type))
		var names := inherited.map(func(it): return it.name) + ["script"]
		found = object.get_property_list().filter(func(it): return it.name not in names)
		if object is not RefCounted:
			object.free()
	else:
		found = ClassDB.class_get_property_list(type, true)
	return found.filter(is_public_property)


static func is_public_property(property: Dictionary) -> bool:
	var headings := PROPERTY_USAGE_CATEGORY | PROPERTY_USAGE_GROUP | PROPERTY_USAGE_SUBGROUP
	return not (property.usage & headings or property.name.begins_with("_") or "/" in property.name)
