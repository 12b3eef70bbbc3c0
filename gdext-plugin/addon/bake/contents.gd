@tool
extends RefCounted
## Finds what of Evoforge is in a value, however deep in other resources.

const FOLDER: String = "res://addons/evoforge/"


static func is_ours(type: StringName) -> bool:
	var api: ClassDB.APIType = ClassDB.class_get_api_type(type)
	return type.begins_with("Evo") and api == ClassDB.API_EXTENSION


static func is_live(value: Variant) -> bool:
	return value is EvoMesh or value is EvoTexture


## The names of the properties that a scene or a resource file keeps.
static func stored(object: Object) -> Array[StringName]:
	var names: Array[StringName] = []
	for property: Dictionary in object.get_property_list():
		if property.usage & PROPERTY_USAGE_STORAGE and property.name != "script":
			names.append(property.name)
	return names


## Evoforge's resources in a value, and its scenes and scripts, which are not looked into.
static func find(value: Variant, seen: Dictionary = {}) -> Array[Resource]:
	var found: Array[Resource] = []
	var inner: Array = []
	if value is Array:
		inner = value
	elif value is Dictionary:
		inner = value.keys() + value.values()
	elif typeof(value) == TYPE_OBJECT and is_instance_valid(value) and value is Resource:
		if value in seen:
			return found
		seen[value] = true
		if is_ours(value.get_class()) or value is PackedScene or value is Script:
			found.append(value)
		if not (value is PackedScene or value is Script):
			inner = values(value)
	for item: Variant in inner:
		found.append_array(find(item, seen))
	return found


## An object's script, and those of its stored values that can hold other objects.
static func values(object: Object) -> Array:
	var found: Array = [object.get_script()]
	# The properties of these two would fetch pixels and vertices from the graphics card.
	if object is ImageTexture and not object is EvoTexture:
		return found
	if object is ArrayMesh:
		return found + range(object.get_surface_count()).map(object.surface_get_material)
	for property: Dictionary in object.get_property_list():
		var can_hold: bool = property.type in [TYPE_NIL, TYPE_OBJECT, TYPE_ARRAY, TYPE_DICTIONARY]
		if can_hold and property.usage & PROPERTY_USAGE_STORAGE:
			found.append(object.get(property.name))
	return found


## Whether one of the results of [method find] cannot be loaded without the add-on.
static func needs_addon(resource: Resource, seen: Dictionary = {}) -> bool:
	if resource is PackedScene:
		return _scene_needs_addon(resource.get_state(), seen)
	if resource is Script:
		return _script_needs_addon(resource)
	return true


static func _scene_needs_addon(state: SceneState, seen: Dictionary) -> bool:
	var inner: Array = []
	for node: int in state.get_node_count():
		var type: StringName = state.get_node_type(node)
		if ClassDB.class_exists(type) and is_ours(type):
			return true
		inner.append(state.get_node_instance(node))
		for property: int in state.get_node_property_count(node):
			inner.append(state.get_node_property_value(node, property))
	return find(inner, seen).any(needs_addon.bind(seen))


static func _script_needs_addon(script: Script) -> bool:
	if script == null:
		return false
	if script.resource_path.begins_with(FOLDER) or is_ours(script.get_instance_base_type()):
		return true
	var code: String = RegEx.create_from_string("(?m)^\\s*#.*").sub(script.source_code, "", true)
	var scripted: Array = ProjectSettings.get_global_class_list().filter(
		func(entry: Dictionary) -> bool: return entry.path.begins_with(FOLDER)
	)
	for word: RegExMatch in RegEx.create_from_string("\\bEvo[A-Z]\\w*").search_all(code):
		var type: String = word.get_string()
		if ClassDB.class_exists(type) and is_ours(type):
			return true
		if scripted.any(func(entry: Dictionary) -> bool: return entry["class"] == type):
			return true
	return _script_needs_addon(script.get_base_script())
