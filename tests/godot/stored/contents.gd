extends RefCounted
## Describes what the add-on's objects hold, as JSON that a later release must give too.

const Classes := preload("res://support/classes.gd")


## The add-on's nodes and resources, which are what a scene can store.
static func class_names() -> Array:
	var names: Array = Classes.all().filter(_is_storable)
	names.sort()
	return names


static func instantiate(type: String) -> Object:
	var scripts: Dictionary = Classes.scripts()
	return load(scripts[type].path).new() if type in scripts else ClassDB.instantiate(type)


static func class_of(object: Object) -> String:
	var script: Script = object.get_script()
	return String(script.get_global_name()) if script else object.get_class()


## Those that the add-on gave it, and that a scene stores.
static func properties(object: Object) -> Array[Dictionary]:
	var engine_class: String = object.get_class()
	while engine_class.begins_with("Evo"):
		engine_class = ClassDB.get_parent_class(engine_class)
	var plain: Object = ClassDB.instantiate(engine_class)
	var inherited: Array = plain.get_property_list().map(func(it): return it.name)
	if plain is Node:
		plain.free()
	var own: Array[Dictionary] = []
	for property: Dictionary in object.get_property_list():
		# A later release may write a share code differently.
		var is_own: bool = property.name not in inherited and property.name != "code"
		if (
			is_own
			and Classes.is_public_property(property)
			and property.usage & PROPERTY_USAGE_STORAGE
		):
			own.append(property)
	return own


## A scene's nodes by name, and the resources that its root keeps as metadata.
static func of_scene(root: Node) -> Dictionary:
	var contents: Dictionary = {}
	for node: Node in root.get_children():
		contents[String(node.name)] = of_object(node)
	for name: StringName in root.get_meta_list():
		contents[String(name)] = of_object(root.get_meta(name))
	return contents


static func of_object(object: Object) -> Dictionary:
	var contents: Dictionary = {"class": class_of(object)}
	if not class_of(object).begins_with("Evo"):
		return contents
	for property: Dictionary in properties(object):
		contents[property.name] = of_value(object.get(property.name))
	contents["holds"] = of_value(_held_by(object))
	return contents


## Numbers are text, since Godot's JSON rounds them.
static func of_value(value: Variant) -> Variant:
	if value is Node:
		return "node " + value.name
	if value is Object:
		return of_object(value)
	if value is Array:
		return Array(value).map(func(item): return of_value(item))
	if value is Dictionary:
		var fields: Dictionary = {}
		for key: Variant in value:
			fields[str(key)] = of_value(value[key])
		return fields
	return "%.5f" % value if value is float else "null" if value == null else str(value)


## Each place where `found` lacks something of `expected`. It may have gained fields.
static func losses(found: Variant, expected: Variant, place: String = "") -> Array[String]:
	var all: Array[String] = []
	if found is Dictionary and expected is Dictionary:
		for key: String in expected:
			all.append_array(losses(found.get(key), expected[key], place + "/" + key))
	elif found is Array and expected is Array and found.size() == expected.size():
		for index: int in expected.size():
			all.append_array(losses(found[index], expected[index], "%s/%d" % [place, index]))
	elif typeof(found) != typeof(expected) or found != expected:
		all.append("%s is %s, and was %s" % [place, found, expected])
	return all


static func ids(genomes: Array) -> Array:
	return Array(genomes).map(func(genome): return genome.id if genome else "")


static func of_world(world: EvoWorld3D) -> Variant:
	var objects: Dictionary = {}
	for id: int in world.get_objects():
		objects[id] = [world.get_object_genome(id).id, world.is_seed(id)]
	return of_value([world.get_player_id(), ids(world.get_inventory().get_genomes()), objects])


static func _held_by(object: Object) -> Variant:
	var held: Variant = null
	if object is EvoGenome:
		held = object.id if object.is_valid() else ""
	elif object is EvoLineage:
		held = ids(object.get_genomes())
	elif object is EvoBreeder:
		var marks: Array = range(object.population_size).map(
			func(at): return [object.is_picked(at), object.is_locked(at), object.get_rating(at)]
		)
		var history: Array = [object.can_undo(), object.can_redo(), object.lineage.size()]
		held = [ids(object.get_genomes()), marks, history, object.get_state().seed]
	elif object is EvoInventory:
		var growths: Array = range(object.size()).map(object.get_growth)
		held = [ids(object.get_genomes()), growths, range(object.size()).map(object.get_likes)]
	elif object is EvoFlowerPot2D or object is EvoFlowerPot3D:
		var flower: Array = [object.growth, object.get_wetness(), object.get_likes()]
		held = [ids([object.genome]), flower, ids(object.get_seedlings())]
	return held


static func _is_storable(type: String) -> bool:
	if type in Classes.scripts():
		type = Classes.scripts()[type].base
	return ClassDB.is_parent_class(type, "Node") or ClassDB.is_parent_class(type, "Resource")
