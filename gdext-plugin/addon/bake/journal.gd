@tool
extends RefCounted
## Changes a scene and remembers how to take each change back. When it is dropped, it frees the
## nodes that are then out of the scene.

var _steps: Array[Callable] = []
var _reversals: Array[Callable] = []
var _added: Array[Node] = []
var _removed: Array[Node] = []
var _is_applied: bool = true


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for node: Variant in _removed if _is_applied else _added:
			if is_instance_valid(node):
				node.free()


func is_empty() -> bool:
	return _steps.is_empty()


func undo() -> void:
	if _is_applied:
		_is_applied = false
		for index: int in range(_reversals.size() - 1, -1, -1):
			_reversals[index].call()


func redo() -> void:
	if not _is_applied:
		_is_applied = true
		for step: Callable in _steps:
			step.call()


func set_property(object: Object, property: StringName, value: Variant) -> void:
	_do(object.set.bind(property, value), object.set.bind(property, object.get(property)))


func add(node: Node, parent: Node, index: int, scene: Node) -> void:
	_added.append(node)
	_do(_insert.bind(node, parent, index, scene), parent.remove_child.bind(node))


## Gives the new node the old one's place, owner and children.
func replace(old: Node, new: Node) -> void:
	_added.append(new)
	_removed.append(old)
	_do(_swap.bind(old, new), _swap.bind(new, old))


func link(from: Signal, to: Callable, flags: int) -> void:
	_do(_connect.bind(from, to, flags), _disconnect.bind(from, to))


func unlink(from: Signal, to: Callable, flags: int) -> void:
	_do(_disconnect.bind(from, to), _connect.bind(from, to, flags))


func _do(step: Callable, reversal: Callable) -> void:
	_steps.append(step)
	_reversals.append(reversal)
	step.call()


func _connect(from: Signal, to: Callable, flags: int) -> void:
	from.connect(to, flags)


func _disconnect(from: Signal, to: Callable) -> void:
	from.disconnect(to)


func _insert(node: Node, parent: Node, index: int, scene: Node) -> void:
	parent.add_child(node, true)
	parent.move_child(node, index)
	node.owner = scene


## Node.replace_by() would strip the old node of its internal children, which undo needs.
func _swap(old: Node, new: Node) -> void:
	var owners: Dictionary[Node, Node] = {new: old.owner}
	for child: Node in old.get_children():
		for node: Node in [child] + child.find_children("*", "", true, false):
			owners[node] = new if node.owner == old else node.owner
	var parent: Node = old.get_parent()
	new.scene_file_path = old.scene_file_path
	if old.is_inside_tree() and old == old.get_tree().edited_scene_root:
		# EditorInterface cannot change a scene's root. This is what "Make Scene Root" calls.
		old.get_tree().root.get_child(0).call(&"set_edited_scene", new)
	elif parent:
		var index: int = old.get_index()
		parent.remove_child(old)
		parent.add_child(new, true)
		parent.move_child(new, index)
	for child: Node in old.get_children():
		child.owner = null
		old.remove_child(child)
		new.add_child(child)
	for node: Node in owners:
		if node.owner != owners[node]:
			node.owner = owners[node]
