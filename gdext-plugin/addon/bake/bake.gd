@tool
@icon("../icons/bake.svg")
class_name EvoBake
extends RefCounted
## Turns Evoforge's nodes and resources into plain meshes, textures and colliders.
##
## A scene that was baked with no [member problems] opens without the add-on.
## [codeblock]
## var bake := EvoBake.run([load("res://level.tscn").instantiate()])
## var scene := PackedScene.new()
## scene.pack(bake.nodes[0])
## ResourceSaver.save(scene, "res://level_baked.scn")
## print("\n".join(bake.problems))
## bake.nodes[0].free()
## [/codeblock]
## The nodes that were replaced are freed with the last reference to this object.

const Contents := preload("contents.gd")
const EvoJournal := preload("journal.gd")
const EvoPlainNodes := preload("plain_nodes.gd")
const EvoAudit := preload("audit.gd")

## The nodes that were given, or those that took their places.
var nodes: Array[Node] = []
## What still needs the add-on or was lost, and what to do about it. Each names a node.
var problems: PackedStringArray = []

var _journal: EvoJournal = EvoJournal.new()
var _plain: EvoPlainNodes = EvoPlainNodes.new()
var _twins: Dictionary[Node, Node] = {}
var _scene: Node


## Bakes these nodes of one scene in place, with everything below them.
static func run(targets: Array[Node]) -> EvoBake:
	var bake: EvoBake = EvoBake.new()
	var living: Array[Node] = targets.filter(is_instance_valid)
	if living:
		bake._run(living)
	else:
		bake.problems.append("There is no node to bake.")
	return bake


## Whether the scene is any different.
func has_changes() -> bool:
	return not _journal.is_empty()


## Brings back the nodes and resources as they were.
func undo() -> void:
	_journal.undo()


## Bakes again after [method undo], with the same nodes as the first time.
func redo() -> void:
	_journal.redo()


func _run(targets: Array[Node]) -> void:
	_scene = targets[0].owner if targets[0].owner else targets[0]
	while _scene.owner:
		_scene = _scene.owner
	if Engine.is_editor_hint():
		# Twice, since a finished texture may be the source of another.
		for turn: int in 2:
			ClassDB.class_call_static(&"EvoEditorPlugin", &"finish_previews")
	var audit: EvoAudit = EvoAudit.new(_scene)
	var chosen: Array[Node] = _saved_nodes(targets)
	for node: Node in chosen:
		if EvoPlainNodes.can_replace(node):
			if audit.allows_replacing(node):
				_replace(node, audit)
		elif not Contents.is_ours(node.get_class()):
			_rewrite(node, _plain.resources.of)
	for node: Node in _saved_nodes([_scene]):
		_rewrite(node, _repointed)
	for node: Node in chosen:
		audit.check(_twins.get(node, node), _twins)
	nodes.assign(targets.map(func(node: Node) -> Node: return _twins.get(node, node)))
	problems = audit.problems


## Those that the scene's file describes. The rest belong to other scenes, or are never saved.
func _saved_nodes(tops: Array[Node]) -> Array[Node]:
	var found: Dictionary[Node, bool] = {}
	for top: Node in tops:
		for node: Node in [top] + top.find_children("*", "", true, false):
			var is_editable: bool = (
				node.owner
				and _scene.is_ancestor_of(node.owner)
				and _scene.is_editable_instance(node.owner)
			)
			if node == _scene or node.owner == _scene or is_editable:
				found[node] = true
	return found.keys()


func _replace(old: Node, audit: EvoAudit) -> void:
	var new: Node = _plain.twin(old)
	var children: Array[Node] = _plain.children(old)
	var siblings: Array[Node] = _plain.siblings(old)
	_reconnect(old, new, audit)
	_journal.replace(old, new)
	# Only now that it is out of the tree has it left the engine's own groups.
	for group: StringName in old.get_groups():
		new.add_to_group(group, true)
	_twins[old] = new
	if old == _scene:
		_scene = new
		audit.scene = new
	for child: Node in children:
		_journal.add(child, new, -1, _scene)
		if child is Sprite2D and child.texture in _plain.resources.enlarged:
			audit.note_enlarged(new)
	for index: int in siblings.size():
		_journal.add(siblings[index], new.get_parent(), new.get_index() + 1 + index, _scene)


func _reconnect(old: Node, new: Node, audit: EvoAudit) -> void:
	var connections: Array = old.get_incoming_connections()
	for entry: Dictionary in old.get_signal_list():
		connections.append_array(old.get_signal_connection_list(entry.name))
	for connection: Dictionary in connections:
		var from: Signal = connection.signal
		var to: Callable = connection.callable
		# One from the node to itself is listed twice.
		if not connection.flags & CONNECT_PERSIST or not from.is_connected(to):
			continue
		_journal.unlink(from, to, connection.flags)
		var sender: Object = new if from.get_object() == old else from.get_object()
		var receiver: Object = new if to.get_object() == old else to.get_object()
		var is_heard: bool = receiver != new or new.has_method(to.get_method())
		if sender.has_signal(from.get_name()) and is_heard:
			var moved: Callable = Callable(receiver, to.get_method())
			if to.get_bound_arguments():
				moved = moved.bindv(to.get_bound_arguments())
			if to.get_unbound_arguments_count() > 0:
				moved = moved.unbind(to.get_unbound_arguments_count())
			_journal.link(Signal(sender, from.get_name()), moved, connection.flags)
		else:
			audit.note_lost_connection(old, from, to)


func _rewrite(node: Node, change: Callable) -> void:
	for property: StringName in Contents.stored(node):
		var value: Variant = node.get(property)
		if typeof(value) in [TYPE_OBJECT, TYPE_ARRAY, TYPE_DICTIONARY]:
			var changed: Variant = change.call(value)
			if changed != value:
				_journal.set_property(node, property, changed)


## A value in which the plain nodes stand for those that they replaced.
func _repointed(value: Variant) -> Variant:
	if value is Array:
		var items: Array = value.map(_repointed)
		if items == value or Contents.is_ours(value.get_typed_class_name()):
			return value
		var copy: Array = value.duplicate()
		copy.assign(items)
		return copy
	if value is Dictionary:
		var copy: Dictionary = value.duplicate()
		copy.clear()
		for key: Variant in value:
			copy[_repointed(key)] = _repointed(value[key])
		return copy
	return _twins.get(value, value) if is_instance_valid(value) and value is Node else value
