@tool
extends RefCounted
## Says what in a scene cannot be baked, and what to do about it.

const Contents := preload("contents.gd")
const PlainNodes := preload("plain_nodes.gd")

var scene: Node
var problems: PackedStringArray = []

## The scene that this one inherits from, if any.
var _base: PackedScene
## For each node in a property that would not take a plain one, the name of that property.
var _pinned: Dictionary[Node, String] = {}


func _init(root: Node) -> void:
	scene = root
	if ResourceLoader.exists(root.scene_file_path):
		_base = load(root.scene_file_path).get_state().get_node_instance(0)
	for node: Node in [root] + root.find_children("*"):
		for property: Dictionary in node.get_property_list() if node.get_script() else []:
			if "Evo" in property.hint_string and property.usage & PROPERTY_USAGE_STORAGE:
				_pin(node.get(property.name), "%s of %s" % [property.name, node.name])


## Whether a plain node can take this one's place. If not, the reason is noted.
func allows_replacing(node: Node) -> bool:
	var script: Script = node.get_script()
	var plain: StringName = PlainNodes.plain_class(node)
	if node != scene and (node.scene_file_path or node.owner != scene) or _is_inherited(node):
		_note_scene(node)
	elif script and Contents.is_ours(script.get_instance_base_type()):
		var advice: String = "its script extends %s. Make it extend %s, or detach it."
		_note(node, advice % [script.get_instance_base_type(), plain])
	elif node in _pinned:
		_note(node, "the property %s holds it. Give that the type %s." % [_pinned[node], plain])
	elif node.genome and not node.genome.is_valid():
		_note(node, "its genome cannot be read. Give it another.")
	else:
		return true
	return false


## Notes whatever in a node still needs the add-on, once the bake is over.
func check(node: Node, twins: Dictionary[Node, Node]) -> void:
	if PlainNodes.can_replace(node):
		return
	var script: Script = node.get_script()
	var is_our_script: bool = script and script.resource_path.begins_with(Contents.FOLDER)
	if node != scene and node.scene_file_path:
		if Contents.needs_addon(load(node.scene_file_path)):
			_note_scene(node)
			return
	elif node == scene and _base and Contents.needs_addon(_base):
		_note_scene(node)
	if Contents.is_ours(node.get_class()) or is_our_script:
		_note(node, "it works while the game runs, so it has no plain form. Delete it.")
		return
	for resource: Resource in Contents.find(Contents.values(node)).filter(Contents.needs_addon):
		var title: String = resource.resource_path
		if resource is PackedScene:
			_note(node, "it holds the scene %s. Open that and bake it too." % title)
		elif resource is Script:
			_note(node, "the script %s names Evoforge's classes. Take those out." % title)
		else:
			_note(node, "it holds an %s, which has no plain form. Clear it." % resource.get_class())
	if node is AnimationMixer:
		_check_tracks(node, twins)


## The editor draws a large 2D pot with fewer pixels than a game does.
func note_enlarged(node: Node) -> void:
	_note(node, "it has only the editor's pixels. Bake outside the editor for all of them.")


func note_lost_connection(node: Node, from: Signal, to: Callable) -> void:
	var loss: String = "the connection from %s to %s() was removed, as a plain %s cannot have it."
	_note(node, loss % [from.get_name(), to.get_method(), PlainNodes.plain_class(node)])


func _check_tracks(mixer: AnimationMixer, twins: Dictionary[Node, Node]) -> void:
	var stage: Node = mixer.get_node_or_null(mixer.root_node)
	for title: String in mixer.get_animation_list() if stage else PackedStringArray():
		var animation: Animation = mixer.get_animation(title)
		for track: int in animation.get_track_count():
			var path: NodePath = animation.track_get_path(track)
			var actor: Node = stage.get_node_or_null(NodePath(path.get_concatenated_names()))
			var old: Node = twins.find_key(actor) if actor else null
			var property: StringName = path.get_subname(0) if path.get_subname_count() else &""
			if old and property in old and property not in actor:
				_note(mixer, 'the track %s of "%s" no longer moves anything.' % [path, title])


func _pin(value: Variant, property: String) -> void:
	var items: Array = value if value is Array else [value]
	for item: Variant in value.keys() + value.values() if value is Dictionary else items:
		if is_instance_valid(item) and item is Node:
			_pinned[item] = property


func _is_inherited(node: Node) -> bool:
	var path: String = str(scene.get_path_to(node))
	var base: PackedScene = _base
	while base:
		var state: SceneState = base.get_state()
		for index: int in state.get_node_count():
			if str(state.get_node_path(index)).trim_prefix("./") == path:
				return true
		base = state.get_node_instance(0)
	return false


func _note_scene(node: Node) -> void:
	if _is_inherited(node):
		_note(scene, "it inherits from %s. Open that and bake it too." % _base.resource_path)
		return
	while node.owner != scene:
		node = node.owner
	var advice: String = "it is an instance of %s. Bake that scene too, or use Make Local first."
	_note(node, advice % node.scene_file_path)


func _note(node: Node, text: String) -> void:
	var problem: String = "%s: %s" % [node.name if node == scene else scene.get_path_to(node), text]
	if problem not in problems:
		problems.append(problem)
