extends "res://support/world_case.gd"
## Stores an object of each class, once with every property at its default and once with none.

const Contents := preload("contents.gd")
const Tokens := preload("res://addons/evoforge/market/tokens.gd")
const URL: String = "https://market.example"
## For the properties that do not take just any value of their type.
const VALUES: Dictionary = {
	"url": URL,
	"collision_part": "blade",
	"profile": "second player",
	"world_file": "user://worlds/mine.redb",
	"world_seed": 9223372036854775807,
	"population_size": 3,
	"chart_across": "damage",
	"chart_up": "speed",
	"wants": {"damage": Vector2(40, 60), "element": "fire"},
	"size": 32,
	"resolution": 12,
	"lot": Vector2(20, 14),
	"selection": "slider",
	"encoding": "classic",
	"species": "pattern",
}

var _to: String = OS.get_environment("EVOFORGE_NEW_RELEASE").path_join("godot")
var _expected: Dictionary = {}


func test_writing():
	same(DirAccess.make_dir_absolute(_to), OK, "making a new folder")
	_store_scene(_scene(false), "defaults.tscn")
	var changed: Node = _scene(true)
	for file: String in ["changed.tscn", "changed.scn"]:
		_store_scene(changed, file)
	for type: String in ["EvoGenome", "EvoStyle", "EvoLineage"]:
		for extension: String in ["tres", "res"]:
			var file: String = "%s.%s" % [type.to_snake_case(), extension]
			same(ResourceSaver.save(changed.get_meta(type), _to.path_join(file)), OK, file)
			_expected[file] = Contents.of_object(changed.get_meta(type))
	Tokens.write(_to.path_join("tokens"), URL, "a-stored-token")
	var expected: Dictionary = {"files": _expected, "world": await _store_world()}
	FileAccess.open(_to.path_join("expected.json"), FileAccess.WRITE).store_line(
		JSON.stringify(expected)
	)


func _store_scene(root: Node, file: String) -> void:
	var scene: PackedScene = PackedScene.new()
	same(scene.pack(root), OK, "packing")
	same(ResourceSaver.save(scene, _to.path_join(file)), OK, file)
	_expected[file] = Contents.of_scene(root)


## It stays out of the tree, where a world would start and a game would look for its folder.
func _scene(is_changed: bool) -> Node:
	var root: Node = Node.new()
	root.name = "Stored"
	tree_exiting.connect(root.free)
	var objects: Array[Object] = []
	for type: String in Contents.class_names() + ["Camera3D", "Marker2D", "Marker3D"]:
		var object: Object = Contents.instantiate(type)
		objects.append(object)
		if object is Node:
			object.name = type
			add(object, null, root)
		else:
			root.set_meta(type, object)
	for object: Object in objects if is_changed else []:
		if Contents.class_of(object).begins_with("Evo"):
			_change(object, root)
			_use(object)
	return root


func _change(object: Object, root: Node) -> void:
	# The species decides which other properties there are.
	if "species" in object and object is Node and not object.get_script():
		object.species = VALUES.species
	for property: Dictionary in Contents.properties(object):
		if property.name == "species":
			continue
		var before: Variant = Contents.of_value(object.get(property.name))
		object.set(property.name, _other_value(object, property, root))
		var after: Variant = Contents.of_value(object.get(property.name))
		var place: String = "%s.%s" % [Contents.class_of(object), property.name]
		check(str(after) != str(before), place + " is not at its default")


func _other_value(object: Object, property: Dictionary, root: Node) -> Variant:
	var value: Variant = object.get(property.name)
	var options: PackedStringArray = property.hint_string.split(",")
	if property.name in VALUES:
		return VALUES[property.name]
	match property.type:
		TYPE_OBJECT:
			value = _object_for(object, options[0], root)
		TYPE_BOOL:
			value = not value
		TYPE_INT when property.hint == PROPERTY_HINT_ENUM:
			value = (value + options.size() - 1) % options.size()
		TYPE_INT:
			var is_last: bool = property.hint == PROPERTY_HINT_RANGE and value >= int(options[1])
			value += -1 if is_last else 1
		TYPE_FLOAT:
			value = value * 0.75 if value else 0.5
		TYPE_STRING when property.hint == PROPERTY_HINT_ENUM:
			value = options[-1]
		TYPE_STRING, TYPE_STRING_NAME:
			value = "Zoë's " + property.name
		TYPE_COLOR:
			value = Color(0.25, 0.5, 0.75)
		TYPE_PACKED_COLOR_ARRAY:
			value = PackedColorArray([Color.BLACK, Color.RED, Color.WHITE])
		TYPE_ARRAY:
			value = Array([pattern()], TYPE_OBJECT, "EvoGenome", null)
	return value


func _object_for(user: Object, type: String, root: Node) -> Object:
	if type == "EvoGenome":
		var species: String = "texture" if user is EvoTexture else "sword"
		return EvoGenome.random(species, 1).mutated(9223372036854775807)
	if type == "Texture2D":
		return GradientTexture1D.new()
	if type == "BaseMaterial3D":
		return ORMMaterial3D.new()
	if root.has_meta(type):
		return root.get_meta(type)
	return root.get_node({"Node2D": "Marker2D", "Node3D": "Marker3D"}.get(type, type))


## Gives it something to hold.
func _use(object: Object) -> void:
	if object is EvoGenome:
		object.code = artefact().mutated(2).to_code()
	elif object is EvoLineage:
		object.add(pattern())
		object.add(pattern().mutated(1))
	elif object is EvoInventory:
		object.add(EvoGenome.random("flower", 3), 0.5)
	elif object is EvoBreeder:
		object.reset(1)
		object.breed_from(0)
		object.set_locked(2, true)
		object.set_rating(1, 0.75)
		object.set_picked(0, true)
		object.breed()
		object.undo()
	elif object is EvoFlowerPot2D or object is EvoFlowerPot3D:
		object.sow(EvoGenome.random("flower", 1))
		object.advance(1000)
		object.clone_flower(1)
		object.like("Zoë")
		object.growth = 0.5
		object.water()
		object.advance(1)


func _store_world() -> Variant:
	var profile: String = "stored %d" % OS.get_process_id()
	var world: EvoWorld3D = await solo(
		{"world_file": _to.path_join("world.redb"), "profile": profile, "starter_seeds": 2}
	)
	await plant(world, at(2, 0, 0))
	await answer(world, world.pick_up(seeds_of(world)[0]))
	var contents: Variant = Contents.of_world(world)
	world.leave()
	var secret: String = "user://evoforge/profiles/%s.secret" % profile
	same(DirAccess.copy_absolute(secret, _to.path_join("player.secret")), OK, "the secret")
	DirAccess.remove_absolute(secret)
	return contents
